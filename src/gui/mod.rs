//! The window, and the only layer that names GTK.

mod application;
mod bridge;
mod concentration;
mod console;
mod flood;
mod header;
mod help;
mod keys;
mod mirror;
mod names;
mod page;
mod records;
mod saving;
mod settings;
mod speech;
mod toaster;
mod translation;
mod widgets;
mod window;

use std::rc::Rc;

use anyhow::ensure;
use gtk::prelude::*;
use gtk::{gio, glib};

use crate::controller::View;

const APP_ID: &str = include_str!("../../data/application-id").trim_ascii();

/// Starts GTK, and returns whether there is a display for it.
pub fn connect() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if !["WAYLAND_DISPLAY", "DISPLAY", "GDK_BACKEND"]
        .into_iter()
        .any(is_set)
    {
        return false;
    }
    // The desktop matches a window to its desktop file by this name.
    glib::set_prgname(Some(APP_ID));
    glib::set_application_name("Flood");
    gtk::init().is_ok()
}

/// Runs the application until its window is closed.
pub fn open() -> anyhow::Result<()> {
    prepare()?;
    translation::install();
    // The command line has been read already.
    let status = application::new().run_with_args::<&str>(&[]);
    ensure!(
        status == glib::ExitCode::SUCCESS,
        "the application could not start"
    );
    Ok(())
}

/// Runs `play` with a view that shows just the board, until it returns or the window is closed.
pub fn mirror(play: fn(Rc<dyn View>) -> anyhow::Result<()>) -> anyhow::Result<()> {
    prepare()?;
    mirror::run(play)
}

fn prepare() -> anyhow::Result<()> {
    ensure!(
        gtk::is_initialized() || connect(),
        "there is no display to open a window on: run it from a desktop, or use --text"
    );
    Ok(gio::resources_register_include!("flood.gresource")?)
}
