use std::io::{Cursor, Write};

use proptest::prelude::*;
use zip::write::SimpleFileOptions;

use super::archive::{self, Archive};
use super::contents::tidy;
use super::*;
use crate::testing::seeded_cases;

/// The pairs of a list, as `a=b`, with `|` between them.
fn pairs(text: &str) -> String {
    let pair = |pair: &Pair| pair.faces().map(Face::label).collect::<Vec<_>>().join("=");
    let list = list::read(text.as_bytes()).unwrap();
    list.pairs.iter().map(pair).collect::<Vec<_>>().join("|")
}

#[test]
fn a_sheet_with_a_title_a_header_and_decimal_commas_is_read() {
    let sheet = "\u{feff}Farben;\r\n;\r\nFront;Back\r\nrot;rouge\r\n;\r\n\"a; b\";\"c \"\"d\"\"\"\r\n1,5;3/2\r\n";
    assert_eq!(pairs(sheet), "rot=rouge|a; b=c \"d\"|1,5=3/2");
    let utf16: Vec<_> = sheet.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let list = list::read(&utf16).unwrap();
    assert_eq!(
        (list.title.as_deref(), list.pairs.len()),
        (Some("Farben"), 3)
    );
}

#[test]
fn what_stands_above_and_beside_the_pairs_is_skipped() {
    for (text, expected) in [
        (
            "#separator:tab\n#a,b\n#c,d\n#e,f\n1\t2\n<b>\tx, y, z",
            "1=2|<b>=x, y, z",
        ),
        ("a,b\n#1,first", "a=b|#1=first"),
        ("\"#\",hash\nfront,back", "#=hash|front=back"),
        ("```csv\nsep=;\nANSWER ;Question\n4;2+2\n```", "2+2=4"),
        (",Term,Definition\n0,cat,Katze", "cat=Katze"),
        ("\t\tb\tc\r\t\td\te", "b=c|d=e"),
        ("a;b,c\nd,e", "a;b=c|d=e"),
        ("\"two\nlines\",\u{a0}b\0\nsame,same", "two\nlines=b|same"),
        ("Ba\u{308}r,ours", "Bär=ours"),
        ("5\" disk,floppy\n", "5\" disk=floppy"),
    ] {
        assert_eq!(pairs(text), expected, "{text:?}");
    }
}

#[test]
fn further_columns_and_half_lines_are_noted() {
    let list = list::read(b"a,b\n\nc,\nd,e,f\n,g\n").unwrap();
    assert_eq!(
        (list.pairs.len(), list.has_more_columns, list.half_lines),
        (2, true, vec![3, 5])
    );
    assert!(!list::read(b"a,b,\n").unwrap().has_more_columns);
}

#[test]
fn a_list_is_refused_with_its_cause() {
    let long = |count| format!("a,b\nc,{}", "ü".repeat(count)).into_bytes();
    let many = |count| "a,b\n".repeat(count).into_bytes();
    assert!(list::read(&long(MAX_CHARACTERS)).is_ok() && list::read(&many(MAX_PAIRS)).is_ok());
    for (bytes, cause) in [
        (Vec::new(), DeckError::NoPairs),
        (b"one\ncolumn".into(), DeckError::NoPairs),
        (b"Front,Back".into(), DeckError::NoPairs),
        (b"B\xe4r;ours".into(), DeckError::NotUtf8),
        (b"a,b\nc,\"d\ne,f\n".into(), DeckError::OpenQuote(2)),
        (long(MAX_CHARACTERS + 1), DeckError::LineTooLong(2)),
        (many(MAX_PAIRS + 1), DeckError::TooManyPairs),
        (many(1_000_001), DeckError::ListTooLarge),
    ] {
        assert_eq!(list::read(&bytes), Err(cause));
    }
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn what_a_spreadsheet_writes_is_read_back(
        rows in proptest::collection::vec(["[a-c猫😀][a-c,;\" \n#]{0,5}"; 2], 1..8),
        separator in proptest::sample::select(b"\t;,".to_vec()),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        // Without a header, `a;b,c` could be read in two ways.
        writer.write_record(["Front", "Back"]).unwrap();
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
        let expected: Vec<_> = rows.iter().map(|[a, b]| Pair::of_texts(&tidy(a), &tidy(b))).collect();
        prop_assert_eq!(list::read(&writer.into_inner().unwrap()).unwrap().pairs, expected);
    }
}

