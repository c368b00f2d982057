//! The command line, which chooses the front end before any toolkit starts.

#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::AsFd;
use std::os::unix::fs::FileTypeExt;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[cfg(feature = "gui")]
use crate::gui as window;
use crate::text::{self, tell};

/// Flood It and Concentration, in a window or as text
#[derive(Parser)]
#[command(name = "flood", version, after_help = DEFAULT_FRONT_END, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// Play on standard input and output
    #[arg(long, group = "front_end")]
    text: bool,
    /// Open the window, and ignore standard input
    #[arg(long, group = "front_end")]
    gui: bool,
    /// Play as text, with the board mirrored in a plain window (also -graphics)
    #[arg(long, group = "front_end")]
    graphics: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Solve(text::solve::Options),
}

const DEFAULT_FRONT_END: &str = "With no option, Flood plays as text if its input is a pipe or a file, or if there is no \
     display. Otherwise it opens the window.";

/// Runs the program with the process's own arguments and standard streams.
///
/// The status is 0 when a game ends or input runs out, 2 for a wrong call, and 1 for any other
/// failure.
pub fn run() -> ExitCode {
    let spelled_out = |word: OsString| {
        if word == "-graphics" {
            "--graphics".into()
        } else {
            word
        }
    };
    match start(Arguments::parse_from(std::env::args_os().map(spelled_out))) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell(&format!("flood: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn start(arguments: Arguments) -> anyhow::Result<ExitCode> {
    if let Some(Command::Solve(options)) = &arguments.command {
        return text::solve::solve(options);
    }
    if arguments.graphics {
        window::mirror(|view| text::play(Some(view)))?;
    } else if arguments.gui {
        window::open()?;
    } else if arguments.text || input_is_a_script() || !window::connect() {
        text::play(None)?;
    } else {
        if io::stdin().is_terminal() {
            tell("Opening the window. `flood --text` plays here in the terminal.");
        }
        window::open()?;
    }
    Ok(ExitCode::SUCCESS)
}

fn input_is_a_script() -> bool {
    let input = io::stdin().as_fd().try_clone_to_owned().map(File::from);
    let kind = input
        .and_then(|file| file.metadata())
        .map(|metadata| metadata.file_type());
    kind.is_ok_and(|kind| kind.is_fifo() || kind.is_socket() || kind.is_file())
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// What stands in for the window in a build without it.
#[cfg(not(feature = "gui"))]
mod window {
    use std::rc::Rc;

    use crate::controller::View;

    pub fn connect() -> bool {
        false
    }

    pub fn open() -> anyhow::Result<()> {
        anyhow::bail!("this build has no window: build it with the `gui` feature, or use --text")
    }

    pub fn mirror(_: fn(Rc<dyn View>) -> anyhow::Result<()>) -> anyhow::Result<()> {
        open()
    }
}
