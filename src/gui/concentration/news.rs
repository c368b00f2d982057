//! What is heard of the game: each event's announcement and its sound.

use super::state::CardsState;
use super::wording;
use crate::gui::sounds::Sound;
use crate::model::concentration::Event;
use crate::model::grid::Coord;

/// `focus` is the card whose new name a screen reader says by itself.
pub fn tell(event: &Event, state: &CardsState, focus: Option<Coord>) {
    let faces = state.deck().faces();
    state.announce(wording::news(
        event,
        &state.picture(),
        &state.players(),
        focus,
        &faces,
    ));
    if let Some(sound) = sound_of(event, state) {
        state.bridge().play(sound);
    }
}

fn sound_of(event: &Event, state: &CardsState) -> Option<Sound> {
    Some(match event {
        Event::Flipped { .. } => Sound::Move,
        Event::Matched { .. } => Sound::Match,
        Event::Mismatched { .. } => Sound::Miss,
        Event::Ended(_) if state.ending()?.is_loss() => Sound::Loss,
        Event::Ended(_) => Sound::Win,
        _ => return None,
    })
}
