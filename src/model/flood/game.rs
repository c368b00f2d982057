//! The game: the one place where a step is checked, made and reported.

use std::rc::Weak;
use std::sync::Arc;

use super::{Board, Color, Ripple, Round, Rules, Standing, Start, Status, Step};
use crate::model::grid::{Coord, Grid, Shaped};
use crate::model::observer::{Observer, Observers};

/// A change to a [`Game`]. Together the events are enough to keep a picture of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The board is now this one.
    Replaced(Arc<Board>),
    Flooded(Arc<Ripple>),
    Painted(Coord, Color),
    /// Ends every change but a painted cell. `None` while no round is being played.
    Stands(Option<Standing>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleError {
    NotStarted,
    Over,
    NotLost,
    NoSuchColor {
        colors: u8,
    },
    Outside,
    SameColor,
    /// The ring has yet to be placed.
    NoRing,
    RingPlaced,
    /// The start is not the player's to choose.
    FixedStart,
    NothingToUndo,
    NothingToRedo,
}

/// A board, and the round played on it once one has started.
pub struct Game {
    board: Board,
    round: Option<Round>,
    /// During a round, the board as it was before the cells painted since the last [`Game::commit_edit`].
    unedited: Option<Board>,
    observers: Observers<Event>,
}

impl Game {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            round: None,
            unedited: None,
            observers: Observers::default(),
        }
    }

    /// The game without its observers, which lets it cross to another thread.
    pub fn into_parts(self) -> (Board, Option<Round>) {
        (self.board, self.round)
    }

    /// Undoes [`Game::into_parts`].
    pub fn from_parts((board, round): (Board, Option<Round>)) -> Self {
        Self {
            round,
            ..Self::new(board)
        }
    }

    /// Registers an observer, and reports the board and the standing so that it starts in step.
    pub fn observe(&mut self, observer: Weak<dyn Observer<Event>>) {
        self.observers.register(observer);
        self.report(None);
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn round(&self) -> Result<&Round, RuleError> {
        self.round.as_ref().ok_or(RuleError::NotStarted)
    }

    pub fn standing(&self) -> Option<Standing> {
        self.round.as_ref().map(|round| round.standing(&self.board))
    }

    /// Starts a round on the board as it is. Where the player places the ring, that comes anew.
    pub fn start(&mut self, rules: Rules) {
        self.board.lift_ring();
        self.round = Some(Round::new(self.board.clone(), rules));
        self.observers.notify(&Event::Stands(self.standing()));
    }

    pub fn switch(&mut self, color: Color) -> Result<(), RuleError> {
        let round = self.round.as_mut().ok_or(RuleError::NotStarted)?;
        if !round.standing(&self.board).status.is_open() {
            return Err(RuleError::Over);
        }
        check_color(&self.board, color)?;
        let own = self.board.origin_color().ok_or(RuleError::NoRing)?;
        if color == own && !round.rules().classic {
            return Err(RuleError::SameColor);
        }
        let ripple = round.take(Step::Move(color), &mut self.board);
        self.report(ripple);
        Ok(())
    }

    /// Puts the ring on a cell, where the start is the player's to choose.
    pub fn place(&mut self, row: usize, column: usize) -> Result<(), RuleError> {
        let round = self.round.as_mut().ok_or(RuleError::NotStarted)?;
        if self.board.start() != Start::Choose {
            return Err(RuleError::FixedStart);
        }
        if !round.standing(&self.board).status.is_open() {
            return Err(RuleError::Over);
        }
        if self.board.origin().is_some() {
            return Err(RuleError::RingPlaced);
        }
        let at = self.board.coord(column, row).ok_or(RuleError::Outside)?;
        round.take(Step::Place(at), &mut self.board);
        self.report(None);
        Ok(())
    }

    /// Sets a cell without flooding. [`Game::commit_edit`] must follow before any other step.
    pub fn paint(&mut self, at: Coord, color: Color) -> Result<(), RuleError> {
        check_cell(&self.board, at, color)?;
        if self.round.is_some() {
            self.unedited.get_or_insert_with(|| self.board.clone());
        }
        self.board.set(at, color);
        self.observers.notify(&Event::Painted(at, color));
        Ok(())
    }

    /// Makes one step of the painted cells.
    pub fn commit_edit(&mut self) {
        if let Some(unedited) = self.unedited.take() {
            let edited = std::mem::replace(&mut self.board, unedited);
            self.edit(edited);
        } else if self.round.is_none() {
            self.observers.notify(&Event::Stands(None));
        }
    }

    /// Sets cells in one step, or none if one is refused.
    pub fn paint_all(&mut self, cells: &[(Coord, Color)]) -> Result<(), RuleError> {
        if let &[(at, color)] = cells {
            // A brush sends one cell after another, which must not each cost a copy of the board.
            self.paint(at, color)?;
            self.commit_edit();
            return Ok(());
        }
        let mut edited = self.board.clone();
        for &(at, color) in cells {
            check_cell(&edited, at, color)?;
            edited.set(at, color);
        }
        self.edit(edited);
        Ok(())
    }

    /// Gives the board the cells of `edited`, in one step.
    /// A round that is over ends here, and leaves just the board.
    pub fn edit(&mut self, edited: Board) {
        debug_assert_eq!(edited.shape(), self.board.shape());
        if edited.cells().eq(self.board.cells()) {
            return;
        }
        self.round
            .take_if(|round| !round.standing(&self.board).status.is_open());
        if let Some(round) = &mut self.round {
            let cells = edited.shape().coords().zip(edited.cells());
            let changed = cells
                .filter(|&(at, color)| color != self.board.color(at))
                .collect();
            round.take(Step::Edit(changed), &mut self.board);
        } else {
            self.board = edited;
            self.board.lift_ring();
        }
        self.report(None);
    }

    /// Takes a step of a recorded game, with the same checks as when it was played.
    pub fn replay(&mut self, step: &Step) -> Result<(), RuleError> {
        match self.standing().ok_or(RuleError::NotStarted)?.status {
            Status::Lost => self.play_on()?,
            Status::Won | Status::FloodedLate => return Err(RuleError::Over),
            Status::Playing | Status::PlayingOn => {}
        }
        match step {
            Step::Move(color) => self.switch(*color),
            Step::Edit(cells) => self.paint_all(cells),
            Step::Place(at) => self.place(at.y(), at.x()),
        }
    }

    pub fn undo(&mut self) -> Result<(), RuleError> {
        let round = self.round.as_mut().ok_or(RuleError::NotStarted)?;
        let ripple = round
            .undo(&mut self.board)
            .ok_or(RuleError::NothingToUndo)?;
        self.report(ripple);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), RuleError> {
        let round = self.round.as_mut().ok_or(RuleError::NotStarted)?;
        let ripple = round
            .redo(&mut self.board)
            .ok_or(RuleError::NothingToRedo)?;
        self.report(ripple);
        Ok(())
    }

    /// Goes to the position after that many steps, and keeps the later ones for `redo`.
    pub fn seek(&mut self, position: usize) -> Result<(), RuleError> {
        let round = self.round.as_mut().ok_or(RuleError::NotStarted)?;
        if position > round.history().all().len() {
            return Err(RuleError::NothingToRedo);
        }
        if position < round.history().taken().len() {
            round.restart(&mut self.board);
        }
        while round.history().taken().len() < position {
            round.redo(&mut self.board);
        }
        self.report(None);
        Ok(())
    }

    /// Lets the player finish a lost game.
    pub fn play_on(&mut self) -> Result<(), RuleError> {
        let round = self.round.as_mut().ok_or(RuleError::NotStarted)?;
        if round.standing(&self.board).status != Status::Lost {
            return Err(RuleError::NotLost);
        }
        round.play_on();
        self.observers.notify(&Event::Stands(self.standing()));
        Ok(())
    }

    /// Reports a ripple, or without one the whole board, and then the standing.
    fn report(&self, ripple: Option<Ripple>) {
        self.observers.notify(&match ripple {
            Some(ripple) => Event::Flooded(Arc::new(ripple)),
            None => Event::Replaced(Arc::new(self.board.clone())),
        });
        self.observers.notify(&Event::Stands(self.standing()));
    }
}

fn check_cell(board: &Board, at: Coord, color: Color) -> Result<(), RuleError> {
    board.coord(at.x(), at.y()).ok_or(RuleError::Outside)?;
    check_color(board, color)
}

fn check_color(board: &Board, color: Color) -> Result<(), RuleError> {
    let error = RuleError::NoSuchColor {
        colors: board.colors(),
    };
    board.allows(color).then_some(()).ok_or(error)
}
