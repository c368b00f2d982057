//! Saved files, sound and damaged.

use super::*;
use crate::storage::format::Flaw;

#[test]
fn the_files_of_version_1_open() {
    let folder = folder_of_fixtures();
    let found = load(folder.path());
    assert_eq!(
        (found.notices, &found.settings["window-width"]),
        (vec![], &540.into())
    );
    let session = play(folder.path(), "redo\nundo\nundo\nundo\nundo");
    let first = session.snapshot::<FloodIt>().unwrap().first;
    assert_eq!(first.to_string(), "0120\n1231\n2013\n");
    let cards = session.snapshot::<Concentration>().unwrap();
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
        play(folder.path(), "")
            .snapshot::<FloodIt>()
            .unwrap()
            .position,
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
    let before = play(folder.path(), &script).snapshot::<FloodIt>();
    assert_eq!(play(folder.path(), "").snapshot::<FloodIt>(), before);
}
