//! One person's skill in their latest first tries, over all sizes.

use jiff::Timestamp;
use tr::tr;

use crate::gui::history::{HistoryPresenter, Trend};
use crate::storage::{EntryOutcome, HistoryRow, Person, Store};

/// How many first tries are read. Some are other people's, and some have no measure.
const ROWS: u32 = 200;
/// How many games the chart has.
const MOST_GAMES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub percent: f64,
    pub time: Timestamp,
    /// Whether it was a game for one that was lost.
    pub is_loss: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Skill {
    pub person: Person,
    /// The oldest first. There is at least one.
    pub samples: Vec<Sample>,
}

impl Skill {
    /// Of each person who has played lately, the last to play first.
    pub async fn read(store: &Store, presenter: &dyn HistoryPresenter) -> Vec<Self> {
        let game = presenter.word();
        let rows = store
            .ask(move |history| history.first_tries(game, ROWS))
            .await;
        Self::of(&rows, presenter)
    }

    /// `rows` has the last played first.
    fn of(rows: &[HistoryRow], presenter: &dyn HistoryPresenter) -> Vec<Self> {
        let mut skills: Vec<Self> = Vec::new();
        for HistoryRow { entry, time, .. } in rows {
            for seat in &entry.seats {
                let Some((person, percent)) = seat.person.clone().zip(presenter.skill(entry, seat))
                else {
                    continue;
                };
                let sample = Sample {
                    percent: percent.clamp(0.0, 100.0),
                    time: *time,
                    is_loss: entry.seats.len() == 1 && entry.outcome == EntryOutcome::Lost,
                };
                match skills.iter_mut().find(|skill| skill.person == person) {
                    Some(skill) if skill.samples.len() == MOST_GAMES => {}
                    Some(skill) => skill.samples.insert(0, sample),
                    None => skills.push(Self {
                        person,
                        samples: vec![sample],
                    }),
                }
            }
        }
        skills
    }

    /// The mean of the latest games, in percent.
    pub fn now(&self) -> u32 {
        self.trend().now.round() as u32
    }

    /// The mean of as many games before them, once there are enough.
    pub fn before(&self) -> Option<u32> {
        self.trend().before.map(|before| before.round() as u32)
    }

    /// Such as “up from 86%”.
    pub fn change(&self) -> String {
        match self.before() {
            Some(before) if before < self.now() => tr!("up from {}%", before),
            Some(before) if before > self.now() => tr!("down from {}%", before),
            Some(_) => tr!("holding steady"),
            None => tr!("after {n} first try" | "after {n} first tries" % self.samples.len()),
        }
    }

    /// For each game, the mean of it and those just before. The last is the headline's.
    pub fn running_means(&self) -> Vec<f64> {
        let games = self.trend().games;
        let mean = |end: usize| {
            let samples = &self.samples[end.saturating_sub(games)..end];
            samples.iter().map(|sample| sample.percent).sum::<f64>() / samples.len() as f64
        };
        (1..=self.samples.len()).map(mean).collect()
    }

    fn trend(&self) -> Trend {
        Trend::of(self.samples.iter().rev().map(|sample| sample.percent))
            .expect("there is a sample")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn skill(percents: &[u8]) -> Skill {
        let sample = |&percent: &u8| Sample {
            percent: percent.into(),
            time: Timestamp::UNIX_EPOCH,
            is_loss: false,
        };
        Skill {
            person: Person::Unnamed(1),
            samples: percents.iter().map(sample).collect(),
        }
    }

    #[test]
    fn the_headline_says_which_way_it_goes_and_the_line_ends_on_it() {
        for (percents, now, change) in [
            (&[70][..], 70, "after 1 first try"),
            (&[70, 80, 90], 80, "after 3 first tries"),
            (&[10, 70, 80, 90, 90, 90, 93], 91, "up from 80%"),
            (&[90, 90, 90, 70, 80, 90], 80, "down from 90%"),
            (&[90; 6], 90, "holding steady"),
        ] {
            let skill = skill(percents);
            assert_eq!((skill.now(), &*skill.change()), (now, change));
            assert_eq!(skill.running_means().pop(), Some(now.into()));
        }
    }
}
