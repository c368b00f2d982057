//! The search over all starts, against trying each.

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::board::{Board, opening};
use super::with_work;
use crate::ai::solver::cpu::Cpu;
use crate::ai::solver::graph::Graph;
use crate::ai::solver::pieces::{self, Cutting};
use crate::ai::solver::playout::{Path, Playout};
use crate::ai::solver::task::Task;
use crate::ai::solver::{Limits, Solution, solve};

#[track_caller]
fn solve_anywhere(board: &Board, limits: &Limits) -> Solution {
    let solution = solve(&board.puzzle().starting_anywhere(), None, limits);
    from(board, solution.start.0 * board.width + solution.start.1).assert_won_by(&solution.moves);
    solution
}

fn from(board: &Board, start: usize) -> Board {
    Board {
        start,
        ..board.clone()
    }
}

fn fewest_from_any_cell(board: &Board) -> usize {
    let fewest = |start| {
        solve(&from(board, start).puzzle(), None, &Limits::default())
            .moves
            .len()
    };
    (0..board.cells.len()).map(fewest).min().unwrap()
}

/// A win in at most `most` moves, by the exact search with no beam to help it.
fn first_win(graph: &Graph, most: usize, largest: usize, threads: usize) -> Option<Path> {
    let limits = Limits::shared(1 << 30, threads);
    let task = Task::start(graph, &limits, Cpu::detect());
    let cutting = Cutting {
        largest,
        ..Cutting::within(1 << 30)
    };
    let (win, ending) =
        pieces::first_win(task, &opening(graph), most - graph.groups().len(), cutting);
    assert_eq!(ending, Ok(()));
    win.map(|path| Playout::along(graph, &path).into_path())
}

#[test]
fn par_is_that_of_trying_every_cell() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for seed in 0..2000 {
        let (width, height) = (rng.random_range(2..=10), rng.random_range(2..=10));
        let colors = rng.random_range(1..=6);
        let mut board = Board::random(width, height, colors, seed);
        // A colour that has only one group is a case of its own.
        for rare in 0..[0, 0, 1, 3][seed as usize % 4] {
            board.cells[rng.random_range(0..width * height)] = colors + rare;
        }
        let fewest = fewest_from_any_cell(&board);
        let solution = solve_anywhere(&board, &Limits::default());
        assert_eq!(
            (solution.moves.len(), solution.proven),
            (fewest, true),
            "{board:?}"
        );

        // A beam nearly always finds par, and would hide a proof that drops too much.
        let graph = Graph::new(&board.puzzle().starting_anywhere());
        if fewest > graph.groups().len() {
            let win = first_win(&graph, fewest, usize::MAX, 1);
            assert_eq!(win.map(|win| win.colors.len()), Some(fewest), "{board:?}");
        }
    }
}

#[test]
fn any_number_of_threads_finds_the_same_start() {
    for seed in 0..6 {
        let board = Board::random(12, 12, 7, seed);
        let graph = Graph::new(&board.puzzle().starting_anywhere());
        // With a move to spare, many pieces win.
        let most = solve_anywhere(&board, &Limits::default()).moves.len() + seed as usize % 2;
        let alone = first_win(&graph, most, 50, 1);
        assert!(alone.is_some());
        for threads in [2, 5] {
            assert_eq!(first_win(&graph, most, 50, threads), alone);
        }
    }
}

#[test]
fn the_largest_board_gets_a_start_at_every_limit() {
    let board = Board::random(100, 100, 3, 0);
    let in_little_memory = Limits {
        memory: 1 << 16,
        ..Limits::default()
    };
    for limits in [with_work(0), in_little_memory] {
        assert!(!solve_anywhere(&board, &limits).proven);
    }
}

/// As for a fixed start, a seed keeps its limit only while these stay.
#[test]
fn answers_under_a_bound_on_work_never_change() {
    let mut lengths = Vec::new();
    for (side, colors) in [(14, 6), (20, 10), (40, 6)] {
        for work in [1 << 18, 1 << 21, 1 << 24] {
            let scramble = |n: u64| (n * n).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
            let color = |cell| (scramble(cell + work) % colors) as u8;
            let cells = (0..side * side).map(color).collect();
            let board = Board {
                width: side as usize,
                cells,
                start: 0,
            };
            lengths.push(solve_anywhere(&board, &with_work(work)).moves.len());
        }
    }
    assert_eq!(lengths, [14, 15, 16, 33, 30, 30, 39, 31, 34]);
}
