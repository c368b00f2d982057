//! The row of colour buttons.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;
use gtk::glib;
use tr::tr;

use super::look::Look;
use super::swatch::numbered_swatch;
use crate::controller::flood::phrases;
use crate::gui::widgets::{self, Wrap};
use crate::model::flood::Color;

const NONE: i32 = -1;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::ColorBar)]
    pub struct ColorBar {
        pub(super) row: Wrap,
        /// Each colour's button, and the label that tells what it would take.
        pub(super) slots: RefCell<Vec<(gtk::Button, gtk::Label)>>,
        pub(super) gains: RefCell<Vec<usize>>,
        pub(super) look: Cell<Look>,
        /// The number of the colour under the pointer or the keyboard's focus, or -1.
        #[property(get, set, construct, default = NONE)]
        pointed_at: Cell<i32>,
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
            self.obj().connect_pointed_at_notify(|bar| {
                let bar = bar.clone();
                glib::idle_add_local_once(move || bar.describe_buttons());
            });
        }
    }

    impl WidgetImpl for ColorBar {}
    impl BinImpl for ColorBar {}
}

glib::wrapper! {
    /// Its buttons activate `flood.color` with their number.
    pub struct ColorBar(ObjectSubclass<imp::ColorBar>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ColorBar {
    pub fn set_colors(&self, count: u8, look: Look) {
        let imp = self.imp();
        if imp.look.replace(look) != look || imp.slots.borrow().len() != usize::from(count) {
            imp.row.clear();
            imp.slots.replace(
                Color::first(count)
                    .map(|color| self.add_slot(color, look))
                    .collect(),
            );
        }
    }

    /// Dims the colours that would take nothing. `None` says that no colour would flood.
    pub fn show_gains(&self, gains: Option<&[usize]>) {
        for (index, (button, label)) in self.imp().slots.borrow().iter().enumerate() {
            let gain = gains.and_then(|gains| gains.get(index).copied());
            let text = gain.map(|gain| format!("+{gain}")).unwrap_or_default();
            widgets::set_class(button, "useless", gain == Some(0));
            label.set_label(&text);
        }
        self.imp().gains.replace(gains.unwrap_or_default().into());
        self.describe_buttons();
    }

    /// The button that has the focus is left out: its description carries the announcements.
    fn describe_buttons(&self) {
        let (slots, gains) = (self.imp().slots.borrow(), self.imp().gains.borrow());
        for (index, (button, _)) in slots.iter().enumerate() {
            let spoken = gains
                .get(index)
                .map(|&gain| tr!("takes {n} cell" | "takes {n} cells" % gain));
            if !button.is_focus() {
                button.update_property(&[Property::Description(&spoken.unwrap_or_default())]);
            }
        }
    }

    /// Rings the `chosen` colour, which is a hint or the brush, and shows the gain of `previewed`.
    pub fn highlight(&self, chosen: Option<Color>, previewed: Option<Color>) {
        for (color, (button, label)) in Color::first(Color::COUNT).zip(&*self.imp().slots.borrow())
        {
            widgets::set_class(button, "chosen", chosen == Some(color));
            widgets::set_class(label, "shown", previewed == Some(color));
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
        widgets::set_name(&button, &phrases::color_name(color));

        let bar = self.downgrade();
        button.connect_state_flags_changed(move |button, before| {
            let pointing = |flags: gtk::StateFlags| {
                flags.contains(gtk::StateFlags::PRELIGHT)
                    || flags.contains(gtk::StateFlags::FOCUSED)
            };
            match (
                bar.upgrade(),
                pointing(before),
                pointing(button.state_flags()),
            ) {
                (Some(bar), false, true) => bar.set_pointed_at(number),
                (Some(bar), true, false) if bar.pointed_at() == number => bar.set_pointed_at(NONE),
                _ => {}
            }
        });

        // The button's description says the same to a screen reader.
        let label = gtk::Label::builder()
            .accessible_role(gtk::AccessibleRole::Presentation)
            .css_classes(["gain"])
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
