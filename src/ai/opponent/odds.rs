//! Exact expectations for players who forget nothing, by dynamic programming.
//!
//! A position is the number of pairs left and the number of single cards known. See Zwick and
//! Paterson, "The memory game", and Velleman and Warrington, "What to expect in a game of memory".

use std::sync::LazyLock;

const MOST_PAIRS: usize = 52;

/// A figure for each position, as `[pairs][known]`.
pub type Table = Vec<Vec<f64>>;

/// What to flip after a new card whose partner is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondCard {
    New,
    Known,
}

/// How a turn can end.
#[derive(Clone, Copy)]
pub enum Ending {
    Match,
    Miss,
    /// A miss that shows the partner of a known card. The position is the one after whoever is
    /// next has taken that pair.
    Gift,
}

/// The mean of `worth(ending, pairs, known)` over the ways in which a turn can end that opens
/// with a new card.
pub fn expect(
    pairs: usize,
    known: usize,
    second: SecondCard,
    worth: impl Fn(Ending, usize, usize) -> f64,
) -> f64 {
    let unknown = 2 * pairs - known;
    // An ending that cannot happen leads to no position, so it is not looked at.
    let share = |ways: usize, of: usize, value: &dyn Fn() -> f64| match ways {
        0 => 0.0,
        _ => ways as f64 / of as f64 * value(),
    };
    let after_stranger = || match second {
        SecondCard::Known => worth(Ending::Miss, pairs, known + 1),
        SecondCard::New => {
            let rest = unknown - 1;
            share(1, rest, &|| worth(Ending::Match, pairs - 1, known))
                + share(known, rest, &|| worth(Ending::Gift, pairs - 1, known))
                + share(rest - 1 - known, rest, &|| {
                    worth(Ending::Miss, pairs, known + 2)
                })
        }
    };
    share(known, unknown, &|| {
        worth(Ending::Match, pairs - 1, known - 1)
    }) + share(unknown - known, unknown, &after_stranger)
}

/// Every position, each after all that can follow it.
pub fn positions() -> impl Iterator<Item = (usize, usize)> {
    (1..=MOST_PAIRS).flat_map(|pairs| (0..=pairs).rev().map(move |known| (pairs, known)))
}

pub fn zeros() -> Table {
    (0..=MOST_PAIRS).map(|pairs| vec![0.0; pairs + 1]).collect()
}

/// The turns that one player with perfect memory takes on average.
pub fn average_turns_alone(pairs: usize) -> f64 {
    let mut turns = zeros();
    for (pairs, known) in positions() {
        turns[pairs][known] = expect(pairs, known, SecondCard::New, |ending, pairs, known| {
            let spent = if let Ending::Gift = ending { 2.0 } else { 1.0 };
            spent + turns[pairs][known]
        });
    }
    turns[pairs][0]
}

/// Best play for two, neither of whom may pass.
pub struct TwoPlayerOdds {
    /// By how many pairs the player whose turn it is can expect to lead in the rest of the game.
    pub lead: Table,
}

impl TwoPlayerOdds {
    pub fn get() -> &'static Self {
        static ODDS: LazyLock<TwoPlayerOdds> = LazyLock::new(|| {
            let mut odds = TwoPlayerOdds { lead: zeros() };
            for (pairs, known) in positions() {
                odds.lead[pairs][known] = odds.value(pairs, known, odds.second_card(pairs, known));
            }
            odds
        });
        &ODDS
    }

    /// The better second card in a turn that began in this position. A tie goes to the new card.
    pub fn second_card(&self, pairs: usize, known: usize) -> SecondCard {
        const ROUNDING: f64 = 1e-12;
        let value = |second| self.value(pairs, known, second);
        if known > 0 && value(SecondCard::Known) > value(SecondCard::New) + ROUNDING {
            SecondCard::Known
        } else {
            SecondCard::New
        }
    }

    fn value(&self, pairs: usize, known: usize, second: SecondCard) -> f64 {
        expect(pairs, known, second, |ending, pairs, known| {
            let lead = self.lead[pairs][known];
            match ending {
                Ending::Match => 1.0 + lead,
                Ending::Miss => -lead,
                Ending::Gift => -1.0 - lead,
            }
        })
    }
}