fn zip_of(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn refusal(file: Vec<u8>) -> Option<DeckError> {
    Archive::open(Cursor::new(file)).err()
}

fn deck_of(files: &[&str]) -> Deck {
    let pair = |file: &&str| Pair {
        first: Face::Photo(Photo {
            file: file.to_string(),
            name: "Gran".into(),
            frame: Frame {
                zoom: 250,
                x: 0,
                y: 1000,
            },
        }),
        second: Some(Face::Text("אמא".into())),
    };
    Deck {
        name: "<b>Oma & Opa".into(),
        pairs: files.iter().map(pair).collect(),
    }
}

/// Makes the directory claim that size for every entry but the first.
fn declaring(size: u32, mut file: Vec<u8>) -> Vec<u8> {
    let entries: Vec<_> = (0..file.len())
        .filter(|&at| file[at..].starts_with(b"PK\x01\x02"))
        .collect();
    for at in &entries[1..] {
        file[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
    }
    file
}

fn packed(deck: &Deck) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    archive::write(deck, |name| Ok(name.repeat(50).into()), &mut file).unwrap();
    file.into_inner()
}

#[test]
fn a_packed_deck_comes_back_whole() {
    let deck = deck_of(&["a.jpeg", "../../b", "a.jpeg"]);
    let mut archive = Archive::open(Cursor::new(packed(&deck))).unwrap();
    assert_eq!(archive.deck(), &deck);
    assert_eq!(archive.picture("../../b"), Ok("../../b".repeat(50).into()));
}

#[test]
fn no_cut_or_flipped_bit_makes_another_deck() {
    let deck = deck_of(&["a.jpeg"]);
    let file = packed(&deck);
    for at in 0..file.len() {
        assert!(refusal(file[..at].to_vec()).is_some(), "{at}");
        let mut spoiled = file.clone();
        spoiled[at] ^= 4;
        if let Ok(mut archive) = Archive::open(Cursor::new(spoiled)) {
            assert_eq!(archive.deck(), &deck);
            assert_eq!(archive.picture("a.jpeg"), Ok("a.jpeg".repeat(50).into()));
        }
    }
}

#[test]
fn a_file_is_refused_with_its_cause() {
    let with_list = |json: &str| zip_of(&[("deck.json", json.as_bytes())]);
    let of_pairs = |pairs| {
        with_list(
            &Deck {
                name: "A".into(),
                pairs,
            }
            .to_json(),
        )
    };
    let one_photo = deck_of(&["a"]).to_json();
    let names: Vec<_> = (0..20).map(|number| number.to_string()).collect();
    let twenty = packed(&deck_of(
        &names.iter().map(String::as_str).collect::<Vec<_>>(),
    ));
    let bomb = zip_of(&[("deck.json", one_photo.as_bytes()), ("a", &[0; 100_000])]);
    for (file, cause) in [
        (b"milk, eggs".to_vec(), DeckError::Damaged),
        (zip_of(&[("xl/workbook.xml", b"")]), DeckError::NoDeck),
        (with_list(r#"{"version":2,"cards":7}"#), DeckError::Later),
        (with_list(r#"{"version":1,"cards":7}"#), DeckError::Damaged),
        (
            with_list(&one_photo.replace("250", "0")),
            DeckError::Damaged,
        ),
        (with_list(&one_photo), DeckError::MissingPicture("a".into())),
        (with_list(&" ".repeat(4_000_001)), DeckError::ListTooLarge),
        (
            of_pairs(vec![Pair::of_texts("a", ""); MAX_PAIRS + 1]),
            DeckError::TooManyPairs,
        ),
        (
            of_pairs(vec![Pair::of_texts(&"a".repeat(201), "")]),
            DeckError::FaceTooLong,
        ),
        (of_pairs(vec![Pair::of_texts(" ", "")]), DeckError::Damaged),
        (declaring(26_000_000, twenty), DeckError::TooLarge),
        (
            declaring(31_000_000, bomb.clone()),
            DeckError::PictureTooLarge,
        ),
        (declaring(10, bomb), DeckError::Damaged),
    ] {
        assert_eq!(refusal(file), Some(cause));
    }
}

#[test]
fn a_long_file_is_not_searched_to_its_start() {
    let mut file = Cursor::new(vec![0; 20_000_000]);
    assert_eq!(Archive::open(&mut file).err(), Some(DeckError::Damaged));
    assert!(file.position() > 10_000_000, "{}", file.position());
}

#[test]
fn the_first_version_of_the_file_opens() {
    let file = include_bytes!("../../../tests/fixtures/decks/version-1.flooddeck");
    let archive = Archive::open(Cursor::new(file)).unwrap();
    let deck = archive.deck();
    assert_eq!((deck.name.as_str(), deck.pairs.len()), ("Colours", 3));
    assert_eq!(deck.pairs[2], Pair::of_texts("green", "grün"));
    assert_eq!(
        deck.photos().map(|it| it.frame.zoom).collect::<Vec<_>>(),
        [100, 200]
    );
}
