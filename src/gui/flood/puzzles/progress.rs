//! How far the player has come, as the history tells it.

use std::collections::HashMap;

use gtk::glib;
use gtk::prelude::*;

use crate::ai::puzzles::{Chapter, PuzzleNumber};
use crate::controller::Protocol;
use crate::controller::flood::FloodIt;
use crate::gui::history::Scorecard;
use crate::storage::History;

pub const MOST_STARS: u32 = 3;

/// What a win has completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Chapter(Chapter),
    All,
}

/// The most stars of any try, by puzzle.
#[derive(Default, PartialEq, Eq)]
pub struct Progress(HashMap<i64, u8>);

impl Progress {
    pub fn read(history: &History) -> rusqlite::Result<Self> {
        let stars = history.stars(FloodIt::WORD, "puzzle")?;
        Ok(Self(stars.into_iter().collect()))
    }

    /// Calls `show` with the progress each time that `widget` comes into sight, and whenever the
    /// history changes while it is.
    pub fn follow<W: IsA<gtk::Widget> + IsA<glib::Object>>(
        scorecard: &Scorecard,
        widget: &W,
        show: impl Fn(&W, Self) + Clone + 'static,
    ) {
        let (weak, card) = (widget.downgrade(), scorecard.downgrade());
        let read = move || {
            let Some((widget, card)) = weak
                .upgrade()
                .filter(|widget| widget.is_mapped())
                .zip(card.upgrade())
            else {
                return;
            };
            let progress = card.store().ask(Self::read);
            let show = show.clone();
            glib::spawn_future_local(async move { show(&widget, progress.await) });
        };
        let on_map = read.clone();
        widget.connect_map(move |_| on_map());
        let on_change = glib::RustClosure::new_local(move |_| {
            read();
            None
        });
        widget.watch_closure(&on_change);
        scorecard.connect_closure("changed", false, on_change);
    }

    pub fn stars(&self, puzzle: PuzzleNumber) -> u32 {
        let stars = self.0.get(&puzzle.get().into());
        stars.copied().unwrap_or(0).into()
    }

    /// The first that has not been won, or after those the first with the fewest stars.
    pub fn next(&self) -> PuzzleNumber {
        let next = PuzzleNumber::all().min_by_key(|&puzzle| self.stars(puzzle));
        next.unwrap_or(PuzzleNumber::FIRST)
    }

    /// The next that has not been won, going round from the last puzzle to the first.
    pub fn after(&self, puzzle: PuzzleNumber) -> Option<PuzzleNumber> {
        let twice = PuzzleNumber::all().chain(PuzzleNumber::all());
        let mut others = twice
            .skip(puzzle.get() as usize)
            .take_while(|&other| other != puzzle);
        others.find(|&other| !self.is_won(other))
    }

    /// How many of a chapter's puzzles have been won.
    pub fn won_in(&self, chapter: Chapter) -> u32 {
        PuzzleNumber::of(chapter)
            .filter(|&puzzle| self.is_won(puzzle))
            .count() as u32
    }

    pub fn is_finished(&self, chapter: Chapter) -> bool {
        self.won_in(chapter) == Chapter::LENGTH
    }

    pub fn are_all_won(&self) -> bool {
        PuzzleNumber::all().all(|puzzle| self.is_won(puzzle))
    }

    /// `None` unless the puzzle is won, and with it all of its chapter.
    pub fn milestone(&self, puzzle: PuzzleNumber) -> Option<Milestone> {
        let chapter = puzzle.chapter();
        if self.are_all_won() {
            Some(Milestone::All)
        } else {
            self.is_finished(chapter)
                .then_some(Milestone::Chapter(chapter))
        }
    }

    pub fn total_stars(&self) -> u32 {
        PuzzleNumber::all().map(|puzzle| self.stars(puzzle)).sum()
    }

    fn is_won(&self, puzzle: PuzzleNumber) -> bool {
        self.stars(puzzle) > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn won(numbers: impl IntoIterator<Item = i64>) -> Progress {
        Progress(numbers.into_iter().map(|number| (number, 1)).collect())
    }

    fn puzzle(number: u32) -> PuzzleNumber {
        PuzzleNumber::new(number).unwrap()
    }

    #[test]
    fn the_puzzle_after_one_skips_those_that_are_won_and_goes_round() {
        assert_eq!(won([1, 2, 3]).after(puzzle(1)), Some(puzzle(4)));
        assert_eq!(won([1, 99, 100]).after(puzzle(99)), Some(puzzle(2)));
        assert_eq!(won(2..=100).after(puzzle(1)), None);
    }

    #[test]
    fn a_milestone_needs_a_whole_chapter() {
        assert_eq!(won(2..=10).milestone(puzzle(10)), None);
        assert_eq!(
            won(1..=11).milestone(puzzle(4)),
            Some(Milestone::Chapter(Chapter::FirstSteps))
        );
        assert_eq!(won(1..=11).milestone(puzzle(11)), None);
        assert_eq!(
            won(1..=70).milestone(puzzle(70)),
            Some(Milestone::Chapter(Chapter::WideFront))
        );
        assert_eq!(won(1..=100).milestone(puzzle(33)), Some(Milestone::All));
    }
}
