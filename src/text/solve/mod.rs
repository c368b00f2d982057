//! `flood solve`: a board a line in, a shortest solution a line out.

mod boards;
mod report;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Arc, Condvar, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::Context;

use self::boards::Boards;
use self::report::{Answer, Report};
use crate::ai::solver::{self, Limits};

/// How many answers may wait for an earlier, slower board before the other threads pause.
const MOST_WAITING: usize = 10_000;

/// Print the shortest solution of each Flood It board
#[derive(clap::Args)]
#[command(after_help = FORMATS)]
pub struct Options {
    /// The boards, one a line; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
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

const FORMATS: &str = "A board is a square of the symbols 0-9 and a-z, row by row, such as 012120201, or a game code, \
     such as 3x2:012210. Its answer is the number of moves, the moves, and `optimal` or `best-found`, with tabs \
     between them.";

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        .ok_or("give a number of seconds above 0, such as 0.5")
}

/// Solves every board. The status is a failure if some line was no board.
pub fn solve(options: &Options) -> anyhow::Result<ExitCode> {
    let file = Some(&*options.file).filter(|&path| path != "-");
    let unreadable = || match file {
        Some(path) => format!("cannot read {path:?}"),
        None => "cannot read the input".to_owned(),
    };
    let input: Box<dyn Read + Send> = match file {
        Some(path) => Box::new(File::open(path).with_context(unreadable)?),
        None => Box::new(io::stdin()),
    };
    let mut report = Report::new();
    // A bar would get in the way of someone who is typing the boards.
    if io::stderr().is_terminal() && (file.is_some() || !io::stdin().is_terminal()) {
        report.show_progress(file.and_then(count_boards));
    }
    let batch = Arc::new(Batch {
        boards: Mutex::new(Boards::new(input)),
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
    batch
        .boards
        .lock()
        .unwrap()
        .outcome()
        .with_context(unreadable)?;
    Ok(if report.had_bad_line() {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}

/// The number of lines to answer, if the file can be read twice.
fn count_boards(path: &Path) -> Option<u64> {
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    Some(Boards::new(file).count() as u64)
}

/// What the threads share. Each reads, solves and prints for itself, since handing a board from thread to thread
/// would cost a fair part of what it takes to solve it.
struct Batch {
    boards: Mutex<Boards<Box<dyn Read + Send>>>,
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
                        moves: board.spell(&solution.moves),
                        proven: solution.proven,
                    }
                }
                Err(fault) => Answer::Refused(format!("line {}: {fault}", line.number)),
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
