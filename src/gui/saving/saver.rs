//! Brings the games and the settings back, and hands every change to the [`Store`].

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::properties;
use crate::controller::{Command, Message, Parting};
use crate::gui::bridge::Bridge;
use crate::gui::folders;
use crate::gui::records::RecordsPage;
use crate::gui::widgets::Timer;
use crate::gui::window::Window;
use crate::storage::records::Records;
use crate::storage::{self, Folders, GameKind, Report, Request, Saved, Store};

/// Changes gather for this long, so that a script or a resize is written once and not at each step.
const DELAY: Duration = Duration::from_millis(100);

/// Makes the request that saves a game, if there is one.
type Saving = fn(&Bridge) -> Option<Request>;

/// What has changed since the store was last told.
#[derive(Default)]
struct Changes {
    games: BTreeMap<&'static str, Saving>,
    settings: storage::Settings,
}

pub struct Saver {
    bridge: Bridge,
    /// `None` once it is closed.
    store: RefCell<Option<Store>>,
    reports: async_channel::Receiver<Report>,
    changes: RefCell<Option<Changes>>,
    timer: Timer,
    saved_settings: storage::Settings,
    games: RefCell<BTreeMap<&'static str, Saving>>,
    records_page: glib::WeakRef<RecordsPage>,
}

impl Saver {
    pub fn open(bridge: &Bridge) -> Rc<Self> {
        let folders = Folders {
            data: folders::data(),
            config: folders::config(),
        };
        let (sender, reports) = async_channel::unbounded();
        let (store, saved_settings) =
            Store::open(&folders, move |report| drop(sender.try_send(report)));
        Rc::new(Self {
            bridge: bridge.clone(),
            store: RefCell::new(Some(store)),
            reports,
            changes: RefCell::default(),
            timer: Timer::default(),
            saved_settings,
            games: RefCell::default(),
            records_page: glib::WeakRef::new(),
        })
    }

    /// Sets the object's properties to the saved ones, and saves each change.
    pub fn keep_settings(self: &Rc<Self>, settings: &glib::Object) {
        properties::apply(settings, &self.saved_settings);
        let saver = Rc::downgrade(self);
        settings.connect_notify_local(None, move |settings, property| {
            let entry = properties::entry(settings, property);
            saver
                .upgrade()
                .inspect(|saver| saver.note(|changes| changes.settings.extend(entry)));
        });
    }

    pub fn keep_game<G: Saved>(self: &Rc<Self>) {
        self.games
            .borrow_mut()
            .insert(G::WORD, |bridge| bridge.snapshot::<G>().map(G::save));
        self.bridge
            .watch::<G, _>(self, |saver, message| match message {
                Message::Update(_) => saver.note(|changes| {
                    changes.games.insert(G::WORD, saver.games.borrow()[G::WORD]);
                }),
                Message::Parted(Parting::Attempted, game) => saver.request(G::count(game)),
                _ => {}
            });
    }

    /// Gives each of the window's pages its saved game or a new one, and the window its records.
    pub fn serve(self: &Rc<Self>, window: &Window) {
        for game in self
            .games
            .borrow()
            .keys()
            .filter_map(|word| GameKind::from_word(word))
        {
            self.request(Request::LoadGame(game));
        }
        let records = gio::SimpleAction::new("records", None);
        records.connect_activate(glib::clone!(
            #[weak(rename_to = saver)]
            self,
            move |_, _| saver.request(Request::LoadRecords)
        ));
        window.add_action(&records);

        let (saver, window) = (self.clone(), window.downgrade());
        glib::spawn_future_local(async move {
            while let Ok(report) = saver.reports.recv().await
                && let Some(window) = window.upgrade()
            {
                match report {
                    Report::Game(kind, restore) => saver.begin(&window, kind, restore),
                    Report::Notice(notice) => window.warn(&notice.to_string()),
                    Report::Records(records) => saver.show_records(&window, records),
                }
            }
        });
    }

    /// Returns when everything is on disk.
    pub fn close(self: &Rc<Self>) {
        // A clock that stops tells its time.
        self.bridge.send(Command::Away(true));
        self.hand_over();
        self.store.take();
    }

    fn begin(&self, window: &Window, kind: GameKind, restore: Option<Command>) {
        let has_begun = self.games.borrow()[kind.word()](&self.bridge).is_some();
        match restore {
            // The player was quicker than the disk.
            Some(restore) if has_begun => {
                self.bridge
                    .offer(&tr!("Unfinished game put aside"), kind.word(), restore)
            }
            None if has_begun => {}
            Some(restore) => self.bridge.send(restore),
            None => window
                .pages()
                .iter()
                .filter(|page| page.word() == kind.word())
                .for_each(|page| page.deal()),
        }
    }

    /// Opens the page, unless it is open.
    fn show_records(self: &Rc<Self>, window: &Window, records: Records) {
        if let Some(page) = self.records_page.upgrade().filter(|page| page.is_mapped()) {
            return page.show_records(records);
        }
        let playing = GameKind::from_word(&self.bridge.playing()).unwrap_or_default();
        let page = RecordsPage::new(
            playing,
            glib::clone!(
                #[weak(rename_to = saver)]
                self,
                move || {
                    saver.request(Request::ClearRecords);
                    saver.request(Request::LoadRecords);
                }
            ),
        );
        self.records_page.set(Some(&page));
        page.show_records(records);
        window.open(&page.dialog());
    }

    /// Only the first change starts the timer, so that steady play cannot put the saving off.
    fn note(self: &Rc<Self>, change: impl FnOnce(&mut Changes)) {
        change(self.changes.borrow_mut().get_or_insert_with(|| {
            self.timer.start(
                DELAY,
                glib::clone!(
                    #[weak(rename_to = saver)]
                    self,
                    move || saver.hand_over()
                ),
            );
            Changes::default()
        }));
    }

    fn hand_over(&self) {
        self.timer.stop();
        let changes = self.changes.take().unwrap_or_default();
        for request in changes.games.values().filter_map(|save| save(&self.bridge)) {
            self.request(request);
        }
        if !changes.settings.is_empty() {
            self.request(Request::SaveSettings(changes.settings));
        }
    }

    fn request(&self, request: Request) {
        if let Some(store) = &*self.store.borrow() {
            store.request(request);
        }
    }
}
