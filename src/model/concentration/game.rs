//! Turns and scores: the one place where a flip is checked, made and reported.

use std::rc::Weak;

use super::{Board, Card, Layout, MatchRule};
use crate::model::grid::{Coord, Cursor, Direction, Grid, Shape};
use crate::model::observer::{Observer, Observers};

pub const MAX_PLAYERS: usize = 4;

/// How far the turn has come. No state has room for a third card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    NoneUp,
    OneUp(Coord),
    /// Two cards that do not match are showing, until [`Game::turn_back`].
    Mismatch([Coord; 2]),
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The end of a game for one.
    Cleared {
        turns: u32,
    },
    Winner(usize),
    Draw,
}

/// A change to a [`Game`]: just what a person at the table sees. No event names a face-down
/// card. Players count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Dealt {
        shape: Shape,
        rule: MatchRule,
        players: usize,
    },
    TurnBegan {
        player: usize,
    },
    Flipped {
        player: usize,
        at: Coord,
        card: Card,
    },
    Matched {
        player: usize,
        pair: [Coord; 2],
    },
    Mismatched {
        pair: [Coord; 2],
    },
    TurnedBack {
        pair: [Coord; 2],
    },
    CursorMoved(Coord),
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleError {
    Over,
    Outside,
    FaceUp,
    Gone,
    MismatchShowing,
}

pub struct Game {
    layout: Layout,
    board: Board,
    cursor: Cursor,
    scores: Vec<u32>,
    player: usize,
    turn: Turn,
    flips: Vec<Coord>,
    observers: Observers<Event>,
}

impl Game {
    /// Lays out the cards for 1 to [`MAX_PLAYERS`] players. Observers join here, since one who
    /// came later would have missed cards.
    pub fn new(
        layout: Layout,
        players: usize,
        watching: impl IntoIterator<Item = Weak<dyn Observer<Event>>>,
    ) -> Self {
        assert!((1..=MAX_PLAYERS).contains(&players));
        let (shape, rule) = (layout.shape(), layout.rule());
        let mut board = Board::empty(shape);
        for (at, &card) in shape.coords().zip(layout.cards()) {
            board[at].set_card(card);
        }
        let mut observers = Observers::default();
        watching
            .into_iter()
            .for_each(|observer| observers.register(observer));
        observers.notify(&Event::Dealt {
            shape,
            rule,
            players,
        });
        observers.notify(&Event::TurnBegan { player: 0 });
        Self {
            layout,
            board,
            cursor: Cursor::default(),
            scores: vec![0; players],
            player: 0,
            turn: Turn::NoneUp,
            flips: Vec::new(),
            observers,
        }
    }

    /// The cards as they were dealt.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn cursor(&self) -> Coord {
        self.cursor.coord()
    }

    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// The pairs that each player has taken.
    pub fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// Every flip so far, two to a turn.
    pub fn flips(&self) -> &[Coord] {
        &self.flips
    }

    /// Who flips next: while a mismatch shows, the player after the one who made it.
    pub fn next_player(&self) -> usize {
        match self.turn {
            Turn::Mismatch(_) => (self.player + 1) % self.scores.len(),
            _ => self.player,
        }
    }

    /// Whether the card could be flipped, once any mismatch is turned back.
    pub fn check_flip(&self, at: Coord) -> Result<Card, RuleError> {
        self.board.coord(at.x(), at.y()).ok_or(RuleError::Outside)?;
        match self.turn {
            Turn::Over(_) => Err(RuleError::Over),
            Turn::OneUp(up) if up == at => Err(RuleError::FaceUp),
            _ => self.board[at].card().ok_or(RuleError::Gone),
        }
    }

    pub fn flip(&mut self, at: Coord) -> Result<(), RuleError> {
        let card = self.check_flip(at)?;
        if let Turn::Mismatch(_) = self.turn {
            return Err(RuleError::MismatchShowing);
        }
        self.board[at].flip();
        self.flips.push(at);
        self.observers.notify(&Event::Flipped {
            player: self.player,
            at,
            card,
        });
        let is_partner = |other| self.layout.rule().matches(card, other);
        match self.turn {
            Turn::OneUp(first) if self.board[first].card().is_some_and(is_partner) => {
                self.take([first, at])
            }
            Turn::OneUp(first) => {
                self.turn = Turn::Mismatch([first, at]);
                self.observers
                    .notify(&Event::Mismatched { pair: [first, at] });
            }
            _ => self.turn = Turn::OneUp(at),
        }
        Ok(())
    }

    /// Turns a mismatch face down, if one is showing, and passes the turn on.
    pub fn turn_back(&mut self) {
        if let Turn::Mismatch(pair) = self.turn {
            pair.into_iter().for_each(|at| self.board[at].flip());
            self.observers.notify(&Event::TurnedBack { pair });
            self.begin_turn();
        }
    }

    pub fn place_cursor(&mut self, at: Coord) -> Result<(), RuleError> {
        self.cursor.set(&self.board, at.x(), at.y());
        self.report_cursor()
    }

    pub fn move_cursor(&mut self, direction: Direction) -> Result<(), RuleError> {
        self.cursor.step(&self.board, direction);
        self.report_cursor()
    }

    fn report_cursor(&self) -> Result<(), RuleError> {
        if !self.cursor.succeeded() {
            return Err(RuleError::Outside);
        }
        self.observers.notify(&Event::CursorMoved(self.cursor()));
        Ok(())
    }

    fn take(&mut self, pair: [Coord; 2]) {
        for at in pair {
            self.board[at].remove_card();
        }
        self.scores[self.player] += 1;
        self.observers.notify(&Event::Matched {
            player: self.player,
            pair,
        });
        let taken: u32 = self.scores.iter().sum();
        if 2 * (taken as usize) < self.layout.cards().len() {
            self.begin_turn();
        } else {
            let outcome = self.outcome();
            self.turn = Turn::Over(outcome);
            self.observers.notify(&Event::Ended(outcome));
        }
    }

    fn begin_turn(&mut self) {
        self.player = self.next_player();
        self.turn = Turn::NoneUp;
        self.observers.notify(&Event::TurnBegan {
            player: self.player,
        });
    }

    fn outcome(&self) -> Outcome {
        let best = self.scores.iter().max();
        let mut leaders = (0..self.scores.len()).filter(|&seat| self.scores.get(seat) == best);
        match (leaders.next(), leaders.next()) {
            _ if self.scores.len() == 1 => Outcome::Cleared {
                turns: (self.flips.len() / 2) as u32,
            },
            (Some(winner), None) => Outcome::Winner(winner),
            _ => Outcome::Draw,
        }
    }
}
