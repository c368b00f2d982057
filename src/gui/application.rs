//! The application: one window, however often it is started.

use adw::prelude::*;

use super::APP_ID;
use super::bridge::Bridge;
use super::saving::Saver;
use super::settings::Settings;
use super::window::Window;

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
    let saver = Saver::open(&bridge, &settings);
    let window = Window::new(application, &bridge, &settings);
    saver.serve(&window);
    application.connect_shutdown(move |_| saver.close());
    window.present();
}
