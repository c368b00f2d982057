//! One saved file, which is never overwritten unless it could be read.

use std::io::{self, ErrorKind};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use super::Notice;
use super::disk::Folder;
use super::format::{self, Document, Flaw, VERSION};

pub struct Slot<D> {
    folder: PathBuf,
    /// Whether the file has been read in full, or written. From then on its checksum vouches for it.
    is_checked: bool,
    /// Whether the file could not be got at when it was wanted, so that nobody has seen what it holds.
    was_missed: bool,
    document: PhantomData<D>,
}

impl<D: Document> Slot<D> {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            is_checked: false,
            was_missed: false,
            document: PhantomData,
        }
    }

    pub fn load(&mut self, notices: &mut Vec<Notice>) -> Option<D> {
        let found = Folder::lock(&self.folder)
            .and_then(|folder| Self::find(&folder, format::decode, notices));
        self.is_checked = found.is_ok();
        match found {
            Ok((_, document)) => document,
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => {
                self.was_missed = true;
                notices.push(self.cannot_save(&error));
                None
            }
        }
    }

    /// Returns whether the document is now on disk.
    pub fn save(&mut self, document: &D, notices: &mut Vec<Notice>) -> bool {
        let check = if self.was_missed {
            |bytes: &[u8]| format::unseal(bytes).and(Err(Flaw::Damaged))
        } else if self.is_checked {
            |bytes: &[u8]| format::unseal(bytes).map(drop)
        } else {
            |bytes: &[u8]| format::decode::<D>(bytes).map(drop)
        };
        self.write(notices, |folder, notices| {
            let (name, _) = Self::find(folder, check, notices)?;
            folder.replace(&name, &format::encode(document))
        })
    }

    /// Changes what is on disk now, so that nothing is lost that another copy has written.
    /// `change` returns whether it has changed anything, and this whether that is on disk.
    pub fn amend(&mut self, change: impl FnOnce(&mut D) -> bool, notices: &mut Vec<Notice>) -> bool
    where
        D: Default,
    {
        self.write(notices, |folder, notices| {
            let (name, document) = Self::find(folder, format::decode::<D>, notices)?;
            let mut document = document.unwrap_or_default();
            if change(&mut document) {
                folder.replace(&name, &format::encode(&document))?;
            }
            Ok(())
        })
    }

    fn write(
        &mut self,
        notices: &mut Vec<Notice>,
        write: impl FnOnce(&Folder, &mut Vec<Notice>) -> io::Result<()>,
    ) -> bool {
        let written = Folder::create(&self.folder).and_then(|folder| write(&folder, notices));
        if let Err(error) = &written {
            notices.push(self.cannot_save(error));
        }
        self.is_checked |= written.is_ok();
        self.was_missed &= written.is_err();
        written.is_ok()
    }

    /// The name that is safe to write to, and what it holds. A later version's file stays where
    /// that version will look for it, and this one goes on in a file of its own.
    fn find<T>(
        folder: &Folder,
        decode: fn(&[u8]) -> Result<T, Flaw>,
        notices: &mut Vec<Notice>,
    ) -> io::Result<(String, Option<T>)> {
        let usual = format!("{}.json", D::NAME);
        let mut name = usual.clone();
        loop {
            match folder.read(&name).map(|bytes| bytes.as_deref().map(decode)) {
                Ok(None) => return Ok((name, None)),
                Ok(Some(Ok(found))) => return Ok((name, Some(found))),
                Ok(Some(Err(Flaw::Later))) if name == usual => {
                    notices.push(Notice::Later(folder.path_of(&name)));
                    name = format!("{}.v{VERSION}.json", D::NAME);
                }
                Ok(Some(Err(_))) | Err(_) => {
                    let moved = folder.put_aside(&name);
                    let kept_as = moved.as_ref().map_or(folder.path_of(&name), PathBuf::clone);
                    notices.push(Notice::Damaged(kept_as));
                    return moved.map(|_| (name, None));
                }
            }
        }
    }

    fn cannot_save(&self, error: &io::Error) -> Notice {
        let cause = error.to_string();
        Notice::CannotSave {
            folder: self.folder.clone(),
            cause: cause
                .split(" (os error")
                .next()
                .unwrap_or_default()
                .to_owned(),
        }
    }
}
