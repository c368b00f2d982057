//! The two streams, which the text views of all games share.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::Context;

use crate::controller::Message;
use crate::controller::shell::{Shell, Source, Update};

pub struct Output {
    out: RefCell<BufWriter<StdoutLock<'static>>>,
    /// A failed write, kept for the input loop, since a view cannot fail.
    failure: RefCell<Option<io::Error>>,
    source: Cell<Source>,
}

impl Output {
    pub fn new() -> Self {
        Self {
            out: RefCell::new(BufWriter::new(io::stdout().lock())),
            failure: RefCell::default(),
            source: Cell::default(),
        }
    }

    /// The view of the session itself.
    pub fn notify(&self, message: &Message<Shell>) {
        match message {
            Message::Update(Update::Source(source)) => self.source.set(*source),
            Message::Reply(commands) => {
                for (usage, summary) in commands {
                    self.line(format_args!("{usage:<18}  {summary}"));
                }
            }
            Message::Refusal(error) => self.refuse(error),
            _ => {}
        }
    }

    pub fn write(&self, text: impl Display) {
        self.attempt(|out| write!(out, "{text}"));
    }

    pub fn line(&self, text: impl Display) {
        self.attempt(|out| writeln!(out, "{text}"));
    }

    /// Writes a line to stderr, after all that has been written to stdout.
    pub fn refuse(&self, why: impl Display) {
        self.attempt(Write::flush);
        tell(&match self.source.get() {
            Source::Line(line) => format!("line {line}: {why}"),
            Source::Gesture => why.to_string(),
        });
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

    fn attempt(&self, write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>) {
        if let Err(error) = write(&mut self.out.borrow_mut()) {
            self.failure.replace(Some(error));
        }
    }
}

/// Writes a line to stderr. Unlike `eprintln!`, this does not panic when that is closed.
pub fn tell(message: &str) {
    io::stderr()
        .write_all(format!("{message}\n").as_bytes())
        .ok();
}
