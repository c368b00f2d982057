//! The games that match a filter, as a list model that loads them a page at a time.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{gio, glib};

use crate::controller::GameId;
use crate::storage::{Filter, HistoryRow, Store};

pub struct HistoryModel {
    store: Rc<Store>,
    page_size: u32,
    /// Each item is a boxed [`HistoryRow`]. The last played is first.
    items: gio::ListStore,
    /// The query for the next page. `None` while a page is loading, and after the last.
    next_page: RefCell<Option<Filter>>,
    /// Counts the filters, so that a late answer for an old one is dropped.
    generation: Cell<u32>,
}

impl HistoryModel {
    pub fn new(store: &Rc<Store>, page_size: u32) -> Rc<Self> {
        Rc::new(Self {
            store: store.clone(),
            page_size,
            items: gio::ListStore::new::<glib::BoxedAnyObject>(),
            next_page: RefCell::default(),
            generation: Cell::default(),
        })
    }

    pub fn items(&self) -> &gio::ListStore {
        &self.items
    }

    pub fn row(&self, position: u32) -> Option<HistoryRow> {
        let item = self.items.item(position);
        let item = item.and_downcast::<glib::BoxedAnyObject>()?;
        Some(item.borrow::<HistoryRow>().clone())
    }

    /// Replaces the items with the first page of the games that match, then calls `loaded`.
    pub fn set_filter(self: &Rc<Self>, filter: Filter, loaded: impl FnOnce() + 'static) {
        self.generation.update(|count| count + 1);
        self.next_page.take();
        self.load(filter, loaded);
    }

    /// Appends the next page, if there is one and it is not loading already.
    pub fn load_more(self: &Rc<Self>) {
        if let Some(filter) = self.next_page.take() {
            self.load(filter, || {});
        }
    }

    /// Takes a game out of the list. It does not change the history.
    pub fn remove(&self, id: GameId) {
        let is_that_game = |&position: &u32| self.row(position).is_some_and(|row| row.id == id);
        if let Some(position) = (0..self.items.n_items()).find(is_that_game) {
            self.items.remove(position);
        }
    }

    fn load(self: &Rc<Self>, filter: Filter, loaded: impl FnOnce() + 'static) {
        let query = filter.clone();
        let count = self.page_size;
        let rows = self.store.ask(move |history| history.games(&query, count));
        let generation = self.generation.get();
        let model = self.clone();
        glib::spawn_future_local(async move {
            let rows = rows.await;
            if model.generation.get() == generation {
                model.add_page(filter, rows);
                loaded();
            }
        });
    }

    fn add_page(&self, filter: Filter, rows: Vec<HistoryRow>) {
        let kept = match filter.before {
            Some(_) => self.items.n_items(),
            None => 0,
        };
        if rows.len() == self.page_size as usize {
            let before = rows.last().map(|row| row.place);
            self.next_page.replace(Some(Filter { before, ..filter }));
        }
        let items: Vec<_> = rows.into_iter().map(glib::BoxedAnyObject::new).collect();
        self.items.splice(kept, self.items.n_items() - kept, &items);
    }
}
