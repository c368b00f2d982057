//! Turns files and pastes into pairs, on a worker. It holds one picture at a time.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use gtk::prelude::*;
use gtk::{gdk, gio};
use tr::tr;

use super::decode::{self, ImportError, MAX_MEGABYTES, MAX_MEGAPIXELS};
use super::likeness::Likeness;
use crate::formats::deck::archive::{Archive, EXTENSION};
use crate::formats::deck::{
    Deck, DeckError, Face, Frame, MAX_CHARACTERS, MAX_LIST_BYTES, MAX_PAIRS, Pair, Photo, list,
    tidy_and_cut,
};
use crate::formats::printable;
use crate::storage::DeckStore;

/// A picture in a deck's file has been scaled down, so a large one there is only a way to take memory.
const MAX_PACKED_MEGAPIXELS: u64 = 16;

/// A folder is searched this far, so that dropping a whole disk does no harm.
const MAX_SEARCHED_FILES: usize = 20_000;

pub enum Source {
    /// A photo, a list, a deck's file, or a folder of photos.
    File(PathBuf),
    PastedText(String),
    PastedPicture(gdk::Texture),
}

#[derive(Default)]
pub struct Gathered {
    /// What the sources call their deck.
    pub name: Option<String>,
    pub pairs: Vec<Pair>,
    /// Sentences about what was left out, and what looks alike.
    pub notes: Vec<String>,
}

pub struct Gatherer<'a> {
    pub store: &'a DeckStore,
    /// The deck that gets the pictures.
    pub id: &'a str,
    /// What that deck has already.
    pub present: &'a Deck,
    /// A deck's file with the pairs of one of these is not unpacked.
    pub known: &'a [Deck],
    /// Is told the share that is done, and returns whether to go on.
    pub progress: &'a dyn Fn(f64) -> bool,
}

/// The work so far.
#[derive(Default)]
struct Tally {
    gathered: Gathered,
    likenesses: Vec<(String, Likeness)>,
}

pub fn is_deck_file(source: &Source) -> bool {
    matches!(source, Source::File(path) if has_extension(path, &[EXTENSION, "zip"]))
}

