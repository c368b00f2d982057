//! One game's records, for the setting that the player picks.

use std::cell::RefCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::chart;
use super::wording::{self, Figure};
use crate::gui::widgets;
use crate::storage::GameKind;
use crate::storage::records::{Entry, Records, Setting};

const LATEST_GAMES: usize = 10;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/records/game.ui")]
    pub struct GameRecords {
        #[template_child]
        pub(super) empty: TemplateChild<adw::StatusPage>,
        #[template_child]
        pub(super) content: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) chooser: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub(super) figures: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) chart: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) latest: TemplateChild<gtk::ListBox>,
        pub(super) records: RefCell<Rc<Records>>,
        /// One for each of the chooser's items.
        pub(super) settings: RefCell<Vec<Setting>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameRecords {
        const NAME: &str = "FloodGameRecords";
        type Type = super::GameRecords;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for GameRecords {
        fn constructed(&self) {
            self.parent_constructed();
            let view = self.obj();
            self.chooser.connect_selected_item_notify(glib::clone!(
                #[weak]
                view,
                move |_| view.show_chosen()
            ));
        }
    }

    impl WidgetImpl for GameRecords {}
    impl BoxImpl for GameRecords {}
}

glib::wrapper! {
    pub struct GameRecords(ObjectSubclass<imp::GameRecords>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl GameRecords {
    /// Starts at the setting that was played last.
    pub fn show_records(&self, records: &Rc<Records>, game: GameKind) {
        let imp = self.imp();
        let mut settings: Vec<_> = records.settings().into_iter().cloned().collect();
        settings.retain(|setting| setting.game() == game);
        let titles: gtk::StringList = settings.iter().map(wording::setting).collect();
        imp.empty.set_visible(settings.is_empty());
        imp.content.set_visible(!settings.is_empty());
        imp.records.replace(records.clone());
        imp.settings.replace(settings);
        imp.chooser.set_model(Some(&titles));
    }

    fn show_chosen(&self) {
        let imp = self.imp();
        let Some(setting) = imp
            .settings
            .borrow()
            .get(imp.chooser.selected() as usize)
            .cloned()
        else {
            return;
        };
        let results = imp.records.borrow().of(&setting);
        while let Some(card) = imp.figures.first_child() {
            imp.figures.remove(&card);
        }
        for (place, figure) in (0..).zip(wording::figures(&results)) {
            imp.figures
                .attach(&card(&figure), place % 2, place / 2, 1, 1);
        }
        while let Some(row) = imp.latest.row_at_index(0) {
            imp.latest.remove(&row);
        }
        for entry in results.iter().rev().take(LATEST_GAMES) {
            imp.latest.append(&row(entry));
        }
        imp.chart.set_child(Some(&chart::new(&setting, &results)));
    }
}

fn card(
    Figure {
        name,
        value,
        detail,
    }: &Figure,
) -> gtk::Box {
    let card = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .accessible_role(gtk::AccessibleRole::Group)
        .css_classes(["card", "figure-card"])
        .build();
    widgets::set_name(&card, &format!("{name}: {value}"));
    for (text, classes) in [
        (name, &["caption-heading"][..]),
        (value, &["value", "numeric"]),
        (detail, &["caption", "dim-label"]),
    ] {
        let label = gtk::Label::builder().label(text).xalign(0.0).wrap(true);
        let label = label.wrap_mode(gtk::pango::WrapMode::WordChar);
        card.append(&label.css_classes(classes).build());
    }
    card
}

fn row(entry: &Entry) -> adw::ActionRow {
    let (outcome, score, date) = (
        wording::outcome(entry),
        wording::score(entry),
        wording::date(entry),
    );
    let row = adw::ActionRow::builder()
        .title(glib::markup_escape_text(&outcome))
        .subtitle(glib::markup_escape_text(&score))
        .build();
    widgets::set_name(&row, &format!("{outcome}: {score}, {date}"));
    row.add_prefix(&chart::Mark::of(entry).icon());
    row.add_suffix(
        &gtk::Label::builder()
            .label(date)
            .css_classes(["caption", "dim-label"])
            .build(),
    );
    row
}
