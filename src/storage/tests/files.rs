//! The files, sound and damaged, and two copies of the program that share them.

use rusqlite::Connection;

use super::*;
use crate::storage::settings;

fn database(folder: &Path) -> Connection {
    Connection::open(folder.join(FILE)).unwrap()
}

#[test]
fn a_long_game_with_edits_comes_back() {
    let folder = tempdir().unwrap();
    let moves = "switch 1 switch 2 ".repeat(20);
    let edit = "init 0 1 3 0 3 4 50 50 4 -1 -1";
    let script = format!("new 101 init 99 99 4 -1 -1 game 99 {moves} {edit} {moves} undo");
    let before = play(folder.path(), &script).flood();
    assert_eq!(Player::at(folder.path()).flood(), before);
}

#[test]
fn an_edit_takes_about_a_byte_a_cell_and_a_move_does_not_write_it_again() {
    let (folder, side) = (tempdir().unwrap(), 300);
    let cells = folder.path().join("cells");
    fs::write(&cells, ("1234".repeat(side / 4) + "\n").repeat(side)).unwrap();
    let mut player = play(
        folder.path(),
        &format!("new {side} init 5 5 1 -1 -1 game 9"),
    );
    let read = || fs::read(folder.path().join(FILE)).unwrap();
    let blank = read();
    player.plays(&format!("include {}\nswitch 2", cells.display()));
    let edited = read();
    assert!((side * side / 2..side * side * 11 / 10).contains(&(edited.len() - blank.len())));
    player.plays("switch 3");
    let changed = edited.iter().zip(read()).filter(|(old, new)| *old != new);
    assert!(changed.count() < 10_000);
}

#[test]
fn a_damaged_database_is_kept_and_play_goes_on() {
    let damages: [fn(&Path); 4] = [
        |folder| fs::write(folder.join(FILE), "no database").unwrap(),
        |folder| {
            let bytes = fs::read(folder.join(FILE)).unwrap();
            fs::write(folder.join(FILE), &bytes[..bytes.len() / 2]).unwrap();
        },
        |folder| {
            let mut bytes = fs::read(folder.join(FILE)).unwrap();
            bytes[4096..8192].fill(0xff);
            fs::write(folder.join(FILE), bytes).unwrap();
        },
        |folder| database(folder).execute_batch("DROP TABLE seats").unwrap(),
    ];
    let folder = tempdir().unwrap();
    play(folder.path(), WIN);
    for (number, damage) in (1..).zip(damages) {
        damage(folder.path());
        let bytes = fs::read(folder.path().join(FILE)).unwrap();
        let mut writer = open_writer(folder.path());
        assert_eq!(listed(&mut writer), []);
        let kept = folder.path().join(format!("{FILE}.damaged-{number}"));
        assert!(fs::read(&kept).unwrap() == bytes);
        assert_eq!(
            writer.notices,
            [Notice::Salvaged {
                kept_as: kept,
                games: 0
            }]
        );
        play(folder.path(), WIN);
        assert_eq!(games_in(folder.path()).len(), 1);
    }
}

#[test]
fn a_game_that_cannot_be_read_costs_no_other() {
    let folder = tempdir().unwrap();
    let id = play(folder.path(), &format!("{WIN}{LOSS}")).flood().id();
    let alter = "UPDATE parts SET text = '1x' WHERE id = ? AND part = 2";
    database(folder.path()).execute(alter, [id]).unwrap();
    let mut writer = open_writer(folder.path());
    assert_eq!(writer.load::<flood::Snapshot>(id), None);
    assert_eq!(writer.notices, [Notice::Unreadable]);
    assert_eq!(listed(&mut writer).len(), 2);
}

