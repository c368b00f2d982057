//! A reason as one sentence and the name of its idea, for `why`.

use crate::ai::reasons::{Fact, Idea, Reason};
use crate::model::flood::Color;

pub fn sentence(reason: &Reason) -> String {
    let taken = count(reason.taken, "cell");
    let fact = match reason.fact {
        Fact::Wins => "floods the board".into(),
        Fact::OnlyMove => "is the only colour that takes a cell".into(),
        Fact::Finishes => format!("finishes its colour, taking the last {taken}"),
        Fact::DeadEnd { rival } => {
            format!(
                "gets on, while {} leads to nothing new and can wait",
                rival.name()
            )
        }
        Fact::FinishesLater { rival, left } => format!(
            "lets {0} wait 1 move and then take all its cells at once, where now {0} would leave {left}",
            rival.name(),
        ),
        Fact::Nearer { aim, distance, .. } => format!(
            "brings the farthest cell at row {}, column {} from {distance} moves away to {}",
            aim.y(),
            aim.x(),
            distance - 1,
        ),
        Fact::NearerCorner { distance: 1 } => "takes the opposite corner".into(),
        Fact::NearerCorner { distance } => {
            format!(
                "brings the opposite corner from {distance} moves away to {}",
                distance - 1
            )
        }
        Fact::Opens { next, cells, .. } => format!(
            "opens the way for {} to take {} next",
            next.name(),
            count(cells, "cell"),
        ),
        Fact::Gathers {
            rival,
            groups,
            groups_now,
        } => format!(
            "lets {} then take {groups} groups in one move, instead of {groups_now}",
            rival.name(),
        ),
        Fact::Reaches { groups, .. } => {
            format!("brings {} within reach", count(groups, "new group"))
        }
        Fact::Spreads { next, groups, .. } => {
            format!(
                "and then {} leave {} within reach",
                next.name(),
                count(groups, "group")
            )
        }
        Fact::TakesMore { .. } | Fact::RivalIdle => {
            format!("takes {taken}, more than any other colour")
        }
        Fact::Unexplained => {
            let line: Vec<_> = reason.line.iter().map(Color::to_string).collect();
            format!(
                "has no plain reason, but the solver found this line: {}",
                line.join(" ")
            )
        }
    };
    let idea = reason.idea().map(|idea| format!(" ({})", name(idea)));
    format!(
        "{} {fact}.{}",
        reason.color().name(),
        idea.unwrap_or_default()
    )
}

fn name(idea: Idea) -> &'static str {
    match idea {
        Idea::Finishing => "Finish a Colour",
        Idea::DeadEnds => "Dead Ends",
        Idea::SmallKeys => "Small Keys",
        Idea::FarCorner => "The Far Corner",
        Idea::Patience => "Patience",
        Idea::WideFront => "A Wide Front",
    }
}

fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