impl Gatherer<'_> {
    /// `None` if it was cancelled. A source that fails adds a note, and costs no other.
    pub fn gather(&self, sources: Vec<Source>) -> Option<Gathered> {
        let mut tally = Tally::default();
        let sources = open_folders(sources, &mut tally.gathered);
        for (done, source) in sources.iter().enumerate() {
            let progress =
                |share: f64| (self.progress)((done as f64 + share) / sources.len() as f64);
            progress(0.0).then_some(())?;
            let is_full = self.room(&tally) == 0;
            let added = match is_full {
                true => Err(DeckError::TooManyPairs.into()),
                false => self.add(source, &mut tally, &progress),
            };
            if let Err(why) = added {
                tally.gathered.notes.push(match source {
                    Source::File(path) => cannot_open(path, why),
                    _ => tr!("Cannot paste: {}", why) + ".",
                });
            }
            if is_full {
                break;
            }
        }
        (self.progress)(1.0).then_some(tally.gathered)
    }

    fn room(&self, tally: &Tally) -> usize {
        MAX_PAIRS.saturating_sub(self.present.pairs.len() + tally.gathered.pairs.len())
    }

    fn pairs<'a>(&'a self, tally: &'a Tally) -> impl Iterator<Item = &'a Pair> {
        self.present.pairs.iter().chain(&tally.gathered.pairs)
    }

    fn add(
        &self,
        source: &Source,
        tally: &mut Tally,
        progress: &dyn Fn(f64) -> bool,
    ) -> Result<(), ImportError> {
        let path = match source {
            Source::PastedText(text) => return self.add_list(text.as_bytes(), None, tally),
            Source::PastedPicture(texture) => {
                return self.add_photo(&texture.save_to_png_bytes(), "", tally);
            }
            Source::File(path) => path,
        };
        // Opening a pipe would wait for ever.
        let metadata = path.metadata()?;
        if !metadata.is_file() {
            return Err(ImportError::Unknown);
        }
        let file = File::open(path)?;
        let read = |most: u64| {
            let mut bytes = Vec::new();
            (&file).take(most).read_to_end(&mut bytes).map(|_| bytes)
        };
        // A deck may have been saved without its extension.
        let mut start = [0; 4];
        let is_zip = file.read_exact_at(&mut start, 0).is_ok() && start == *b"PK\x03\x04";
        if is_zip || is_deck_file(source) {
            self.add_deck(Archive::open(BufReader::new(&file))?, tally, progress)
        } else if has_extension(path, &["csv", "tsv", "tab", "txt"]) {
            self.add_list(&read(MAX_LIST_BYTES + 1)?, Some(stem(path)), tally)
        } else if metadata.len() > MAX_MEGABYTES * 1_000_000 {
            Err(ImportError::TooManyBytes)
        } else {
            let bytes = read(metadata.len())?;
            match self.add_photo(&bytes, &stem(path), tally) {
                Err(ImportError::Unknown) if list::read(&bytes).is_ok() => {
                    self.add_list(&bytes, Some(stem(path)), tally)
                }
                added => added,
            }
        }
    }

    fn add_list(
        &self,
        bytes: &[u8],
        name: Option<String>,
        tally: &mut Tally,
    ) -> Result<(), ImportError> {
        let list = list::read(bytes)?;
        let mut seen: HashSet<_> = self.pairs(tally).cloned().collect();
        let (new, repeated): (Vec<_>, Vec<_>) = list
            .pairs
            .into_iter()
            .partition(|pair| seen.insert(pair.clone()));
        if new.len() > self.room(tally) {
            return Err(DeckError::TooManyPairs.into());
        }
        let gathered = &mut tally.gathered;
        gathered.pairs.extend(new);
        gathered.name = gathered.name.take().or(list.title).or(name);
        if list.has_more_columns {
            gathered
                .notes
                .push(tr!("Only two columns are used, and the others left out."));
        }
        if !repeated.is_empty() {
            gathered.notes.push(tr!("{n} pair is in the deck already."
                | "{n} pairs are in the deck already." % repeated.len()));
        }
        if let Some(first) = list.half_lines.first() {
            gathered.notes.push(tr!(
                "Line {} has only one card, and is left out."
                    | "{n} lines have only one card, and are left out. The first is line {}."
                        % list.half_lines.len(),
                first
            ));
        }
        Ok(())
    }

    fn add_photo(&self, bytes: &[u8], name: &str, tally: &mut Tally) -> Result<(), ImportError> {
        let picture = decode::prepare(bytes, MAX_MEGAPIXELS)?;
        let jpeg = decode::encode(&picture)?;
        let file = DeckStore::picture_name(&jpeg);
        let photos = || {
            self.pairs(tally)
                .flat_map(Pair::faces)
                .filter_map(Face::photo)
        };
        let name = if name.is_empty() {
            tr!("Photo")
        } else {
            name.into()
        };
        let copy = photos()
            .find(|photo| photo.file == file)
            .map(|photo| photo.name.clone());
        if let Some(copy) = copy {
            tally.gathered.notes.push(tr!(
                "“{}” is in the deck already, as “{}”.",
                printable(&name),
                printable(&copy)
            ));
            return Ok(());
        }
        // A screen reader tells the cards apart by their names.
        let name = free_name(&name, &photos().map(|photo| photo.name.as_str()).collect());
        self.store.add_picture(self.id, &jpeg)?;
        if let Some(likeness) = Likeness::of(&picture) {
            if let Some((twin, _)) = tally.likenesses.iter().find(|it| it.1.resembles(&likeness)) {
                tally.gathered.notes.push(tr!(
                    "“{}” looks like “{}”.",
                    printable(&name),
                    printable(twin)
                ));
            }
            tally.likenesses.push((name.clone(), likeness));
        }
        tally.gathered.pairs.push(Pair::twice(Face::Photo(Photo {
            file,
            name,
            frame: Frame::WHOLE,
        })));
        Ok(())
    }

    fn add_deck(
        &self,
        mut archive: Archive<BufReader<&File>>,
        tally: &mut Tally,
        progress: &dyn Fn(f64) -> bool,
    ) -> Result<(), ImportError> {
        let mut deck = archive.deck().clone();
        match deck.pairs.len() {
            0 => return Err(DeckError::NoPairs.into()),
            count if count > self.room(tally) => return Err(DeckError::TooManyPairs.into()),
            _ => {}
        }
        if !self.known.iter().any(|known| known.pairs == deck.pairs) {
            let count = deck.photos().count() as f64;
            let mut kept = HashMap::new();
            for face in deck.pairs.iter_mut().flat_map(Pair::faces_mut) {
                let Face::Photo(photo) = face else { continue };
                if !progress(kept.len() as f64 / count) {
                    return Ok(());
                }
                if !kept.contains_key(&photo.file) {
                    let jpeg = unpacked_picture(&photo.file, archive.picture(&photo.file)?)?;
                    kept.insert(photo.file.clone(), self.store.add_picture(self.id, &jpeg)?);
                }
                photo.file = kept[&photo.file].clone();
            }
        }
        tally.gathered.name = Some(deck.name).filter(|name| !name.is_empty());
        tally.gathered.pairs.extend(deck.pairs);
        Ok(())
    }
}

