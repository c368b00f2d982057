//! The legend, and the windows that explain or adjust the games.

use adw::prelude::*;
use gtk::accessible::Property;
use tr::tr;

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

pub fn preferences(pages: &[Box<dyn Page>], settings: &Settings) -> Dialog {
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
    Dialog::new(&tr!("Preferences"), &list)
}

/// One plain page. The About window of libadwaita 1.2 has crashed under quick clicks and keys.
pub fn about() -> Dialog {
    let page = adw::PreferencesPage::new();
    let group = adw::PreferencesGroup::new();
    let icon = gtk::Image::builder()
        .icon_name(super::APP_ID)
        .pixel_size(128)
        .accessible_role(gtk::AccessibleRole::Presentation);
    let heading = adw::PreferencesGroup::new();
    heading.add(&icon.build());
    let paragraphs = include_str!("../../LICENSE").trim().split("\n\n");
    let license: Vec<_> = paragraphs.map(|lines| lines.replace('\n', " ")).collect();
    for (title, text) in [
        (
            format!("Flood {}", env!("CARGO_PKG_VERSION")),
            tr!("Flood It with a proven par, and Concentration with a fair computer opponent."),
        ),
        (
            "Twemoji".into(),
            tr!(
                "The animals, food and things that go are from Twemoji (github.com/jdecked/twemoji), © Twitter, Inc. and other contributors. They are used unchanged under the licence CC BY 4.0 (creativecommons.org/licenses/by/4.0)."
            ),
        ),
        (tr!("Licence"), license.join("\n\n")),
    ] {
        let row = adw::ActionRow::builder()
            .title(title)
            .subtitle(gtk::glib::markup_escape_text(&text))
            .css_classes(["rule"])
            .build();
        row.upcast_ref::<gtk::Widget>()
            .update_property(&[Property::Description(&text)]);
        group.add(&row);
    }
    page.add(&heading);
    page.add(&group);
    Dialog::new(&tr!("About Flood"), &page)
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
