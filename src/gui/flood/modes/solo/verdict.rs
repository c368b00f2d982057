//! What the review says of one move.

use tr::tr;

use crate::ai::review::{Mistake, Review};
use crate::gui::flood::look::Look;
use crate::gui::flood::reasons;
use crate::model::flood::Step;

/// A headline and a text. `taken` is how many cells the move at that position took.
pub fn of(
    review: &Review,
    position: usize,
    mistake: Option<&Mistake>,
    taken: usize,
    look: Look,
) -> (String, String) {
    if let Step::Place(_) = review.steps()[position] {
        return (tr!("The ring was placed"), String::new());
    }
    let Some(color) = review.steps()[position].color() else {
        return (tr!("Cells were set by hand"), String::new());
    };
    let name = look.color_name(color);
    let takes = tr!("{} takes {n} cell." | "{} takes {n} cells." % taken, name);
    let (title, text) = match (mistake, review.finish(position + 1)) {
        (Some(mistake), _) => (
            match mistake.proven {
                true => tr!("{} cost a move", name),
                false => tr!("{} seems to cost a move", name),
            },
            reasons::for_mistake(&mistake.reason, mistake.played, look),
        ),
        (None, None) => (tr!("Working it out…"), takes),
        (None, Some(finish)) if finish.proven => (
            tr!("{} was a best move", name),
            format!("{takes} {}", tr!("The best finish stays {}.", finish.moves)),
        ),
        (None, Some(finish)) => (
            tr!("{} looks sound", name),
            format!(
                "{takes} {}",
                tr!("The best finish found is {}.", finish.moves)
            ),
        ),
    };
    let lost_here = review
        .unwinnable()
        .filter(|lost| lost.position.max(1) == position + 1);
    let loss = lost_here.map(|lost| match (lost.position, lost.proven) {
        (0, true) => tr!("This game could never be won."),
        (_, true) => tr!("This move lost the game."),
        (_, false) => tr!("From here no win was found."),
    });
    (
        title,
        loss.into_iter().chain([text]).collect::<Vec<_>>().join(" "),
    )
}
