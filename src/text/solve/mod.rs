//! `flood solve`: boards in, a shortest solution a line out.

mod batch;
mod boards;
mod report;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use anyhow::Context;
use signal_hook::consts::SIGINT;

use self::batch::{Batch, Ending};
use self::boards::Input;
use self::report::Report;
use crate::ai::solver::{DEFAULT_MEMORY, Limits};

const MIB: usize = 1 << 20;

/// The most memory that is taken without `--memory`.
const MOST_BY_DEFAULT: usize = 2048 * MIB;

/// What the program needs besides its searches: its code, its buffers and the answers that wait.
const BESIDES_SEARCHES: usize = 8 * MIB;

/// Print the shortest solution of each Flood It board
#[derive(clap::Args)]
#[command(after_help = FORMATS)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// The memory for the whole program; a hard board is slower in less [default: 192 a thread, at most 2048]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(16..))]
    memory: Option<u32>,
    /// How many threads share the boards; idle ones join a hard board [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The time after which a board gets the best solution found
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time_limit: Duration,
    /// Find a good solution, and skip the proof
    #[arg(long)]
    fast: bool,
}

const FORMATS: &str = "In the format `lines`, a board is one line: a square of the symbols 0-9 and a-z, row by row, such as \
     012120201, or a game code, such as 3x2:012210. In `grid` it is one line a row, up to a blank line. In `sized` it is \
     ROWS COLUMNS COLOURS and then its numbers. Its answer is the number of moves, the moves, and `optimal` or \
     `best-found`, with tabs between them. Where the start is `choose`, ROW,COL of a best start follows. \
     Ctrl+C prints the best found \
     so far for the boards that are under way.";

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        .ok_or("give a number of seconds above 0, such as 0.5")
}

/// Solves every board. The status is a failure if some line was no board.
pub fn solve(options: &Options) -> anyhow::Result<ExitCode> {
    let mut report = Report::new();
    // A bar would get in the way of someone who is typing the boards.
    if io::stderr().is_terminal() && (!options.input.reads_stdin() || !io::stdin().is_terminal()) {
        report.show_progress(options.input.count());
    }
    let batch = Batch::new(options.input.open(), report, options.limits());
    let ending = batch.run();

    let report = batch.report();
    report.hide_progress();
    let ending = ending?;
    if io::stderr().is_terminal() {
        report.tell_totals();
    }
    match ending {
        Ending::Finished { all_read: true } if !report.had_bad_line() => Ok(ExitCode::SUCCESS),
        Ending::Finished { .. } => Ok(ExitCode::FAILURE),
        Ending::Interrupted => {
            // A shell ends its own loop only if the signal ends the program.
            signal_hook::low_level::emulate_default_handler(SIGINT).context("interrupted")?;
            Ok(ExitCode::FAILURE)
        }
    }
}

impl Options {
    fn limits(&self) -> Limits {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or_else(cores, usize::from);
        let wanted = match self.memory {
            Some(mib) => (mib as usize).saturating_mul(MIB),
            None => threads.saturating_mul(DEFAULT_MEMORY).min(MOST_BY_DEFAULT),
        };
        let memory = wanted
            .min(memory_under_ulimit())
            .saturating_sub(BESIDES_SEARCHES);
        Limits {
            time: Some(self.time_limit),
            prove: !self.fast,
            ..Limits::shared(memory, threads)
        }
    }
}

/// What `ulimit -v` leaves. It counts addresses, of which the allocator reserves several times what it uses.
fn memory_under_ulimit() -> usize {
    let addresses = rlimit::Resource::AS.get_soft().unwrap_or(u64::MAX);
    usize::try_from(addresses / 4).unwrap_or(usize::MAX)
}
