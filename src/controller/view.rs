//! The messages that go from a controller to its views.

use std::cell::RefCell;
use std::fmt::Debug;

use crate::formats::share::Shared;

/// The types of one game's commands and messages.
pub trait Protocol: Clone + Debug + 'static {
    /// The game's word in the command language.
    const WORD: &str;

    type Command: Debug + Send;
    type Update: Clone + Debug + Send;
    type Reply: Clone + Debug + Send;
    type Refusal: Clone + Debug + Send;
    /// A whole game as plain data. Unlike the updates, it may hold what a player must not see.
    type Snapshot: Clone + Debug + Send;

    /// The command that brings a saved game back.
    fn open(snapshot: Self::Snapshot, purpose: OpenPurpose) -> Self::Command;

    /// The command that deals the daily of a day's seed, such as 20260131.
    fn daily(day: u64) -> Self::Command;

    /// Whether the command comes from a timer or the like, and not from the player.
    fn is_background(command: &Self::Command) -> bool;

    /// The seed of the day whose daily the command deals, if it does.
    fn day(_command: &Self::Command) -> Option<u64> {
        None
    }
}

/// What a saved game is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenPurpose {
    Play,
    /// Once the game is back, the controller posts the update `ReviewWanted`.
    Review,
}

#[derive(Clone, Debug)]
pub enum Message<P: Protocol> {
    /// Something has changed.
    Update(P::Update),
    /// The output of a command.
    Reply(P::Reply),
    /// A command, or a part of one, was not carried out.
    Refusal(P::Refusal),
    /// A game has ended or been replaced. The message carries its snapshot, since a script may have
    /// started another game by the time that a view handles it.
    GameLeft(LeaveReason, P::Snapshot),
    /// The answer to `share`.
    Shared(Box<Shared>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeaveReason {
    /// The history should save it. One game may be posted several times.
    Attempted,
    /// It was replaced while unfinished, so the player may want it back.
    PutAside,
}

/// A display of one game. It builds its own copy from the messages, and never sees the model.
pub trait View<P: Protocol> {
    fn notify(&mut self, message: &Message<P>);
}

impl<P: Protocol, F: FnMut(&Message<P>)> View<P> for F {
    fn notify(&mut self, message: &Message<P>) {
        self(message);
    }
}

/// Queues a controller's messages until the session delivers them to the views. The model's events
/// are queued here too, so that the controller can hold `&mut self` while the model reports.
pub struct Outbox<P: Protocol>(RefCell<Vec<Message<P>>>);

impl<P: Protocol> Default for Outbox<P> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<P: Protocol> Outbox<P> {
    pub(super) fn update(&self, update: impl Into<P::Update>) {
        self.0.borrow_mut().push(Message::Update(update.into()));
    }

    pub(super) fn say(&self, reply: impl Into<P::Reply>) {
        self.0.borrow_mut().push(Message::Reply(reply.into()));
    }

    pub(super) fn refuse(&self, refusal: impl Into<P::Refusal>) {
        self.0.borrow_mut().push(Message::Refusal(refusal.into()));
    }

    pub(super) fn game_left(&self, leaving: LeaveReason, game: P::Snapshot) {
        self.0.borrow_mut().push(Message::GameLeft(leaving, game));
    }

    pub(super) fn share(&self, shared: Shared) {
        self.0.borrow_mut().push(Message::Shared(Box::new(shared)));
    }

    pub(super) fn deliver(&self, views: &mut [Box<dyn View<P>>]) {
        for message in self.0.borrow_mut().drain(..) {
            views.iter_mut().for_each(|view| view.notify(&message));
        }
    }
}
