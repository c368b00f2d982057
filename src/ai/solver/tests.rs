//! The solver against a plain breadth-first search on cells, which shares none of its code, and against itself.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::thread;
use std::time::Duration;

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::cpu::Cpu;
use super::expand::Keep;
use super::graph::Graph;
use super::limits::Meter;
use super::playout::Playout;
use super::search::{Progress, Search, Tools};
use super::states::States;
use super::wiring::Wiring;
use super::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Board {
    width: usize,
    cells: Vec<u8>,
}

impl Board {
    fn random(width: usize, height: usize, colors: u8, seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let cells = (0..width * height).map(|_| rng.random_range(0..colors));
        Self {
            width,
            cells: cells.collect(),
        }
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.width, self.cells.len() / self.width, &self.cells).unwrap()
    }

    fn after(&self, color: u8) -> Self {
        let (old, width, mut cells) = (self.cells[0], self.width, self.cells.clone());
        let mut todo = vec![0];
        while let Some(cell) = todo.pop() {
            if old != color && cells.get(cell) == Some(&old) {
                cells[cell] = color;
                todo.push(cell + width);
                todo.extend(cell.checked_sub(width));
                todo.extend((cell % width > 0).then(|| cell - 1));
                todo.extend((cell % width + 1 < width).then_some(cell + 1));
            }
        }
        Self { width, cells }
    }

    fn flooded(&self) -> usize {
        self.after(u8::MAX)
            .cells
            .iter()
            .filter(|&&color| color == u8::MAX)
            .count()
    }

    fn fewest_moves(&self) -> usize {
        let colors: HashSet<u8> = self.cells.iter().copied().collect();
        let mut seen = HashSet::new();
        let mut layer = vec![self.clone()];
        let mut moves = 0;
        while !layer
            .iter()
            .any(|board| board.flooded() == self.cells.len())
        {
            layer = layer
                .iter()
                .flat_map(|board| colors.iter().map(|&color| board.after(color)))
                .filter(|board| seen.insert(board.clone()))
                .collect();
            moves += 1;
        }
        moves
    }

    #[track_caller]
    fn assert_won_by(&self, moves: &[u8]) {
        let mut board = self.clone();
        for &color in moves {
            let next = board.after(color);
            assert!(next.flooded() > board.flooded(), "{color} takes nothing");
            board = next;
        }
        assert_eq!(board.flooded(), self.cells.len(), "{moves:?} do not win");
    }

    #[track_caller]
    fn solve(&self, known: Option<&[u8]>, limits: &Limits) -> Solution {
        let solution = solve(&self.puzzle(), known, limits);
        self.assert_won_by(&solution.moves);
        solution
    }

    /// The exact search with no beam to help it, allowed `most` moves in all.
    fn search_alone(&self, most: usize) -> Option<Vec<u8>> {
        let graph = Graph::new(&self.puzzle());
        let start = Playout::along(&graph, &[]);
        if start.is_won() {
            return Some(start.into_moves()).filter(|moves| moves.len() <= most);
        }
        let limits = Limits::default();
        let mut room = Vec::new();
        let wiring = Wiring::new(&graph, &mut room);
        let mut tools = Tools::new(&wiring, Cpu::detect(), Meter::start(&limits));
        let mut search = Search::new(States::single(start.reached()));
        let budget = most - graph.groups().len();
        loop {
            match search
                .advance(Keep::Hopeful, budget, usize::MAX, &mut tools)
                .unwrap()
            {
                Progress::Deeper => {}
                Progress::Won(path) => return Some(Playout::along(&graph, &path).into_moves()),
                Progress::Exhausted => return None,
            }
        }
    }

    /// The whole solver finds `fewest` moves. So does the exact search alone, with moves to spare or with none.
    #[track_caller]
    fn assert_needs(&self, fewest: usize, spare: usize) {
        let solution = self.solve(None, &Limits::default());
        assert_eq!(
            (solution.moves.len(), solution.proven),
            (fewest, true),
            "{self:?}"
        );
        for most in [fewest, fewest + spare] {
            let moves = self.search_alone(most).expect("a solution is that short");
            self.assert_won_by(&moves);
            assert_eq!(moves.len(), fewest, "{self:?}");
        }
    }
}

fn with_work(work: u64) -> Limits {
    Limits {
        work: Some(work),
        ..Limits::default()
    }
}

fn agrees_with_plain_search(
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
        let board = Board::random(width, height, rng.random_range(colors.clone()), seed);
        board.assert_needs(board.fewest_moves(), 5);
    }
}

#[test]
fn small_boards_agree_with_a_plain_search() {
    agrees_with_plain_search(2..=6, 2..=6, 1..=5);
}

#[test]
fn boards_of_many_colors_agree_with_a_plain_search() {
    agrees_with_plain_search(2..=4, 2..=3, 6..=36);
}

#[test]
fn thin_boards_agree_with_a_plain_search() {
    agrees_with_plain_search(2..=2, 10..=100, 2..=3);
    agrees_with_plain_search(10..=20, 2..=2, 3..=4);
}

#[test]
fn positions_in_mid_game_agree_with_a_plain_search() {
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

/// A board has many shortest solutions, so right counts would hide a move that is wrongly skipped.
#[test]
fn each_layer_has_every_state_that_no_other_contains() {
    for (seed, colors) in (0..20).zip([6, 8, 12, 20].into_iter().cycle()) {
        let graph = Graph::new(&Board::random(10, 10, colors, seed).puzzle());
        let after = |path: &[u8]| Playout::along(&graph, path).reached().to_vec();
        let (limits, mut room) = (Limits::default(), Vec::new());
        let wiring = Wiring::new(&graph, &mut room);
        let mut tools = Tools::new(&wiring, Cpu::detect(), Meter::start(&limits));
        let mut search = Search::new(States::single(&after(&[])));
        let paths = |search: &Search| -> Vec<_> {
            (0..search.layer_len() as u32)
                .map(|state| search.path_to(state))
                .collect()
        };
        while search.layer_len() < 150 {
            let parents = paths(&search);
            let Ok(Progress::Deeper) =
                search.advance(Keep::All, usize::MAX, usize::MAX, &mut tools)
            else {
                break;
            };
            let layer: Vec<_> = paths(&search).iter().map(|path| after(path)).collect();
            let holders = |state: &[bool]| {
                let contains = |other: &&Vec<bool>| state.iter().zip(*other).all(|(a, b)| a <= b);
                layer.iter().filter(contains).count()
            };
            assert!(layer.iter().all(|state| holders(state) == 1));
            for parent in parents {
                for color in 0..colors {
                    assert!(holders(&after(&[&parent[..], &[color]].concat())) > 0);
                }
            }
        }
    }
}

#[test]
fn regular_patterns_of_the_largest_size_are_proven() {
    let pattern = |color: fn(usize, usize) -> usize| Board {
        width: 100,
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
    let search = thread::spawn(move || Board::random(60, 60, 10, 0).solve(None, &limits));
    // While the other thread gets going.
    Board::random(20, 20, 6, 0).solve(None, &Limits::default());
    cancel.cancel();
    assert!(!search.join().unwrap().proven);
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
}