/// A picture that Flood packed is kept as it is, so that it loses nothing however often it travels.
fn unpacked_picture(name: &str, bytes: Vec<u8>) -> Result<Vec<u8>, ImportError> {
    let is_jpeg = bytes.starts_with(b"\xff\xd8");
    if is_jpeg && name == DeckStore::picture_name(&bytes) {
        decode::decode(&bytes, MAX_PACKED_MEGAPIXELS, |_, _| 0.0)?;
        Ok(bytes)
    } else if is_jpeg || bytes.starts_with(b"\x89PNG") {
        decode::encode(&decode::prepare(&bytes, MAX_PACKED_MEGAPIXELS)?)
    } else {
        Err(DeckError::Damaged.into())
    }
}

/// `Gran`, or else the first of `Gran 2`, `Gran 3` and so on that is not taken.
pub fn free_name(name: &str, taken: &HashSet<&str>) -> String {
    let stem: String = name.chars().take(MAX_CHARACTERS - 5).collect();
    let numbered = (2..).map(|count| format!("{} {count}", stem.trim_end()));
    let mut names = std::iter::once(name.to_owned()).chain(numbered);
    names
        .find(|name| !taken.contains(name.as_str()))
        .expect("there is always another number")
}

/// Puts its photos in the place of each folder.
fn open_folders(sources: Vec<Source>, gathered: &mut Gathered) -> Vec<Source> {
    let mut opened = Vec::new();
    for source in sources {
        match source {
            Source::File(folder) if folder.is_dir() => match photos_in(&folder) {
                Ok(photos) => {
                    gathered.name.get_or_insert_with(|| stem(&folder));
                    opened.extend(photos.into_iter().map(Source::File));
                }
                Err(why) => gathered.notes.push(cannot_open(&folder, why)),
            },
            other => opened.push(other),
        }
    }
    opened
}

/// Those in the folders below too, sorted. Hidden files and links to folders are left out.
fn photos_in(top: &Path) -> Result<Vec<PathBuf>, ImportError> {
    let mut photos = Vec::new();
    let mut folders = vec![fs::read_dir(top)?];
    let mut budget = 0..MAX_SEARCHED_FILES;
    while let Some(folder) = folders.last_mut()
        && budget.next().is_some()
    {
        match folder.next().and_then(Result::ok) {
            None => drop(folders.pop()),
            Some(entry) if entry.file_name().as_encoded_bytes().starts_with(b".") => {}
            Some(entry) if entry.file_type()?.is_dir() => {
                folders.extend(fs::read_dir(entry.path()))
            }
            Some(entry) => {
                let (kind, _) = gio::content_type_guess(Some(entry.path()), None);
                photos.extend(kind.starts_with("image/").then(|| entry.path()));
            }
        }
    }
    photos.sort();
    match photos.is_empty() {
        true => Err(ImportError::EmptyFolder),
        false => Ok(photos),
    }
}

fn cannot_open(path: &Path, why: ImportError) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    tr!(
        "Cannot open {}: {}.",
        printable(&name.to_string_lossy()),
        why
    )
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|extension| own.eq_ignore_ascii_case(extension))
}

fn stem(path: &Path) -> String {
    tidy_and_cut(&path.file_stem().unwrap_or_default().to_string_lossy())
}
