//! Which games are kept, which count, and how.

use EntryOutcome::*;

use super::*;

pub fn after(runs: &[&str]) -> TempDir {
    let folder = tempdir().unwrap();
    for script in runs {
        play(folder.path(), script);
    }
    folder
}

/// Played, won and first tries after these runs.
fn totals(runs: &[&str]) -> [usize; 3] {
    let folder = after(runs);
    let games = games_in(folder.path());
    let won = games.iter().filter(|game| game.entry.outcome == Won);
    [
        games.len(),
        won.count(),
        charted(folder.path(), "flood").len(),
    ]
}

#[test]
fn a_game_is_kept_once_a_move_is_made_or_a_cell_is_set() {
    let folder = after(&["deal 4\ndeal 5\nnew 3\nplay concentration\ndeal"]);
    assert_eq!(outcomes(folder.path()), []);
    let script =
        "load 3x2:012012\nswitch 1\nnew 3\ninit 0 0 1 -1 -1\ninit 1 1 2 -1 -1\ngame 5\ndeal 4";
    play(folder.path(), script);
    assert_eq!(
        outcomes(folder.path()),
        [(Drawing, false), (Unfinished, false)]
    );
    let player = play(folder.path(), "deal 4\nback");
    assert_eq!(player.flood().first_board().to_string(), "100\n020\n000\n");
}

#[test]
fn a_finished_game_counts_once_however_it_is_revisited() {
    let runs = [WIN, "", "undo redo", "restart redo redo"];
    assert_eq!(totals(&runs), [1, 1, 1]);
    assert_eq!(totals(&[WIN, WIN]), [2, 2, 1]);
    assert_eq!(totals(&[WIN, "restart switch 1 switch 2"]), [2, 2, 1]);
}

#[test]
fn a_finished_game_keeps_its_moves_when_others_are_tried() {
    let folder = after(&[
        WIN,
        "restart switch 2",
        "switch 1 switch 2",
        "init 0 0 1 -1 -1",
    ]);
    assert_eq!(
        outcomes(folder.path()),
        [(Drawing, false), (Won, true), (Won, false)]
    );
    let mut player = Player::at(folder.path());
    player.open(games_in(folder.path())[2].id);
    assert_eq!((player.solo().steps.len(), player.solo().position), (2, 2));
}

#[test]
fn stars_follow_par_also_when_it_is_found_late() {
    for (moves, stars) in [("1 2", 3), ("2 1 2", 2), ("2 0 1 2", 1)] {
        let moves = moves.replace(' ', " switch ");
        let folder = after(&[&format!("load 3x2:012012\nswitch {moves}"), "par"]);
        assert_eq!(games_in(folder.path())[0].entry.stars, stars, "{moves}");
    }
}

#[test]
fn a_game_taken_up_again_is_still_a_first_try_and_a_fresh_one_is_not() {
    let aside = "load 3x2:012012,3\nswitch 2\nnew 2\n";
    assert_eq!(totals(&[aside, "back\nswitch 1 switch 2"]), [1, 1, 1]);
    assert_eq!(totals(&[aside, WIN]), [2, 1, 0]);
}

#[test]
fn the_best_game_is_the_first_try_nearest_to_par() {
    let folder = after(&[
        "load 3x2:012012\npar\nswitch 2 switch 1 switch 2",
        "load 3x2:021021\npar\nhint\nswitch 2 switch 1",
    ]);
    let best = || bests(folder.path(), "flood").remove(0).row;
    assert_eq!(best().entry.seats[0].score, Some(3));
    play(folder.path(), "load 3x2:120120\npar\nswitch 2 switch 0");
    let best = best();
    assert_eq!(best.entry.seats[0].score, Some(2));
    let margins = open_writer(folder.path()).read(|it| it.margins(&best, &Person::Unnamed(1), 9));
    assert_eq!(margins, [0, 1]);
}

