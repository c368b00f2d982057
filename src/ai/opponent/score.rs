//! A finished game, measured against a player who forgets nothing.

use std::collections::HashSet;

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
    /// Rounded down, so that 100 means no slip at all. With no chance there was none.
    pub fn percent(self) -> u32 {
        (100 * self.taken).checked_div(self.chances).unwrap_or(100)
    }
}

/// Each player's score, from the flips of a game that was played by the rules.
pub fn memory_scores(layout: &Layout, players: usize, flips: &[Coord]) -> Vec<MemoryScore> {
    let partner = partners(layout);
    let mut scores = vec![MemoryScore::default(); players];
    let (mut seen, mut player) = (HashSet::new(), 0);
    for turn in flips.as_chunks().0 {
        let [first, second] = turn.map(|at| layout.shape().index(at));
        let remembered = seen.contains(&partner[first]);
        let matched = partner[first] == second;
        if remembered || seen.iter().any(|&place| seen.contains(&partner[place])) {
            scores[player].chances += 1;
            scores[player].taken += u32::from(remembered && matched);
        }
        if matched {
            seen.retain(|place| ![first, second].contains(place));
        } else {
            seen.extend([first, second]);
            player = (player + 1) % players;
        }
    }
    scores
}

/// The turns that perfect memory would have taken alone with the same luck: meeting the new cards
/// in the order in which these flips met them.
pub fn perfect_turns(layout: &Layout, flips: &[Coord]) -> u32 {
    let partner = partners(layout);
    let mut met = HashSet::new();
    let places = flips.iter().map(|&at| layout.shape().index(at));
    let mut new_cards = places.filter(|&place| met.insert(place));
    let (mut seen, mut turns) = (HashSet::new(), 0);
    while let Some(first) = new_cards.next() {
        turns += 1;
        if !seen.contains(&partner[first])
            && let Some(second) = new_cards.next()
        {
            // A second card whose partner was seen in an earlier turn takes a turn to collect.
            turns += u32::from(seen.contains(&partner[second]));
            seen.extend([first, second]);
        }
    }
    turns
}

/// For each place in reading order, the place of its card's partner.
fn partners(layout: &Layout) -> Vec<usize> {
    let cards = layout.cards();
    let partner = |place| {
        (0..cards.len())
            .find(|&other| other != place && layout.rule().matches(cards[place], cards[other]))
            .expect("a layout is made of pairs")
    };
    (0..cards.len()).map(partner).collect()
}
