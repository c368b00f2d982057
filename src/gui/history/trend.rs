//! Sets the latest games against those before them.

/// The mean of a measure in the latest games, and in as many before them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    /// How many games each mean is of.
    pub games: usize,
    pub now: f64,
    pub before: Option<f64>,
}

impl Trend {
    /// How many games it reads at most.
    pub const SPAN: usize = 20;
    /// With fewer games in each group, a difference would be mere chance.
    const FEWEST_TO_COMPARE: usize = 3;

    /// `values` has the last game's first.
    pub fn of(values: impl Iterator<Item = f64>) -> Option<Self> {
        let values: Vec<_> = values.take(Self::SPAN).collect();
        let games = match values.len() / 2 {
            half if half >= Self::FEWEST_TO_COMPARE => half,
            _ => values.len(),
        };
        let groups = values.chunks_exact(games.max(1));
        let mut means = groups.map(|values| values.iter().sum::<f64>() / games as f64);
        Some(Self {
            games,
            now: means.next()?,
            before: means.next(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_sets_the_latest_games_against_those_before() {
        let trend = |values: &[u8]| {
            let trend = Trend::of(values.iter().copied().map(f64::from));
            trend.map(|trend| (trend.games, trend.now, trend.before))
        };
        assert_eq!(trend(&[]), None);
        assert_eq!(trend(&[2, 1]), Some((2, 1.5, None)));
        assert_eq!(trend(&[0, 2, 1, 3, 3, 3, 9]), Some((3, 1.0, Some(3.0))));
        assert_eq!(trend(&[4; 50]), Some((10, 4.0, Some(4.0))));
    }
}
