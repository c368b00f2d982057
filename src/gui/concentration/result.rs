//! The result, shown on the empty table: the winner, the scores and the memory scores.

use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::card_group::{Arrangement, CardGroup};
use super::deck::Side;
use super::state::CardsState;
use super::{scoreboard, wording};
use crate::controller::concentration::{Deal, Summary};
use crate::gui::widgets::{self, Wrap};
use crate::model::concentration::Card;

const FAN_CARDS: i32 = 7;
/// The height that the fan takes, with the sheet's margin.
const FAN_HEIGHT: i32 = 128;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/flood/ui/concentration/result.ui")]
    #[properties(wrapper_type = super::CardsResult)]
    pub struct CardsResult {
        #[property(get, construct_only)]
        state: RefCell<Option<CardsState>>,
        #[template_child]
        pub(super) trophy: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) sheet: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) headline: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) pairs: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) praise: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) memory: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) scores: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) review: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) next: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CardsResult {
        const NAME: &str = "FloodCardsResult";
        type Type = super::CardsResult;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            Wrap::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for CardsResult {
        fn constructed(&self) {
            self.parent_constructed();
            let label = self.praise.get();
            let game = self.obj().game();
            label.set_visible(false);
            let result = self.obj().downgrade();
            self.scroller.vadjustment().connect_changed(move |_| {
                // A widget may not change in the middle of a layout.
                let result = result.clone();
                glib::idle_add_local_once(move || {
                    if let Some(result) = result.upgrade() {
                        result.fit_fan();
                    }
                });
            });
            game.scorecard().connect_praise_notify(glib::clone!(
                #[weak]
                game,
                move |card| {
                    label.set_label(&card.praise());
                    label.set_visible(!card.praise().is_empty());
                    game.announce(
                        Some(card.praise()).filter(|it| !it.is_empty() && label.is_mapped()),
                    );
                }
            ));
        }
    }
    impl WidgetImpl for CardsResult {}
    impl BinImpl for CardsResult {}
}

glib::wrapper! {
    pub struct CardsResult(ObjectSubclass<imp::CardsResult>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl CardsResult {
    fn game(&self) -> CardsState {
        self.state().expect("the page's template gives it")
    }

    /// Shows the result, under a fan of the largest pile's pairs if the table has room.
    pub fn present(&self, summary: &Summary, piles: &[Vec<Card>]) {
        let imp = self.imp();
        let game = self.game();
        let Some(deal) = game.deal() else { return };
        imp.headline.set_label(&game.title());
        fill(&imp.pairs, self.standings(summary, &deal));
        fill(&imp.scores, self.memory_scores(summary, &deal));
        imp.memory
            .set_visible(summary.memory.iter().any(|it| it.chances > 0));
        imp.next.set_label(&if deal.seats.len() > 1 {
            tr!("Rematch")
        } else {
            tr!("New Game")
        });
        self.set_visible(true);

        let best = piles.iter().max_by_key(|pile| pile.len());
        let cards = best.into_iter().flatten().step_by(2).copied();
        let fan = CardGroup::new(Arrangement::Fan, 64, FAN_CARDS);
        fan.set_cards(cards.map(Side::Face), &game.deck().faces());
        imp.trophy.set_child(Some(fan.widget()));
    }

    /// Focuses Review, so that a stray Enter does not start a new game.
    pub fn take_focus(&self) {
        self.imp().review.grab_focus();
    }

    fn fit_fan(&self) {
        let imp = self.imp();
        imp.trophy
            .set_visible(imp.sheet.allocated_height() + FAN_HEIGHT <= self.height());
    }

    /// The pairs of each player, the most first.
    fn standings(&self, summary: &Summary, deal: &Deal) -> Vec<gtk::Widget> {
        let game = self.game();
        let players = game.players();
        let scores = game.picture().scores.clone();
        if let [pairs] = scores[..] {
            let pairs = wording::pairs(pairs);
            let time = wording::clock(summary.elapsed);
            let line = if game.settings().figures() {
                tr!("{} in {}", pairs, time)
            } else {
                pairs
            };
            return vec![label(&line, &["title-4"])];
        }
        let mut seats: Vec<_> = (0..scores.len()).collect();
        seats.sort_by_key(|&seat| std::cmp::Reverse(scores[seat]));
        let standing = |seat: usize| {
            let line = row(
                &players[seat].name,
                &wording::pairs(scores[seat]),
                &["title-4"],
            );
            line.prepend(&scoreboard::emblem(deal, seat));
            line.upcast()
        };
        let tally = wording::tally(deal, Some(summary.outcome), &players);
        seats
            .into_iter()
            .map(standing)
            .chain(tally.map(|it| label(&it, &[])))
            .collect()
    }

    fn memory_scores(&self, summary: &Summary, deal: &Deal) -> Vec<gtk::Widget> {
        let game = self.game();
        let players = game.players();
        let lines = players
            .iter()
            .zip(&summary.memory)
            .filter_map(|(player, &score)| {
                let chances = wording::chances(score, game.settings().figures())?;
                Some(match players.len() {
                    1 => label(&chances, &[]),
                    _ => row(&player.name, &chances, &["caption"]).upcast(),
                })
            });
        let perfect = wording::perfect(summary, deal);
        lines
            .chain(perfect.map(|it| label(&it, &["dim-label", "caption"])))
            .collect()
    }
}

fn fill(column: &gtk::Box, lines: Vec<gtk::Widget>) {
    widgets::clear(column);
    lines.iter().for_each(|line| column.append(line));
}

fn row(name: &str, score: &str, classes: &[&str]) -> gtk::Box {
    let text = |text| {
        gtk::Label::builder()
            .label(text)
            .css_classes(classes)
            .ellipsize(gtk::pango::EllipsizeMode::End)
    };
    let row = gtk::Box::new(gtk::Orientation::Horizontal, 8);
    row.append(&text(name).xalign(0.0).hexpand(true).build());
    row.append(&text(score).build());
    row
}

fn label(text: &str, classes: &[&str]) -> gtk::Widget {
    let label = gtk::Label::builder().label(text).css_classes(classes);
    let label = label
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .max_width_chars(36);
    label.justify(gtk::Justification::Center).build().upcast()
}
