//! The labels and headings that the parts of Progress share.

use gtk::prelude::*;

/// Plain text that wraps.
pub fn label(text: &str, classes: &[&str]) -> gtk::Label {
    gtk::Label::builder()
        .label(text)
        .xalign(0.0)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .css_classes(classes)
        .build()
}

pub fn column(spacing: i32, classes: &[&str]) -> gtk::Box {
    gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .spacing(spacing)
        .css_classes(classes)
        .build()
}

/// A list under a heading, with a button at the heading's end.
pub struct Section {
    pub widget: gtk::Box,
    list: gtk::Widget,
    placeholder: gtk::Label,
}

impl Section {
    /// Neither the list nor its placeholder shows until [`Self::set_empty`] is called.
    pub fn new(
        title: &str,
        button: &gtk::Button,
        list: &impl IsA<gtk::Widget>,
        placeholder: &str,
    ) -> Self {
        let heading = label(title, &["heading"]);
        heading.set_hexpand(true);
        button.add_css_class("flat");
        button.add_css_class("accent");
        let row = gtk::Box::builder().css_classes(["section-heading"]).build();
        row.append(&heading);
        row.append(button);
        let section = Self {
            widget: column(2, &[]),
            list: list.clone().upcast(),
            placeholder: label(placeholder, &["empty-list", "dim-label"]),
        };
        section.placeholder.set_xalign(0.5);
        section.placeholder.set_justify(gtk::Justification::Center);
        section.widget.append(&row);
        for part in [&section.list, section.placeholder.upcast_ref()] {
            part.set_visible(false);
            section.widget.append(part);
        }
        section
    }

    pub fn set_empty(&self, is_empty: bool) {
        self.list.set_visible(!is_empty);
        self.placeholder.set_visible(is_empty);
    }
}
