//! The player's decks as the window knows them. A change shows at once, and is saved on a worker.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, LazyLock, Mutex, mpsc};
use std::time::Duration;

use glib::subclass::Signal;
use gtk::gdk_pixbuf::Pixbuf;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::decode::{MAX_MEGAPIXELS, decode};
use super::export::export;
use super::gather::free_name;
use super::likeness::Likeness;
use crate::formats::deck::{Deck, DeckError, MAX_PAIRS, Pair, Photo};
use crate::formats::printable;
use crate::gui::bridge::Bridge;
use crate::gui::concentration::deck::{CardPixels, DeckChoice, FacePair, Faces, Span};
use crate::storage::DeckStore;

/// How long quitting waits for a disk that hangs.
const CLOSING_TIME: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct OwnDeck {
    pub id: String,
    pub deck: Result<Rc<Deck>, DeckError>,
    pub is_deleted: bool,
    /// Whether it is new and still untouched. Such a deck is neither saved nor listed.
    is_draft: bool,
}

/// A pair as it was before it was removed or replaced.
struct Removal {
    index: usize,
    pair: Pair,
    was_replaced: bool,
}

/// For each deck that has changed, what to write and whether it is deleted.
type Unsaved = BTreeMap<String, (Option<Deck>, bool)>;

/// The part that workers share.
struct Disk {
    store: DeckStore,
    unsaved: Mutex<Unsaved>,
    /// Held while writing, so that an older state cannot overtake a newer.
    writing: Mutex<()>,
}

impl Disk {
    /// What fails is tried again with the next change, and on quitting.
    fn flush(&self) -> Result<(), DeckError> {
        let _writing = self.writing.lock().expect("no holder panics");
        let unsaved = || self.unsaved.lock().expect("no holder panics");
        let mut outcome = Ok(());
        let changes = std::mem::take(&mut *unsaved());
        for (id, (deck, is_deleted)) in changes {
            let saved = deck
                .as_ref()
                .map_or(Ok(()), |deck| self.store.save(&id, deck));
            if let Err(error) = saved.and_then(|()| self.store.set_deleted(&id, is_deleted)) {
                unsaved().entry(id).or_insert((deck, is_deleted));
                outcome = Err(error.into());
            }
        }
        outcome
    }
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Library {
        pub(super) disk: OnceCell<Arc<Disk>>,
        pub(super) bridge: glib::WeakRef<Bridge>,
        /// Closes when the decks have been read.
        pub(super) loading: OnceCell<async_channel::Receiver<()>>,
        pub(super) is_loaded: Cell<bool>,
        pub(super) decks: RefCell<Vec<OwnDeck>>,
        /// For each deck, the latest last.
        pub(super) removals: RefCell<HashMap<String, Vec<Removal>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Library {
        const NAME: &str = "FloodDeckLibrary";
        type Type = super::Library;
    }

    impl ObjectImpl for Library {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("changed").build()]);
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// Its signal `changed` follows every change of any deck.
    pub struct Library(ObjectSubclass<imp::Library>);
}

impl Default for Library {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Library {
    /// Nothing is read from the folder before [`Library::load`].
    pub fn attach(&self, folder: PathBuf, bridge: &Bridge) {
        let disk = Disk {
            store: DeckStore::new(folder),
            unsaved: Mutex::default(),
            writing: Mutex::default(),
        };
        self.imp().disk.get_or_init(|| Arc::new(disk));
        self.imp().bridge.set(Some(bridge));
    }

    /// Reads the decks, the first time that it is called.
    pub async fn load(&self) {
        let loading = self.imp().loading.get_or_init(|| {
            let (open, loading) = async_channel::bounded(1);
            let library = self.clone();
            glib::spawn_future_local(async move {
                library.read().await;
                drop(open);
            });
            loading
        });
        loading.recv().await.ok();
    }

    pub fn is_loaded(&self) -> bool {
        self.imp().is_loaded.get()
    }

    /// Saves what is left, and erases what was removed. For quitting.
    pub fn close(&self) {
        if !self.is_loaded() {
            return;
        }
        let disk = self.disk();
        let (running, ended) = mpsc::channel::<()>();
        std::thread::spawn(move || {
            if disk.flush().is_ok() {
                disk.store.sweep();
            }
            drop(running);
        });
        ended.recv_timeout(CLOSING_TIME).ok();
    }

    /// Sorted by name, with those that were deleted since the start.
    pub fn decks(&self) -> Vec<OwnDeck> {
        let mut decks = self.imp().decks.borrow().clone();
        decks.retain(|own| !own.is_draft);
        decks.sort_by_cached_key(|own| {
            own.deck
                .as_ref()
                .ok()
                .map(|deck| glib::CollationKey::from(&deck.name))
        });
        decks
    }

