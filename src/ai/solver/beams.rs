//! Looks for shorter solutions with ever wider beams.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::limits::Stopped;
use super::moves::Move;
use super::playout::Path;
use super::search::{Search, Tools};
use super::task::{Best, Task};

/// How much wider each beam is than the last.
const WIDENING: usize = 4;

pub struct Beams {
    /// The layer from which they all start.
    opening: Search,
    next_width: usize,
    last: Run,
}

/// What a beam took.
#[derive(Clone, Copy, Default)]
struct Run {
    width: usize,
    work: u64,
    time: Duration,
}

impl Beams {
    pub fn new(opening: Search, first_width: usize) -> Self {
        Self {
            opening,
            next_width: first_width,
            last: Run::default(),
        }
    }

    pub fn last_width(&self) -> usize {
        self.last.width
    }

    /// The work that the next beam will take, roughly.
    pub fn next_work(&self) -> f64 {
        WIDENING as f64 * self.last.work as f64
    }

    /// The seconds that so much `work` takes on this machine, going by the last beam.
    pub fn seconds_for(&self, work: f64) -> f64 {
        self.last.time.as_secs_f64() * work / self.last.work.max(1) as f64
    }

    /// Runs the next beam, and tells whether that happened to prove the best solution.
    pub fn run_next(
        &mut self,
        best: &mut Best,
        memory: usize,
        tools: &mut Tools,
    ) -> Result<bool, Stopped> {
        let (width, spent, started) = (self.next_width, tools.meter.spent(), Instant::now());
        let proven = best.beam(self.opening.clone(), width, memory, tools)?;
        self.last = Run {
            width,
            work: tools.meter.spent() - spent,
            time: started.elapsed(),
        };
        self.next_width *= WIDENING;
        Ok(proven)
    }

    /// Spends the time that is left, on every free thread, on beams as wide as time and memory allow. Each starts
    /// from another position of the best solution, so that none repeats an earlier one.
    pub fn use_up_time(&self, task: Task, best: &mut Best) {
        // A beam holds some eight children for each state, and the moves of all its layers.
        let widest = task.memory() / (task.graph.len() + best.budget() * size_of::<Move>());
        let (widest, attempts) = (AtomicUsize::new(widest), AtomicUsize::new(0));
        let best = Mutex::new(best);
        let attempt = || {
            let number = attempts.fetch_add(1, Ordering::Relaxed);
            let mut own = best.lock().unwrap().clone();
            let outcome = self.attempt(task, number, &widest, &mut own);
            best.lock().unwrap().offer(own.path());
            outcome != Err(Stopped::Limit)
        };
        thread::scope(|scope| {
            loop {
                for _ in 1..task.limits.threads() {
                    task.recruit(scope, || while attempt() {});
                }
                if !attempt() {
                    break;
                }
            }
        });
    }

    /// Runs one beam no wider than `widest`, and lowers that if it proves too much for the memory.
    fn attempt(
        &self,
        task: Task,
        number: usize,
        widest: &AtomicUsize,
        best: &mut Best,
    ) -> Result<bool, Stopped> {
        // Steps of the golden ratio spread the attempts evenly over the first three quarters of the game.
        let skipped = 0.75 * (number as f64 * 0.618).fract();
        let known = best.path();
        let opening = &known.colors[..(skipped * best.budget() as f64) as usize];
        let start = Search::after(task.graph, &Path::new(known.start, opening));

        // A beam that the clock stops is wasted, so it aims at half of the time.
        let seconds = task.time_left().unwrap_or_default().as_secs_f64() / 2.0;
        let factor = seconds / self.last.time.as_secs_f64();
        let in_time = ((factor * self.last.width as f64) as usize).max(1);
        let width = in_time.min(widest.load(Ordering::Relaxed));
        if width == 0 {
            return Err(Stopped::Limit);
        }
        let outcome = task.with_tools(|tools| {
            tools.meter.charge(0)?;
            best.beam(start, width, task.memory(), tools)
        });
        if outcome == Err(Stopped::Memory) {
            widest.fetch_min(width / 2, Ordering::Relaxed);
        }
        outcome
    }
}
