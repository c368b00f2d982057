//! A duel with its players.

use super::{Setup, Standing};
use crate::ai::opponent::Level;
use crate::controller::Seat;
use crate::controller::flood::{Origin, Snapshot};
use crate::model::duel::{Game, Player};
use crate::model::flood::Step;

pub struct Sitting {
    pub game: Game,
    pub setup: Setup,
    /// Whether a hint or undo has been used.
    pub helped: bool,
}

impl Sitting {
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
            first: self.game.first_board().clone(),
            rules: None,
            steps: self.game.moves().iter().copied().map(Step::Move).collect(),
            position: self.game.made(),
            playing_on: false,
            origin: Origin::Duel(self.setup),
            par: None,
            helped: self.helped,
        }
    }

    fn is_persons_turn(&self, made: usize) -> bool {
        self.setup.seat(Player::of_move(made)) == Seat::Human
    }
}
