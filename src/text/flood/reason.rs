//! A reason as one sentence, for `why`.

use crate::ai::reasons::{Fact, Reason};
use crate::model::flood::Color;

pub fn sentence(reason: &Reason) -> String {
    let (taken, marked) = (reason.taken.len(), reason.marked.len());
    let fact = match reason.fact {
        Fact::Wins => "floods the board".into(),
        Fact::OnlyMove => "is the only colour that takes a cell".into(),
        Fact::Finishes => format!(
            "finishes its colour, taking the last {}",
            count(taken, "cell")
        ),
        Fact::FinishesLater { color, wait, left } => format!(
            "lets {0} wait {1} and then take all its cells at once, where now {0} would leave {left}",
            color.name(),
            count(wait, "move"),
        ),
        Fact::Nearer { distance } => format!(
            "brings the farthest cell at row {}, column {} from {distance} moves away to {}",
            reason.marked[0].y(),
            reason.marked[0].x(),
            distance - 1,
        ),
        Fact::Opens { next, .. } => format!(
            "opens the way for {} to take {} next",
            next.name(),
            count(marked, "cell"),
        ),
        Fact::Gathers {
            next,
            groups,
            groups_now,
        } => format!(
            "lets {} then take {groups} groups in one move, instead of {groups_now}",
            next.name(),
        ),
        Fact::Reaches { groups, .. } => {
            format!("brings {} within reach", count(groups, "new group"))
        }
        Fact::TakesMore { .. } | Fact::RivalIdle => {
            format!("takes {}, more than any other colour", count(taken, "cell"))
        }
        Fact::Solver => {
            let line: Vec<_> = reason.line.iter().map(Color::to_string).collect();
            format!(
                "has no plain reason, but the solver found this line: {}",
                line.join(" ")
            )
        }
    };
    format!("{} {fact}.", reason.color().name())
}

fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
