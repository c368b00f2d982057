//! What a result offers: one obvious next thing, and up to three others.

use gtk::prelude::*;
use tr::tr;

use crate::ai::puzzles::PuzzleNumber;
use crate::controller::flood::modes::solo::Origin;
use crate::model::flood::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    NewGame,
    TodaysDaily,
    NextPuzzle(PuzzleNumber),
    AllPuzzles,
    PlayOn,
    Review,
    Share,
    TryAgain,
}

impl NextStep {
    /// The obvious one comes first. `waiting_daily` is today's date, until its daily is finished.
    pub fn after(
        status: Status,
        origin: Origin,
        next_puzzle: Option<PuzzleNumber>,
        waiting_daily: Option<u64>,
    ) -> [Self; 4] {
        use NextStep::*;
        let onward = match origin {
            Origin::Puzzle(_) => next_puzzle.map_or(AllPuzzles, NextPuzzle),
            _ => NewGame,
        };
        let is_made_up = origin.day().is_some_and(|day| Some(day) < waiting_daily);
        match (status, origin) {
            (Status::Won, _) if is_made_up => [TodaysDaily, Review, TryAgain, Share],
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
            Self::TodaysDaily => tr!("Play Today’s Daily"),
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
            Self::TodaysDaily => "flood.daily",
            Self::NextPuzzle(_) => "flood.puzzle",
            Self::AllPuzzles => "flood.puzzles",
            Self::PlayOn => "flood.play-on",
            Self::Review => "flood.review",
            Self::Share => "win.share",
            Self::TryAgain => "win.try-again",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_daily_that_is_made_up_leads_to_that_of_today_until_that_is_finished() {
        let first =
            |day, waiting| NextStep::after(Status::Won, Origin::Daily(day), None, waiting)[0];
        assert_eq!(first(20260210, Some(20260211)), NextStep::TodaysDaily);
        assert_eq!(first(20260210, None), NextStep::Share);
        assert_eq!(first(20260211, Some(20260211)), NextStep::Share);
    }
}
