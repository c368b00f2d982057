//! A change to a deck's pairs, with what it takes to undo it.

use crate::formats::deck::Pair;

pub enum Edit {
    /// So many pairs were put at the end.
    Added(usize),
    /// The pair that was in that place.
    Removed(usize, Pair),
    Replaced(usize, Pair),
}

/// What an undo has done.
#[derive(Debug, PartialEq, Eq)]
pub enum Undone {
    /// A pair is back in that place.
    BroughtBack(usize),
    Removed(Vec<Pair>),
}

impl Edit {
    /// Every later edit must have been undone, so that the places are right.
    pub fn undo(self, pairs: &mut Vec<Pair>) -> Undone {
        match self {
            Self::Added(count) => Undone::Removed(pairs.split_off(pairs.len() - count)),
            Self::Removed(index, pair) => {
                pairs.insert(index, pair);
                Undone::BroughtBack(index)
            }
            Self::Replaced(index, pair) => {
                pairs[index] = pair;
                Undone::BroughtBack(index)
            }
        }
    }
}
