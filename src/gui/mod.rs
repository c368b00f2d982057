//! The window, and the only layer that names GTK.

mod accessibility;
mod application;
mod bridge;
mod compat;
mod concentration;
mod console;
mod flood;
mod header;
mod help;
mod keys;
mod mirror;
mod page;
mod records;
mod saving;
mod settings;
mod status_line;
mod translation;
mod widgets;
mod window;

use std::path::PathBuf;
use std::rc::Rc;

use anyhow::ensure;
use gtk::prelude::*;
use gtk::{gio, glib};

use crate::controller::View;

const APP_ID: &str = include_str!("../../data/application-id").trim_ascii();

/// Starts GTK, and returns whether there is a display for it. The others here need one.
pub fn connect() -> bool {
    // The desktop matches a window to its desktop file by this name.
    glib::set_prgname(Some(APP_ID));
    glib::set_application_name("Flood");
    gtk::init().is_ok()
}

/// Runs the application until its window is closed.
pub fn open() -> anyhow::Result<()> {
    register_resources()?;
    translation::install(&own_folder(dirs::cache_dir()));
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
    register_resources()?;
    mirror::run(play)
}

/// Flood's folder in one of the user's base folders. GLib's would take a relative one, which the
/// XDG specification says to ignore.
fn own_folder(base: Option<PathBuf>) -> PathBuf {
    base.unwrap_or_else(glib::home_dir).join("flood")
}

fn register_resources() -> anyhow::Result<()> {
    Ok(gio::resources_register_include!("flood.gresource")?)
}
