//! Looks some moves ahead on a board of any size, and estimates the rest.

use std::cmp::Reverse;

use super::budget::Budget;
use super::rows::Rows;
use super::state::State;
use super::verdict::Verdict;
use crate::model::duel::Position;
use crate::model::flood::Color;
use crate::model::grid::Shaped;

/// The worth of a cell that is held. Values here count in such eighths of a cell.
const HELD: i32 = 8;
/// The worth of a free cell that is nearer to a player than to the other.
const NEARER: i32 = 6;
/// What it adds if that cell touches the player.
const TOUCHING: i32 = 1;
/// Beyond any value, and safe to add to.
const INFINITE: i32 = 1 << 20;

/// How a position is judged where the search stops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    /// By the cells held.
    Cells,
    /// Also by the free cells that each player would get to first.
    Territory,
}

struct Child {
    gain: i32,
    /// The move's value without a look ahead.
    estimate: i32,
    state: State<Rows>,
}

/// Every answer is `None` once the budget, which counts steps of a fill, is spent.
pub struct Lookahead<'a> {
    of_color: Vec<Rows>,
    root: State<Rows>,
    sight: Sight,
    pub budget: Budget<'a>,
    /// Whether the search has stopped anywhere before the end of the game.
    estimated: bool,
}

impl<'a> Lookahead<'a> {
    pub fn new(position: &Position, sight: Sight, budget: Budget<'a>) -> Self {
        let board = position.board();
        let mut of_color = vec![Rows::default(); board.colors().into()];
        for at in board.shape().coords() {
            of_color[board.color(at).index()].insert(at);
        }
        Self {
            of_color,
            root: State::of(position, Rows::insert),
            sight,
            budget,
            estimated: false,
        }
    }

    /// What the player to move adds to their lead, judged `depth` moves ahead, and the first of
    /// `moves` that does it. The game must not be over.
    pub fn verdict(&mut self, moves: &[Color], depth: u32) -> Option<Verdict> {
        self.estimated = false;
        let (mut value, mut best) = (-INFINITE, None);
        for &color in moves {
            let child = self.play(&{ self.root }, color.number())?;
            let found = self.value(&child, depth - 1, value, INFINITE)?;
            if found > value {
                (value, best) = (found, Some(color));
            }
        }
        Some(Verdict {
            lead: (value + HELD / 2).div_euclid(HELD),
            best,
            proven: !self.estimated,
        })
    }

    /// A move's value for the mover, `depth` replies ahead: alpha-beta between `least` and `most`.
    fn value(&mut self, child: &Child, depth: u32, least: i32, most: i32) -> Option<i32> {
        let (state, taken) = (&child.state, HELD * child.gain);
        if state.has_stalled() || state.free == Rows::default() {
            return Some(taken);
        }
        if depth == 0 {
            self.estimated = true;
            return Some(child.estimate);
        }
        let allowed = state.allowed(self.of_color.len() as u8);
        let colors = (0..Color::COUNT).filter(|color| allowed >> color & 1 == 1);
        let replies = colors.map(|color| self.play(state, color));
        let mut replies = replies.collect::<Option<Vec<_>>>()?;
        replies.sort_by_key(|reply| Reverse(reply.estimate));
        let (least, most) = (taken - most, taken - least);
        let mut best = -INFINITE;
        for reply in &replies {
            best = best.max(self.value(reply, depth - 1, least.max(best), most)?);
            if best >= most {
                break;
            }
        }
        Some(taken - best)
    }

    fn play(&mut self, state: &State<Rows>, color: u8) -> Option<Child> {
        let colored = self.of_color[usize::from(color)].and(&state.free);
        let taken = self.fill(state.mine.and(&colored), &colored)?;
        let free = self.fill(state.theirs.without(&taken), &state.free.without(&taken))?;
        let mine = state.mine.or(&taken.grown(&free)).and(&free);
        let theirs = state.theirs.and(&free);
        let gain = state.free.without(&free).count();
        let prospects = match self.sight {
            Sight::Cells => 0,
            Sight::Territory => {
                let touching = mine.count() - theirs.count();
                NEARER * self.nearer(&free, mine, theirs)? + TOUCHING * touching
            }
        };
        Some(Child {
            gain,
            estimate: HELD * gain + prospects,
            state: state.after(color, gain, [free, mine, theirs]),
        })
    }

    /// `cells`, and all that paths through `open` join to them.
    fn fill(&mut self, mut cells: Rows, open: &Rows) -> Option<Rows> {
        loop {
            self.budget.spend(1)?;
            let grown = cells.grown(open);
            if grown == cells {
                return Some(cells);
            }
            cells = grown;
        }
    }

    /// How many more of the free cells are nearer to `mine` than to `theirs`.
    fn nearer(&mut self, free: &Rows, mut mine: Rows, mut theirs: Rows) -> Option<i32> {
        loop {
            self.budget.spend(2)?;
            let open = free.without(&mine.or(&theirs));
            if open == Rows::default() {
                return Some(mine.count() - theirs.count());
            }
            (mine, theirs) = (mine.grown(&open), theirs.grown(&open));
        }
    }
}
