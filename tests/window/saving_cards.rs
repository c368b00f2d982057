//! Concentration, killed at each stage of a turn.

use std::fs;
use std::rc::Rc;

use serde_json::json;

use crate::harness::{App, Desktop, wait_until_eq};
use crate::saving_files::{SETTINGS, kill, saved_cards};

const DEAL: &str = "play concentration\ndeal 4x4 players=human,casual seed=3\n";

struct Flip {
    by_person: bool,
    place: [usize; 2],
}

/// The game as it goes in text, uninterrupted, if the person flips the cards in reading order.
fn uninterrupted(desktop: &Desktop) -> Vec<Flip> {
    let flips: String = (0..160)
        .map(|turn| format!("flip {} {}\n", turn / 4 % 4, turn % 4))
        .collect();
    let script = desktop.home().join("script");
    fs::write(&script, DEAL.to_owned() + &flips).unwrap();
    let output = desktop
        .flood()
        .stdin(fs::File::open(script).unwrap())
        .output()
        .unwrap();
    let flip = |line: &str| match line.split([' ', ':']).collect::<Vec<_>>()[..] {
        ["Player", player, "flips", row, column, ..] => Some(Flip {
            by_person: player == "1",
            place: [row, column].map(|number| number.parse().unwrap()),
        }),
        _ => None,
    };
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .filter_map(flip)
        .collect()
}

fn open_at_pace(desktop: &Rc<Desktop>, milliseconds: u32) -> App {
    let data =
        json!({"page": "concentration", "computer-ms": milliseconds, "mismatch-ms": milliseconds});
    let path = desktop.home().join(SETTINGS);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, json!({"version": 1, "data": data}).to_string()).unwrap();
    desktop.open()
}

/// Makes the person's flips from `start` on, and waits for the computer's, until all are saved.
fn play(app: &App, flips: &[Flip], start: usize) {
    let wait_for_flips = |count: usize| {
        let places: Vec<_> = flips[..count].iter().map(|flip| flip.place).collect();
        wait_until_eq(|| saved_cards(&app.desktop)["flips"].take(), json!(places));
    };
    for (index, flip) in flips
        .iter()
        .enumerate()
        .skip(start)
        .filter(|(_, flip)| flip.by_person)
    {
        wait_for_flips(index);
        app.command(&format!("flip {} {}", flip.place[0], flip.place[1]));
    }
    wait_for_flips(flips.len());
}

/// Kills the program, and checks that it comes back with the same cards, that many of them up.
fn kill_and_reopen(mut app: App, cards_up: usize) -> App {
    let before = app.tiles();
    assert_eq!(
        before.iter().filter(|card| card.contains(" of ")).count(),
        cards_up
    );
    kill(app.id());
    app.wait_for_exit();
    let app = open_at_pace(&app.desktop, 10_000);
    app.click("Resume");
    wait_until_eq(|| app.tiles(), before);
    app
}

#[test]
fn it_comes_back_from_any_stage_and_the_computer_plays_on_as_it_would_have() {
    let desktop = Desktop::new();
    let flips = uninterrupted(&desktop);
    // A turn that the person loses, when the computer has seen enough to have something to forget.
    let mut turns = (8..flips.len() - 8).step_by(2);
    let turn = turns
        .find(|&at| flips[at].by_person && !flips[at + 2].by_person)
        .unwrap();

    let app = open_at_pace(&desktop, 300);
    app.command(DEAL);
    wait_until_eq(|| saved_cards(&desktop)["seed"].take(), "3");
    play(&app, &flips[..=turn], 0);
    let app = kill_and_reopen(app, 1);

    play(&app, &flips[..turn + 2], turn + 1);
    let app = kill_and_reopen(app, 2);

    // With the computer next, a flip only turns the pair back.
    app.command("flip");
    wait_until_eq(|| saved_cards(&desktop)["mismatch_showing"].take(), false);
    let mut app = kill_and_reopen(app, 0);
    kill(app.id());
    app.wait_for_exit();

    let app = open_at_pace(&desktop, 300);
    app.click("Resume");
    play(&app, &flips, turn + 2);
    wait_until_eq(|| app.tiles(), ["gone"; 16]);
}
