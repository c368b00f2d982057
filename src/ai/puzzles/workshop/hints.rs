//! Checks that the hints of each puzzle teach the idea of its chapter.

use super::ideas::{self, OPENING};
use super::players::favorites;
use super::regions::{Flood, Regions};
use super::solutions::Solutions;
use crate::ai::advisor;
use crate::ai::puzzles::{Chapter, PuzzleNumber};
use crate::ai::reasons::{Idea, Reason};
use crate::ai::solver::Cancel;
use crate::model::flood::Color;

/// The first move of `line` at which taking the most cells goes against the chapter's idea, and
/// costs a move.
fn deciding_move(chapter: Chapter, regions: &Regions, line: &[Color]) -> Option<usize> {
    let at_par = Solutions::within(regions, line.len());
    regions
        .along(line)
        .enumerate()
        .position(|(made, (flood, color))| {
            let is_against = |greedy| {
                let [ours, theirs] = [color, greedy].map(|color| regions.play(flood, color));
                let widest = |flood: Flood| {
                    ideas::widest_front(regions, flood, OPENING.saturating_sub(made + 1))
                };
                match chapter {
                    Chapter::SmallKeys => ideas::unlocks(regions, flood, color, line[made + 1]),
                    Chapter::Patience => ideas::waits(regions, flood, color, line[made + 1]),
                    Chapter::FarCorner => {
                        ideas::corner_distance(regions, ours)
                            < ideas::corner_distance(regions, theirs)
                    }
                    Chapter::WideFront => widest(ours) > widest(theirs),
                    _ => !ideas::allows(chapter, regions, flood, greedy),
                }
            };
            let sound = at_par.moves(flood, line.len() - made);
            let greedy = favorites(regions, flood, regions.moves(flood), 1);
            greedy
                .into_iter()
                .any(|greedy| !sound.contains(&greedy) && is_against(greedy))
        })
}

#[test]
fn the_hint_names_the_idea_of_the_chapter_at_the_move_that_decides() {
    let mut failures = Vec::new();
    for puzzle in PuzzleNumber::all().take(70).skip(10) {
        let (chapter, mut board) = (puzzle.chapter(), puzzle.board());
        let line = puzzle
            .lesson()
            .unwrap_or_else(|| advisor::find_par(&board, &Cancel::default()).moves);
        let deciding = deciding_move(chapter, &Regions::of(&board).unwrap(), &line);
        let mut named = Vec::new();
        for made in 0..line.len() {
            let reason = Reason::for_move(&board, &line[made..], Idea::of(chapter)).unwrap();
            named.extend((reason.idea() == Idea::of(chapter)).then_some(made));
            board.flood(line[made]);
        }
        assert!(
            board.is_one_color() && line.len() == puzzle.par() as usize,
            "{puzzle}"
        );
        if !deciding.is_some_and(|made| named.contains(&made)) {
            failures.push(format!(
                "{puzzle}: decided at {deciding:?}, named at {named:?}"
            ));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}
