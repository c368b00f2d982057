//! What a result offers: one obvious next thing, and up to three others.

use tr::tr;

use crate::controller::flood::modes::solo::Origin;
use crate::model::flood::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    NewGame,
    NextPuzzle,
    AllPuzzles,
    PlayOn,
    Review,
    Share,
    TryAgain,
}

impl NextStep {
    /// The obvious one comes first.
    pub fn after(status: Status, origin: Origin, has_next_puzzle: bool) -> [Self; 4] {
        use NextStep::*;
        let onward = match origin {
            Origin::Puzzle(_) if has_next_puzzle => NextPuzzle,
            Origin::Puzzle(_) => AllPuzzles,
            _ => NewGame,
        };
        match (status, origin) {
            (Status::Won, Origin::Daily(_)) => [Share, Review, TryAgain, onward],
            (Status::Won, _) => [onward, Review, TryAgain, Share],
            (Status::Lost, _) => [TryAgain, Review, PlayOn, onward],
            _ => [TryAgain, Review, Share, onward],
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::NewGame => tr!("New Game"),
            Self::NextPuzzle => tr!("Next Puzzle"),
            Self::AllPuzzles => tr!("All Puzzles"),
            Self::PlayOn => tr!("Play On"),
            Self::Review => tr!("Review"),
            Self::Share => tr!("Share"),
            Self::TryAgain => tr!("Try Again"),
        }
    }

    pub fn action(self) -> &'static str {
        match self {
            Self::NewGame => "flood.new",
            Self::NextPuzzle => "flood.next",
            Self::AllPuzzles => "flood.puzzles",
            Self::PlayOn => "flood.play-on",
            Self::Review => "flood.review",
            Self::Share => "win.share",
            Self::TryAgain => "win.try-again",
        }
    }
}
