use std::collections::HashSet;

use sha2::{Digest, Sha256};

use super::workshop::likeness::likeness;
use super::workshop::regions::Regions;
use super::workshop::solutions::Solutions;
use super::workshop::{ideas, players, starts};
use super::*;
use crate::ai::advisor::{self, Advice};
use crate::ai::solver::Cancel;
use crate::model::flood::{Color, Start};

/// The board with its ring, on a best start where that is free.
fn board(puzzle: PuzzleNumber) -> Board {
    advisor::find_par(&puzzle.board(), &Cancel::default()).starting_board(&puzzle.board())
}

fn regions(puzzle: PuzzleNumber) -> Regions {
    Regions::of(&board(puzzle)).unwrap()
}

#[test]
fn the_solver_and_a_plain_search_both_prove_every_par() {
    assert_eq!(BOARDS.lines().count(), PuzzleNumber::COUNT as usize);
    for puzzle in PuzzleNumber::all() {
        let (board, par) = (puzzle.board(), puzzle.par() as usize);
        let best = advisor::find_par(&board, &Cancel::default());
        assert!(best.proven && best.solves(&board), "{puzzle}");
        assert_eq!(best.moves.len(), par, "{puzzle}");
        let shorter = Solutions::within(&regions(puzzle), par - 1).lines();
        assert_eq!(shorter, Some(Vec::new()), "{puzzle}");
    }
}

#[test]
fn no_two_are_alike_turned_or_recolored() {
    let of = |rows: &[&str]| likeness(&board_of_rows(rows));
    assert_eq!(of(&["001", "212"]), of(&["01", "21", "02"]));
    assert_eq!(of(&["001", "212"]), of(&["100", "212"]));
    assert_ne!(of(&["001", "212"]), of(&["001", "221"]));

    let all: HashSet<_> = PuzzleNumber::all()
        .map(|puzzle| likeness(&puzzle.board()))
        .collect();
    assert_eq!(all.len(), PuzzleNumber::COUNT as usize);
}

#[test]
fn after_the_first_ten_greed_misses_par_however_ties_are_broken() {
    for puzzle in PuzzleNumber::all().skip(10) {
        let lines = ideas::greedy_lines(&regions(puzzle)).unwrap();
        let shortest = lines.iter().map(Vec::len).min().unwrap();
        assert!(shortest > puzzle.par() as usize, "{puzzle}");
    }
}

#[test]
fn the_idea_of_its_chapter_decides_each_puzzle() {
    for puzzle in PuzzleNumber::all() {
        let (chapter, regions, par) = (puzzle.chapter(), regions(puzzle), puzzle.par() as usize);
        let at_par = Solutions::within(&regions, par).lines().unwrap();
        let follows = |line: &Vec<Color>| ideas::follows(chapter, &regions, line);
        let moves = at_par.into_iter().find(follows).unwrap();
        let proven = true;
        assert!(
            Advice {
                start: None,
                moves,
                proven
            }
            .solves(&board(puzzle)),
            "{puzzle}"
        );

        let natural = ideas::natural_lines(chapter, &regions).unwrap();
        let is_about_moves = chapter.start() != Start::Choose;
        let fails = |line: &Vec<Color>| !(is_about_moves && follows(line)) && line.len() > par;
        assert!(!natural.is_empty() && natural.iter().all(fails), "{puzzle}");
        assert!(ideas::decides(chapter, &regions, par), "{puzzle}");
    }
}

#[test]
fn where_the_start_is_free_the_idea_marks_exactly_the_best_starts() {
    let free = PuzzleNumber::all().filter(|puzzle| puzzle.board().origin().is_none());
    assert!(free.clone().map(PuzzleNumber::get).eq(71..=100));
    for puzzle in free {
        let (regions, par) = (regions(puzzle), puzzle.par() as usize);
        assert_eq!(starts::winning(&regions, par - 1), 0, "{puzzle}");
        let best = starts::winning(&regions, par);
        assert_eq!(
            starts::distinct(puzzle.chapter(), &regions),
            Some(best),
            "{puzzle}"
        );
        assert_eq!(best & starts::tempting(&regions), 0, "{puzzle}");
        assert!(
            10 * best.count_ones() as usize <= regions.groups().count(),
            "{puzzle}"
        );
    }
}

#[test]
fn each_example_shows_its_idea() {
    for chapter in Chapter::ALL {
        let (board, moves) = chapter.example();
        let regions = Regions::of(&board).unwrap();
        assert!(ideas::follows(chapter, &regions, &moves), "{chapter:?}");
    }
}

#[test]
fn no_idea_is_another_one_or_mere_lack_of_greed() {
    let lines: Vec<_> = PuzzleNumber::all()
        .skip(10)
        .flat_map(|puzzle| {
            let best = advisor::find_par(&board(puzzle), &Cancel::default()).moves;
            let in_turn = ideas::natural_lines(Chapter::FirstSteps, &regions(puzzle)).unwrap();
            [best, in_turn[0].clone()].map(|line| (regions(puzzle), line))
        })
        .collect();
    let verdicts = Chapter::ALL.map(|chapter| {
        let follows = |(regions, line): &(_, Vec<_>)| ideas::follows(chapter, regions, line);
        lines.iter().map(follows).collect::<Vec<_>>()
    });
    // None of the lines is greedy, and yet each check refuses some.
    assert!(verdicts.iter().all(|verdicts| verdicts.contains(&false)));
    assert_eq!(HashSet::from(verdicts).len(), Chapter::ALL.len());
}

/// Prints the table that the manual gives.
#[test]
fn every_simulated_player_reaches_par_less_often_from_chapter_to_chapter() {
    let table = Chapter::ALL.map(|chapter| {
        let mut percent = [0.0; players::DEPTHS.len()];
        for puzzle in PuzzleNumber::of(chapter) {
            let regions = regions(puzzle);
            let chances = players::chances(&Solutions::within(&regions, puzzle.par() as usize));
            for (sum, chance) in percent.iter_mut().zip(chances) {
                *sum += 100.0 * chance / f64::from(Chapter::LENGTH);
            }
        }
        println!("{chapter:?}: {percent:.3?}");
        percent
    });
    // The chapters with a free start begin gently again.
    let (fixed, free) = table.split_at(Chapter::OneOfAKind as usize);
    for pair in fixed.windows(2).chain(free.windows(2)) {
        let mut players = pair[0].iter().zip(pair[1]);
        assert!(players.all(|(&before, after)| after < before), "{pair:?}");
    }
}

/// Stars and shared results know a puzzle by its number. New puzzles go after these.
#[test]
fn the_released_puzzles_never_change() {
    for (count, digest) in [(70, 0xf473dee30b5a91d7_u64), (100, 0xb0696f55d99ea479)] {
        let released: String = BOARDS.split_inclusive('\n').take(count).collect();
        assert_eq!(Sha256::digest(released)[..8], digest.to_be_bytes());
    }
}
