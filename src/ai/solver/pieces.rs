//! The proof in bounded memory, and on several threads.
//!
//! A layer that is too large is cut into pieces, and each piece is searched to its end before the next. All that is
//! lost is the dominance between pieces, and the layer's order has put most of that within a piece.
//!
//! How a piece is cut depends only on the way to it. So the pieces are the same on any number of threads, and so is
//! the first of them that wins.

use std::sync::{Condvar, Mutex};
use std::thread::{self, Scope};

use super::expand::Keep;
use super::limits::Stopped;
use super::playout::Path;
use super::search::{Progress, Search, Tools};
use super::task::Task;

/// Larger pieces miss the processor's caches, and leave other threads nothing to do.
const LARGEST: usize = 1 << 16;

/// Smaller pieces would not fill a block.
const SMALLEST: usize = 64;

/// How large pieces may be.
#[derive(Clone, Copy)]
pub struct Cutting {
    /// The bytes for the layers from which pieces are still to be searched.
    pub for_layers: usize,
    /// The bytes for the children of one piece.
    pub for_children: usize,
    /// The most states in a piece.
    pub largest: usize,
}

impl Cutting {
    pub fn within(memory: usize) -> Self {
        Self {
            for_layers: memory / 2,
            for_children: memory / 2,
            largest: LARGEST,
        }
    }

    /// Into how many pieces to cut the layer of `search`.
    pub fn count(self, search: &Search, budget: usize) -> usize {
        let state = search.bytes_per_state();
        // A piece makes a layer of about twice its size, which has to wait while about half of those below it grow.
        let growing = budget.saturating_sub(search.depth()) / 2 + 2;
        let by_layers = self.for_layers.saturating_sub(search.bytes()) / (2 * state * growing);
        // A state has about four children that are worth sorting, and each takes twice its room meanwhile.
        let by_children = self.for_children / (8 * state);
        let most = by_layers.min(by_children).max(SMALLEST).min(self.largest);
        search.layer_len().div_ceil(most)
    }
}

/// Searches on from `root` for a win in at most `budget` paid moves. It need not be a shortest one. Also tells
/// whether the search ran to its end.
pub fn first_win(
    task: Task,
    root: &Search,
    budget: usize,
    cutting: Cutting,
) -> (Option<Path>, Result<(), Stopped>) {
    let proof = Proof {
        task,
        budget,
        cutting,
        pool: Mutex::new(Pool {
            stacks: vec![cut(root, cutting.count(root, budget), &[])],
            busy: 0,
            win: None,
            ending: Ok(()),
        }),
        changed: Condvar::new(),
    };
    thread::scope(|scope| proof.work(0, scope));
    let pool = proof.pool.into_inner().unwrap();
    (pool.win.map(|(_, path)| path), pool.ending)
}

/// Which piece this is of each cut that led to it. One thread would search the pieces in the order of their places.
type Place = Vec<usize>;

struct Piece {
    place: Place,
    search: Search,
}

/// The pieces that wait, and what came of the others.
struct Pool {
    /// For each thread, the pieces that it has cut, with the first on top. It takes another's only when its own are
    /// done, so it never holds more than the layers on the way to one piece.
    stacks: Vec<Vec<Piece>>,
    /// How many pieces are being searched.
    busy: usize,
    win: Option<(Place, Path)>,
    ending: Result<(), Stopped>,
}

impl Pool {
    fn take(&mut self, thread: usize) -> Option<Piece> {
        self.stacks[thread].pop().or_else(|| {
            let others = self.stacks.iter_mut().filter(|stack| !stack.is_empty());
            others
                .min_by_key(|stack| stack.last().map(|piece| piece.place.clone()))?
                .pop()
        })
    }

    /// Drops the pieces that no longer matter.
    fn prune(&mut self) {
        let before_win = |piece: &Piece| {
            self.win
                .as_ref()
                .is_none_or(|(place, _)| piece.place < *place)
        };
        for stack in &mut self.stacks {
            stack.retain(|piece| self.ending.is_ok() && before_win(piece));
        }
    }
}

/// What came of a piece.
enum Step {
    /// These take its place. There are none if it is exhausted.
    Pieces(Vec<Piece>),
    Won(Place, Path),
}

struct Proof<'a> {
    task: Task<'a>,
    budget: usize,
    cutting: Cutting,
    pool: Mutex<Pool>,
    changed: Condvar,
}

impl Proof<'_> {
    /// Searches pieces until none is left.
    fn work<'s>(&'s self, thread: usize, scope: &'s Scope<'s, '_>) {
        self.task.with_tools(|tools| {
            while let Some((piece, more_wait)) = self.next_piece(thread) {
                if more_wait {
                    self.task
                        .recruit(scope, move || self.work(self.add_stack(), scope));
                }
                self.hand_in(thread, self.step(piece, tools));
            }
        });
    }

    fn add_stack(&self) -> usize {
        let stacks = &mut self.pool.lock().unwrap().stacks;
        stacks.push(Vec::new());
        stacks.len() - 1
    }

    /// Waits for a piece, and tells whether there are more.
    fn next_piece(&self, thread: usize) -> Option<(Piece, bool)> {
        let any_waits = |pool: &Pool| pool.stacks.iter().any(|stack| !stack.is_empty());
        let more_may_come = |pool: &mut Pool| pool.busy > 0 && !any_waits(pool);
        let mut pool = self
            .changed
            .wait_while(self.pool.lock().unwrap(), more_may_come)
            .unwrap();
        let piece = pool.take(thread)?;
        pool.busy += 1;
        Some((piece, any_waits(&pool)))
    }

    fn hand_in(&self, thread: usize, step: Result<Step, Stopped>) {
        let mut pool = self.pool.lock().unwrap();
        match step {
            Ok(Step::Pieces(pieces)) => pool.stacks[thread].extend(pieces),
            Ok(Step::Won(place, path)) => {
                pool.win = pool.win.take().into_iter().chain([(place, path)]).min()
            }
            Err(stopped) => pool.ending = Err(stopped),
        }
        pool.prune();
        pool.busy -= 1;
        self.changed.notify_all();
    }

    /// Takes a piece one layer further, and cuts that. A piece that grows too much is halved instead.
    fn step(&self, piece: Piece, tools: &mut Tools) -> Result<Step, Stopped> {
        let Piece { place, search } = piece;
        let Cutting {
            for_layers,
            for_children,
            ..
        } = self.cutting;
        let held = search.bytes();
        // Half of the room that is left stays for the layers below.
        let fits = |next: &Search| next.bytes() <= held.midpoint(for_layers);
        let mut next = search.clone();
        let pieces = match next.advance(Keep::Hopeful, self.budget, held + for_children, tools) {
            Ok(Progress::Won(path)) => return Ok(Step::Won(place, path)),
            Ok(Progress::Exhausted) => Vec::new(),
            Ok(Progress::Deeper) if fits(&next) => {
                cut(&next, self.cutting.count(&next, self.budget), &place)
            }
            Err(Stopped::Limit) => return Err(Stopped::Limit),
            _ if search.layer_len() > 1 => cut(&search, 2, &place),
            _ => return Err(Stopped::Memory),
        };
        Ok(Step::Pieces(pieces))
    }
}

/// So many pieces of the layer at `place`, as a stack.
fn cut(search: &Search, count: usize, place: &[usize]) -> Vec<Piece> {
    let piece = |number| Piece {
        place: [place, &[number]].concat(),
        search: search.piece(number, count),
    };
    (0..count).rev().map(piece).collect()
}
