//! One try at a game: its id, the help that it has had, and its ending.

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

/// Whether the player has had help: an undo, a restart, a hint or its reason, being told if the
/// game can still be won, a look at the cards, the solution, a review before the end, or a cell set
/// by hand. A game with help does not count as a first try.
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

/// One try at a game whose snapshot is an `S`. An attempt that has ended stays ended: later help
/// does not count against it, and to go back and play otherwise starts another attempt.
pub(super) struct Attempt<S> {
    id: GameId,
    help: Help,
    ending: Option<S>,
}

impl<S> Attempt<S> {
    pub fn fresh() -> Self {
        Self::resumed(GameId::fresh(), Help::None)
    }

    pub fn resumed(id: GameId, help: Help) -> Self {
        Self {
            id,
            help,
            ending: None,
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn help(&self) -> Help {
        self.help
    }

    pub fn take_help(&mut self) {
        if !self.has_ended() {
            self.help = Help::Used;
        }
    }

    pub fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    /// The game at its end, even if moves have been undone since.
    pub fn ending(&self) -> Option<&S> {
        self.ending.as_ref()
    }

    /// Records the game at its end. A lost game that is played on ends again, with more moves.
    pub fn end(&mut self, game: S) {
        self.ending = Some(game);
    }

    /// If this attempt has ended and the game now `differs` from that ending, starts another
    /// attempt and returns the ending. The new one counts as helped, since it began with an undo.
    pub fn fork_if(&mut self, differs: impl FnOnce(&S) -> bool) -> Option<S> {
        let ending = self.ending.take_if(|ending| differs(ending))?;
        *self = Self::resumed(GameId::fresh(), Help::Used);
        Some(ending)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ended_attempt_takes_no_help_and_other_play_starts_a_helped_one() {
        let mut attempt = Attempt::fresh();
        let id = attempt.id();
        assert_eq!(attempt.fork_if(|_| true), None);

        attempt.end("won");
        attempt.take_help();
        assert_eq!(attempt.fork_if(|_| false), None);
        assert_eq!((attempt.id(), attempt.help()), (id, Help::None));

        assert_eq!(attempt.fork_if(|_| true), Some("won"));
        assert_ne!(attempt.id(), id);
        assert_eq!((attempt.help(), attempt.has_ended()), (Help::Used, false));
    }
}
