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
use crate::gui::flood::modes::mode::Opening;
use crate::gui::flood::scene::{Scene, Signs};
use crate::gui::flood::swatch::swatch;
use crate::gui::review::{Analysis, Labels, StepText};
use crate::gui::widgets::{self, Drawn};
use crate::model::flood::{Color, Territory};

struct SoloAnalysis {
    state: SoloState,
    review: Arc<Review>,
}

/// It opens on the first mistake.
pub fn opening(state: &SoloState) -> Option<Opening> {
    let review = state.game().review.clone()?;
    let first = review
        .mistakes()
        .next()
        .map_or(0, |mistake| mistake.position);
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
        let mistake = self.mistake(step);
        let taken = self.played(step).map_or(0, |(_, taken)| taken);
        let (headline, detail) = verdict::of(
            &self.review,
            step,
            mistake,
            taken,
            self.state.context().look(),
        );
        StepText {
            count: tr!("Move {} of {}", step + 1, self.steps()),
            headline,
            detail,
            tone: mistake.map_or("", |_| "error"),
        }
    }

    /// The move with its gain, and after a mistake the better one.
    fn badge(&self, step: usize) -> Option<gtk::Widget> {
        let row = gtk::Box::builder().spacing(4).build();
        let add = |(color, cells): (Color, usize)| {
            row.append(&swatch(color, self.state.context().look(), 20));
            let gain = gtk::Label::builder()
                .label(format!("+{cells}"))
                .css_classes(["numeric"])
                .build();
            gain.set_direction(gtk::TextDirection::Ltr);
            row.append(&gain);
        };
        add(self.played(step)?);
        if let Some(Mistake { reason, .. }) = self.mistake(step) {
            row.append(&gtk::Label::new(Some(if widgets::is_rtl(&row) {
                "←"
            } else {
                "→"
            })));
            add((reason.color(), reason.taken.len()));
        }
        Some(row.upcast())
    }

    fn labels(&self) -> Labels {
        Labels {
            chart: tr!("The line is the best finish that was still possible"),
            key: tr!("● best move  ✕ your move  ◇ what it aims at"),
            ..Labels::default()
        }
    }

    fn is_mistake(&self, step: usize) -> bool {
        self.mistake(step).is_some()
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

    /// The board before the move. Dots mark what it takes; or after a mistake, what the better
    /// move would, and crosses what was taken instead.
    fn show(&self, step: usize) {
        let scene = Scene::flood(self.review.boards()[step].clone());
        let signs = match self.mistake(step) {
            Some(mistake) => Signs {
                crossed: scene.gain(mistake.played).into(),
                ..Signs::of_reason(&mistake.reason)
            },
            None => Signs::of_color(self.review.steps()[step].color()),
        };
        self.state.context().scene.show(scene.with_signs(signs));
    }

    fn can_play_from(&self) -> bool {
        true
    }

    fn can_still_win(&self, step: usize) -> bool {
        self.review
            .unwinnable()
            .is_none_or(|lost| step < lost.position)
    }

    fn play_from(&self, step: usize) {
        self.state.context().bridge.send(Command::Branch(step));
        if let Some(mistake) = self.mistake(step) {
            self.state.show_reason(&mistake.reason);
        }
    }
}
