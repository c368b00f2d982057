//! Reading and writing that survive a kill, a power cut and a second copy of the program.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

/// No saved file is larger, so that reading one cannot exhaust the memory.
const MAX_BYTES: u64 = 256 << 20;
/// How long another copy may hold the lock before this one gives up.
const PATIENCE: Duration = Duration::from_secs(3);

/// A folder that no other copy of the program uses until this is dropped.
pub struct Folder {
    path: PathBuf,
    handle: File,
}

impl Folder {
    /// The lock is on the folder itself, so it needs no file and works on a read-only disk.
    pub fn lock(path: &Path) -> io::Result<Self> {
        let (handle, began) = (File::open(path.join("."))?, Instant::now());
        // A file system that has no locks fails otherwise, and is used without.
        while let Err(TryLockError::WouldBlock) = handle.try_lock() {
            if began.elapsed() > PATIENCE {
                return Err(ErrorKind::ResourceBusy.into());
            }
            thread::sleep(Duration::from_millis(2));
        }
        Ok(Self {
            path: path.to_owned(),
            handle,
        })
    }

    /// As [`Folder::lock`], but makes the folder if it is missing.
    pub fn create(path: &Path) -> io::Result<Self> {
        let missing = path.ancestors().take_while(|folder| !folder.exists());
        let parents: Vec<_> = missing.filter_map(Path::parent).collect();
        fs::DirBuilder::new()
            .recursive(true)
            .mode(0o700)
            .create(path)?;
        for parent in parents {
            File::open(parent)?.sync_all()?;
        }
        Self::lock(path)
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// The file's bytes, or `None` if there is no such file.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.path_of(name);
        match path.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
            Ok(metadata) if !metadata.is_file() => Err(ErrorKind::InvalidData.into()),
            Ok(metadata) if metadata.len() > MAX_BYTES => Err(ErrorKind::FileTooLarge.into()),
            Ok(_) => {
                let mut bytes = Vec::new();
                File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
                Ok(Some(bytes))
            }
        }
    }

    /// Whatever happens, the file holds either all of its old bytes or all of the new.
    ///
    /// The lock allows a fixed name for the draft, so one that a kill leaves behind is reused.
    /// The crates for atomic writes choose random names, and each kill would leave another.
    pub fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let draft = self.path_of(&format!(".{name}.draft"));
        let write = || {
            let mut file = File::create(&draft)?;
            file.write_all(bytes)?;
            file.sync_all()?;
            fs::rename(&draft, self.path_of(name))?;
            self.handle.sync_all()
        };
        write().inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    /// Gives the file a name that is not in use, and returns its new path.
    pub fn put_aside(&self, name: &str) -> io::Result<PathBuf> {
        let aside = |number: u32| self.path_of(&format!("{name}.damaged-{number}"));
        let path = (1..u32::MAX)
            .map(aside)
            .find(|path| path.symlink_metadata().is_err())
            .ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(self.path_of(name), &path)?;
        self.handle.sync_all()?;
        Ok(path)
    }
}
