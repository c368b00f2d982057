//! Reasons in the window's words. They speak of the cells as the reason's drawing shows them.

use tr::tr;

use super::look::Look;
use crate::ai::reasons::{Drawing, Fact, Idea, Reason};
use crate::model::flood::Color;
use crate::model::grid::Coord;

/// The most moves of a line that are named.
const LONGEST_LINE: usize = 12;

pub fn idea_name(idea: Idea) -> String {
    match idea {
        Idea::Finishing => tr!("Finish a Colour"),
        Idea::DeadEnds => tr!("Dead Ends"),
        Idea::SmallKeys => tr!("Small Keys"),
        Idea::FarCorner => tr!("The Far Corner"),
        Idea::Patience => tr!("Patience"),
        Idea::WideFront => tr!("A Wide Front"),
    }
}

/// The idea, and what its drawing asks for. It does not name the move.
pub fn clue(reason: &Reason) -> Option<String> {
    let sentence = match reason.fact {
        Fact::Finishes => tr!("One move takes all that is left of a colour."),
        Fact::DeadEnd { .. } => tr!("The hatched cells lead nowhere. Go for the outlined ones."),
        Fact::Opens { cells, .. } => tr!("A small move opens the way to {} cells.", cells),
        Fact::FinishesLater { .. } | Fact::Gathers { .. } => {
            tr!("Let the hatched cells wait until the outlined ones go with them.")
        }
        Fact::Nearer { .. } => tr!("Follow the route to the farthest cells."),
        Fact::NearerCorner { .. } => tr!("Follow the route to the opposite corner."),
        Fact::Reaches { groups, .. } => tr!("One move brings the outlined group within reach."
            | "One move brings the {n} outlined groups within reach." % groups),
        Fact::Spreads { .. } => tr!("Two moves bring the outlined groups within reach."),
        _ => return None,
    };
    Some(with_idea(reason, sentence))
}

/// The idea, and one sentence on what the move does.
pub fn for_hint(reason: &Reason, look: Look) -> String {
    let name = look.color_name(reason.color());
    let sentence = match reason.fact {
        Fact::Wins => tr!("{} floods the board.", name),
        Fact::OnlyMove => tr!("{} is the only colour that takes a cell.", name),
        Fact::Finishes => tr!("{} finishes its colour, and is never needed again.", name),
        Fact::DeadEnd { rival } => {
            tr!(
                "{} gets on, while {} leads nowhere and can wait.",
                name,
                look.color_name(rival)
            )
        }
        Fact::FinishesLater { rival, .. } => {
            tr!(
                "{} first lets {} take all its cells at once.",
                name,
                look.color_name(rival)
            )
        }
        Fact::Nearer {
            distance, cells, ..
        } => tr!(
            "{} brings one of the farthest cells from {} moves away to {}."
                | "{} brings {n} of the farthest cells from {} moves away to {}." % cells,
            name,
            distance,
            distance - 1
        ),
        Fact::NearerCorner { distance: 1 } => tr!("{} takes the opposite corner.", name),
        Fact::NearerCorner { distance } => {
            tr!(
                "{} brings the opposite corner from {} moves away to {}.",
                name,
                distance,
                distance - 1
            )
        }
        Fact::Opens { next, cells, .. } => tr!(
            "{} opens the way for {} to take {n} cell."
                | "{} opens the way for {} to take {n} cells." % cells,
            name,
            look.color_name(next)
        ),
        Fact::Gathers { rival, groups, .. } => tr!(
            "{} first lets {} take {} groups in one move.",
            name,
            look.color_name(rival),
            groups
        ),
        Fact::Reaches { groups, .. } => tr!(
            "{} brings {n} new group within reach."
                | "{} brings {n} new groups within reach." % groups,
            name
        ),
        Fact::Spreads { next, groups, .. } => {
            tr!(
                "After {} and {}, the flood touches {} groups.",
                name,
                look.color_name(next),
                groups
            )
        }
        Fact::TakesMore { .. } | Fact::RivalIdle => {
            tr!(
                "{} takes {n} cell." | "{} takes {n} cells." % reason.taken,
                name
            )
        }
        Fact::Unexplained => tr!(
            "{} begins the shortest way found, for no simple reason: {}",
            name,
            line(&reason.line, look)
        ),
    };
    with_idea(reason, sentence)
}

/// That, and a sentence on how `played` falls short of it.
pub fn for_mistake(reason: &Reason, played: Color, look: Look) -> String {
    let name = look.color_name(played);
    let shortfall = match reason.fact {
        Fact::Wins | Fact::OnlyMove | Fact::DeadEnd { .. } | Fact::Unexplained => {
            return for_hint(reason, look);
        }
        Fact::RivalIdle => tr!("{} takes nothing.", name),
        Fact::Finishes => tr!("{} has to be played again.", name),
        Fact::FinishesLater { left, .. } => tr!("Played now, {} leaves {} behind.", name, left),
        Fact::NearerCorner { .. } | Fact::Nearer { rival_cells: 0, .. } => {
            tr!("{} does not.", name)
        }
        Fact::Opens { rival_cells, .. } => {
            tr!("After {}, no move takes more than {}.", name, rival_cells)
        }
        Fact::Gathers { groups_now, .. } => tr!("Played now, {} takes only {}.", name, groups_now),
        Fact::Reaches {
            rival_groups: 0, ..
        } => tr!("{} brings none.", name),
        Fact::Reaches {
            rival_groups: fewer,
            ..
        }
        | Fact::Nearer {
            rival_cells: fewer, ..
        } => {
            tr!("{} brings only {}.", name, fewer)
        }
        Fact::Spreads { rival_groups, .. } => {
            tr!(
                "After {} and any other, it touches at most {}.",
                name,
                rival_groups
            )
        }
        Fact::TakesMore { rival_cells } => tr!("{} takes only {}.", name, rival_cells),
    };
    format!("{} {shortfall}", for_hint(reason, look))
}

/// Where the parts of a drawing lie, for a player who cannot see it.
pub fn describe(drawing: &Drawing) -> String {
    let place = |at: &Coord| tr!("row {}, column {}", at.y(), at.x());
    let Drawing {
        way,
        outlined,
        hatched,
        ..
    } = drawing;
    let start = drawing
        .arrows
        .first()
        .and_then(|arrow| arrow.iter().find(|at| way.contains(at)));
    let sentences = [
        hatched.first().map(|at| {
            tr!(
                "One cell is hatched, at {}." | "{n} cells are hatched, from {}." % hatched.len(),
                place(at)
            )
        }),
        outlined.first().map(|at| {
            tr!(
                "One cell is outlined, at {}."
                    | "{n} cells are outlined, from {}." % outlined.len(),
                place(at)
            )
        }),
        start
            .or(way.first())
            .map(|at| tr!("The way there begins at {}.", place(at))),
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn line(moves: &[Color], look: Look) -> String {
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

fn with_idea(reason: &Reason, sentence: String) -> String {
    match reason.idea() {
        Some(idea) => format!("{}: {sentence}", idea_name(idea)),
        None => sentence,
    }
}
