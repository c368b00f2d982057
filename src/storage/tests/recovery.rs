//! Games that reach the history by a detour: salvage, spill files and side files.

use std::sync::mpsc;
use std::time::Duration;

use rusqlite::Connection;

use super::*;

const BEGUN: &str = "load 5x2:0123401234\nswitch 1\n";

pub fn files_in(folder: &Path) -> Vec<String> {
    let name = |file: std::io::Result<fs::DirEntry>| file.unwrap().file_name().into_string();
    let names = fs::read_dir(folder).unwrap().map(name);
    let mut names: Vec<_> = names.map(Result::unwrap).collect();
    names.sort();
    names
}

/// Locks the history as another program would, until the connection is dropped.
fn hold(folder: &Path, lock: &str) -> Connection {
    let database = Connection::open(folder.join(FILE)).unwrap();
    let begin = format!("BEGIN {lock}; SELECT * FROM games");
    database.execute_batch(&begin).unwrap();
    database
}

fn open_store(folder: &Path) -> (Store, mpsc::Receiver<Notice>) {
    let folders = Folders {
        data: folder.into(),
        config: folder.into(),
    };
    let (sender, notices) = mpsc::channel();
    let (store, _) = Store::open(folders, move |notice| drop(sender.send(notice)));
    (store, notices)
}

#[test]
fn a_damaged_page_costs_only_the_games_on_it() {
    let folder = tempdir().unwrap();
    let script: String = (1..=40)
        .map(|seed| format!("load 20x20:{}{seed:02}\nswitch 2\n", "12".repeat(199)))
        .collect();
    play(folder.path(), &script);
    let before = games_in(folder.path());
    let path = folder.path().join(FILE);
    let mut bytes = fs::read(&path).unwrap();
    let deal = before[20].entry.deal.as_bytes();
    let is_leaf_with_deal =
        |page: &&mut [u8]| page[0] == 13 && page.windows(deal.len()).any(|it| it == deal);
    bytes
        .chunks_mut(4096)
        .filter(is_leaf_with_deal)
        .for_each(|page| page.fill(0xff));
    fs::write(&path, &bytes).unwrap();

    let mut writer = open_writer(folder.path());
    let after = listed(&mut writer);
    assert!((30..40).contains(&after.len()), "{}", after.len());
    let mut rest = before.iter();
    for game in &after {
        assert!(
            rest.any(|old| (old.id, &old.entry, old.time) == (game.id, &game.entry, game.time))
        );
        assert!(writer.load::<flood::Snapshot>(game.id).is_some());
    }
    let kept_as = folder.path().join("history.sqlite.damaged-1");
    assert!(fs::read(&kept_as).unwrap() == bytes);
    let games = after.len();
    assert_eq!(writer.notices, [Notice::Salvaged { kept_as, games }]);
    assert_eq!(files_in(folder.path()), [FILE, "history.sqlite.damaged-1"]);
}

#[test]
fn what_a_held_history_could_not_take_is_there_at_the_next_start() {
    for lock in ["DEFERRED", "IMMEDIATE", "EXCLUSIVE"] {
        let folder = tempdir().unwrap();
        let mut player = play(folder.path(), &format!("{LOSS}{BEGUN}"));
        let lost = listed(&mut player.writer)[1].id;
        let holder = hold(folder.path(), lock);
        player.writer.delete(lost);
        player.plays(&format!("switch 2\n{WIN}"));
        assert!(matches!(
            player.writer.notices[0],
            Notice::CannotSave { .. }
        ));
        let won = player.flood();
        drop(player);
        drop(holder);

        assert_eq!(Player::at(folder.path()).flood(), won, "{lock}");
        let facts = |game: HistoryRow| (game.entry.outcome, game.entry.seats[0].score, game.replay);
        let games: Vec<_> = games_in(folder.path()).into_iter().map(facts).collect();
        let expected = [
            (EntryOutcome::Won, Some(2), false),
            (EntryOutcome::Unfinished, Some(2), false),
        ];
        assert_eq!(games, expected, "{lock}");
        assert_eq!(files_in(folder.path()), [FILE]);
    }
}

