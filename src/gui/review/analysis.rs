//! What a game supplies to be reviewed.

use gtk::cairo;
use tr::tr;

use crate::gui::widgets::Drawn;

/// A game, judged step by step. A step is a move or a turn.
pub trait Analysis {
    /// The number of steps, which are `0..steps()`.
    fn steps(&self) -> usize;

    fn describe(&self, step: usize) -> StepText;

    fn is_mistake(&self, step: usize) -> bool;

    /// Draws from left to right, with `step` marked. The panel mirrors it for right-to-left text.
    fn draw_chart(
        &self,
        widget: &gtk::Widget,
        cairo: &cairo::Context,
        width: f64,
        height: f64,
        step: usize,
    ) -> Drawn;

    fn chart_height(&self) -> i32;

    /// The step that [`Analysis::draw_chart`] draws at `x`. The panel clamps the answer.
    fn step_at(&self, x: f64, width: f64) -> usize {
        (x / width * self.steps() as f64) as usize
    }

    /// Puts the position of `step` on the page's board.
    fn show(&self, step: usize);

    /// Does what the step's [`StepText::offer`] says.
    fn take_offer(&self, _step: usize) {}

    /// Whether the panel has the button that [`Labels::play`] names.
    fn can_play_from(&self) -> bool {
        false
    }

    fn play_from(&self, _step: usize) {}

    /// Whether that button is the obvious next thing at this step.
    fn suggests_playing(&self, _step: usize) -> bool {
        true
    }

    /// A small widget to show beside the headline, at a step without an offer.
    fn badge(&self, _step: usize) -> Option<gtk::Widget> {
        None
    }

    fn labels(&self) -> Labels {
        Labels::default()
    }
}

/// What the panel shows and speaks for one step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StepText {
    /// Such as "Move 3 of 12".
    pub count: String,
    pub headline: String,
    pub detail: String,
    /// What the board shows, in words that are only spoken.
    pub unseen: String,
    /// The headline's style class, such as `error`, or nothing.
    pub tone: &'static str,
    /// The label of a button beside the headline, or nothing.
    pub offer: String,
}

impl StepText {
    pub fn spoken(&self) -> String {
        let parts = [&self.count, &self.headline, &self.detail, &self.unseen];
        let sentences = parts.into_iter().filter(|part| !part.is_empty());
        sentences
            .map(|part| part.trim_end_matches('.'))
            .collect::<Vec<_>>()
            .join(". ")
    }
}

/// The names of the panel's controls. The default ones call a step a move.
pub struct Labels {
    pub step: String,
    pub previous: String,
    pub next: String,
    pub next_mistake: String,
    /// The same button, once it would go round to the start.
    pub first_mistake: String,
    pub play: String,
    /// What the chart shows, for its tooltip and for screen readers.
    pub chart: String,
}

impl Default for Labels {
    fn default() -> Self {
        Self {
            step: tr!("Move"),
            previous: tr!("Previous Move"),
            next: tr!("Next Move"),
            next_mistake: tr!("Next Mistake"),
            first_mistake: tr!("First Mistake"),
            play: tr!("Play From Here"),
            chart: String::new(),
        }
    }
}
