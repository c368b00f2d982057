//! `include`, and files as people, Windows and spreadsheets save them.

use std::fs;

use crate::program::{Played, flood, output, play, run};

const CLEAN: &str = "0 0 2\n0 1 3\n1 3 4\n3 2 1\n";
const BOARD: &str = "2300\n0004\n0000\n0010\n";
const BLANK: &str = "0000\n0000\n0000\n0000\n";

/// Plays `setup`, and then includes a file `cells.csv` of these bytes.
fn include_after(setup: &str, bytes: impl AsRef<[u8]>) -> Played {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("cells.csv"), bytes).unwrap();
    run(
        flood().current_dir(&folder),
        format!("{setup}\ninclude cells.csv"),
    )
}

fn include(bytes: impl AsRef<[u8]>) -> Played {
    include_after("new 4", bytes)
}

#[track_caller]
fn assert_all_give_the_board<T: AsRef<[u8]>>(files: impl IntoIterator<Item = T>) {
    for file in files {
        let played = include(&file);
        let file = String::from_utf8_lossy(file.as_ref());
        assert_eq!((&*played.out, &*played.err), (BOARD, ""), "{file:.200}");
    }
}

/// Checks that no cell changes, and that the one message names the file, the line and the cause.
#[track_caller]
fn assert_error(file: &str, line: usize, cause: &str) {
    let played = include(file);
    assert_eq!(
        (&*played.out, played.err.lines().count()),
        (BLANK, 1),
        "{file}"
    );
    let place = format!("cells.csv, line {line}: ");
    assert!(
        played.err.contains(&place) && played.err.contains(cause),
        "{file}: {}",
        played.err
    );
}

/// The text under a comment that is not ASCII, in each encoding and with each line end.
fn saved_every_way(text: &str) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for line_end in ["\n", "\r\n", "\r"] {
        let text = format!("# Café\n{text}").replace('\n', line_end);
        files.push(text.chars().map(|c| c as u8).collect());
        let marked = format!("\u{feff}{text}");
        files.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
        files.extend([marked.into_bytes(), text.into_bytes()]);
    }
    files
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    assert_all_give_the_board(saved_every_way(CLEAN));
    assert_all_give_the_board(saved_every_way(BOARD));
}

#[test]
fn a_script_takes_the_same_encodings_and_line_ends() {
    for script in saved_every_way(&format!("new 4 # small\ninit\n{CLEAN}-1 -1\n")) {
        let played = play(script);
        assert_eq!((&*played.out, &*played.err), (BOARD, ""));
    }
}

#[test]
fn solve_takes_the_same_encodings_and_line_ends() {
    for boards in saved_every_way("0111 # easy\n\n2x2:2000\n") {
        let played = run(flood().arg("solve"), boards);
        assert_eq!(played.out, "1\t1\toptimal\n1\t0\toptimal\n");
    }
}

#[test]
fn blank_lines_and_comments_are_skipped() {
    assert_all_give_the_board([
        CLEAN.replace('\n', "\n\n  \n"),
        CLEAN.replace('\n', " # 3 3 3, \"odd\n#2 2 2\n"),
        CLEAN.replace(' ', ",") + ",,\n,,",
        format!("```text\n{CLEAN}```\n"),
        format!("#{}\n{CLEAN}", " 3 3 3".repeat(100_000)),
    ]);
}

#[test]
fn tabs_commas_and_semicolons_part_the_numbers() {
    for delimiter in ["\t", "\t\t", ",", ", ", ";", " ; ", "\u{a0}"] {
        let text = CLEAN.replace(' ', delimiter);
        assert_all_give_the_board([text.replace('\n', &format!("{delimiter}\n")), text]);
    }
}

#[test]
fn fields_may_be_quoted() {
    assert_all_give_the_board([
        "\"0\",\"0\",\"2\"\n\"0\",\"1\",\" 3 \"\n'1';'3';'4'\n“3” “2” “black”,\"\"",
    ]);
}

#[test]
fn a_whole_number_may_have_a_fraction_or_an_exponent() {
    assert_all_give_the_board([
        "0.0,0.0,2.0\n0,1.00,3.\n1.00E+00 3e0 +4\n3 2 1\n-1.0 -1.0",
        "0,0;0,0;2,0\n0;1,0;3\n1,0\t3,0\t4,0\n\"3,0\",\"2,0\",\"1,0\"",
    ]);
}

