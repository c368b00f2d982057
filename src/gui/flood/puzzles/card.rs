//! The puzzles' card on home, which starts the next one.

use tr::tr;

use super::progress::Progress;
use super::wording;
use crate::ai::puzzles::PuzzleNumber;
use crate::gui::flood::context::Context;
use crate::gui::flood::picture;

use crate::gui::flood::settings::FloodSettings;
use crate::gui::home::WayCard;

pub fn card(context: &Context) -> WayCard {
    let card = WayCard::new(&tr!("Puzzles"), "flood.next-puzzle");
    card.add_button(&tr!("Show All"), &tr!("All Puzzles"), "flood.puzzles");
    let settings = context.settings.clone();
    // This keeps the card's size until the history has answered.
    show_picture(&card, PuzzleNumber::FIRST, &settings);
    Progress::follow(&context.scorecard, &card, move |card, progress| {
        card.set_subtitle(&standing(&progress));
        show_picture(card, progress.next(), &settings);
    });
    card
}

fn show_picture(card: &WayCard, puzzle: PuzzleNumber, settings: &FloodSettings) {
    card.set_picture(&picture::of_board(
        puzzle.board(),
        settings,
        WayCard::PICTURE,
    ));
}

/// Names the next puzzle, as in "Small Keys · No. 37".
fn standing(progress: &Progress) -> String {
    if progress.are_all_won() {
        return wording::stars(progress.total_stars());
    }
    let next = progress.next();
    tr!("{} · No. {}", wording::name(next.chapter()), next.get())
}
