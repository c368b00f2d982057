//! How a game reports its changes without knowing who listens.

use std::rc::Weak;

/// Is told of every change to a game, as events of type `E`.
pub trait Observer<E> {
    /// Called in the middle of a change, so it must not call back into the game.
    fn notify(&self, event: &E);
}

/// A game's observers. They are held weakly: a game keeps nobody alive.
pub struct Observers<E>(Vec<Weak<dyn Observer<E>>>);

impl<E> Default for Observers<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E> Observers<E> {
    pub fn register(&mut self, observer: Weak<dyn Observer<E>>) {
        self.0.push(observer);
    }

    pub fn notify(&self, event: &E) {
        for observer in self.0.iter().filter_map(Weak::upgrade) {
            observer.notify(event);
        }
    }
}

/// An observer that keeps what it is told.
#[cfg(test)]
impl<E: Clone> Observer<E> for std::cell::RefCell<Vec<E>> {
    fn notify(&self, event: &E) {
        self.borrow_mut().push(event.clone());
    }
}