#[test]
fn colours_may_be_named_in_any_case() {
    assert_all_give_the_board(["0 0 red\n0 1 GREEN\n1 3 Blue\n3 2 bLaCk"]);
}

#[test]
fn titles_and_headers_are_skipped() {
    let titles = [
        "My board\n\n",
        "sep=,\n",
        "Exported:,2026-01-31\nLevel 3\nRow,Column,Colour\n",
        "Zeile Spalte Farbe\n",
        "Red\n",
        "\"Bob's \"\"best\"\", so far\"\n",
        "The row and column and colour of each cell\n",
    ];
    assert_all_give_the_board(titles.map(|title| format!("{title}{CLEAN}")));
    assert_all_give_the_board([format!("My board\n{BOARD}")]);
}

#[test]
fn a_header_in_another_order_is_followed() {
    assert_all_give_the_board([
        "colour,column,row\nred,0,0\n3,1,0\nblue,3,1\n1,2,3\n-1,-1\nthe end",
        "Title\nCOL ROW COLOR\n0 0 2\n1 0 3\n3 1 4\n2 3 1",
        "x;y;value\n0;0;2\n1;0;3\n3;1;4\n2;3;1",
        "Column no.,Row no.,Colour name\n0,0,2\n1,0,3\n3,1,4\n2,3,1",
        ",note,row,column,colour\n0,,0,0,2\n1,my own,0,1,3\n2,\"a, b\",1,3,4\n3,,3,2,1",
    ]);
}

#[test]
fn triples_are_laid_out_as_freely_as_in_init() {
    assert_all_give_the_board([
        CLEAN.replace('\n', " "),
        CLEAN.replace(' ', "\n"),
        CLEAN.replace('\n', "; ").replace(' ', ","),
        "0 0 2 0 1 3\n1 3 4 3 2 1".into(),
        "0 0\n2 0 1 3 1\n3 4 3 2 1 -1\n-1 what follows is not read".into(),
        CLEAN.replace('\n', " ").repeat(20_000),
    ]);
    let played = include_after("new 12", "10\n11\n2\n");
    assert_eq!(played.out.lines().nth(10), Some("000000000002"));
}

#[test]
fn a_whole_board_loads_as_printed_or_from_a_spreadsheet() {
    let sheet = "2,3,0,0\n0,0,0,4\n0,0,0,0\n0,0,1,0\n";
    let named = ["white", "Black", "RED", "green", "blue"]
        .iter()
        .enumerate();
    assert_all_give_the_board([
        BOARD.into(),
        format!("{BOARD}-1 -1\n"),
        BOARD.lines().map(|row| format!("\"{row}\"\n")).collect(),
        sheet.into(),
        format!("A,B,C,D\n{sheet}"),
        sheet.replace(',', ".0;"),
        sheet.replace(',', "\t"),
        sheet.replace(',', " "),
        named.fold(sheet.to_owned(), |text, (digit, name)| {
            text.replace(&digit.to_string(), name)
        }),
    ]);
    let six = include_after("new 6", "0,1,2,3,4,0\n".repeat(6));
    assert_eq!(six.out, "012340\n".repeat(6));
}

#[test]
fn three_rows_of_three_separate_numbers_are_triples() {
    assert_eq!(
        include_after("new 3", "0,0,1\n1,1,2\n2,2,3").out,
        "100\n020\n003\n"
    );
    assert_eq!(
        include_after("new 3", "001\n112\n223").out,
        "001\n112\n223\n"
    );
}

#[test]
fn a_board_that_could_be_triples_loads_with_a_note() {
    let setup = "load 3x2:012340";
    let played = include_after(setup, "0,0,1\n1,1,2\n");
    assert!(played.out.ends_with("001\n112\n") && played.err.contains("`-1 -1`"));
    assert!(
        include_after(setup, "0,0,1\n1,1,2\n-1 -1")
            .out
            .ends_with("112\n320\n")
    );
}

#[test]
fn a_triple_out_of_range_is_ignored_with_a_note() {
    let played = include(format!("{CLEAN}4 0 1\n0 0 pink\n-1 0 3\n"));
    assert_eq!(played.out, BOARD);
    for line in 5..=7 {
        assert!(
            played
                .err
                .contains(&format!("cells.csv, line {line}: ignored"))
        );
    }
    let flooded = include("9 9 1\n".repeat(1000));
    assert_eq!(flooded.err.lines().count(), 21);
    assert!(flooded.err.contains("980 more"));
}

