//! The list of all games, the last played first.

use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::library::{HistoryAction, Library};
use super::row::{GameRow, fill_list, open_on_activation};
use super::wording;
use crate::gui::widgets::{self, Dialog};
use crate::storage::{Choices, Filter, History, HistoryRow};

/// The list grows by this many games, so that a long history opens as fast as a short one.
const BATCH: usize = 30;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/history/page.ui")]
    pub struct HistoryPage {
        #[template_child]
        pub(super) games: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub(super) modes: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub(super) people: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub(super) empty: TemplateChild<adw::StatusPage>,
        #[template_child]
        pub(super) list: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) more: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) clear: TemplateChild<gtk::Button>,
        pub(super) library: OnceCell<Library>,
        pub(super) choices: OnceCell<Choices>,
        /// What to ask for next.
        pub(super) filter: RefCell<Filter>,
        /// Counts the questions, so that the answer to an old one can be dropped.
        pub(super) asked: Cell<u32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HistoryPage {
        const NAME: &str = "FloodHistoryPage";
        type Type = super::HistoryPage;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for HistoryPage {}
    impl WidgetImpl for HistoryPage {}
    impl BinImpl for HistoryPage {}
}

glib::wrapper! {
    pub struct HistoryPage(ObjectSubclass<imp::HistoryPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl HistoryPage {
    pub fn dialog(library: &Library) -> Dialog {
        let page: Self = glib::Object::new();
        open_on_activation(&page.imp().list);
        page.imp().library.get_or_init(|| library.clone());
        let dialog = Dialog::new(&tr!("History"), &page);
        dialog.set_default_height(720);
        let choices = library.store.ask(History::choices);
        glib::spawn_future_local(async move { page.offer(choices.await) });
        dialog
    }

    fn library(&self) -> &Library {
        self.imp().library.get().expect("`dialog` sets it")
    }

    fn offer(&self, choices: Choices) {
        let imp = self.imp();
        let fill = |chooser: &gtk::DropDown, all: String, some: Vec<String>| {
            let items: gtk::StringList = std::iter::once(all).chain(some).collect();
            chooser.set_model(Some(&items));
        };
        let games = self.library().games.iter().map(|game| game.title());
        let name = |word: &str| {
            let mut games = self.library().games.iter();
            games.find_map(|game| game.term("mode", word))
        };
        let modes = choices.modes.iter().map(|mode| wording::mode(mode, name));
        let people = choices.people.iter().map(wording::person);
        fill(&imp.games, tr!("All Games"), games.collect());
        fill(&imp.modes, tr!("All Modes"), modes.collect());
        fill(&imp.people, tr!("Everyone"), people.collect());
        imp.people.set_visible(choices.people.len() > 1);
        imp.choices.get_or_init(|| choices);
        self.show_list();
    }

    #[template_callback]
    fn show_list(&self) {
        let imp = self.imp();
        let Some(choices) = imp.choices.get() else {
            return;
        };
        // The first item of each chooser lets all pass.
        let chosen = |chooser: &gtk::DropDown| (chooser.selected() as usize).wrapping_sub(1);
        let game = self.library().games.get(chosen(&imp.games));
        imp.filter.replace(Filter {
            game: game.map(|game| game.word().into()),
            mode: choices.modes.get(chosen(&imp.modes)).cloned(),
            person: choices.people.get(chosen(&imp.people)).cloned(),
            ..Filter::default()
        });
        self.show_more();
    }

    #[template_callback]
    fn show_more(&self) {
        let (page, imp) = (self.clone(), self.imp());
        let (filter, question) = (imp.filter.borrow().clone(), imp.asked.get() + 1);
        imp.asked.set(question);
        let store = &self.library().store;
        let games = store.ask(move |history| history.games(&filter, BATCH as u32 + 1));
        glib::spawn_future_local(async move {
            let games = games.await;
            if page.imp().asked.get() == question {
                page.add(games);
            }
        });
    }

    fn add(&self, mut games: Vec<HistoryRow>) {
        let imp = self.imp();
        let has_more = games.len() > BATCH;
        games.truncate(BATCH);
        let last = games.last().map(|game| game.place);
        let is_new_list = std::mem::replace(&mut imp.filter.borrow_mut().before, last).is_none();
        if is_new_list {
            widgets::clear(&*imp.list);
        }
        let last_old = imp.list.last_child();
        let remove = glib::clone!(
            #[weak(rename_to = page)]
            self,
            move |row: &GameRow| page.remove(row)
        );
        fill_list(&imp.list, self.library(), &games, remove);
        self.show_emptiness();
        // The focus goes to the first new row, unless a chooser is in use.
        if !is_new_list || imp.asked.get() == 1 {
            let first_new = last_old.map_or(imp.list.first_child(), |row| row.next_sibling());
            first_new.inspect(|row| _ = row.grab_focus());
        }
        imp.more.set_visible(has_more);
    }

    fn remove(&self, row: &GameRow) {
        let neighbor = row.next_sibling().or(row.prev_sibling());
        neighbor.inspect(|row| _ = row.grab_focus());
        self.imp().list.remove(row);
        self.show_emptiness();
    }

    fn show_emptiness(&self) {
        let imp = self.imp();
        let is_empty = imp.list.first_child().is_none();
        imp.list.set_visible(!is_empty);
        imp.clear.set_visible(!is_empty);
        imp.empty.set_visible(is_empty);
    }

    #[template_callback]
    async fn clear(&self) {
        let body = tr!(
            "Every game will be deleted, with all records, stars and days in a row. So will any files of Flood 0.1 and any damaged copies. This cannot be undone."
        );
        if widgets::confirm(self, &tr!("Clear History?"), &body, &tr!("C_lear")).await {
            let Library {
                games,
                perform,
                store,
            } = self.library();
            games
                .iter()
                .for_each(|game| perform(game.word(), HistoryAction::Clear));
            store.erase_copies();
            self.show_list();
        }
    }
}
