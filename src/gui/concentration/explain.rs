//! Concentration's legend, rules and preferences.

use adw::prelude::*;
use tr::tr;

use super::deck::{DeckChoice, EXAMPLES, Side};
use super::sample;
use super::settings::CardsSettings;
use super::state::CardsState;
use super::wording;
use crate::gui::settings::switch_row;
use crate::gui::widgets::{self, Rule};
use crate::model::concentration::{Card, MatchRule, Suit, Value};

const QUEEN: Card = EXAMPLES[0];
const SEVEN: Card = EXAMPLES[1];

/// The deck that is on the table.
fn deck(game: &CardsState) -> DeckChoice {
    match game.settings().deck_choice() {
        chosen if chosen.has_suits() || game.deck().faces().pair_count() > 0 => chosen,
        _ => DeckChoice::Playing,
    }
}

fn what_makes_a_pair(game: &CardsState) -> String {
    wording::rule(game.rule(), game.deck().faces().has_two_faced_pairs())
}

fn pair(rule: MatchRule) -> [Side; 2] {
    let suit = match rule {
        MatchRule::Identical => Suit::Hearts,
        MatchRule::Color => Suit::Diamonds,
        MatchRule::Rank => Suit::Spades,
    };
    [
        Side::Face(QUEEN),
        Side::SecondFace(Card::new(Value::Queen, suit)),
    ]
}

/// The suits, and what makes a pair in this game.
pub fn legend(game: &CardsState) -> gtk::Widget {
    let entry = |sides: &[Side], text: &str| {
        let entry = gtk::Box::builder().spacing(6).build();
        entry.append(&sample::cards(game, deck(game), 28, sides));
        let label = gtk::Label::builder().label(text).xalign(0.0);
        entry.append(&label.wrap(true).max_width_chars(24).build());
        entry
    };
    let grid = gtk::Grid::builder().column_homogeneous(true).build();
    for (index, suit) in (0..).zip(Suit::ALL).filter(|_| deck(game).has_suits()) {
        let ace = Side::Face(Card::new(Value::Ace, suit));
        let entry = entry(&[ace], &wording::suit(suit));
        grid.attach(&entry, index % 2, index / 2, 1, 1);
    }
    grid.attach(
        &entry(&pair(game.rule()), &what_makes_a_pair(game)),
        0,
        2,
        2,
        1,
    );
    grid.upcast()
}

pub fn rules(game: &CardsState) -> gtk::Widget {
    let rule = |sides: [Side; 2], title, text| Rule {
        picture: sample::cards(game, deck(game), 46, &sides),
        title,
        text,
    };
    let queen = Side::Face(QUEEN);
    let seven = Side::Face(SEVEN);
    widgets::rules_page([
        rule(
            [queen, Side::Back],
            tr!("Flip two cards"),
            tr!("Click one and then another, or use the arrow keys and Enter."),
        ),
        rule(
            pair(game.rule()),
            what_makes_a_pair(game),
            tr!("Find one and you take it, score a point and go again."),
        ),
        rule(
            [queen, seven],
            tr!("Remember the rest"),
            tr!(
                "Cards that do not match turn back, and the next player is up. The computer sees only what you see."
            ),
        ),
        rule(
            [Side::Back; 2],
            tr!("Clear the table"),
            tr!(
                "Most pairs wins; alone, take as few turns as you can. Your memory score tells how often you took a pair that had been shown."
            ),
        ),
    ])
}

pub fn preferences(settings: &CardsSettings) -> adw::PreferencesGroup {
    let builder = gtk::Builder::from_resource("/flood/ui/concentration/preferences.ui");
    let object = |name| -> gtk::glib::Object {
        builder.object(name).expect("the object is in the .ui file")
    };
    for setting in ["mismatch-ms", "computer-ms"] {
        settings
            .bind_property(setting, &object(setting), "value")
            .transform_to(|_, milliseconds: u32| Some(f64::from(milliseconds) / 1000.0))
            .transform_from(|_, seconds: f64| Some((seconds * 1000.0).round() as u32))
            .bidirectional()
            .sync_create()
            .build();
    }
    let group: adw::PreferencesGroup = object("group").downcast().expect("a group");
    for (setting, title, subtitle) in [
        (
            "wait-for-click",
            tr!("Keep Cards Up Until a Click"),
            tr!("For as long as anyone needs"),
        ),
        (
            "opening-look",
            tr!("Begin With a Look"),
            tr!("Shows all the cards first. Such a game is not a first try"),
        ),
        (
            "figures",
            tr!("Clock and Percentages"),
            tr!("Turn them off for a calmer game"),
        ),
        (
            "four-color",
            tr!("Four-Colour Deck"),
            tr!("Green clubs and blue diamonds, unless pairs go by colour"),
        ),
    ] {
        group.add(&switch_row(settings, setting, &title, &subtitle));
    }
    group
}
