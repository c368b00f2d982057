use std::collections::HashSet;

use jiff::ToSpan;
use sha2::{Digest, Sha256};

use super::*;
use crate::ai::puzzles::likeness;
use crate::model::flood::{Deal, Level};

/// A line for every seven days: the first date, and the start of the SHA-256 of each day's code.
const PINNED: &str = include_str!("../../../tests/fixtures/quilts.txt");

fn after(days: usize) -> Quilt {
    Quilt::of(FIRST_DAY + (days as i64).days()).unwrap()
}

fn digest(board: &Board, par: usize) -> String {
    let cells: String = board.cells().map(Color::digit).collect();
    let limit = Level::Normal.limit(par as u32).unwrap();
    let bytes = Sha256::digest(format!("{}:{cells},{limit}", board.shape()));
    bytes[..4]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// Takes the most cells by the rules of the game itself, and the highest colour in a tie.
fn greedy_moves(mut board: Board) -> usize {
    let mut moves = 0;
    while !board.is_one_color() {
        let held_after = |&color: &Color| {
            let mut board = board.clone();
            board.flood(color);
            board
                .flood(Color::new(Color::COUNT - 1).unwrap())
                .cells
                .len()
        };
        let best = Color::first(board.colors()).max_by_key(held_after);
        board.flood(best.unwrap());
        moves += 1;
    }
    moves
}

/// It makes the first eight weeks and every 61st day after them, or with `FLOOD_QUILT_STEP=1` every day.
#[test]
fn ten_years_are_as_pinned_never_repeat_and_grow_harder_through_the_week() {
    let step: usize = std::env::var("FLOOD_QUILT_STEP").map_or(61, |step| step.parse().unwrap());
    let pinned: Vec<_> = PINNED
        .lines()
        .flat_map(|line| line.split(' ').skip(1))
        .collect();
    assert_eq!(pinned.len(), CYCLE);
    let mut seen = HashSet::new();
    let mut by_weekday = [const { Vec::new() }; 7];
    for index in (0..CYCLE).filter(|index| *index < 56 || index % step == 0) {
        let quilt = after(index);
        let (board, solution) = quilt.make();
        let par = solution.moves.len();
        assert_eq!(digest(&board, par), pinned[index], "{quilt:?}");
        assert!(solution.proven && solution.solves(&board), "{quilt:?}");
        assert!(seen.insert(likeness(&board)), "{quilt:?}");

        let weekday = quilt.weekday().to_monday_zero_offset() as usize;
        let groups = Groups::of(&board);
        let greedy = groups.greedy_moves().unwrap();
        let three_rules = groups.three_rules().len();
        assert!(par < greedy && greedy <= greedy_moves(board), "{quilt:?}");
        assert!(weekday < 3 || par < three_rules, "{quilt:?}");
        by_weekday[weekday].push([par, greedy - par, three_rules - par]);
    }
    let means = by_weekday.map(|days| {
        [0, 1, 2].map(|figure| {
            days.iter().map(|day| day[figure] as f64).sum::<f64>() / days.len() as f64
        })
    });
    println!("par, and the moves over it of the most cells and of three rules: {means:.2?}");
    // A sample is too small to tell all neighbouring days apart.
    let gap = if step == 1 { 1 } else { 2 };
    for (earlier, later) in means.iter().zip(&means[gap..]) {
        assert!(
            earlier
                .iter()
                .zip(later)
                .all(|(earlier, later)| earlier < later)
        );
    }
}

#[test]
fn there_are_thirteen_kinds_and_none_comes_twice_within_six_days() {
    let kinds: Vec<_> = (0..CYCLE + 7).map(|index| place(index).1).collect();
    assert_eq!(HashSet::<&Kind>::from_iter(&kinds).len(), 13);
    assert!(kinds.windows(6).all(|days| !days[1..].contains(&days[0])));
}

#[test]
fn quilts_are_numbered_from_new_year_2027_to_the_last_date() {
    let number = |day| Quilt::of_day(day).map(Quilt::number);
    assert_eq!([20261231, 20270230, u64::MAX].map(number), [None; 3]);
    assert_eq!(
        [20270101, 20280301, 99991231].map(number),
        [1, 426, 2_912_078].map(Some)
    );
    let last = Quilt::of(Date::MAX).unwrap();
    assert_eq!(last.day(), 99991231);
    assert!(last.make().1.proven);
}

#[test]
fn a_day_that_runs_out_of_tries_has_the_quilt_of_its_like_in_the_first_cycle() {
    let late = after(5 * CYCLE + 6);
    assert_eq!(late.make_within(0), after(6).make());
    assert_ne!(late.make(), after(6).make());
}

#[test]
fn three_rules_reach_par_on_17_of_100_default_deals() {
    let mut at_par = 0;
    for seed in 0..100 {
        let board = Deal::standard(seed).board().unwrap();
        let par = advisor::find_par(&board, &Cancel::default()).moves.len();
        at_par += usize::from(Groups::of(&board).three_rules().len() == par);
    }
    assert_eq!(at_par, 17);
}
