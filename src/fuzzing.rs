//! What must hold for any input. The targets in `fuzz/` and the property tests below both call
//! these checks, each of which panics if it fails. No ordinary build has this module.

use std::fmt::Debug;
use std::io::Cursor;

use crate::controller::concentration::{self, Concentration};
use crate::controller::flood::{self, CommonRefusal, FloodIt, Refusal};
use crate::controller::shell::Shell;
use crate::controller::testing::{self, Recorder};
use crate::controller::{Command, GameId, Message, OpenPurpose, Session};
use crate::formats::boards::{Boards, Entry, Format};
use crate::formats::cells::{self, Sizing};
use crate::formats::deck::archive::{self, Archive};
use crate::formats::deck::{Deck, list};
use crate::formats::{Code, Lexer, Token};
use crate::model::flood::Board;
use crate::model::grid::{Shape, Shaped};
use crate::storage::{Saved, read_version_1};

/// Larger boards are rightly slow, and would leave the fuzzer few runs.
const LARGEST_AREA: usize = 64;

/// Any script is played without an echo of control characters, and leaves games that can be saved.
pub fn commands(bytes: &[u8]) {
    let mut session = watched_session();
    for token in Lexer::new(bytes).flatten() {
        // Files have a target of their own, and this one must not read whatever it can name.
        if matches!(&token, Token::Word { text, .. } if text.eq_ignore_ascii_case("include")) {
            continue;
        }
        let is_large = matches!(&token, Token::Word { text, .. } if is_large_size(text));
        session.type_in((!is_large).then_some(token));
        let area = session
            .snapshot::<FloodIt>()
            .map_or(0, |game| game.first_board().shape().area());
        if area > LARGEST_AREA {
            return;
        }
        session.run_jobs();
    }
    session.end_input();
    if let Some(game) = session.snapshot::<FloodIt>() {
        assert_survives_saving(&game);
    }
    if let Some(mut game) = session.snapshot::<Concentration>() {
        game.elapsed = Default::default();
        assert_survives_saving(&game);
    }
}

/// Any file gives a board, or an error with its line, and bounded plain notes. The first byte
/// chooses the present board.
pub fn cell_file(bytes: &[u8]) {
    let Some((&choice, file)) = bytes.split_first() else {
        return;
    };
    let side = |bits: u8| 2 + usize::from(bits & 7);
    let shape = Shape::new(side(choice), side(choice >> 3)).unwrap();
    let sizing = [Sizing::Keep, Sizing::Take][usize::from(choice >> 7)];
    let read = |file| {
        let blank = Board::blank(shape, 5).unwrap();
        cells::read_from(file, "f", blank, sizing, || false)
    };
    match read(file) {
        Ok(included) => {
            assert!(sizing == Sizing::Take || included.board.shape() == shape);
            assert!(included.notes.len() <= 21);
            included
                .notes
                .iter()
                .for_each(|note| assert_plain(&note.to_string()));
            let printed = included.board.to_string();
            assert_eq!(read(printed.as_bytes()).unwrap().board, included.board);
        }
        Err(why) => {
            let why = why.to_string();
            assert!(why.starts_with("f, line "), "{why}");
            assert_plain(&why);
        }
    }
}

/// Any file gives whole boards whose every colour can be spelled, or plain messages.
pub fn boards(bytes: &[u8]) {
    for format in [None, Some(Format::Grid), Some(Format::Sized)] {
        for entry in Boards::new(bytes, format) {
            match entry {
                Entry::Board(board) => {
                    let board = board.what;
                    assert_eq!(board.width * board.height(), board.cells.len());
                    assert!(
                        board
                            .cells
                            .iter()
                            .all(|&cell| !board.spell(&[cell]).is_empty())
                    );
                }
                Entry::Refused(fault) | Entry::Failed(fault) => assert_plain(&fault.to_string()),
                Entry::Note(note) => assert_plain(&note.to_string()),
            }
        }
    }
}

/// Any text is refused in plain words, or is a code that prints as the same game.
pub fn code(bytes: &[u8]) {
    if let Err(why) = Code::find(&String::from_utf8_lossy(bytes)) {
        assert_plain(&why.to_string());
    }
    match String::from_utf8_lossy(bytes).parse::<Code>() {
        Ok(code) => {
            assert_eq!(code.to_string().parse::<Code>().as_ref(), Ok(&code));
            let mut session = watched_session();
            session.act(flood::Command::Load(code.clone()));
            let game = testing::solo_snapshot(&session);
            assert_eq!((game.first, game.rules.limit), (code.board, code.limit));
        }
        Err(why) => assert_plain(&why.to_string()),
    }
}

/// Any file of version 1, and any game's parts with `|` between them, is refused, or can be
/// restored, played on and saved again.
pub fn save(bytes: &[u8]) {
    let (board, cards) = read_version_1(bytes);
    let parts: Vec<_> = String::from_utf8_lossy(bytes)
        .split('|')
        .map(String::from)
        .collect();
    let board = board.or_else(|| flood::Snapshot::from_parts(GameId(0), &parts));
    if let Some(game) = board.filter(|game| game.is_legal()) {
        assert_survives_saving(&game);
        let restore = flood::Command::Open(Box::new(game), OpenPurpose::Play);
        play_on(
            restore.into(),
            "redo undo switch 0 switch 1 code restart new 2",
        );
    }
    if let Some(game) = cards.or_else(|| Saved::from_parts(GameId(0), &parts)) {
        assert_survives_saving(&game);
        let restore = concentration::Command::Open(Box::new(game), OpenPurpose::Play);
        play_on(
            restore.into(),
            "play concentration\nflip\nflip 0 0\nflip 0 1\nrestart",
        );
    }
}

