//! The command line, which chooses the front end before any toolkit starts.

#[cfg(test)]
mod tests;
mod wanted;
#[cfg_attr(not(feature = "gui"), path = "cli/no_window.rs")]
mod window;

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::FileTypeExt;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::{Parser, Subcommand};

use self::wanted::{Wanted, names_a_display};
use crate::formats::printable;
use crate::text::{self, tell};

/// Flood It and Concentration, in a window or as text
#[derive(Parser)]
#[command(name = "flood", version, after_help = DEFAULT_FRONT_END, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// Play on standard input and output
    #[arg(long, group = "front_end")]
    text: bool,
    /// Open the window, and ignore standard input. Deck files, lists of pairs and photos are dealt in Concentration
    #[arg(long, group = "front_end", num_args = 0.., value_name = "FILE")]
    gui: Option<Vec<PathBuf>>,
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

type Opener = fn(Wanted) -> anyhow::Result<()>;

const DEFAULT_FRONT_END: &str = "With no option, Flood plays as text if its input is a pipe or a file, or if there is no \
     display. Otherwise it opens the window.";

/// Runs the program with the process's own arguments and standard streams.
///
/// The status is 0 when a game ends or input runs out, 2 for a wrong call, and 1 for any other
/// failure.
pub fn run() -> ExitCode {
    run_with(window::open)
}

/// As [`run`], but leaves windows to the program `flood-gui`. The linker then drops GTK, whose
/// libraries take more time and memory to load than most text games and solving do.
pub fn launch() -> ExitCode {
    run_with(window::hand_over)
}

fn run_with(open: Opener) -> ExitCode {
    let spelled_out = |word: OsString| {
        if word == "-graphics" {
            "--graphics".into()
        } else {
            word
        }
    };
    let outcome = match Arguments::try_parse_from(std::env::args_os().map(spelled_out)) {
        Ok(arguments) => start(arguments, open),
        Err(wrong_call) if wrong_call.use_stderr() => wrong_call.exit(),
        // The help or the version, whose `exit` would not notice a failed write.
        Err(answer) => answer
            .print()
            .map(|()| ExitCode::SUCCESS)
            .context("cannot write the output"),
    };
    match outcome {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell(&format!("flood: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn start(arguments: Arguments, open: Opener) -> anyhow::Result<ExitCode> {
    if let Some(Command::Solve(options)) = &arguments.command {
        return text::solve::solve(options);
    }
    if arguments.graphics {
        open(Wanted::Mirror)?;
    } else if let Some(files) = arguments.gui {
        for file in &files {
            let name = || printable(&file.to_string_lossy());
            file.metadata()
                .with_context(|| format!("cannot open {}", name()))?;
        }
        open(Wanted::Main(files))?;
    } else if arguments.text || input_is_a_script() || !names_a_display() {
        text::play(|_| {})?;
    } else {
        open(Wanted::MainOrText)?;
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
