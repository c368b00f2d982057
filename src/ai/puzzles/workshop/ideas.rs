//! Each chapter's idea as a check on a line of moves, and what it takes to decide a game.

use super::players::favorites;
use super::regions::{Flood, Line, Regions};
use super::solutions::Solutions;
use super::starts;
use crate::ai::puzzles::chapter::Chapter;
use crate::model::flood::Color;

/// The ideas about the opening have to begin within this many moves.
pub const OPENING: usize = 3;

/// Whether `line`, with its start, follows the chapter's idea.
pub fn follows(chapter: Chapter, regions: &Regions, line: &[Color]) -> bool {
    let opening = &line[..OPENING.min(line.len())];
    let mut pairs = regions.along(opening).zip(&line[1..]);
    match chapter {
        Chapter::FirstSteps | Chapter::Finishing | Chapter::DeadEnds => regions
            .along(line)
            .all(|(flood, color)| allows(chapter, regions, flood, color)),
        Chapter::SmallKeys => pairs.any(|((flood, key), &next)| unlocks(regions, flood, key, next)),
        Chapter::FarCorner => {
            let nearest = &line[..corner_distance(regions, regions.start())];
            regions.after(nearest).held & regions.far_corner != 0
        }
        Chapter::Patience => {
            pairs.any(|((flood, first), &next)| waits(regions, flood, first, next))
        }
        Chapter::WideFront => {
            let widest = widest_front(regions, regions.start(), opening.len());
            regions.after(opening).front.count_ones() == widest
        }
        Chapter::OneOfAKind | Chapter::Crossroads | Chapter::TrueMiddle => {
            starts::marked(chapter, regions) & regions.start().held != 0
        }
    }
}

/// The ideas of the first three chapters are rules, which each single move keeps or breaks.
pub fn allows(chapter: Chapter, regions: &Regions, flood: Flood, color: Color) -> bool {
    let finishes = |color| regions.finishes(flood, color);
    match chapter {
        Chapter::Finishing => finishes(color) || !regions.colors().any(finishes),
        Chapter::DeadEnds => {
            finishes(color) || regions.play(flood, color).front & !flood.front != 0
        }
        _ => regions.take(flood, color) != 0,
    }
}

/// Whether `key` takes less than it could, and more than doubles the take of `next`, to three
/// times its own and more than any before.
pub fn unlocks(regions: &Regions, flood: Flood, key: Color, next: Color) -> bool {
    let now = |color| regions.cells_taken(flood, color);
    let largest = regions.colors().map(now).max().unwrap_or(0);
    let opened = regions.cells_taken(regions.play(flood, key), next);
    now(key) < largest && opened >= 3 * now(key) && opened > largest.max(2 * now(next))
}

/// Whether `next` is the one largest move, and takes more groups after `first`.
pub fn waits(regions: &Regions, flood: Flood, first: Color, next: Color) -> bool {
    let groups = |flood| regions.take(flood, next).count_ones();
    favorites(regions, flood, regions.moves(flood), 1) == [next]
        && groups(regions.play(flood, first)) > groups(flood)
}

pub fn corner_distance(regions: &Regions, flood: Flood) -> usize {
    let everything = |flood: &Flood| Some(regions.grow(*flood, flood.front));
    std::iter::successors(Some(flood), everything)
        .take_while(|flood| flood.held & regions.far_corner == 0)
        .count()
}

pub fn widest_front(regions: &Regions, flood: Flood, moves: usize) -> u32 {
    if moves == 0 {
        return flood.front.count_ones();
    }
    let after = |color| widest_front(regions, regions.play(flood, color), moves - 1);
    regions.moves(flood).map(after).max().unwrap_or(0)
}

/// Always taking the most cells, with ties broken in every way.
pub fn greedy_lines(regions: &Regions) -> Option<Vec<Line>> {
    regions.lines(|flood| favorites(regions, flood, regions.moves(flood), 1))
}

/// What a player does who lacks the idea: at first, press the colours in turn; later, be greedy.
pub fn natural_lines(chapter: Chapter, regions: &Regions) -> Option<Vec<Line>> {
    if chapter != Chapter::FirstSteps {
        return greedy_lines(regions);
    }
    let (colors, mut line) = (regions.colors().collect::<Vec<_>>(), Line::new());
    while !regions.after(&line).is_won() {
        line.push(colors[line.len() % colors.len()]);
    }
    Some(vec![line])
}

/// Whether the idea decides the game. A rule does if it is all that a greedy player needs to
/// reach par. Any other idea does if no solution at par does without it.
pub fn decides(chapter: Chapter, regions: &Regions, par: usize) -> bool {
    match chapter {
        Chapter::FirstSteps | Chapter::Finishing | Chapter::DeadEnds => {
            let lines = regions.lines(|flood| {
                let allowed = |&color: &Color| allows(chapter, regions, flood, color);
                favorites(regions, flood, regions.moves(flood).filter(allowed), 1)
            });
            lines.is_some_and(|lines| lines.iter().all(|line| line.len() == par))
        }
        _ => Solutions::within(regions, par)
            .lines()
            .is_some_and(|lines| lines.iter().all(|line| follows(chapter, regions, line))),
    }
}
