//! `flood solve`: boards in, a shortest solution a line out.

mod boards;
mod report;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::sync::{Arc, Condvar, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::Context;

use self::boards::{Boards, Input};
use self::report::{Answer, Report};
use crate::ai::solver::{self, Limits};

/// How many answers may wait for an earlier, slower board before the other threads pause.
const MOST_WAITING: usize = 10_000;

/// Print the shortest solution of each Flood It board
#[derive(clap::Args)]
#[command(after_help = FORMATS)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// How many boards to solve at once [default: all cores]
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
     `best-found`, with tabs between them.";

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
    let batch = Arc::new(Batch {
        boards: Mutex::new(options.input.open()),
        report: Mutex::new(report),
        printed: Condvar::new(),
        limits: Limits {
            time: Some(options.time_limit),
            prove: !options.fast,
            ..Limits::default()
        },
    });

    // The threads are not joined: when the output fails, the program ends without waiting for a read or a search.
    let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let (done, results) = mpsc::channel();
    for _ in 0..options.threads.map_or_else(cores, usize::from) {
        let (batch, done) = (Arc::clone(&batch), done.clone());
        thread::Builder::new()
            .spawn(move || done.send(batch.work()))
            .context("cannot start a thread")?;
    }
    drop(done);
    let written = results.into_iter().collect::<io::Result<()>>();

    let report = batch.report.lock().unwrap();
    report.hide_progress();
    written.context("cannot write the answers")?;
    if io::stderr().is_terminal() {
        report.tell_totals();
    }
    let has_failed = batch.boards.lock().unwrap().has_failed();
    Ok(if report.had_bad_line() || has_failed {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}

/// What the threads share. Each reads, solves and prints for itself, since handing a board from thread to thread
/// would cost a fair part of what it takes to solve it.
struct Batch {
    boards: Mutex<Boards>,
    report: Mutex<Report>,
    printed: Condvar,
    limits: Limits,
}

impl Batch {
    fn work(&self) -> io::Result<()> {
        loop {
            let Some(line) = self.boards.lock().unwrap().next() else {
                return Ok(());
            };
            let answer = match line.board {
                Ok(board) => {
                    let solution = solver::solve(&board.puzzle, None, &self.limits);
                    Answer::Solved {
                        count: solution.moves.len(),
                        moves: board.spell(&solution.moves),
                        proven: solution.proven,
                    }
                }
                Err(message) => Answer::Refused(message),
            };

            let report = self.report.lock().unwrap();
            let too_early = |report: &mut Report| line.place > report.printed() + MOST_WAITING;
            self.printed
                .wait_while(report, too_early)
                .unwrap()
                .add(line.place, answer)?;
            self.printed.notify_all();
        }
    }
}
