//! What the main thread spends on a frame, and that it spends nothing between them.

use std::time::{Duration, Instant};

use rand::prelude::*;

use crate::decks::{DECKS, OTHER_DECKS, desktop_with};
use crate::harness::{App, Desktop};
use crate::probe::{self, Screen};
use crate::{Row, median};

const SAMPLES: usize = 24;

pub fn large_beside_small() -> Vec<Row> {
    let row = |what, [figure, base]: [f64; 2], most| Row {
        what,
        unit: "ms",
        figure,
        base,
        most,
    };
    let flips = DECKS.map(|deck| {
        let what = format!("A frame of a flip among 104 cards, against 16: {deck}");
        let tables = ["13x8", "4x4"].map(|size| table(size, deck));
        row(what, side_by_side(tables, flip), 1.5)
    });
    let others = [
        row(
            "A frame of 1,000×1,000 cells, against 14×14".into(),
            side_by_side([1000, 14].map(board), redraw),
            2.0,
        ),
        row(
            "A step of the review, against a move".into(),
            side_by_side([true, false].map(played_game), step),
            1.0,
        ),
    ];
    others.into_iter().chain(flips).collect()
}

pub fn decks_beside_playing_cards() -> Vec<Row> {
    let row = |deck| {
        let tables = [deck, "playing"].map(|deck| table("6x6", deck));
        let [figure, base] = side_by_side(tables, flip_new_card);
        Row {
            what: format!("A frame of a card's first flip, against playing cards: {deck}"),
            unit: "ms",
            figure,
            base,
            most: 1.5,
        }
    };
    OTHER_DECKS.map(row).into()
}

/// The time from the key to the hint's first pixel, on default deals after a move that is not the
/// hint's. It includes the start of the program that presses the key.
pub fn hint() -> Vec<Row> {
    let desktop = Desktop::stock();
    desktop.set_gtk_setting("gtk-enable-animations=false");
    let app = desktop.open();
    let screen = Screen::of(&app.desktop);
    let sample = |seed| {
        app.set_up(&format!("deal seed={seed}"));
        app.keys("0 1 2 3 4");
        probe::settle(app.id());
        let (_, y) = app.center(&app.tile(7, 0));
        // A hint without an idea draws nothing on the board, but rings a colour.
        let (_, button_y) = app.center(&app.find("Red"));
        let look = || [screen.line(y), screen.line(button_y)];
        let (before, start) = (look(), Instant::now());
        std::thread::scope(|scope| {
            let watcher = scope.spawn(|| {
                while look() == before {
                    assert!(start.elapsed().as_secs() < 30, "no hint shows");
                    std::thread::sleep(Duration::from_millis(1));
                }
                start.elapsed().as_secs_f64() * 1e3
            });
            app.keys_without_waiting("ctrl+h");
            watcher.join().unwrap()
        })
    };
    vec![Row {
        what: "A hint on the default board, against a frame at 60 Hz".into(),
        unit: "ms",
        figure: median((0..SAMPLES).map(sample).collect()),
        base: 1e3 / 60.0,
        most: 3.0,
    }]
}

/// Samples the two in turn, so that a busy spell falls on both.
fn side_by_side(apps: [App; 2], sample: fn(&App, usize) -> f64) -> [f64; 2] {
    let mut samples = [Vec::new(), Vec::new()];
    for round in 0..SAMPLES {
        for (app, samples) in apps.iter().zip(&mut samples) {
            samples.push(sample(app, round));
        }
    }
    samples.map(median)
}

/// A game on a random board whose first row begins with three different colours. Animation is
/// off, so that one key makes one frame.
fn board(side: usize) -> App {
    let desktop = Desktop::stock();
    desktop.set_gtk_setting("gtk-enable-animations=false");
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut cell = |_| char::from(b'0' + random.random_range(0..5));
    let mut rows: Vec<String> = (0..side)
        .map(|_| (0..side).map(&mut cell).collect())
        .collect();
    rows[0].replace_range(..3, "012");
    std::fs::write(desktop.home().join("board"), rows.join("\n")).unwrap();
    let app = desktop.open();
    app.set_up(&format!("new {side}\ninclude board\ngame 5000"));
    app.find("5000 moves left");
    app.keys("Right");
    app.find("row 0, column 1, Black");
    app
}

