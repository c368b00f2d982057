//! Stars, first tries, bests, and whose they are.

use super::records::{after, finish_cards, play_cards};
use super::*;
use crate::controller;
use crate::controller::concentration::{Command, Deal};
use crate::model::concentration::Outcome::Winner;
use crate::model::grid::Shape;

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
        assert_eq!(bests(folder.path(), "flood"), [], "{help}");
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
    assert_eq!(bests(folder.path(), "concentration").len(), 1);
    assert_eq!(charted(folder.path(), "concentration").len(), 2);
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
    let found = |game| -> Vec<_> {
        let bests = bests(folder.path(), game).into_iter();
        bests
            .map(|best| (best.person, best.row.entry.seats[0].score.unwrap()))
            .collect()
    };
    assert_eq!(found("flood"), [(Person::Unnamed(1), 2)]);
    assert_eq!(
        found("concentration"),
        [(Person::Unnamed(2), 0), (Person::Unnamed(1), 4)]
    );
}
