//! Why a command of a duel was not carried out.

use std::fmt;

use tr::tr;

use crate::model::duel::{BoardError, COLORS, RuleError, SIDES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Board(BoardError),
    Rule(RuleError),
    ComputersTurn,
    /// The command works only in the game for one.
    SoloOnly,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Board(BoardError::Size) => {
                tr!(
                    "a duel needs a board from {0}x{0} to {1}x{1}",
                    SIDES.start(),
                    SIDES.end()
                )
            }
            Self::Board(BoardError::Colors) => {
                tr!("a duel needs a board of {} colours or more", COLORS.start())
            }
            Self::Board(BoardError::SameCorners) => {
                tr!("a duel needs different colours at the top left and the bottom right")
            }
            Self::Board(BoardError::StartCell) => {
                tr!("a duel starts from two corners: give the code without its start cell")
            }
            Self::Rule(RuleError::Over) => {
                tr!("the duel is over: type `undo`, `restart` or `duel`")
            }
            Self::Rule(RuleError::NoSuchColor { colors }) => {
                tr!(
                    "this board's colours go from 0 to {}: `?` lists them",
                    colors - 1
                )
            }
            Self::Rule(RuleError::OwnColor) => tr!("you have that colour already: choose another"),
            Self::Rule(RuleError::OthersColor) => {
                tr!("the other player has that colour: choose another")
            }
            Self::ComputersTurn => tr!("it is the computer's turn: wait for its move"),
            Self::SoloOnly => tr!("this does not work in a duel: leave it with `deal` or `new N`"),
        })
    }
}
