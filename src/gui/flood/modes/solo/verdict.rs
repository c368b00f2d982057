//! What the review says of one move.

use tr::tr;

use super::{placement, wording};
use crate::ai::review::{Mistake, Review};
use crate::gui::flood::lesson::Lesson;
use crate::gui::flood::look::Look;
use crate::gui::review::StepText;
use crate::model::flood::Step;

/// `taken` is how many cells the move at that position took. The count is left to the caller.
pub fn of(
    review: &Review,
    position: usize,
    mistake: Option<(&Mistake, Lesson)>,
    taken: usize,
    look: Look,
) -> StepText {
    let plain = |headline, detail| StepText {
        headline,
        detail,
        ..StepText::default()
    };
    if let Step::Place(_) = review.steps()[position] {
        return placement::text(review);
    }
    let Some(color) = review.steps()[position].color() else {
        return plain(tr!("Cells were set by hand"), String::new());
    };
    let name = look.color_name(color);
    let takes = tr!("{} takes {n} cell." | "{} takes {n} cells." % taken, name);
    let mut text = match (mistake, review.finish(position + 1)) {
        (Some((mistake, lesson)), _) if mistake.proven => {
            lesson.text(tr!("{} cost a move", name), look)
        }
        (Some((_, lesson)), _) => lesson.text(tr!("{} seems to cost a move", name), look),
        (None, None) => plain(tr!("Working it out…"), takes),
        (None, Some(finish)) if finish.proven => plain(
            tr!("{} was a best move", name),
            format!("{takes} {}", tr!("The best finish stays {}.", finish.moves)),
        ),
        (None, Some(finish)) => plain(
            tr!("{} looks sound", name),
            format!(
                "{takes} {}",
                tr!("The best finish found is {}.", finish.moves)
            ),
        ),
    };
    if let Some(loss) = wording::loss(review, position, tr!("{} lost the game.", name)) {
        text.detail = format!("{loss} {}", text.detail);
    }
    text
}
