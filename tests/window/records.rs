//! Progress: the month of dailies, the chart of skill and the bests.

use jiff::ZonedDateTime;

use crate::harness::{App, Daily, Desktop, Place, wait_until_eq};
use crate::history::{self, choose, rows, win_cards};
use crate::saving_files::{desktop_with_fixtures, quit};

pub fn open(app: &App) {
    app.visit(Place::Progress);
    app.find("Previous Month");
}

#[test]
fn only_first_tries_feed_the_chart_and_the_bests_however_they_are_revisited() {
    let app = App::open();
    let desktop = app.desktop.clone();
    open(&app);
    app.find("Are you getting better?");
    app.find("Win a daily or Free Play at the first try to set a best");
    app.find("Every game that you play is kept here");
    let win = "load 3x2:012012,3\npar\nswitch 2 switch 1 switch 2";
    app.set_up("load 3x2:120120,2\npar\nswitch 0 switch 2");
    app.set_up("load 3x2:021021,3\nhint\nswitch 2 switch 1");
    app.set_up(&format!(
        "{win}\nundo redo restart switch 1 switch 2\n{win}"
    ));
    app.find("Won in 3");
    quit(app);

    let app = desktop.open();
    open(&app);
    app.find("53% efficiency");
    app.find("Chart, oldest game first: 40%, 67%");
    wait_until_eq(
        || rows(&app),
        ["Won, 3 moves", "Won, 2 moves", "Won, 3 moves"],
    );

    app.set_up("load 4x2:01230123\npar\nswitch 1 switch 2 switch 3");
    app.find("Perfect in 3");
    open(&app);
    app.find("Chart, oldest game first: 40%, 67%, 100%");
    app.find_starting("Best: Perfect, 3 moves, 4×2");
    let best = app.find_starting("Best: 1 over par, 3 moves, 3×2").name();
    app.click(&best);
    app.find("Won in 3");
    app.keys("Escape");
    app.find("69% efficiency");
}

#[test]
fn the_month_is_one_tab_stop_and_a_missed_day_can_be_played() {
    let app = App::open();
    open(&app);
    let first = ZonedDateTime::now().date().first_of_month();
    let last = first.yesterday().unwrap();
    let is_on = |day: i8| app.focused().starts_with(&format!("{day} "));
    app.keys("shift+Tab");
    assert_eq!(app.focused(), "Previous Month");
    app.keys("Return");
    app.find_starting(&last.strftime("%-d %B").to_string());
    app.keys("Tab Tab");
    assert!(is_on(last.day()));
    app.keys("Up Left Left Right");
    assert!(is_on(last.day() - 8));
    app.keys("shift+Tab");
    assert_eq!(app.focused(), "Next Month");
    app.keys("Tab Return");
    let daily = Daily::of(last - jiff::Span::new().days(8));
    app.find_containing(&daily.name);
    wait_until_eq(|| app.tiles().len(), daily.cells);
}

#[test]
fn each_page_has_its_own_with_the_results_of_version_1() {
    let app = desktop_with_fixtures().open();
    open(&app);
    app.find_starting("Best: 1 over par");
    app.find_starting("Unfinished, 2 moves");
    app.keys("ctrl+2");
    open(&app);
    app.find_starting("Draw, 4–4");
    assert!(!rows(&app).concat().contains("moves"));
}

#[test]
fn concentration_charts_each_persons_memory_and_its_best_has_the_time() {
    let app = App::open();
    win_cards(&app, "seed=1");
    win_cards(&app, "players=human,human seed=2");
    open(&app);
    app.find("100% remembered");
    app.find_starting("Best: Perfect, 3 turns, 0:");
    app.find_starting("Best: Player 2: Won 2–0");
    win_cards(&app, "seed=3");
    open(&app);
    app.find("after 2 first tries");
    choose(&app, 0, "Down");
    app.find("after 1 first try");
}

#[test]
fn two_copies_lose_none_of_each_others_games() {
    let (first, elsewhere) = (App::open(), Desktop::new());
    let mut flood = elsewhere.flood();
    let second = App::launch(
        &elsewhere,
        flood.arg("--gui").env("HOME", first.desktop.home()),
    );
    for game in 1..=4 {
        first.command(&format!("load 2x2:1{game}09,1 switch 9"));
        second.command(&format!("load 2x2:2{game}09,1 switch 9"));
    }
    quit(second);
    // GTK 4.22 hides the rows that are scrolled away.
    first.resize(920, 1000);
    history::open(&first);
    wait_until_eq(|| rows(&first).len(), 8);
}
