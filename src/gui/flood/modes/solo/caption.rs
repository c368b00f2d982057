//! What the caption says while no hint does.

use tr::tr;

use super::state::SoloState;
use super::wording;
use crate::ai::puzzles::Chapter;
use crate::controller::flood::modes::solo::{Origin, Outlook};
use crate::gui::flood::puzzles;
use crate::model::flood::Deal;

impl SoloState {
    /// The chapter whose idea is to be pictured: that of a puzzle, until its first move or hint.
    pub fn opening_chapter(&self) -> Option<Chapter> {
        let game = self.game();
        match game.origin {
            Origin::Puzzle(puzzle) if game.hint.is_none() && game.is(|now| now.moves == 0) => {
                Some(puzzle.chapter())
            }
            _ => None,
        }
    }

    /// Without an outlook, the caption has a puzzle's idea, or tells a new player what to do.
    pub(super) fn show_outlook(&self, outlook: Option<Outlook>) {
        let (context, game) = (self.context(), self.game());
        let is_usual = |deal: Deal| (deal.level, deal.start) == Default::default();
        let is_first_game = !context.settings.knows_goal()
            && matches!(game.origin, Origin::Dealt(deal) if is_usual(deal));
        let (text, tone) = match outlook {
            Some(outlook @ Outlook::CanWin) => (wording::outlook(outlook), "good"),
            Some(outlook @ Outlook::CannotWin) => (wording::outlook(outlook), "bad"),
            Some(outlook) => (wording::outlook(outlook), ""),
            None if is_first_game => {
                let goal = tr!("Click a colour next to the ring. Make the whole board one colour.");
                if context.caption.text() != goal {
                    context.announce(&goal);
                }
                return context.caption.invite(
                    &goal,
                    &tr!("First Puzzle"),
                    "flood.puzzle(uint32 1)",
                );
            }
            None => match game.origin {
                Origin::Puzzle(puzzle) => (puzzles::wording::idea(puzzle.chapter()), "advice"),
                _ if game.lacks_ring() => (
                    tr!("Click the group where the flood should start. That costs no move."),
                    "advice",
                ),
                _ => (String::new(), ""),
            },
        };
        if outlook == Some(Outlook::CannotWin) {
            context.announce(&text);
        }
        context.caption.say(&text, tone);
    }
}
