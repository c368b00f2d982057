//! What every mode's controller can do.

use super::Snapshot;
use crate::controller::GameId;
use crate::controller::flood::Command;
use crate::controller::flood::protocol::FloodResult;
use crate::controller::game::Flow;
use crate::controller::job::Job;
use crate::model::flood::Board;

/// A mode owns its jobs, so dropping it cancels them.
pub trait Mode {
    /// Posts the mode's `Began`, and then its whole state.
    fn begin(&mut self);

    /// Says how a new game stands, and goes on from there. A restored game starts in silence.
    fn report_start(&mut self) -> FloodResult {
        Ok(Flow::Continue)
    }

    /// Carries out or refuses a common command that is about the live game, such as `switch`.
    fn execute(&mut self, command: Command) -> FloodResult;

    /// Posts the lines of `share`.
    fn share(&mut self) -> FloodResult;

    /// The board as it stands.
    fn board(&self) -> &Board;

    fn snapshot(&self) -> Snapshot;

    /// What the history keeps when the mode is left: the game at its end, if it has had one.
    /// `None` if the player has not touched it.
    fn final_snapshot(&self) -> Option<Snapshot>;

    /// Whether the player would lose unfinished work if `next` took the place of this board.
    fn would_lose_work(&self, next: &Board) -> bool;

    /// The id of a drawing that has not been played yet. It stays one entry of the history when it
    /// is resized, started as a game or edited again.
    fn drawing_id(&self) -> Option<GameId> {
        None
    }

    /// A board that the last command has made, and that replaces this mode as a new drawing.
    fn take_new_drawing(&mut self) -> Option<Board> {
        None
    }

    /// Whether typed words go to an open `init`.
    fn is_in_init(&self) -> bool {
        false
    }

    /// Whether typed commands must wait for one of the mode's jobs.
    fn is_busy(&self) -> bool;

    fn next_job(&mut self) -> Option<Job>;

    /// Takes in the answer of a job that has run, if there is one.
    fn take_answer(&mut self) -> Option<FloodResult>;
}
