//! What a search may spend, and the meter that holds it to that.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::crew::{self, Crew};

/// The work that a deal's par may take: about a second, which only the largest boards use up.
pub const PAR_WORK: u64 = 800_000_000;

/// The bytes that a search holds at most, unless it is told otherwise.
pub const DEFAULT_MEMORY: usize = 192 << 20;

/// Work between two looks at the clock and the cancel flag: about a tenth of a millisecond.
const POLL_INTERVAL: u64 = 100_000;

/// The most states that are sorted or copied in one go, so that a limit need not wait for a layer of millions.
pub(super) const AT_ONCE: usize = 1 << 15;

/// Stops a search from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Makes every search that holds this flag return its best solution so far.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// When the solver settles for the best solution it has.
#[derive(Clone, Debug)]
pub struct Limits {
    /// A bound on counted operations, of about a nanosecond each. Unlike a bound on time, it gives the same answer
    /// on every machine. Such a search stays on one thread, and ends when its memory is full.
    pub work: Option<u64>,
    /// A bound on wall-clock time.
    pub time: Option<Duration>,
    /// A bound on the bytes that each thread of the search holds.
    pub memory: usize,
    /// Whether to go on from a good solution to a proven one.
    pub prove: bool,
    /// Stops the search on request.
    pub cancel: Cancel,
    /// The threads that all searches with these limits share. Without them, each search stays on its caller's.
    pub crew: Option<Arc<Crew>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            work: None,
            time: None,
            memory: DEFAULT_MEMORY,
            prove: true,
            cancel: Cancel::default(),
            crew: None,
        }
    }
}

impl Limits {
    /// Limits under which any number of searches together hold at most `memory` bytes, on at most so many `threads`.
    pub fn shared(memory: usize, threads: usize) -> Self {
        let seats = crew::seats_within(memory);
        Self {
            memory: memory / seats,
            crew: Some(Arc::new(Crew::new(threads.clamp(1, seats)))),
            ..Self::default()
        }
    }

    /// How many threads may search at one time.
    pub fn threads(&self) -> usize {
        self.crew.as_ref().map_or(1, |crew| crew.size())
    }
}

/// Why a search did not go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stopped {
    /// The next layer does not fit. A smaller search still may.
    Memory,
    /// The work or the time is used up, or the search is cancelled.
    Limit,
}

/// Counts what one thread spends.
pub(super) struct Meter<'a> {
    limits: &'a Limits,
    started: Instant,
    spent: u64,
    next_poll: u64,
}

impl<'a> Meter<'a> {
    pub fn new(limits: &'a Limits, started: Instant) -> Self {
        Self {
            limits,
            started,
            spent: 0,
            next_poll: 0,
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Records work, and tells whether to go on.
    pub fn charge(&mut self, work: usize) -> Result<(), Stopped> {
        self.spent += work as u64;
        if self.limits.work.is_some_and(|most| self.spent > most) {
            return Err(Stopped::Limit);
        }
        if self.spent >= self.next_poll {
            let Limits { time, cancel, .. } = self.limits;
            if cancel.is_cancelled() || time.is_some_and(|time| self.started.elapsed() >= time) {
                return Err(Stopped::Limit);
            }
            self.next_poll = self.spent + POLL_INTERVAL;
        }
        Ok(())
    }
}

/// The work that each operation counts as. The figures keep work roughly in step with time on boards of any size. They
/// decide where par stops, so they stay as they are even when an operation gets faster.
pub(super) mod cost {
    /// Reading and writing one region's word.
    pub const WORD: usize = 1;
    /// Combining the words of a region's four neighbours.
    pub const LINK: usize = 3;
    /// Asking whether a colour is wholly reached.
    pub const COLOR_CHECK: usize = 10;
    /// Slicing or unslicing one chunk of a block.
    pub const TRANSPOSITION: usize = 300;
    /// Keeping track of one move.
    pub const MOVE: usize = 10;
    /// Putting one chunk of a state through the sieve.
    pub const SIFTING: usize = 6;
    /// Sorting one state by one chunk.
    pub const SORTING: usize = 10;
    /// Fetching one state from anywhere in a layer.
    pub const FETCH: usize = 3;
}