    /// `None` if it is deleted, unreadable or not loaded yet.
    pub fn deck(&self, id: &str) -> Option<Rc<Deck>> {
        let decks = self.imp().decks.borrow();
        let own = decks.iter().find(|own| own.id == id && !own.is_deleted)?;
        own.deck.clone().ok()
    }

    pub fn name(&self, choice: &DeckChoice) -> String {
        let own = self.chosen(choice).map(|deck| printable(&deck.name));
        own.filter(|name| !name.is_empty())
            .unwrap_or_else(|| choice.built_in_name())
    }

    /// The pairs of any deck. The playing cards have none.
    pub fn pairs(&self, choice: &DeckChoice) -> Vec<FacePair> {
        match self.chosen(choice) {
            Some(deck) => deck.pairs.iter().map(FacePair::from).collect(),
            None => choice.built_in_pairs(),
        }
    }

    pub fn chosen(&self, choice: &DeckChoice) -> Option<Rc<Deck>> {
        match choice {
            DeckChoice::Own(id) => self.deck(id),
            _ => None,
        }
    }

    /// Begins an empty deck. Its name gets a number if another has it.
    pub fn create(&self, id: &str, name: Option<&str>) {
        let others = self.decks();
        let others = others.iter().filter(|own| !own.is_deleted);
        let taken = others
            .flat_map(|own| &own.deck)
            .map(|deck| deck.name.as_str());
        let name = free_name(name.unwrap_or(&tr!("My Deck")), &taken.collect());
        self.imp().decks.borrow_mut().push(OwnDeck {
            id: id.into(),
            deck: Ok(Rc::new(Deck {
                name,
                pairs: Vec::new(),
            })),
            is_deleted: false,
            is_draft: true,
        });
    }

    pub fn rename(&self, id: &str, name: String) {
        self.edit(id, |deck| deck.name = name);
    }

    /// Adds all of the pairs, or none.
    pub fn add(&self, id: &str, pairs: Vec<Pair>) -> Result<(), DeckError> {
        self.check_room(id, pairs.len())?;
        self.edit(id, |deck| deck.pairs.extend(pairs));
        Ok(())
    }

    pub fn remove(&self, id: &str, index: usize) {
        self.remember(id, index, false);
        self.edit(id, |deck| drop(deck.pairs.remove(index)));
    }

    /// With `is_step`, [`Library::undo`] brings the old pair back.
    pub fn replace(&self, id: &str, index: usize, pair: Pair, is_step: bool) {
        if is_step {
            self.remember(id, index, true);
        }
        self.edit(id, |deck| deck.pairs[index] = pair);
    }

    pub fn can_undo(&self, id: &str) -> bool {
        self.imp()
            .removals
            .borrow()
            .get(id)
            .is_some_and(|removals| !removals.is_empty())
    }

    /// Takes back the last removal or replacement, and returns the place of its pair.
    pub fn undo(&self, id: &str) -> Result<Option<usize>, DeckError> {
        let mut all = self.imp().removals.borrow_mut();
        let removals = all.entry(id.into()).or_default();
        if removals.last().is_some_and(|last| !last.was_replaced) {
            self.check_room(id, 1)?;
        }
        let Some(Removal {
            index,
            pair,
            was_replaced,
        }) = removals.pop()
        else {
            return Ok(None);
        };
        drop(all);
        // New pairs only ever go to the end, so the place is still right.
        self.edit(id, |deck| match was_replaced {
            true => deck.pairs[index] = pair,
            false => deck.pairs.insert(index, pair),
        });
        Ok(Some(index))
    }

    /// A deleted deck can be brought back until the program quits.
    pub fn set_deleted(&self, id: &str, is_deleted: bool) {
        self.change(id, |own| own.is_deleted = is_deleted);
    }

    /// Loads the photos of a deck's `faces`, for cards that wide. It stops early once `is_wanted` says no.
    pub async fn with_photos(
        &self,
        id: &str,
        faces: Faces,
        width: i32,
        is_wanted: impl Fn() -> bool + Send + 'static,
    ) -> Faces {
        if faces.photo_count() == 0 {
            return faces;
        }
        let id = id.to_owned();
        self.on_worker(move |store| {
            faces.with_photos(|photo| {
                is_wanted().then_some(())?;
                let frame = photo.frame;
                let needed = move |across, down| {
                    Span::both((across, down), frame, width)[0].length / f64::from(across)
                };
                CardPixels::new(&picture(store, &id, photo, needed)?, frame, width)
            })
        })
        .await
    }

