//! The review of a duel, as the review panel asks for it.

use std::rc::Rc;
use std::sync::Arc;

use gtk::cairo;
use gtk::prelude::*;
use tr::tr;

use super::chart::Chart;
use super::scene;
use super::state::DuelState;
use crate::controller::flood::Command;
use crate::controller::flood::modes::duel::ReviewedDuel;
use crate::gui::flood::modes::mode::Opening;
use crate::gui::flood::scene::Signs;
use crate::gui::review::{Analysis, Labels, StepText};
use crate::gui::widgets::Drawn;
use crate::model::duel::Player;
use crate::model::flood::Color;

struct DuelAnalysis {
    state: DuelState,
    game: Arc<ReviewedDuel>,
}

/// It opens on the move that gave the game away.
pub fn opening(state: &DuelState) -> Option<Opening> {
    let game = state.review()?;
    let first = game.review.turning_point().unwrap_or(0);
    Some((
        Rc::new(DuelAnalysis {
            state: state.clone(),
            game,
        }),
        first,
    ))
}

impl DuelAnalysis {
    /// The move that was made, unless another was better.
    fn best(&self, step: usize) -> Color {
        let better = self.game.review.0[step]
            .best
            .filter(|_| self.is_mistake(step));
        better.unwrap_or(self.game.moves[step])
    }

    fn chart(&self, width: f64) -> Chart<'_> {
        Chart {
            review: &self.game.review,
            width,
            height: self.chart_height().into(),
        }
    }
}

impl Analysis for DuelAnalysis {
    fn steps(&self) -> usize {
        self.game.moves.len()
    }

    fn describe(&self, step: usize) -> StepText {
        let names = self.state.names();
        let (played, worth) = names.judgement(&self.game, step);
        StepText {
            count: tr!("Move {} of {}", step + 1, self.steps()),
            headline: played,
            detail: format!("{worth} {}.", names.outlook(self.game.review.0[step + 1])),
            tone: if self.is_mistake(step) { "error" } else { "" },
            ..StepText::default()
        }
    }

    fn badge(&self, step: usize) -> Option<gtk::Widget> {
        let score = self.state.names().score(&self.game.positions[step]);
        Some(
            gtk::Label::builder()
                .label(score)
                .css_classes(["numeric", "dim-label"])
                .build()
                .upcast(),
        )
    }

    fn labels(&self) -> Labels {
        let names = self.state.names();
        Labels {
            chart: tr!(
                "Who leads with perfect play. Above the line: {}",
                names.name(Player::One)
            ),
            ..Labels::default()
        }
    }

    fn is_mistake(&self, step: usize) -> bool {
        self.game.review.cost(step) > 0
    }

    fn draw_chart(
        &self,
        area: &gtk::Widget,
        cairo: &cairo::Context,
        width: f64,
        _: f64,
        step: usize,
    ) -> Drawn {
        self.chart(width).draw(area, cairo, step)
    }

    fn chart_height(&self) -> i32 {
        56
    }

    fn step_at(&self, x: f64, width: f64) -> usize {
        self.chart(width).move_at(x)
    }

    fn show(&self, step: usize) {
        let scene = scene::of(&self.game.positions[step], &self.state.names());
        self.state
            .context()
            .scene
            .show(scene.with_signs(Signs::of_color(Some(self.best(step)))));
    }

    fn can_play_from(&self) -> bool {
        true
    }

    fn play_from(&self, step: usize) {
        self.state.send(Command::Branch(step));
        self.state.advise(Some(self.best(step)));
    }
}
