//! One pair of a deck, with an editor for each of its faces. Every change is saved at once.

use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::face_editor::FaceEditor;
use super::import_bar::ImportBar;
use crate::formats::deck::{Face, Pair};
use crate::gui::concentration::library::Source;
use crate::gui::concentration::state::CardsState;
use crate::gui::places::{Places, Screen};
use crate::gui::widgets::{self, Columns};

struct Parts {
    game: CardsState,
    id: String,
    index: usize,
    /// As it was when the screen opened.
    original: Pair,
    /// As this screen last left it.
    saved: RefCell<Pair>,
    editors: [FaceEditor; 2],
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct PairScreen {
        pub(super) parts: OnceCell<Parts>,
        pub(super) has_changed: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PairScreen {
        const NAME: &str = "FloodPairScreen";
        type Type = super::PairScreen;
        type ParentType = adw::Bin;
    }

    impl ObjectImpl for PairScreen {}
    impl WidgetImpl for PairScreen {}
    impl BinImpl for PairScreen {}
}

glib::wrapper! {
    pub struct PairScreen(ObjectSubclass<imp::PairScreen>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Screen for PairScreen {
    fn widget(&self) -> gtk::Widget {
        self.clone().upcast()
    }

    fn title(&self) -> String {
        tr!("Pair {}", self.parts().index + 1)
    }

    fn enter(&self) {
        if let Some(places) = Places::of(self).filter(|_| !self.is_current()) {
            places.go_up(false);
        }
    }

    fn take_focus(&self) {
        self.parts().editors[0].take_focus();
    }
}

impl PairScreen {
    pub fn new(game: &CardsState, id: &str, index: usize) -> Self {
        let screen: Self = glib::Object::new();
        let deck = game.deck().library().deck(id).expect("its editor is open");
        let original = deck.pairs[index].clone();
        let editors = [false, true].map(|is_second| {
            let face = if is_second {
                original.second.clone()
            } else {
                Some(original.first.clone())
            };
            let changed = glib::clone!(
                #[weak]
                screen,
                move || screen.save()
            );
            FaceEditor::new(game, id, is_second, face, changed)
        });
        let import: ImportBar = glib::Object::new();
        import.observe(&game.deck().importer());
        let columns = Columns::default();
        columns.start().append(&import);
        columns.start().append(&editors[0]);
        columns.end().append(&editors[1]);
        screen.add_css_class("decks");
        screen.set_child(Some(&columns));
        editors[1].set_stand_in(editors[0].face());
        screen.imp().parts.get_or_init(|| Parts {
            game: game.clone(),
            id: id.into(),
            index,
            saved: original.clone().into(),
            original,
            editors,
        });
        screen.connect_unmap(|screen| screen.parts().game.deck().importer().clear_report());
        screen
    }

    /// A photo that is dropped or pasted becomes the second face if that is free, and else the one
    /// with the focus.
    pub async fn take(&self, sources: Vec<Source>) {
        let [first, second] = &self.parts().editors;
        let has_focus = widgets::descendants(first).iter().any(|it| it.is_focus());
        let target = if has_focus && second.face().is_some() {
            first
        } else {
            second
        };
        target.take(sources).await;
    }

    fn parts(&self) -> &Parts {
        self.imp().parts.get().expect("`new` sets them")
    }

    /// Whether the deck still has the pair in its place. Another editor may have opened above a game
    /// above this screen, and a photo may arrive after it has closed.
    fn is_current(&self) -> bool {
        let Parts {
            game,
            id,
            index,
            saved,
            ..
        } = self.parts();
        let deck = game.deck().library().deck(id);
        deck.is_some_and(|deck| deck.pairs.get(*index) == Some(&saved.borrow()))
    }

    /// The visit's first change is a step that Undo takes back, and so is each loss of a photo.
    fn save(&self) {
        let Parts {
            game,
            id,
            index,
            original,
            saved,
            editors,
        } = self.parts();
        if !self.is_current() {
            return;
        }
        let pair = Pair {
            first: editors[0].face().unwrap_or(original.first.clone()),
            second: editors[1].face(),
        };
        editors[1].set_stand_in(Some(pair.first.clone()));
        let files = |pair: &Pair| -> Vec<_> {
            pair.faces()
                .filter_map(Face::photo)
                .map(|it| it.file.clone())
                .collect()
        };
        let old = saved.replace(pair.clone());
        let loses_photo = files(&old).iter().any(|file| !files(&pair).contains(file));
        if old != pair {
            let is_first_change = !self.imp().has_changed.replace(true);
            game.deck()
                .library()
                .replace(id, *index, pair, is_first_change || loses_photo);
        }
    }
}
