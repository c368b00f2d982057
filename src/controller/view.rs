//! What a display is told, and how.

use std::cell::RefCell;
use std::rc::Weak;
use std::sync::Arc;

use super::language::Prompt;
use super::{Command, GameKind, concentration, flood};
use crate::model::flood::Standing;

/// A display. It keeps its own picture of the games from what it is told, and never sees the
/// model. Neither method may send a command: both are called in the middle of one.
pub trait View {
    /// Something has changed.
    fn notify(&self, update: &Update);

    /// A command has something to say.
    fn print(&self, reply: &Reply);
}

#[derive(Clone, Debug)]
pub enum Update {
    /// Commands now go to this game.
    Playing(GameKind),
    /// The replies that follow answer a command from this source.
    Source(Source),
    /// What the next typed word will be taken for.
    Prompt(Prompt),
    /// The player has given a game a command, so older messages are stale.
    Acted,
    /// An unfinished game has made way for another. This command brings it back.
    Abandoned(Box<Command>),
    /// A game that was begun has ended, or has made way for another. It may be told of many times.
    Attempted(Arc<Attempt>),
    Flood(flood::Update),
    Concentration(concentration::Update),
}

/// A game as it stood at that moment. By the time that a view acts, a script may have moved on.
#[derive(Debug)]
pub enum Attempt {
    Flood(flood::Snapshot, Standing),
    Concentration(concentration::Snapshot),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    /// Typed, on this line of its input.
    Line(u64),
    /// A click, a key or a timer.
    #[default]
    Gesture,
}

#[derive(Clone, Debug)]
pub enum Reply {
    /// Usage lines, each with what the command does.
    Help(Vec<(&'static str, String)>),
    /// A command, or a part of one, was not carried out. Text writes this to stderr.
    Problem(String),
    Flood(flood::Reply),
    Concentration(concentration::Reply),
}

/// The attached views. They are held weakly, since a view usually owns the session.
#[derive(Default)]
pub(super) struct Views(RefCell<Vec<Weak<dyn View>>>);

impl Views {
    pub fn attach(&self, view: Weak<dyn View>) {
        self.0.borrow_mut().push(view);
    }

    pub fn notify(&self, update: Update) {
        self.0
            .borrow()
            .iter()
            .filter_map(Weak::upgrade)
            .for_each(|view| view.notify(&update));
    }

    pub fn print(&self, reply: Reply) {
        self.0
            .borrow()
            .iter()
            .filter_map(Weak::upgrade)
            .for_each(|view| view.print(&reply));
    }
}
