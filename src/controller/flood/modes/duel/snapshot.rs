//! A duel as plain data: its first board and its moves.

use super::{Refusal, Setup};
use crate::controller::{GameId, Help};
use crate::model::duel::Game;
use crate::model::flood::{Board, Color};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub id: GameId,
    pub first: Board,
    pub setup: Setup,
    /// Both players' moves in turn, the undone ones too.
    pub moves: Vec<Color>,
    /// How many of the moves are made.
    pub position: usize,
    /// The help taken before the duel ended.
    pub help: Help,
    /// Whether all of the moves end the duel.
    pub has_ended: bool,
}

impl Snapshot {
    /// Another duel of the same players on the same first board.
    pub fn afresh(self) -> Self {
        Self {
            id: GameId::fresh(),
            moves: Vec::new(),
            position: 0,
            help: Help::None,
            has_ended: false,
            ..self
        }
    }

    /// The duel at its end, if it has had one, whatever was undone since.
    pub fn at_ending(mut self) -> Self {
        if self.has_ended {
            self.position = self.moves.len();
        }
        self
    }

    /// Replays the duel through its rules, with no observer.
    pub fn replay(&self) -> Result<Game, Refusal> {
        let mut game = Game::new(self.first.clone()).map_err(Refusal::Board)?;
        for &color in &self.moves {
            game.switch(color).map_err(Refusal::Rule)?;
        }
        game.seek(self.position);
        Ok(game)
    }
}