#[test]
fn a_later_versions_database_stays_in_place_and_saving_goes_on_beside_it() {
    let folder = tempdir().unwrap();
    let later = "CREATE TABLE other (x); PRAGMA user_version = 99";
    database(folder.path()).execute_batch(later).unwrap();
    let path = folder.path().join(FILE);
    let bytes = fs::read(&path).unwrap();
    play(folder.path(), WIN);
    let player = Player::at(folder.path());
    assert_eq!(player.solo().position, 2);
    assert!(fs::read(&path).unwrap() == bytes);
    assert_eq!(player.writer.notices, [Notice::Later(path)]);
}

#[test]
fn without_a_disk_the_history_works_and_is_saved_when_there_is_one() {
    let home = tempdir().unwrap();
    let (obstacle, folder) = (home.path().join("data"), home.path().join("data/flood"));
    fs::write(&obstacle, "").unwrap();
    let mut player = play(
        &folder,
        &format!("load 3x2:120120\nswitch 2\n{WIN}back\nswitch 0"),
    );
    assert!(matches!(
        player.writer.notices[0],
        Notice::CannotSave { .. }
    ));
    let in_memory = listed(&mut player.writer);
    assert_eq!(in_memory.len(), 2);
    fs::remove_file(obstacle).unwrap();
    drop(player);
    assert_eq!(games_in(&folder), in_memory);
}

#[test]
fn copies_that_run_at_once_lose_none_of_each_others_games() {
    let folder = folder_of_version_1();
    std::thread::scope(|scope| {
        for copy in 1..=4 {
            let folder = folder.path();
            scope.spawn(move || {
                let mut player = Player::at(folder);
                for game in 0..5 {
                    player.plays(&format!("load 2x2:0{copy}{game}9,1\nswitch 9"));
                }
                assert_eq!(player.writer.notices, []);
            });
        }
    });
    let games = games_in(folder.path());
    let count = |wanted: fn(&&HistoryRow) -> bool| games.iter().filter(wanted).count();
    assert_eq!(
        count(|game| game.entry.setting.starts_with("2x2") && !game.replay),
        20
    );
    assert_eq!(count(|game| !game.can_open), 4);
}

#[test]
fn two_copies_that_play_on_in_one_game_each_keep_their_own() {
    let folder = tempdir().unwrap();
    play(folder.path(), "load 5x2:0123401234\nswitch 1");
    let [mut one, mut other, mut idle] = [(); 3].map(|()| Player::at(folder.path()));
    one.plays("switch 2");
    other.plays("switch 4");
    one.plays("switch 3");
    other.plays("switch 0\nswitch 2");
    idle.plays("show");
    let mut writer = open_writer(folder.path());
    let moves = |game: HistoryRow| (writer.read(|it| it.parts(game.id)).remove(2), game.replay);
    let games: Vec<_> = games_in(folder.path()).into_iter().map(moves).collect();
    assert_eq!(games, [("1402".into(), true), ("123".into(), false)]);
}

#[test]
fn settings_that_this_run_has_not_changed_are_kept() {
    let (folder, notices) = (folder_of_version_1(), &mut Vec::new());
    let changed = Settings::from_iter([("window-width".into(), 800.into())]);
    assert!(settings::save(folder.path(), &changed, notices));
    let saved = settings::load(folder.path(), notices);
    assert_eq!(
        [&saved["window-width"], &saved["window-height"]],
        [800, 700]
    );
    assert_eq!(*notices, []);
}

#[test]
fn settings_that_are_damaged_or_later_are_kept() {
    let changed = Settings::from_iter([("page".into(), "flood".into())]);
    for (text, kept_as) in [
        ("{", "settings.json.damaged-1"),
        (r#"{"version":2}"#, "settings.json"),
    ] {
        let (folder, notices) = (tempdir().unwrap(), &mut Vec::new());
        fs::write(folder.path().join("settings.json"), text).unwrap();
        assert!(settings::save(folder.path(), &changed, notices));
        assert!(notices[0].to_string().contains(kept_as));
        assert_eq!(settings::load(folder.path(), notices), changed);
        assert_eq!(
            fs::read_to_string(folder.path().join(kept_as)).unwrap(),
            text
        );
    }
}
