//! Searches the families of patterns for boards that a chapter's idea decides, and picks ten.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::likeness::{likeness, outline};
use super::patterns::FAMILIES;
use super::regions::Regions;
use super::solutions::Solutions;
use super::{ideas, players, starts, variations};
use crate::ai::advisor;
use crate::ai::puzzles::BOARDS;
use crate::ai::puzzles::chapter::Chapter;
use crate::ai::solver::Cancel;
use crate::model::chance::{Draw, seeded};
use crate::model::flood::{Board, Color, Start};
use crate::model::grid::{Grid, Shaped};

/// What a chapter looks for.
struct Plan {
    sides: RangeInclusive<usize>,
    colors: RangeInclusive<u8>,
    /// Par of its first puzzle, and of its last.
    par: [f64; 2],
    /// The simulated players' mean chance of par on those two.
    ease: [f64; 2],
    tries: usize,
}

fn plan(chapter: Chapter) -> Plan {
    let (sides, colors, par, ease, tries) = match chapter {
        Chapter::FirstSteps => (3..=7, 3..=4, [2.0, 6.0], [1.0, 0.7], 20_000),
        Chapter::Finishing => (4..=8, 4..=4, [4.0, 8.0], [0.65, 0.5], 100_000),
        Chapter::DeadEnds => (5..=9, 4..=5, [6.0, 9.0], [0.45, 0.3], 250_000),
        Chapter::SmallKeys => (7..=12, 4..=5, [7.0, 10.0], [0.3, 0.12], 120_000),
        Chapter::FarCorner => (8..=12, 4..=5, [9.0, 13.0], [0.12, 0.05], 40_000),
        Chapter::Patience => (9..=13, 5..=5, [11.0, 15.0], [0.04, 0.01], 40_000),
        Chapter::WideFront => (11..=15, 5..=6, [14.0, 20.0], [0.005, 0.0002], 20_000),
        Chapter::OneOfAKind => (7..=13, 4..=6, [5.0, 10.0], [0.5, 0.2], 50_000),
        Chapter::Crossroads => (9..=13, 4..=5, [6.0, 11.0], [0.25, 0.06], 500_000),
        Chapter::TrueMiddle => (10..=15, 4..=6, [8.0, 14.0], [0.08, 0.005], 400_000),
    };
    Plan {
        sides,
        colors,
        par,
        ease,
        tries,
    }
}

struct Candidate {
    family: &'static str,
    board: Board,
    par: usize,
    chances: [f64; players::DEPTHS.len()],
}

/// Grades the board, if it is a puzzle of the chapter. The cheap tests come first.
fn examine(chapter: Chapter, family: &'static str, board: Board) -> Option<Candidate> {
    let regions = Regions::of(&board)?;
    if regions.cells(regions.start().held) as usize * 5 > board.shape().area() {
        return None;
    }
    let natural = ideas::natural_lines(chapter, &regions)?;
    if natural
        .iter()
        .any(|line| ideas::follows(chapter, &regions, line))
    {
        return None;
    }
    let best = advisor::find_par(&board, &Cancel::default());
    let par = best.moves.len();
    let fits = best.proven
        && natural.iter().all(|line| line.len() > par)
        && ideas::follows(chapter, &regions, &best.moves)
        && ideas::decides(chapter, &regions, par);
    fits.then(|| Candidate {
        family,
        board,
        par,
        chances: players::chances(&Solutions::within(&regions, par)),
    })
}

/// The same, where the idea is about the start. The grade is that of the game from a best start.
fn examine_starts(chapter: Chapter, family: &'static str, board: Board) -> Option<Candidate> {
    let regions = Regions::of(&board)?;
    let marked = starts::distinct(chapter, &regions)?;
    let best = advisor::find_par(&board, &Cancel::default());
    let (par, from_best) = (best.moves.len(), Regions::of(&best.starting_board(&board))?);
    let greed_fails = |regions: Regions| {
        ideas::greedy_lines(&regions).is_some_and(|lines| lines.iter().all(|line| line.len() > par))
    };
    let fits = best.proven
        && from_best.start().held & marked != 0
        && starts::each(&regions, marked).all(greed_fails)
        && starts::winning(&regions, par) == marked;
    fits.then(|| Candidate {
        family,
        board,
        par,
        chances: players::chances(&Solutions::within(&from_best, par)),
    })
}

