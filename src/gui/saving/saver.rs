//! Joins the [`Store`] to the settings, the pages and the window's actions.

use std::cell::RefCell;
use std::rc::Rc;

use async_channel::{Receiver, Sender};
use gtk::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::autosave::{AnyAutosave, Autosave, DELAY};
use super::properties;
use crate::controller::shell::{Shell, Update};
use crate::controller::{Command, Message};
use crate::gui::bridge::Bridge;
use crate::gui::folders;
use crate::gui::history::{CalendarPage, HistoryPage, Library};
use crate::gui::page::GamePage;
use crate::gui::records::RecordsPage;
use crate::gui::widgets::Timer;
use crate::gui::window::Window;
use crate::storage::{Folders, Notice, Settings, Store};

pub struct Saver {
    bridge: Bridge,
    store: Rc<Store>,
    notices: (Sender<Notice>, Receiver<Notice>),
    autosaves: RefCell<Vec<Rc<dyn AnyAutosave>>>,
    saved_settings: Settings,
    changed_settings: RefCell<Settings>,
    timer: Timer,
}

impl Saver {
    pub fn open(bridge: &Bridge) -> Rc<Self> {
        let folders = Folders {
            data: folders::data(),
            config: folders::config(),
        };
        let notices = async_channel::unbounded();
        let sender = notices.0.clone();
        let (store, saved_settings) = Store::open(folders, move |it| drop(sender.try_send(it)));
        let saver = Rc::new(Self {
            bridge: bridge.clone(),
            store: Rc::new(store),
            notices,
            autosaves: RefCell::default(),
            saved_settings,
            changed_settings: RefCell::default(),
            timer: Timer::default(),
        });
        bridge.recall_dailies();
        bridge.watch(&saver, Self::take);
        saver
    }

    /// Sets the object's properties to the saved ones, and saves each change.
    pub fn keep_settings(self: &Rc<Self>, settings: &glib::Object) {
        properties::apply(settings, &self.saved_settings);
        let weak = Rc::downgrade(self);
        settings.connect_notify_local(None, move |settings, property| {
            let Some(saver) = weak.upgrade() else { return };
            let entry = properties::entry(settings, property);
            saver.changed_settings.borrow_mut().extend(entry);
            if !saver.timer.is_running() {
                let weak = weak.clone();
                let save = move || drop(weak.upgrade().inspect(|saver| saver.save_settings()));
                saver.timer.start(DELAY, save);
            }
        });
    }

    pub fn keep_games<P: GamePage>(&self, page: &P) -> Rc<Autosave<P>> {
        let autosave = Autosave::new(page, &self.bridge, &self.store, &self.notices.0);
        self.autosaves.borrow_mut().push(autosave.clone());
        autosave
    }

    /// Gives each of the window's pages its saved game or a new one, and the window its actions.
    pub fn serve(self: &Rc<Self>, window: &Window) {
        let mut autosaves = self.autosaves.borrow().clone();
        autosaves.sort_by_key(|autosave| autosave.word() != self.bridge.playing());
        autosaves.into_iter().for_each(|autosave| autosave.resume());

        let add = |name, act: fn(&Rc<Self>, &Window)| {
            let (action, saver) = (gio::SimpleAction::new(name, None), self.clone());
            action.connect_activate(glib::clone!(
                #[weak]
                window,
                move |_, _| act(&saver, &window)
            ));
            window.add_action(&action);
        };
        add("history", |saver, window| {
            window.open(&HistoryPage::dialog(&saver.library(window)));
        });
        add("records", |saver, window| {
            let (library, playing) = (saver.library(window), saver.bridge.playing());
            window.open(&RecordsPage::dialog(&library, &playing));
        });
        add("calendar", |saver, window| {
            let library = saver.library(window);
            let game = library.game(&saver.bridge.playing());
            game.inspect(|game| window.open(&CalendarPage::dialog(&library, game)));
        });
        add("back", |saver, _| saver.playing().go_back());
        add("try-again", |saver, _| saver.playing().try_again());
        add("share", |saver, _| saver.bridge.send(Command::Share));
        add("paste", |saver, window| {
            let (saver, text) = (saver.clone(), window.clipboard().read_text_future());
            glib::spawn_future_local(async move {
                saver.paste(&text.await.ok().flatten().unwrap_or_default());
            });
        });
        // A timer for midnight sleeps with the computer, and knows of no journey.
        window.connect_is_active_notify(|window| {
            let pages = window.pages().iter().filter(|_| window.is_active());
            pages.for_each(|page| page.scorecard().show_today());
        });

        let (notices, window) = (self.notices.1.clone(), window.downgrade());
        glib::spawn_future_local(async move {
            while let Ok(notice) = notices.recv().await
                && let Some(window) = window.upgrade()
            {
                window.warn(&notice.to_string());
            }
        });
    }

    /// Returns when everything is on disk.
    pub fn close(&self) {
        // A clock that stops tells its time.
        self.bridge.send(Command::Away(true));
        self.save_now();
        self.save_settings();
        self.store.close();
    }

    fn take(self: &Rc<Self>, message: Message<Shell>) {
        match message {
            Message::Update(Update::Recall(game, day)) => {
                self.autosave(game).expect("every game has one").recall(day);
            }
            Message::Refusal(_) => self.playing().challenge(None),
            _ => {}
        }
    }

    fn autosave(&self, word: &str) -> Option<Rc<dyn AnyAutosave>> {
        let autosaves = self.autosaves.borrow();
        autosaves
            .iter()
            .find(|autosave| autosave.word() == word)
            .cloned()
    }

    fn playing(&self) -> Rc<dyn AnyAutosave> {
        let autosave = self.autosave(&self.bridge.playing());
        autosave.expect("every game has one")
    }

    /// Saves first, so that a dialog's queries see the last move.
    fn library(self: &Rc<Self>, window: &Window) -> Library {
        self.save_now();
        let saver = self.clone();
        Library {
            store: self.store.clone(),
            games: window
                .pages()
                .iter()
                .map(|page| page.history_presenter())
                .collect(),
            perform: Rc::new(move |game, action| {
                saver
                    .autosave(game)
                    .into_iter()
                    .for_each(|it| it.perform(action));
            }),
        }
    }

    fn paste(&self, message: &str) {
        let why = match self.bridge.find_share(message) {
            Ok(share) => match self.autosave(&share.game) {
                Some(autosave) => {
                    self.bridge.send(Command::Play(share.game));
                    autosave.challenge(share.score);
                    return self.bridge.type_in(&share.command);
                }
                None => tr!("this version of Flood does not have that game"),
            },
            Err(why) => why.to_string(),
        };
        self.bridge.tell(&tr!("Cannot paste: {}", why));
    }

    fn save_now(&self) {
        let autosaves = self.autosaves.borrow();
        autosaves.iter().for_each(|autosave| autosave.save_now());
    }

    fn save_settings(&self) {
        self.store.save_settings(self.changed_settings.take());
    }
}
