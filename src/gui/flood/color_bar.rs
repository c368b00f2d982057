//! The one row of colour buttons, for any scene.

use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::color_slot::ColorSlot;
use super::look::Look;
use super::scene::MovePreview;
use super::scene_model::{SceneChange, SceneModel};
use crate::gui::widgets::{self, Stage, Wrap};
use crate::model::flood::Color;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::ColorBar)]
    pub struct ColorBar {
        pub(super) model: OnceCell<SceneModel>,
        pub(super) row: Wrap,
        pub(super) slots: RefCell<Vec<ColorSlot>>,
        pub(super) look: Cell<Look>,
        /// That of the stage that it is on.
        #[property(get, set)]
        cramped: Cell<bool>,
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
            self.obj().connect_cramped_notify(super::ColorBar::refresh);
        }
    }

    impl WidgetImpl for ColorBar {
        fn root(&self) {
            self.parent_root();
            if let Some(stage) = self.obj().ancestor(Stage::static_type()) {
                stage
                    .bind_property("cramped", &*self.obj(), "cramped")
                    .sync_create()
                    .build();
            }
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
    /// To be called once.
    pub fn observe(&self, model: &SceneModel) {
        self.imp().model.get_or_init(|| model.clone());
        model.observe(self, |bar, change| {
            if !matches!(change, SceneChange::Painted(..)) {
                bar.refresh();
            }
        });
        self.refresh();
    }

    fn refresh(&self) {
        let imp = self.imp();
        let Some(model) = imp.model.get() else { return };
        let (colors, look) = (model.colors(), model.look());
        if imp.look.replace(look) != look || imp.slots.borrow().len() != usize::from(colors) {
            let focused = imp
                .slots
                .borrow()
                .iter()
                .position(|slot| slot.button.is_focus());
            imp.row.clear();
            imp.slots.replace(
                Color::first(colors)
                    .map(|color| self.add_slot(color, model))
                    .collect(),
            );
            let heir =
                focused.and_then(|index| Some(imp.slots.borrow().get(index)?.button.clone()));
            if let Some(button) = heir {
                button.grab_focus();
            }
        }
        let Some(scene) = model.scene() else { return };
        widgets::set_class(self, "waiting", scene.is_waiting);
        widgets::set_class(self, "many", colors > Color::CLASSIC);
        widgets::set_class(self, "two-rows", colors > Color::CLASSIC + 1);
        let is_worded = !self.cramped() && has_room_for_words(&scene.previews);
        for (color, slot) in Color::first(colors).zip(&*imp.slots.borrow()) {
            let preview = scene.previews.get(color.index());
            let is_barred = preview.is_some_and(|it| it.is_barred);
            let is_useless = preview.is_some_and(|it| it.left.is_some() && it.gain.is_empty());
            let is_previewed = !is_barred && model.previewed() == Some(color);
            widgets::set_class(&slot.button, "barred", is_barred);
            widgets::set_class(&slot.button, "useless", is_useless);
            widgets::set_class(&slot.button, "chosen", scene.signs.chosen == Some(color));
            widgets::set_class(&slot.label, "previewed", is_previewed);
            slot.label.set_visible(preview.is_some());
            slot.label.set_label(
                &preview
                    .map(|it| count(it, is_previewed, is_worded))
                    .unwrap_or_default(),
            );
            slot.describe(&preview.map(description).unwrap_or_default());
        }
    }

    fn add_slot(&self, color: Color, model: &SceneModel) -> ColorSlot {
        let slot = ColorSlot::add(&self.imp().row, color, model);
        // The button that the focus has left gets its own description back.
        slot.button.connect_has_focus_notify(glib::clone!(
            #[weak(rename_to = bar)]
            self,
            move |_| {
                glib::idle_add_local_once(move || bar.refresh());
            }
        ));
        slot
    }
}

/// Whether every count fits under its button as "12 left". More colours have smaller buttons.
fn has_room_for_words(previews: &[MovePreview]) -> bool {
    let limit = if previews.len() > Color::CLASSIC.into() {
        100
    } else {
        1000
    };
    previews.iter().all(|preview| preview.left < Some(limit))
}

/// How many cells a colour has left, or while it is previewed, how many it would take.
fn count(preview: &MovePreview, is_previewed: bool, is_worded: bool) -> String {
    match preview.left {
        Some(0) if is_worded => tr!("a colour with no cells left" => "done"),
        Some(0) => "0".into(),
        _ if is_previewed => format!("+{}", preview.gain.len()),
        Some(left) if is_worded => tr!("cells of a colour" => "{} left", left),
        Some(left) => left.to_string(),
        None => String::new(),
    }
}

fn description(preview: &MovePreview) -> String {
    let gain = preview.gain.len();
    match preview.left {
        _ if preview.is_barred => tr!("barred"),
        Some(left) => tr!(
            "takes {} of {n} cell" | "takes {} of {n} cells" % left,
            gain
        ),
        None => tr!("takes {n} cell" | "takes {n} cells" % gain),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counts(lefts: &[usize]) -> Vec<String> {
        let preview = |&left| MovePreview {
            left: Some(left),
            ..MovePreview::default()
        };
        let previews: Vec<_> = lefts.iter().map(preview).collect();
        let is_worded = has_room_for_words(&previews);
        previews
            .iter()
            .map(|it| count(it, false, is_worded))
            .collect()
    }

    #[test]
    fn the_counts_lose_their_words_together_when_one_is_too_long() {
        assert_eq!(counts(&[999, 0, 1, 1, 1])[..2], ["999 left", "done"]);
        assert_eq!(counts(&[1000, 9, 1, 1, 1])[..2], ["1000", "9"]);
        assert_eq!(counts(&[99, 9, 1, 1, 1, 1])[..2], ["99 left", "9 left"]);
        assert_eq!(counts(&[100, 9, 0, 1, 1, 1])[..3], ["100", "9", "0"]);
    }
}