#[test]
fn a_title_that_may_be_a_slip_gets_a_note() {
    let played = include(format!("O 2 1\n{CLEAN}"));
    assert_eq!(played.out, BOARD);
    assert!(played.err.contains("line 1: skipped as a title, since `O`"));
}

#[test]
fn a_typo_names_the_file_the_line_and_the_word() {
    for (line, word) in [
        ("2 2 rde", "`rde`"),
        ("O 2 1", "`O`"),
        ("2 2.5 1", "`2.5`"),
        ("2;2,5;1", "`2,5`"),
        ("2,NaN,1", "`NaN`"),
        ("inf,2,1", "`inf`"),
        ("#REF!,2,1", "`#REF!`"),
        ("2 2 \"1", "`\"1`"),
    ] {
        assert_error(&format!("{CLEAN}{line}\n1 1 1\n"), 5, word);
    }
    assert_error("row,column,colour\nl,0,2\n", 2, "`l`");
    assert_error("2300\n0004\n00o0\n0010\n", 3, "`00o0`");
    assert_error("2,3,0,0\n0,0,0,4\n0,x,0,0\n0,0,1,0\n", 3, "`x`");
    assert_error("NaN,3,0,0\n0,0,0,4\n0,0,0,0\n0,0,1,0\n", 1, "`NaN`");
    assert_error("2300\n0004\n0070\n0010\n", 3, "`7`");
}

#[test]
fn an_unfinished_triple_is_an_error_on_its_own_line() {
    assert_error(&format!("{CLEAN}1 1"), 5, "unfinished");
    assert_error(&format!("1 1 1\n2 2\n{CLEAN}"), 2, "unfinished");
    assert_error("0,0,1\n1,,2\n2,,2\n3,,2\n", 2, "unfinished");
    assert_error("id,row,column,colour\n1,,2,3\n", 2, "header");
    assert_error("row,colour\n0,1\n1,2\n3,3\n", 2, "2x3");
}

#[test]
fn a_board_of_another_size_is_an_error() {
    assert_error(
        "012\n120\n201\n",
        1,
        "3x3 board, and the present one is 4x4",
    );
    assert_error(&"0,1,2,3,0,1\n".repeat(4), 1, "6x4");
    assert_error(&"0 1 2 3 0 1\n".repeat(6), 1, "6x6");
    assert_error(&"0 1 2 3\n".repeat(3), 1, "4x3");
    assert_error("2300\n004\n0000\n0010\n", 2, "3 cells");
    assert_error("2 3 0 0\n0 0 4\n0 0 0 0\n0 0 1 0\n", 2, "3 cells");
}

#[test]
fn a_title_and_no_cells_is_an_error() {
    assert_error("My board\nrow,column,colour\n", 2, "no cells");
    assert_error("", 1, "no cells");
}

#[test]
fn a_tilde_is_the_home_folder() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("cells"), CLEAN).unwrap();
    let played = run(flood().env("HOME", home.path()), "new 4 include ~/cells");
    assert_eq!(played.out, BOARD);
}

#[test]
fn in_a_flatpak_a_hidden_file_comes_with_the_way_in() {
    let script = "new 2 include nowhere.txt";
    let inside = run(flood().env("FLATPAK_ID", "org.example.App"), script).err;
    assert!(inside.contains("Open") && inside.contains("--filesystem=FOLDER org.example.App"));
    let outside = run(flood().env_remove("FLATPAK_ID"), script).err;
    assert!(outside.contains("nowhere.txt: there is no such file"));
}

#[test]
fn names_and_words_are_echoed_as_plain_text() {
    let folder = tempfile::tempdir().unwrap();
    let name = "<b>%s{}{0}&amp;\u{1b}[2J";
    fs::write(folder.path().join(name), "0 0 <i>%n{n}\u{7}\u{202e}").unwrap();
    let played = run(
        flood().current_dir(&folder),
        format!("new 2 include {name}"),
    );
    assert_eq!(
        played.err,
        "line 1: <b>%s{}{0}&amp;\u{fffd}[2J, line 1: `<i>%n{n}\u{fffd}\u{fffd}` is no colour\n"
    );
    assert_eq!(played.out, output("new 2 show"));
}

