//! The search over all starts against solving from every group, on one thread: `cargo bench --bench starts`.
//! Fails when a target is missed.

use std::process::ExitCode;
use std::time::Instant;

use flood::solver::{Limits, Puzzle, solve};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

const COLORS: u8 = 6;
const LEAST_RATIO: f64 = 10.0;

/// The first cell of each group.
fn groups(cells: &[u8], side: usize) -> Vec<usize> {
    let mut seen = vec![false; cells.len()];
    let mut is_new = |&first: &usize| {
        let (was_seen, mut todo) = (seen[first], vec![first]);
        while let Some(cell) = todo.pop() {
            if cells.get(cell) == Some(&cells[first]) && !std::mem::replace(&mut seen[cell], true) {
                todo.push(cell + side);
                todo.extend(cell.checked_sub(side));
                todo.extend((cell % side > 0).then(|| cell - 1));
                todo.extend((cell % side + 1 < side).then_some(cell + 1));
            }
        }
        !was_seen
    };
    (0..cells.len()).filter(&mut is_new).collect()
}

/// The fewest moves from any of `puzzles`, and the milliseconds that it took to prove that.
fn fewest(puzzles: &[Puzzle]) -> (usize, f64) {
    let started = Instant::now();
    let lengths = puzzles.iter().map(|puzzle| {
        let solution = solve(puzzle, &Limits::default());
        assert!(solution.proven);
        solution.moves.len()
    });
    (
        lengths.min().unwrap(),
        1e3 * started.elapsed().as_secs_f64(),
    )
}

fn main() -> ExitCode {
    println!("| Boards | One search | From every group | Ratio |\n|---|---|---|---|");
    let mut met = true;
    for (side, boards) in [(14, 200), (18, 40)] {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let (mut together, mut apart) = (0.0, 0.0);
        for _ in 0..boards {
            let cells: Vec<u8> = (0..side * side)
                .map(|_| rng.random_range(0..COLORS))
                .collect();
            let puzzle = Puzzle::new(side, side, &cells).unwrap();
            let from = |cell| {
                puzzle
                    .clone()
                    .starting_at(cell / side, cell % side)
                    .unwrap()
            };
            let each = fewest(
                &groups(&cells, side)
                    .into_iter()
                    .map(from)
                    .collect::<Vec<_>>(),
            );
            let any = fewest(&[puzzle.starting_anywhere()]);
            assert_eq!(any.0, each.0);
            together += any.1 / f64::from(boards);
            apart += each.1 / f64::from(boards);
        }
        let ratio = apart / together;
        println!(
            "| {boards} of {side}×{side}, {COLORS} colours | {together:.2} ms | {apart:.0} ms | {ratio:.0} |"
        );
        met &= ratio >= LEAST_RATIO;
    }
    if met {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