fn candidates(chapter: Chapter) -> Vec<Candidate> {
    let (plan, mut rng) = (plan(chapter), seeded(chapter as u64));
    let (sides, colors): (Vec<_>, Vec<_>) = (plan.sides.collect(), plan.colors.collect());
    let mut tried = HashSet::new();
    let try_one = |_| {
        if chapter.start() == Start::Choose {
            let (family, board) =
                variations::board(chapter, rng.pick(&sides)?, rng.pick(&colors)?, &mut rng)?;
            let is_new = tried.insert(board.to_string());
            return examine_starts(chapter, family, is_new.then_some(board)?);
        }
        let family = &FAMILIES[rng.below(FAMILIES.len() as u32) as usize];
        let side = rng.pick(&sides)?;
        let board = family.board(side, rng.pick(&colors)?, &mut rng)?;
        let is_new = tried.insert(board.to_string());
        examine(chapter, family.name, is_new.then_some(board)?)
    };
    (0..plan.tries).filter_map(try_one).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// From 0, where the colours have equal shares of the cells, to below 2.
fn lopsidedness(board: &Board) -> f64 {
    let share = |color| {
        board.cells().filter(|&cell| cell == color).count() as f64 / board.cells().count() as f64
    };
    Color::first(board.colors())
        .map(|color| (share(color) - 1.0 / f64::from(board.colors())).abs())
        .sum()
}

/// The share of the cells that are groups of their own. Many of them hide the pattern.
fn speckle(board: &Board) -> f64 {
    outline(board)[0] as f64 / board.shape().area() as f64
}

/// Adds the chapter's puzzles: for each place, the candidate nearest to the plan's par and ease,
/// with balanced colours, from a family that has been used little.
fn choose(chapter: Chapter, chosen: &mut Vec<Candidate>) {
    let (plan, mut pool, first) = (plan(chapter), candidates(chapter), chosen.len());
    println!("{chapter:?}: {} candidates", pool.len());
    let is_free = chapter.start() == Start::Choose;
    let sides = [*plan.sides.start(), *plan.sides.end()].map(|side| side as f64);
    // No player should find a puzzle easier than the last chapter was.
    let last_chapter = &chosen[first.saturating_sub(Chapter::LENGTH as usize)..];
    let bar: [f64; players::DEPTHS.len()] = std::array::from_fn(|player| {
        let chances: Vec<_> = last_chapter.iter().map(|old| old.chances[player]).collect();
        if first == 0 { 1.0 } else { mean(&chances) }
    });
    for place in 0..Chapter::LENGTH {
        let along = f64::from(place) / f64::from(Chapter::LENGTH - 1);
        let off = |value: f64, [from, to]: [f64; 2]| {
            ((value / from).ln() - along * (to / from).ln()).abs()
        };
        let outlines: Vec<_> = chosen.iter().map(|old| outline(&old.board)).collect();
        let misfit = |candidate: &Candidate| {
            let kin = |among: &[Candidate]| {
                let kin = among.iter().filter(|old| old.family == candidate.family);
                kin.count() as f64
            };
            // Two boards of bands can differ widely, and two of one tiling hardly.
            let is_tiling = FAMILIES
                .iter()
                .any(|family| family.name == candidate.family);
            let sameness = if is_tiling { 50.0 } else { 0.0 };
            let chances = candidate.chances;
            let too_easy = chances
                .iter()
                .zip(bar)
                .filter(|&(&chance, bar)| chance > bar);
            off(mean(&chances), plan.ease)
                + 10.0 * too_easy.count() as f64
                + 3.0 * off(candidate.par as f64, plan.par)
                + 1.5 * off(candidate.board.width() as f64, sides)
                + kin(&chosen[first..])
                + 0.1 * kin(chosen)
                + 3.0 * f64::from(outlines.contains(&outline(&candidate.board)))
                + lopsidedness(&candidate.board)
                + if is_free {
                    4.0 * speckle(&candidate.board) + sameness * kin(&chosen[first..])
                } else {
                    0.0
                }
        };
        // Positive floats sort as their bits do.
        pool.sort_by_cached_key(|candidate| misfit(candidate).to_bits());
        let known: Vec<_> = chosen.iter().map(|old| likeness(&old.board)).collect();
        let is_new = |candidate: &Candidate| !known.contains(&likeness(&candidate.board));
        let best = pool.iter().position(is_new).expect("enough candidates");
        chosen.push(pool.remove(best));
    }
    // Their pool is too small to follow the plan closely.
    if is_free {
        chosen[first..].sort_by_key(|puzzle| (puzzle.par, puzzle.board.width()));
    }
}

/// The lines for `boards.txt` of the first chapters with that start. `FLOOD_CHAPTERS` says how many.
fn generate(start: Start) -> String {
    let count = std::env::var("FLOOD_CHAPTERS").map_or(1, |count| count.parse().unwrap());
    let chapters = Chapter::ALL
        .into_iter()
        .filter(|chapter| chapter.start() == start);
    let mut chosen = Vec::new();
    for chapter in chapters.take(count) {
        choose(chapter, &mut chosen);
    }
    let line = |puzzle: &Candidate| {
        let rows = puzzle.board.to_string().trim_end().replace('\n', " ");
        format!("{:2} {:12} {rows}\n", puzzle.par, puzzle.family)
    };
    let lines: String = chosen.iter().map(line).collect();
    println!("{lines}");
    lines
}

#[test]
fn the_puzzles_are_what_the_generator_makes() {
    assert!(BOARDS.starts_with(&generate(Start::TopLeft)));
}

#[test]
fn the_puzzles_with_a_free_start_are_what_the_generator_makes() {
    assert!(BOARDS.contains(&generate(Start::Choose)));
}
