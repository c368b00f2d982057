//! Why a command of a duel was refused, in the window's words.

use tr::tr;

use crate::controller::flood::modes::duel::Refusal;
use crate::model::duel::{BoardError, COLORS, RuleError, SIDES};

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Board(BoardError::Size) => {
            tr!(
                "a duel needs a board from {0}x{0} to {1}x{1}",
                SIDES.start(),
                SIDES.end()
            )
        }
        Refusal::Board(BoardError::Colors) => {
            tr!("a duel needs a board of {} colours or more", COLORS.start())
        }
        Refusal::Board(BoardError::SameCorners) => {
            tr!("a duel needs different colours at the top left and the bottom right")
        }
        Refusal::Board(BoardError::StartCell) => {
            tr!("a duel starts from two corners: give the code without its start cell")
        }
        Refusal::Rule(RuleError::Over) => tr!("the duel is over: type `undo`, `restart` or `duel`"),
        Refusal::Rule(RuleError::NoSuchColor { colors }) => {
            tr!(
                "this board's colours go from 0 to {}: `?` lists them",
                colors - 1
            )
        }
        Refusal::Rule(RuleError::OwnColor) => tr!("you have that colour already: choose another"),
        Refusal::Rule(RuleError::OthersColor) => {
            tr!("the other player has that colour: choose another")
        }
        Refusal::ComputersTurn => tr!("it is the computer's turn: wait for its move"),
        Refusal::SoloOnly => tr!("this does not work in a duel: leave it with `deal` or `new N`"),
    }
}
