//! The legend, and the windows that explain or adjust the games.

use adw::prelude::*;
use gtk::accessible::Property;
use tr::tr;

use super::compat;
use super::keys::{self, Key};
use super::page::Page;
use super::settings::{Settings, switch_row};
use super::widgets::{self, Dialog};

/// What the things on the page's board mean.
pub fn legend(page: &dyn Page) -> gtk::Widget {
    let column = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .spacing(3)
        .css_classes(["legend"])
        .build();
    column.append(&page.legend());
    let sentences = widgets::texts(&column);
    column.append(&gtk::Separator::new(gtk::Orientation::Horizontal));
    let rules = legend_button(&tr!("How to Play"), "win.rules");
    column.append(&rules);
    column.append(&legend_button(&tr!("Keyboard Shortcuts"), "win.shortcuts"));
    // The focus goes to the first button or to the scrolled window, so each has the whole legend as
    // its description for screen readers.
    rules.update_property(&[Property::Description(&sentences.join(". "))]);
    column.connect_map(move |column| {
        if let Some(scroller) = column.ancestor(gtk::ScrolledWindow::static_type()) {
            widgets::set_name(&scroller, &tr!("Legend"));
            scroller.update_property(&[Property::Description(&sentences.join(". "))]);
        }
    });
    column.upcast()
}

fn legend_button(label: &str, action: &'static str) -> gtk::Button {
    let button = gtk::Button::builder().label(label).has_frame(false).build();
    button.connect_clicked(move |button| {
        let legend = button.ancestor(gtk::Popover::static_type());
        if let Some(legend) = legend.and_downcast::<gtk::Popover>() {
            legend.popdown();
        }
        button.activate_action(action, None).ok();
    });
    button
}

pub fn shortcuts(pages: &[Box<dyn Page>]) -> Dialog {
    let list = adw::PreferencesPage::new();
    let games = pages.iter().map(|page| (page.title(), page.keys()));
    for (title, keys) in games.chain([(
        tr!("General"),
        keys::of_the_window(pages.iter().map(|page| (page.word(), page.title()))),
    )]) {
        let group = adw::PreferencesGroup::builder().title(title).build();
        for key in keys {
            let row = adw::ActionRow::builder().title(&key.title).build();
            let caps = keycaps(&key);
            widgets::set_name(&row, &format!("{}: {}", key.title, spoken(&key)));
            row.add_suffix(&caps);
            group.add(&row);
        }
        list.add(&group);
    }
    Dialog::new(&tr!("Keyboard Shortcuts"), &list)
}

pub fn rules(page: &dyn Page) -> Dialog {
    Dialog::new(&tr!("How to Play {}", page.title()), &page.rules())
}

pub fn preferences(pages: &[Box<dyn Page>], settings: &Settings) -> adw::PreferencesWindow {
    let list = adw::PreferencesPage::new();
    pages.iter().for_each(|page| list.add(&page.preferences()));
    let general = adw::PreferencesGroup::builder()
        .title(tr!("General"))
        .build();
    let subtitle = tr!("Quiet notes for moves, pairs and wins");
    general.add(&switch_row(settings, "sounds", &tr!("Sounds"), &subtitle));
    let subtitle = tr!("Otherwise Ctrl+L brings it");
    general.add(&switch_row(
        settings,
        "show-entry",
        &tr!("Command Line"),
        &subtitle,
    ));
    list.add(&general);
    let window = adw::PreferencesWindow::builder()
        .accessible_role(gtk::AccessibleRole::Dialog)
        .title(tr!("Preferences"))
        .search_enabled(false)
        .default_width(480)
        .default_height(620)
        .build();
    compat::fit_narrow_window(&list);
    window.add(&list);
    compat::hide_page_switchers(&window);
    window
}

pub fn about() -> adw::AboutWindow {
    let about = adw::AboutWindow::builder()
        .accessible_role(gtk::AccessibleRole::Dialog)
        .title(tr!("About Flood"))
        .application_name("Flood")
        .application_icon(super::APP_ID)
        .version(env!("CARGO_PKG_VERSION"))
        .comments(tr!(
            "Flood It and Concentration, with a daily game, puzzles and fair computer opponents."
        ))
        .license(license())
        .build();
    let credit = tr!(
        "The animals, food and things that go are from Twemoji (github.com/jdecked/twemoji), © Twitter, Inc. and other contributors. They are used unchanged under the licence CC BY 4.0 (creativecommons.org/licenses/by/4.0)."
    );
    about.add_legal_section("Twemoji", None, gtk::License::Custom, Some(&credit));
    let crates = gtk::glib::markup_escape_text(include_str!("../../data/crate-notices.txt"));
    about.add_legal_section(
        &tr!("Rust Libraries"),
        None,
        gtk::License::Custom,
        Some(&crates),
    );
    compat::prepare_about(&about);
    about
}

/// The licence itself, as markup. The usual link to it has no name for screen readers.
fn license() -> gtk::glib::GString {
    let paragraphs = include_str!("../../LICENSE").trim().split("\n\n");
    let unwrapped: Vec<_> = paragraphs.map(|lines| lines.replace('\n', " ")).collect();
    gtk::glib::markup_escape_text(&unwrapped.join("\n\n"))
}

fn keycaps(key: &Key) -> gtk::ShortcutLabel {
    let caps = gtk::ShortcutLabel::new(&key.accelerator);
    caps.set_valign(gtk::Align::Center);
    // Without a translation, GTK says `Page_Up`.
    for widget in widgets::descendants(&caps) {
        if let Some(label) = widget.downcast_ref::<gtk::Label>() {
            label.set_text(&label.text().replace('_', " "));
        }
    }
    caps
}

/// The key's names in words, for a screen reader.
fn spoken(key: &Key) -> String {
    let parts = key
        .accelerator
        .split([' ', '+', '.'])
        .filter(|part| !part.is_empty())
        .filter_map(gtk::accelerator_parse);
    let is_range = key.accelerator.contains("...");
    parts
        .map(|(key, modifiers)| gtk::accelerator_get_label(key, modifiers).replace('_', " "))
        .collect::<Vec<_>>()
        .join(if is_range { "–" } else { ", " })
}
