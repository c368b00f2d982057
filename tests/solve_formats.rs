//! The files that `flood solve` reads, and where their floods start.

#[allow(dead_code, reason = "the tests of the text games use the rest")]
#[path = "text/program.rs"]
mod program;

use std::fs;

use program::{Played, flood, run};

const GRID: &str = include_str!("fixtures/boards/grid.txt");
const SIZED: &str = include_str!("fixtures/boards/sized.txt");
const ERROR: &str = "-\t-\terror\n";

fn solve(arguments: &str, input: impl AsRef<[u8]>) -> Played {
    run(
        flood().arg("solve").args(arguments.split_whitespace()),
        input,
    )
}

#[track_caller]
fn answers(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let played = solve(arguments, input);
    assert_eq!((&*played.err, played.status), ("", Some(0)));
    played.out
}

fn counts(answers: &str) -> Vec<&str> {
    answers
        .lines()
        .filter_map(|line| line.split('\t').next())
        .collect()
}

/// Each line's symbols, with `gap` between them.
fn parted(text: &str, gap: &str) -> String {
    let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(gap) + "\n";
    text.lines().map(row).collect()
}

#[test]
fn several_files_are_each_read_in_their_own_format() {
    let names = [
        "tatham-link.txt",
        "grid.txt",
        "sized.txt",
        "tatham.sav",
        "sized-one-line.txt",
    ];
    let paths = names
        .map(|name| format!("tests/fixtures/boards/{name}"))
        .join(" ");
    let out = answers(&format!("{paths} -"), "0112");
    assert_eq!(counts(&out), ["4", "6", "7", "10", "4", "11", "2"]);
    assert_eq!(out.matches("\toptimal\n").count(), 7);
}

#[test]
fn a_grid_is_the_same_however_its_symbols_are_parted() {
    let joined = answers("", GRID);
    let spaced = answers("", parted(GRID, " "));
    assert_eq!(spaced.replace(' ', ""), joined);
    assert_eq!(spaced.matches(' ').count(), 5 + 6);
    for gap in [",", ";", "\t", ", ", "  ", ".0,"] {
        let text = parted(GRID, gap);
        let padded = text.replace("\n\n", "\n,,,,,,\n").replace('\n', "\r\n");
        let marked = format!(
            "\u{feff}sep=,\n# two\n{}",
            text.replacen('\n', "\n# and on\n", 2)
        );
        let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.into_bytes(), padded.into_bytes(), utf16] {
            assert_eq!(answers("", bytes), spaced, "{gap:?}");
        }
    }
}

#[test]
fn moves_are_in_the_symbols_of_the_file() {
    for (board, moves) in [
        ("XYZ\nXYZ", "YZ"),
        ("7,11,36\n7,11,36", "11 36"),
        ("Red;Blue;Pink\nred;blue;pink", "Blue Pink"),
        ("2 3 12\n1 10 12 1 10 12", "10 12"),
        ("2,3,3,,\n0,1,2,0\n\n1,2", "1 2"),
    ] {
        assert_eq!(
            answers("", board),
            format!("2\t{moves}\toptimal\n"),
            "{board}"
        );
    }
}

#[test]
fn sized_boards_follow_each_other_with_or_without_an_optimum() {
    let file = format!(
        "{SIZED}{SIZED}10\n{SIZED}\n10\n\n{}",
        SIZED.replace('\n', "\n\n")
    );
    assert_eq!(answers("", file), answers("", SIZED).repeat(4));
    let column = SIZED.replacen(' ', "\t", 2).replace(' ', "\n");
    assert_eq!(answers("--format sized", column), answers("", SIZED));
}

