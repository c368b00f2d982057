//! The time from starting a program to seeing it.

use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use adw::prelude::*;

use crate::decks::{DECKS, desktop_with};
use crate::harness::desktop::Process;
use crate::harness::{Desktop, wait_until_eq};
use crate::probe::{Screen, WINDOW};
use crate::{Row, median};

/// The argument that makes this program the bare window.
pub const BARE: &str = "--bare-window";
/// With a third as many, the ratio differs by a tenth from run to run.
const STARTS: usize = 61;

/// The most that Flood may take of the bare window's time and memory.
pub const TARGET: f64 = 1.4;

/// A window of Flood's size, with a header bar and one label.
pub fn show_bare_window() -> ExitCode {
    let application = adw::Application::builder()
        .application_id("org.example.Bare")
        .build();
    application.connect_activate(|application| {
        let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
        column.append(&adw::HeaderBar::new());
        column.append(&gtk::Label::new(Some("Bare")));
        adw::ApplicationWindow::builder()
            .application(application)
            .default_width(WINDOW.0)
            .default_height(WINDOW.1)
            .content(&column)
            .build()
            .present();
    });
    application.run_with_args::<&str>(&[]).into()
}

/// Starts the bare window just as Flood is started, and returns it with the milliseconds until it
/// showed.
pub fn bare(desktop: &Desktop) -> (Process, f64) {
    let program = std::env::current_exe().unwrap();
    let mut command = desktop.gtk_program(program.to_str().unwrap());
    time(desktop, command.arg(BARE), |pixel| pixel != [0; 3])
}

/// Starts Flood without a saved game, so that it must deal.
pub fn flood(desktop: &Desktop) -> (Process, f64) {
    let data = tempfile::tempdir_in(desktop.home()).unwrap().keep();
    until_board(
        desktop,
        desktop.flood().env("XDG_DATA_HOME", data).arg("--gui"),
    )
}

/// Deletes the history and keeps the decks, so that the next start shows a table and not home.
fn forget_games(desktop: &Desktop) {
    let folder = desktop.home().join(".local/share/flood");
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        if entry.file_name().to_string_lossy().starts_with("history") {
            std::fs::remove_file(entry.path()).unwrap();
        }
    }
}

/// Only a board has strong colours on the line that is watched. That runs above the middle, where a
/// table has a gap between its rows.
pub fn until_board(desktop: &Desktop, command: &mut Command) -> (Process, f64) {
    time(desktop, command, |pixel| {
        pixel.iter().max().unwrap() - pixel.iter().min().unwrap() > 100
    })
}

fn time(desktop: &Desktop, command: &mut Command, is_drawn: fn([u8; 3]) -> bool) -> (Process, f64) {
    let screen = Screen::of(desktop);
    let shows = |test: fn([u8; 3]) -> bool| {
        let line = screen.line(WINDOW.1 * 2 / 5);
        line.iter()
            .any(|&[blue, green, red, _]| test([red, green, blue]))
    };
    wait_until_eq(|| shows(|pixel| pixel != [0; 3]), false);
    let start = Instant::now();
    let process = Process(command.spawn().unwrap());
    while !shows(is_drawn) {
        assert!(start.elapsed().as_secs() < 60, "{command:?} shows nothing");
        std::thread::sleep(Duration::from_millis(2));
    }
    (process, start.elapsed().as_secs_f64() * 1000.0)
}

pub fn first_frame() -> Vec<Row> {
    let what = "First frame with a board, against a bare window's";
    let cards = DECKS.map(|deck| {
        let open = |desktop: &Desktop| {
            forget_games(desktop);
            until_board(desktop, desktop.flood().arg("--gui"))
        };
        beside_bare(
            format!("The same with cards: {deck}"),
            &desktop_with(deck),
            open,
        )
    });
    [beside_bare(what.into(), &Desktop::stock(), flood)]
        .into_iter()
        .chain(cards)
        .collect()
}

fn beside_bare(what: String, desktop: &Desktop, open: fn(&Desktop) -> (Process, f64)) -> Row {
    // The first start of each fills the caches of fonts and files.
    open(desktop);
    bare(desktop);
    let mut figures = Vec::new();
    let mut bases = Vec::new();
    for _ in 0..STARTS {
        figures.push(open(desktop).1);
        bases.push(bare(desktop).1);
    }
    Row {
        what,
        unit: "ms",
        figure: median(figures),
        base: median(bases),
        most: TARGET,
    }
}