    /// The whole picture of a photo.
    pub async fn picture(&self, id: &str, photo: &Photo) -> Option<Pixbuf> {
        let (id, photo) = (id.to_owned(), photo.clone());
        let parts = self.on_worker(move |store| {
            let picture = picture(store, &id, &photo, |_, _| 1.0)?;
            Some((
                picture.read_pixel_bytes(),
                picture.width(),
                picture.height(),
                picture.rowstride(),
            ))
        });
        let (bytes, width, height, stride) = parts.await?;
        Some(Pixbuf::from_bytes(
            &bytes,
            gtk::gdk_pixbuf::Colorspace::Rgb,
            false,
            8,
            width,
            height,
            stride,
        ))
    }

    pub async fn likeness(&self, id: &str, photo: &Photo) -> Option<Likeness> {
        let (id, photo) = (id.to_owned(), photo.clone());
        self.on_worker(move |store| {
            Likeness::of(&picture(store, &id, &photo, Likeness::scale_needed)?)
        })
        .await
    }

    pub async fn export(&self, id: &str, file: gio::File) -> Result<(), DeckError> {
        let deck = Rc::unwrap_or_clone(self.deck(id).ok_or(DeckError::NoPairs)?);
        let id = id.to_owned();
        self.on_worker(move |store| export(store, &id, &deck, &file))
            .await
    }

    /// The work starts at once.
    pub fn on_worker<T: Send + 'static, F: FnOnce(&DeckStore) -> T + Send + 'static>(
        &self,
        work: F,
    ) -> impl Future<Output = T> + use<T, F> {
        let disk = self.disk();
        let running = gio::spawn_blocking(move || work(&disk.store));
        async {
            running
                .await
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        }
    }

    fn disk(&self) -> Arc<Disk> {
        self.imp()
            .disk
            .get()
            .expect("the library is attached")
            .clone()
    }

    async fn read(&self) {
        let saved = self.on_worker(|store| {
            store.sweep();
            store.list()
        });
        let own = |saved: crate::storage::SavedDeck| OwnDeck {
            id: saved.id,
            deck: saved.deck.map(Rc::new),
            is_deleted: false,
            is_draft: false,
        };
        let decks = saved.await.into_iter().map(own);
        self.imp().decks.borrow_mut().extend(decks);
        self.imp().is_loaded.set(true);
        self.emit_by_name::<()>("changed", &[]);
    }

    fn check_room(&self, id: &str, more: usize) -> Result<(), DeckError> {
        match self.deck(id).map_or(0, |deck| deck.pairs.len()) + more {
            ..=MAX_PAIRS => Ok(()),
            _ => Err(DeckError::TooManyPairs),
        }
    }

    fn remember(&self, id: &str, index: usize, was_replaced: bool) {
        let removal = self.deck(id).map(|deck| Removal {
            index,
            pair: deck.pairs[index].clone(),
            was_replaced,
        });
        self.imp()
            .removals
            .borrow_mut()
            .entry(id.into())
            .or_default()
            .extend(removal);
    }

    /// A deleted deck stays as it is.
    fn edit(&self, id: &str, edit: impl FnOnce(&mut Deck)) {
        self.change(id, |own| {
            if let (Ok(deck), false) = (&mut own.deck, own.is_deleted) {
                edit(Rc::make_mut(deck));
                own.is_draft = false;
            }
        });
    }

    fn change(&self, id: &str, change: impl FnOnce(&mut OwnDeck)) {
        let mut decks = self.imp().decks.borrow_mut();
        let Some(own) = decks.iter_mut().find(|own| own.id == id) else {
            return;
        };
        change(own);
        if !own.is_draft {
            self.save(own);
        }
        drop(decks);
        self.emit_by_name::<()>("changed", &[]);
    }

    fn save(&self, own: &OwnDeck) {
        let disk = self.disk();
        let state = (own.deck.as_deref().ok().cloned(), own.is_deleted);
        disk.unsaved
            .lock()
            .expect("no holder panics")
            .insert(own.id.clone(), state);
        let saving = self.on_worker(move |_| disk.flush());
        let bridge = self.imp().bridge.clone();
        glib::spawn_future_local(async move {
            if let (Err(why), Some(bridge)) = (saving.await, bridge.upgrade()) {
                bridge.tell(&tr!("Cannot save the deck: {}", why));
            }
        });
    }
}

fn picture(
    store: &DeckStore,
    id: &str,
    photo: &Photo,
    needed: impl Fn(i32, i32) -> f64 + 'static,
) -> Option<Pixbuf> {
    let picture = decode(
        &store.picture(id, &photo.file).ok()?,
        MAX_MEGAPIXELS,
        needed,
    )
    .ok()?;
    // Flood keeps only JPEGs.
    (!picture.has_alpha()).then_some(picture)
}
