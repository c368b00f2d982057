//! Opens files or a paste as a new deck, and deals it.

use std::time::Duration;

use crate::gui::concentration::library::Source;
use crate::gui::concentration::state::CardsState;
use crate::gui::widgets::Timer;

/// An import that takes longer shows its progress.
const INSTANT: Duration = Duration::from_millis(300);

/// `show_decks` brings the screen that has the progress and the report.
pub async fn open_and_deal(
    game: CardsState,
    sources: Vec<Source>,
    show_decks: impl Fn() + Clone + 'static,
) {
    if sources.is_empty() {
        return;
    }
    let importer = game.deck().importer();
    let slow = Timer::default();
    slow.start(INSTANT, show_decks.clone());
    let opened = importer.open(sources).await;
    slow.stop();
    let report = importer.report();
    let Some(id) = opened else {
        show_decks();
        // A screen that is left clears the report.
        importer.set_report(report.lines().map(String::from).collect());
        return game.bridge().announce(&report);
    };
    game.play_deck(&id);
    if !report.is_empty() {
        game.bridge().tell(&report.replace('\n', " "));
    }
}
