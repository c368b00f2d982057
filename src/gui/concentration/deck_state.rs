//! The faces that the cards on the table have, as the deal and the chosen deck decide them.

use std::cell::{Cell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::deck::{DeckChoice, Faces, Pictures, TooFew};
use super::settings::CardsSettings;
use super::wording;
use crate::controller::concentration::Deal;
use crate::model::concentration::{Card, MatchRule};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::DeckState)]
    pub struct DeckState {
        #[property(get, set)]
        faces: RefCell<Faces>,
        /// Why playing cards stand in for the chosen deck, if they do.
        #[property(get, set)]
        note: RefCell<String>,
        /// Counts the choices, so that photos that took long to load do not replace a later one.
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
        let (choice, seed, pairs) = (
            DeckChoice::from_word(&settings.deck()),
            deal.seed,
            cards.len(),
        );
        // Four colours would hide which cards make a pair by colour.
        let four_color = settings.four_color() && deal.rule != MatchRule::Color;
        let this_choice = self.imp().choices.get() + 1;
        self.imp().choices.set(this_choice);
        if choice.has_pictures() && deal.rule != MatchRule::Identical {
            self.set_faces(Faces::Playing { four_color });
            return self.set_note(tr!("Pictures go with identical pairs only"));
        }

        let (state, deck) = (self.clone(), choice.clone());
        let show = move |faces: Result<Faces, TooFew>| {
            let note = faces
                .as_ref()
                .err()
                .map(|&it| wording::too_few(&deck, it, pairs));
            state.set_note(note.unwrap_or_default());
            state.set_faces(faces.unwrap_or(Faces::Playing { four_color }));
        };
        if !matches!(choice, DeckChoice::Photos(_)) {
            return show(choice.faces(&cards, seed, four_color));
        }
        self.set_faces(Faces::Pictures(Pictures::default()));
        let (state, loading) = (
            self.clone(),
            gio::spawn_blocking(move || choice.faces(&cards, seed, four_color)),
        );
        glib::spawn_future_local(async move {
            let faces = loading.await.unwrap_or(Err(TooFew(0)));
            if state.imp().choices.get() == this_choice {
                show(faces);
            }
        });
    }
}
