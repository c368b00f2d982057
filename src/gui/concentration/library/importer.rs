//! Runs one import at a time, and tells how far it is. A deck changes once, when its import has ended.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use tr::tr;

use super::decks::Library;
use super::gather::{Gathered, Gatherer, Source, is_deck_file};
use crate::formats::deck::{Deck, Face};
use crate::storage::DeckStore;

/// A report has at most this many notes.
const MOST_NOTES: usize = 8;

mod imp {
    use super::*;

    #[derive(glib::Properties)]
    #[properties(wrapper_type = super::Importer)]
    pub struct Importer {
        #[property(get)]
        library: Library,
        #[property(get)]
        pub(super) busy: Cell<bool>,
        /// From 0 to 1.
        #[property(get)]
        pub(super) progress: Cell<f64>,
        /// How the last import or export went, with a sentence on each line.
        #[property(get)]
        pub(super) report: RefCell<String>,
        pub(super) is_cancelled: Arc<AtomicBool>,
        /// Has room for one, which the running import fills.
        pub(super) turn: (async_channel::Sender<()>, async_channel::Receiver<()>),
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Importer {
        const NAME: &str = "FloodDeckImporter";
        type Type = super::Importer;

        fn new() -> Self {
            Self {
                library: Library::default(),
                busy: Cell::default(),
                progress: Cell::default(),
                report: RefCell::default(),
                is_cancelled: Arc::default(),
                turn: async_channel::bounded(1),
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Importer {}
}

glib::wrapper! {
    pub struct Importer(ObjectSubclass<imp::Importer>);
}

impl Default for Importer {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Importer {
    /// Makes a deck of each deck's file, and one of all other sources, unless a deck has just those
    /// pairs already. Returns the id of the last.
    pub async fn open(&self, sources: Vec<Source>) -> Option<String> {
        let library = self.library();
        let (files, others): (Vec<_>, Vec<_>) = sources.into_iter().partition(is_deck_file);
        let groups = files.into_iter().map(|file| vec![file]).chain([others]);
        let mut notes = Vec::new();
        let mut last = None;
        for group in groups.filter(|group| !group.is_empty()) {
            let id = DeckStore::fresh_id();
            let gathered = self.gather(&id, group, true).await?;
            notes.extend(gathered.notes);
            if gathered.pairs.is_empty() {
                continue;
            }
            let mut decks = library.decks().into_iter();
            if let Some(same) =
                decks.find(|own| own.deck.as_ref().is_ok_and(|it| it.pairs == gathered.pairs))
            {
                if same.is_deleted {
                    library.set_deleted(&same.id, false);
                }
                last = Some(same.id);
            } else {
                library.create(&id, gathered.name.as_deref());
                library.fill(&id, gathered.pairs);
                last = Some(id);
            }
        }
        self.set_report(notes);
        last
    }

    /// Adds to a deck, and returns how many pairs.
    pub async fn add(&self, id: &str, sources: Vec<Source>) -> usize {
        let Some(Gathered {
            pairs, mut notes, ..
        }) = self.gather(id, sources, false).await
        else {
            return 0;
        };
        if self.library().deck(id).is_none() {
            return 0;
        }
        let mut count = pairs.len();
        if count > 0 {
            match self.library().add(id, pairs) {
                Ok(()) => notes.insert(0, tr!("Added {n} pair." | "Added {n} pairs." % count)),
                Err(why) => (count, notes) = (0, vec![tr!("Nothing is added: {}.", why)]),
            }
        }
        self.set_report(notes);
        count
    }

    /// Reads one face for a pair of that deck.
    pub async fn face(&self, id: &str, source: Source) -> Option<Face> {
        let gathered = self.gather(id, vec![source], false).await?;
        self.set_report(gathered.notes);
        Some(gathered.pairs.into_iter().next()?.first)
    }

    /// Ends the running import, and leaves its deck as it was.
    pub fn cancel(&self) {
        self.imp().is_cancelled.store(true, Ordering::Relaxed);
    }

    pub fn clear_report(&self) {
        self.set_report(Vec::new());
    }

    pub fn set_report(&self, mut notes: Vec<String>) {
        if notes.len() > MOST_NOTES {
            let count = notes.split_off(MOST_NOTES - 1).len();
            notes.push(tr!("And {n} more note." | "And {n} more notes." % count));
        }
        self.imp().report.replace(notes.join("\n"));
        self.notify_report();
    }

    async fn gather(&self, id: &str, sources: Vec<Source>, is_new: bool) -> Option<Gathered> {
        let imp = self.imp();
        let library = self.library();
        imp.turn.0.send(()).await.ok();
        imp.is_cancelled.store(false, Ordering::Relaxed);
        self.clear_report();
        self.show(true, 0.0);
        library.load().await;

        let present = library.deck(id).as_deref().cloned().unwrap_or_default();
        // Together with other sources, a known deck's pairs make a new deck, which needs the pictures.
        let may_be_known = is_new && sources.len() == 1;
        let others = library.decks().into_iter().filter(|_| may_be_known);
        let known: Vec<Deck> = others
            .filter_map(|own| own.deck.as_deref().ok().cloned())
            .collect();
        let (sender, shares) = async_channel::bounded(1);
        let is_cancelled = imp.is_cancelled.clone();
        let target = id.to_owned();
        let gathering = library.on_worker(move |store| {
            let progress =
                &|share| sender.force_send(share).is_ok() && !is_cancelled.load(Ordering::Relaxed);
            Gatherer {
                store,
                id: &target,
                present: &present,
                known: &known,
                progress,
            }
            .gather(sources)
        });
        while let Ok(share) = shares.recv().await {
            self.show(true, share);
            if !is_new && library.deck(id).is_none() {
                self.cancel();
            }
        }
        let gathered = gathering
            .await
            .filter(|_| !imp.is_cancelled.load(Ordering::Relaxed));
        self.show(false, 0.0);
        imp.turn.1.try_recv().ok();
        if gathered.is_none() {
            self.set_report(vec![tr!("Cancelled. Nothing is added.")]);
        }
        gathered
    }

    fn show(&self, is_busy: bool, progress: f64) {
        self.imp().progress.set(progress);
        self.notify_progress();
        if self.imp().busy.replace(is_busy) != is_busy {
            self.notify_busy();
        }
    }
}
