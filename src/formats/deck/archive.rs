//! `NAME.flooddeck`: a zip of `deck.json` and the pictures that it names.
//!
//! Nothing is ever unpacked to a path. An entry's name serves only to look its bytes up.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::rc::Rc;

use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::contents::Deck;
use super::error::{DeckError, MAX_BYTES, MAX_LIST_BYTES, MAX_PICTURE_BYTES};

pub const EXTENSION: &str = "flooddeck";
const LIST: &str = "deck.json";

/// The bytes that may be read to find a zip's entries. The largest deck needs a tenth of this.
const DIRECTORY_BUDGET: u64 = 4_000_000;

/// A deck's file that is within the limits, and whose checksums are right.
pub struct Archive<R> {
    zip: ZipArchive<Budgeted<R>>,
    deck: Deck,
}

impl<R: Read + Seek> Archive<R> {
    pub fn open(source: R) -> Result<Self, DeckError> {
        let budget = Rc::new(Cell::new(DIRECTORY_BUDGET));
        let mut zip = ZipArchive::new(Budgeted {
            source,
            budget: budget.clone(),
        })
        .map_err(cause)?;
        budget.set(2 * MAX_BYTES + DIRECTORY_BUDGET);
        if zip.index_for_name(LIST).is_none() {
            return Err(DeckError::NoDeck);
        }
        let mut total = size_of(&mut zip, LIST)?;
        if total > MAX_LIST_BYTES {
            return Err(DeckError::ListTooLarge);
        }
        let mut json = Vec::new();
        unpack(&mut zip, LIST, &mut json)?;
        let deck = Deck::from_json(&json)?;

        // What the directory declares is checked first, since that costs no unpacking.
        let pictures = pictures(&deck);
        let mut largest = 0;
        for name in &pictures {
            let size = size_of(&mut zip, name)?;
            total = total.saturating_add(size);
            largest = largest.max(size);
        }
        if total > MAX_BYTES {
            return Err(DeckError::TooLarge);
        }
        if largest > MAX_PICTURE_BYTES {
            return Err(DeckError::PictureTooLarge);
        }
        for name in pictures {
            unpack(&mut zip, name, &mut io::sink())?;
        }
        Ok(Self { zip, deck })
    }

    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// The bytes of one of the deck's photos.
    pub fn picture(&mut self, file: &str) -> Result<Vec<u8>, DeckError> {
        let mut bytes = Vec::new();
        unpack(&mut self.zip, file, &mut bytes)?;
        Ok(bytes)
    }
}

/// Packs a deck. `picture` gives the bytes of each of its photos, one at a time.
pub fn write(
    deck: &Deck,
    mut picture: impl FnMut(&str) -> Result<Vec<u8>, DeckError>,
    target: impl Write + Seek,
) -> Result<(), DeckError> {
    let mut zip = ZipWriter::new(target);
    let mut total = 0;
    let mut add = |name: &str, bytes: &[u8], method| {
        total += bytes.len() as u64;
        if total > MAX_BYTES {
            return Err(DeckError::TooLarge);
        }
        let options = SimpleFileOptions::default().compression_method(method);
        zip.start_file(name, options).map_err(cause)?;
        Ok(zip.write_all(bytes)?)
    };
    add(LIST, deck.to_json().as_bytes(), CompressionMethod::Deflated)?;
    for name in pictures(deck) {
        add(name, &picture(name)?, CompressionMethod::Stored)?;
    }
    Ok(zip.finish().map_err(cause)?.flush()?)
}

fn pictures(deck: &Deck) -> BTreeSet<&str> {
    deck.photos().map(|photo| photo.file.as_str()).collect()
}

fn size_of<R: Read + Seek>(zip: &mut ZipArchive<R>, name: &str) -> Result<u64, DeckError> {
    let index = zip
        .index_for_name(name)
        .ok_or_else(|| DeckError::MissingPicture(name.into()))?;
    Ok(zip.by_index_raw(index).map_err(cause)?.size())
}

/// Stops at the size that the entry declares, however much more it would unpack to.
fn unpack<R: Read + Seek>(
    zip: &mut ZipArchive<R>,
    name: &str,
    target: &mut impl Write,
) -> Result<(), DeckError> {
    let entry = zip.by_name(name).map_err(cause)?;
    let declared = entry.size();
    // The checksum is compared by the read that meets the end.
    let copied = io::copy(&mut entry.take(declared.saturating_add(1)), target);
    match copied.map_err(|error| cause(error.into()))? == declared {
        true => Ok(()),
        false => Err(DeckError::Damaged),
    }
}

/// A seek to a place that a damaged file names fails with `InvalidInput`.
fn cause(error: ZipError) -> DeckError {
    match error {
        ZipError::Io(error)
            if error.raw_os_error().is_some() && error.kind() != ErrorKind::InvalidInput =>
        {
            error.into()
        }
        _ => DeckError::Damaged,
    }
}

/// A reader that ends when its budget is spent. The zip crate would search all of a damaged file
/// for its directory, and keep every entry of one that has millions.
struct Budgeted<R> {
    source: R,
    budget: Rc<Cell<u64>>,
}

impl<R: Read> Read for Budgeted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        let left = self.budget.get().checked_sub(count as u64);
        self.budget.set(left.unwrap_or(0));
        left.map(|_| count).ok_or(ErrorKind::InvalidData.into())
    }
}

impl<R: Seek> Seek for Budgeted<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.source.seek(to)
    }
}
