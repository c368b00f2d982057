//! The player's decks as the window knows them. A change shows at once, and is saved on a worker.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use glib::subclass::Signal;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::disk::Disk;
use super::edit::{Edit, Undone};
use super::gather::free_name;
use crate::formats::deck::{Deck, DeckError, MAX_PAIRS, Pair};
use crate::formats::printable;
use crate::gui::bridge::Bridge;
use crate::gui::concentration::deck::{DeckChoice, FacePair};
use crate::storage::{DeckStore, SavedDeck};

#[derive(Clone)]
pub struct OwnDeck {
    pub id: String,
    pub deck: Result<Rc<Deck>, DeckError>,
    pub is_deleted: bool,
    /// Whether it is new and still untouched. Such a deck is neither saved nor listed.
    is_draft: bool,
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
        /// What can be undone in each deck, the latest last.
        pub(super) edits: RefCell<HashMap<String, Vec<Edit>>>,
        /// The ids of the deleted decks, the latest last.
        pub(super) deleted: RefCell<Vec<String>>,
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
        self.imp().disk.get_or_init(|| Arc::new(Disk::new(folder)));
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

    /// For quitting.
    pub fn close(&self) {
        if self.is_loaded() {
            self.disk().close();
        }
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

    /// Gives a new deck the pairs that it begins with, which no undo takes away.
    pub fn fill(&self, id: &str, pairs: Vec<Pair>) {
        self.edit(id, |deck| deck.pairs = pairs);
    }

    /// Adds all of the pairs, or none.
    pub fn add(&self, id: &str, pairs: Vec<Pair>) -> Result<(), DeckError> {
        if self.deck(id).map_or(0, |deck| deck.pairs.len()) + pairs.len() > MAX_PAIRS {
            return Err(DeckError::TooManyPairs);
        }
        self.edit(id, |deck| {
            self.remember(id, Edit::Added(pairs.len()));
            deck.pairs.extend(pairs);
        });
        Ok(())
    }

    pub fn remove(&self, id: &str, index: usize) {
        self.edit(id, |deck| {
            self.remember(id, Edit::Removed(index, deck.pairs.remove(index)))
        });
    }

    /// With `is_step`, [`Library::undo`] brings the old pair back.
    pub fn replace(&self, id: &str, index: usize, pair: Pair, is_step: bool) {
        self.edit(id, |deck| {
            let old = std::mem::replace(&mut deck.pairs[index], pair);
            if is_step {
                self.remember(id, Edit::Replaced(index, old));
            }
        });
    }

    pub fn can_undo(&self, id: &str) -> bool {
        let edits = self.imp().edits.borrow();
        edits.get(id).is_some_and(|edits| !edits.is_empty())
    }

    /// Takes back the last addition, removal or replacement.
    pub fn undo(&self, id: &str) -> Option<Undone> {
        self.can_undo(id).then_some(())?;
        let mut undone = None;
        self.edit(id, |deck| {
            let last = self.imp().edits.borrow_mut().get_mut(id).and_then(Vec::pop);
            undone = last.map(|edit| edit.undo(&mut deck.pairs));
        });
        undone
    }

    /// A deleted deck can be brought back until the program quits.
    pub fn set_deleted(&self, id: &str, is_deleted: bool) {
        let deleted = &self.imp().deleted;
        deleted.borrow_mut().retain(|other| other != id);
        deleted.borrow_mut().extend(is_deleted.then(|| id.into()));
        self.change(id, |own| own.is_deleted = is_deleted);
    }

    pub fn last_deleted(&self) -> Option<String> {
        self.imp().deleted.borrow().last().cloned()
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
        let own = |saved: SavedDeck| OwnDeck {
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

    fn remember(&self, id: &str, edit: Edit) {
        let mut edits = self.imp().edits.borrow_mut();
        edits.entry(id.into()).or_default().push(edit);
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
        disk.queue(&own.id, own.deck.as_deref().ok().cloned(), own.is_deleted);
        let saving = self.on_worker(move |_| disk.flush());
        let bridge = self.imp().bridge.clone();
        glib::spawn_future_local(async move {
            if let (Err(why), Some(bridge)) = (saving.await, bridge.upgrade()) {
                bridge.tell(&tr!("Cannot save the deck: {}", why));
            }
        });
    }
}
