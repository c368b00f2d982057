//! The duel's illustrated rules.

use gtk::prelude::*;
use tr::tr;

use super::scene;
use super::wording::Names;
use crate::controller::Seat;
use crate::gui::flood::board::BoardView;
use crate::gui::flood::look::Look;
use crate::gui::flood::picture;
use crate::gui::widgets::{self, Rule};
use crate::model::duel::Position;

const EXAMPLE: &str = "4x4:4232303423420230";

pub fn page(look: Look) -> gtk::Widget {
    let rule = |moves, title, text| Rule {
        picture: example(moves, look),
        title,
        text,
    };
    widgets::rules_page([
        rule(
            0,
            tr!("Each has a corner"),
            tr!("The player at the top left has stripes, and moves first. The other has dots."),
        ),
        rule(
            2,
            tr!("Take turns"),
            tr!(
                "Pick any colour but your own and the other player’s. You take the free cells of that colour that touch yours."
            ),
        ),
        rule(
            usize::MAX,
            tr!("Hold more cells"),
            tr!(
                "The duel ends when every cell is taken, or when four moves in a row take nothing."
            ),
        ),
    ])
}

/// The example after so many moves, each of which takes the most.
fn example(moves: usize, look: Look) -> gtk::Widget {
    let mut position = Position::start(picture::example(EXAMPLE)).expect("a board for a duel");
    for _ in 0..moves {
        let best = position
            .moves()
            .max_by_key(|&color| position.gain(color).len());
        if best.is_none_or(|color| position.play(color).is_err()) {
            break;
        }
    }
    let names = Names::of([Seat::Human; 2], &[], look);
    BoardView::picture(scene::of(&position, &names), look, 96).upcast()
}
