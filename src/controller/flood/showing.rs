//! Showing the solution: its moves are played in place of the player's game, which is kept.

use super::{FloodController, Question, Show, Snapshot, Update};
use crate::controller::{Flow, Refusal};
use crate::model::flood::{Game, RuleError, Status};

impl FloodController {
    pub(super) fn show(&self, part: Show) -> Result<Flow, Refusal> {
        match part {
            Show::Begin => {
                let own = self.snapshot().ok_or(RuleError::NotStarted)?;
                if !self.status().is_some_and(Status::is_open) {
                    self.step_back(|game| game.seek(0))?;
                }
                let flow = self.ask(Question::Solution)?;
                self.keep_own_game(Some(Snapshot {
                    helped: true,
                    ..own
                }));
                Ok(flow)
            }
            Show::Move(color) => {
                // Any other step ends the showing.
                let own = self.own_game.take();
                let mut flow = self.step(|game| game.switch(color));
                // The player may have left too few moves for any solution.
                if self.status() == Some(Status::Lost) {
                    flow = self.step(Game::play_on);
                }
                self.own_game.replace(own);
                flow
            }
            Show::End => {
                let own = self.own_game.borrow().clone();
                own.map_or(Ok(Flow::Continue), |own| self.restore(own))
            }
        }
    }

    pub(super) fn keep_own_game(&self, own: Option<Snapshot>) {
        let is_showing = own.is_some();
        if self.own_game.replace(own).is_some() != is_showing {
            self.update(Update::Showing(is_showing));
        }
    }

    fn status(&self) -> Option<Status> {
        Some(self.table().ok()?.game.standing()?.status)
    }
}
