//! The solver against brute force on cells, against the plain search, and against itself.

mod board;
mod layers;
mod pieces;
mod starts;

use std::ops::RangeInclusive;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use self::board::Board;
use super::cpu::Cpu;
use super::graph::Graph;
use super::plain::Plain;
use super::*;

fn with_work(work: u64) -> Limits {
    Limits {
        work: Some(work),
        ..Limits::default()
    }
}

fn agrees_with_brute_force(
    widths: RangeInclusive<usize>,
    heights: RangeInclusive<usize>,
    colors: RangeInclusive<u8>,
) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for seed in 0..150 {
        let (width, height) = (
            rng.random_range(widths.clone()),
            rng.random_range(heights.clone()),
        );
        let mut board = Board::random(width, height, rng.random_range(colors.clone()), seed);
        if seed % 2 == 1 && width * height <= 25 {
            board.start = rng.random_range(0..width * height);
        }
        let fewest = board.fewest_moves();
        board.assert_needs(fewest, 5);
        if board.cells.len() <= Plain::MOST_REGIONS {
            assert_eq!(
                Plain::new(&Graph::new(&board.puzzle())).fewest_moves(),
                fewest
            );
        }
    }
}

#[test]
fn small_boards_agree_with_brute_force() {
    agrees_with_brute_force(2..=6, 2..=6, 1..=5);
}

#[test]
fn boards_of_many_colors_agree_with_brute_force() {
    agrees_with_brute_force(2..=4, 2..=3, 6..=36);
}

#[test]
fn thin_boards_agree_with_brute_force() {
    agrees_with_brute_force(2..=2, 10..=100, 2..=3);
    agrees_with_brute_force(10..=20, 2..=2, 3..=4);
}

#[test]
fn positions_in_mid_game_agree_with_brute_force() {
    for seed in 0..40 {
        let mut board = Board::random(14, 14, 5, seed);
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        while board.flooded() < 160 {
            board = board.after(rng.random_range(0..5));
        }
        board.assert_needs(board.fewest_moves(), 5);
    }
}

#[test]
fn middling_boards_agree_with_the_plain_search_from_any_start() {
    for (seed, colors) in (0..60).zip([4, 6, 8].into_iter().cycle()) {
        let mut board = Board::random(10, 9, colors, seed);
        board.start = seed as usize * 7 % 90;
        board.assert_needs(Plain::new(&Graph::new(&board.puzzle())).fewest_moves(), 2);
    }
}

#[test]
fn the_exact_search_alone_agrees_on_full_size_boards() {
    for (side, colors, boards) in [(14, 6, 40), (18, 6, 6), (12, 10, 6), (24, 4, 6)] {
        for seed in 0..boards {
            let board = Board::random(side, side, colors, seed);
            let fewest = board.solve(None, &Limits::default()).moves.len();
            board.assert_needs(fewest, 2);
            assert_eq!(board.search_alone(fewest - 1), None);
        }
    }
}

#[test]
fn regular_patterns_of_the_largest_size_are_proven() {
    let pattern = |color: fn(usize, usize) -> usize| Board {
        width: 100,
        start: 0,
        cells: (0..10_000)
            .map(|cell| color(cell % 100, cell / 100) as u8)
            .collect(),
    };
    pattern(|_, _| 35).assert_needs(0, 0);
    pattern(|x, _| x % 7).assert_needs(99, 3);
    pattern(|x, y| x.max(y) % 3).assert_needs(99, 3);
    pattern(|x, y| (x + y) % 2).assert_needs(198, 3);
    pattern(|x, y| (x + y) % 36).assert_needs(198, 3);
}

#[test]
fn every_instruction_set_gives_the_same_answer() {
    for (side, colors) in [(5, 3), (14, 6), (20, 6), (12, 12), (10, 36), (40, 8)] {
        for (seed, work) in [(0, 100_000), (1, 3_000_000), (2, 20_000_000)] {
            let puzzle = Board::random(side, side, colors, seed).puzzle();
            let answer = |cpu| strategy::solve(&puzzle, None, &with_work(work), cpu);
            assert_eq!(answer(Cpu::PORTABLE), answer(Cpu::detect()));
        }
    }
}

