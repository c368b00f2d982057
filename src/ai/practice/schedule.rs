//! When a position comes back, and when it goes.

/// A position comes back after this many tries at others, or in the next sitting.
const PAUSE: usize = 3;

/// An answer given in the position that `key` stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    pub key: i64,
    pub right: bool,
}

/// All the tries so far. It holds nothing else, so the history is its only store.
#[derive(Clone, Debug, Default)]
pub struct Schedule {
    /// The oldest first.
    tries: Vec<Try>,
    /// How many of them were made before this sitting.
    earlier: usize,
}

impl Schedule {
    /// Begins a sitting after these tries, the oldest first.
    pub fn after(tries: Vec<Try>) -> Self {
        let earlier = tries.len();
        Self { tries, earlier }
    }

    pub fn record(&mut self, answer: Try) {
        self.tries.push(answer);
    }

    /// Whether it was right at the first try, or since then twice in a row.
    pub fn is_mastered(&self, key: i64) -> bool {
        let latest = self.tries.iter().rev().filter(|answer| answer.key == key);
        let rights: Vec<_> = latest.take(2).map(|answer| answer.right).collect();
        !rights.is_empty() && !rights.contains(&false)
    }

    /// Of `keys`, the one that has waited longest to come back, or else the first that is new.
    pub fn next(&self, keys: impl Iterator<Item = i64>) -> Option<i64> {
        let has_waited = |last: usize| last < self.earlier || last + PAUSE < self.tries.len();
        keys.filter(|&key| !self.is_mastered(key))
            .map(|key| (key, self.tries.iter().rposition(|answer| answer.key == key)))
            .filter(|&(_, last)| last.is_none_or(has_waited))
            .min_by_key(|&(_, last)| last.unwrap_or(usize::MAX))
            .map(|(key, _)| key)
    }
}
