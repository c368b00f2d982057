//! Prints the answers of `flood solve` in input order, and shows a terminal how far it has got.

use std::collections::HashMap;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::text::tell;

pub enum Answer {
    Solved {
        count: usize,
        moves: String,
        proven: bool,
        /// The row and the column, if the solver chose them.
        start: Option<(usize, usize)>,
    },
    /// The line was no board, as this message explains.
    Refused(String),
}

pub struct Report {
    /// Answers that came before their turn, by their place.
    waiting: HashMap<usize, Answer>,
    optimal: usize,
    best_found: usize,
    refused: usize,
    moves: usize,
    started: Instant,
    bar: ProgressBar,
    /// Whether the bar has to make way for each answer.
    shares_terminal: bool,
}

impl Report {
    pub fn new() -> Self {
        Self {
            waiting: HashMap::new(),
            optimal: 0,
            best_found: 0,
            refused: 0,
            moves: 0,
            started: Instant::now(),
            bar: ProgressBar::hidden(),
            shares_terminal: io::stdout().is_terminal(),
        }
    }

    /// Shows a bar, or a spinner if the number of `boards` is not known.
    pub fn show_progress(&mut self, boards: Option<u64>) {
        let (bar, template) = match boards {
            Some(boards) => (
                ProgressBar::new(boards),
                "{wide_bar} {pos}/{len} boards, {elapsed}",
            ),
            None => (ProgressBar::no_length(), "{spinner} {pos} done, {elapsed}"),
        };
        self.bar =
            bar.with_style(ProgressStyle::with_template(template).expect("the template is valid"));
        self.bar.enable_steady_tick(Duration::from_millis(100));
    }

    pub fn hide_progress(&self) {
        self.bar.finish_and_clear();
    }

    /// Takes the answer for `place`, and prints all whose turn has come.
    pub fn add(&mut self, place: usize, answer: Answer) -> io::Result<()> {
        self.bar.inc(1);
        self.waiting.insert(place, answer);
        while let Some(answer) = self.waiting.remove(&self.printed()) {
            if self.shares_terminal || matches!(answer, Answer::Refused(_)) {
                self.bar.suspend(|| print(&answer))?;
            } else {
                print(&answer)?;
            }
            match answer {
                Answer::Solved { count, proven, .. } => {
                    self.moves += count;
                    self.optimal += usize::from(proven);
                    self.best_found += usize::from(!proven);
                }
                Answer::Refused(_) => self.refused += 1,
            }
        }
        Ok(())
    }

    pub fn printed(&self) -> usize {
        self.optimal + self.best_found + self.refused
    }

    pub fn had_bad_line(&self) -> bool {
        self.refused > 0
    }

    pub fn tell_totals(&self) {
        let Self {
            optimal,
            best_found,
            refused,
            moves,
            ..
        } = self;
        let seconds = self.started.elapsed().as_secs_f64();
        tell(&format!(
            "Optimal: {optimal}, best found: {best_found}, errors: {refused}, moves: {moves}, time: {seconds:.2} s"
        ));
    }
}

fn print(answer: &Answer) -> io::Result<()> {
    match answer {
        Answer::Solved {
            count,
            moves,
            proven,
            start,
        } => {
            let status = if *proven { "optimal" } else { "best-found" };
            let start = start.map(|(row, column)| format!("\t{row},{column}"));
            writeln!(
                io::stdout(),
                "{count}\t{moves}\t{status}{}",
                start.unwrap_or_default()
            )
        }
        Answer::Refused(message) => {
            tell(message);
            writeln!(io::stdout(), "-\t-\terror")
        }
    }
}
