//! The ways into the window.

use anyhow::ensure;
use gtk::prelude::*;
use gtk::{gio, glib};

use super::mirror::{self, Attach};
use super::{APP_ID, application, folders, translation};

/// Starts GTK, and returns whether there is a display. The other functions here need one.
pub fn connect() -> bool {
    // The desktop matches a window to its desktop file by this name.
    glib::set_prgname(Some(APP_ID));
    glib::set_application_name("Flood");
    gtk::init().is_ok()
}

/// Runs the application until its window is closed.
pub fn open() -> anyhow::Result<()> {
    register_resources()?;
    translation::install(&folders::cache());
    // The command line has been read already.
    let status = application::new().run_with_args::<&str>(&[]);
    ensure!(
        status == glib::ExitCode::SUCCESS,
        "the application could not start"
    );
    Ok(())
}

/// Runs `play` with views that show just the board, until it returns or the window is closed.
pub fn mirror(play: fn(Attach) -> anyhow::Result<()>) -> anyhow::Result<()> {
    register_resources()?;
    mirror::run(play)
}

fn register_resources() -> anyhow::Result<()> {
    Ok(gio::resources_register_include!("flood.gresource")?)
}
