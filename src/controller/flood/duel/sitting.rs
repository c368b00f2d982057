//! A duel with its players.

use super::{Refusal, Setup, Standing};
use crate::ai::opponent::Level;
use crate::controller::flood::{Origin, Snapshot};
use crate::controller::{GameId, Help, Seat};
use crate::model::duel::{Game, Player, RuleError};
use crate::model::flood::{Color, Step};

pub struct Sitting {
    pub game: Game,
    pub setup: Setup,
    id: GameId,
    help: Help,
}

impl Sitting {
    pub fn new(game: Game, setup: Setup) -> Self {
        Self {
            game,
            setup,
            id: GameId::fresh(),
            help: Help::None,
        }
    }

    pub fn restored(snapshot: &Snapshot, setup: Setup) -> Result<Self, Refusal> {
        Ok(Self {
            game: snapshot.replay_duel()?,
            setup,
            id: snapshot.id,
            help: snapshot.help,
        })
    }

    /// A duel that has ended stays as it was.
    pub fn take_help(&mut self) {
        if !self.has_ended() {
            self.help = Help::Used;
        }
    }

    /// Makes a move. After the end, going back to play on begins another game, and the old one is
    /// returned.
    pub fn switch(&mut self, color: Color) -> Result<Option<Snapshot>, RuleError> {
        let left = self.has_ended().then(|| self.final_snapshot());
        self.game.switch(color)?;
        if left.is_some() {
            (self.id, self.help) = (GameId::fresh(), Help::Used);
        }
        Ok(left)
    }

    /// Whether the history should keep it.
    pub fn is_touched(&self) -> bool {
        self.turn_before().is_some() || self.help != Help::None || self.has_ended()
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

    /// How many moves were made at a person's last turn.
    pub fn turn_before(&self) -> Option<usize> {
        (0..self.game.made()).rfind(|&made| self.is_persons_turn(made))
    }

    /// The same for a person's next turn among the undone moves, or else for their end.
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
            id: self.id,
            first: self.game.first_board().clone(),
            rules: None,
            steps: self.game.moves().iter().copied().map(Step::Move).collect(),
            position: self.game.made(),
            playing_on: false,
            origin: Origin::Duel(self.setup),
            par: None,
            help: self.help,
            flooded: self.has_ended(),
            drawn: false,
        }
    }

    /// The duel as it should be found again: at its end, if it has had one.
    pub fn final_snapshot(&self) -> Snapshot {
        let mut game = self.snapshot();
        if game.flooded {
            game.position = game.steps.len();
        }
        game
    }

    /// Whether the moves lead to the end, even if some are undone.
    fn has_ended(&self) -> bool {
        let last = self.game.positions().last();
        last.is_some_and(|position| position.outcome().is_some())
    }

    fn is_persons_turn(&self, made: usize) -> bool {
        self.setup.seat(Player::of_move(made)) == Seat::Human
    }
}
