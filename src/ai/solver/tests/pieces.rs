//! The proof in pieces, on one thread and on several.

use std::time::Duration;

use super::board::{Board, opening};
use crate::ai::solver::Limits;
use crate::ai::solver::cpu::Cpu;
use crate::ai::solver::graph::Graph;
use crate::ai::solver::pieces::{self, Cutting};
use crate::ai::solver::plain::Plain;
use crate::ai::solver::playout::Playout;
use crate::ai::solver::task::Task;

/// The first win in at most `most` moves, with no beam to help.
fn first_win(graph: &Graph, most: usize, cutting: Cutting, threads: usize) -> Option<Vec<u8>> {
    let limits = Limits::shared(1 << 30, threads);
    let task = Task::start(graph, &limits, Cpu::detect());
    let root = opening(graph);
    let (win, ending) = pieces::first_win(task, &root, most - graph.groups().len(), cutting);
    assert_eq!(ending, Ok(()));
    win.map(|path| Playout::along(graph, &path).into_path().colors)
}

fn at_most(largest: usize) -> Cutting {
    Cutting {
        largest,
        ..Cutting::within(1 << 30)
    }
}

/// Pieces of more than 32 states skip moves for their order, which another piece then has to play.
#[test]
fn tiny_pieces_agree_with_the_plain_search() {
    for (seed, largest) in (0..48).zip([2, 7, 33, 70].into_iter().cycle()) {
        let side = if largest < 32 { 8 } else { 11 };
        let mut board = Board::random(side, side, 8, seed);
        board.start = seed as usize % 3 * 30;
        let graph = Graph::new(&board.puzzle());
        let fewest = Plain::new(&graph).fewest_moves();
        let win = first_win(&graph, fewest, at_most(largest), 1).expect("a solution is that short");
        board.assert_won_by(&win);
        assert_eq!(win.len(), fewest, "seed {seed}");
        assert_eq!(first_win(&graph, fewest - 1, at_most(largest), 3), None);
    }
}

#[test]
fn any_number_of_threads_finds_the_same_win() {
    for seed in 0..12 {
        let board = Board::random(13, 13, 8, seed);
        let graph = Graph::new(&board.puzzle());
        // With a move to spare, many pieces win.
        let most = board.solve(None, &Limits::default()).moves.len() + seed as usize % 2;
        let alone = first_win(&graph, most, at_most(50), 1);
        assert!(alone.is_some());
        for threads in [2, 5] {
            assert_eq!(first_win(&graph, most, at_most(50), threads), alone);
        }
    }
}

#[test]
fn a_piece_with_too_many_children_is_cut_again() {
    let board = Board::random(14, 14, 8, 0);
    let fewest = board.solve(None, &Limits::default()).moves.len();
    let cutting = Cutting {
        for_children: 4000,
        ..at_most(usize::MAX)
    };
    assert!(first_win(&Graph::new(&board.puzzle()), fewest, cutting, 1).is_some());
}

#[test]
fn a_proof_that_outgrows_its_memory_goes_on_in_pieces() {
    let (memory, mut outgrown) = (1 << 19, 0);
    for seed in 0..4 {
        let board = Board::random(15, 15, 10, seed);
        let fewest = board.solve(None, &Limits::default()).moves.len();
        let alone = board.solve(
            None,
            &Limits {
                memory,
                ..Limits::default()
            },
        );
        assert_eq!((alone.moves.len(), alone.proven), (fewest, true));
        assert_eq!(
            board.solve(
                None,
                &Limits {
                    memory,
                    ..Limits::shared(1 << 30, 3)
                }
            ),
            alone
        );

        let whole_layers = Limits {
            memory,
            work: Some(u64::MAX),
            ..Limits::default()
        };
        outgrown += usize::from(!board.solve(None, &whole_layers).proven);
    }
    assert!(outgrown >= 2, "{outgrown}");
}

#[test]
fn a_board_beyond_proof_uses_its_time_even_in_little_memory() {
    let board = Board::random(40, 40, 10, 0);
    let time = Duration::from_millis(300);
    let limits = Limits {
        time: Some(time),
        memory: 2 << 20,
        ..Limits::shared(1 << 30, 2)
    };
    let started = std::time::Instant::now();
    assert!(!board.solve(None, &limits).proven);
    assert!(started.elapsed() >= time);
}
