//! A finished game, measured against a player who forgets nothing.

use std::collections::HashSet;

use super::review::{Chance, ReviewedTurn};
use crate::model::concentration::Layout;
use crate::model::grid::Coord;

/// How well one player used what had been shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MemoryScore {
    /// The turns that began with both cards of a pair seen, or whose first card had a seen partner.
    pub chances: u32,
    /// Those of them that ended by matching a card seen before. A lucky guess is not one.
    pub taken: u32,
}

impl MemoryScore {
    /// Rounded down, so that 100 means no slip at all. Without a chance there is no score.
    pub fn percent(self) -> Option<u32> {
        (100 * self.taken).checked_div(self.chances)
    }
}

/// Each player's score.
pub fn memory_scores(turns: &[ReviewedTurn], players: usize) -> Vec<MemoryScore> {
    let mut scores = vec![MemoryScore::default(); players];
    for turn in turns {
        scores[turn.player].chances += u32::from(turn.chance != Chance::None);
        scores[turn.player].taken += u32::from(matches!(turn.chance, Chance::Taken(_)));
    }
    scores
}

/// The turns that perfect memory would have taken alone with the same luck: meeting the new cards
/// in the order in which these flips met them.
pub fn perfect_turns(layout: &Layout, flips: &[Coord]) -> u32 {
    let mut met = HashSet::new();
    let places = flips.iter().map(|&at| layout.shape().index(at));
    let new_places = places.filter(|&place| met.insert(place));
    let mut new_cards = new_places.map(|place| layout.rule().kind(layout.cards()[place]));
    let (mut singles, mut turns) = (HashSet::new(), 0);
    while let Some(first) = new_cards.next() {
        turns += 1;
        if !singles.remove(&first)
            && let Some(second) = new_cards.next()
            && second != first
        {
            singles.insert(first);
            // A second card whose partner was seen in an earlier turn takes a turn to collect.
            if !singles.insert(second) {
                singles.remove(&second);
                turns += 1;
            }
        }
    }
    turns
}
