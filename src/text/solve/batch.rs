//! The threads of `flood solve`. Each reads, solves and prints for itself, since handing a board from thread to
//! thread would cost a fair part of what it takes to solve it.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::thread;

use anyhow::{Context, ensure};
use signal_hook::consts::SIGINT;
use signal_hook::iterator::{Handle, Signals};

use super::boards::{Boards, Line};
use super::report::{Answer, Report};
use crate::ai::solver::{self, Limits};

/// How many answers may wait for an earlier, slower board before the other threads pause.
const MOST_WAITING: usize = 10_000;

pub enum Ending {
    Finished {
        all_read: bool,
    },
    /// By Ctrl+C. The boards that were under way have their answers.
    Interrupted,
}

pub struct Batch {
    boards: Mutex<Boards>,
    /// How many boards have been taken up.
    begun: AtomicUsize,
    report: Mutex<Report>,
    /// Why the output has failed. It is set while `report` is locked.
    unwritable: Mutex<Option<io::Error>>,
    printed: Condvar,
    limits: Limits,
}

/// Ends the wait for Ctrl+C when the last thread lets go of it.
struct Working(Handle);

impl Drop for Working {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Batch {
    pub fn new(boards: Boards, report: Report, limits: Limits) -> Arc<Self> {
        Arc::new(Self {
            boards: Mutex::new(boards),
            begun: AtomicUsize::new(0),
            report: Mutex::new(report),
            unwritable: Mutex::new(None),
            printed: Condvar::new(),
            limits,
        })
    }

    pub fn report(&self) -> MutexGuard<'_, Report> {
        self.report.lock().unwrap()
    }

    /// Answers the boards. The threads are not joined: one of them may be waiting for input that never comes.
    pub fn run(self: &Arc<Self>) -> anyhow::Result<Ending> {
        let mut signals = Signals::new([SIGINT]).context("cannot listen for Ctrl+C")?;
        let working = Arc::new(Working(signals.handle()));
        for working in std::iter::repeat_n(working, self.limits.threads()) {
            let batch = Arc::clone(self);
            let work = move || {
                if !batch.work() {
                    working.0.close();
                }
            };
            thread::Builder::new()
                .spawn(work)
                .context("cannot start a thread")?;
        }

        let interrupted = signals.forever().next().is_some();
        if interrupted {
            self.wind_up()?;
        }
        if let Some(error) = self.unwritable.lock().unwrap().take() {
            return Err(error).context("cannot write the answers");
        }
        if interrupted {
            return Ok(Ending::Interrupted);
        }
        let answered = self.report().printed() == self.begun.load(Ordering::Relaxed);
        ensure!(answered, "a thread has failed");
        let all_read = !self.boards.lock().unwrap().has_failed();
        Ok(Ending::Finished { all_read })
    }

    /// Stops the searches, and waits for their answers. A second Ctrl+C does not wait.
    fn wind_up(&self) -> io::Result<()> {
        signal_hook::flag::register_conditional_default(SIGINT, Arc::new(AtomicBool::new(true)))?;
        self.limits.cancel.cancel();
        let under_way = |report: &mut Report| {
            report.printed() < self.begun.load(Ordering::Relaxed)
                && self.unwritable.lock().unwrap().is_none()
        };
        drop(self.printed.wait_while(self.report(), under_way));
        Ok(())
    }

    /// Answers boards until none is left, and tells whether it could print them.
    fn work(&self) -> bool {
        while let Some(Line { place, board }) = self.take_up() {
            let answer = match board {
                Ok(board) => {
                    let solution = solver::solve(&board.puzzle, None, &self.limits);
                    Answer::Solved {
                        count: solution.moves.len(),
                        moves: board.spell(&solution.moves),
                        proven: solution.proven,
                        start: board.starts_anywhere.then_some(solution.start),
                    }
                }
                Err(message) => Answer::Refused(message),
            };

            let too_early = |report: &mut Report| place > report.printed() + MOST_WAITING;
            let mut report = self.printed.wait_while(self.report(), too_early).unwrap();
            let written = report.add(place, answer);
            self.printed.notify_all();
            if let Err(error) = written {
                *self.unwritable.lock().unwrap() = Some(error);
                return false;
            }
        }
        true
    }

    fn take_up(&self) -> Option<Line> {
        let mut boards = self.boards.lock().unwrap();
        let line = boards
            .next()
            .filter(|_| !self.limits.cancel.is_cancelled())?;
        self.begun.fetch_add(1, Ordering::Relaxed);
        Some(line)
    }
}
