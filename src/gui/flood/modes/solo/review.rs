//! The review of a game for one, as the review panel asks for it.

use std::rc::Rc;
use std::sync::Arc;

use gtk::cairo;
use gtk::prelude::*;
use tr::tr;

use super::state::SoloState;
use super::timeline::{self, Timeline};
use super::verdict;
use crate::ai::review::{Mistake, Review};
use crate::controller::flood::Command;
use crate::gui::flood::lesson::Lesson;
use crate::gui::flood::modes::mode::Opening;
use crate::gui::flood::swatch::swatch;
use crate::gui::review::{Analysis, Labels, StepText};
use crate::gui::widgets::Drawn;
use crate::model::flood::{Color, Step, Territory};

struct SoloAnalysis {
    state: SoloState,
    review: Arc<Review>,
}

/// It opens on the first mistake.
pub fn opening(state: &SoloState) -> Option<Opening> {
    let review = state.game().review.clone()?;
    let first = review.costly_steps().next().unwrap_or(0);
    Some((
        Rc::new(SoloAnalysis {
            state: state.clone(),
            review,
        }),
        first,
    ))
}

impl SoloAnalysis {
    fn mistake(&self, step: usize) -> Option<&Mistake> {
        self.review
            .mistakes()
            .find(|mistake| mistake.position == step)
    }

    /// Placing the ring does not count as a move.
    fn count(&self, step: usize) -> String {
        let steps = self.review.steps();
        let moves = |steps: &[Step]| {
            steps
                .iter()
                .filter(|step| !matches!(step, Step::Place(_)))
                .count()
        };
        match steps[step] {
            Step::Place(_) => tr!("where the ring is placed" => "Start"),
            _ => tr!("Move {} of {}", moves(&steps[..=step]), moves(steps)),
        }
    }

    /// The colour of that step, and how many cells it took.
    fn played(&self, step: usize) -> Option<(Color, usize)> {
        let color = self.review.steps()[step].color()?;
        let board = &self.review.boards()[step];
        Some((color, Territory::of(board).gain(board, color).len()))
    }
}

impl Analysis for SoloAnalysis {
    fn steps(&self) -> usize {
        self.review.steps().len()
    }

    fn describe(&self, step: usize) -> StepText {
        let mistake = self.mistake(step).zip(self.state.lesson(step));
        let taken = self.played(step).map_or(0, |(_, taken)| taken);
        StepText {
            count: self.count(step),
            ..verdict::of(
                &self.review,
                step,
                mistake,
                taken,
                self.state.context().look(),
            )
        }
    }

    /// The move with its gain.
    fn badge(&self, step: usize) -> Option<gtk::Widget> {
        let (color, cells) = self.played(step)?;
        let gain = gtk::Label::builder()
            .label(format!("+{cells}"))
            .css_classes(["numeric"])
            .build();
        gain.set_direction(gtk::TextDirection::Ltr);
        let row = gtk::Box::builder().spacing(4).build();
        row.append(&swatch(color, self.state.context().look(), 20));
        row.append(&gain);
        Some(row.upcast())
    }

    fn labels(&self) -> Labels {
        Labels {
            chart: tr!("The line is the best finish that was still possible"),
            ..Labels::default()
        }
    }

    fn is_mistake(&self, step: usize) -> bool {
        self.review.costly_steps().any(|costly| costly == step)
    }

    fn draw_chart(
        &self,
        area: &gtk::Widget,
        cairo: &cairo::Context,
        _: f64,
        _: f64,
        step: usize,
    ) -> Drawn {
        let limit = self.state.standing().and_then(|now| now.rules.limit);
        let look = self.state.context().look();
        Timeline {
            area,
            cairo,
            review: &self.review,
            look,
        }
        .draw(step, limit)
    }

    fn chart_height(&self) -> i32 {
        70
    }

    fn step_at(&self, x: f64, width: f64) -> usize {
        timeline::step_at(x, width, self.steps())
    }

    fn show(&self, step: usize) {
        self.state.show_reviewed(step);
    }

    fn take_offer(&self, step: usize) {
        self.state.change_lesson(step, Lesson::take_offer);
    }

    fn can_play_from(&self) -> bool {
        true
    }

    fn suggests_playing(&self, step: usize) -> bool {
        let is_asking = self
            .state
            .lesson(step)
            .is_some_and(|lesson| lesson.reason().is_none());
        !is_asking
            && self
                .review
                .unwinnable()
                .is_none_or(|lost| step < lost.position)
    }

    fn play_from(&self, step: usize) {
        let lesson = self.state.lesson(step);
        self.state.context().bridge.send(Command::Branch(step));
        if let Some(reason) = lesson.as_ref().and_then(Lesson::reason) {
            self.state.show_reason(reason);
        }
    }
}
