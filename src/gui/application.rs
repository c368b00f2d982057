//! The application: one window, however often it is started.

use adw::prelude::*;

use super::APP_ID;
use super::bridge::Bridge;
use super::saving::Saver;
use super::settings::Settings;
use super::window::Window;
use super::{keys, names, speech};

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
    make_every_window_accessible();
    gtk::Window::set_default_icon_name(APP_ID);
    let (bridge, settings) = (Bridge::default(), Settings::default());
    let saver = Saver::open(&bridge, &settings);
    let window = Window::new(application, &bridge, &settings);
    saver.serve(&window);
    application.connect_shutdown(move |_| saver.close());
    window.present();
}

/// This reaches libadwaita's own dialogs too.
fn make_every_window_accessible() {
    gtk::Window::toplevels().connect_items_changed(|windows, position, _, added| {
        let added = (position..position + added).filter_map(|index| windows.item(index));
        for window in added.filter_map(|item| item.downcast::<gtk::Window>().ok()) {
            names::keep_mended(&window);
            speech::introduce(&window);
            keys::keep_focus_in_sight(&window);
        }
    });
}
