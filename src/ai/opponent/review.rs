//! A game turn by turn, beside what its players had been shown.

use std::collections::BTreeMap;

use crate::model::concentration::Layout;
use crate::model::grid::Coord;

/// A face-down card that had been shown before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub at: Coord,
    /// 1 if it was last seen in the turn before.
    pub turns_ago: u32,
}

/// What memory had to offer in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    /// No pair could be told from the cards shown.
    None,
    /// The second card was one that had been shown, and it matched.
    Taken(Shown),
    /// This card would have matched the first.
    MissedPartner(Shown),
    /// These two were a pair.
    MissedPair([Shown; 2]),
}

impl Chance {
    /// The cards, seen earlier, that would have made a pair.
    pub fn missed(&self) -> &[Shown] {
        match self {
            Self::None | Self::Taken(_) => &[],
            Self::MissedPartner(shown) => std::slice::from_ref(shown),
            Self::MissedPair(pair) => pair,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewedTurn {
    pub player: usize,
    pub flips: [Coord; 2],
    pub matched: bool,
    pub chance: Chance,
}

/// Every whole turn of a game that was played by the rules.
pub fn review(layout: &Layout, players: usize, flips: &[Coord]) -> Vec<ReviewedTurn> {
    let shape = layout.shape();
    let card = |at| layout.cards()[shape.index(at)];
    let is_pair = |one, other| one != other && layout.rule().matches(card(one), card(other));
    let (mut last_seen, mut player) = (BTreeMap::<usize, (Coord, u32)>::new(), 0);
    let mut turns = Vec::new();
    for (now, &[first, second]) in (0_u32..).zip(flips.as_chunks().0) {
        let shown = last_seen.values().map(|&(at, then)| Shown {
            at,
            turns_ago: now - then,
        });
        // Of several chances, the freshest is the one to point out.
        let mut shown: Vec<_> = shown.collect();
        shown.sort_by_key(|it| it.turns_ago);
        let partner = |of| shown.iter().copied().find(|it| is_pair(of, it.at));
        let matched = is_pair(first, second);

        let remembered = shown.iter().find(|it| matched && it.at == second);
        let known_pair = || shown.iter().find_map(|&it| Some([it, partner(it.at)?]));
        let chance = (remembered.copied().map(Chance::Taken))
            .or_else(|| partner(first).map(Chance::MissedPartner))
            .or_else(|| known_pair().map(Chance::MissedPair));
        turns.push(ReviewedTurn {
            player,
            flips: [first, second],
            matched,
            chance: chance.unwrap_or(Chance::None),
        });

        for at in [first, second] {
            match matched {
                true => last_seen.remove(&shape.index(at)),
                false => last_seen.insert(shape.index(at), (at, now)),
            };
        }
        player = (player + usize::from(!matched)) % players;
    }
    turns
}
