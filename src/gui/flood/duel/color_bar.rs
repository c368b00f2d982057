//! The colour buttons of a duel, two of which are barred.

use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::state::DuelState;
use crate::gui::flood::color_slot::ColorSlot;
use crate::gui::flood::swatch::numbered_swatch;
use crate::gui::widgets::{self, Wrap};
use crate::model::duel::Player;
use crate::model::flood::Color;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::DuelColorBar)]
    pub struct DuelColorBar {
        #[property(get, construct_only)]
        state: RefCell<Option<DuelState>>,
        pub(super) row: Wrap,
        pub(super) slots: RefCell<Vec<ColorSlot>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DuelColorBar {
        const NAME: &str = "FloodDuelColorBar";
        type Type = super::DuelColorBar;
        type ParentType = adw::Bin;
    }

    #[glib::derived_properties]
    impl ObjectImpl for DuelColorBar {
        fn constructed(&self) {
            self.parent_constructed();
            let (bar, state) = (self.obj(), self.obj().game());
            widgets::set_name(&self.row, &tr!("Colours"));
            bar.set_child(Some(&self.row));
            state.on(&["look"], &*bar, super::DuelColorBar::rebuild);
            let shown = ["scene", "pointed", "advised", "can-move"];
            state.on(&shown, &*bar, super::DuelColorBar::show_scene);
        }
    }

    impl WidgetImpl for DuelColorBar {}
    impl BinImpl for DuelColorBar {}
}

glib::wrapper! {
    pub struct DuelColorBar(ObjectSubclass<imp::DuelColorBar>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DuelColorBar {
    fn game(&self) -> DuelState {
        self.state().expect("the view's template gives it")
    }

    fn rebuild(&self) {
        let Some(position) = self.game().scene().position else {
            return;
        };
        self.imp().row.clear();
        let colors = Color::first(position.board().colors());
        self.imp()
            .slots
            .replace(colors.map(|color| self.add_slot(color)).collect());
        self.show_scene();
    }

    fn show_scene(&self) {
        let (state, scene) = (self.game(), self.game().scene());
        let Some(position) = &scene.position else {
            return;
        };
        let colors = position.board().colors();
        if self.imp().slots.borrow().len() != usize::from(colors) {
            return self.rebuild();
        }
        widgets::set_class(self, "waiting", !state.can_move());
        for (color, slot) in Color::first(colors).zip(&*self.imp().slots.borrow()) {
            let ColorSlot { button, label } = slot;
            let is_barred = Player::BOTH
                .iter()
                .any(|&player| position.color(player) == color);
            let gain = scene.gain(color).len();
            widgets::set_class(button, "barred", is_barred);
            widgets::set_class(
                button,
                "chosen",
                !is_barred && state.advised().0 == Some(color),
            );
            widgets::set_class(
                label,
                "previewed",
                !is_barred && state.previewed() == Some(color),
            );
            label.set_label(&format!("+{gain}"));
            slot.describe(&match is_barred {
                true => tr!("barred"),
                false => tr!("takes {n} cell" | "takes {n} cells" % gain),
            });
        }
    }

    fn add_slot(&self, color: Color) -> ColorSlot {
        let (state, face) = (self.game(), gtk::Overlay::new());
        face.set_child(Some(&numbered_swatch(color, state.look(), 44)));
        face.add_overlay(
            &gtk::Image::builder()
                .icon_name("action-unavailable-symbolic")
                .accessible_role(gtk::AccessibleRole::Presentation)
                .halign(gtk::Align::End)
                .valign(gtk::Align::Start)
                .build(),
        );
        let state = state.downgrade();
        let state = move || state.upgrade().map(Cast::upcast);
        ColorSlot::add(&self.imp().row, color, &face, state)
    }
}
