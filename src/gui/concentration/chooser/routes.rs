//! The ways to the decks from outside: Ctrl+D, files, and a paste.

use std::path::PathBuf;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;

use super::deck_list::DeckList;
use super::editor::DeckEditor;
use super::files;
use super::opening::open_and_deal;
use super::pair_screen::PairScreen;
use crate::controller::concentration::Concentration;
use crate::controller::{Command, Protocol};
use crate::gui::concentration::library::{Source, is_deck_file};
use crate::gui::concentration::state::CardsState;
use crate::gui::places::Places;

/// Shows the decks one level below the present place, or goes up to them.
pub fn open(places: &Places, game: &CardsState) {
    while showing::<PairScreen>(places).is_some() || showing::<DeckEditor>(places).is_some() {
        places.go_up(false);
    }
    if showing::<DeckList>(places).is_none() {
        places.push(Rc::new(DeckList::new(game)));
    }
}

/// Files that are dropped on a deck's editor go into that deck. Any others make a new one.
pub fn take_files(places: &Places, game: &CardsState, paths: &[PathBuf], are_dropped: bool) {
    let bridge = game.bridge();
    let is_in_sight = bridge.playing() == Concentration::WORD;
    if !is_in_sight {
        bridge.send(Command::Play(Concentration::WORD.into()));
    }
    // At the start, this keeps home from coming up over a report.
    if !bridge.was_board_wanted() && places.shows_game() {
        bridge.ask_for_board();
    }
    let sources = paths.iter().cloned().map(Source::File).collect();
    glib::spawn_future_local(take(
        places.clone(),
        game.clone(),
        sources,
        are_dropped && is_in_sight,
    ));
}

/// Takes cells of a spreadsheet anywhere, and any other paste on the decks' own screens.
pub fn paste(places: &Places, game: &CardsState, text: &str) -> bool {
    let clipboard = places.clipboard();
    let is_expected =
        showing::<DeckList>(places).is_some() || showing::<DeckEditor>(places).is_some();
    let is_taken = is_expected || text.contains('\t') || files::has_picture_or_files(&clipboard);
    if is_taken {
        let (places, game) = (places.clone(), game.clone());
        glib::spawn_future_local(async move {
            take(places, game, files::from_clipboard(&clipboard).await, true).await;
        });
    }
    is_taken
}

async fn take(places: Places, game: CardsState, sources: Vec<Source>, may_add: bool) {
    let is_addition = may_add && !sources.iter().any(is_deck_file);
    if let Some(pair) = showing::<PairScreen>(&places).filter(|_| is_addition) {
        pair.take(sources).await;
    } else if let Some(editor) = showing::<DeckEditor>(&places).filter(|_| is_addition) {
        editor.add(sources).await;
    } else {
        let shown = game.clone();
        open_and_deal(game, sources, move || open(&places, &shown)).await;
    }
}

fn showing<S: IsA<gtk::Widget>>(places: &Places) -> Option<S> {
    places.screen()?.widget().downcast().ok()
}
