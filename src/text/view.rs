//! The text display.

use std::cell::{Cell, RefCell};
use std::fmt::Arguments;
use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::Context;

use super::concentration::{LEGEND, Narrator};
use crate::controller::{Reply, Source, Update, View, concentration, flood};

pub struct TextView {
    out: RefCell<BufWriter<StdoutLock<'static>>>,
    /// A failed write, kept for the input loop, since a view's methods cannot fail.
    failure: RefCell<Option<io::Error>>,
    source: Cell<Source>,
    flood: RefCell<flood::Picture>,
    concentration: RefCell<Narrator>,
}

impl View for TextView {
    fn notify(&self, update: &Update) {
        match update {
            Update::Source(source) => self.source.set(*source),
            Update::Flood(flood::Update::Game(event)) => self.flood.borrow_mut().apply(event),
            Update::Concentration(concentration::Update::Game(event)) => {
                self.write(format_args!(
                    "{}",
                    self.concentration.borrow_mut().narrate(event)
                ));
            }
            _ => {}
        }
    }

    fn print(&self, reply: &Reply) {
        match reply {
            Reply::Problem(problem) => match self.source.get() {
                Source::Line(line) => self.tell(&format!("line {line}: {problem}")),
                Source::Gesture => self.tell(problem),
            },
            Reply::Help(commands) => {
                for (usage, summary) in commands {
                    self.write(format_args!("{usage:<18}  {summary}\n"));
                }
            }
            Reply::Flood(reply) => match (reply.words(), &self.flood.borrow().board) {
                (Some(words), _) => self.write(format_args!("{words}\n")),
                (None, Some(board)) => self.write(format_args!("{board}")),
                (None, None) => {}
            },
            Reply::Concentration(reply) => match reply {
                concentration::Reply::Board => {
                    self.write(format_args!("{}", self.concentration.borrow().board()))
                }
                concentration::Reply::Cursor(at) => {
                    self.write(format_args!("Cursor: {} {}\n", at.y(), at.x()))
                }
                concentration::Reply::Legend => self.write(format_args!("{LEGEND}")),
            },
        }
    }
}

impl TextView {
    pub fn new() -> Self {
        Self {
            out: RefCell::new(BufWriter::new(io::stdout().lock())),
            failure: RefCell::default(),
            source: Cell::default(),
            flood: RefCell::default(),
            concentration: RefCell::default(),
        }
    }

    /// Writes a line to stderr, after all that has been written to stdout.
    pub fn tell(&self, message: &str) {
        self.attempt(Write::flush);
        super::tell(message);
    }

    pub fn flush(&self) -> anyhow::Result<()> {
        self.attempt(Write::flush);
        self.check()
    }

    /// Fails if a write has.
    pub fn check(&self) -> anyhow::Result<()> {
        self.failure
            .take()
            .map_or(Ok(()), Err)
            .context("cannot write the output")
    }

    fn write(&self, text: Arguments<'_>) {
        self.attempt(|out| out.write_fmt(text));
    }

    fn attempt(&self, write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>) {
        if let Err(error) = write(&mut self.out.borrow_mut()) {
            self.failure.replace(Some(error));
        }
    }
}
