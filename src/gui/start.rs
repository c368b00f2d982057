//! The ways into the window.

use std::path::PathBuf;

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

/// Runs the application until its window is closed. If it is running already, that one gets the files.
pub fn open(files: &[PathBuf]) -> anyhow::Result<()> {
    register_resources()?;
    translation::install(&folders::cache());
    // The command line has been read already. As a URI, no file's name can be taken for an option.
    let uris = files.iter().map(|path| gio::File::for_path(path).uri());
    let arguments: Vec<_> = std::iter::once(APP_ID.into()).chain(uris).collect();
    let status = application::new().run_with_args(&arguments);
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
