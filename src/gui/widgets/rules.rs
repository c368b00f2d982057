//! A page of rules, each with a picture.

use adw::prelude::*;

pub struct Rule {
    pub picture: gtk::Widget,
    pub title: String,
    pub text: String,
}

/// The rules are rows of a list, so that the keyboard and a screen reader can walk them.
pub fn rules_page(rules: impl IntoIterator<Item = Rule>) -> gtk::Widget {
    let group = adw::PreferencesGroup::new();
    for Rule {
        picture,
        title,
        text,
    } in rules
    {
        let row = adw::ActionRow::builder()
            .title(&title)
            .subtitle(&text)
            .css_classes(["rule"])
            .build();
        picture.set_valign(gtk::Align::Center);
        row.add_prefix(&picture);
        group.add(&row);
    }
    let page = adw::PreferencesPage::new();
    page.add(&group);
    page.upcast()
}