#[test]
fn a_deleted_game_leaves_the_records_but_has_had_its_first_try() {
    let folder = after(&[WIN, OTHER_WIN, LOSS, "new 2"]);
    open_writer(folder.path()).delete(games_in(folder.path())[0].id);
    assert_eq!(charted(folder.path(), "flood").len(), 2);
    open_writer(folder.path()).clear("flood".into());
    assert_eq!(charted(folder.path(), "flood"), []);
    play(folder.path(), WIN);
    assert_eq!(outcomes(folder.path()), [(Won, true)]);
}

/// The first seat misses once, and the next takes all.
pub fn play_cards(player: &mut Player, deal: &str) {
    player.plays(&format!("play concentration\ndeal 3x2 {deal}"));
    finish_cards(player);
}

pub fn finish_cards(player: &mut Player) {
    let columns = player.cards().deal.shape.columns();
    let cards = player.cards().cards;
    let mut places: Vec<_> = (0..6).collect();
    places.sort_by_key(|&place| cards[place].letters());
    for place in [places[0], places[2]].into_iter().chain(places) {
        player.plays(&format!("flip {} {}", place / columns, place % columns));
    }
}

#[test]
fn each_person_has_records_under_a_name_that_stays_text() {
    let (folder, odd) = (tempdir().unwrap(), "'); DROP TABLE games; -- <b>%");
    let mut player = Player::at(folder.path());
    for (names, seed) in [([odd, "1"], 1), (["1", odd], 2), (["", "1"], 3)] {
        player.details.names = names.map(String::from).into();
        play_cards(&mut player, &format!("players=human,human seed={seed}"));
    }
    let people = player.writer.read(|it| it.choices("concentration")).people;
    let [odd, one] = [odd, "1"].map(|name| Person::Named(name.into()));
    assert_eq!(people, [Person::Unnamed(1), odd, one]);
    let results = people.iter().map(|person| {
        let filter = Filter {
            person: Some(person.clone()),
            ..Filter::default()
        };
        player.writer.read(|history| {
            let games = history.games(&filter, 9)?;
            Ok((games.len(), history.margins(&games[0], person, 9)?.len()))
        })
    });
    assert_eq!(results.collect::<Vec<_>>(), [(1, 0), (2, 1), (3, 2)]);
}

#[test]
fn a_game_alone_keeps_its_turns_memory_and_time() {
    let folder = tempdir().unwrap();
    play_cards(&mut Player::at(folder.path()), "seed=1");
    let best = bests(folder.path(), "concentration").remove(0).row.entry;
    let seat = &best.seats[0];
    assert_eq!(
        (seat.score, best.par, seat.memory),
        (Some(4), Some(4), None)
    );
    assert!(best.milliseconds.is_some());
}

#[test]
fn the_list_comes_in_pages_and_by_mode() {
    let folder = after(&[WIN, "deal 9 seed=1\nhint", OTHER_WIN, LOSS]);
    let (all, mut writer) = (games_in(folder.path()), open_writer(folder.path()));
    let filter = Filter {
        mode: Some("loaded".into()),
        before: Some(all[0].place),
        ..Filter::default()
    };
    let page = writer.read(|history| history.games(&filter, 2));
    assert_eq!(page, [all[1].clone(), all[3].clone()]);
    assert_eq!(
        writer.read(|it| it.choices("flood")).modes,
        ["deal", "loaded"]
    );
}

#[test]
fn mistakes_go_with_their_game() {
    let folder = tempdir().unwrap();
    let mut player = play(folder.path(), LOSS);
    let (id, writer) = (player.flood().id(), &mut player.writer);
    let mistake = crate::storage::entry::SavedMistake {
        position: 0,
        played: "0".into(),
        better: "2".into(),
        idea: Some("patience".into()),
    };
    assert_eq!(writer.read(|it| it.review_of(id)), None);
    let review = crate::storage::SavedReview {
        moves: 3,
        mistakes: vec![mistake.clone()],
    };
    writer.save_review(id, review.clone());
    assert_eq!(writer.read(|it| it.review_of(id)), Some(review));
    assert_eq!(writer.read(|it| it.mistakes("flood", 9)), [(id, mistake)]);
    writer.delete(id);
    assert_eq!(writer.read(|it| it.mistakes("flood", 9)), []);
    assert_eq!(writer.read(|it| it.review_of(id)), None);
}
