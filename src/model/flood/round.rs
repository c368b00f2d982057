//! One attempt at a board: its rules, its steps, and how it stands.

use std::sync::Arc;

use super::{Board, Color, Ripple, Territory};
use crate::model::grid::Coord;
use crate::model::history::History;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub limit: Option<u32>,
    /// In a classic game, playing the current colour is allowed, and costs a move.
    pub classic: bool,
}

/// What can be undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Color),
    /// Cells set by hand, which uses no move.
    Edit(Arc<[(Coord, Color)]>),
    /// The ring is put on a cell, which uses no move either.
    Place(Coord),
}

impl Step {
    /// The colour played, if the step is a move.
    pub fn color(&self) -> Option<Color> {
        match self {
            Self::Move(color) => Some(*color),
            Self::Edit(_) | Self::Place(_) => None,
        }
    }

    pub fn is_edit(&self) -> bool {
        matches!(self, Self::Edit(_))
    }

    /// Changes the board, with no check. A move returns its ripple.
    pub fn apply(&self, board: &mut Board) -> Option<Ripple> {
        match self {
            Self::Move(color) => Some(board.flood(*color)),
            Self::Edit(cells) => {
                cells.iter().for_each(|&(at, color)| board.set(at, color));
                None
            }
            Self::Place(at) => {
                board.place_ring(*at);
                None
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
    /// Lost, but the player goes on, uncounted.
    PlayingOn,
    /// Made one colour past the limit.
    FloodedLate,
}

impl Status {
    /// Whether a move can be made.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Playing | Self::PlayingOn)
    }
}

/// The score sheet of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub rules: Rules,
    pub status: Status,
    pub moves: u32,
    pub can_undo: bool,
    pub can_redo: bool,
}

/// What it takes to reverse a step. It grows with the cells that a move takes, not with the
/// territory, so a long game on a large board stays small.
#[derive(Clone, Debug)]
enum Reversal {
    /// `fence` holds the cells of the played colour that touched the old territory.
    Move {
        old: Color,
        played: Color,
        fence: Box<[Coord]>,
    },
    Edit(Step),
    Place,
}

#[derive(Clone, Debug)]
pub struct Round {
    rules: Rules,
    first: Board,
    history: History<Step>,
    /// One for each step taken.
    reversals: Vec<Reversal>,
    moves: u32,
    playing_on: bool,
}

impl Round {
    pub(super) fn new(first: Board, rules: Rules) -> Self {
        let (history, reversals) = Default::default();
        Self {
            rules,
            first,
            history,
            reversals,
            moves: 0,
            playing_on: false,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board on which the round began.
    pub fn first(&self) -> &Board {
        &self.first
    }

    pub fn history(&self) -> &History<Step> {
        &self.history
    }

    pub(super) fn standing(&self, board: &Board) -> Standing {
        let limit = self.rules.limit.unwrap_or(u32::MAX);
        let status = match board.is_one_color() {
            true if self.moves <= limit => Status::Won,
            true => Status::FloodedLate,
            false if self.moves < limit => Status::Playing,
            false if self.playing_on || self.moves > limit => Status::PlayingOn,
            false => Status::Lost,
        };
        let position = self.history.taken().len();
        Standing {
            rules: self.rules,
            status,
            moves: self.moves,
            can_undo: position > 0,
            can_redo: position < self.history.all().len(),
        }
    }

    pub(super) fn play_on(&mut self) {
        self.playing_on = true;
    }

    pub(super) fn take(&mut self, step: Step, board: &mut Board) -> Option<Ripple> {
        let ripple = self.apply(&step, board);
        self.history.push(step);
        ripple
    }

    /// Takes the next undone step again. The outer `None` says that there is none.
    pub(super) fn redo(&mut self, board: &mut Board) -> Option<Option<Ripple>> {
        let step = self.history.redo()?.clone();
        Some(self.apply(&step, board))
    }

    /// Reverses the last step. The outer `None` says that there is none.
    pub(super) fn undo(&mut self, board: &mut Board) -> Option<Option<Ripple>> {
        self.history.undo()?;
        Some(match self.reversals.pop()? {
            Reversal::Edit(step) => step.apply(board),
            Reversal::Place => {
                board.lift_ring();
                None
            }
            Reversal::Move { old, played, fence } => {
                // Back under the limit, running out of moves is a loss again.
                self.playing_on = self.rules.limit.is_some_and(|limit| self.moves > limit);
                self.moves -= 1;
                // While the fence has another colour, the flood stays inside the old territory.
                fence.iter().for_each(|&at| board.set(at, old));
                let ripple = board.flood(old);
                fence.iter().for_each(|&at| board.set(at, played));
                Some(ripple)
            }
        })
    }

    pub(super) fn restart(&mut self, board: &mut Board) {
        self.history.rewind();
        self.reversals.clear();
        (self.moves, self.playing_on) = (0, false);
        board.clone_from(&self.first);
    }

    fn apply(&mut self, step: &Step, board: &mut Board) -> Option<Ripple> {
        self.reversals.push(match step {
            Step::Move(color) => {
                self.moves += 1;
                let fence = Territory::of(board).border(board, *color).into();
                Reversal::Move {
                    old: board.origin_color().expect("a move needs the ring"),
                    played: *color,
                    fence,
                }
            }
            Step::Place(_) => Reversal::Place,
            Step::Edit(cells) => {
                let old = cells.iter().map(|&(at, _)| (at, board.color(at)));
                Reversal::Edit(Step::Edit(old.collect()))
            }
        });
        step.apply(board)
    }
}
