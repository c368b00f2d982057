//! The application: one window, however often it is started.

use adw::prelude::*;
use gtk::glib;

use super::bridge::Bridge;
use super::saving::Saver;
use super::settings::Settings;
use super::window::Window;
use super::{APP_ID, accessibility};
use crate::controller::Command;

pub fn new() -> adw::Application {
    // libadwaita finds the style sheets and the icons under the base path.
    let application = adw::Application::builder()
        .application_id(APP_ID)
        .resource_base_path("/flood")
        .build();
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
        move |window| wait_behind(window, &bridge)
    ));
    let saver = Saver::open(&bridge, &settings);
    let window = Window::new(application, &bridge, &settings);
    saver.serve(&window);
    application.connect_shutdown(move |_| saver.close());
    window.present();
}

/// Keeps the games waiting while `window`, or any other, is a dialog in front of them.
fn wait_behind(window: &gtk::Window, bridge: &Bridge) {
    let tell = glib::clone!(
        #[weak]
        bridge,
        move |window: &gtk::Window| {
            if window.is_modal() {
                bridge.send(Command::Cover(a_dialog_shows()));
            }
        }
    );
    window.connect_map(tell.clone());
    window.connect_unmap(tell);
}

fn a_dialog_shows() -> bool {
    let windows = gtk::Window::list_toplevels().into_iter();
    windows
        .filter_map(|window| window.downcast::<gtk::Window>().ok())
        .any(|window| window.is_modal() && window.is_mapped())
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
