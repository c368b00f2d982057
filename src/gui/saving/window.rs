//! Connects the [`Saver`] to the main window: its actions, Progress, clipboard and notices.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use async_channel::Receiver;
use gtk::prelude::*;
use gtk::{gio, glib};

use super::saver::Saver;
use crate::controller::Command;
use crate::formats::share::Shared;
use crate::gui::history::{HistoryAction, HistoryContext};
use crate::gui::page::Page;
use crate::gui::progress::Progress;
use crate::gui::share::ShareScreen;
use crate::gui::window::Window;
use crate::storage::{Notice, date_of};

pub fn add_actions(window: &Window, saver: &Rc<Saver>) {
    add_progress_action(window, saver);
    add_daily_action(window, saver);
    let add = |name, activate: fn(&Rc<Saver>, &Window)| {
        let action = gio::SimpleAction::new(name, None);
        action.connect_activate(glib::clone!(
            #[strong]
            saver,
            #[weak]
            window,
            move |_, _| activate(&saver, &window)
        ));
        window.add_action(&action);
    };
    add("back", |saver, _| saver.go_back());
    add("try-again", |saver, _| saver.try_again());
    add("share", |_, window| window.bridge().send(Command::Share));
    add("paste", |saver, window| {
        let saver = saver.clone();
        let window = window.clone();
        glib::spawn_future_local(async move {
            let text = window.clipboard().read_text_future().await;
            let text = text.ok().flatten().unwrap_or_default();
            if window.bridge().find_share(&text).is_ok() || !window.page().paste(&text) {
                saver.paste(&text);
            }
        });
    });
}

/// Copies the text, and unless the command `was_typed` shows what else there is to send.
pub fn offer_shared(window: &Window, shared: Shared, was_typed: bool) {
    window.clipboard().set_text(&shared.to_string());
    let page = window.page();
    // The player may have gone elsewhere while the mistakes were being found.
    if !was_typed && page.word() == shared.line.game && page.places().shows_game() {
        let screen = ShareScreen::new(&shared, &*page.history_presenter(), &window.bridge());
        page.places().push(Rc::new(screen));
    }
}

pub fn show_notices(window: &Window, notices: Receiver<Notice>) {
    let window = window.downgrade();
    glib::spawn_future_local(async move {
        while let Ok(notice) = notices.recv().await
            && let Some(window) = window.upgrade()
        {
            window.warn(&notice.to_string());
        }
    });
}

/// `win.progress` shows the page's Progress, which is made when it first shows.
fn add_progress_action(window: &Window, saver: &Rc<Saver>) {
    let screens = RefCell::new(HashMap::new());
    let action = gio::SimpleAction::new("progress", None);
    action.connect_activate(glib::clone!(
        #[strong]
        saver,
        #[weak]
        window,
        move |_, _| {
            // The queries must see the last move.
            saver.save_now();
            let page = window.page();
            let make = || Progress::new(&history_context(&saver, page), &page.scorecard());
            let screen = screens
                .borrow_mut()
                .entry(page.word())
                .or_insert_with(make)
                .clone();
            page.places().show_below_home(screen);
        }
    ));
    window.add_action(&action);
}

/// `win.daily` opens the page's daily of a date such as 20260131.
fn add_daily_action(window: &Window, saver: &Rc<Saver>) {
    let action = gio::SimpleAction::new("daily", Some(glib::VariantTy::INT64));
    action.connect_activate(glib::clone!(
        #[strong]
        saver,
        #[weak]
        window,
        move |_, number| {
            if let Some(date) = number.and_then(i64::from_variant).and_then(date_of) {
                saver.perform(window.page().word(), HistoryAction::Daily(date));
            }
        }
    ));
    window.add_action(&action);
}

fn history_context(saver: &Rc<Saver>, page: &dyn Page) -> HistoryContext {
    let game = page.word();
    let performer = saver.clone();
    let clearer = saver.clone();
    HistoryContext {
        store: saver.store().clone(),
        presenter: page.history_presenter(),
        perform: Rc::new(move |action| performer.perform(game, action)),
        clear: Rc::new(move || clearer.clear_history()),
    }
}
