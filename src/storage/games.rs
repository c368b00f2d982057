//! The requests that save each game.

use super::records::Attempt;
use super::store::Request;
use crate::controller::Protocol;
use crate::controller::concentration::{self, Concentration};
use crate::controller::flood::{self, FloodIt};

pub trait Saved: Protocol {
    fn save(game: Self::Snapshot) -> Request;

    /// Counts the game in the records.
    fn count(game: Self::Snapshot) -> Request;
}

impl Saved for FloodIt {
    fn save(game: flood::Snapshot) -> Request {
        Request::SaveFlood(game)
    }

    fn count(game: flood::Snapshot) -> Request {
        Request::Count(Attempt::Flood(game))
    }
}

impl Saved for Concentration {
    fn save(game: concentration::Snapshot) -> Request {
        Request::SaveConcentration(game)
    }

    fn count(game: concentration::Snapshot) -> Request {
        Request::Count(Attempt::Concentration(game))
    }
}
