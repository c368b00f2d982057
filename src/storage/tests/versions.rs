//! What earlier versions saved, and the way to later ones.

use EntryOutcome::*;
use rusqlite::Connection;
use rusqlite_migration::M;

use super::*;
use crate::storage::history::{DatabaseError, MIGRATIONS, migrate};
use crate::storage::json_file;

const GAME_FILES: [&str; 3] = ["flood.json", "concentration.json", "records.json"];

fn fixture(name: &str) -> String {
    fs::read_to_string(fixtures(1).join(name)).unwrap()
}

#[test]
fn all_of_version_1_is_imported_once_and_its_files_stay() {
    let folder = folder_of_version_1();
    let mut player = Player::at(folder.path());
    assert_eq!(player.writer.notices, []);
    let game = player.plays("redo\nundo\nundo\nundo\nundo").solo();
    assert_eq!((game.position, game.steps.len()), (0, 4));
    assert_eq!(game.first.to_string(), "0120\n1231\n2013\n");
    let cards = player.cards();
    assert_eq!(cards.replayed().unwrap().scores(), [1, 0]);
    assert_eq!(
        (cards.deal.seed, cards.elapsed.as_millis()),
        (u64::MAX, 61_500)
    );

    let games = games_in(folder.path());
    let results = games.iter().filter(|game| !game.can_open).map(|game| {
        let Entry { outcome, help, .. } = game.entry;
        (
            outcome,
            help,
            game.entry.seats[0].score,
            game.time.as_second(),
        )
    });
    let expected = [
        (Tied, Help::None, Some(4), 1767484800),
        (Unfinished, Help::None, Some(1), 1767398400),
        (Won, Help::Used, Some(17), 1767312000),
        (Won, Help::None, Some(19), 1767225600),
    ];
    assert_eq!(
        (games.len(), results.collect::<Vec<_>>()),
        (6, expected.into())
    );

    // The first deal's result had been cleared, and the second is among the results.
    player.plays("load 2x2:0111\nswitch 1\nload 3x2:012210\nswitch 1");
    assert_eq!(
        outcomes(folder.path())[..2],
        [(Unfinished, true), (Won, true)]
    );
    player.writer.clear("flood".into());
    drop(player);
    assert_eq!(games_in(folder.path()).len(), 2);
    for name in GAME_FILES {
        assert_eq!(
            fs::read_to_string(folder.path().join(name)).unwrap(),
            fixture(name)
        );
    }
}

#[test]
fn the_results_of_version_1_go_to_the_saved_names() {
    let folder = folder_of_version_1();
    let settings = Settings::from_iter([("cards-names".into(), "Ada\nBen".into())]);
    for game in listed(&mut HistoryWriter::open(folder.path(), &settings)) {
        let expected = match game.entry.game.as_str() {
            "concentration" => Person::Named("Ada".into()),
            _ => Person::Unnamed(1),
        };
        assert_eq!(game.entry.first_person(), Some(&expected));
    }
}

#[test]
fn a_game_of_version_1_takes_the_place_of_its_own_result() {
    let folder = folder_of_version_1();
    let game = r#"{"version":1,"data":{"board":["012","210"],"colors":3,"origin":"loaded","game":
        {"limit":null,"classic":false,"steps":[{"moves":"1"}],"position":1,"playing_on":false,
        "helped":false,"par":null}}}"#;
    fs::write(folder.path().join("flood.json"), game).unwrap();
    play(folder.path(), "switch 2 switch 0");
    let outcomes = outcomes(folder.path());
    assert_eq!((outcomes.len(), outcomes[0]), (5, (Won, false)));
}

#[test]
fn an_import_that_is_cut_short_leaves_nothing_and_is_done_again() {
    let folder = tempdir().unwrap();
    drop(open_writer(folder.path()));
    let database = Connection::open(folder.path().join(FILE)).unwrap();
    let fail = "CREATE TRIGGER last BEFORE INSERT ON imports BEGIN SELECT RAISE(ABORT, ''); END";
    database.execute_batch(fail).unwrap();
    for name in GAME_FILES {
        fs::write(folder.path().join(name), fixture(name)).unwrap();
    }
    assert!(!open_writer(folder.path()).notices.is_empty());
    let count = database.query_row("SELECT count(*) FROM games", [], |row| row.get(0));
    assert_eq!(count, Ok(0));
    database.execute_batch("DROP TRIGGER last").unwrap();
    assert_eq!(games_in(folder.path()).len(), 6);
}

