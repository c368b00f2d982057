//! Decks of the player's own photos. All of this reads or writes files: call it on a worker.
//!
//! A deck is a folder, and each photo in it a JPEG that is cut to a card and named as the player
//! named it. So there is no index that could disagree with the files.

mod crop;
mod decode;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use gtk::glib;
use image::DynamicImage;
use image::codecs::jpeg::JpegEncoder;

use crate::gui::folders;
use crate::storage::make_private_folder;
use crop::Fingerprint;
pub use decode::{ImportError, MAX_MEGABYTES, MAX_MEGAPIXELS};

pub const MAX_PHOTOS: usize = 200;

/// The most characters in a name. Escaped, they still fit a file's name.
pub const LONGEST_NAME: usize = 40;

/// Keeps the names `.` and `..` from meaning another folder.
const PREFIX: &str = "deck-";

/// A named deck of photos. Its folder is made with its first photo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PhotoDeck {
    name: String,
    folder: PathBuf,
}

impl PhotoDeck {
    /// Where the player's decks are kept.
    pub fn shelf() -> PathBuf {
        folders::data().join("decks")
    }

    pub fn new(shelf: &Path, name: &str) -> Self {
        Self {
            name: name.into(),
            folder: shelf.join(format!("{PREFIX}{}", escape(name))),
        }
    }

    /// Every deck in that folder, sorted by name.
    pub fn all(shelf: &Path) -> Vec<Self> {
        let names = names_in(shelf, |file| file.strip_prefix(PREFIX));
        names.iter().map(|name| Self::new(shelf, name)).collect()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The names of its photos, in order. A deck that is gone has none.
    pub fn photos(&self) -> Vec<String> {
        names_in(&self.folder, |file| file.strip_suffix(".jpg"))
    }

    /// One of its photos, no wider than that.
    pub fn load(&self, photo: &str, width: u32) -> Result<DynamicImage, ImportError> {
        let card = decode::decode(&self.file(photo))?;
        Ok(card.thumbnail(width.min(crop::WIDTH), crop::HEIGHT))
    }

    pub fn remove(&self, photo: &str) -> io::Result<()> {
        fs::remove_file(self.file(photo))
    }

    pub fn delete(&self) -> io::Result<()> {
        match fs::remove_dir_all(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            deleted => deleted,
        }
    }

    /// Starts an import. It fingerprints the deck's photos, to skip duplicates.
    pub fn importer(&self) -> Importer {
        let look = |name: String| {
            let card = decode::decode(&self.file(&name)).ok()?;
            Some((name, Fingerprint::of(&card)))
        };
        Importer {
            album: self.clone(),
            known: self.photos().into_iter().filter_map(look).collect(),
        }
    }

    fn file(&self, photo: &str) -> PathBuf {
        self.folder.join(format!("{}.jpg", escape(photo)))
    }
}

/// Copies photos into a deck, each once.
pub struct Importer {
    album: PhotoDeck,
    known: Vec<(String, Fingerprint)>,
}

impl Importer {
    /// Imports a file, and returns the name of its card.
    pub fn add(&mut self, original: &Path) -> Result<String, ImportError> {
        if self.known.len() >= MAX_PHOTOS {
            return Err(ImportError::DeckFull);
        }
        let card = crop::card_of(&decode::decode(original)?);
        let likeness = Fingerprint::of(&card);
        if let Some((twin, _)) = self.known.iter().find(|it| it.1.resembles(&likeness)) {
            return Err(ImportError::Copy(twin.clone()));
        }
        let name = self.free_name(original);
        let mut jpeg = Cursor::new(Vec::new());
        card.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, 88))?;
        make_private_folder(&self.album.folder)?;
        // This writes a draft and renames it, so a kill leaves no half of a photo.
        glib::file_set_contents(self.album.file(&name), jpeg.get_ref())
            .map_err(|error| ImportError::Inaccessible(error.to_string()))?;
        self.known.push((name.clone(), likeness));
        Ok(name)
    }

    /// A screen reader tells the cards apart by their names, so a second `Gran` is `Gran 2`.
    fn free_name(&self, original: &Path) -> String {
        let stem = original.file_stem().unwrap_or_default().to_string_lossy();
        let visible = stem.chars().filter(|letter| !letter.is_control());
        let stem: String = visible.take(LONGEST_NAME).collect();
        let mut names = (1..).map(|count| match count {
            1 if !stem.is_empty() => stem.clone(),
            _ => format!("{stem} {count}"),
        });
        let free = names.find(|name| !self.album.file(name).exists());
        free.expect("there is always another number")
    }
}

fn escape(name: &str) -> glib::GString {
    glib::Uri::escape_string(name, Some(" "), true)
}

/// The names that the files of a folder stand for, sorted.
fn names_in(folder: &Path, escaped_name: impl Fn(&str) -> Option<&str>) -> Vec<String> {
    let name = |entry: fs::DirEntry| {
        let name = glib::Uri::unescape_string(escaped_name(entry.file_name().to_str()?)?, None)?;
        Some(String::from(name))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.filter_map(name).collect();
    names.sort();
    names
}
