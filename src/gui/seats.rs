//! What the players and the days are called, in any game.

use tr::tr;

use super::history::wording;
use crate::ai::opponent::Level;
use crate::controller::Seat;
use crate::storage::date_of;

pub fn name(seat: Seat) -> String {
    match seat {
        Seat::Human => tr!("Person"),
        Seat::Computer(Level::Novice) => tr!("Novice"),
        Seat::Computer(Level::Casual) => tr!("Casual"),
        Seat::Computer(Level::Sharp) => tr!("Sharp"),
        Seat::Computer(Level::Master) => tr!("Master"),
    }
}

/// The display names of the seats in a list such as `human,master`.
pub fn names(words: &str) -> String {
    let seats = words.split(',').filter_map(Seat::from_word);
    seats.map(name).collect::<Vec<_>>().join(", ")
}

pub fn unnamed(index: usize) -> String {
    tr!("Player {}", index + 1)
}

#[derive(Clone)]
pub struct Player {
    pub name: String,
    pub seat: Seat,
}

/// People go by the names that were `typed` for their seats, and computers by their level.
pub fn players(seats: &[Seat], typed: &[String]) -> Vec<Player> {
    let player = |(index, &seat): (usize, &Seat)| {
        let name = match seat {
            Seat::Human => {
                let typed = typed.get(index).filter(|name| !name.is_empty());
                typed.cloned().unwrap_or_else(|| unnamed(index))
            }
            _ if seats.iter().filter(|&&other| other == seat).count() > 1 => {
                tr!("computer level and seat" => "{} {}", name(seat), index + 1)
            }
            _ => name(seat),
        };
        Player { name, seat }
    };
    seats.iter().enumerate().map(player).collect()
}

/// What the deal of a day's seed is called.
pub fn daily_deal(seed: u64) -> String {
    let date = seed.try_into().ok().and_then(date_of);
    date.map_or_else(|| tr!("kind of game" => "Daily"), wording::daily)
}
