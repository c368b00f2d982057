//! A colour's button with a label under it.

use gtk::accessible::Property;
use gtk::prelude::*;

use super::scene_model::SceneModel;
use super::swatch::numbered_swatch;
use crate::gui::widgets::{self, Wrap};
use crate::model::flood::Color;

pub struct ColorSlot {
    /// It activates `flood.color` with its number.
    pub button: gtk::Button,
    pub label: gtk::Label,
}

impl ColorSlot {
    /// Adds a slot to `row`. While the pointer or the focus is on it, the model points at its colour.
    pub fn add(row: &Wrap, color: Color, model: &SceneModel) -> Self {
        let face = gtk::Overlay::new();
        // The style sheet gives it its size.
        face.set_child(Some(&numbered_swatch(color, model.look(), 0)));
        // The style sheet shows it on a colour that is barred.
        let bar = gtk::Image::builder()
            .icon_name("action-unavailable-symbolic")
            .accessible_role(gtk::AccessibleRole::Presentation)
            .halign(gtk::Align::End)
            .valign(gtk::Align::Start);
        face.add_overlay(&bar.build());
        let button = gtk::Button::builder()
            .child(&face)
            .action_name("flood.color")
            .action_target(&i32::from(color.number()).to_variant())
            .focus_on_click(false)
            .focusable(false)
            .css_classes(["color"])
            .build();
        widgets::set_name(&button, &model.look().color_name(color));
        let model = model.clone();
        button.connect_state_flags_changed(move |button, before| {
            let pointing = gtk::StateFlags::PRELIGHT | gtk::StateFlags::FOCUSED;
            match [before, button.state_flags()].map(|flags| flags.intersects(pointing)) {
                [false, true] => model.point_at(Some(color)),
                [true, false] if model.pointed() == Some(color) => model.point_at(None),
                _ => {}
            }
        });
        // The button's description says the same to a screen reader.
        let label = gtk::Label::builder()
            .accessible_role(gtk::AccessibleRole::Presentation)
            .css_classes(["count"])
            .build();
        label.set_direction(gtk::TextDirection::Ltr);
        let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
        column.append(&button);
        column.append(&label);
        row.append(&column);
        // This publishes the button to screen readers. If its first focus did that, they would be
        // told of its description as news, and say it twice.
        button.set_focusable(true);
        Self { button, label }
    }

    /// Leaves the button that has the focus alone, since its description carries the news.
    pub fn describe(&self, text: &str) {
        if !self.button.is_focus() {
            self.button.update_property(&[Property::Description(text)]);
        }
    }
}
