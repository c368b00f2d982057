//! The row of colour buttons.

use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::color_slot::ColorSlot;
use super::look::Look;
use super::position::{self, Position};
use super::swatch::numbered_swatch;
use crate::gui::widgets::{self, Wrap};
use crate::model::flood::{Color, Event};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::ColorBar)]
    pub struct ColorBar {
        pub(super) row: Wrap,
        pub(super) slots: RefCell<Vec<ColorSlot>>,
        pub(super) look: Cell<Look>,
        pub(super) signals: OnceCell<glib::SignalGroup>,
        #[property(get, set)]
        position: RefCell<Position>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ColorBar {
        const NAME: &str = "FloodColorBar";
        type Type = super::ColorBar;
        type ParentType = adw::Bin;
    }

    #[glib::derived_properties]
    impl ObjectImpl for ColorBar {
        fn constructed(&self) {
            self.parent_constructed();
            widgets::set_name(&self.row, &tr!("Colours"));
            self.obj().set_child(Some(&self.row));
            self.obj().connect_position_notify(|bar| {
                let make =
                    || position::signals(bar, super::ColorBar::follow, |bar, _| bar.highlight());
                bar.imp()
                    .signals
                    .get_or_init(make)
                    .set_target(Some(&bar.position()));
            });
        }
    }

    impl WidgetImpl for ColorBar {
        fn map(&self) {
            self.parent_map();
            self.obj().show_gains();
        }
    }

    impl BinImpl for ColorBar {}
}

glib::wrapper! {
    /// Its buttons activate `flood.color` with their number.
    pub struct ColorBar(ObjectSubclass<imp::ColorBar>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ColorBar {
    fn follow(&self, event: &Event) {
        if let Event::Stands(_) = event {
            self.show_gains();
        }
    }

    /// Shrinks the colours that would take nothing.
    fn show_gains(&self) {
        self.highlight();
        let prospects = self.position().prospects();
        for (index, slot) in self.imp().slots.borrow().iter().enumerate() {
            let counts = prospects
                .as_ref()
                .map(|it| (it.gains[index].len(), it.left[index]));
            widgets::set_class(
                &slot.button,
                "useless",
                counts.is_some_and(|(gain, _)| gain == 0),
            );
            let spoken = counts.map(|(gain, left)| {
                tr!(
                    "takes {} of {n} cell" | "takes {} of {n} cells" % left,
                    gain
                )
            });
            slot.describe(&spoken.unwrap_or_default());
        }
    }

    /// Rings the chosen colour. Under each stands how many cells it has left, or while it is
    /// previewed, how many it would take.
    fn highlight(&self) {
        let (imp, position) = (self.imp(), self.position());
        let (colors, look, prospects) = (position.colors(), position.look(), position.prospects());
        if imp.look.replace(look) != look || imp.slots.borrow().len() != usize::from(colors) {
            imp.row.clear();
            imp.slots.replace(
                Color::first(colors)
                    .map(|color| self.add_slot(color, look))
                    .collect(),
            );
            return self.show_gains();
        }
        for (color, ColorSlot { button, label }) in Color::first(colors).zip(&*imp.slots.borrow()) {
            let is_previewed = position.previewed() == Some(color);
            widgets::set_class(button, "chosen", position.chosen().0 == Some(color));
            widgets::set_class(label, "previewed", is_previewed);
            label.set_visible(prospects.is_some());
            let Some(prospects) = &prospects else {
                continue;
            };
            label.set_label(&match prospects.left[color.index()] {
                0 => tr!("a colour with no cells left" => "done"),
                _ if is_previewed => format!("+{}", prospects.gains[color.index()].len()),
                left @ ..1000 => tr!("cells of a colour" => "{} left", left),
                left => left.to_string(),
            });
        }
    }

    fn add_slot(&self, color: Color, look: Look) -> ColorSlot {
        let (bar, face) = (self.downgrade(), numbered_swatch(color, look, 48));
        let position = move || Some(bar.upgrade()?.position().upcast());
        let slot = ColorSlot::add(&self.imp().row, color, &face, position);
        // The button that the focus has left gets its own description back.
        slot.button.connect_has_focus_notify(glib::clone!(
            #[weak(rename_to = bar)]
            self,
            move |_| {
                glib::idle_add_local_once(move || bar.show_gains());
            }
        ));
        slot
    }
}
