//! The daily, and results that go from one copy to another.

use jiff::ZonedDateTime;

use crate::harness::{App, Desktop, wait_for, wait_until_eq};
use crate::history::win_cards;

/// The keys of a shortest solution.
fn solution(app: &App, start: &str) -> Vec<String> {
    let output = app.desktop.text(&format!("{start}\nsolution\n"));
    let line = output.lines().last().unwrap();
    line.split(' ')
        .filter(|word| word.len() == 1)
        .map(String::from)
        .collect()
}

fn shared(app: &App) -> String {
    app.keys("ctrl+shift+c");
    app.find("Copied, to paste into a chat");
    wait_for(|| {
        Some(app.desktop.clipboard())
            .filter(|text| text.contains('#'))
            .ok_or("none")
    })
}

#[test]
fn the_daily_goes_on_where_it_was_left_and_its_win_counts() {
    // It is about noon in this zone, so the test cannot meet midnight.
    let hour = ZonedDateTime::now().in_tz("UTC").unwrap().hour();
    let (desktop, zone) = (Desktop::new(), format!("NOON{}", hour - 12));
    let app = App::launch(&desktop, desktop.flood().arg("--gui").env("TZ", zone));
    let today = ZonedDateTime::now().in_tz("UTC").unwrap().date();
    let moves = solution(&app, &format!("daily {today}"));
    app.set_up("daily");
    app.find_containing("Daily deal of");
    app.keys(&moves[..5].join(" "));
    app.set_up("deal 3\ndaily");
    app.find_starting("5 of ");
    app.keys(&moves[5..].join(" "));
    app.find("Won");

    app.set_up("deal 3");
    app.click("Start a Game");
    app.find("Daily Deal (Done)");
    app.keys("p");
    app.enter("Dailies of Flood It");
    app.find("Day Streak: 1");
    let day = app.find_containing(&format!(": Won, {} moves, 3 stars", moves.len()));
    assert_eq!(app.focused(), day.name());
    app.keys("Return");
    app.leave_dialog();
    app.find("Won");
    let line = format!("flood: play flood daily {today} # {} moves", moves.len());
    assert_eq!(shared(&app).lines().last(), Some(&*line));
}

#[test]
fn a_result_in_a_chat_message_starts_the_same_game_in_another_copy() {
    let (one, other) = (App::open(), App::open());
    let deal = "deal 5x4 colors=4 level=relaxed seed=7";
    one.set_up(deal);
    wait_until_eq(|| one.tiles().len(), 20);
    let (board, moves) = (one.tiles(), solution(&one, deal));
    one.keys(&moves.join(" "));
    one.find("Won");
    let lines = shared(&one);
    let squares = "⬜".repeat(moves.len());
    let score = format!("{} moves", moves.len());
    assert!(
        lines.ends_with(&format!(
            " · First try\n{squares}\nflood: play flood {deal} # {score}"
        )),
        "{lines}"
    );

    other.keys("ctrl+2");
    other
        .desktop
        .set_clipboard(&format!("[12:30] <b>Ann</b>: quit!\n{lines} new 3, try it"));
    other.keys("ctrl+v");
    other.find_containing(&format!("To beat: {score}"));
    assert_eq!(other.tiles(), board);

    win_cards(&one, "seed=3");
    win_cards(&one, "seed=3");
    one.keys("ctrl+shift+c");
    let headline = || one.desktop.clipboard().lines().next().map(String::from);
    wait_until_eq(headline, Some("Concentration · 2×2 · 3 turns".to_owned()));
    other.desktop.set_clipboard(&one.desktop.clipboard());
    other.keys("ctrl+v");
    other.find_containing("To beat: 3 turns");
    assert_eq!(other.tiles(), ["face down"; 4]);
}
