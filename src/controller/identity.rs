//! What every game carries from its first move to the history.

use strum::{EnumString, IntoStaticStr};

/// Tells one game from every other, also from another try at the same board. It is random, so that
/// two copies of the program need not agree on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub i64);

impl GameId {
    pub fn fresh() -> Self {
        Self(rand::random())
    }
}

/// Whether a game has had an undo, a restart, a hint, a reason, the sign, a look, the solution or a
/// cell set by hand. With any of them it is no first try.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Help {
    #[default]
    None,
    /// Games saved in version 2 of the format name the kind of help.
    #[strum(
        to_string = "used",
        serialize = "undo",
        serialize = "hint",
        serialize = "solution"
    )]
    Used,
}
