//! Lines that can be looked at and put back.

use std::io::Read;

use crate::formats::lexer::Lexer;
use crate::formats::lines::Line;
use crate::formats::wording::{AtLine, Fault};

pub struct Source<R> {
    lexer: Lexer<R>,
    pub put_back: Option<Line>,
    /// Why the lines ended, if not because the file did.
    pub failure: Option<AtLine<Fault>>,
}

impl<R: Read> Source<R> {
    pub fn new(bytes: R) -> Self {
        Self {
            lexer: Lexer::new(bytes),
            put_back: None,
            failure: None,
        }
    }

    /// The next line that is more than a comment. Of a very long one, that is the first part.
    pub fn line(&mut self) -> Option<Line> {
        while self.put_back.is_none() && self.failure.is_none() {
            let mut line = Line::default();
            let mut outcome = line.read(&mut self.lexer);
            let mut rest = line.goes_on.then(|| line.clone());
            while let Some(part) = rest.as_mut().filter(|part| part.goes_on && outcome.is_ok()) {
                outcome = part.read(&mut self.lexer);
            }
            match outcome {
                Ok(false) => return None,
                Ok(true) if line.is_blank() && line.has_comment => {}
                Ok(true) => return Some(line),
                Err(fault) => self.failure = Some(fault),
            }
        }
        self.put_back.take()
    }

    /// The next line, unless it is blank.
    pub fn row(&mut self) -> Option<Line> {
        self.line().filter(|line| !line.is_blank())
    }

    pub fn skip_blank_lines(&mut self) -> Option<Line> {
        std::iter::from_fn(|| self.line()).find(|line| !line.is_blank())
    }

    /// Gives `fault`, after passing over the rest of its board.
    pub fn give_up<T>(&mut self, fault: AtLine<Fault>) -> Result<T, AtLine<Fault>> {
        while self.row().is_some() {}
        Err(fault)
    }
}
