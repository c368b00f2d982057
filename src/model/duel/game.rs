//! A duel with its moves, which reports every change.

use std::rc::Weak;
use std::sync::Arc;

use super::{BoardError, Position, RuleError};
use crate::model::flood::{Board, Color, Ripple};
use crate::model::observer::{Observer, Observers};

/// A change to a [`Game`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The game started, or went to another of its positions.
    Replaced(Arc<Position>),
    /// A move was made, and led to this position.
    Moved(Arc<Ripple>, Arc<Position>),
}

pub struct Game {
    /// As it was given, before any cell was enclosed.
    board: Board,
    /// Every move, the undone ones too.
    moves: Vec<Color>,
    /// The first position, and the one after each move.
    positions: Vec<Arc<Position>>,
    made: usize,
    observers: Observers<Event>,
}

impl Game {
    pub fn new(board: Board) -> Result<Self, BoardError> {
        Ok(Self {
            positions: vec![Arc::new(Position::start(board.clone())?)],
            board,
            moves: Vec::new(),
            made: 0,
            observers: Observers::default(),
        })
    }

    /// Registers an observer, and reports the position so that it starts in step.
    pub fn observe(&mut self, observer: Weak<dyn Observer<Event>>) {
        self.observers.register(observer);
        self.seek(self.made);
    }

    pub fn first_board(&self) -> &Board {
        &self.board
    }

    pub fn position(&self) -> &Arc<Position> {
        &self.positions[self.made]
    }

    /// The first position, and the one after each of [`Game::moves`].
    pub fn positions(&self) -> &[Arc<Position>] {
        &self.positions
    }

    /// Every move, the undone ones too.
    pub fn moves(&self) -> &[Color] {
        &self.moves
    }

    /// How many of the moves lead to the present position.
    pub fn made(&self) -> usize {
        self.made
    }

    /// Makes a move, and forgets those that were undone.
    pub fn switch(&mut self, color: Color) -> Result<(), RuleError> {
        let mut next = Position::clone(self.position());
        let ripple = next.play(color)?;
        self.moves.truncate(self.made);
        self.moves.push(color);
        self.made += 1;
        self.positions.truncate(self.made);
        self.positions.push(Arc::new(next));
        self.report(ripple);
        Ok(())
    }

    /// Makes the next of the undone moves again, and keeps the others. Returns it, if there is one.
    pub fn repeat(&mut self) -> Option<Color> {
        let color = *self.moves.get(self.made)?;
        let ripple = Position::clone(self.position()).play(color).ok()?;
        self.made += 1;
        self.report(ripple);
        Some(color)
    }

    /// Goes to the position after that many moves, or to the last, and keeps the later moves.
    pub fn seek(&mut self, made: usize) {
        self.made = made.min(self.moves.len());
        let event = Event::Replaced(self.position().clone());
        self.observers.notify(&event);
    }

    fn report(&self, ripple: Ripple) {
        let event = Event::Moved(Arc::new(ripple), self.position().clone());
        self.observers.notify(&event);
    }
}