/// Any text is refused in plain words, or gives pairs that can be saved.
pub fn deck_list(bytes: &[u8]) {
    match list::read(bytes) {
        Ok(list) => assert_travels(&Deck {
            name: list.title.unwrap_or_default(),
            pairs: list.pairs,
        }),
        Err(why) => assert_plain(&why.to_string()),
    }
}

/// Any file is refused in plain words, or gives a deck with all its pictures. The bytes are also
/// tried as the list inside one, which the zip's checksums would keep the fuzzer from.
pub fn deck_file(bytes: &[u8]) {
    match Archive::open(Cursor::new(bytes)) {
        Ok(mut archive) => {
            let deck = archive.deck().clone();
            assert!(
                deck.photos()
                    .all(|photo| archive.picture(&photo.file).is_ok())
            );
        }
        Err(why) => assert_plain(&why.to_string()),
    }
    match Deck::from_json(bytes) {
        Ok(deck) => assert_travels(&deck),
        Err(why) => assert_plain(&why.to_string()),
    }
}

fn assert_travels(deck: &Deck) {
    assert_eq!(
        Deck::from_json(deck.to_json().as_bytes()).as_ref(),
        Ok(deck)
    );
    let mut file = Cursor::new(Vec::new());
    // Writing fails for a picture's name that a zip cannot hold.
    if archive::write(deck, |_| Ok(Vec::new()), &mut file).is_ok() {
        assert_eq!(Archive::open(file).unwrap().deck(), deck);
    }
}

fn play_on(restore: Command, script: &str) {
    let mut session = watched_session();
    let boards = Recorder::<FloodIt>::attach(&mut session);
    let cards = Recorder::<Concentration>::attach(&mut session);
    session.act(restore);
    session.run_jobs();
    assert_eq!((boards.refusals(), cards.refusals()), (vec![], vec![]));
    for line in script.lines() {
        session.type_in(Lexer::split(line).unwrap());
        session.act(concentration::Command::Proceed);
    }
}

fn is_large_size(word: &str) -> bool {
    let is_allowed = |shape: Shape| shape.sides_within(2, 2000);
    word.parse()
        .is_ok_and(|shape| is_allowed(shape) && shape.area() > 2 * LARGEST_AREA)
}

fn assert_survives_saving<S: Saved + Debug + PartialEq>(game: &S) {
    assert_eq!(game.entry().game, S::GAME);
    assert_eq!(S::from_parts(game.id(), &game.parts()).as_ref(), Some(game));
}

fn assert_plain(message: &str) {
    assert!(
        !message.contains(char::is_control) && message.len() < 2000,
        "{message:?}"
    );
}

/// A session that checks each refusal which echoes what was typed.
fn watched_session() -> Session {
    let mut session = testing::session();
    session.attach(|message: &Message<Shell>| {
        if let Message::Refusal(error) = message {
            assert_plain(&error.to_string());
        }
    });
    session.attach(|message: &Message<FloodIt>| match message {
        Message::Refusal(Refusal::Common(CommonRefusal::Triple(fault))) => {
            assert_plain(&fault.to_string())
        }
        Message::Refusal(Refusal::Common(CommonRefusal::Ignored(note))) => {
            assert_plain(&note.to_string())
        }
        _ => {}
    });
    session
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use crate::testing::seeded_cases;

    /// A target's seeds, each spoiled by a few words of the fuzzer's dictionary or by stray bytes.
    fn spoiled_seeds(target: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
        let fuzz = Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz");
        let seeds = fs::read_dir(fuzz.join("seeds").join(target)).unwrap();
        let mut seeds: Vec<_> = seeds
            .map(|seed| fs::read(seed.unwrap().path()).unwrap())
            .collect();
        seeds.sort();
        let dictionary = fs::read_to_string(fuzz.join("words.dict")).unwrap();
        let words: Vec<Vec<u8>> = dictionary
            .lines()
            .map(|word| word.trim_matches('"').into())
            .collect();
        let patch = prop_oneof![select(words), vec(b'0'..=b'9', 1), vec(any::<u8>(), 0..3)];
        (select(seeds), vec((any::<Index>(), 0..3usize, patch), 0..4)).prop_map(
            |(mut bytes, patches)| {
                for (place, length, patch) in patches {
                    let start = place.index(bytes.len() + 1);
                    bytes.splice(start..(start + length).min(bytes.len()), patch);
                }
                bytes
            },
        )
    }

    proptest! {
        #![proptest_config(seeded_cases(2000))]

        #[test]
        fn any_script_is_survived(bytes in spoiled_seeds("commands")) {
            super::commands(&bytes);
        }

        #[test]
        fn any_file_of_cells_is_survived(bytes in spoiled_seeds("cell_file")) {
            super::cell_file(&bytes);
        }

        #[test]
        fn any_file_of_boards_is_survived(bytes in spoiled_seeds("boards")) {
            super::boards(&bytes);
        }

        #[test]
        fn any_code_is_survived(bytes in spoiled_seeds("code")) {
            super::code(&bytes);
        }

        #[test]
        fn any_save_is_survived(bytes in spoiled_seeds("save")) {
            super::save(&bytes);
        }

        #[test]
        fn any_list_of_pairs_is_survived(bytes in spoiled_seeds("deck_list")) {
            super::deck_list(&bytes);
        }

        #[test]
        fn any_deck_file_is_survived(bytes in spoiled_seeds("deck_file")) {
            super::deck_file(&bytes);
        }
    }
}