/// The default deal, played to its end, and then in its review or back at its start.
fn played_game(reviewed: bool) -> App {
    let desktop = Desktop::stock();
    desktop.set_gtk_setting("gtk-enable-animations=false");
    let printed = desktop.text("deal seed=1 solution");
    let words = printed.lines().last().unwrap().split(' ');
    let moves: Vec<_> = words.filter(|word| word.len() == 1).collect();
    let app = desktop.open();
    app.set_up("deal seed=1");
    app.keys(&moves.join(" "));
    app.find("Won");
    if reviewed {
        app.click("Review");
        app.find("Play From Here");
        app.keys("Home");
    } else {
        app.keys("ctrl+r");
    }
    app.point_at((0, 0));
    app
}

/// Goes a move forward, or back, without animation: in the review, or by redo and undo.
fn step(app: &App, round: usize) -> f64 {
    let is_review = app.names().contains(&"Play From Here".into());
    let keys = [["ctrl+shift+z", "ctrl+z"], ["Right", "Left"]][usize::from(is_review)];
    let before = probe::settle(app.id());
    app.keys(keys[round / 6 % 2]);
    probe::settle(app.id()) - before
}

/// Steps to a cell of another colour. Its preview makes the whole board be drawn again.
fn redraw(app: &App, round: usize) -> f64 {
    let before = probe::settle(app.id());
    app.keys(["Right", "Left"][round % 2]);
    probe::settle(app.id()) - before
}

/// A table with no pair among its first four cards.
fn table(size: &str, deck: &str) -> App {
    let app = desktop_with(deck).open();
    let deal = |seed| format!("play concentration\ndeal {size} seed={seed}\n");
    let flips = "flip 0 0\nflip 0 1\nflip 0 2\nflip 0 3\n";
    let has_no_pair = |deal: &String| {
        !app.desktop
            .text(&format!("{deal}{flips}"))
            .contains("Match")
    };
    app.set_up(&(0..).map(deal).find(has_no_pair).unwrap());
    app.find("row 0, column 0, face down");
    app
}

/// Flips the next of those cards.
fn flip(app: &App, round: usize) -> f64 {
    app.keys(if round.is_multiple_of(4) {
        "Home"
    } else {
        "Right"
    });
    flip_at_cursor(app, 0)
}

/// Flips the next card in reading order, whose face has to be drawn first.
fn flip_new_card(app: &App, round: usize) -> f64 {
    app.keys(match round {
        0 => "Home",
        _ if round.is_multiple_of(6) => "Down Home",
        _ => "Right",
    });
    flip_at_cursor(app, round / 6)
}

/// Counts the frames by the changes in a line through the card's row.
fn flip_at_cursor(app: &App, row: usize) -> f64 {
    let (screen, (_, y)) = (Screen::of(&app.desktop), app.center(&app.tile(row, 0)));
    let (before, mut line) = (probe::settle(app.id()), screen.line(y));
    let (mut frames, mut changed, mut spent) = (0, Instant::now(), 0.0);
    app.keys_without_waiting("Return");
    while frames == 0 || changed.elapsed() < Duration::from_millis(100) {
        assert!(changed.elapsed().as_secs() < 30, "the card does not flip");
        std::thread::sleep(Duration::from_millis(2));
        let now = screen.line(y);
        if now != line {
            (frames, changed, line) = (frames + 1, Instant::now(), now);
        }
        spent = probe::main_thread_ms(app.id()) - before;
    }
    spent / f64::from(frames)
}

/// Counts the wake-ups of every thread, in the middle of a game of Flood It.
pub fn idle() -> Vec<Row> {
    let app = Desktop::stock().open();
    app.keys("Right Return Down Return");
    // A message, the save and GLib's spare threads all end within this time.
    std::thread::sleep(Duration::from_secs(20));
    let before = probe::sleeps(app.id());
    std::thread::sleep(Duration::from_secs(10));
    let since = |(thread, sleeps): (String, u64)| {
        let earlier = before.iter().find(|(known, _)| *known == thread);
        sleeps - earlier.map_or(0, |&(_, sleeps)| sleeps)
    };
    let wake_ups: u64 = probe::sleeps(app.id()).into_iter().map(since).sum();
    vec![Row {
        what: "Wake-ups in 10 s of rest".into(),
        unit: "",
        figure: wake_ups as f64,
        base: 0.0,
        most: 1.0,
    }]
}
