//! Brings the games and the settings back, and hands every change to the [`Store`].

mod notice_bar;
mod properties;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use gtk::{gio, glib};

pub use self::notice_bar::NoticeBar;
use super::bridge::Bridge;
use super::records::RecordsPage;
use super::settings::Settings;
use super::widgets::Timer;
use super::window::Window;
use crate::controller::{Command, GameKind, Update, concentration};
use crate::storage::records::Records;
use crate::storage::{self, Folders, Report, Request, Store};

/// Changes gather for this long, so that a script or a resize is written once and not at each step.
const DELAY: Duration = Duration::from_millis(100);

/// What has changed since the store was last told.
#[derive(Default)]
struct Changes {
    flood: bool,
    concentration: bool,
    settings: storage::Settings,
}

pub struct Saver {
    bridge: Bridge,
    /// `None` once it is closed.
    store: RefCell<Option<Store>>,
    reports: async_channel::Receiver<Report>,
    changes: RefCell<Option<Changes>>,
    timer: Timer,
    /// Concentration's clock changes the game without any update.
    clock_runs: Cell<bool>,
    records_page: glib::WeakRef<RecordsPage>,
}

impl Saver {
    /// Sets the settings to the saved ones, and starts reading the games.
    pub fn open(bridge: &Bridge, settings: &Settings) -> Rc<Self> {
        let folders = Folders {
            data: super::own_folder(dirs::data_dir()),
            config: super::own_folder(dirs::config_dir()),
        };
        let (sender, reports) = async_channel::unbounded();
        let (store, saved) = Store::open(&folders, move |report| drop(sender.try_send(report)));
        properties::apply(settings, &saved);
        // Flood It goes last, since a long game on a huge board takes a while to check.
        store.request(Request::LoadGame(GameKind::Concentration));
        store.request(Request::LoadGame(GameKind::Flood));

        let saver = Rc::new(Self {
            bridge: bridge.clone(),
            store: RefCell::new(Some(store)),
            reports,
            changes: RefCell::default(),
            timer: Timer::default(),
            clock_runs: Cell::default(),
            records_page: glib::WeakRef::new(),
        });
        bridge.connect_update(glib::clone!(
            #[weak]
            saver,
            move |update| saver.follow(update)
        ));
        settings.connect_notify_local(
            None,
            glib::clone!(
                #[weak]
                saver,
                move |settings, property| {
                    saver.note(|changes| {
                        changes
                            .settings
                            .extend(properties::entry(settings, property))
                    });
                }
            ),
        );
        saver
    }

    /// Gives each of the window's pages its saved game or a new one, and the window its records.
    pub fn serve(self: &Rc<Self>, window: &Window) {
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
        self.note(|changes| changes.concentration |= self.clock_runs.get());
        self.hand_over();
        self.store.take();
    }

    fn begin(&self, window: &Window, kind: GameKind, restore: Option<Command>) {
        let has_begun = match kind {
            GameKind::Flood => self.bridge.session().flood().snapshot().is_some(),
            GameKind::Concentration => self.bridge.session().concentration().snapshot().is_some(),
        };
        match restore {
            // The player was quicker than the disk.
            Some(restore) if has_begun => window.offer_way_back(restore),
            None if has_begun => {}
            Some(restore) => self.bridge.send(restore),
            None => window
                .pages()
                .iter()
                .filter(|page| page.kind() == kind)
                .for_each(|page| page.deal()),
        }
    }

    /// Opens the page, unless it is open.
    fn show_records(self: &Rc<Self>, window: &Window, records: Records) {
        if let Some(page) = self.records_page.upgrade().filter(|page| page.is_mapped()) {
            return page.show_records(records);
        }
        let playing = self.bridge.session().playing();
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

    fn follow(self: &Rc<Self>, update: &Update) {
        match update {
            Update::Flood(_) => self.note(|changes| changes.flood = true),
            Update::Concentration(update) => {
                if let concentration::Update::Tempo(tempo) = update {
                    self.clock_runs.set(tempo.clock.is_running());
                }
                self.note(|changes| changes.concentration = true);
            }
            Update::Attempted(attempt) => self.request(Request::Count(attempt.clone())),
            _ => {}
        }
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
        let (changes, session) = (
            self.changes.take().unwrap_or_default(),
            self.bridge.session(),
        );
        if changes.flood
            && let Some(game) = session.flood().snapshot()
        {
            self.request(Request::SaveFlood(game));
        }
        if changes.concentration
            && let Some(game) = session.concentration().snapshot()
        {
            self.request(Request::SaveConcentration(game));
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
