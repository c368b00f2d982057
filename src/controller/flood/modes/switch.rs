//! Holds the one live mode, and replaces it.

use std::rc::Rc;

use super::duel::{self, Dealer, DuelController, DuelGame};
use super::editor::EditorController;
use super::mode::Mode;
use super::solo::SoloController;
use super::{ModeCommand, Snapshot, Update};
use crate::ai::solver::Cancel;
use crate::controller::flood::protocol::FloodResult;
use crate::controller::flood::{FloodIt, Wait};
use crate::controller::game::Flow;
use crate::controller::job::{Job, Jobs};
use crate::controller::view::Outbox;
use crate::controller::{Frontend, LeaveReason, OpenPurpose};

pub(super) enum Current {
    Editor(Box<EditorController>),
    Solo(Box<SoloController>),
    Duel(Box<DuelController>),
}

impl Current {
    fn mode(&self) -> &dyn Mode {
        match self {
            Self::Editor(editor) => &**editor,
            Self::Solo(solo) => &**solo,
            Self::Duel(duel) => &**duel,
        }
    }

    fn mode_mut(&mut self) -> &mut dyn Mode {
        match self {
            Self::Editor(editor) => &mut **editor,
            Self::Solo(solo) => &mut **solo,
            Self::Duel(duel) => &mut **duel,
        }
    }
}

/// The second half of a job that prepares a game. It starts the game, on the session's thread.
type StartGame = Box<dyn FnOnce(&mut ModeSwitch) -> FloodResult + Send>;

/// The live mode stays playable while a job prepares the next game. Of several games that are asked
/// for, the last one starts.
pub struct ModeSwitch {
    pub(super) out: Rc<Outbox<FloodIt>>,
    /// `None` before the first board.
    pub(super) current: Option<Current>,
    /// The saved game that a job is replaying. If another game starts first, this one is posted as
    /// put aside, so that the player can get it back.
    pub(super) replaying: Option<Snapshot>,
    next_game: Jobs<(), StartGame>,
    dealer: Dealer,
    in_window: bool,
}

impl ModeSwitch {
    pub fn new(frontend: Frontend, out: Rc<Outbox<FloodIt>>) -> Self {
        Self {
            out,
            current: None,
            replaying: None,
            next_game: Jobs::default(),
            dealer: Dealer::default(),
            in_window: frontend == Frontend::Window,
        }
    }

    pub fn live(&self) -> Option<&dyn Mode> {
        self.current.as_ref().map(Current::mode)
    }

    pub fn live_mut(&mut self) -> Option<&mut dyn Mode> {
        self.current.as_mut().map(Current::mode_mut)
    }

    pub fn execute(&mut self, command: ModeCommand) -> FloodResult {
        match (command, &mut self.current) {
            (ModeCommand::Editor(command), _) => self.execute_in_editor(command),
            (ModeCommand::Solo(command), Some(Current::Solo(solo))) => solo.execute_own(command),
            (ModeCommand::Solo(_), _) => Ok(Flow::Continue),
            (ModeCommand::Duel(command), _) => self.execute_in_duel(command),
        }
    }

    /// Brings a saved game back. It is checked in full before it replaces the live one. A game that
    /// has ended is reviewed at its end, whatever was undone since.
    pub fn open(&mut self, snapshot: Snapshot, purpose: OpenPurpose) -> FloodResult {
        let is_review = purpose == OpenPurpose::Review;
        match snapshot {
            Snapshot::Editor(drawing) => self.start_editor(drawing),
            Snapshot::Solo(game) if is_review => return self.open_solo(game.at_ending(), purpose),
            Snapshot::Solo(game) => return self.open_solo(game, purpose),
            Snapshot::Duel(game) => {
                let game = if is_review { game.at_ending() } else { game };
                self.start_duel(DuelGame::restored(game)?);
                self.post_intent(purpose);
            }
        }
        Ok(Flow::Continue)
    }

    pub fn wait(&self) -> Option<Wait> {
        if self.next_game.is_pending(|()| true) || self.dealer.is_awaited() {
            return Some(Wait::Deal);
        }
        self.live()?.is_busy().then_some(Wait::Answer)
    }

    pub fn next_job(&mut self) -> Option<Job> {
        self.next_game
            .next_unstarted()
            .or_else(|| self.live_mut()?.next_job())
            .or_else(|| self.dealer.next_job())
    }