#[test]
fn a_file_of_version_1_that_breaks_the_rules_is_named_and_costs_no_other() {
    for (name, from, to, games_left) in [
        ("flood.json", r#""23""#, r#""22""#, 5),
        ("flood.json", r#""23""#, r#""29""#, 5),
        ("flood.json", "[2,3,0]", "[3,3,0]", 5),
        ("flood.json", r#""position":3"#, r#""position":5"#, 5),
        ("flood.json", "123013", "1", 5),
        ("flood.json", "null", "0", 5),
        ("flood.json", "1231", "123", 5),
        ("concentration.json", "[0,1],[0,2]]", "[0,0]]", 5),
        ("concentration.json", "QH TC", "KH TC", 5),
        ("concentration.json", r#""human","master""#, "", 5),
        ("records.json", "normal", "odd", 2),
    ] {
        let (folder, text) = (folder_of_version_1(), fixture(name));
        let data = &text[text.find(r#""data""#).unwrap()..];
        let path = folder.path().join(name);
        fs::write(
            &path,
            format!(r#"{{"version":1,{}"#, data.replace(from, to)),
        )
        .unwrap();
        let mut writer = open_writer(folder.path());
        assert_eq!(writer.notices, [Notice::Damaged(path)], "{to}");
        assert_eq!(listed(&mut writer).len(), games_left, "{to}");
    }
}

#[test]
fn every_cut_and_every_changed_bit_of_version_1_is_noticed() {
    let is_read = |bytes: &[u8]| json_file::parse::<serde_json::Value>(bytes).is_ok();
    for bytes in GAME_FILES.map(|name| fixture(name).into_bytes()) {
        assert!(is_read(&bytes));
        for (place, bit) in (0..bytes.len()).flat_map(|at| (0..8).map(move |bit| (at, bit))) {
            let mut altered = bytes.clone();
            altered[place] ^= 1 << bit;
            assert!(
                !is_read(&altered) && !is_read(&bytes[..place]),
                "{place}, {bit}"
            );
        }
    }
}

/// The fixture's database after these changes, which no migration has seen yet.
fn folder_of(version: u32, changes: &str) -> TempDir {
    let folder = tempdir().unwrap();
    let dump = fs::read_to_string(fixtures(version).join("history.sql")).unwrap();
    let database = Connection::open(folder.path().join(FILE)).unwrap();
    database.execute_batch(&(dump + changes)).unwrap();
    folder
}

/// Opens each game that has a board, and returns how many games there are.
fn assert_rows_match_their_games(folder: &Path) -> usize {
    let (mut player, games) = (Player::at(folder), games_in(folder));
    for game in games.iter().filter(|game| game.can_open) {
        player.open(game.id);
        let entry = match game.entry.game.as_str() {
            "flood" => player.flood().entry(),
            _ => player.cards().entry(),
        };
        let facts = |it: &Entry| {
            let names = (it.deal.clone(), it.setting.clone());
            (names, it.outcome, it.help, it.stars, it.seats[0].score)
        };
        assert_eq!(facts(&entry), facts(&game.entry));
    }
    assert_eq!(player.writer.notices, []);
    games.len()
}

#[test]
fn every_game_of_versions_2_and_3_opens_and_is_what_its_row_says() {
    for version in [2, 3] {
        let folder = folder_of(version, "");
        assert_eq!(assert_rows_match_their_games(folder.path()), 13);
    }
}

#[test]
fn a_result_with_help_gets_the_stars_of_its_moves() {
    for folder in [folder_of_version_1(), folder_of(2, "")] {
        let games = games_in(folder.path());
        let helped = games.iter().find(|it| it.entry.deal.ends_with("0a2"));
        let helped = helped.unwrap();
        assert_eq!((helped.entry.stars, helped.is_first_try()), (3, false));
        let cards = games.iter().find(|it| it.entry.deal.ends_with("0a4"));
        assert!(cards.unwrap().entry.setting.starts_with("cards=16 "));
    }
}

#[test]
fn a_game_that_version_2_called_given_up_is_judged_by_its_moves() {
    let games = "(SELECT id FROM games WHERE unit = 'moves' AND digest AND outcome != 'drawing')";
    let give_up = format!(
        r#"UPDATE games SET outcome = 'gave_up', help = 'solution', stars = 0 WHERE id IN {games};
        UPDATE seats SET score = 0 WHERE id IN {games};
        UPDATE parts SET text = json_set(text, '$.help', 'solution')
        WHERE part = 0 AND id IN {games};
        UPDATE parts SET text = json_set(text, '$.rules.limit', 2)
        WHERE part = 0 AND id IN (SELECT id FROM games WHERE mode = 'daily');"#
    );
    let folder = folder_of(2, &give_up);
    assert_eq!(assert_rows_match_their_games(folder.path()), 13);
    let mut writer = open_writer(folder.path());
    let day = date_of(20261227).unwrap();
    assert_eq!(writer.read(|history| history.streak("flood", day)), 1);
}

#[test]
fn a_rematch_of_version_2_goes_to_the_names_at_its_table() {
    let rematch = r#"UPDATE parts SET text = json_set(text,
        '$.names', json('["", "Bo"]'), '$.series', json('[2, [1, 1]]'))
        WHERE id = 1749147891805559043;
        UPDATE seats SET person = 'Cy' WHERE id = 1749147891805559043 AND seat = 0;"#;
    let folder = folder_of(2, rematch);
    let seats = games_in(folder.path()).remove(0).entry.seats;
    let people: Vec<_> = seats.into_iter().flat_map(|seat| seat.person).collect();
    assert_eq!(people, [Person::Unnamed(1), Person::Named("Bo".into())]);
}

#[test]
fn a_later_migration_keeps_every_game_or_changes_nothing() {
    let folder = folder_of(2, "");
    let games = games_in(folder.path());
    let mut database = Connection::open(folder.path().join(FILE)).unwrap();
    let with = |step| [MIGRATIONS, &[M::up(step)]].concat();
    let broken = with("DELETE FROM games; ALTER TABLE missing ADD COLUMN note TEXT");
    assert_eq!(migrate(&mut database, &broken), Err(DatabaseError::Damaged));
    assert_eq!(games_in(folder.path()), games);

    let sound = with("ALTER TABLE games ADD COLUMN note TEXT");
    assert_eq!(migrate(&mut database, &sound), Ok(()));
    let count = "SELECT count(*) FROM games WHERE note IS NULL";
    assert_eq!(database.query_row(count, [], |row| row.get(0)), Ok(14));
    assert_eq!(
        migrate(&mut database, MIGRATIONS),
        Err(DatabaseError::Later)
    );
}
