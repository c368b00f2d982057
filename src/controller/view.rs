//! What a display is told, and how.

use std::cell::RefCell;
use std::fmt::Debug;

use crate::formats::share::Shared;

/// The types in which a game talks with its displays.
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
    fn open(snapshot: Self::Snapshot, intent: Intent) -> Self::Command;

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
pub enum Intent {
    Play,
    /// Once the game is back, the controller posts the update `ReviewWanted`.
    Review,
}

#[derive(Clone, Debug)]
pub enum Message<P: Protocol> {
    /// Something has changed.
    Update(P::Update),
    /// A command has something to say.
    Reply(P::Reply),
    /// A command, or a part of one, was not carried out.
    Refusal(P::Refusal),
    /// A game as it stood at that moment. By the time that a view acts, a script may have moved on.
    GameLeft(Leaving, P::Snapshot),
    /// The answer to `share`.
    Shared(Shared),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    /// The game was begun, and has ended or made way for another. It may be told of many times.
    Attempted,
    /// The player had work in it that is not finished, and may want it back.
    PutAside,
}

/// A display of one game. It keeps its own picture from what it is told, and never sees the model.
pub trait View<P: Protocol> {
    fn notify(&mut self, message: &Message<P>);
}

impl<P: Protocol, F: FnMut(&Message<P>)> View<P> for F {
    fn notify(&mut self, message: &Message<P>) {
        self(message);
    }
}

/// What a controller has to tell, until the session takes it to the views. It is also the part of
/// the controller that observes the game: it only queues, so the rest can take `&mut self`.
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

    pub(super) fn game_left(&self, leaving: Leaving, game: P::Snapshot) {
        self.0.borrow_mut().push(Message::GameLeft(leaving, game));
    }

    pub(super) fn share(&self, shared: Shared) {
        self.0.borrow_mut().push(Message::Shared(shared));
    }

    pub(super) fn deliver(&self, views: &mut [Box<dyn View<P>>]) {
        for message in self.0.borrow_mut().drain(..) {
            views.iter_mut().for_each(|view| view.notify(&message));
        }
    }
}
