//! The row of colour buttons.

use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;
use gtk::glib;
use tr::tr;

use super::look::Look;
use super::position::{self, Pick, Position};
use super::swatch::numbered_swatch;
use super::wording;
use crate::gui::widgets::{self, Wrap};
use crate::model::flood::{Color, Event};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::ColorBar)]
    pub struct ColorBar {
        pub(super) row: Wrap,
        /// Each colour's button, and the label that tells what it would take.
        pub(super) slots: RefCell<Vec<(gtk::Button, gtk::Label)>>,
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
        for (index, (button, _)) in self.imp().slots.borrow().iter().enumerate() {
            let counts = prospects
                .as_ref()
                .map(|it| (it.gains[index].len(), it.left[index]));
            widgets::set_class(button, "useless", counts.is_some_and(|(gain, _)| gain == 0));
            let spoken = counts.map(|(gain, left)| {
                tr!(
                    "takes {} of {n} cell" | "takes {} of {n} cells" % left,
                    gain
                )
            });
            // The description of the button that has the focus carries the announcements.
            if !button.is_focus() {
                button.update_property(&[Property::Description(&spoken.unwrap_or_default())]);
            }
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
        for (color, (button, label)) in Color::first(colors).zip(&*imp.slots.borrow()) {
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

    fn add_slot(&self, color: Color, look: Look) -> (gtk::Button, gtk::Label) {
        let number = i32::from(color.number());
        let button = gtk::Button::builder()
            .child(&numbered_swatch(color, look, 48))
            .action_name("flood.color")
            .action_target(&number.to_variant())
            .focus_on_click(false)
            .focusable(false)
            .css_classes(["color"])
            .build();
        widgets::set_name(&button, &wording::color_name(color));

        let bar = self.downgrade();
        button.connect_state_flags_changed(move |button, before| {
            let pointing = |flags: gtk::StateFlags| {
                flags.contains(gtk::StateFlags::PRELIGHT)
                    || flags.contains(gtk::StateFlags::FOCUSED)
            };
            let Some(bar) = bar.upgrade() else { return };
            let position = bar.position();
            match (pointing(before), pointing(button.state_flags())) {
                (false, true) => position.set_pointed(Pick(Some(color))),
                (true, false) if position.pointed().0 == Some(color) => {
                    position.set_pointed(Pick(None))
                }
                _ => return,
            }
            // The button that the focus has left gets its own description back.
            glib::idle_add_local_once(move || bar.show_gains());
        });

        // The button's description says the same to a screen reader.
        let label = gtk::Label::builder()
            .accessible_role(gtk::AccessibleRole::Presentation)
            .ellipsize(gtk::pango::EllipsizeMode::End)
            .max_width_chars(1)
            .css_classes(["count"])
            .build();
        label.set_direction(gtk::TextDirection::Ltr);
        let slot = gtk::Box::new(gtk::Orientation::Vertical, 0);
        slot.append(&button);
        slot.append(&label);
        self.imp().row.append(&slot);
        // This publishes the button to screen readers. If its first focus did that, they would be
        // told of its description as news, and say it twice.
        button.set_focusable(true);
        (button, label)
    }
}
