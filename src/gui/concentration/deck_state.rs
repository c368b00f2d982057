//! The faces that the cards on the table have, as the deal and the chosen deck decide them.

use std::cell::{Cell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::deck::{DeckChoice, Faces, Pictures, TooFewPictures};
use super::settings::CardsSettings;
use super::wording;
use crate::controller::concentration::Deal;
use crate::model::concentration::{Card, MatchRule};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::DeckState)]
    pub struct DeckState {
        #[property(get)]
        pub(super) faces: RefCell<Faces>,
        /// Why playing cards stand in for the chosen deck, if they do.
        #[property(get)]
        pub(super) note: RefCell<String>,
        /// Counts calls of `choose`, so that slow photos cannot replace a later choice.
        pub(super) choices: Cell<u64>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DeckState {
        const NAME: &str = "FloodDeckState";
        type Type = super::DeckState;
    }

    #[glib::derived_properties]
    impl ObjectImpl for DeckState {}
}

glib::wrapper! {
    pub struct DeckState(ObjectSubclass<imp::DeckState>);
}

impl Default for DeckState {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl DeckState {
    /// Gives faces to the different `cards` of the deal.
    pub fn choose(&self, settings: &CardsSettings, deal: &Deal, cards: Vec<Card>) {
        let choice = DeckChoice::from_word(&settings.deck());
        let seed = deal.seed;
        let pairs = cards.len();
        // Four colours would hide which cards make a pair by colour.
        let four_color = settings.four_color() && deal.rule != MatchRule::Color;
        let this_choice = self.imp().choices.get() + 1;
        self.imp().choices.set(this_choice);
        if choice.has_pictures() && deal.rule != MatchRule::Identical {
            let note = tr!("Pictures go with identical pairs only");
            return self.set(Faces::Playing { four_color }, note);
        }

        let state = self.clone();
        let deck = choice.clone();
        let show = move |faces: Result<Faces, TooFewPictures>| {
            let note = faces
                .as_ref()
                .err()
                .map(|&it| wording::too_few(&deck, it, pairs));
            state.set(
                faces.unwrap_or(Faces::Playing { four_color }),
                note.unwrap_or_default(),
            );
        };
        if !matches!(choice, DeckChoice::Photos(_)) {
            return show(choice.faces(&cards, seed, four_color));
        }
        self.set(Faces::Pictures(Pictures::default()), self.note());
        let state = self.clone();
        let loading = gio::spawn_blocking(move || choice.faces(&cards, seed, four_color));
        glib::spawn_future_local(async move {
            let faces = loading.await.unwrap_or(Err(TooFewPictures(0)));
            if state.imp().choices.get() == this_choice {
                show(faces);
            }
        });
    }

    fn set(&self, faces: Faces, note: String) {
        self.imp().faces.replace(faces);
        self.imp().note.replace(note);
        self.notify_note();
        self.notify_faces();
    }
}
