//! The choice of size, players, names and match rule for a new game.

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::settings::CardsSettings;
use crate::controller::Seat;
use crate::controller::concentration::Deal;
use crate::formats::printable;
use crate::gui::seats;
use crate::gui::widgets::{self, Dialog};
use crate::model::concentration::{LayoutError, MAX_PLAYERS, MIN_CARDS, MatchRule};
use crate::model::grid::Shape;

const LONGEST_NAME: i32 = 24;

/// Opens the form on that deal, and calls `chosen` if the player confirms it. The deck has `most_pairs`.
pub fn ask(
    parent: &impl IsA<gtk::Widget>,
    settings: &CardsSettings,
    deal: &Deal,
    most_pairs: usize,
    chosen: impl Fn(Deal) + 'static,
) {
    let form: DealForm = glib::Object::new();
    form.imp().most_pairs.set(most_pairs);
    // Only playing cards have a value and a colour to be paired by.
    form.imp()
        .rule
        .set_visible(settings.deck_choice().has_suits());
    form.fill(
        &Deal {
            rule: settings.rule(),
            ..deal.clone()
        },
        &settings.names(),
    );
    let dialog = Dialog::new(&tr!("Custom Game"), &form);
    dialog.set_default_size(440, 620);
    let confirm = dialog.ask(
        &tr!("_Deal"),
        glib::clone!(
            #[weak]
            form,
            #[weak]
            settings,
            move || {
                settings.set_cards_names(form.names().join("\n"));
                chosen(form.deal());
            }
        ),
    );
    form.bind_property("valid", &confirm, "sensitive").build();
    widgets::present_over(parent, &dialog);
}

/// An empty field for the name of the person in that seat.
pub fn name_entry(seat: usize) -> gtk::Entry {
    let entry = gtk::Entry::builder()
        .placeholder_text(seats::unnamed(seat))
        .max_length(LONGEST_NAME)
        .width_chars(8)
        .hexpand(true)
        .build();
    widgets::set_name(&entry, &tr!("Name of player {}", seat + 1));
    entry
}

/// Who takes one seat, and under what name.
struct SeatRow {
    name: gtk::Entry,
    taker: gtk::DropDown,
}

impl SeatRow {
    fn new(index: usize, seat: Option<Seat>, typed: &str) -> Self {
        // Somebody must take the first seat.
        let nobody = (index > 0).then(|| tr!("Nobody"));
        let choices = Seat::ALL.into_iter().map(seats::name).chain(nobody);
        let taker = gtk::DropDown::builder()
            .model(&choices.collect::<gtk::StringList>())
            .width_request(110)
            .build();
        let name = name_entry(index);
        name.set_text(typed);
        name.set_activates_default(true);
        widgets::set_name(&taker, &tr!("Who plays as player {}", index + 1));
        let position = Seat::ALL.iter().position(|&known| Some(known) == seat);
        taker.set_selected(position.unwrap_or(Seat::ALL.len()) as u32);
        taker
            .bind_property("selected", &name, "sensitive")
            .transform_to(|_, selected: u32| {
                Some(Seat::ALL.get(selected as usize) == Some(&Seat::Human))
            })
            .sync_create()
            .build();
        Self { name, taker }
    }

    fn widget(&self) -> adw::PreferencesRow {
        let line = gtk::Box::builder().spacing(8).css_classes(["seat"]).build();
        line.append(&self.name);
        line.append(&self.taker);
        let row = adw::PreferencesRow::builder().child(&line);
        row.activatable(false).focusable(false).build()
    }

    fn seat(&self) -> Option<Seat> {
        Seat::ALL.get(self.taker.selected() as usize).copied()
    }
}

mod imp {
    use std::cell::Cell;

    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/concentration/deal_form.ui")]
    #[properties(wrapper_type = super::DealForm)]
    pub struct DealForm {
        #[template_child]
        pub(super) width: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) height: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) rule: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub(super) seed: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) verdict: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) players: TemplateChild<adw::PreferencesGroup>,
        pub(super) seats: OnceCell<Vec<SeatRow>>,
        pub(super) most_pairs: Cell<usize>,
        /// Whether the table can be filled with pairs.
        #[property(get, set)]
        valid: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DealForm {
        const NAME: &str = "FloodCardsForm";
        type Type = super::DealForm;
        type ParentType = adw::PreferencesPage;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DealForm {}
    impl WidgetImpl for DealForm {}
    impl PreferencesPageImpl for DealForm {}
}

glib::wrapper! {
    pub struct DealForm(ObjectSubclass<imp::DealForm>)
        @extends adw::PreferencesPage, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl DealForm {
    fn fill(&self, deal: &Deal, names: &[String]) {
        let imp = self.imp();
        imp.width.set_value(deal.shape.columns() as f64);
        imp.height.set_value(deal.shape.rows() as f64);
        imp.rule.set_selected(deal.rule as u32);
        let row = |index| {
            let name = names.get(index).map_or("", String::as_str);
            SeatRow::new(index, deal.seats.get(index).copied(), name)
        };
        let rows = imp
            .seats
            .get_or_init(|| (0..MAX_PLAYERS).map(row).collect());
        rows.iter().for_each(|row| imp.players.add(&row.widget()));
        self.judge();
    }

    #[template_callback]
    fn judge(&self) {
        let imp = self.imp();
        let deal = self.deal();
        let cards = deal.shape.area();
        let checked = deal.rule.check(deal.shape);
        let most = 2 * imp.most_pairs.get();
        let verdict = match checked {
            Ok(()) if cards > most => tr!("This deck has {} cards", most),
            Ok(()) if self.seed().is_none() => tr!("A seed is a whole number"),
            Ok(()) => tr!("{n} card" | "{n} cards" % cards),
            Err(LayoutError::Odd { .. }) => tr!("Make one side even"),
            Err(_) => tr!("Choose {} to {} cards", MIN_CARDS, deal.rule.max_cards()),
        };
        imp.verdict.set_label(&verdict);
        self.set_valid(checked.is_ok() && cards <= most && self.seed().is_some());
        widgets::set_class(&*imp.verdict, "error", !self.valid());
    }

    fn seed(&self) -> Option<u64> {
        match self.imp().seed.text().trim() {
            "" => Some(rand::random()),
            typed => typed.parse().ok(),
        }
    }

    fn rows(&self) -> impl Iterator<Item = &SeatRow> {
        self.imp().seats.get().into_iter().flatten()
    }

    /// Empty seats are left out, with their names.
    fn names(&self) -> Vec<String> {
        let mut rows: Vec<_> = self.rows().collect();
        rows.sort_by_key(|row| row.seat().is_none());
        let name = |row: &SeatRow| printable(row.name.text().trim());
        rows.into_iter().map(name).collect()
    }

    fn deal(&self) -> Deal {
        let imp = self.imp();
        let standard = Deal::standard(self.seed().unwrap_or_default());
        let shape = Shape::new(imp.width.value() as usize, imp.height.value() as usize);
        let rule = MatchRule::ALL.get(imp.rule.selected() as usize);
        Deal {
            shape: shape.unwrap_or(standard.shape),
            seats: self.rows().filter_map(SeatRow::seat).collect(),
            names: self.names(),
            rule: rule.copied().unwrap_or_default(),
            ..standard
        }
    }
}
