//! What every thread that works on one board needs to know, and the best solution that they have.

use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use super::cpu::Cpu;
use super::expand::Keep;
use super::graph::Graph;
use super::limits::{Limits, Meter, Stopped};
use super::playout::{Path, Playout};
use super::search::{Progress, Search, Tools};
use super::wiring::Wiring;

#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub graph: &'a Graph,
    pub limits: &'a Limits,
    pub cpu: Cpu,
    pub started: Instant,
}

impl<'a> Task<'a> {
    pub fn start(graph: &'a Graph, limits: &'a Limits, cpu: Cpu) -> Self {
        Self {
            graph,
            limits,
            cpu,
            started: Instant::now(),
        }
    }

    /// Lends `work` a set of tools, whose buffers are freed when it ends.
    pub fn with_tools<R>(self, work: impl FnOnce(&mut Tools) -> R) -> R {
        let mut room = Vec::new();
        let wiring = Wiring::new(self.graph, &mut room);
        work(&mut Tools::new(
            &wiring,
            self.cpu,
            Meter::new(self.limits, self.started),
        ))
    }

    /// The bytes that one thread's states may take. Par counts nothing else, and must go on doing so.
    pub fn memory(self) -> usize {
        /// The graph, its wiring and the tables of the sieve.
        const BYTES_PER_REGION: usize = 512;
        let Limits { work, memory, .. } = *self.limits;
        if work.is_some() {
            return memory;
        }
        // The allocator cannot reuse all that is freed.
        (memory - memory / 5).saturating_sub(BYTES_PER_REGION * self.graph.len())
    }

    pub fn time_left(self) -> Option<Duration> {
        Some(self.limits.time?.saturating_sub(self.started.elapsed()))
    }

    /// Has another thread do `work`, if a seat is free and the system grants a thread.
    pub fn recruit<'s>(self, scope: &'s Scope<'s, '_>, work: impl FnOnce() + Send + 's)
    where
        'a: 's,
    {
        if let Some(seat) = self.limits.crew.as_ref().and_then(|crew| crew.free_seat()) {
            let seated = move || {
                work();
                drop(seat);
            };
            thread::Builder::new().spawn_scoped(scope, seated).ok();
        }
    }
}

/// The shortest solution so far.
#[derive(Clone)]
pub struct Best<'a> {
    graph: &'a Graph,
    path: Option<Path>,
}

impl<'a> Best<'a> {
    pub fn new(graph: &'a Graph, known: Option<Path>) -> Self {
        let path = known.and_then(|path| Playout::winning(graph, &path));
        Self { graph, path }
    }

    /// The first search to end leaves a solution, even if it is stopped.
    pub fn path(&self) -> &Path {
        self.path.as_ref().expect("a search has ended")
    }

    /// The most paid moves that a better solution can have. Each move takes a region, and each colour has one
    /// finishing move.
    pub fn budget(&self) -> usize {
        let to_beat = self.len().unwrap_or(self.graph.len());
        (to_beat - self.graph.groups().len()).saturating_sub(1)
    }

    /// Plays the paid moves of `path`, and greedily on if they do not win. Keeps the result if it is the best.
    pub fn offer(&mut self, path: &Path) {
        let path = Playout::along(self.graph, path).win_greedily();
        if self.len().is_none_or(|best| path.colors.len() < best) {
            self.path = Some(path);
        }
    }

    fn len(&self) -> Option<usize> {
        self.path.as_ref().map(|path| path.colors.len())
    }

    /// Takes `search` one layer further, and tells whether there is more to search. Keeps its win or, if it is stopped,
    /// makes the most of how far it came.
    pub fn advance(
        &mut self,
        search: &mut Search,
        keep: Keep,
        memory: usize,
        tools: &mut Tools,
    ) -> Result<bool, Stopped> {
        match search.advance(keep, self.budget(), memory, tools) {
            Ok(Progress::Deeper) => return Ok(true),
            Ok(Progress::Won(path)) => self.offer(&path),
            Ok(Progress::Exhausted) => {}
            Err(stopped) => {
                self.offer(&search.path_to(0));
                return Err(stopped);
            }
        }
        Ok(false)
    }

    /// Runs a beam to its end, and tells whether that happened to prove the best solution.
    pub fn beam(
        &mut self,
        mut beam: Search,
        width: usize,
        memory: usize,
        tools: &mut Tools,
    ) -> Result<bool, Stopped> {
        while self.advance(&mut beam, Keep::Best(width), memory, tools)? {}
        Ok(beam.is_exact())
    }
}
