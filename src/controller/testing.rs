//! A session as the window drives it, for tests.

use std::cell::RefCell;
use std::rc::Rc;

use super::concentration::ConcentrationController;
use super::flood::modes::solo;
use super::flood::{self, FloodController, FloodIt};
use super::{Frontend, LeaveReason, Message, Protocol, Session};
use crate::formats::Lexer;

pub fn session() -> Session {
    let mut session = Session::new(Frontend::Window);
    session.add::<FloodController>();
    session.add::<ConcentrationController>();
    session
}

pub fn type_in(session: &mut Session, script: &str) {
    session.type_in(Lexer::split(script).unwrap());
}

/// Panics unless the live mode is the game for one.
pub fn solo_snapshot(session: &Session) -> solo::Snapshot {
    match session.snapshot::<FloodIt>() {
        Some(flood::Snapshot::Solo(game)) => game,
        other => panic!("no game for one: {other:?}"),
    }
}

/// A view that keeps what it is told.
pub struct Recorder<P: Protocol>(Rc<RefCell<Vec<Message<P>>>>);

impl<P: Protocol> Recorder<P> {
    pub fn attach(session: &mut Session) -> Self {
        let messages = Rc::<RefCell<Vec<_>>>::default();
        let kept = messages.clone();
        session.attach(move |message: &Message<P>| kept.borrow_mut().push(message.clone()));
        Self(messages)
    }

    /// Takes out the messages from which `pick` makes something.
    pub fn take<T>(&self, pick: impl Fn(&Message<P>) -> Option<T>) -> Vec<T> {
        let mut picked = Vec::new();
        let keep = |message: &_| pick(message).map(|it| picked.push(it)).is_none();
        self.0.borrow_mut().retain(keep);
        picked
    }

    pub fn refusals(&self) -> Vec<P::Refusal> {
        self.take(|message| match message {
            Message::Refusal(refusal) => Some(refusal.clone()),
            _ => None,
        })
    }

    pub fn games_left(&self, wanted: LeaveReason) -> Vec<P::Snapshot> {
        self.take(|message| match message {
            Message::GameLeft(leaving, game) if *leaving == wanted => Some(game.clone()),
            _ => None,
        })
    }
}
