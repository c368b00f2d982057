//! The daily quilts: patterned boards that are made from their date.
//!
//! A quilt is the same in every release, so nothing in this folder may change what it computes. That is
//! why it shares no patterns or players with the puzzles' workshop. Of the solver it uses only the length of
//! a proven solution. `docs/contributing/quilt-generator.md` explains the method.

mod fabrics;
mod patterns;
mod players;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use jiff::civil::{Date, Weekday};

use self::patterns::Kind::{self, *};
use self::players::Groups;
use super::advisor::{self, Advice};
use super::solver::Cancel;
use crate::model::chance::seeded;
use crate::model::flood::{Board, Color};
use crate::model::grid::{Grid, Shaped};

/// The day of No. 1.
const FIRST_DAY: Date = Date::constant(2027, 1, 1);

/// The kinds of eight weeks, from Monday to Sunday. Each stands on days whose size and difficulty suit it.
#[rustfmt::skip]
const ROTA: [[Kind; 7]; 8] = [
    [Rose, Sampler, Braid, Applique, Diamonds, Plaid, Medallion],
    [Basket, Rose, Cabin, Sampler, Kaleidoscope, Harlequin, Windows],
    [Braid, Basket, Medallion, Diamonds, Plaid, Rose, Kaleidoscope],
    [Kilim, Harlequin, Sampler, Cabin, Basket, Braid, Diamonds],
    [Kaleidoscope, Windows, Kilim, Rose, Cabin, Medallion, Basket],
    [Diamonds, Plaid, Windows, Kilim, Braid, Sampler, Applique],
    [Medallion, Diamonds, Kaleidoscope, Plaid, Kilim, Basket, Rose],
    [Cabin, Braid, Harlequin, Medallion, Windows, Kaleidoscope, Plaid],
];

/// Small or very regular boards are few enough to repeat by chance. So they are sorted into this many lots, and the
/// weeks take the lots in turn. It is prime, so a place in the rota meets every lot before it meets one again.
const LOTS: usize = 67;

/// The days until both the rota and the lots begin again: a little over ten years.
const CYCLE: usize = 7 * ROTA.len() * LOTS;

/// The most boards that are tried for one day.
const MOST_TRIES: usize = 50_000;

/// What a weekday asks of its quilt.
struct Plan {
    /// The cells between the middle one and the edge.
    radius: i32,
    colors: u8,
    par: RangeInclusive<usize>,
    /// The moves over par of always taking the most cells.
    greedy: RangeInclusive<usize>,
    /// The moves over par of the player of three rules.
    three_rules: RangeInclusive<usize>,
}

impl Plan {
    fn of(weekday: Weekday) -> Self {
        const ANY: usize = usize::MAX;
        let (radius, colors, par, greedy, three_rules) = match weekday {
            Weekday::Monday => (4, 5, 7..=10, 1..=2, 0..=0),
            Weekday::Tuesday => (5, 5, 9..=12, 1..=3, 0..=1),
            Weekday::Wednesday => (6, 5, 10..=14, 2..=ANY, 0..=2),
            Weekday::Thursday => (7, 5, 11..=16, 2..=ANY, 1..=1),
            Weekday::Friday => (7, 6, 13..=19, 2..=ANY, 1..=2),
            Weekday::Saturday => (8, 6, 15..=22, 3..=ANY, 1..=ANY),
            Weekday::Sunday => (9, 6, 17..=26, 4..=ANY, 2..=ANY),
        };
        Self {
            radius,
            colors,
            par,
            greedy,
            three_rules,
        }
    }

    /// The board's par, if the board is as hard as the day asks. The solver comes last, since it costs most.
    fn accept(&self, board: &Board) -> Option<Advice> {
        let groups = Groups::of(board);
        if !groups.is_balanced() {
            return None;
        }
        let greedy = groups.greedy_moves()?;
        let three_rules = groups.three_rules().len();
        let fits = |par: usize| {
            let over = |moves: usize, range: &RangeInclusive<usize>| {
                moves >= par && range.contains(&(moves - par))
            };
            self.par.contains(&par)
                && over(greedy, &self.greedy)
                && over(three_rules, &self.three_rules)
        };
        self.par.clone().find(|&par| fits(par))?;
        let par = advisor::find_par(board, &Cancel::default());
        (par.proven && fits(par.moves.len())).then_some(par)
    }
}

/// A day that has a quilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quilt(Date);

impl Quilt {
    /// `None` before the first quilt.
    pub fn of(date: Date) -> Option<Self> {
        (date >= FIRST_DAY).then_some(Self(date))
    }

    /// The quilt of a date that is written as a number, such as 20270101.
    pub fn of_day(day: u64) -> Option<Self> {
        let [month, date] = [day / 100, day].map(|part| (part % 100) as i8);
        Self::of(Date::new((day / 10_000).try_into().ok()?, month, date).ok()?)
    }

    /// Undoes [`Self::of_day`].
    pub fn day(self) -> u64 {
        self.0.year() as u64 * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64
    }

    pub fn weekday(self) -> Weekday {
        self.0.weekday()
    }

    /// From 1.
    pub fn number(self) -> u32 {
        (self.0.duration_since(FIRST_DAY).as_hours() / 24) as u32 + 1
    }

    /// The board, with a shortest solution. This can take several frames.
    pub fn make(self) -> (Board, Advice) {
        self.make_within(MOST_TRIES)
    }

    /// A day that runs out of tries repeats its like in the first cycle, so no date is without a quilt.
    fn make_within(self, tries: usize) -> (Board, Advice) {
        let (plan, index) = (Plan::of(self.weekday()), self.number() as usize - 1);
        search(&plan, index, tries)
            .or_else(|| search(&plan, index % CYCLE, MOST_TRIES))
            .expect("every day of the first cycle is known to find its board")
    }
}

/// The week of the quilt that comes `index` days after the first, and its kind.
fn place(index: usize) -> (usize, Kind) {
    let days = index + FIRST_DAY.weekday().to_monday_zero_offset() as usize;
    let week = days / 7;
    (week, ROTA[week % ROTA.len()][days % 7])
}

/// The first board in that day's random sequence that the plan accepts.
fn search(plan: &Plan, index: usize, tries: usize) -> Option<(Board, Advice)> {
    let mut rng = seeded(index as u64);
    let (week, kind) = place(index);
    let has_few_boards = plan.radius < 7 || matches!(kind, Basket | Braid);
    (0..tries).find_map(|_| {
        let pattern = patterns::draw(kind, plan.radius, &mut rng);
        let board = fabrics::sew(&pattern, plan.radius, plan.colors, &mut rng)
            .filter(|board| !has_few_boards || lot(board) == week % LOTS)?;
        let par = plan.accept(&board)?;
        Some((board, par))
    })
}

/// The same for a board, its mirror images and their recolourings.
fn lot(board: &Board) -> usize {
    let middle = board.width() / 2;
    let mut weights = [0; Color::COUNT as usize];
    for at in board.shape().coords() {
        let (x, y) = (at.x().abs_diff(middle), at.y().abs_diff(middle));
        weights[board.color(at).index()] += 2 + x.max(y).pow(2) + x.min(y);
    }
    weights
        .iter()
        .map(|weight| (weight % LOTS).pow(3))
        .sum::<usize>()
        % LOTS
}
