//! Gives the history what the review of a game has found, for practice.

use super::state::FloodState;
use crate::controller::Message;
use crate::controller::flood::{FloodIt, Update};
use crate::storage::SavedMistake;

pub fn keep(state: &FloodState, message: Message<FloodIt>) {
    if let Message::Update(Update::Review(review)) = message
        && let Some(game) = state.bridge().snapshot::<FloodIt>()
        && review.is_complete()
        && review.steps() == game.steps
    {
        let proven = review.mistakes().filter(|mistake| mistake.proven);
        let mistakes = proven.map(|mistake| SavedMistake {
            position: mistake.position as u32,
            played: mistake.played.to_string(),
            better: mistake.reason.color().to_string(),
        });
        let scorecard = state.scorecard();
        scorecard.store().save_mistakes(game.id, mistakes.collect());
    }
}
