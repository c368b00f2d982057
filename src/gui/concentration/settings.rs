//! What the player has chosen for Concentration.

use std::cell::{Cell, RefCell};

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::deck::DeckChoice;
use crate::ai::opponent::Level;
use crate::controller::Seat;
use crate::controller::concentration::Deal;
use crate::formats::printable;
use crate::model::concentration::{MAX_PLAYERS, MatchRule};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::CardsSettings)]
    pub struct CardsSettings {
        #[property(get, set)]
        four_color: Cell<bool>,
        /// The word of a [`DeckChoice`].
        #[property(get, set, construct, default = Some("playing"))]
        deck: RefCell<String>,
        /// Whether the cards of a turn stay up until a click.
        #[property(get, set)]
        wait_for_click: Cell<bool>,
        /// Whether the clock and the percentages show.
        #[property(get, set, construct, default = true)]
        figures: Cell<bool>,
        /// Whether each new deal begins with a look at all the cards.
        #[property(get, set)]
        opening_look: Cell<bool>,
        /// Whether a person has ever found a pair, and so needs no instructions.
        #[property(get, set)]
        knows_cards: Cell<bool>,
        /// The word of the computer that was last played against.
        #[property(get, set)]
        cards_opponent: RefCell<String>,
        /// How many people last played together.
        #[property(get, set, construct, minimum = 2, maximum = 4, default = 2)]
        cards_people: Cell<u32>,
        /// How long a mismatch or a match shows.
        #[property(get, set, construct, minimum = 300, maximum = 10000, default = 1200)]
        mismatch_ms: Cell<u32>,
        /// How long the computer waits before each flip.
        #[property(get, set, construct, minimum = 100, maximum = 10000, default = 900)]
        computer_ms: Cell<u32>,
        /// This and the next two are the last deal or what home has chosen since, in the words of `deal`.
        #[property(get, set)]
        cards_size: RefCell<String>,
        #[property(get, set)]
        cards_seats: RefCell<String>,
        #[property(get, set)]
        cards_match: RefCell<String>,
        /// One line for each seat.
        #[property(get, set)]
        cards_names: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CardsSettings {
        const NAME: &str = "FloodCardsSettings";
        type Type = super::CardsSettings;
    }

    #[glib::derived_properties]
    impl ObjectImpl for CardsSettings {}
}

glib::wrapper! {
    pub struct CardsSettings(ObjectSubclass<imp::CardsSettings>);
}

impl Default for CardsSettings {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl CardsSettings {
    /// The deal that the player last chose, with a fresh seed.
    pub fn usual_deal(&self) -> Deal {
        let standard = Deal {
            names: self.names(),
            ..Deal::standard(rand::random())
        };
        let chosen = || {
            let shape = self.cards_size().parse().ok()?;
            let seats = self.cards_seats();
            let seats: Vec<_> = seats
                .split(',')
                .map(Seat::from_word)
                .collect::<Option<_>>()?;
            let rule = MatchRule::from_word(&self.cards_match())?;
            (rule.check(shape).is_ok() && seats.len() <= MAX_PLAYERS).then_some(Deal {
                shape,
                seats,
                rule,
                ..standard.clone()
            })
        };
        chosen().unwrap_or(standard)
    }

    pub fn remember(&self, deal: &Deal) {
        let seats: Vec<_> = deal.seats.iter().map(|seat| seat.word()).collect();
        self.set_cards_size(deal.shape.to_string());
        self.set_cards_seats(seats.join(","));
        self.set_cards_match(deal.rule.word());
        if let Some(computer) = deal.seats.iter().find(|&&seat| seat != Seat::Human) {
            self.set_cards_opponent(computer.word());
        } else if deal.seats.len() > 1 {
            self.set_cards_people(deal.seats.len() as u32);
        }
    }

    pub fn deck_choice(&self) -> DeckChoice {
        DeckChoice::from_word(&self.deck())
    }

    pub fn opponent(&self) -> Seat {
        let last = Seat::from_word(&self.cards_opponent()).filter(|&seat| seat != Seat::Human);
        last.unwrap_or(Seat::Computer(Level::Novice))
    }

    /// The name that was typed for each seat, which may be empty.
    pub fn names(&self) -> Vec<String> {
        self.cards_names().lines().map(printable).collect()
    }
}
