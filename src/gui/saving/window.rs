//! Connects the [`Saver`] to the main window: its actions, dialogs, clipboard and notices.

use std::rc::Rc;

use async_channel::Receiver;
use gtk::prelude::*;
use gtk::{gdk, gio, glib};
use tr::tr;

use super::saver::Saver;
use crate::controller::Command;
use crate::gui::history::{CalendarPage, HistoryAction, HistoryContext, HistoryPage};
use crate::gui::records::RecordsPage;
use crate::gui::widgets::Dialog;
use crate::gui::window::Window;
use crate::storage::Notice;

pub fn add_actions(window: &Window, saver: &Rc<Saver>) {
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
    add("progress", |saver, window| {
        open_dialog(saver, window, |context| {
            let dialog = Dialog::new(&tr!("History"), &HistoryPage::new(context));
            dialog.set_default_height(720);
            dialog
        });
    });
    add("records", |saver, window| {
        open_dialog(saver, window, |context| {
            let page = RecordsPage::new(context, &window.bridge().playing());
            let dialog = Dialog::new(&tr!("Records"), &page);
            dialog.set_default_height(720);
            dialog
        });
    });
    add("calendar", |saver, window| {
        open_dialog(saver, window, |context| {
            let game = context.presenter(&window.bridge().playing());
            let game = game.expect("every game has a page");
            let page = CalendarPage::new(context, game.word());
            let dialog = Dialog::new(&tr!("Dailies of {}", game.title()), &page);
            dialog.set_default_size(420, 600);
            dialog
        });
    });
    add("back", |saver, _| saver.go_back());
    add("try-again", |saver, _| saver.try_again());
    add("share", |_, window| window.bridge().send(Command::Share));
    add("paste", |saver, window| {
        let saver = saver.clone();
        let text = window.clipboard().read_text_future();
        glib::spawn_future_local(async move {
            saver.paste(&text.await.ok().flatten().unwrap_or_default());
        });
    });
}

pub fn copy_to_clipboard(text: &str) {
    if let Some(display) = gdk::Display::default() {
        display.clipboard().set_text(text);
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

/// Presents a dialog about the history. It closes when one of its actions opens a game.
fn open_dialog(saver: &Rc<Saver>, window: &Window, make: impl FnOnce(&HistoryContext) -> Dialog) {
    // The dialog's queries must see the last move.
    saver.save_now();
    let opened = Rc::new(glib::WeakRef::<Dialog>::new());
    let perform = glib::clone!(
        #[strong]
        saver,
        #[strong]
        opened,
        move |game: &'static str, action: HistoryAction| {
            if let HistoryAction::Delete(_) = action {
                return saver.perform(game, action);
            }
            let saver = saver.clone();
            let dialog = opened.upgrade();
            // Closing at once would free the widget whose handler is running.
            glib::spawn_future_local(async move {
                if let Some(dialog) = dialog {
                    dialog.close();
                }
                saver.perform(game, action);
            });
        }
    );
    let presenters = window.pages().iter().map(|page| page.history_presenter());
    let saver = saver.clone();
    let dialog = make(&HistoryContext {
        store: saver.store().clone(),
        presenters: presenters.collect(),
        perform: Rc::new(perform),
        clear: Rc::new(move || saver.clear_history()),
    });
    opened.set(Some(&dialog));
    window.open(&dialog);
}
