//! Reasons in the window's words. "Marked" cells are those that the board marks for the reason.

use tr::tr;

use super::look::Look;
use crate::ai::reasons::{Fact, Reason};
use crate::model::flood::Color;

/// The most moves of a line that are named.
const LONGEST_LINE: usize = 12;

/// One sentence on what the move does.
pub fn for_hint(reason: &Reason, look: Look) -> String {
    let (name, taken) = (look.color_name(reason.color()), reason.taken.len());
    match reason.fact {
        Fact::Wins => tr!("{} floods the board.", name),
        Fact::OnlyMove => tr!("{} is the only colour that takes a cell.", name),
        Fact::Finishes => tr!("{} finishes its colour: it is never needed again.", name),
        Fact::FinishesLater { color, wait, .. } => tr!(
            "{} lets {} wait a move, and then take all its cells at once."
                | "{} lets {} wait {n} moves, and then take all its cells at once." % wait,
            name,
            look.color_name(color)
        ),
        Fact::Nearer { distance } => tr!(
            "{} brings the marked cell, one of the farthest, from {} moves away to {}."
                | "{} brings {n} of the farthest cells from {} moves away to {}."
                    % reason.marked.len(),
            name,
            distance,
            distance - 1
        ),
        Fact::Opens { next, cells, .. } => tr!(
            "{} opens the way for {} to take {n} cell."
                | "{} opens the way for {} to take {n} cells." % cells,
            name,
            look.color_name(next)
        ),
        Fact::Gathers { next, groups, .. } => tr!(
            "{} first lets {} take {} groups in one move.",
            name,
            look.color_name(next),
            groups
        ),
        Fact::Reaches { groups, .. } => tr!(
            "{} brings {n} new group within reach."
                | "{} brings {n} new groups within reach." % groups,
            name
        ),
        Fact::TakesMore { .. } | Fact::RivalIdle => {
            tr!("{} takes {n} cell." | "{} takes {n} cells." % taken, name)
        }
        Fact::Solver => tr!(
            "{} begins the shortest way found, for no simple reason: {}",
            name,
            line(&reason.line, look)
        ),
    }
}

/// That sentence, and one on how `played` falls short of it.
pub fn for_mistake(reason: &Reason, played: Color, look: Look) -> String {
    let name = look.color_name(played);
    let shortfall = match reason.fact {
        Fact::Wins | Fact::OnlyMove | Fact::Solver => return for_hint(reason, look),
        Fact::RivalIdle => tr!("{} takes nothing.", name),
        Fact::Finishes => tr!("{} has to be played again.", name),
        Fact::FinishesLater { left, .. } => tr!("Played now, {} leaves {} behind.", name, left),
        Fact::Nearer { .. } => tr!("{} does not.", name),
        Fact::Opens { rival_cells, .. } => {
            tr!("After {}, no move takes more than {}.", name, rival_cells)
        }
        Fact::Gathers { groups_now, .. } => tr!("Played now, {} takes only {}.", name, groups_now),
        Fact::Reaches {
            rival_groups: 0, ..
        } => tr!("{} brings none.", name),
        Fact::Reaches { rival_groups, .. } => tr!("{} brings only {}.", name, rival_groups),
        Fact::TakesMore { rival_cells } => tr!("{} takes only {}.", name, rival_cells),
    };
    format!("{} {shortfall}", for_hint(reason, look))
}

fn line(moves: &[Color], look: Look) -> String {
    let names = moves
        .iter()
        .take(LONGEST_LINE)
        .map(|&color| look.color_name(color));
    let end = if moves.len() > LONGEST_LINE {
        "…"
    } else {
        "."
    };
    names.collect::<Vec<_>>().join(", ") + end
}
