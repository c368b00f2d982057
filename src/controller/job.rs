//! Slow work, which a controller hands to its front end to run where it likes.

use std::collections::VecDeque;

use crate::ai::solver::Cancel;

/// Work that yields an `A`. It owns all that it needs, so it can run on any thread.
pub struct Job<A> {
    ticket: u64,
    cancel: Cancel,
    work: Box<dyn FnOnce(&Cancel) -> A + Send>,
}

impl<A> Job<A> {
    pub fn run(self) -> Finished<A> {
        Finished {
            ticket: self.ticket,
            answer: (self.work)(&self.cancel),
        }
    }
}

/// A job's answer, on its way back to the controller.
pub struct Finished<A> {
    ticket: u64,
    answer: A,
}

/// An answer that is still wanted. Dropping it cancels the work.
struct Awaited<P> {
    purpose: P,
    ticket: u64,
    cancel: Cancel,
}

impl<P> Drop for Awaited<P> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// A controller's jobs: at most one for each purpose `P`.
///
/// Each job carries a ticket. A change of position withdraws the tickets of the jobs that
/// depend on it, so a late answer finds nobody waiting and cannot land on another position.
pub(super) struct Jobs<P, A> {
    issued: u64,
    awaited: Vec<Awaited<P>>,
    unstarted: VecDeque<Job<A>>,
}

impl<P, A> Default for Jobs<P, A> {
    fn default() -> Self {
        Self {
            issued: 0,
            awaited: Vec::new(),
            unstarted: VecDeque::new(),
        }
    }
}

impl<P: Copy + PartialEq, A> Jobs<P, A> {
    pub fn start(&mut self, purpose: P, work: impl FnOnce(&Cancel) -> A + Send + 'static) {
        self.withdraw(|other| other == purpose);
        self.issued += 1;
        let (ticket, cancel) = (self.issued, Cancel::default());
        self.awaited.push(Awaited {
            purpose,
            ticket,
            cancel: cancel.clone(),
        });
        self.unstarted.push_back(Job {
            ticket,
            cancel,
            work: Box::new(work),
        });
    }

    pub fn withdraw(&mut self, outdated: impl Fn(P) -> bool) {
        self.awaited.retain(|awaited| !outdated(awaited.purpose));
        self.unstarted.retain(|job| !job.cancel.is_cancelled());
    }

    pub fn awaits(&self, wanted: impl Fn(P) -> bool) -> bool {
        self.awaited.iter().any(|awaited| wanted(awaited.purpose))
    }

    pub fn next_unstarted(&mut self) -> Option<Job<A>> {
        self.unstarted.pop_front()
    }

    /// The answer, unless it has come too late.
    pub fn accept(&mut self, finished: Finished<A>) -> Option<A> {
        let place = self
            .awaited
            .iter()
            .position(|awaited| awaited.ticket == finished.ticket)?;
        self.awaited.swap_remove(place);
        Some(finished.answer)
    }
}
