//! `concentration.json`: the cards as they were dealt, and the flips.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Document;
use crate::controller::Seat;
use crate::controller::concentration::{Deal, Snapshot};
use crate::model::concentration::{Card, MatchRule};
use crate::model::grid::{Coord, Grid, Shape};

/// A row and a column.
type Place = (usize, usize);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Data {
    pub cards: Vec<String>,
    #[serde(rename = "match")]
    pub rule: String,
    pub players: Vec<String>,
    seed: String,
    daily: bool,
    pub flips: Vec<Place>,
    mismatch_showing: bool,
    cursor: Place,
    milliseconds: u64,
}

impl Document for Snapshot {
    const NAME: &str = "concentration";
    type Data = Data;

    fn to_data(&self) -> Data {
        let row = |cards: &[Card]| {
            cards
                .iter()
                .copied()
                .map(Card::letters)
                .collect::<Vec<_>>()
                .join(" ")
        };
        let place = |at: &Coord| (at.y(), at.x());
        Data {
            cards: self
                .cards
                .chunks(self.deal.shape.columns())
                .map(row)
                .collect(),
            rule: self.deal.rule.word().into(),
            players: self
                .deal
                .seats
                .iter()
                .map(|seat| seat.word().into())
                .collect(),
            seed: self.deal.seed.to_string(),
            daily: self.deal.daily,
            flips: self.flips.iter().map(place).collect(),
            mismatch_showing: self.mismatch_showing,
            cursor: place(&self.cursor),
            milliseconds: self.elapsed.as_millis().try_into().unwrap_or(u64::MAX),
        }
    }

    fn from_data(data: Data) -> Option<Self> {
        let row = |row: &String| row.split(' ').map(card).collect::<Option<Vec<_>>>();
        let rows: Vec<_> = data.cards.iter().map(row).collect::<Option<_>>()?;
        let shape = Shape::new(rows.first()?.len(), rows.len())
            .filter(|shape| rows.iter().all(|row| row.len() == shape.columns()))?;
        let at = |(row, column): Place| shape.coord(column, row);
        let snapshot = Self {
            deal: Deal {
                shape,
                seats: data
                    .players
                    .iter()
                    .map(|word| Seat::from_word(word))
                    .collect::<Option<_>>()?,
                rule: MatchRule::from_word(&data.rule)?,
                seed: data.seed.parse().ok()?,
                daily: data.daily,
            },
            cards: rows.concat(),
            flips: data.flips.into_iter().map(at).collect::<Option<_>>()?,
            mismatch_showing: data.mismatch_showing,
            cursor: at(data.cursor)?,
            elapsed: Duration::from_millis(data.milliseconds),
        };
        snapshot.replayed().is_ok().then_some(snapshot)
    }
}

fn card(name: &str) -> Option<Card> {
    Card::deck().find(|&card| card.letters() == name)
}
