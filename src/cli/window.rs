//! The two ways to a window: in this process, or by becoming the program that has GTK.

use std::env;
use std::io::{self, IsTerminal};
use std::os::unix::process::CommandExt;
use std::process::Command;

use anyhow::{Context, bail};

use super::wanted::{Wanted, names_a_display};
use crate::gui;
use crate::text::{self, tell};

const GUI_PROGRAM: &str = "flood-gui";

pub fn open(wanted: Wanted) -> anyhow::Result<()> {
    let has_display = names_a_display() && gui::connect();
    match wanted {
        Wanted::MainOrText if !has_display => text::play(|_| {}),
        _ if !has_display => {
            bail!("there is no display to open a window on: run it from a desktop, or use --text")
        }
        Wanted::MainOrText if io::stdin().is_terminal() => {
            tell("Opening the window. `flood --text` plays here in the terminal.");
            gui::open(&[])
        }
        Wanted::MainOrText => gui::open(&[]),
        Wanted::Main(files) => gui::open(&files),
        Wanted::Mirror => gui::mirror(text::play),
    }
}

/// Keeps the process, its streams and its arguments, and so returns only if it fails.
pub fn hand_over(_: Wanted) -> anyhow::Result<()> {
    let this = env::current_exe().context("cannot tell where this program is")?;
    let program = this.with_file_name(GUI_PROGRAM);
    let error = Command::new(&program).args(env::args_os().skip(1)).exec();
    bail!(
        "the window needs {}: {error}. Keep `flood` and `{GUI_PROGRAM}` in one folder, or use --text",
        program.display()
    )
}
