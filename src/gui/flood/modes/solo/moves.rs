//! Turns a colour or a cell that the player has picked into a command, or says why it does nothing.

use tr::tr;

use super::state::SoloState;
use crate::controller::flood::{Command, Wait};
use crate::gui::flood::modes::mode::Phase;
use crate::model::flood::Color;
use crate::model::grid::Coord;

impl SoloState {
    /// Plays a colour that was clicked or pressed.
    pub fn play(&self, color: Color) {
        let context = self.context();
        let wait = context.waiting.current();
        let scene = context.scene.scene();
        let preview = scene
            .as_ref()
            .and_then(|scene| scene.previews.get(color.index()));
        let takes_nothing = preview.is_some_and(|preview| preview.gain.is_empty());
        let is_own = scene.is_some_and(|scene| scene.board.origin_color() == Some(color));
        match self.standing() {
            _ if self.phase() == Phase::Review => {
                let step = self.game().reviewed_step;
                self.change_lesson(step, |lesson| {
                    lesson.answer(color);
                });
            }
            // Ignore the move: the board shown is a copy, or is about to be replaced by a deal that
            // the player has not seen.
            _ if self.shows_copy() || context.waiting.noticed() == Some(Wait::Deal) => {}
            // One key too many is no error, but a screen reader must not stay silent.
            Some(now) if !now.status.is_open() && wait.is_none() => context.announce(&self.title()),
            Some(_) if wait != Some(Wait::Deal) && self.game().lacks_ring() => context.bridge.tell(
                &tr!("Place the ring first: click a cell, or press Enter on it."),
            ),
            // Only the classic game makes a slip cost a move.
            Some(now) if !now.rules.classic && wait != Some(Wait::Deal) && takes_nothing => {
                let text = tr!("{} takes nothing.", context.look().color_name(color));
                // The flood's own colour is most often the second half of a double click.
                if is_own {
                    context.announce(&text)
                } else {
                    context.bridge.tell(&text)
                }
            }
            _ => context.bridge.send(Command::Switch(color)),
        }
    }

    /// Places the ring on a cell that was clicked or pressed.
    pub fn place_ring(&self, at: Coord) {
        let context = self.context();
        // The cell means nothing on the board that is being dealt.
        if !self.shows_copy() && context.waiting.current() != Some(Wait::Deal) {
            let (row, column) = (at.y(), at.x());
            context.bridge.send(Command::Place { row, column });
        }
    }
}
