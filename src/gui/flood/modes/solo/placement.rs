//! What the review says and shows of the place where the player put the ring.

use tr::tr;

use super::wording;
use crate::ai::review::{Placement, Review};
use crate::gui::flood::scene::{Scene, Signs};
use crate::gui::review::StepText;
use crate::model::flood::Territory;
use crate::model::grid::Coord;

/// The board with the player's ring, and every other best start.
pub fn scene(review: &Review, position: usize) -> Scene {
    let others = review.placement().map(|start| others(review, start));
    Scene::flood(review.boards()[position + 1].clone())
        .with_signs(Signs::of_starts(others.unwrap_or_default()))
}

pub fn text(review: &Review) -> StepText {
    let Some(start) = review.placement() else {
        return StepText {
            headline: tr!("Working it out…"),
            ..StepText::default()
        };
    };
    let others = others(review, start);
    let headline = match (start.cost, start.proven) {
        (0, true) => tr!("That was a best start"),
        (0, false) => tr!("The start looks sound"),
        (cost, true) => tr!("The start cost {n} move" | "The start cost {n} moves" % cost),
        (cost, false) => {
            tr!("The start seems to cost {n} move" | "The start seems to cost {n} moves" % cost)
        }
    };
    let loss = wording::loss(review, start.position, tr!("That lost the game."));
    let best = review
        .finish(start.position)
        .map_or(0, |finish| finish.moves);
    let count = others.len();
    let comparison = match (start.cost, count) {
        (0, 0) => start.best.are_all.then(|| tr!("No other is as good.")),
        (0, _) => Some(tr!(
            "The dashed group is as good." | "The {n} dashed groups are as good." % count
        )),
        _ => Some(tr!(
            "From the dashed group, the best finish is {}."
                | "From any of the {n} dashed groups, the best finish is {}." % count,
            best
        )),
    };
    let doubt = (review.is_complete() && !start.best.are_all).then(|| tr!("There may be others."));
    let cells: Vec<_> = others
        .iter()
        .map(|at| tr!("row {}, column {}", at.y(), at.x()))
        .collect();
    StepText {
        headline,
        detail: [loss, comparison, doubt]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" "),
        unseen: cells.join("; "),
        ..StepText::default()
    }
}

/// The best starts but for the player's own, in reading order.
fn others(review: &Review, start: Placement) -> Vec<Coord> {
    let board = &review.boards()[start.position + 1];
    let own = Territory::of(board);
    let mut others = start.best.cells.clone();
    others.retain(|&at| !own.contains(board, at));
    others.sort_by_key(|at| (at.y(), at.x()));
    others
}
