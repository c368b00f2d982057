//! The player's decks. All of this reads or writes files, so it belongs on a worker.
//!
//! A deck is a folder with `deck.json` and its pictures. Pictures are written first and never
//! changed, and the list is replaced in one step, so a kill leaves the old deck or the new. Nothing
//! is deleted before [`DeckStore::sweep`], which lets every removal be undone.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use percent_encoding::percent_decode_str;

use super::folder::{self, make_private_folder};
use super::json_file::sha256;
use crate::formats::deck::{
    Deck, DeckError, Face, Frame, MAX_LIST_BYTES, Pair, Photo, tidy_and_cut,
};

const PREFIX: &str = "deck-";
const LIST: &str = "deck.json";
/// An empty file that marks a deck as deleted.
const DELETED: &str = "deleted";

pub struct SavedDeck {
    pub id: String,
    /// A deck that cannot be read is left as it is.
    pub deck: Result<Deck, DeckError>,
}

pub struct DeckStore {
    folder: PathBuf,
    /// A shared lock on the folder, held from the first write on. It keeps another copy of the
    /// program from sweeping away what this one may still need.
    in_use: Mutex<Option<File>>,
}

impl DeckStore {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            in_use: Mutex::default(),
        }
    }

    pub fn fresh_id() -> String {
        format!("{:016x}", rand::random::<u64>())
    }

    /// The name under which a JPEG is kept, which depends on its bytes alone. The extension parts it
    /// from the pictures of Flood 0.2.
    pub fn picture_name(jpeg: &[u8]) -> String {
        format!("{}.jpeg", &sha256(jpeg)[..32])
    }

    /// Every deck that is not deleted.
    pub fn list(&self) -> Vec<SavedDeck> {
        let saved = |(id, folder): (String, PathBuf)| {
            let deck = read(&id, &folder).transpose()?;
            Some(SavedDeck { id, deck })
        };
        self.folders().filter_map(saved).collect()
    }

    pub fn save(&self, id: &str, deck: &Deck) -> io::Result<()> {
        replace(&self.prepare(id)?, LIST, deck.to_json().as_bytes())
    }

    pub fn set_deleted(&self, id: &str, is_deleted: bool) -> io::Result<()> {
        let folder = self.prepare(id)?;
        match is_deleted {
            true => replace(&folder, DELETED, b""),
            false if folder.join(DELETED).exists() => fs::remove_file(folder.join(DELETED)),
            false => Ok(()),
        }
    }

    /// Keeps a picture for a deck, and returns its name. It is no part of the deck until that is saved.
    pub fn add_picture(&self, id: &str, jpeg: &[u8]) -> io::Result<String> {
        let name = Self::picture_name(jpeg);
        replace(&self.prepare(id)?, &name, jpeg)?;
        Ok(name)
    }

    pub fn picture(&self, id: &str, file: &str) -> Result<Vec<u8>, DeckError> {
        let missing = || DeckError::MissingPicture(file.into());
        // The list is only a file, which anybody may have edited.
        if file.contains('/') {
            return Err(missing());
        }
        fs::read(self.folder_of(id).join(file)).map_err(|error| match error.kind() {
            ErrorKind::NotFound => missing(),
            _ => error.into(),
        })
    }

    /// Erases deleted decks, and the pictures that no deck has. It does nothing while another copy of
    /// the program has changed a deck, and what fails is left for the next time.
    pub fn sweep(&self) {
        self.in_use.lock().expect("no holder panics").take();
        let Ok(lock) = File::open(&self.folder) else {
            return;
        };
        if lock.try_lock().is_err() {
            return;
        }
        for (id, folder) in self.folders() {
            match read(&id, &folder) {
                Ok(Some(deck)) => {
                    let used: HashSet<_> = deck.photos().map(|photo| photo.file.as_str()).collect();
                    let is_ours = |name: &str| {
                        [".jpg", ".jpeg", ".draft"]
                            .iter()
                            .any(|it| name.ends_with(it))
                    };
                    erase(&folder, |name| is_ours(name) && !used.contains(name));
                }
                Ok(None) => {
                    // The mark goes last, or a kill could bring half of the deck back.
                    erase(&folder, |name| name != DELETED);
                    fs::remove_dir_all(folder).ok();
                }
                Err(_) => {}
            }
        }
    }

    fn folders(&self) -> impl Iterator<Item = (String, PathBuf)> {
        let with_id = |name: String| {
            let id = name.strip_prefix(PREFIX)?;
            Some((id.to_owned(), self.folder.join(&name)))
        };
        names_in(&self.folder)
            .unwrap_or_default()
            .into_iter()
            .filter_map(with_id)
    }

    fn folder_of(&self, id: &str) -> PathBuf {
        self.folder.join(format!("{PREFIX}{id}"))
    }

    /// Makes a deck's folder ready to be written to.
    fn prepare(&self, id: &str) -> io::Result<PathBuf> {
        let mut in_use = self.in_use.lock().expect("no holder panics");
        if in_use.is_none() {
            make_private_folder(&self.folder)?;
            let lock = in_use.insert(File::open(&self.folder)?);
            // A file system without locks is never swept.
            lock.lock_shared().ok();
        }
        let folder = self.folder_of(id);
        make_private_folder(&folder)?;
        Ok(folder)
    }
}

/// `None` for a deck that is deleted, or was never saved.
fn read(id: &str, folder: &Path) -> Result<Option<Deck>, DeckError> {
    if folder.join(DELETED).exists() {
        return Ok(None);
    }
    let mut json = Vec::new();
    match File::open(folder.join(LIST)) {
        Ok(file) => file.take(MAX_LIST_BYTES + 1).read_to_end(&mut json)?,
        Err(error) if error.kind() == ErrorKind::NotFound => return read_without_list(id, folder),
        Err(error) => return Err(error.into()),
    };
    Deck::from_json(&json).map(Some)
}

/// Flood 0.2 kept no list, and named the folder and each picture as the player had.
fn read_without_list(id: &str, folder: &Path) -> Result<Option<Deck>, DeckError> {
    let unescaped = |name: &str| tidy_and_cut(&percent_decode_str(name).decode_utf8_lossy());
    let pair = |file: String| {
        let stem = unescaped(file.strip_suffix(".jpg")?);
        let name = if stem.is_empty() {
            tidy_and_cut(&file)
        } else {
            stem
        };
        Some(Pair::twice(Face::Photo(Photo {
            file,
            name,
            frame: Frame::WHOLE,
        })))
    };
    let pairs: Vec<_> = names_in(folder)?.into_iter().filter_map(pair).collect();
    Ok((!pairs.is_empty()).then(|| Deck {
        name: unescaped(id),
        pairs,
    }))
}

fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.extend(entry?.file_name().into_string());
    }
    names.sort();
    Ok(names)
}

fn erase(folder: &Path, is_unwanted: impl Fn(&str) -> bool) {
    for name in names_in(folder).unwrap_or_default() {
        if is_unwanted(&name) {
            fs::remove_file(folder.join(name)).ok();
        }
    }
}

fn replace(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
    let draft = format!("{:08x}.draft", rand::random::<u32>());
    folder::replace(&folder.join(name), &draft, bytes)
}
