//! The cards on the table.

use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{cairo, glib};
use tr::tr;

use super::deck::{self, Deck, Side};
use crate::controller::concentration::{Picture, Seen, Update};
use crate::gui::widgets::{Geometry, TileGrid, TileStyle};
use crate::model::grid::Coord;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct TableView {
        pub(super) grid: TileGrid,
        pub(super) picture: RefCell<Picture>,
        pub(super) deck: RefCell<Deck>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TableView {
        const NAME: &str = "FloodTableView";
        type Type = super::TableView;
        type ParentType = adw::Bin;
    }

    impl ObjectImpl for TableView {
        fn constructed(&self) {
            self.parent_constructed();
            let table = self.obj();
            table.set_child(Some(&self.grid));
            self.grid.set_style(TileStyle {
                aspect: deck::ASPECT,
                gap: 0.1,
                margin: 24.0,
            });
            self.grid.set_painter(glib::clone!(
                #[weak]
                table,
                #[upgrade_or]
                Ok(()),
                move |cairo, geometry| table.paint(cairo, geometry)
            ));
            self.grid.set_namer(glib::clone!(
                #[weak]
                table,
                #[upgrade_or_default]
                move |at| table.name(at)
            ));
        }
    }

    impl WidgetImpl for TableView {}
    impl BinImpl for TableView {}
}

glib::wrapper! {
    pub struct TableView(ObjectSubclass<imp::TableView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl TableView {
    /// A table that only shows, for `-graphics`.
    pub fn plain() -> Self {
        glib::Object::new()
    }

    pub fn grid(&self) -> &TileGrid {
        &self.imp().grid
    }

    pub fn show(&self, update: &Update) {
        let Update::Game(event) = update else { return };
        self.imp().picture.borrow_mut().apply(event);
        let Picture { shape, cursor, .. } = *self.imp().picture.borrow();
        shape.inspect(|&shape| self.grid().set_shape(shape));
        cursor.inspect(|&at| self.grid().set_cursor(at));
        self.grid().rename();
        self.grid().redraw();
    }

    fn name(&self, at: Coord) -> String {
        let picture = self.imp().picture.borrow();
        let seen = match picture.shape.map(|shape| picture.squares[shape.index(at)]) {
            Some(Seen::FaceUp(card)) => card.to_string(),
            Some(Seen::FaceDown) => tr!("face down"),
            _ => tr!("gone"),
        };
        tr!("row {}, column {}, {}", at.y(), at.x(), seen)
    }

    fn paint(&self, cairo: &cairo::Context, geometry: &Geometry) -> Result<(), cairo::Error> {
        for (at, seen) in geometry
            .shape
            .coords()
            .zip(&self.imp().picture.borrow().squares)
        {
            let side = match seen {
                Seen::FaceDown => Side::Back,
                Seen::FaceUp(card) => Side::Face(*card),
                Seen::Gone => continue,
            };
            let (tile, width) = (geometry.tile(at), (geometry.tile_width as i32).max(1));
            let image =
                self.imp()
                    .deck
                    .borrow_mut()
                    .image(side, width, self.scale_factor(), false)?;
            cairo.set_source_surface(&image, tile.x, tile.y)?;
            cairo.paint()?;
        }
        Ok(())
    }
}
