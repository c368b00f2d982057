//! A history of 100,000 games beside one of 100.

use std::rc::Rc;

use rusqlite::Connection;

use crate::harness::{App, Desktop, Place};
use crate::{Row, median, probe, start};

const SAMPLES: usize = 11;
const PLAYED: usize = 10;

pub fn long_beside_short() -> Vec<Row> {
    let desktops = [100_000, 100].map(with_games);
    let first_frame = in_turn(&desktops, |desktop, _| {
        start::until_board(desktop, desktop.flood().arg("--gui")).1
    });
    let apps = desktops.map(|desktop| desktop.open());
    let row = |what: &str, [figure, base]: [f64; 2]| Row {
        what: what.into(),
        unit: "ms",
        figure,
        base,
        most: 1.5,
    };
    vec![
        row("First frame with 100,000 games, against 100", first_frame),
        row("Saving a move, the same", in_turn(&apps, save_a_move)),
        row("Opening Progress, the same", in_turn(&apps, open_progress)),
    ]
}

/// Samples the two in turn, so that a busy spell falls on both.
fn in_turn<T>(both: &[T; 2], sample: impl Fn(&T, usize) -> f64) -> [f64; 2] {
    let mut samples = [Vec::new(), Vec::new()];
    for round in 0..SAMPLES {
        for (one, samples) in both.iter().zip(&mut samples) {
            samples.push(sample(one, round));
        }
    }
    samples.map(median)
}

/// A few games are played in the window, and copied as older ones. One in thirty is a daily.
fn with_games(count: usize) -> Rc<Desktop> {
    let desktop = Desktop::stock();
    desktop.set_gtk_setting("gtk-enable-animations=false");
    let mut app = desktop.open();
    for seed in 1..=PLAYED {
        app.command(&format!(
            "deal level=relaxed seed={seed}\nswitch 0\nswitch 1"
        ));
    }
    app.leave_entry();
    app.keys("ctrl+q");
    app.wait_for_exit();
    let database = Connection::open(desktop.home().join(".local/share/flood/history.sqlite"));
    let database = database.unwrap();
    let total = || database.query_row("SELECT count(*) FROM games", [], |row| row.get(0));
    let copies = count as i64 - total().unwrap_or(0_i64);
    let copy = format!(
        "BEGIN;
        CREATE TEMP TABLE copies AS
            WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT {copies})
            SELECT n, random() AS new, id FROM numbers JOIN
                (SELECT id, row_number() OVER () - 1 AS turn FROM games WHERE outcome = 'unfinished') ON turn = n % {PLAYED};
        INSERT INTO games SELECT new, -n, game, iif(n % 30, mode, 'daily'),
            iif(n % 30, NULL, strftime('%Y%m%d', 'now', -(n / 30) || ' days') + 0), setting,
            hex(randomblob(8)), reach, 'won', help, replay, 2, unit, 17 + n % 4, proven, milliseconds,
            to_beat, time - 2880 * n, finished_on, digest, picture FROM copies JOIN games USING (id);
        INSERT INTO seats SELECT new, seat, player, person, 20, memory FROM copies JOIN seats USING (id);
        INSERT INTO parts SELECT new, part, text FROM copies JOIN parts USING (id) ORDER BY n;
        INSERT INTO first_tries SELECT deal, id FROM games WHERE place < 0;
        COMMIT;"
    );
    database.execute_batch(&copy).unwrap();
    assert_eq!(total(), Ok(count as i64));
    desktop
}

/// The processor time of the thread that saves.
fn save_a_move(app: &App, round: usize) -> f64 {
    let before = settled(app, probe::saving_thread_ms);
    // Typed, a colour counts even if it takes nothing.
    app.set_up(["switch 2", "switch 3"][round % 2]);
    let spent = settled(app, probe::saving_thread_ms) - before;
    assert!(spent > 0.0, "nothing was saved");
    spent
}

/// The processor time of that and the main thread, until all of Progress is drawn.
fn open_progress(app: &App, _: usize) -> f64 {
    let both = |process| probe::saving_thread_ms(process) + probe::main_thread_ms(process);
    let before = settled(app, both);
    app.visit(Place::Progress);
    let spent = settled(app, both) - before;
    app.find_containing("% efficiency");
    app.find_starting("Best: ");
    app.find_starting("Unfinished");
    app.go_to_game();
    spent
}

/// Waits for longer than a change waits to be saved.
fn settled(app: &App, milliseconds: fn(u32) -> f64) -> f64 {
    loop {
        let before = milliseconds(app.id());
        probe::settle(app.id());
        probe::settle(app.id());
        if milliseconds(app.id()) == before {
            return before;
        }
    }
}
