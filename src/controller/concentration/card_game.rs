//! One game with its players and its clock.

use std::rc::{Rc, Weak};

use super::{Deal, Due, Refusal, Snapshot, Stopwatch, Summary, Timing};
use crate::ai::opponent::{Dice, Opponent, memory_scores, perfect_turns, review};
use crate::controller::attempt::Attempt;
use crate::controller::{Help, Seat};
use crate::model::concentration::{Card, Event, Game, Layout, RuleError, Turn};
use crate::model::grid::{Coord, Grid};
use crate::model::observer::Observer;

pub(super) struct CardGame {
    pub attempt: Attempt<Snapshot>,
    pub game: Game,
    pub deal: Deal,
    pub clock: Stopwatch,
    /// One for each seat, and `None` in a person's.
    opponents: Vec<Option<Rc<Opponent>>>,
    paused: bool,
    looking: bool,
    /// Whether a card has been flipped, or the game resumed, since it was dealt or restored.
    under_way: bool,
}

impl CardGame {
    pub fn new(deal: Deal, layout: Layout, controller: Weak<dyn Observer<Event>>) -> Self {
        let opponent = |(index, seat): (usize, &Seat)| match *seat {
            Seat::Human => None,
            Seat::Computer(level) => {
                Some(Rc::new(Opponent::new(level, Dice::new(deal.seed, index))))
            }
        };
        let opponents: Vec<_> = deal.seats.iter().enumerate().map(opponent).collect();
        let watching = opponents.iter().flatten();
        let watching = watching.map(|opponent| Rc::downgrade(opponent) as Weak<dyn Observer<_>>);
        Self {
            attempt: Attempt::fresh(),
            game: Game::new(layout, deal.seats.len(), watching.chain([controller])),
            deal,
            clock: Stopwatch::default(),
            opponents,
            paused: false,
            looking: false,
            under_way: false,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.game.turn(), Turn::Over(_))
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            id: self.attempt.id(),
            help: self.attempt.help(),
            deal: self.deal.clone(),
            cards: self.game.layout().cards().to_vec(),
            flips: self.game.flips().to_vec(),
            mismatch_showing: matches!(self.game.turn(), Turn::Mismatch(_)),
            cursor: self.game.cursor(),
            elapsed: self.clock.elapsed(),
        }
    }

    pub fn flip_typed(&mut self, place: Option<(usize, usize)>) -> Result<(), Refusal> {
        let at = match place {
            Some((row, column)) => self
                .game
                .board()
                .coord(column, row)
                .ok_or(RuleError::Outside)?,
            None => self.game.cursor(),
        };
        self.flip(at)
    }

    /// The second half of a double click lands on a card that is up or gone, and does nothing.
    /// With several players, a click during a mismatch only turns the two cards back.
    pub fn pick(&mut self, at: Coord) {
        if self.paused || self.game.check_flip(at).is_err() || self.game.board()[at].is_face_up() {
            return;
        }
        match self.game.turn() {
            _ if self.looking => self.looking = false,
            Turn::Mismatch(_) if self.deal.seats.len() > 1 => self.game.turn_back(),
            _ => drop(self.flip(at)),
        }
    }

    /// A game that has begun, or that the computer would begin, waits to be resumed.
    pub fn wait_for_player(&mut self) {
        self.pause(!self.game.flips().is_empty() || self.next_step().is_some());
    }

    pub fn pause(&mut self, paused: bool) {
        self.under_way |= self.paused && !paused && !self.game.flips().is_empty();
        self.paused = paused && !self.is_over();
        self.looking &= !paused;
    }

    /// Begins or ends the opening look, and returns the cards if it begins.
    pub fn look(&mut self, looking: bool) -> Option<Vec<Card>> {
        let begins = looking && !self.looking && !self.paused && self.game.flips().is_empty();
        self.looking = begins || (self.looking && looking);
        if begins {
            self.attempt.take_help();
        }
        begins.then(|| self.game.layout().cards().to_vec())
    }

    /// Takes the step that is [`Due`], and returns whether there was one.
    pub fn proceed(&mut self) -> bool {
        match self.next_step() {
            Some(Due::TurnBack) => {
                self.game.turn_back();
                true
            }
            Some(Due::FirstCard | Due::SecondCard) => {
                self.under_way = true;
                let choice = self.next_opponent().and_then(Opponent::choose);
                choice.is_some_and(|at| self.game.flip(at).is_ok())
            }
            None => false,
        }
    }

    /// Starts or stops the clock as the game now stands. It runs only while the player is `present`.
    pub fn keep_time(&mut self, present: bool) -> Timing {
        let halted = !present || self.paused || self.is_over();
        self.clock.set_running(self.under_way && !halted);
        Timing {
            clock: self.clock,
            paused: self.paused,
            looking: self.looking,
            due: self.next_step().filter(|_| !halted),
        }
    }

    pub fn summary(&self) -> Option<Summary> {
        if !self.is_over() {
            return None;
        }
        let layout = self.game.layout();
        let flips = self.game.flips();
        let review = review(layout, self.deal.seats.len(), flips);
        Some(Summary {
            turns: (flips.len() / 2) as u32,
            memory: memory_scores(&review, self.deal.seats.len()),
            perfect_turns: perfect_turns(layout, flips),
            cards: layout.cards().to_vec(),
            review,
            looked: self.attempt.help() == Help::Used,
            restored: !self.under_way,
        })
    }

    /// A person's flip. If a mismatch is showing and the computer is next, it only turns that back.
    fn flip(&mut self, at: Coord) -> Result<(), Refusal> {
        if self.paused {
            return Err(Refusal::Paused);
        }
        if let Some(Due::FirstCard | Due::SecondCard) = self.next_step() {
            return Err(Refusal::ComputersTurn);
        }
        self.game.check_flip(at)?;
        self.looking = false;
        self.game.turn_back();
        if self.next_opponent().is_none() {
            self.game.place_cursor(at)?;
            self.game.flip(at)?;
            self.under_way = true;
        }
        Ok(())
    }

    fn next_opponent(&self) -> Option<&Opponent> {
        self.opponents[self.game.next_player()].as_deref()
    }

    fn next_step(&self) -> Option<Due> {
        match self.game.turn() {
            _ if self.paused || self.looking => None,
            Turn::Mismatch(_) => Some(Due::TurnBack),
            Turn::NoneUp => self.next_opponent().and(Some(Due::FirstCard)),
            Turn::OneUp(_) => self.next_opponent().and(Some(Due::SecondCard)),
            Turn::Over(_) => None,
        }
    }
}
