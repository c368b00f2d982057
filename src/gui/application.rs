//! The application: one window, however often it is started.

use std::rc::Rc;

use adw::prelude::*;
use gtk::{gio, glib};

use super::bridge::Bridge;
use super::page::{GameHost, GamePage, Page};
use super::places::Places;
use super::saving::{self, PageHooks, Saver, SettingsSaver};
use super::settings::Settings;
use super::window::Window;
use super::{APP_ID, compat, folders, games, keys, presence};
use crate::storage::{Folders, Store};

pub fn new() -> adw::Application {
    // libadwaita finds the style sheets and the icons under the base path.
    let application = adw::Application::builder()
        .application_id(APP_ID)
        .resource_base_path("/flood")
        .flags(gio::ApplicationFlags::HANDLES_OPEN)
        .build();
    let quit = gio::ActionEntry::builder("quit")
        .activate(|application: &adw::Application, _, _| application.quit());
    application.add_action_entries([quit.build()]);
    application.connect_startup(quit_on_signals);
    application.connect_startup(compat::survive_without_session_bus);
    application.connect_activate(|application| match application.active_window() {
        Some(window) => window.present(),
        None => open_window(application),
    });
    application.connect_open(|application, files, _| {
        application.activate();
        if let Some(window) = application
            .windows()
            .iter()
            .find_map(|it| it.downcast_ref::<Window>())
        {
            window.open_files(files, false);
        }
    });
    application
}

/// Joins each game's controller, page and saved data.
struct GameInstaller {
    bridge: Bridge,
    saver: Rc<Saver>,
    settings_saver: Rc<SettingsSaver>,
    pages: Vec<Box<dyn Page>>,
    application: adw::Application,
}

impl GameHost for GameInstaller {
    fn add<P: GamePage>(&mut self) {
        self.bridge.add_game::<P::Controller>();
        let places = Places::default();
        let page = P::new(&self.bridge, &places);

        for settings in page.settings() {
            self.settings_saver.track(&settings);
        }
        let presenter = page.history_presenter();
        let dealer = page.clone();
        let saver = self.saver.add_game::<P::Game>(PageHooks {
            scorecard: page.scorecard(),
            deal: Box::new(move || dealer.deal()),
            // Until the window has the places, this closure keeps them alive.
            show_home: Box::new(move || places.show_home()),
            seat_names: Box::new(move || presenter.seat_names()),
        });
        let weak_page = page.downgrade();
        self.bridge.watch(&saver, move |saver, message| {
            if let Some(page) = weak_page.upgrade() {
                page.take(&message);
            }
            saver.take(message);
        });
        let closed = page.clone();
        self.application.connect_shutdown(move |_| closed.close());
        self.pages.push(Box::new(page));
    }
}

fn open_window(application: &adw::Application) {
    gtk::Window::set_default_icon_name(APP_ID);
    let bridge = Bridge::default();
    let settings: Settings = glib::Object::new();
    for_every_new_window(glib::clone!(
        #[weak]
        bridge,
        #[weak]
        application,
        move |window| {
            compat::prepare_window(window);
            presence::follow(window, &bridge);
            let_dialog_quit(window, &application);
        }
    ));
    let folders = Folders {
        data: folders::data(),
        config: folders::config(),
    };
    let (report, notices) = async_channel::unbounded();
    let store_report = report.clone();
    let (store, loaded) = Store::open(folders, move |notice| drop(store_report.try_send(notice)));
    let store = Rc::new(store);
    let offer_shared = glib::clone!(
        #[weak]
        application,
        move |shared, was_typed| {
            if let Some(window) = application.active_window().and_downcast() {
                saving::offer_shared(&window, shared, was_typed);
            }
        }
    );
    let saver = Saver::new(&bridge, &store, report, offer_shared);
    let settings_saver = SettingsSaver::new(&store, loaded);
    settings_saver.track(settings.upcast_ref());
    let mut assembly = GameInstaller {
        bridge: bridge.clone(),
        saver: saver.clone(),
        settings_saver: settings_saver.clone(),
        pages: Vec::new(),
        application: application.clone(),
    };
    games::add_all(&mut assembly);

    let window = Window::new(application, &bridge, &settings, assembly.pages);
    saver.resume();
    saving::add_actions(&window, &saver);
    saving::show_notices(&window, notices);
    window.connect_is_active_notify(check_date);
    application.connect_shutdown(move |_| {
        saver.save_before_quitting();
        settings_saver.save_now();
        store.close();
    });
    window.present();
}

/// The timer for midnight is wrong after a suspend or a change of time zone.
fn check_date(window: &Window) {
    if window.is_active() {
        for page in window.pages() {
            page.scorecard().show_today();
        }
    }
}

/// Logging out sends one of these. Their default action would exit without saving.
fn quit_on_signals(application: &adw::Application) {
    // `nohup` starts a program with SIGHUP ignored, and a handler would undo that.
    let hang_up = (!is_ignored(libc::SIGHUP)).then_some(libc::SIGHUP);
    for signal in [libc::SIGTERM, libc::SIGINT].into_iter().chain(hang_up) {
        let application = application.clone();
        glib_unix::unix_signal_add_local(signal, move || {
            application.quit();
            glib::ControlFlow::Continue
        });
    }
}

#[allow(unsafe_code)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`. Given no new action, the call only fills in the old.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

/// Gives a dialog the key for Quit, since a modal dialog blocks the main window's keys.
fn let_dialog_quit(window: &gtk::Window, application: &adw::Application) {
    if !window.is::<gtk::ApplicationWindow>() {
        window.insert_action_group("app", Some(application));
        keys::add(window, &keys::of_a_dialog());
    }
}

/// Calls `prepare` for each window as it is made, GTK's and libadwaita's own dialogs included.
fn for_every_new_window(prepare: impl Fn(&gtk::Window) + 'static) {
    gtk::Window::toplevels().connect_items_changed(move |windows, position, _, added| {
        let added = (position..position + added).filter_map(|index| windows.item(index));
        for window in added.filter_map(|item| item.downcast().ok()) {
            prepare(&window);
        }
    });
}
