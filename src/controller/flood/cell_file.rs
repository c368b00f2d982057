//! Files of cells, as `include` and the editor read them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use tr::tr;

use super::{Listed, Triples};
use crate::ai::solver::Cancel;
use crate::controller::input::{Lexer, Token, decoded};
use crate::controller::printable;
use crate::model::flood::Board;

const MAX_BYTES: u64 = 256 << 20;

/// Whether a file that holds a whole board may change the board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizing {
    Keep,
    Take,
}

/// A board with a file's cells set, and notes on what was ignored.
pub struct Included {
    pub board: Board,
    pub notes: Vec<String>,
}

/// Sets the file's cells on `board`. The error names the file, the line and the cause.
pub fn read(path: &Path, mut board: Board, _: Sizing, cancel: &Cancel) -> Result<Included, String> {
    let name = printable(&path.to_string_lossy());
    let unreadable = |error| tr!("cannot read {}: {}", name, error);
    let mut text = decoded(File::open(path).map_err(unreadable)?.take(MAX_BYTES));
    let (mut lexer, mut triples, mut notes) = (Lexer::default(), Triples::default(), Vec::new());
    let mut at_end = false;
    while !at_end && !cancel.is_cancelled() {
        let mut tokens = Vec::new();
        match text.next_text().map_err(unreadable)? {
            Some(piece) => lexer
                .feed(piece, &mut tokens)
                .map_err(|error| format!("{name}: {error}"))?,
            None => {
                lexer.end_line(&mut tokens);
                at_end = true;
            }
        }
        for token in tokens {
            let Token::Word { line, text } = token else {
                continue;
            };
            let located = |why: String| tr!("{}, line {}: {}", name, line, why);
            match triples.push(&text).map_err(|why| located(why.0))? {
                Listed::Unfinished => {}
                Listed::End => return Ok(Included { board, notes }),
                Listed::Cell(triple) => match triple.on(&board) {
                    Ok((at, color)) => board.set(at, color),
                    Err(note) => notes.push(located(note)),
                },
            }
        }
    }
    if triples.is_unfinished() {
        return Err(tr!("{}: the last triple is unfinished", name));
    }
    Ok(Included { board, notes })
}
