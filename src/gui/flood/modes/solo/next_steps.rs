//! What a result offers: one obvious next thing, and up to three others.

use gtk::prelude::*;
use tr::tr;

use crate::ai::puzzles::PuzzleNumber;
use crate::controller::flood::modes::solo::Origin;
use crate::model::flood::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    NewGame,
    NextPuzzle(PuzzleNumber),
    AllPuzzles,
    PlayOn,
    Review,
    Share,
    TryAgain,
}

impl NextStep {
    /// The obvious one comes first.
    pub fn after(status: Status, origin: Origin, next_puzzle: Option<PuzzleNumber>) -> [Self; 4] {
        use NextStep::*;
        let onward = match origin {
            Origin::Puzzle(_) => next_puzzle.map_or(AllPuzzles, NextPuzzle),
            _ => NewGame,
        };
        match (status, origin) {
            (Status::Won, Origin::Daily(_) | Origin::Quilt(_)) => [Share, Review, TryAgain, onward],
            (Status::Won, _) => [onward, Review, TryAgain, Share],
            (Status::Lost, _) => [TryAgain, Review, PlayOn, onward],
            _ => [TryAgain, Review, Share, onward],
        }
    }

    /// Makes the button take this step.
    pub fn assign_to(self, button: &gtk::Button) {
        button.set_label(&self.label());
        // GTK warns while a target does not suit the action.
        button.set_action_name(None);
        button.set_action_target_value(
            match self {
                Self::NextPuzzle(puzzle) => Some(puzzle.get().to_variant()),
                _ => None,
            }
            .as_ref(),
        );
        button.set_action_name(Some(self.action()));
    }

    fn label(self) -> String {
        match self {
            Self::NewGame => tr!("New Game"),
            Self::NextPuzzle(_) => tr!("Next Puzzle"),
            Self::AllPuzzles => tr!("All Puzzles"),
            Self::PlayOn => tr!("Play On"),
            Self::Review => tr!("Review"),
            Self::Share => tr!("Share"),
            Self::TryAgain => tr!("Try Again"),
        }
    }

    fn action(self) -> &'static str {
        match self {
            Self::NewGame => "flood.new",
            Self::NextPuzzle(_) => "flood.puzzle",
            Self::AllPuzzles => "flood.puzzles",
            Self::PlayOn => "flood.play-on",
            Self::Review => "flood.review",
            Self::Share => "win.share",
            Self::TryAgain => "win.try-again",
        }
    }
}
