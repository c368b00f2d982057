//! What the window knows of the game for one, as plain data.

use std::collections::HashMap;
use std::sync::Arc;

use tr::tr;

use super::wording;
use crate::ai::advisor;
use crate::ai::reasons::Reason;
use crate::ai::review::{Finish, Map, Review};
use crate::controller::flood::modes::solo::Origin;
use crate::controller::flood::{BoardCopy, Par};
use crate::gui::flood::lesson::Lesson;
use crate::model::flood::{Board, Color, Ripple, Standing};

/// A board, and the moves that solve it.
pub type Solution = Arc<(Board, Vec<Color>)>;

/// What is on the page's board.
#[derive(Default)]
pub enum Showing {
    #[default]
    Game,
    /// The game, until its review is known.
    AwaitedReview,
    Review,
    Playback(Solution),
}

#[derive(Default)]
pub struct Game {
    pub copy: BoardCopy,
    /// The last move's ripple, kept to be animated when the next standing arrives.
    pub ripple: Option<Arc<Ripple>>,
    pub showing: Showing,
    pub map: Option<Arc<Map>>,
    /// The reason of the hint that has been given in this position.
    pub hint: Option<Arc<Reason>>,
    /// The step that the review shows.
    pub reviewed_step: usize,
    /// Those that the player has begun, by their step.
    pub lessons: HashMap<usize, Lesson>,
    pub origin: Origin,
    pub par: Option<Par>,
    pub stars: u8,
    pub review: Option<Arc<Review>>,
}

impl Game {
    pub fn is(&self, test: impl FnOnce(Standing) -> bool) -> bool {
        self.copy.standing.is_some_and(test)
    }

    /// Nothing, until there is a game.
    pub fn describe(&self, word: fn(&Board, &Standing, Origin, Option<Par>) -> String) -> String {
        let game = self.copy.board.as_ref().zip(self.copy.standing);
        game.map(|(board, now)| word(board, &now, self.origin, self.par))
            .unwrap_or_default()
    }

    /// How many more moves a lost game needed, once its review knows.
    pub fn shortfall(&self) -> Option<Finish> {
        let review = self.review.as_ref()?;
        let finish = review.finish(review.steps().len())?;
        let moves = finish
            .moves
            .checked_sub(self.copy.standing?.moves as usize)?;
        Some(Finish { moves, ..finish })
    }

    /// Whether the game waits for the player to place the ring.
    pub fn lacks_ring(&self) -> bool {
        let is_bare = |board: &Board| board.origin().is_none();
        self.copy.board.as_ref().is_some_and(is_bare) && self.is(|now| now.status.is_open())
    }

    pub fn title(&self) -> String {
        match self.copy.standing {
            Some(_) if self.lacks_ring() => tr!("Place the Ring"),
            Some(now) => wording::title(&now),
            None => String::new(),
        }
    }

    pub fn is_solvable(&self) -> bool {
        self.copy.board.as_ref().is_some_and(advisor::can_solve)
    }

    pub fn can_review(&self) -> bool {
        let fits = |moves| (1..=Review::MOST_STEPS).contains(&(moves as usize));
        self.is_solvable() && self.is(|now| !now.status.is_open() && fits(now.moves))
    }
}
