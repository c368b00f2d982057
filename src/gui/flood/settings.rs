//! What the player has chosen for Flood It.

use std::cell::{Cell, RefCell};

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::look::{Look, Marks, Palette};
use crate::model::flood::{Deal, Level};
use crate::model::grid::Shape;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::FloodSettings)]
    pub struct FloodSettings {
        #[property(get, set, builder(Marks::None))]
        cell_marks: Cell<Marks>,
        #[property(get, set)]
        color_blind: Cell<bool>,
        #[property(get, set, builder(Palette::Soft))]
        palette: Cell<Palette>,
        /// Whether a few moves have ever been made. Until then the page tells the goal.
        #[property(get, set)]
        knows_goal: Cell<bool>,
        /// Whether to tell if the game can still be won.
        #[property(get, set)]
        outlook: Cell<bool>,
        #[property(get, set, construct, minimum = 2, maximum = 100, default = 14)]
        flood_width: Cell<u32>,
        #[property(get, set, construct, minimum = 2, maximum = 100, default = 14)]
        flood_height: Cell<u32>,
        #[property(get, set, construct, minimum = 3, maximum = 10, default = 5)]
        flood_colors: Cell<u32>,
        #[property(get, set, construct, default = Some("normal"))]
        flood_level: RefCell<String>,
        #[property(get, set, construct, default = Some("top-left"))]
        flood_start: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FloodSettings {
        const NAME: &str = "FloodItSettings";
        type Type = super::FloodSettings;
    }

    #[glib::derived_properties]
    impl ObjectImpl for FloodSettings {}
}

glib::wrapper! {
    pub struct FloodSettings(ObjectSubclass<imp::FloodSettings>);
}

impl Default for FloodSettings {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl FloodSettings {
    pub fn look(&self) -> Look {
        Look {
            palette: self.palette(),
            color_blind: self.color_blind(),
            marks: self.cell_marks(),
        }
    }

    /// The deal that the player last chose, with a fresh seed.
    pub fn usual_deal(&self) -> Deal {
        let standard = Deal::standard(rand::random());
        let shape = Shape::new(self.flood_width() as usize, self.flood_height() as usize);
        Deal {
            shape: shape.unwrap_or(standard.shape),
            colors: self.flood_colors() as u8,
            level: Level::from_word(&self.flood_level()).unwrap_or_default(),
            start: self.flood_start().parse().unwrap_or_default(),
            ..standard
        }
    }

    pub fn remember(&self, deal: &Deal) {
        self.set_flood_width(deal.shape.columns() as u32);
        self.set_flood_height(deal.shape.rows() as u32);
        self.set_flood_colors(u32::from(deal.colors));
        self.set_flood_level(deal.level.word());
        self.set_flood_start(deal.start.word());
    }
}
