//! A game as plain data: its first board and its steps.

use super::Refusal;
use crate::ai::advisor::{self, Advice};
use crate::ai::solver::Cancel;
use crate::model::flood::{Board, Deal, Game, Level, Rules, Status, Step};
use crate::model::grid::Shaped;

/// Where a board came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Made with `new` or in the editor, and not played or played by `game`.
    #[default]
    Handmade,
    Dealt(Deal),
    /// The default deal of a day's seed.
    Daily(u64),
    Loaded,
    /// Made in the editor, and played at this level.
    Edited(Level),
}

/// All that it takes to bring a game back. It is trusted no more than a player's input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub first: Board,
    /// `None` for a board on which no game has started.
    pub rules: Option<Rules>,
    /// Every step, the undone ones too.
    pub steps: Vec<Step>,
    /// How many of the steps are taken.
    pub position: usize,
    pub playing_on: bool,
    pub origin: Origin,
    pub par: Option<Advice>,
    pub helped: bool,
}

impl Snapshot {
    pub fn is_legal(&self) -> bool {
        self.replay(&Cancel::default()).is_ok()
    }

    /// Replays the game through the rules, with nobody watching.
    pub fn replay(&self, cancel: &Cancel) -> Result<Game, Refusal> {
        let solves = |par: &Advice| {
            advisor::can_solve(&self.first)
                && par.moves.len() < self.first.shape().area()
                && par.solves(&self.first)
        };
        if !self.par.as_ref().is_none_or(solves) {
            return Err(Refusal::FalsePar);
        }
        let mut game = Game::new(self.first.clone());
        if let Some(rules) = self.rules {
            game.start(rules);
            let mut steps = self.steps.iter().take_while(|_| !cancel.is_cancelled());
            steps.try_for_each(|step| game.replay(step))?;
            game.seek(self.position)?;
        }
        if self.playing_on
            && game
                .standing()
                .is_some_and(|now| now.status == Status::Lost)
        {
            game.play_on()?;
        }
        Ok(game)
    }
}
