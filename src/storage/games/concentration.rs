//! A game of Concentration: the cards as they were dealt, and the flips.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{fingerprint, json};
use crate::ai::opponent::{memory_scores, perfect_turns, review};
use crate::controller::concentration::{Deal, Series, Snapshot};
use crate::controller::{self, GameId, Help};
use crate::formats::printable;
use crate::model::concentration::{Card, Game, MatchRule, Turn};
use crate::model::grid::{Coord, Grid, Shape};
use crate::storage::entry::{DAILY, Entry, EntryOutcome, Saved, Seat, Visibility};

/// A row and a column.
type Place = (usize, usize);

/// Version 1 saved the same, without the members that have a default.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    cards: Vec<String>,
    #[serde(rename = "match")]
    rule: String,
    players: Vec<String>,
    seed: String,
    daily: bool,
    flips: Vec<Place>,
    mismatch_showing: bool,
    cursor: Place,
    milliseconds: u64,
    #[serde(default)]
    help: Option<String>,
    #[serde(default)]
    names: Vec<String>,
    /// The games of the same players before this one, and how many of them each seat won.
    #[serde(default)]
    series: (usize, Vec<u32>),
}

impl Saved for Snapshot {
    const GAME: &str = "concentration";

    fn id(&self) -> GameId {
        self.id
    }

    fn entry(&self) -> Entry {
        let deal = &self.deal;
        let state = state(self);
        // A rematch passes the seats on, and belongs to the same people and records.
        let players = deal.in_first_order(state.players.clone());
        let entry = Entry {
            game: Self::GAME.into(),
            mode: if deal.daily { DAILY } else { "deal" }.into(),
            number: deal.seed.try_into().ok().filter(|_| deal.daily),
            setting: setting(deal.shape, &players, deal.rule),
            deal: fingerprint(&state.cards),
            visibility: Visibility::Records,
            help: self.help,
            unit: unit(deal.seats.len()).into(),
            proven: true,
            milliseconds: state.milliseconds.try_into().ok(),
            ..Entry::default()
        };
        let Ok(game) = self.replayed() else {
            return entry;
        };
        let seats = deal.in_first_order(seats(&game, &state.players));
        let is_over = matches!(game.turn(), Turn::Over(_));
        let mut entry = Entry {
            outcome: match is_over {
                true => outcome(&seats),
                // A daily can be dealt again with the same cards, so a look at them is saved even
                // if no card was flipped.
                false if self.flips.is_empty() && (self.help == Help::None || !deal.daily) => {
                    EntryOutcome::Untouched
                }
                false => EntryOutcome::Unfinished,
            },
            par: (is_over && seats.len() == 1).then(|| perfect_turns(game.layout(), game.flips())),
            picture: picture(&game, is_over),
            seats,
            ..entry
        };
        // Use the deal's own names: those in the settings may have changed since.
        if !deal.names.is_empty() {
            entry.seat_people(&deal.names);
        }
        entry
    }

    fn parts(&self) -> Vec<String> {
        vec![json(&state(self))]
    }

    fn from_parts(id: GameId, parts: &[String]) -> Option<Self> {
        snapshot(id, serde_json::from_str(parts.first()?).ok()?)
    }

    fn again(self) -> Self {
        self.afresh()
    }
}

/// The table's shape follows the window's, so only the number of cards counts.
pub fn setting(shape: Shape, players: &[String], rule: MatchRule) -> String {
    let players = players.join(",");
    let rule = rule.word();
    format!("cards={} players={players} match={rule}", shape.area())
}

pub fn unit(seats: usize) -> &'static str {
    if seats == 1 { "turns" } else { "pairs" }
}

fn seats(game: &Game, players: &[String]) -> Vec<Seat> {
    let reviewed = review(game.layout(), players.len(), game.flips());
    let memories = memory_scores(&reviewed, players.len());
    let turns = (players.len() == 1).then_some(game.flips().len() as u32 / 2);
    let seats = players.iter().zip(game.scores()).zip(memories);
    seats
        .map(|((player, &pairs), memory)| Seat {
            memory: memory.percent().map(|percent| percent as u8),
            ..Seat::new(player, turns.unwrap_or(pairs))
        })
        .collect()
}

fn outcome(seats: &[Seat]) -> EntryOutcome {
    let person = seats.iter().position(|seat| seat.player == Seat::HUMAN);
    let mut scores: Vec<_> = seats.iter().filter_map(|seat| seat.score).collect();
    let own = scores.remove(person.unwrap_or_default());
    let best_rival = scores.into_iter().max();
    best_rival.map_or(EntryOutcome::Won, |rival| EntryOutcome::against(own, rival))
}

/// It gives no card away: `#` is one that lies there, `.` one that is gone, and `o` one that was won.
fn picture(game: &Game, is_over: bool) -> String {
    let board = game.board();
    let mut picture = String::new();
    for at in game.layout().shape().coords() {
        picture.extend((at.x() == 0 && at.y() > 0).then_some('\n'));
        picture.push(match board[at].has_card() {
            true => '#',
            false if is_over => 'o',
            false => '.',
        });
    }
    picture
}

fn state(game: &Snapshot) -> State {
    let row = |cards: &[Card]| {
        let names: Vec<_> = cards.iter().copied().map(Card::letters).collect();
        names.join(" ")
    };
    let deal = &game.deal;
    let place = |at: &Coord| (at.y(), at.x());
    State {
        cards: game.cards.chunks(deal.shape.columns()).map(row).collect(),
        rule: deal.rule.word().into(),
        players: deal.seats.iter().map(|seat| seat.word().into()).collect(),
        seed: deal.seed.to_string(),
        daily: deal.daily,
        flips: game.flips.iter().map(place).collect(),
        mismatch_showing: game.mismatch_showing,
        cursor: place(&game.cursor),
        milliseconds: game.elapsed.as_millis().try_into().unwrap_or(u64::MAX),
        help: Some(<&str>::from(game.help).into()),
        names: deal.names.clone(),
        series: (deal.series.games, deal.series.wins.clone()),
    }
}

pub fn snapshot(id: GameId, state: State) -> Option<Snapshot> {
    let card = |name: &str| Card::deck().find(|&card| card.letters() == name);
    let row = |row: &String| row.split(' ').map(card).collect::<Option<Vec<_>>>();
    let rows: Vec<_> = state.cards.iter().map(row).collect::<Option<_>>()?;
    let shape = Shape::new(rows.first()?.len(), rows.len())
        .filter(|shape| rows.iter().all(|row| row.len() == shape.columns()))?;
    let at = |(row, column): Place| shape.coord(column, row);
    let seat = |word: &String| controller::Seat::from_word(word);
    let snapshot = Snapshot {
        id,
        deal: Deal {
            shape,
            seats: state.players.iter().map(seat).collect::<Option<_>>()?,
            rule: MatchRule::from_word(&state.rule)?,
            seed: state.seed.parse().ok()?,
            daily: state.daily,
            names: state.names.iter().map(|name| printable(name)).collect(),
            series: Series {
                games: state.series.0,
                wins: state.series.1,
            },
        },
        cards: rows.concat(),
        flips: state.flips.into_iter().map(at).collect::<Option<_>>()?,
        mismatch_showing: state.mismatch_showing,
        cursor: at(state.cursor)?,
        elapsed: Duration::from_millis(state.milliseconds),
        help: state
            .help
            .map_or(Ok(Help::None), |word| word.parse())
            .ok()?,
    };
    snapshot.replayed().is_ok().then_some(snapshot)
}
