//! The review panel that every game shares. A game supplies an [`Analysis`].

mod analysis;
mod panel;

pub use analysis::{Analysis, Labels, StepText};
pub use panel::ReviewPanel;
