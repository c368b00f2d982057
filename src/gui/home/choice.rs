//! An option on a way's card. It changes a setting, and starts nothing.

use gtk::prelude::*;
use gtk::{gio, glib};

use crate::gui::{compat, widgets};

const ACTION: &str = "choice.choose";

pub struct Choice {
    /// Its state is the word of the option that is chosen.
    action: gio::SimpleAction,
    /// The word and the label of each.
    options: Vec<(String, String)>,
}

impl Choice {
    /// `read` gives the word of the option that the settings amount to, or any other for none.
    pub fn new<S: IsA<glib::Object>>(
        settings: &S,
        options: impl IntoIterator<Item = (impl Into<String>, String)>,
        read: fn(&S) -> String,
        write: fn(&S, &str),
    ) -> Self {
        let chosen = read(settings).to_variant();
        let action =
            gio::SimpleAction::new_stateful("choose", Some(glib::VariantTy::STRING), &chosen);
        let weak = settings.downgrade();
        action.connect_activate(move |_, word| {
            if let Some((settings, word)) = weak.upgrade().zip(word.and_then(|word| word.str())) {
                write(&settings, word);
            }
        });
        let weak = action.downgrade();
        settings.connect_notify_local(None, move |settings, _| {
            if let Some(action) = weak.upgrade() {
                action.set_state(&read(settings).to_variant());
            }
        });
        let options = options
            .into_iter()
            .map(|(word, label)| (word.into(), label));
        Self {
            action,
            options: options.collect(),
        }
    }

    /// A row of buttons, one for each option. A screen reader says `name` for the row.
    pub fn toggles(self, name: &str) -> gtk::Widget {
        let row = gtk::Box::builder()
            .accessible_role(gtk::AccessibleRole::Group)
            .css_classes(["toggles"])
            .hexpand(true)
            .build();
        widgets::set_name(&row, name);
        self.add_action_to(&row);
        for (word, text) in &self.options {
            let label = gtk::Label::builder()
                .label(text)
                .ellipsize(gtk::pango::EllipsizeMode::End);
            let button = gtk::ToggleButton::builder()
                .child(&label.build())
                .css_classes(["flat"])
                .hexpand(true)
                .build();
            button.set_action_target(Some(word.to_variant()));
            button.set_action_name(Some(ACTION));
            widgets::set_name(&button, text);
            row.append(&button);
        }
        row.upcast()
    }

    /// A button that shows the option, and opens a menu of them all.
    pub fn menu(self, name: &str) -> gtk::Widget {
        let menu = gio::Menu::new();
        // The button is as wide as its longest label, so that a choice moves nothing.
        let labels = gtk::Stack::new();
        for (word, text) in &self.options {
            let item = gio::MenuItem::new(Some(text), None);
            item.set_action_and_target_value(Some(ACTION), Some(&word.to_variant()));
            menu.append_item(&item);
            labels.add_named(&gtk::Label::new(Some(text)), Some(word));
        }
        let button = gtk::MenuButton::builder()
            .menu_model(&menu)
            .child(&labels)
            .always_show_arrow(true)
            .tooltip_text(name)
            .build();
        self.add_action_to(&button);
        let (weak, name) = (button.downgrade(), name.to_owned());
        let show = move |action: &gio::SimpleAction| {
            let word = action
                .state()
                .and_then(|word| word.get::<String>())
                .unwrap_or_default();
            let label = labels.child_by_name(&word).and_downcast::<gtk::Label>();
            if let Some((button, label)) = weak.upgrade().zip(label) {
                labels.set_visible_child(&label);
                compat::name_menu_button(&button, &format!("{name}: {}", label.text()));
            }
        };
        show(&self.action);
        self.action.connect_state_notify(show);
        button.upcast()
    }

    fn add_action_to(&self, widget: &impl IsA<gtk::Widget>) {
        let actions = gio::SimpleActionGroup::new();
        actions.add_action(&self.action);
        widget.insert_action_group("choice", Some(&actions));
    }
}
