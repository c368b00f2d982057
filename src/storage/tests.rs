//! The store on real folders, fed by a real session.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc;

use tempfile::{TempDir, tempdir};

use super::format::Flaw;
use super::records::{Outcome, Records, Tally};
use super::*;
use crate::controller::input::Lexer;
use crate::controller::{
    Command, GameKind, Mode, Reply, Session, Update, View, concentration, flood,
};

const FILES: [&str; 4] = [
    "flood.json",
    "concentration.json",
    "records.json",
    "settings.json",
];

fn fixture(name: &str) -> Vec<u8> {
    fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/fixtures/saved-v1")
            .join(name),
    )
    .unwrap()
}

fn folder_of_fixtures() -> TempDir {
    let folder = tempdir().unwrap();
    for name in FILES {
        fs::write(folder.path().join(name), fixture(name)).unwrap();
    }
    folder
}

/// Opens a store, makes the requests, and closes it again.
fn visit(folder: &Path, requests: impl IntoIterator<Item = Request>) -> (Settings, Vec<Report>) {
    let (sender, reports) = mpsc::channel();
    let folders = Folders {
        data: folder.into(),
        config: folder.into(),
    };
    let (store, settings) = Store::open(&folders, move |report| sender.send(report).unwrap());
    requests
        .into_iter()
        .for_each(|request| store.request(request));
    drop(store);
    (settings, reports.iter().collect())
}

#[derive(Default)]
struct Found {
    settings: Settings,
    games: Vec<Command>,
    records: Records,
    notices: Vec<Notice>,
}

fn load(folder: &Path) -> Found {
    let requests = GameKind::ALL
        .map(Request::LoadGame)
        .into_iter()
        .chain([Request::LoadRecords]);
    let (settings, reports) = visit(folder, requests);
    let mut found = Found {
        settings,
        ..Found::default()
    };
    for report in reports {
        match report {
            Report::Game(_, game) => found.games.extend(game),
            Report::Records(records) => found.records = records,
            Report::Notice(notice) => found.notices.push(notice),
        }
    }
    found
}

#[derive(Default)]
struct Player {
    requests: RefCell<Vec<Request>>,
    way_back: RefCell<Option<Command>>,
}

impl View for Player {
    fn notify(&self, update: &Update) {
        match update {
            Update::Attempted(attempt) => self
                .requests
                .borrow_mut()
                .push(Request::Count(attempt.clone())),
            Update::Abandoned(way_back) => drop(self.way_back.replace(Some(*way_back.clone()))),
            _ => {}
        }
    }

    fn print(&self, reply: &Reply) {
        assert!(!matches!(reply, Reply::Problem(_)), "{reply:?}");
    }
}

/// One run of the program on that folder. A line `back` undoes a new game, as the toast does.
fn play(folder: &Path, script: &str) -> Session {
    let (mut session, player) = (Session::new(Mode::Window), Rc::new(Player::default()));
    session.attach(Rc::<Player>::downgrade(&player));
    load(folder)
        .games
        .into_iter()
        .for_each(|game| session.act(game));
    session.wait();
    for line in script.lines() {
        match line {
            "back" => session.act(player.way_back.take().unwrap()),
            _ => session.type_in(Lexer::split(line).unwrap()),
        }
        session.wait();
    }
    let mut requests = player.requests.take();
    requests.extend(session.flood().snapshot().map(Request::SaveFlood));
    requests.extend(
        session
            .concentration()
            .snapshot()
            .map(Request::SaveConcentration),
    );
    visit(folder, requests);
    session
}

fn tallies(folder: &Path) -> Vec<Tally> {
    let records = load(folder).records;
    records
        .settings()
        .into_iter()
        .map(|setting| Tally::of(&records.of(setting)))
        .collect()
}

/// Played, won, helped, streak and best streak after these runs, which all have one setting.
fn totals(runs: &[&str]) -> [usize; 5] {
    let folder = tempdir().unwrap();
    runs.iter()
        .for_each(|script| drop(play(folder.path(), script)));
    let [tally] = &tallies(folder.path())[..] else {
        panic!("not one setting")
    };
    [
        tally.played,
        tally.won,
        tally.helped,
        tally.streak,
        tally.best_streak,
    ]
}

#[test]
fn the_files_of_version_1_open() {
    let folder = folder_of_fixtures();
    let found = load(folder.path());
    assert_eq!(
        (found.notices, &found.settings["window-width"]),
        (vec![], &540.into())
    );
    let session = play(folder.path(), "redo\nundo\nundo\nundo\nundo");
    assert_eq!(session.flood().code().unwrap(), "4x3:012012312013");
    let cards = session.concentration().snapshot().unwrap();
    assert_eq!(
        (cards.replayed().unwrap().scores(), cards.deal.seed),
        (&[1, 0][..], u64::MAX)
    );
    assert!(cards.mismatch_showing && cards.elapsed.as_millis() == 61_500);

    // The first deal was cleared, and the second put aside after the same first move.
    play(
        folder.path(),
        "load 2x2:0111\nswitch 1\nload 3x2:012210\nswitch 1 switch 2 switch 0",
    );
    let counts: Vec<_> = tallies(folder.path())
        .iter()
        .map(|tally| (tally.played, tally.won))
        .collect();
    assert_eq!(counts, [(1, 1), (1, 0), (1, 0), (2, 2)]);
}

