//! The limits of a deck, and why one is refused.

use std::io;

use thiserror::Error;
use tr::tr;

use crate::formats::{io_cause, printable};

pub const MAX_PAIRS: usize = 1000;
/// On one face.
pub const MAX_CHARACTERS: usize = 200;
/// Of a deck's file, unpacked.
pub const MAX_BYTES: u64 = 500_000_000;
/// Of the pairs as text, in a list or as JSON.
pub const MAX_LIST_BYTES: u64 = 4_000_000;
/// Of one picture in a deck's file.
pub const MAX_PICTURE_BYTES: u64 = 30_000_000;

/// Each is worded to follow "Cannot open FILE: ".
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum DeckError {
    #[error("{}", printable(.0))]
    Io(String),
    #[error("{}", tr!("the file is damaged"))]
    Damaged,
    #[error("{}", tr!("it is from a later version of Flood"))]
    Later,
    #[error("{}", tr!("it is no deck. From a spreadsheet, copy the cells or save them as CSV"))]
    NoDeck,
    #[error("{}", tr!("it is not UTF-8 text. Save it as “CSV UTF-8”, or copy its cells"))]
    NotUtf8,
    #[error("{}", tr!("it has no pairs. A list has two columns, parted by tabs, semicolons or commas"))]
    NoPairs,
    #[error("{}", tr!("a deck holds at most {} pairs", MAX_PAIRS))]
    TooManyPairs,
    #[error("{}", tr!("a card holds at most {} characters", MAX_CHARACTERS))]
    FaceTooLong,
    #[error("{}", tr!("line {} has a card of more than {} characters", .0, MAX_CHARACTERS))]
    LineTooLong(u64),
    #[error("{}", tr!("line {} opens a quotation mark that is never closed", .0))]
    OpenQuote(u64),
    #[error("{}", tr!("a deck takes at most {} MB unpacked", MAX_BYTES / 1_000_000))]
    TooLarge,
    #[error("{}", tr!("a list of pairs takes at most {} MB", MAX_LIST_BYTES / 1_000_000))]
    ListTooLarge,
    #[error("{}", tr!("a picture in a deck takes at most {} MB", MAX_PICTURE_BYTES / 1_000_000))]
    PictureTooLarge,
    #[error("{}", tr!("the picture “{}” is missing", printable(.0)))]
    MissingPicture(String),
}

impl From<io::Error> for DeckError {
    fn from(error: io::Error) -> Self {
        Self::Io(io_cause(&error))
    }
}
