//! The faces that the cards on the table have, as the deal and the chosen deck decide them.

use std::cell::RefCell;
use std::sync::Arc;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use tr::tr;

use super::deck::{self, ASPECT, DeckChoice, Faces, MOST_PAIRS};
use super::library::{Importer, Library};
use super::settings::CardsSettings;
use crate::controller::concentration::{Deal, InPlay};
use crate::formats::deck::Pair;
use crate::model::concentration::MatchRule;

/// The pixels that a deal's photos may take up together. The more cards, the smaller each is shown.
const PHOTO_PIXELS: f64 = 5e6;
const WIDEST_PHOTO: f64 = 900.0;

/// All that the faces depend on.
#[derive(PartialEq)]
struct Recipe {
    choice: DeckChoice,
    /// `None` for a built-in deck, and until the library is loaded.
    own_pairs: Option<Vec<Pair>>,
    in_play: InPlay,
    seed: u64,
    four_color: bool,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::DeckState)]
    pub struct DeckState {
        #[property(get)]
        importer: Importer,
        #[property(get)]
        pub(super) faces: RefCell<Faces>,
        /// Of the deck that is on the table.
        #[property(get)]
        pub(super) name: RefCell<String>,
        /// Why there are playing cards among the chosen deck's, if there are.
        #[property(get)]
        pub(super) note: RefCell<String>,
        /// The photos that are being loaded are wanted for as long as this lives.
        pub(super) recipe: RefCell<Option<Arc<Recipe>>>,
        /// The last deck that was deleted while it was the chosen one.
        pub(super) deleted_choice: RefCell<Option<DeckChoice>>,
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
    pub fn library(&self) -> Library {
        self.importer().library()
    }

    /// The most pairs that a new game with that deck has. An empty deck leaves it to the playing cards.
    pub fn most_pairs(&self, choice: &DeckChoice) -> usize {
        match deck::capacity(&self.library().pairs(choice)) {
            0 => MOST_PAIRS,
            pairs => pairs.max(2),
        }
    }

    /// The playing cards take the place of a deck that was the chosen one.
    pub fn delete(&self, settings: &CardsSettings, id: &str) {
        let choice = DeckChoice::Own(id.into());
        if settings.deck_choice() == choice {
            settings.set_deck(DeckChoice::Playing.to_string());
            self.imp().deleted_choice.replace(Some(choice));
        }
        self.library().set_deleted(id, true);
    }

    /// Undoes [`DeckState::delete`].
    pub fn bring_back(&self, settings: &CardsSettings, id: &str) {
        let choice = DeckChoice::Own(id.into());
        let deleted_choice = &self.imp().deleted_choice;
        let was_chosen = deleted_choice.borrow_mut().take_if(|it| *it == choice);
        self.library().set_deleted(id, false);
        if let Some(choice) = was_chosen {
            settings.set_deck(choice.to_string());
        }
    }

    /// Gives faces to the cards of the deal.
    pub fn choose(&self, settings: &CardsSettings, deal: &Deal, in_play: &InPlay) {
        let library = self.library();
        let chosen = settings.deck_choice();
        let is_own = matches!(chosen, DeckChoice::Own(_));
        let fits = chosen.has_suits() || deal.rule == MatchRule::Identical;
        let choice = if fits { chosen } else { DeckChoice::Playing };

        if is_own && !library.is_loaded() {
            let library = library.clone();
            glib::spawn_future_local(async move { library.load().await });
        }
        self.lend(Recipe {
            own_pairs: library.chosen(&choice).map(|deck| deck.pairs.clone()),
            choice: choice.clone(),
            in_play: in_play.clone(),
            seed: deal.seed,
            // Four colours would hide which cards make a pair by colour.
            four_color: settings.four_color() && deal.rule != MatchRule::Color,
        });

        let name = library.name(&choice);
        let lent = self.faces().pair_count();
        let lacking = in_play.cards.len() - lent;
        let (name, note) = match lent {
            _ if !fits => (name, tr!("This deck goes with identical pairs only")),
            _ if choice.has_suits() || lacking == 0 => (name, String::new()),
            0 if is_own && !library.is_loaded() => (name, String::new()),
            0 => (
                DeckChoice::Playing.built_in_name(),
                tr!("The deck is empty or gone, so playing cards stand in"),
            ),
            _ => {
                let note = tr!(
                    "“{}” is one pair short, so playing cards fill in"
                        | "“{}” is {n} pairs short, so playing cards fill in" % lacking,
                    name
                );
                (name, note)
            }
        };
        self.imp().name.replace(name);
        self.imp().note.replace(note);
        self.notify_name();
        self.notify_note();
    }

    /// The names are there at once, and the photos follow.
    fn lend(&self, recipe: Recipe) {
        if self.imp().recipe.borrow().as_deref() == Some(&recipe) {
            return;
        }
        let four_color = recipe.four_color;
        let faces = match &recipe.choice {
            DeckChoice::Playing => Faces::Playing { four_color },
            DeckChoice::LargePrint => Faces::LargePrint { four_color },
            other => Faces::lend(&self.library().pairs(other), &recipe.in_play, recipe.seed),
        };
        let recipe = Arc::new(recipe);
        let wanted = Arc::downgrade(&recipe);
        self.imp().recipe.replace(Some(recipe.clone()));
        self.set_faces(faces.clone());
        let (DeckChoice::Own(id), 1..) = (recipe.choice.clone(), faces.photo_count()) else {
            return;
        };
        let width = (PHOTO_PIXELS * ASPECT / faces.photo_count() as f64)
            .sqrt()
            .min(WIDEST_PHOTO);
        let is_wanted = move || wanted.strong_count() > 0;
        let state = self.clone();
        glib::spawn_future_local(async move {
            let faces = state
                .library()
                .with_photos(&id, faces, width as i32, is_wanted.clone())
                .await;
            if is_wanted() {
                state.set_faces(faces);
            }
        });
    }

    fn set_faces(&self, faces: Faces) {
        self.imp().faces.replace(faces);
        self.notify_faces();
    }
}
