//! Gives the history what the review of a game has found, for practice.

use super::state::FloodState;
use crate::controller::Message;
use crate::controller::flood::{FloodIt, Update};
use crate::storage::Mistake;

pub fn keep(state: &FloodState, message: Message<FloodIt>) {
    if let Message::Update(Update::Review(review)) = message
        && let Some(game) = state.bridge().snapshot::<FloodIt>()
        && review.proven
        && review.steps == game.steps
    {
        let mistakes = review.marks.iter().filter_map(|mark| {
            Some(Mistake {
                position: mark.position as u32,
                played: game.steps[mark.position].color()?.to_string(),
                better: mark.better.to_string(),
            })
        });
        let scorecard = state.scorecard();
        scorecard.store().keep_mistakes(game.id, mistakes.collect());
    }
}
