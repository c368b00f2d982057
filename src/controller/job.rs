//! Slow work, which the front end runs for a controller: on another thread, or at once.

use std::sync::mpsc::{self, Receiver};

use crate::ai::solver::Cancel;

/// It owns all that it needs, so it can run on any thread. Afterwards the front end calls
/// [`Session::take_answers`](super::Session::take_answers).
pub type Job = Box<dyn FnOnce() + Send>;

/// A job whose answer is still wanted. Dropping it cancels the work and closes the channel, so a
/// late answer is never applied to another position.
struct PendingJob<P, A> {
    purpose: P,
    unstarted: Option<Job>,
    answer: Receiver<A>,
    cancel: Cancel,
}

impl<P, A> Drop for PendingJob<P, A> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// A controller's jobs, which yield an `A`: at most one for each purpose `P`.
pub(super) struct Jobs<P, A>(Vec<PendingJob<P, A>>);

impl<P, A> Default for Jobs<P, A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<P: Copy + PartialEq, A: Send + 'static> Jobs<P, A> {
    pub fn start(&mut self, purpose: P, work: impl FnOnce(&Cancel) -> A + Send + 'static) {
        self.cancel(|other| other == purpose);
        let (sender, answer) = mpsc::channel();
        let cancel = Cancel::default();
        self.0.push(PendingJob {
            purpose,
            answer,
            cancel: cancel.clone(),
            unstarted: Some(Box::new(move || drop(sender.send(work(&cancel))))),
        });
    }

    pub fn cancel(&mut self, outdated: impl Fn(P) -> bool) {
        self.0.retain(|job| !outdated(job.purpose));
    }

    pub fn is_pending(&self, wanted: impl Fn(P) -> bool) -> bool {
        self.0.iter().any(|job| wanted(job.purpose))
    }

    pub fn next_unstarted(&mut self) -> Option<Job> {
        self.0.iter_mut().find_map(|job| job.unstarted.take())
    }

    pub fn next_answer(&mut self) -> Option<A> {
        let arrived =
            |(place, job): (_, &PendingJob<P, A>)| Some((place, job.answer.try_recv().ok()?));
        let (place, answer) = self.0.iter().enumerate().find_map(arrived)?;
        self.0.remove(place);
        Some(answer)
    }
}
