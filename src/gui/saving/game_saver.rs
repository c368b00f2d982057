//! Routes one game's messages and requests to its autosave, its opener and sharing.

use std::rc::Rc;

use super::autosave::Autosave;
use super::opener::GameOpener;
use super::sharing::{self, OfferShared};
use crate::controller::{Message, OpenPurpose, Protocol};
use crate::formats::share::Score;
use crate::gui::history::HistoryAction;
use crate::storage::Saved;

pub struct GameSaver<P> {
    autosave: Rc<Autosave<P>>,
    opener: Rc<GameOpener<P>>,
    offer_shared: OfferShared,
}

impl<P: Protocol<Snapshot: Saved>> GameSaver<P> {
    pub(super) fn new(autosave: Rc<Autosave<P>>, offer_shared: OfferShared) -> Self {
        Self {
            opener: GameOpener::new(&autosave),
            autosave,
            offer_shared,
        }
    }

    /// Receives each message of the game.
    pub fn take(&self, message: Message<P>) {
        match message {
            // While a job runs, the refusal is of some other command than the one awaited.
            Message::Refusal(_) if !self.autosave.bridge.is_busy() => {
                self.autosave.cancel_pending_challenge();
                self.opener.deal_if_resume_failed();
            }
            Message::Shared(shared) => {
                sharing::offer(*shared, &self.autosave, self.offer_shared.clone());
            }
            other => self.autosave.take(other),
        }
    }
}

/// A [`GameSaver`] of any game. [`Autosave`] and [`GameOpener`] describe the methods.
pub trait AnyGameSaver {
    fn word(&self) -> &'static str;
    fn save_now(&self);
    fn clear(&self);
    /// `None` cancels a score that has no game yet.
    fn set_challenge(&self, score: Option<Score>);
    fn resume(&self);
    fn recall_daily(&self, day: u64);
    fn go_back(&self);
    fn try_present_again(&self);
    fn perform(&self, action: HistoryAction);
}

impl<P: Protocol<Snapshot: Saved>> AnyGameSaver for GameSaver<P> {
    fn word(&self) -> &'static str {
        P::WORD
    }

    fn save_now(&self) {
        self.autosave.save_now();
    }

    fn clear(&self) {
        self.autosave.clear();
    }

    fn set_challenge(&self, score: Option<Score>) {
        match score {
            Some(score) => self.autosave.set_challenge(score),
            None => self.autosave.cancel_pending_challenge(),
        }
    }

    fn resume(&self) {
        self.opener.resume();
    }

    fn recall_daily(&self, day: u64) {
        self.opener.recall_daily(day);
    }

    fn go_back(&self) {
        self.opener.go_back();
    }

    fn try_present_again(&self) {
        self.opener.try_present_again();
    }

    fn perform(&self, action: HistoryAction) {
        match action {
            HistoryAction::Open(id) => self.opener.open(id, OpenPurpose::Play),
            HistoryAction::Review(id) => self.opener.open(id, OpenPurpose::Review),
            HistoryAction::TryAgain(id) => self.opener.try_again(id),
            HistoryAction::Share(id) => self.opener.share(id),
            HistoryAction::Daily(date) => self.opener.open_daily(date),
            HistoryAction::Delete(id) => self.autosave.delete(id),
        }
    }
}
