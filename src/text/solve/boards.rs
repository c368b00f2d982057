//! Reads the boards of `flood solve`, one a line.

use std::io::Read;

use thiserror::Error;

use crate::ai::solver::{Puzzle, PuzzleError};
use crate::formats::{self, Code, CodeError, Lexer, Token};

/// The symbols `0-9a-z` are the digits of this base.
const SYMBOLS: u32 = 36;

/// A line that is neither blank nor a comment.
pub struct Line {
    /// How many such lines came before it.
    pub place: usize,
    /// Its number in the file.
    pub number: u64,
    pub board: Result<Board, Fault>,
}

#[derive(Debug, Error)]
pub enum Fault {
    #[error("a line holds one board, with no spaces in it")]
    SeveralWords,
    #[error("{0:?} is no colour: a cell is one of 0-9 and a-z")]
    Symbol(char),
    #[error("the board has both small and capital letters: use one kind")]
    MixedCase,
    #[error(
        "{0} cells make no square: a line holds a whole board, row after row, or a code such as 3x2:012210"
    )]
    NotSquare(usize),
    #[error("{0}")]
    Illegible(formats::Fault),
    #[error("{0}")]
    Code(CodeError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

pub struct Board {
    pub puzzle: Puzzle,
    in_capitals: bool,
}

impl Board {
    fn parse(word: &str) -> Result<Self, Fault> {
        formats::legible(word).map_err(Fault::Illegible)?;
        // With a `#` it is the seed form of a code, which gets its own advice.
        let (puzzle, in_capitals) = if word.contains([':', '#']) {
            let Code { board, .. } = word.parse().map_err(Fault::Code)?;
            (Puzzle::try_from(&board)?, false)
        } else {
            let color = |symbol: char| symbol.to_digit(SYMBOLS).ok_or(Fault::Symbol(symbol));
            let cells = word.chars().map(|symbol| Ok(color(symbol)? as u8));
            let cells = cells.collect::<Result<Vec<u8>, Fault>>()?;
            let in_capitals = word.bytes().any(|symbol| symbol.is_ascii_uppercase());
            if in_capitals && word.bytes().any(|symbol| symbol.is_ascii_lowercase()) {
                return Err(Fault::MixedCase);
            }
            let side = cells.len().isqrt();
            if side * side != cells.len() {
                return Err(Fault::NotSquare(cells.len()));
            }
            (Puzzle::new(side, side, &cells)?, in_capitals)
        };
        Ok(Self {
            puzzle,
            in_capitals,
        })
    }

    /// `moves` in the symbols in which the board was written.
    pub fn spell(&self, moves: &[u8]) -> String {
        let symbols = moves
            .iter()
            .filter_map(|&color| char::from_digit(color.into(), SYMBOLS));
        let mut text: String = symbols.collect();
        if self.in_capitals {
            text.make_ascii_uppercase();
        }
        text
    }
}

/// The lines of a stream, each read only when it is asked for.
pub struct Boards<R> {
    lexer: Lexer<R>,
    lines: usize,
    failure: Option<anyhow::Error>,
}

impl<R: Read> Boards<R> {
    pub fn new(input: R) -> Self {
        Self {
            lexer: Lexer::new(input),
            lines: 0,
            failure: None,
        }
    }

    /// Why the lines ended, if not because the input did.
    pub fn outcome(&mut self) -> anyhow::Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    fn next_token(&mut self) -> Option<Token> {
        let token = self.lexer.next()?;
        token
            .map_err(|error| self.failure = Some(error.into()))
            .ok()
    }
}

impl<R: Read> Iterator for Boards<R> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let (number, word) = loop {
            if let Token::Word { line, text } = self.next_token()? {
                break (line, text);
            }
        };
        let mut board = Board::parse(&word);
        while self.next_token()? != Token::EndOfLine {
            board = Err(Fault::SeveralWords);
        }
        let place = self.lines;
        self.lines += 1;
        Some(Line {
            place,
            number,
            board,
        })
    }
}
