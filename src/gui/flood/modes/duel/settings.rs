//! The duel that the player last chose.

use std::cell::{Cell, RefCell};

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::controller::Seat;
use crate::controller::flood::modes::duel::{Request, Source};
use crate::formats::printable;
use crate::model::duel::Deal;
use crate::model::grid::Shape;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::DuelSettings)]
    pub struct DuelSettings {
        /// Whether a duel has ever been finished. Until then the page tells the rules.
        #[property(get, set)]
        knows_duel: Cell<bool>,
        #[property(get, set, construct, minimum = 4, maximum = 30, default = 8)]
        duel_width: Cell<u32>,
        #[property(get, set, construct, minimum = 4, maximum = 30, default = 7)]
        duel_height: Cell<u32>,
        #[property(get, set, construct, minimum = 4, maximum = 10, default = 6)]
        duel_colors: Cell<u32>,
        #[property(get, set, construct, default = Some("human"))]
        duel_first: RefCell<String>,
        #[property(get, set, construct, default = Some("casual"))]
        duel_second: RefCell<String>,
        /// The computer that comes back after a duel with a friend.
        #[property(get, set, construct, default = Some("casual"))]
        duel_level: RefCell<String>,
        /// One line for each seat.
        #[property(get, set)]
        duel_names: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DuelSettings {
        const NAME: &str = "FloodDuelSettings";
        type Type = super::DuelSettings;
    }

    #[glib::derived_properties]
    impl ObjectImpl for DuelSettings {}
}

glib::wrapper! {
    pub struct DuelSettings(ObjectSubclass<imp::DuelSettings>);
}

impl Default for DuelSettings {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl DuelSettings {
    /// The name that was typed for each seat, which may be empty.
    pub fn names(&self) -> [String; 2] {
        let lines = self.duel_names();
        let mut names = lines.lines().map(printable);
        std::array::from_fn(|_| names.next().unwrap_or_default())
    }

    pub fn set_names(&self, names: &[String; 2]) {
        self.set_duel_names(names.join("\n"));
    }

    pub fn swap_names(&self) {
        let [first, second] = self.names();
        self.set_names(&[second, first]);
    }

    pub fn seats(&self) -> [Seat; 2] {
        [self.duel_first(), self.duel_second()]
            .map(|word| Seat::from_word(&word).unwrap_or(Seat::Human))
    }

    pub fn set_seats(&self, seats: [Seat; 2]) {
        if let Some(computer) = seats.into_iter().rfind(|&seat| seat != Seat::Human) {
            self.set_duel_level(computer.word());
        }
        self.set_duel_first(seats[0].word());
        self.set_duel_second(seats[1].word());
    }

    /// A fresh duel of the kind that the player last chose.
    pub fn request(&self) -> Request {
        let shape = Shape::new(self.duel_width() as usize, self.duel_height() as usize);
        Request {
            source: Source::Dealt {
                shape: shape.unwrap_or(Deal::STANDARD_SHAPE),
                colors: self.duel_colors() as u8,
            },
            seats: self.seats(),
            seed: None,
        }
    }
}
