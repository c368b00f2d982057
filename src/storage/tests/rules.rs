//! Stars, first tries, bests, and whose they are.

use rusqlite::Connection;

use super::records::{after, finish_cards, play_cards};
use super::*;
use crate::controller::concentration::{Command, Deal};
use crate::controller::{self, GameId};
use crate::model::concentration::Outcome::Winner;
use crate::model::grid::Shape;

const BEST: &str = "SELECT id FROM ranks WHERE game = ?1 AND setting = ?2 AND person = ?3
    ORDER BY rank, tie_break, place LIMIT 1";

fn first_tries(folder: &Path) -> Vec<bool> {
    games_in(folder)
        .iter()
        .map(HistoryRow::is_first_try)
        .collect()
}

#[test]
fn help_costs_the_first_try_and_no_star() {
    for help in [
        "hint",
        "why",
        "solution",
        "init 1 0 1 -1 -1",
        "switch 2 undo",
        "switch 2 restart",
    ] {
        let start = format!("load 3x2:012012,3\npar\n{help}");
        let folder = after(&[&start, "switch 1 switch 2"]);
        let game = games_in(folder.path()).remove(0);
        assert_eq!(
            (game.entry.stars, game.is_first_try()),
            (3, false),
            "{help}"
        );
        assert_eq!(tallies(folder.path(), "flood")[0].best, None, "{help}");
    }
}

#[test]
fn a_first_try_has_ended_and_nothing_after_its_end_changes_it() {
    let left = "load 3x2:120120\nswitch 2";
    let folder = after(&[left, LOSS, "undo\nsolution", WIN, "restart\nhint", WIN]);
    assert_eq!(first_tries(folder.path()), [false, true, true, false]);
}

#[test]
fn a_look_at_the_cards_costs_the_first_try_even_if_they_are_dealt_again() {
    let folder = tempdir().unwrap();
    let player = &mut Player::at(folder.path());
    player.plays("play concentration\ndeal 3x2 seed=1");
    player.acts(Command::Look(true));
    play_cards(player, "seed=1");
    play_cards(player, "seed=2");
    assert_eq!(first_tries(folder.path()), [true, false]);
}

#[test]
fn tables_with_as_many_cards_share_their_records() {
    let folder = tempdir().unwrap();
    let player = &mut Player::at(folder.path());
    play_cards(player, "seed=1");
    finish_cards(player.plays("deal 2x3 seed=2"));
    let tallies = tallies(folder.path(), "concentration");
    assert_eq!((tallies.len(), tallies[0].first_tries), (1, 2));
}

#[test]
fn the_wins_of_rematches_go_to_the_names_at_the_table() {
    let folder = tempdir().unwrap();
    let player = &mut Player::at(folder.path());
    player.details.names = vec!["Cy".into(), "Ann".into()];
    player.plays("play concentration");
    let mut deal = Deal {
        shape: Shape::new(3, 2).unwrap(),
        seats: vec![controller::Seat::Human; 3],
        names: ["Ann", "Bo", "Cy"].map(String::from).into(),
        ..Deal::standard(1)
    };
    for (seed, winner) in (2..).zip(["Bo", "Cy", "Ann"]) {
        finish_cards(player.acts(Command::Deal(deal.clone())));
        let seats = listed(&mut player.writer).remove(0).entry.seats;
        let best = seats.into_iter().max_by_key(|seat| seat.score).unwrap();
        assert_eq!(best.person, Some(Person::Named(winner.into())));
        deal = deal.rematch(Winner(1), seed);
    }
}

#[test]
fn the_ranks_have_the_best_of_each_setting_and_person() {
    let folder = after(&[
        "load 3x2:012012\npar\nswitch 2 switch 1 switch 2",
        "load 3x2:021021\npar\nhint\nswitch 2 switch 1",
        "load 3x2:120120\nswitch 2 switch 0",
        "par",
        LOSS,
    ]);
    let mut player = Player::at(folder.path());
    for deal in ["seed=1", "seed=2", "players=human,human seed=3"] {
        play_cards(&mut player, deal);
    }
    let database = Connection::open(folder.path().join(FILE)).unwrap();
    let mut found = 0;
    for game in ["flood", "concentration"] {
        let holders = player.writer.read(|it| it.record_holders(game));
        for ((setting, person), tally) in holders.iter().zip(tallies(folder.path(), game)) {
            let best = database.query_row(BEST, (game, setting, person), |row| row.get(0));
            let best: Option<GameId> = best.ok();
            assert_eq!(best, tally.best.map(|it| it.id), "{setting}");
            found += usize::from(best.is_some());
        }
    }
    assert_eq!(found, 3);
}

#[test]
fn bests_first_tries_and_dailies_are_found_without_a_scan_or_a_sort() {
    let folder = after(&[WIN]);
    let database = Connection::open(folder.path().join(FILE)).unwrap();
    for (index, sql) in [
        ("ranks_in_order", BEST),
        (
            "games_first_tries",
            "SELECT * FROM games WHERE game = ?1 AND reach = 'records' AND NOT replay
            AND help = 'none' AND outcome IN ('won', 'lost', 'tied') ORDER BY place DESC LIMIT ?3",
        ),
        (
            "COVERING INDEX games_by_number",
            "SELECT number, outcome, stars FROM games
            WHERE game = ?1 AND mode = ?2 AND number <= ?3 ORDER BY number DESC",
        ),
    ] {
        let mut plan = database
            .prepare(&format!("EXPLAIN QUERY PLAN {sql}"))
            .unwrap();
        let steps = plan.query_map([1, 2, 3], |row| row.get("detail")).unwrap();
        let steps: Vec<String> = steps.map(Result::unwrap).collect();
        let is_direct = |step: &String| step.starts_with("SEARCH") && step.contains(index);
        assert!(steps.len() == 1 && is_direct(&steps[0]), "{steps:?}");
    }
}
