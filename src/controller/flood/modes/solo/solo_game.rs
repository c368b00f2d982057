//! One game, and what is known about it besides the rules.

use std::rc::Rc;

use super::{Origin, Snapshot, Update};
use crate::ai::advisor::Advisor;
use crate::controller::attempt::Attempt;
use crate::controller::flood::observed_game::ObservedGame;
use crate::controller::flood::{self, FloodIt};
use crate::controller::view::Outbox;
use crate::controller::{GameId, Help};
use crate::model::flood::{Board, Event, Game, Rules, Standing, Status, Step};

pub struct SoloGame {
    pub advisor: Advisor,
    pub(super) model: ObservedGame,
    pub(super) origin: Origin,
    pub(super) attempt: Attempt<Snapshot>,
    rules: Rules,
    /// Whether the player has set cells of the first board.
    drawn: bool,
}

impl SoloGame {
    pub fn new(out: Rc<Outbox<FloodIt>>, board: Board, rules: Rules, origin: Origin) -> Self {
        let mut game = Game::new(board);
        game.start(rules);
        Self {
            advisor: Advisor::default(),
            model: ObservedGame::new(game, out, to_update),
            origin,
            attempt: Attempt::fresh(),
            rules,
            drawn: false,
        }
    }

    pub fn restored(out: Rc<Outbox<FloodIt>>, saved: Snapshot, replayed: Game) -> Self {
        let mut game = Self {
            advisor: Advisor::default(),
            model: ObservedGame::new(replayed, out, to_update),
            origin: saved.origin,
            attempt: Attempt::resumed(saved.id, saved.help),
            rules: saved.rules,
            drawn: saved.drawn,
        };
        if let Some(par) = &saved.par {
            game.advisor.learn_par(par.clone());
        }
        if saved.has_ended() {
            game.attempt.end(saved);
        }
        game
    }

    /// Takes over the history's entry of the drawing that this game is played on, if there is one.
    pub fn continuing(mut self, drawing: Option<GameId>) -> Self {
        if let Some(id) = drawing {
            self.attempt = Attempt::resumed(id, Help::None);
            self.drawn = true;
        }
        self
    }

    pub(super) fn game(&self) -> &Game {
        &self.model.game
    }

    /// `None` once the game has been edited after its end, which turns it into a drawing.
    pub(super) fn standing(&self) -> Option<Standing> {
        self.game().standing()
    }

    pub(super) fn first_board(&self) -> &Board {
        let round = self.game().round();
        round.map_or(self.game().board(), |round| round.first())
    }

    pub(super) fn has_edits(&self) -> bool {
        self.steps().iter().any(Step::is_edit)
    }

    pub(super) fn drawing_id(&self) -> Option<GameId> {
        let is_unplayed = self.steps().is_empty() && self.attempt.help() == Help::None;
        (self.drawn && is_unplayed).then_some(self.attempt.id())
    }

    /// Call this after every step. If the game had ended and the player has now gone another way,
    /// a new attempt starts, and the ended game is returned.
    pub(super) fn update_attempt(&mut self) -> Option<Snapshot> {
        let steps = steps_of(&self.model.game);
        let left = self
            .attempt
            .fork_if(|ending| !steps.starts_with(&ending.steps));
        if left.is_some() {
            self.drawn = false;
        }
        let is_at_end = |now: Standing| now.status != Status::Playing && !now.can_redo;
        if self.standing().is_some_and(is_at_end) {
            self.attempt.end(self.snapshot());
        }
        left.map(|ending| self.with_latest_par(ending))
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        let status = self.standing().map(|now| now.status);
        let round = self.game().round();
        Snapshot {
            id: self.attempt.id(),
            first: self.first_board().clone(),
            rules: self.rules,
            steps: self.steps().to_vec(),
            position: round.map_or(0, |round| round.history().taken().len()),
            playing_on: status == Some(Status::PlayingOn),
            origin: self.origin,
            par: self.advisor.par().cloned(),
            help: self.attempt.help(),
            flooded: self.attempt.ending().is_some_and(|ending| ending.flooded)
                || matches!(status, Some(Status::Won | Status::FloodedLate)),
            drawn: self.drawn && !self.first_board().is_one_color(),
        }
    }

    /// The game at its end, if it has had one. `None` if the player has not touched it.
    pub(super) fn final_snapshot(&self) -> Option<Snapshot> {
        let game = match self.attempt.ending() {
            Some(ending) => self.with_latest_par(ending.clone()),
            None => self.snapshot(),
        };
        let is_touched = self.drawn || game.help != Help::None || !game.steps.is_empty();
        is_touched.then_some(game)
    }

    /// Par may have been found after the end.
    fn with_latest_par(&self, ending: Snapshot) -> Snapshot {
        Snapshot {
            par: self.advisor.par().cloned(),
            ..ending.at_ending()
        }
    }

    fn steps(&self) -> &[Step] {
        steps_of(self.game())
    }
}

/// Every step, the undone ones too.
fn steps_of(game: &Game) -> &[Step] {
    game.round().map_or(&[], |round| round.history().all())
}

fn to_update(event: &Event) -> Option<flood::Update> {
    // When an edit turns the game into a drawing, the editor starts and posts the board.
    (*event != Event::Stands(None)).then(|| Update::Game(event.clone()).into())
}