#[test]
fn a_spoiled_board_gets_one_error_with_its_file_and_line() {
    let (grid, sized) = ("012\n012\n", "2 3 3\n1 2 3\n1 2 3\n");
    for (good, bad, line, cause) in [
        (grid, "012\n012\n01\n012\n", 6, "2 cells"),
        (grid, "012\n0?2\n012\n", 5, "'?' is no colour"),
        (grid, "012\n", 4, "3x1"),
        (grid, &"01\n".repeat(101), 104, "100x100"),
        (grid, "a 1\n10 1\n", 5, "`a` and `10`"),
        (sized, "2 4 3\n1 2 3 1\n1 2\n", 5, "needs 8 numbers"),
        (sized, "2 2 3\n1 2 3\n1 2 3\n1 2 3\n", 7, "needs 4 numbers"),
        (sized, "2 2 3\n1 x\n1 2\n", 6, "`x`"),
        (sized, "2 2 3\n1 2\n1 4\n", 7, "`4`"),
        (
            sized,
            "2 2 50\n1 48\n48 1\n",
            6,
            "`48` is too high for a colour: the limit here is 36",
        ),
        (sized, "2 2 500\n1 2\n300 1\n", 7, "the limit here is 36"),
        (grid, "1 2\n48 1\n", 5, "the limit here is 36"),
        (sized, "101 2 3\n1 2\n", 5, "100x100"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("f"), format!("{good}\n{bad}\n{good}")).unwrap();
        fs::write(folder.path().join("g"), format!("{good}\n{bad}")).unwrap();
        let played = run(flood().current_dir(&folder).args(["solve", "g", "f"]), "");
        let solved = answers("", good);
        assert_eq!(
            played.out,
            [&solved, ERROR, &solved, ERROR, &solved].concat(),
            "{bad}"
        );
        let errors: Vec<_> = played.err.lines().collect();
        assert_eq!((errors.len(), played.status), (2, Some(1)), "{errors:?}");
        for (error, name) in errors.iter().zip(["g", "f"]) {
            let place = format!("{name}, line {line}: ");
            assert!(
                error.starts_with(&place) && error.contains(cause),
                "{error}"
            );
        }
    }
}

#[test]
fn a_missing_file_does_not_stop_the_others() {
    let played = solve("nowhere -", "0112");
    assert_eq!((&*played.out, played.status), ("2\t12\toptimal\n", Some(1)));
    assert!(played.err.contains("nowhere"));
}

#[test]
fn what_could_be_a_grid_is_told_how_to_say_so() {
    let square = "0112\n0112\n0112\n0112\n";
    let played = solve("", format!("{square}\n{square}"));
    assert_eq!((played.out.lines().count(), played.status), (8, Some(0)));
    assert_eq!(played.err.matches("--format grid").count(), 1);
    assert_eq!(answers("--format grid", square), "2\t12\toptimal\n");
    assert_eq!(answers("--format lines", square).lines().count(), 4);
    assert_eq!(answers("", format!("{square}0112")).lines().count(), 5);

    let narrow = "2 3 4\n2 3 4\n";
    assert!(solve("", narrow).err.contains("--format grid"));
    assert_eq!(answers("--format grid", narrow), "2\t3 4\toptimal\n");
}

#[test]
fn a_title_or_column_names_do_not_become_a_row() {
    let played = solve("", format!("My boards\n{GRID}"));
    assert_eq!(played.out, ERROR.to_owned() + &answers("", GRID));
    assert!(played.err.contains("line 1: ") && played.err.contains("`#`"));
    for slip in ["NaN", "#REF!"] {
        assert_eq!(
            solve("", format!("{slip},1,2,3\n0,1,2,3\n0,1,2,3")).out,
            ERROR
        );
    }
    let played = solve("", "A,B,C\n0,1,2\n0,1,2");
    assert_eq!(played.out, "2\t1 2\toptimal\n");
    assert!(played.err.contains("line 1: skipped"));
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    let unmarked: Vec<_> = GRID.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&unmarked[..], b"01\xe92", b"0\xa01\xa02\n0\xa01\xa02"] {
        let played = solve("", bytes);
        assert!(played.err.contains("line 1: ") && played.err.contains("as UTF-8"));
        assert!(!played.out.contains("optimal") && played.status == Some(1));
    }
}

#[test]
fn the_flood_starts_where_it_is_told() {
    let row = "01234\n01234\n";
    for (start, moves) in [
        ("top-left", "1234"),
        ("bottom-right", "3210"),
        ("0,4", "3210"),
    ] {
        assert_eq!(
            answers(&format!("--start {start}"), row),
            format!("4\t{moves}\toptimal\n")
        );
    }
    let ring = "3x3:111101111\n3x3@top-left:111101111\n3x3@centre:111101111";
    let (inside, outside) = ("1\t1\toptimal\n", "1\t0\toptimal\n");
    assert_eq!(
        answers("--start center", ring),
        [inside, outside, inside].concat()
    );
    assert_eq!(answers("", ring), [outside, outside, inside].concat());
    let played = solve("--start 2,0", row);
    assert!(played.out == ERROR && played.err.contains("outside the board"));
    assert_eq!(solve("--start middle", row).status, Some(2));
}