/// A deal's move limit comes from par, so a seed keeps its limit only while these stay. They are from version 0.1.0.
#[test]
fn answers_under_a_bound_on_work_never_change() {
    let mut answers = Vec::new();
    for (side, colors) in [(14, 6), (20, 10), (26, 6), (50, 6)] {
        for work in (16..25).map(|power| 1 << power) {
            // Not from `rand`, whose ranges may change.
            let scramble = |n: u64| (n * n).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
            let color = |cell| (scramble(cell + work) % colors) as u8;
            let cells: Vec<u8> = (0..side * side).map(color).collect();
            let puzzle = Puzzle::new(side as usize, side as usize, &cells).unwrap();
            answers.extend(solve(&puzzle, None, &with_work(work)).moves);
        }
    }
    let checksum = answers.iter().fold(0u32, |sum, &color| {
        sum.wrapping_mul(31).wrapping_add(color.into())
    });
    assert_eq!((answers.len(), checksum), (1437, 986553576));
}

#[test]
fn any_bound_on_work_gives_a_win_and_claims_no_false_proof() {
    for seed in 0..10 {
        let board = Board::random(14, 14, 6, seed);
        let fewest = board.solve(None, &Limits::default()).moves.len();
        assert!(!board.solve(None, &with_work(0)).proven);
        for work in (10..22).map(|power| 1 << power) {
            let solution = board.solve(None, &with_work(work));
            assert!(!solution.proven || solution.moves.len() == fewest);
        }
    }
}

#[test]
fn the_largest_board_gets_an_answer_at_every_limit() {
    let board = Board::random(100, 100, 10, 0);
    let time = Some(Duration::from_millis(20));
    for limits in [
        with_work(PAR_WORK / 256),
        Limits {
            time,
            ..Limits::default()
        },
        Limits {
            memory: 1 << 16,
            ..Limits::default()
        },
    ] {
        assert!(!board.solve(None, &limits).proven);
    }
}

#[test]
fn cancelling_ends_a_search_that_has_no_other_bound() {
    let limits = Limits {
        memory: usize::MAX,
        ..Limits::default()
    };
    let cancel = limits.cancel.clone();
    let (done, answer) = mpsc::channel();
    thread::spawn(move || done.send(Board::random(60, 60, 10, 0).solve(None, &limits)));
    let running = answer.recv_timeout(Duration::from_millis(50));
    assert_eq!(running, Err(mpsc::RecvTimeoutError::Timeout));
    cancel.cancel();
    let solution = answer.recv_timeout(Duration::from_secs(20));
    assert!(!solution.expect("the search heeds its flag").proven);
}

#[test]
fn a_known_solution_is_cleaned_and_never_bettered_by_a_longer_one() {
    let board = Board::random(18, 18, 6, 0);
    let best = board.solve(None, &Limits::default()).moves;
    let unaided = board.solve(None, &with_work(0));
    assert!(unaided.moves.len() > best.len());

    let padded: Vec<u8> = best
        .iter()
        .flat_map(|&color| [color, color, 7, 200])
        .collect();
    assert_eq!(board.solve(Some(&padded), &with_work(0)).moves, best);
    assert!(board.solve(Some(&padded), &Limits::default()).proven);
    assert_eq!(board.solve(Some(&best[1..]), &with_work(0)), unaided);
}

#[test]
fn puzzles_out_of_range_are_refused() {
    let size = |width, height| Err(PuzzleError::Size { width, height });
    assert_eq!(Puzzle::new(1, 4, &[0; 4]), size(1, 4));
    assert_eq!(Puzzle::new(2, 101, &[0; 202]), size(2, 101));
    assert_eq!(
        Puzzle::new(2, 2, &[0; 5]),
        Err(PuzzleError::CellCount {
            expected: 4,
            found: 5
        })
    );
    assert_eq!(
        Puzzle::new(2, 2, &[0, 35, 36, 0]),
        Err(PuzzleError::Color(36))
    );
    let (width, height) = (3, 2);
    let from = |row, column| Puzzle::new(width, height, &[0; 6])?.starting_at(row, column);
    assert!(from(1, 2).is_ok());
    assert_eq!(from(2, 0), Err(PuzzleError::Start { width, height }));
    assert_eq!(from(0, 3), Err(PuzzleError::Start { width, height }));
}
