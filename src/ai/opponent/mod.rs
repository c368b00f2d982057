//! The computer as a player of Concentration.
//!
//! An [`Opponent`] is made before the cards are laid, and learns of them only as an observer of
//! the game, whose events never name a face-down card. It holds no board, layout or game.

mod level;
mod memory;
mod odds;
mod review;
mod score;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::model::chance::Draw;
use crate::model::concentration::{Card, Event};
use crate::model::grid::Coord;
use crate::model::observer::Observer;
use crate::model::seeded;
pub use level::Level;
use memory::{Memory, Trace};
pub use odds::average_turns_alone;
use odds::{SecondCard, TwoPlayerOdds};
pub use review::{Chance, ReviewedTurn, Shown, review};
pub use score::{MemoryScore, memory_scores, perfect_turns};

/// The source of an opponent's luck. It follows from the deal's seed, so that a game can be
/// replayed, but it is a cipher's output, so the deal does not follow from it.
#[derive(Clone, Copy)]
pub struct Dice([u8; 32]);

impl Dice {
    pub fn new(deal_seed: u64, seat: usize) -> Self {
        let mut cipher = seeded(deal_seed);
        // Stream 0 shuffles the cards.
        cipher.set_stream(1 + seat as u64);
        Self(std::array::from_fn(|_| cipher.next_u32() as u8))
    }

    /// The same numbers whenever the same occasion comes.
    fn on(self, occasion: u64) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::from_seed(self.0);
        rng.set_stream(occasion);
        rng
    }
}

pub struct Opponent {
    level: Level,
    dice: Dice,
    memory: RefCell<Option<Memory>>,
}

impl Observer<Event> for Opponent {
    fn notify(&self, event: &Event) {
        let mut memory = self.memory.borrow_mut();
        if let Event::Dealt {
            shape,
            rule,
            players,
        } = *event
        {
            let rng = self.dice.on(u64::MAX);
            *memory = Some(Memory::new(self.level, shape, rule, players, rng));
        } else if let Some(memory) = memory.as_mut() {
            memory.witness(event);
        }
    }
}

impl Opponent {
    pub fn new(level: Level, dice: Dice) -> Self {
        Self {
            level,
            dice,
            memory: RefCell::default(),
        }
    }

    /// The card that it would flip next, if any is left. Asking changes nothing.
    pub fn choose(&self) -> Option<Coord> {
        let memory = self.memory.borrow();
        let memory = memory.as_ref()?;
        let mut thought = Thought {
            traces: memory.traces(),
            rng: self.dice.on(memory.flips.into()),
            memory,
        };
        let deliberate = match memory.card_up {
            None => thought.half_of_known_pair(),
            Some(card) => thought
                .partner_of(card)
                .or_else(|| (self.level == Level::Master).then(|| thought.safe_card())?),
        };
        deliberate.or_else(|| thought.new_card())
    }
}

/// One decision, from what is remembered of each face-down card.
struct Thought<'a> {
    memory: &'a Memory,
    traces: Vec<(Coord, Trace)>,
    rng: ChaCha8Rng,
}

impl Thought<'_> {
    /// Of the surest pair, the less sure card: if that is wrong, the second flip is still free.
    fn half_of_known_pair(&mut self) -> Option<Coord> {
        let known = || {
            let traces = self.traces.iter();
            traces.filter_map(|&(at, trace)| Some((at, trace.card()?, trace.is_clear())))
        };
        let halves = known().filter_map(|(at, card, clear)| {
            let others = known().filter(|other| other.0 != at);
            let partners = others.filter(|other| self.memory.rule.matches(card, other.1));
            let other_clear = partners.map(|(.., clear)| clear).max()?;
            Some((at, clear, other_clear))
        });
        let (at, clear, _) = halves.max_by_key(|&(_, clear, other_clear)| (other_clear, clear))?;
        Some(if clear { at } else { self.somewhere_near(at) })
    }

    /// By rank there may be several, and it takes the surest.
    fn partner_of(&mut self, card: Card) -> Option<Coord> {
        let matches = |other| self.memory.rule.matches(card, other);
        let partners = (self.traces.iter()).filter(|(_, trace)| trace.card().is_some_and(matches));
        let &(at, trace) = partners.max_by_key(|(_, trace)| trace.is_clear())?;
        Some(if trace.is_clear() {
            at
        } else {
            self.somewhere_near(at)
        })
    }

    /// The place or one beside it, but none that is clearly remembered to hold another card.
    fn somewhere_near(&mut self, at: Coord) -> Coord {
        let beside: Vec<_> = self.memory.shape.neighbors(at).collect();
        self.any(|place, trace| place == at || (beside.contains(&place) && !trace.is_clear()))
            .unwrap_or(at)
    }

    /// A known card, if showing a single opponent a new one would do more harm than good.
    fn safe_card(&mut self) -> Option<Coord> {
        let pairs = self.traces.len().div_ceil(2);
        let known = self.traces.iter().filter(|(_, t)| t.is_clear()).count();
        let hold_back = self.memory.players == 2
            && TwoPlayerOdds::get().second_card(pairs, known) == SecondCard::Known;
        hold_back.then(|| self.any(|_, trace| trace.is_clear()))?
    }

    fn new_card(&mut self) -> Option<Coord> {
        self.any(|_, trace| trace == Trace::Blank)
            .or_else(|| self.any(|_, trace| !trace.is_clear()))
    }

    fn any(&mut self, wanted: impl Fn(Coord, Trace) -> bool) -> Option<Coord> {
        let fitting = self.traces.iter().filter(|&&(at, trace)| wanted(at, trace));
        let places: Vec<_> = fitting.map(|&(at, _)| at).collect();
        self.rng.pick(&places)
    }
}
