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

/// The most help that a game has had. With any, it sets no record.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Help {
    #[default]
    None,
    /// It costs no star.
    Undo,
    /// Anything that tells the player what the game alone does not.
    Hint,
    /// The player has given up.
    Solution,
}
