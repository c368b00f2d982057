//! One of the player's decks: its name, the ways to add pairs, and its pairs.

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, glib};
use tr::tr;

use super::files;
use super::import_bar::ImportBar;
use super::pair_list::PairList;
use crate::formats::deck::archive::EXTENSION;
use crate::formats::deck::{Pair, tidy_and_cut};
use crate::formats::printable;
use crate::gui::compat;
use crate::gui::concentration::deck::{self, DeckChoice, MOST_PAIRS};
use crate::gui::concentration::library::{Library, Source};
use crate::gui::concentration::state::CardsState;
use crate::gui::concentration::wording;
use crate::gui::places::{Places, Screen};
use crate::gui::widgets::{self, Columns};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/flood/ui/concentration/deck_editor.ui")]
    pub struct DeckEditor {
        pub(super) game: OnceCell<CardsState>,
        pub(super) id: OnceCell<String>,
        #[template_child]
        pub(super) controls: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) summary: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) play: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) import: TemplateChild<ImportBar>,
        #[template_child]
        pub(super) first: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) second: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) add_photos: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) export: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) pairs: TemplateChild<PairList>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DeckEditor {
        const NAME: &str = "FloodDeckEditor";
        type Type = super::DeckEditor;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
            class.add_binding(gdk::Key::z, gdk::ModifierType::CONTROL_MASK, |editor| {
                editor.imp().pairs.undo();
                glib::Propagation::Stop
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for DeckEditor {}
    impl WidgetImpl for DeckEditor {}
    impl BinImpl for DeckEditor {}
}

glib::wrapper! {
    pub struct DeckEditor(ObjectSubclass<imp::DeckEditor>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Screen for DeckEditor {
    fn widget(&self) -> gtk::Widget {
        self.clone().upcast()
    }

    fn title(&self) -> String {
        self.library().name(&self.choice())
    }

    /// Another editor of the deck may have opened above a game above this one.
    fn enter(&self) {
        match (self.library().deck(self.id()), Places::of(self)) {
            (Some(deck), _) => self.imp().name.set_text(&deck.name),
            (None, Some(places)) => places.go_up(false),
            (None, None) => {}
        }
    }

    fn take_focus(&self) {
        let imp = self.imp();
        if !imp.import.take_focus() && !imp.pairs.focus_opened_pair() {
            widgets::focus_in_sight(&*imp.add_photos);
        }
    }
}

#[gtk::template_callbacks]
impl DeckEditor {
    pub fn new(game: &CardsState, id: &str) -> Self {
        let editor: Self = glib::Object::new();
        let imp = editor.imp();
        imp.game.get_or_init(|| game.clone());
        imp.id.get_or_init(|| id.into());
        let columns = Columns::default();
        columns.start().append(&*imp.controls);
        columns.end().append(&*imp.pairs);
        editor.set_child(Some(&columns));
        compat::wrap_buttons(&*imp.controls);
        imp.import.observe(&game.deck().importer());
        imp.pairs.observe(game, id);

        imp.name.connect_changed(glib::clone!(
            #[weak]
            editor,
            move |entry| editor.rename(&entry.text())
        ));
        for entry in [&imp.first, &imp.second] {
            editor.catch_pasted_lists(entry);
        }
        editor.connect_unmap(|editor| editor.game().deck().importer().clear_report());
        widgets::observe(&editor.library(), &editor, Self::show_summary);
        editor
    }

    pub async fn add(&self, sources: Vec<Source>) {
        if sources.is_empty() {
            return;
        }
        let importer = self.game().deck().importer();
        if importer.add(self.id(), sources).await > 0 {
            self.show_added();
        }
        self.game().announce(Some(importer.report()));
    }

    fn game(&self) -> &CardsState {
        self.imp().game.get().expect("`new` sets it")
    }

    fn id(&self) -> &str {
        self.imp().id.get().expect("`new` sets it")
    }

    fn library(&self) -> Library {
        self.game().deck().library()
    }

    fn choice(&self) -> DeckChoice {
        DeckChoice::Own(self.id().into())
    }

    fn show_summary(&self) {
        let imp = self.imp();
        let pairs = self.library().pairs(&self.choice());
        let capacity = deck::capacity(&pairs);
        let count = wording::pairs(pairs.len() as u32);
        imp.summary.set_label(&match pairs.len() {
            0 | 1 => tr!("Add two pairs or more to play"),
            all if capacity < all.min(MOST_PAIRS) => tr!(
                "{}. Some have a card in common, so a table takes {} of them",
                count,
                capacity
            ),
            _ => count,
        });
        imp.play.set_sensitive(capacity >= 2);
        imp.export.set_sensitive(!pairs.is_empty());
    }

    /// A deck that has just been filled is the one that its maker wants to play.
    fn show_added(&self) {
        self.imp().pairs.show_last_page();
        self.game().settings().set_deck(self.choice().to_string());
    }

    fn report(&self, text: String) {
        self.game().deck().importer().set_report(vec![text.clone()]);
        self.game().announce(Some(text));
    }

    /// An empty name is not saved.
    fn rename(&self, typed: &str) {
        let name = tidy_and_cut(&typed.replace('\n', " "));
        let is_new = self
            .library()
            .deck(self.id())
            .is_some_and(|deck| deck.name != name);
        if is_new && !name.is_empty() {
            self.library().rename(self.id(), name);
        }
    }

    /// An entry would take a whole list for one face.
    fn catch_pasted_lists(&self, entry: &gtk::Entry) {
        let text = entry.delegate().expect("an entry has its text");
        text.connect_insert_text(glib::clone!(
            #[weak(rename_to = editor)]
            self,
            move |text, inserted, _| {
                if inserted.trim().contains(['\t', '\n']) {
                    text.stop_signal_emission_by_name("insert-text");
                    let list = vec![Source::PastedText(inserted.into())];
                    glib::spawn_future_local(async move { editor.add(list).await });
                }
            }
        ));
    }

    #[template_callback]
    fn go_to_second(&self) {
        self.imp().second.grab_focus();
    }

    #[template_callback]
    fn add_typed(&self) {
        let imp = self.imp();
        let [first, second] = [&imp.first, &imp.second].map(|entry| tidy_and_cut(&entry.text()));
        imp.first.grab_focus();
        if first.is_empty() {
            return self.report(tr!("Type the first card."));
        }
        let pair = Pair::of_texts(&first, &second);
        let name = wording::pair(&pair);
        if let Err(why) = self.library().add(self.id(), vec![pair]) {
            return self.report(tr!("Nothing is added: {}.", why));
        }
        imp.first.set_text("");
        imp.second.set_text("");
        self.show_added();
        // The pair itself may be out of sight, at the end of the list.
        self.report(tr!("Added {}", name));
    }

    #[template_callback]
    async fn add_photos(&self) {
        self.add(files::choose_photos(self, &tr!("Add Photos"), true).await)
            .await;
    }

    #[template_callback]
    async fn add_folder(&self) {
        self.add(files::choose_folder(self).await).await;
    }

    #[template_callback]
    async fn paste(&self) {
        self.add(files::from_clipboard(&self.clipboard()).await)
            .await;
    }

    #[template_callback]
    fn play(&self) {
        self.game().play_deck(self.id());
    }

    #[template_callback]
    async fn export(&self) {
        let stem: String = Screen::title(self)
            .replace('/', "-")
            .chars()
            .take(60)
            .collect();
        let to_save = |chooser: &gtk::FileChooserNative| {
            chooser.set_action(gtk::FileChooserAction::Save);
            chooser.set_current_name(&format!("{stem}.{EXTENSION}"));
        };
        let Some(file) = widgets::choose_files(self, &tr!("Save Deck"), to_save)
            .await
            .pop()
        else {
            return;
        };
        let name = printable(&file.basename().unwrap_or_default().to_string_lossy());
        self.report(match self.library().export(self.id(), file).await {
            Ok(()) => tr!("Saved as {}", name),
            Err(why) => tr!("Cannot save {}: {}", name, why),
        });
    }

    #[template_callback]
    fn delete(&self) {
        let name = Screen::title(self);
        self.game()
            .deck()
            .delete(&self.game().settings(), self.id());
        if let Some(places) = Places::of(self) {
            places.go_up(false);
        }
        self.game().announce(Some(tr!("Deleted {}", name)));
    }
}
