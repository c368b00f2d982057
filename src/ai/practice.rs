//! Practice on the player's own mistakes: when a position comes back, and when it goes.

/// An answer given in the position that `key` stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    pub key: i64,
    pub right: bool,
}

/// All the tries so far, the oldest first.
#[derive(Clone, Debug, Default)]
pub struct Schedule(pub Vec<Try>);

impl Schedule {
    /// Whether it was right at the first try, or since then twice in a row.
    pub fn is_mastered(&self, key: i64) -> bool {
        let latest = self.0.iter().rev().filter(|answer| answer.key == key);
        let rights: Vec<_> = latest.take(2).map(|answer| answer.right).collect();
        !rights.is_empty() && !rights.contains(&false)
    }

    /// The `positions` that are not mastered, in the order in which to ask them: new ones take turns
    /// with those that have waited longest to come back.
    pub fn due<T>(&self, positions: Vec<T>, key: impl Fn(&T) -> i64) -> Vec<T> {
        let last_try = |position: &T| {
            self.0
                .iter()
                .rposition(|answer| answer.key == key(position))
        };
        let open = positions
            .into_iter()
            .filter(|position| !self.is_mastered(key(position)));
        let (mut tried, new): (Vec<_>, Vec<_>) = open.partition(|it| last_try(it).is_some());
        tried.sort_by_cached_key(last_try);
        let mut turns: Vec<_> = (0..).zip(new).chain((0..).zip(tried)).collect();
        turns.sort_by_key(|&(turn, _): &(usize, _)| turn);
        turns.into_iter().map(|(_, position)| position).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn due(tries: &[(i64, bool)]) -> Vec<i64> {
        let tries = tries.iter().map(|&(key, right)| Try { key, right });
        Schedule(tries.collect()).due((1..=5).collect(), |&key| key)
    }

    #[test]
    fn a_position_goes_if_it_is_right_at_once_or_then_twice_in_a_row() {
        assert_eq!(due(&[(1, true)]), [2, 3, 4, 5]);
        assert!(due(&[(1, false), (1, true)]).contains(&1));
        assert!(!due(&[(1, false), (1, true), (1, true)]).contains(&1));
    }

    #[test]
    fn new_positions_take_turns_with_those_that_have_waited_longest() {
        assert_eq!(due(&[(2, false), (1, false)]), [3, 2, 4, 1, 5]);
    }
}
