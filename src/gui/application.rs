//! The application: one window, however often it is started.

use adw::prelude::*;
use gtk::{gdk, gio, glib};

use super::bridge::Bridge;
use super::saving::Saver;
use super::settings::Settings;
use super::window::Window;
use super::{APP_ID, accessibility, keys};
use crate::controller::Command;

pub fn new() -> adw::Application {
    // libadwaita finds the style sheets and the icons under the base path.
    let application = adw::Application::builder()
        .application_id(APP_ID)
        .resource_base_path("/flood")
        .build();
    let quit = gio::ActionEntry::builder("quit")
        .activate(|application: &adw::Application, _, _| application.quit());
    application.add_action_entries([quit.build()]);
    application.connect_startup(quit_on_signals);
    application.connect_activate(|application| match application.active_window() {
        Some(window) => window.present(),
        None => open_window(application),
    });
    application
}

fn open_window(application: &adw::Application) {
    gtk::Window::set_default_icon_name(APP_ID);
    let (bridge, settings) = (Bridge::default(), Settings::default());
    for_every_new_window(accessibility::prepare);
    for_every_new_window(glib::clone!(
        #[weak]
        bridge,
        #[weak]
        application,
        move |window| {
            wait_behind(window, &bridge);
            let_dialog_quit(window, &application);
        }
    ));
    let saver = Saver::open(&bridge, &settings);
    let window = Window::new(application, &bridge, &settings);
    saver.serve(&window);
    application.connect_shutdown(move |_| saver.close());
    window.present();
}

/// Logging out sends one of these. Quitting saves, which dying of them would not.
fn quit_on_signals(application: &adw::Application) {
    for signal in [libc::SIGTERM, libc::SIGHUP, libc::SIGINT] {
        let application = application.clone();
        glib_unix::unix_signal_add_local(signal, move || {
            application.quit();
            glib::ControlFlow::Continue
        });
    }
}

/// A modal dialog takes the keys that the main window would.
fn let_dialog_quit(window: &gtk::Window, application: &adw::Application) {
    if !window.is::<Window>() {
        window.insert_action_group("app", Some(application));
        for controller in keys::controllers(&keys::of_a_dialog()) {
            window.add_controller(controller);
        }
    }
}

/// Keeps the games waiting while the player is not with them: `window` may be the main one, which
/// can be minimised or lose the focus, or a dialog in front of it.
fn wait_behind(window: &gtk::Window, bridge: &Bridge) {
    let tell = glib::clone!(
        #[weak]
        bridge,
        move |_: &gtk::Window| bridge.send(Command::Cover(player_is_away()))
    );
    window.connect_is_active_notify(tell.clone());
    window.connect_map(tell.clone());
    window.connect_unmap(tell.clone());
    window.connect_realize(move |window| {
        let (tell, weak) = (tell.clone(), window.downgrade());
        if let Some(surface) = window.surface().and_downcast::<gdk::Toplevel>() {
            surface.connect_state_notify(move |_| weak.upgrade().iter().for_each(&tell));
        }
    });
}

fn player_is_away() -> bool {
    let is_minimized = |window: &gtk::Window| {
        let surface = window.surface().and_downcast::<gdk::Toplevel>();
        surface.is_some_and(|surface| surface.state().contains(gdk::ToplevelState::MINIMIZED))
    };
    let windows = gtk::Window::list_toplevels().into_iter();
    windows
        .filter_map(|window| window.downcast::<gtk::Window>().ok())
        .any(|window| match window.is::<Window>() {
            true => !window.is_active() || is_minimized(&window),
            false => window.is_modal() && window.is_mapped(),
        })
}

/// This reaches GTK's and libadwaita's own dialogs too.
fn for_every_new_window(prepare: impl Fn(&gtk::Window) + 'static) {
    gtk::Window::toplevels().connect_items_changed(move |windows, position, _, added| {
        let added = (position..position + added).filter_map(|index| windows.item(index));
        for window in added.filter_map(|item| item.downcast().ok()) {
            prepare(&window);
        }
    });
}
