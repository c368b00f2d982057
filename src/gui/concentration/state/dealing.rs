//! Starts games that suit the deck and the window, and offers the one that was put aside back.

use gtk::subclass::prelude::*;
use tr::tr;

use super::CardsState;
use crate::controller::concentration::{Command, Concentration, Deal};
use crate::controller::{OpenPurpose, Protocol};
use crate::gui::concentration::choices::{self, Room, USUAL_ROOM};
use crate::gui::concentration::deck::DeckChoice;

/// A deck that has just been opened is dealt whole, up to this many pairs or the usual number.
const FIRST_GAME_PAIRS: usize = 12;

impl CardsState {
    /// `room` tells the size that the table would have now.
    pub fn set_room(&self, room: impl Fn() -> Room + 'static) {
        self.imp().room.get_or_init(|| Box::new(room));
    }

    pub fn room(&self) -> Room {
        let room = self.imp().room.get().map(|room| room());
        room.filter(|&(width, height)| width.min(height) > 0)
            .unwrap_or(USUAL_ROOM)
    }

    /// The most pairs that the chosen deck allows.
    pub fn most_pairs(&self) -> usize {
        self.deck().most_pairs(&self.settings().deck_choice())
    }

    /// Chooses one of the player's decks, and deals it.
    pub fn play_deck(&self, id: &str) {
        let settings = self.settings();
        settings.set_deck(DeckChoice::Own(id.into()).to_string());
        let usual = settings.usual_deal().shape.area() / 2;
        self.start(settings.deal_of(usual.max(FIRST_GAME_PAIRS), self.room()));
    }

    /// Deals no more than the deck allows, and opens with a look at the cards if the player likes that.
    pub fn start(&self, deal: Deal) {
        self.send(Command::Deal(choices::fitted(
            deal,
            self.most_pairs(),
            self.room(),
        )));
        if self.settings().opening_look() {
            self.send(Command::Look(true));
        }
    }

    /// The next deal for the same players, once a game of two or more is over.
    pub fn rematch(&self) -> Option<Deal> {
        let deal = self.deal()?;
        let outcome = self.picture().outcome?;
        (deal.seats.len() > 1).then(|| deal.rematch(outcome, rand::random()))
    }

    pub(super) fn offer_way_back(&self) {
        let game = self.imp().put_aside.borrow().clone();
        let present = self
            .bridge()
            .snapshot::<Concentration>()
            .map(|game| game.id);
        if let Some(game) = game.filter(|game| Some(game.id) != present)
            && self.bridge().playing() == Concentration::WORD
        {
            let id = game.id;
            let way_back = Concentration::open(game, OpenPurpose::Play).into();
            self.bridge()
                .offer(&tr!("Unfinished game put aside"), id, way_back);
        }
    }
}