#[test]
fn a_side_file_of_version_2_joins_the_history_once() {
    let folder = tempdir().unwrap();
    play(folder.path(), "load 2x2:0789,1\nswitch 9");
    let dump = fs::read_to_string(fixtures(2).join("history.sql")).unwrap();
    // The second round is a kill between the merge and the deleting of the file.
    for _ in 0..2 {
        let side = Connection::open(folder.path().join("history.v2.sqlite")).unwrap();
        side.execute_batch(&dump).unwrap();
        let mut writer = open_writer(folder.path());
        assert_eq!(listed(&mut writer).len(), 14);
        assert_eq!(writer.notices, []);
        assert_eq!(files_in(folder.path()), [FILE]);
    }
}

#[test]
fn a_game_that_went_on_in_two_files_is_kept_twice() {
    let folder = tempdir().unwrap();
    let other = tempdir().unwrap();
    play(folder.path(), BEGUN);
    fs::copy(folder.path().join(FILE), other.path().join(FILE)).unwrap();
    play(folder.path(), "switch 2");
    play(other.path(), "switch 4");
    fs::copy(
        other.path().join(FILE),
        folder.path().join("history.v2.sqlite"),
    )
    .unwrap();
    let mut writer = open_writer(folder.path());
    let games = listed(&mut writer).into_iter();
    let moves: Vec<_> = games
        .map(|game| writer.read(|it| it.parts(game.id)).remove(2))
        .collect();
    assert_eq!(moves, ["14", "12"]);
}

#[test]
fn a_deleted_game_that_comes_back_is_saved_again() {
    let folder = tempdir().unwrap();
    let mut player = play(folder.path(), BEGUN);
    let game = player.flood();
    player.writer.delete(game.id());
    assert_eq!(listed(&mut player.writer), []);
    player.plays("show");
    assert_eq!(Player::at(folder.path()).flood(), game);
}

#[test]
fn clearing_leaves_no_trace_of_a_game_on_disk() {
    let folder = folder_of_version_1();
    let mut player = play(folder.path(), BEGUN);
    for name in [
        "history.sqlite.damaged-1",
        "history.v2.sqlite",
        "history.v2.sqlite-journal",
    ] {
        fs::copy(folder.path().join(FILE), folder.path().join(name)).unwrap();
    }
    let files = files_in(folder.path());
    player.writer.clear("flood".into());
    assert_eq!(listed(&mut player.writer).len(), 2);
    assert_eq!(files_in(folder.path()), files);

    player.writer.clear("concentration".into());
    player.writer.erase_copies();
    assert_eq!(listed(&mut player.writer), []);
    assert_eq!(files_in(folder.path()), [FILE, "settings.json"]);
    let bytes = fs::read(folder.path().join(FILE)).unwrap();
    assert!(!String::from_utf8_lossy(&bytes).contains("01234\n"));
}

#[test]
fn the_store_says_that_the_history_is_held_and_saves_when_it_is_free() {
    let folder = tempdir().unwrap();
    let game = play(tempdir().unwrap().path(), BEGUN).flood();
    drop(open_writer(folder.path()));
    let holder = hold(folder.path(), "EXCLUSIVE");
    let (store, notices) = open_store(folder.path());
    store.save(game.clone(), PageDetails::default());
    let notice = notices.recv_timeout(Duration::from_secs(60)).unwrap();
    assert!(notice.to_string().contains("another program holds"));
    drop(holder);
    store.close();
    assert_eq!(Player::at(folder.path()).flood(), game);
}

#[test]
fn the_store_says_that_its_thread_has_died() {
    let folder = tempdir().unwrap();
    let (store, notices) = open_store(folder.path());
    drop(store.ask::<(), _>(|_| panic!("a fault in a query")));
    assert_eq!(
        notices.recv_timeout(Duration::from_secs(60)),
        Ok(Notice::Stopped)
    );
}
