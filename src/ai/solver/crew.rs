//! Shares out threads and memory among the boards that are being solved.
//!
//! A thread searches only while it has a *seat*, which comes with a fixed share of the memory. Each board takes one
//! seat, and a hard board also takes those that are free.

use std::sync::{Condvar, Mutex};

/// A proof is hardly faster with a larger share, so further memory goes to further threads.
const AMPLE: usize = 60 << 20;

/// Memory for more seats than this makes the shares larger instead.
const MOST_SEATS: usize = 256;

/// The threads that may search at one time.
#[derive(Debug)]
pub struct Crew {
    size: usize,
    free: Mutex<usize>,
    freed: Condvar,
}

/// The right to search. It is given back when dropped.
pub struct Seat<'a>(&'a Crew);

/// How many seats `memory` bytes provide for. The number of threads has no say in this: the shares decide how a proof
/// is cut into pieces, and so which solution it finds.
pub fn seats_within(memory: usize) -> usize {
    let fewest = if memory < AMPLE { 1 } else { 2 };
    (memory / AMPLE).clamp(fewest, MOST_SEATS)
}

impl Crew {
    pub fn new(size: usize) -> Self {
        Self {
            size,
            free: Mutex::new(size),
            freed: Condvar::new(),
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn wait_for_seat(&self) -> Seat<'_> {
        let free = self.free.lock().unwrap();
        *self.freed.wait_while(free, |free| *free == 0).unwrap() -= 1;
        Seat(self)
    }

    pub fn free_seat(&self) -> Option<Seat<'_>> {
        let mut free = self.free.lock().unwrap();
        *free = free.checked_sub(1)?;
        Some(Seat(self))
    }
}

impl Drop for Seat<'_> {
    fn drop(&mut self) {
        *self.0.free.lock().unwrap() += 1;
        self.0.freed.notify_one();
    }
}
