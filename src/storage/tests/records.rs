//! Which games count, and how.

use super::*;
use crate::storage::records::Outcome;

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
    let undone = format!("{aside}back\nundo switch 1 switch 2");
    assert_eq!(totals(&[&undone]), [1, 1, 1, 0, 0]);
    let repeated = "load 3x2:012012,3\nswitch 2 switch 1 switch 2";
    assert_eq!(totals(&[aside, WIN, repeated]), [1, 0, 0, 0, 0]);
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
