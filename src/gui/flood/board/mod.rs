//! The board: the graphical display's own picture of the game.

mod confetti;
mod painter;
mod pixels;

use std::cell::{Cell, Ref, RefCell};
use std::time::Instant;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{cairo, glib};
use tr::tr;

use self::painter::Painter;
use self::pixels::Pixels;
use super::look::Look;
use crate::controller::flood::{Picture, phrases};
use crate::gui::widgets::{self, Geometry, TileGrid, TileStyle};
use crate::model::flood::{Color, Event, Territory};
use crate::model::grid::{Coord, Shaped};

/// What follows from the picture while a game is played on it.
struct Prospects {
    territory: Territory,
    /// The cells that each colour would take.
    gains: Vec<Vec<Coord>>,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct BoardView {
        pub(super) grid: TileGrid,
        pub(super) picture: RefCell<Picture>,
        pub(super) pixels: RefCell<Option<Pixels>>,
        /// Worked out when first needed after a change.
        pub(super) prospects: RefCell<Option<Prospects>>,
        pub(super) look: Cell<Look>,
        pub(super) previewed: Cell<Option<Color>>,
        pub(super) won_at: Cell<Option<Instant>>,
        pub(super) ticking: Cell<bool>,
        pub(super) plain: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BoardView {
        const NAME: &str = "FloodBoardView";
        type Type = super::BoardView;
        type ParentType = adw::Bin;
    }

    impl ObjectImpl for BoardView {
        fn constructed(&self) {
            self.parent_constructed();
            let view = self.obj();
            view.set_child(Some(&self.grid));
            widgets::set_name(&self.grid, &tr!("Board"));
            self.grid.set_style(TileStyle {
                margin: 24.0,
                ..TileStyle::default()
            });
            self.grid.set_painter(glib::clone!(
                #[weak]
                view,
                #[upgrade_or]
                Ok(()),
                move |cairo, geometry| view.paint(cairo, geometry)
            ));
            self.grid.set_namer(glib::clone!(
                #[weak]
                view,
                #[upgrade_or_default]
                move |at| view.cell_name(at)
            ));
        }
    }

    impl WidgetImpl for BoardView {}
    impl BinImpl for BoardView {}
}

glib::wrapper! {
    pub struct BoardView(ObjectSubclass<imp::BoardView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Default for BoardView {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl BoardView {
    /// Nothing but the cells, from edge to edge, for `-graphics`.
    pub fn plain() -> Self {
        let view = Self::default();
        view.imp().plain.set(true);
        view.grid().set_style(TileStyle::default());
        view.set_can_target(false);
        view.set_can_focus(false);
        view
    }

    pub fn grid(&self) -> &TileGrid {
        &self.imp().grid
    }

    pub fn picture(&self) -> Ref<'_, Picture> {
        self.imp().picture.borrow()
    }

    pub fn color_at(&self, at: Coord) -> Option<Color> {
        self.picture().board.as_ref().map(|board| board.color(at))
    }

    pub fn show(&self, event: &Event) {
        let imp = self.imp();
        imp.picture.borrow_mut().apply(event);
        imp.prospects.take();
        match (event, &mut *imp.pixels.borrow_mut()) {
            (Event::Replaced(board), pixels) => {
                *pixels = Some(Pixels::new(board, imp.look.get()));
                imp.won_at.set(None);
            }
            (Event::Flooded(ripple), Some(pixels)) => {
                pixels.flood(ripple.clone(), self.is_animated());
                imp.won_at.set(None);
                self.animate();
            }
            (Event::Painted(at, color), Some(pixels)) => pixels.paint(*at, *color),
            _ => {}
        }
        if let Event::Replaced(board) = event {
            self.grid().set_shape(board.shape());
        }
        if !matches!(event, Event::Stands(_)) {
            self.grid().rename();
        }
        self.grid().redraw();
    }

    pub fn set_look(&self, look: Look) {
        self.imp().look.set(look);
        self.imp().pixels.replace(
            self.picture()
                .board
                .as_ref()
                .map(|board| Pixels::new(board, look)),
        );
        self.grid().redraw();
    }

    /// Points out the cells that a colour would take.
    pub fn set_preview(&self, color: Option<Color>) {
        if self.imp().previewed.replace(color) != color {
            self.grid().redraw();
        }
    }

    pub fn celebrate(&self) {
        if self.is_animated() {
            self.imp().won_at.set(Some(Instant::now()));
            self.animate();
        }
    }

    /// How many cells the player holds, and how many each colour would add, if there is a game.
    pub fn tally(&self) -> Option<(usize, Vec<usize>)> {
        let prospects = self.prospects()?;
        Some((
            prospects.territory.size(),
            prospects.gains.iter().map(Vec::len).collect(),
        ))
    }

    fn prospects(&self) -> Option<Ref<'_, Prospects>> {
        let picture = self.picture();
        let board = picture.standing.and(picture.board.as_ref())?;
        self.imp().prospects.borrow_mut().get_or_insert_with(|| {
            let territory = Territory::of(board);
            let gains = Color::first(board.colors())
                .map(|color| territory.gain(board, color))
                .collect();
            Prospects { territory, gains }
        });
        Ref::filter_map(self.imp().prospects.borrow(), Option::as_ref).ok()
    }

    fn cell_name(&self, at: Coord) -> String {
        let color = self
            .color_at(at)
            .map(phrases::color_name)
            .unwrap_or_default();
        tr!("row {}, column {}, {}", at.y(), at.x(), color)
    }

    fn is_animated(&self) -> bool {
        !self.imp().plain.get() && widgets::animates(self)
    }

    /// Redraws in every frame, until nothing moves.
    fn animate(&self) {
        if self.imp().ticking.replace(true) {
            return;
        }
        self.add_tick_callback(|view, _| {
            let imp = view.imp();
            let rippling = imp
                .pixels
                .borrow_mut()
                .as_mut()
                .is_some_and(Pixels::advance);
            imp.won_at
                .update(|won| won.filter(|at| at.elapsed().as_secs_f64() < confetti::SECONDS));
            imp.ticking.set(rippling || imp.won_at.get().is_some());
            view.grid().redraw();
            imp.ticking.get().into()
        });
    }

    fn paint(&self, cairo: &cairo::Context, geometry: &Geometry) -> Result<(), cairo::Error> {
        let (imp, picture) = (self.imp(), self.picture());
        let image = imp
            .pixels
            .borrow_mut()
            .as_mut()
            .map(Pixels::image)
            .transpose()?;
        let Some((board, image)) = picture.board.as_ref().zip(image) else {
            return Ok(());
        };
        let painter = Painter {
            cairo,
            geometry,
            board,
            look: imp.look.get(),
        };
        if imp.plain.get() {
            return painter.cells(&image);
        }
        painter.frame()?;
        painter.cells(&image)?;
        let prospects = self.prospects();
        painter.marks(
            self,
            prospects.as_ref().map(|prospects| &prospects.territory),
        )?;
        if let Some(prospects) = &prospects {
            painter.outline(&prospects.territory)?;
            if let Some((color, cells)) = imp
                .previewed
                .get()
                .and_then(|color| Some((color, prospects.gains.get(color.index())?)))
            {
                painter.preview(cells, color)?;
            }
        } else {
            painter.grid_lines()?;
        }
        painter.origin()?;
        match imp.won_at.get() {
            Some(at) => confetti::draw(
                cairo,
                geometry.bounds,
                painter.look,
                at.elapsed().as_secs_f64(),
            ),
            None => Ok(()),
        }
    }
}
