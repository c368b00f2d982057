//! The lessons of the review, and what the board shows at each of its steps.

use super::placement;
use super::state::SoloState;
use crate::gui::flood::lesson::Lesson;
use crate::gui::flood::scene::{Scene, Signs};
use crate::model::flood::Step;

impl SoloState {
    /// `None` unless that step of the review is a mistake.
    pub fn lesson(&self, step: usize) -> Option<Lesson> {
        let game = self.game();
        let mistake = game
            .review
            .as_ref()?
            .mistakes()
            .find(|it| it.position == step)?;
        let begun = game.lessons.get(&step).cloned();
        Some(begun.unwrap_or_else(|| Lesson::new(&mistake.exercise)))
    }

    pub fn change_lesson(&self, step: usize, change: impl FnOnce(&mut Lesson)) {
        if let Some(mut lesson) = self.lesson(step) {
            change(&mut lesson);
            self.change(|game| drop(game.lessons.insert(step, lesson)));
        }
    }

    /// Shows the board before that step: with its lesson, or else with dots on what the move took.
    pub fn show_reviewed(&self, step: usize) {
        let (context, review) = (self.context(), self.game().review.clone());
        let Some(review) = review else { return };
        self.game_mut().reviewed_step = step;
        let board = &review.boards()[step];
        context.scene.show(match self.lesson(step) {
            Some(lesson) => {
                context.seen.note(board);
                lesson.scene()
            }
            None if matches!(review.steps()[step], Step::Place(_)) => {
                placement::scene(&review, step)
            }
            None => Scene::flood(board.clone())
                .with_signs(Signs::of_color(review.steps()[step].color())),
        });
    }
}