#[test]
fn this_version_writes_what_it_reads() {
    fn rewritten<D: Document>(name: &str) {
        assert_eq!(
            encode(&decode::<D>(&fixture(name)).ok().unwrap()),
            fixture(name),
            "{name}"
        );
    }
    rewritten::<flood::Snapshot>(FILES[0]);
    rewritten::<concentration::Snapshot>(FILES[1]);
    rewritten::<Records>(FILES[2]);
    rewritten::<Settings>(FILES[3]);
}

#[test]
fn every_cut_and_every_changed_bit_is_noticed() {
    for name in FILES {
        let bytes = fixture(name);
        for place in 0..bytes.len() {
            assert_eq!(format::unseal(&bytes[..place]), Err(Flaw::Damaged));
            for bit in 0..8 {
                let mut altered = bytes.clone();
                altered[place] ^= 1 << bit;
                assert!(
                    format::unseal(&altered).is_err(),
                    "{name}, byte {place}, bit {bit}"
                );
            }
        }
    }
}

#[test]
fn a_game_that_breaks_the_rules_is_damaged() {
    fn check<D: Document>(name: &str, changes: &[(&str, &str)]) {
        let text = format!(
            r#"{{"version":1,"data":{}}}"#,
            format::unseal(&fixture(name)).unwrap()
        );
        assert!(decode::<D>(text.as_bytes()).is_ok());
        for (from, to) in changes {
            let altered = text.replace(from, to);
            assert_eq!(
                decode::<D>(altered.as_bytes()).err(),
                Some(Flaw::Damaged),
                "{to}"
            );
        }
    }
    check::<flood::Snapshot>(
        FILES[0],
        &[
            (r#""23""#, r#""22""#),
            (r#""23""#, r#""29""#),
            ("[2,3,0]", "[3,3,0]"),
            (r#""position":3"#, r#""position":5"#),
            ("123013", "1"),
            ("null", "0"),
            ("1231", "123"),
        ],
    );
    check::<concentration::Snapshot>(
        FILES[1],
        &[
            ("[0,1],[0,2]]", "[0,0]]"),
            ("[1,2]", "[2,2]"),
            ("QH TC", "KH TC"),
            (r#""human","master""#, ""),
        ],
    );
}

#[test]
fn a_damaged_file_is_kept_and_costs_no_other() {
    for name in FILES {
        let folder = folder_of_fixtures();
        for (number, damage) in [(1, "{"), (2, "")] {
            fs::write(folder.path().join(name), damage).unwrap();
            let found = load(folder.path());
            let kept = folder.path().join(format!("{name}.damaged-{number}"));
            assert_eq!(fs::read_to_string(&kept).unwrap(), damage);
            assert_eq!(found.notices, [Notice::Damaged(kept)]);
            let others = usize::from(!found.settings.is_empty())
                + usize::from(found.records != Records::default());
            assert_eq!(found.games.len() + others, 3);
        }
    }
}

#[test]
fn a_later_versions_file_stays_in_place_and_saving_goes_on_beside_it() {
    let folder = tempdir().unwrap();
    let (path, later) = (
        folder.path().join("flood.json"),
        r#"{"version":2,"games":[]}"#,
    );
    fs::write(&path, later).unwrap();
    play(folder.path(), "load 3x2:012210\nswitch 1");
    assert_eq!(
        play(folder.path(), "").flood().snapshot().unwrap().position,
        1
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), later);
    assert_eq!(load(folder.path()).notices, [Notice::Later(path)]);
}

#[test]
fn a_game_that_could_not_be_got_at_is_kept_when_the_next_is_saved() {
    let (folder, mut notices) = (folder_of_fixtures(), Vec::new());
    let mut slot = super::slot::Slot::<flood::Snapshot>::new(folder.path());
    let other_copy = super::disk::Folder::lock(folder.path()).unwrap();
    assert_eq!(slot.load(&mut notices), None);
    drop(other_copy);

    let game = decode::<flood::Snapshot>(&fixture(FILES[0])).unwrap();
    assert!(slot.save(
        &flood::Snapshot {
            position: 0,
            ..game
        },
        &mut notices
    ));
    let kept = folder.path().join("flood.json.damaged-1");
    assert_eq!(fs::read(&kept).unwrap(), fixture(FILES[0]));
    assert_eq!(notices.last(), Some(&Notice::Damaged(kept)));
}

#[test]
fn a_folder_that_cannot_be_made_is_reported_once() {
    let game = decode::<flood::Snapshot>(&fixture(FILES[0])).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    let folder: PathBuf = file.path().join("flood");
    let (_, reports) = visit(&folder, [Request::SaveFlood(game), Request::ClearRecords]);
    assert!(matches!(
        reports[..],
        [Report::Notice(Notice::CannotSave { .. })]
    ));
}

#[test]
fn settings_that_this_run_has_not_changed_are_kept() {
    let folder = folder_of_fixtures();
    let changed = Settings::from_iter([("window-width".into(), 800.into())]);
    visit(folder.path(), [Request::SaveSettings(changed)]);
    let settings = load(folder.path()).settings;
    assert_eq!(
        (&settings["window-width"], &settings["window-height"]),
        (&800.into(), &700.into())
    );
}

#[test]
fn a_long_game_on_a_large_board_comes_back() {
    let folder = tempdir().unwrap();
    let script = format!(
        "new 100 init 99 99 4 -1 -1 game 99 {} undo",
        "switch 1 switch 2 ".repeat(20)
    );
    let before = play(folder.path(), &script).flood().snapshot();
    assert_eq!(play(folder.path(), "").flood().snapshot(), before);
}

const WIN: &str = "load 3x2:012012,3\nswitch 1 switch 2\n";
const OTHER_WIN: &str = "load 3x2:021021,3\nswitch 2 switch 1\n";
const LOSS: &str = "load 3x2:102102,1\nswitch 0\n";

#[test]
fn a_finished_game_counts_once_however_it_is_revisited() {
    assert_eq!(
        totals(&[WIN, "", "undo redo", "restart switch 1 switch 2", WIN]),
        [1, 1, 0, 1, 1]
    );
    assert_eq!(
        totals(&[LOSS, "load 3x2:102102,5\nswitch 0 switch 2"]),
        [1, 0, 0, 0, 0]
    );
}

#[test]
fn a_loss_ends_a_streak() {
    assert_eq!(
        totals(&[&format!("{WIN}{OTHER_WIN}{LOSS}")]),
        [3, 2, 0, 0, 2]
    );
}

#[test]
fn help_is_marked_and_sets_no_record() {
    for help in [
        "hint",
        "solution",
        "switch 2 undo",
        "switch 2 restart",
        "init 1 0 1 -1 -1",
    ] {
        let first = format!("load 3x2:012012,3\n{help}");
        assert_eq!(
            totals(&[&first, "switch 1 switch 2"]),
            [1, 1, 1, 0, 0],
            "{help}"
        );
    }
    assert_eq!(
        totals(&["load 3x2:012012,3\nsolution", WIN]),
        [1, 1, 1, 0, 0]
    );
}

#[test]
fn a_game_put_aside_counts_if_it_is_taken_up_but_not_if_it_is_begun_again() {
    let aside = "load 3x2:012012,3\nswitch 2\nnew 2\n";
    assert_eq!(
        totals(&[&format!("{aside}back\nswitch 1 switch 2")]),
        [1, 1, 0, 1, 1]
    );
    assert_eq!(totals(&[aside, WIN]), [1, 0, 0, 0, 0]);
}

#[test]
fn the_best_game_is_the_unaided_win_nearest_to_par() {
    let folder = tempdir().unwrap();
    play(
        folder.path(),
        "load 3x2:012012\npar\nswitch 2 switch 1 switch 2\nload 3x2:021021\nhint\nswitch 2 switch 1",
    );
    assert_eq!(
        tallies(folder.path())[0].best.as_ref().unwrap().margin(),
        Some(1)
    );
}

#[test]
fn concentration_counts_for_the_first_person() {
    let folder = folder_of_fixtures();
    let cards = r#"{"version":1,"data":{"cards":["QH QH","TC TC"],"match":"identical","players":["human","human"],
        "seed":"1","daily":false,"flips":[],"mismatch_showing":false,"cursor":[0,0],"milliseconds":0}}"#;
    fs::write(folder.path().join(FILES[1]), cards).unwrap();
    let clear = "flip 0 0\nflip 0 1\nflip 1 0\nflip 1 1\n";
    play(
        folder.path(),
        &format!("play concentration\nflip 0 0\nflip 1 0\n{clear}restart\n{clear}"),
    );
    let records = load(folder.path()).records;
    let results = records.of(records.settings()[0]);
    let results: Vec<_> = results
        .iter()
        .map(|entry| (entry.outcome, entry.margin()))
        .collect();
    assert_eq!(results, [(Outcome::Lost, Some(-2))]);
}

#[test]
fn a_cleared_game_is_not_counted_again() {
    let folder = tempdir().unwrap();
    play(folder.path(), WIN);
    visit(folder.path(), [Request::ClearRecords]);
    play(folder.path(), &format!("undo redo\n{OTHER_WIN}"));
    assert_eq!(tallies(folder.path())[0].played, 1);
}

#[test]
fn copies_that_run_at_once_lose_none_of_each_others_records() {
    let folder = tempdir().unwrap();
    std::thread::scope(|scope| {
        for copy in 1..=4 {
            let folder = folder.path();
            scope.spawn(move || {
                for game in 0..9 {
                    play(folder, &format!("load 2x2:0{copy}{game}9,1\nswitch 9"));
                }
            });
        }
    });
    assert_eq!(tallies(folder.path())[0].played, 36);
}