    pub fn take_answer(&mut self) -> Option<FloodResult> {
        if let Some(start_game) = self.next_game.next_answer() {
            return Some(start_game(self));
        }
        self.start_dealt_duel()
            .or_else(|| self.live_mut()?.take_answer())
    }

    /// Has `work` run on any thread. The closure that it returns then starts the game, unless
    /// another has been asked for since.
    pub(super) fn start_later<S>(
        &mut self,
        work: impl FnOnce(&Cancel) -> S + Send + 'static,
    ) -> FloodResult
    where
        S: FnOnce(&mut Self) -> FloodResult + Send + 'static,
    {
        self.cancel_next_game();
        self.next_game.start((), |cancel| Box::new(work(cancel)));
        Ok(Flow::Continue)
    }

    /// Makes `next` the live mode, in place of any game that is still being prepared too.
    pub(super) fn replace_game(&mut self, next: Current) -> &mut dyn Mode {
        self.cancel_next_game();
        let overtaken = self.replaying.take();
        self.switch_to(next, overtaken)
    }

    /// Posts what the history must keep of the old mode, drops it, and begins `next`. Only one game
    /// is offered back: an `overtaken` one, or else the old one if it is unfinished.
    pub(super) fn switch_to(
        &mut self,
        mut next: Current,
        overtaken: Option<Snapshot>,
    ) -> &mut dyn Mode {
        let mut put_aside = overtaken;
        if let Some(old) = self.current.take() {
            let mode = old.mode();
            if let Some(game) = mode.final_snapshot() {
                self.out.game_left(LeaveReason::Attempted, game);
            }
            if put_aside.is_none() && mode.would_lose_work(next.mode().board()) {
                put_aside = Some(mode.snapshot());
            }
            if let (Current::Editor(old), Current::Editor(next)) = (old, &mut next) {
                next.entered_from = old.entered_from;
            }
        }
        if let Some(game) = put_aside {
            self.out.game_left(LeaveReason::PutAside, game);
        }
        let mode = self.current.insert(next).mode_mut();
        mode.begin();
        mode
    }

    pub(super) fn post_intent(&self, purpose: OpenPurpose) {
        if purpose == OpenPurpose::Review {
            self.out.update(Update::ReviewWanted);
        }
    }

    fn cancel_next_game(&mut self) {
        self.next_game.cancel(|()| true);
        self.dealer.stop_waiting();
    }

    fn execute_in_duel(&mut self, command: duel::Command) -> FloodResult {
        use duel::Command::*;
        match (command, &mut self.current) {
            (Start(request), _) => self.request_duel(request),
            (Prepare(request), _) => {
                self.dealer.deal_ahead(&request)?;
                Ok(Flow::Continue)
            }
            (Another, Some(Current::Duel(duel))) => {
                let request = duel.another();
                self.request_duel(request)
            }
            (Rematch, Some(Current::Duel(duel))) => {
                let mut request = duel.another();
                request.seats.reverse();
                self.request_duel(request)
            }
            (Proceed, Some(Current::Duel(duel))) => duel.proceed(),
            (Review, Some(Current::Duel(duel))) => duel.review(),
            (Another | Rematch | Proceed | Review, _) => Ok(Flow::Continue),
        }
    }

    fn request_duel(&mut self, request: duel::Request) -> FloodResult {
        if let Some(game) = self.dealer.request(request)? {
            return self.start_duel(game).report_start();
        }
        self.next_game.cancel(|()| true);
        self.start_dealt_duel().unwrap_or(Ok(Flow::Continue))
    }

    /// `None` unless a deal is both awaited and ready.
    fn start_dealt_duel(&mut self) -> Option<FloodResult> {
        Some(match self.dealer.take()? {
            Ok(game) => self.start_duel(game).report_start(),
            Err(refusal) => Err(refusal.into()),
        })
    }

    fn start_duel(&mut self, game: DuelGame) -> &mut dyn Mode {
        let duel = DuelController::new(self.out.clone(), game, self.in_window);
        self.cancel_next_game();
        if self.in_window {
            // This cannot fail: the request is valid, since the new duel has a board of that kind.
            self.dealer.deal_ahead(&duel.another()).ok();
        }
        self.replace_game(Current::Duel(Box::new(duel)))
    }
}