#[test]
fn another_encoding_is_an_error_where_it_spoils_a_word_that_matters() {
    let latin_1 = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<_>>();
    let unmarked = |bytes: fn(u16) -> [u8; 2]| CLEAN.encode_utf16().flat_map(bytes).collect();
    assert_all_give_the_board([latin_1(&format!("Café für zwei\n{CLEAN}"))]);
    for (file, line) in [
        (latin_1("0 0 2\n0 1 grün\n"), 2),
        (latin_1("0\u{a0}0\u{a0}2\n"), 1),
        (latin_1("\u{93}0\u{94} 0 2\n0 1 3\n"), 1),
        (unmarked(u16::to_le_bytes), 1),
        (unmarked(u16::to_be_bytes), 1),
    ] {
        let advice =
            format!("line {line}: this is not a text file in UTF-8: save the file as UTF-8");
        let included = include(&file);
        assert_eq!(included.out, BLANK);
        let typed = play([b"new 4 init ", &file[..]].concat());
        for err in [included.err, typed.err] {
            assert!(err.contains(&advice), "{file:?}: {err}");
        }
    }
}

#[test]
fn a_huge_number_is_echoed_as_it_was_written() {
    for triple in [
        "99999999999999999999 0 1",
        "0 -4294967296 1",
        "0 0 2147483648",
    ] {
        let note = format!("ignored `{triple}`");
        assert!(
            play(format!("new 4 init {triple} -1 -1"))
                .err
                .contains(&note)
        );
        assert!(include(format!("{CLEAN}{triple}")).err.contains(&note));
    }
    assert!(include("1e30 0 1").err.contains("ignored `1e30 0 1`"));
}

#[test]
fn tathams_links_and_saves_are_read_as_codes() {
    let link = include_str!("../fixtures/boards/tatham-link.txt");
    let save = include_str!("../fixtures/boards/tatham.sav");
    let loaded = output(&format!("load {link}\ncode\npar"));
    assert!(loaded.ends_with("Code: 4x3:012101201120,5\nPar: 4 (optimal)\n"));
    let played_on = format!("{save}MOVE    :2:M1\n");
    for file in [link, save, &played_on, "4x3:012101201120,5"] {
        for bytes in saved_every_way(file) {
            let played = include_after("load 4x3:000000000002", bytes);
            assert!(played.out.ends_with("0121\n0120\n1120\n") && played.err.is_empty());
        }
    }
    assert_error(save, 8, "4x3 board");
    assert_error(&save.replace("5:Flood", "3:Net"), 8, "another puzzle");
    assert_error(&save.replace("1120,5", ""), 8, "copy all of it");
}

#[test]
fn a_sized_file_is_a_whole_board() {
    let played = include_after("new 6", include_str!("../fixtures/boards/sized.txt"));
    assert!(played.out.starts_with("343344\n114341\n") && played.err.is_empty());
    assert_all_give_the_board([
        "4 4 5\n2 3 0 0\n0 0 0 4\n0 0 0 0\n0 0 1 0\n",
        "My board\n4,4,5,\n3,4,1,1\n1,1,1,5\n1,1,1,1\n1,1,2,1\n",
        "4 4 5\n3 4 1 1 1 1 1 5 1 1 1 1 1 1 2 1\n\n12\n",
    ]);
    let cells = "1 1 1 1\n".repeat(3);
    assert_error(&format!("4 4 5\n{cells}1 1 x 1"), 5, "`x`");
    assert_error(&format!("4 4 5\n{cells}1 1 6 1"), 5, "`6`");
    assert_error(&format!("4 4 6\n{cells}1 1 6 1"), 1, "too many colours");
    assert_error(&format!("3 4 6\n{cells}"), 1, "4x3");
}

#[test]
fn triples_that_could_be_a_sized_file_stay_triples() {
    for file in ["2 3 1\n0 0 1 1 1 1", "2 3 1\n0 0 1\n1 1 1\n"] {
        assert_eq!(include(file).out, "1000\n0100\n0001\n0000\n");
    }
    for file in [
        "2 3 1\n0 0 1\n9 1 1",
        "2 3 1\n0 0 1 9 1 1\n-1 -1",
        "2 4 1\n0 0 1 2 3 1 -1 -1",
    ] {
        assert_eq!(include(file).out, "1000\n0000\n0001\n0000\n");
    }
}
