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
pub fn section(title: &str, button: &gtk::Button, list: &impl IsA<gtk::Widget>) -> gtk::Box {
    let heading = label(title, &["heading"]);
    heading.set_hexpand(true);
    button.add_css_class("flat");
    button.add_css_class("accent");
    let row = gtk::Box::builder().css_classes(["section-heading"]).build();
    row.append(&heading);
    row.append(button);
    let section = column(2, &[]);
    section.append(&row);
    section.append(list);
    section
}
