//! A duel with its players.

use super::{Refusal, Setup, Snapshot, Standing};
use crate::ai::opponent::Level;
use crate::controller::attempt::Attempt;
use crate::controller::{Help, Seat};
use crate::model::duel::{Game, Player, RuleError};
use crate::model::flood::{Board, Color};

pub struct DuelGame {
    pub(super) game: Game,
    pub(super) setup: Setup,
    pub(super) attempt: Attempt<Snapshot>,
}

impl DuelGame {
    pub fn new(board: Board, setup: Setup) -> Result<Self, Refusal> {
        let game = Game::new(board).map_err(Refusal::Board)?;
        Ok(Self::of(game, setup, Attempt::fresh()))
    }

    pub fn restored(saved: Snapshot) -> Result<Self, Refusal> {
        let attempt = Attempt::resumed(saved.id, saved.help);
        Ok(Self::of(saved.replay()?, saved.setup, attempt))
    }

    /// Makes a move. A move after the duel had ended starts a new attempt, and the ended duel is
    /// returned.
    pub fn switch(&mut self, color: Color) -> Result<Option<Snapshot>, RuleError> {
        self.game.switch(color)?;
        let left = self.attempt.fork_if(|_| true);
        self.record_ending();
        Ok(left)
    }

    pub fn is_over(&self) -> bool {
        self.game.position().outcome().is_some()
    }

    /// The computer whose turn it is.
    pub fn computer(&self) -> Option<Level> {
        match self.setup.seat(self.game.position().turn()) {
            Seat::Computer(level) if !self.is_over() => Some(level),
            _ => None,
        }
    }

    /// Where undo leads: the number of moves made before a person's last move.
    pub fn turn_before(&self) -> Option<usize> {
        (0..self.game.made()).rfind(|&made| self.is_persons_turn(made))
    }

    /// Where redo leads: a person's next turn among the undone moves, or else the last of them.
    pub fn turn_after(&self) -> Option<usize> {
        let last = self.game.moves().len();
        (self.game.made() + 1..=last).find(|&made| made == last || self.is_persons_turn(made))
    }

    pub fn standing(&self) -> Standing {
        Standing {
            can_undo: self.turn_before().is_some(),
            can_redo: self.turn_after().is_some(),
            computers_turn: self.computer().is_some(),
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            id: self.attempt.id(),
            first: self.game.first_board().clone(),
            setup: self.setup,
            moves: self.game.moves().to_vec(),
            position: self.game.made(),
            help: self.attempt.help(),
            has_ended: self.moves_reach_end(),
        }
    }

    /// The duel at its end, if it has had one. `None` if no person has touched it.
    pub fn final_snapshot(&self) -> Option<Snapshot> {
        let is_touched = self.turn_before().is_some() || self.attempt.help() != Help::None;
        let ending = self.attempt.ending().cloned();
        ending.or_else(|| is_touched.then(|| self.snapshot()))
    }

    fn of(game: Game, setup: Setup, attempt: Attempt<Snapshot>) -> Self {
        let mut duel = Self {
            game,
            setup,
            attempt,
        };
        duel.record_ending();
        duel
    }

    fn record_ending(&mut self) {
        if self.moves_reach_end() {
            self.attempt.end(self.snapshot().at_ending());
        }
    }

    /// The undone moves count too.
    fn moves_reach_end(&self) -> bool {
        let last = self.game.positions().last();
        last.is_some_and(|position| position.outcome().is_some())
    }

    fn is_persons_turn(&self, made: usize) -> bool {
        self.setup.seat(Player::of_move(made)) == Seat::Human
    }
}
