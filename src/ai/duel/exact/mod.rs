//! Searches a board of up to 64 cells to the end of the game.
//!
//! It is negamax with null windows: each search only asks whether a target is reached, and a table
//! of bounds carries what it proved over to the next.

mod field;
mod four;
mod race;
mod table;

use super::budget::Budget;
use super::state::State;
use super::verdict::Verdict;
use crate::ai::solver::cpu::Cpu;
use crate::model::duel::Position;
use crate::model::flood::Color;
use field::{Field, Moves};
use four::sort_four;
use table::{Bounds, Key, Table};

pub const MOST_CELLS: usize = u64::BITS as usize;

/// A move, and the other's state after it.
#[derive(Clone, Copy, Default)]
struct Child {
    gain: i32,
    state: State<u64>,
}

/// Every answer is `None` once the budget, which counts nodes, is spent.
pub struct Search<'a> {
    field: Field,
    root: State<u64>,
    table: Table,
    budget: Budget<'a>,
    cpu: Cpu,
}

impl<'a> Search<'a> {
    pub fn new(position: &Position, budget: Budget<'a>) -> Self {
        let (field, root) = Field::of(position);
        Self {
            field,
            root,
            table: Table::new(),
            budget,
            cpu: Cpu::detect(),
        }
    }

    /// Whether the player to move can add at least `target` to their lead.
    pub fn reaches(&mut self, target: i32) -> Option<bool> {
        Some(self.bound(&{ self.root }, target)? >= target)
    }

    /// What the player to move adds to their lead with perfect play.
    pub fn value(&mut self) -> Option<i32> {
        let free = self.root.free.count_ones() as i32;
        // The player to move is some three cells ahead, on average.
        let (mut least, mut most, mut guess) = (-free, free, free.min(3));
        while least < most {
            let target = guess.max(least + 1);
            guess = self.bound(&{ self.root }, target)?;
            if guess >= target {
                least = guess;
            } else {
                most = guess;
            }
        }
        Some(least)
    }

    /// The value, and the first of `moves` that keeps it. The game must not be over.
    pub fn verdict(&mut self, moves: &[Color]) -> Option<Verdict> {
        let (lead, root) = (self.value()?, self.root);
        for &color in moves {
            let played = &mut (1 << color.number());
            let moves = self.field.play(root.free, root.mine, root.theirs, played);
            let Child { gain, state } = child(&root, &moves, 0);
            if gain - self.bound(&state, gain - lead + 1)? >= lead {
                return Some(Verdict {
                    lead,
                    best: Some(color),
                    proven: true,
                });
            }
        }
        unreachable!("some move has the value of the position")
    }

    /// A lower bound of the state's value that is at least `target`, or an upper bound below it.
    fn bound(&mut self, state: &State<u64>, target: i32) -> Option<i32> {
        self.cpu.run(
            #[inline(always)]
            || self.look_up_or_prove(state, target),
        )
    }

    #[inline(always)]
    fn look_up_or_prove(&mut self, state: &State<u64>, target: i32) -> Option<i32> {
        let (key, stake) = (Key::of(state), at_stake(state));
        let mut bounds = self.table.get(&key).unwrap_or(Bounds {
            least: -stake as i8,
            most: stake as i8,
            ..Bounds::default()
        });
        if i32::from(bounds.least) >= target {
            return Some(bounds.least.into());
        }
        if i32::from(bounds.most) < target {
            return Some(bounds.most.into());
        }
        let needed = (stake + target + 1) / 2;
        if race::secures(&self.field, self.cpu, state, needed) {
            return Some(2 * needed - stake);
        }
        let before = self.budget.left;
        self.budget.spend(1)?;
        let (value, color) = self.try_moves(state, target, bounds.best)?;
        if value >= target {
            (bounds.least, bounds.best) = (value as i8, Some(color));
        } else {
            bounds.most = value as i8;
        }
        bounds.effort = bounds.effort.max((before - self.budget.left).ilog2() as u8);
        self.table.put(&key, bounds);
        Some(value)
    }

    /// The bound, and the colour that reaches the target if one does. `first` is tried first.
    #[inline(always)]
    fn try_moves(
        &mut self,
        state: &State<u64>,
        target: i32,
        first: Option<u8>,
    ) -> Option<(i32, u8)> {
        let mut colors = state.allowed(self.field.colors);
        let mut most = i32::MIN;
        while colors != 0 {
            let count = colors.count_ones().min(4) as usize;
            let moves = self
                .field
                .play(state.free, state.mine, state.theirs, &mut colors);
            for lane in 0..4 {
                self.table
                    .fetch(&Key::of(&child(state, &moves, lane).state));
            }
            let promise = self.promise(state, &moves);
            let mut order = [i32::MIN; 4];
            for lane in 0..count {
                let Child { gain, state: next } = child(state, &moves, lane);
                // What is known of any move may settle the matter before one is searched.
                let (worst, best) = match self.table.get(&Key::of(&next)) {
                    Some(known) => (gain - i32::from(known.most), gain - i32::from(known.least)),
                    None => (gain - at_stake(&next), gain + at_stake(&next)),
                };
                if worst >= target {
                    return Some((worst, next.their_color));
                } else if best < target {
                    most = most.max(best);
                } else {
                    let bonus = i32::from(first == Some(next.their_color)) << 16;
                    order[lane] = (promise[lane] + bonus) * 4 + lane as i32;
                }
            }
            sort_four(&mut order);
            for rank in order.into_iter().take_while(|&rank| rank > i32::MIN) {
                let Child { gain, state: next } = child(state, &moves, (rank & 3) as usize);
                let value = gain - self.bound(&next, gain - target + 1)?;
                if value >= target {
                    return Some((value, next.their_color));
                }
                most = most.max(value);
            }
        }
        Some((most, 0))
    }

    /// How good each move looks: by what it takes, by the free cells that are then nearer to each
    /// player, and by the cells that each could take next. The weights are tuned on 8×7.
    #[inline(always)]
    fn promise(&self, state: &State<u64>, moves: &Moves) -> [i32; 4] {
        let (mut mine, mut theirs) = (moves.mine, moves.theirs);
        for _ in 0..6 {
            let open = moves.free - (mine | theirs);
            mine = mine | (self.field.beside(mine) & open);
            theirs = theirs | (self.field.beside(theirs) & open);
        }
        let mut promise = [0; 4];
        for (lane, promise) in promise.iter_mut().enumerate() {
            let gain = state.free.count_ones() as i32 - moves.free.count(lane);
            let of_color = &self.field.of_color[..self.field.colors.into()];
            let next_take = of_color.iter().map(|cells| cells & moves.mine.0[lane]);
            *promise = 18 * gain - if gain == 0 { 8 } else { 0 }
                + 8 * (mine.count(lane) - theirs.count(lane))
                + 6 * moves.mine.count(lane)
                - 4 * moves.theirs.count(lane)
                + 4 * next_take.map(u64::count_ones).max().unwrap_or(0) as i32;
        }
        promise
    }
}

#[inline(always)]
fn child(state: &State<u64>, moves: &Moves, lane: usize) -> Child {
    let gain = state.free.count_ones() as i32 - moves.free.count(lane);
    let cells = [moves.free.0[lane], moves.mine.0[lane], moves.theirs.0[lane]];
    let state = state.after(moves.colors[lane], gain, cells);
    Child { gain, state }
}

/// How many cells can still be won.
#[inline(always)]
fn at_stake(state: &State<u64>) -> i32 {
    if state.has_stalled() {
        0
    } else {
        state.free.count_ones() as i32
    }
}
