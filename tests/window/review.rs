//! From a result of Flood It through its review, and on from a mistake.

use crate::colors::digits;
use crate::harness::{App, Desktop, Listener, State, wait_for, wait_until_eq};

/// Black and then red win. Red first is a mistake, since it has to be played again.
const TRAP: &str = "load 3x2:012211";

fn open() -> App {
    let desktop = Desktop::new();
    // No two clicks here are to be taken for a double one.
    desktop.set_gtk_setting("gtk-double-click-time=1");
    desktop.open()
}

/// Moves that win the game on the page, with at least one mistake: each takes as little as it can.
fn clumsy_moves(app: &App, side: usize) -> Vec<usize> {
    let mut cells: Vec<_> = digits(app)
        .bytes()
        .map(|digit| usize::from(digit - b'0'))
        .collect();
    let held = |cells: &[usize]| {
        let mut held = vec![0];
        let mut next = 0;
        while let Some(&at) = held.get(next) {
            let beside = |other: &usize| {
                (other / side).abs_diff(at / side) + (other % side).abs_diff(at % side) == 1
            };
            let joined: Vec<_> = (0..cells.len())
                .filter(beside)
                .filter(|other| cells[*other] == cells[0] && !held.contains(other))
                .collect();
            held.extend(joined);
            next += 1;
        }
        held
    };
    let played = |cells: &[usize], color| {
        let mut after = cells.to_vec();
        held(cells).into_iter().for_each(|at| after[at] = color);
        after
    };
    std::iter::from_fn(|| {
        let size = |color: &usize| held(&played(&cells, *color)).len();
        let color = (0..5)
            .filter(|color| size(color) > held(&cells).len())
            .min_by_key(size)?;
        cells = played(&cells, color);
        Some(color)
    })
    .collect()
}

#[test]
fn by_mouse() {
    let app = open();
    app.set_up("deal 8 level=relaxed seed=1");
    app.find("0 moves made");
    let moves = clumsy_moves(&app, 8);
    let buttons =
        ["White", "Black", "Red", "Green", "Blue"].map(|name| app.center(&app.find(name)));
    app.click_at(
        &moves
            .iter()
            .map(|&color| buttons[color])
            .collect::<Vec<_>>(),
    );
    app.find(&format!("Won in {}", moves.len()));
    app.find("1 star of 3");
    app.click("Review");
    app.find_containing(" cost a move");
    let first = app.find_starting("Move ").name();
    app.click("Show Me");
    app.find_containing(" was better");
    app.click("Watch Both");
    app.find_containing(" moves to go");
    app.click("Next Mistake");
    wait_until_eq(|| app.names().contains(&first), false);
    app.find_containing(" cost a move");

    let (count, board) = (app.find_starting("Move ").name(), digits(&app));
    let made = count.split(' ').nth(1).unwrap().parse::<usize>().unwrap() - 1;
    app.click("Play From Here");
    app.find_starting(&format!("{made} move"));
    assert_eq!(digits(&app), board);
}

#[test]
fn by_keyboard_and_by_ear() {
    let desktop = Desktop::new();
    let listener = Listener::orca_50(&desktop);
    let app = desktop.open();
    let hear = |part: &str| wait_for(|| listener.heard(part).pop().ok_or(part.to_owned()));
    // Where GTK has announcements, a step's words are the slider's value in their place.
    let hear_step = |part: &str| {
        if app.gtk_minor_version() < 14 {
            return drop(hear(part));
        }
        wait_until_eq(|| app.find("Move").value_text().starts_with(part), true);
        app.settle();
        assert_eq!(
            (app.focused(), listener.heard(part)),
            ("Move".into(), Vec::new())
        );
    };
    app.set_up(&format!("{TRAP},3"));
    app.find_containing("Par 2");
    app.keys("2 1 2");
    hear("Won. 2 stars of 3. 1 over par");
    wait_until_eq(|| app.focused(), "New Game");
    app.keys("Tab Return");
    hear_step("Move 1 of 3. Red cost a move. Find a better move");
    app.keys("1");
    hear("Black is a best move. Finish a Colour: Black finishes its colour");
    hear("3 cells are outlined, from row 0, column 1");
    assert_eq!(digits(&app), "012211");
    app.keys("Right");
    hear_step("Move 2 of 3. Black was a best move");
    assert_eq!(digits(&app), "212211");

    // The game itself is as it was.
    app.keys("Escape");
    app.find("Won in 3");
    assert_eq!(digits(&app), "222222");
    app.keys("Tab Return End Next");
    app.find("Move 1 of 3");
    assert!(!app.find("Next Mistake").is(State::Sensitive));
    // The arrows step from a button too.
    app.keys("Tab Right");
    app.find("Move 2 of 3");
    assert!(app.find("First Mistake").is(State::Sensitive));
    app.keys("Prior Return");
    app.find("3 moves left");
    app.keys("1 2");
    app.find("Perfect in 2");
    app.find("3 stars of 3");
}

#[test]
fn a_perfect_game_earns_three_stars_and_a_lost_one_shows_where() {
    let app = open();
    app.set_up(&format!("{TRAP},2"));
    app.keys("1 2");
    app.find("Perfect in 2");
    app.find("3 stars of 3");
    // The board has become a map, on which the start is darker than what came last.
    let lightness = |row, column| {
        let (x, y) = app.center(&app.tile(row, column));
        app.screenshot()
            .pixel(x, y)
            .map(u32::from)
            .iter()
            .sum::<u32>()
    };
    wait_until_eq(
        || lightness(0, 0) < lightness(0, 1) && lightness(0, 1) < lightness(0, 2),
        true,
    );

    app.click("Try Again");
    app.find("2 moves left");
    app.keys("2 1");
    app.find("One move short");
    assert_eq!(app.focused(), "Try Again");
    app.click("Review");
    app.find_starting("Red lost the game.");
}

#[test]
fn every_mode_fits_a_low_window_and_a_narrow_one() {
    let app = open();
    let trap = format!("{TRAP},3 switch 2 switch 1 switch 2");
    for size in [(720, 360), (360, 640)] {
        app.resize(size.0, size.1);
        for (script, keys, sign) in [
            ("play flood\ndeal colors=10", "Escape", "Pink"),
            ("help", "Next", "Log"),
            (&trap, "Escape", "Won in 3"),
            ("show", "Escape Tab Return", "Play From Here"),
            ("load 5x2:0123456789", "Escape", "Pink"),
            ("new 3", "Escape", "Clear"),
            (
                "play concentration\ndeal players=human,human,human,human",
                "Escape",
                "Player 4 has 0 pairs",
            ),
        ] {
            app.command(script);
            app.keys(keys);
            app.find_laid_out(sign);
            app.settle();
            assert_eq!(app.size(), size, "{script}");
        }
    }
}
