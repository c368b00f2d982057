//! The chapters' names and ideas.

use tr::tr;

use super::progress::MOST_STARS;
use crate::ai::puzzles::{Chapter, PuzzleNumber};
use crate::ai::reasons::Idea;
use crate::gui::flood::reasons::idea_name;

pub fn name(chapter: Chapter) -> String {
    match chapter {
        Chapter::FirstSteps => tr!("First Steps"),
        Chapter::Finishing => idea_name(Idea::Finishing),
        Chapter::DeadEnds => idea_name(Idea::DeadEnds),
        Chapter::SmallKeys => idea_name(Idea::SmallKeys),
        Chapter::FarCorner => idea_name(Idea::FarCorner),
        Chapter::Patience => idea_name(Idea::Patience),
        Chapter::WideFront => idea_name(Idea::WideFront),
        Chapter::OneOfAKind => tr!("One of a Kind"),
        Chapter::Crossroads => tr!("Crossroads"),
        Chapter::TrueMiddle => tr!("The True Middle"),
    }
}

pub fn idea(chapter: Chapter) -> String {
    match chapter {
        Chapter::FirstSteps => {
            tr!("Play colours that touch your flood, until the board is one colour.")
        }
        Chapter::Finishing => tr!("When one move takes all that is left of a colour, make it."),
        Chapter::DeadEnds => {
            tr!("Leave a group that leads to nothing new: a later move sweeps it up.")
        }
        Chapter::SmallKeys => tr!("Look for the small move that opens the way to a large one."),
        Chapter::FarCorner => {
            tr!("Take the shortest way to the opposite corner, and the rest comes along.")
        }
        Chapter::Patience => {
            tr!("Let the largest move wait, if it then takes more groups at once.")
        }
        Chapter::WideFront => {
            tr!("Use your first three moves to touch as many groups as you can.")
        }
        Chapter::OneOfAKind => {
            tr!("Start in a colour that has only one group, and you never have to play it.")
        }
        Chapter::Crossroads => tr!("Start in the group that touches the most others."),
        Chapter::TrueMiddle => {
            tr!("Count groups, not cells: start where the farthest group is nearest.")
        }
    }
}

pub fn title(puzzle: PuzzleNumber) -> String {
    tr!("Puzzle {}", puzzle)
}

/// Such as "7 of 10".
pub fn of_chapter(count: u32) -> String {
    tr!("puzzles of a chapter" => "{} of {}", count, Chapter::LENGTH)
}

pub fn stars(count: u32) -> String {
    tr!("{} of {} stars", count, MOST_STARS * PuzzleNumber::COUNT)
}
