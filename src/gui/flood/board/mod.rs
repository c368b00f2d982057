//! The board: the graphical display's own picture of the game.

mod confetti;
mod map;
mod painter;
mod pixels;

use std::cell::{Cell, OnceCell, RefCell};
use std::sync::Arc;
use std::time::Instant;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{cairo, glib};
use tr::tr;

pub use self::map::shade;
use self::painter::Painter;
use self::pixels::Pixels;
use super::look::{Look, Palette};
use super::position::{self, Pick, Position};
use super::wording;
use crate::ai::review::Map;
use crate::gui::widgets::{self, Geometry, TileGrid, TileStyle};
use crate::model::flood::Event;
use crate::model::grid::{Coord, Shaped};

/// The seconds that the map waits for the last ripple, and then takes to appear.
const MAP_DELAY: f64 = 0.5;
const MAP_FADE: f64 = 0.5;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct BoardView {
        pub(super) grid: TileGrid,
        pub(super) position: RefCell<Position>,
        pub(super) signals: OnceCell<glib::SignalGroup>,
        pub(super) pixels: RefCell<Option<Pixels>>,
        pub(super) won_at: Cell<Option<Instant>>,
        pub(super) map: RefCell<Option<Arc<Map>>>,
        /// While the map is appearing.
        pub(super) mapped_at: Cell<Option<Instant>>,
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
            self.grid.connect_hovered(glib::clone!(
                #[weak]
                view,
                move |at| view.point_at(at)
            ));
            self.grid.connect_stepped(glib::clone!(
                #[weak]
                view,
                move |at| view.point_at(Some(at))
            ));
            view.show(&view.position());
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
        view.position().set_look(Look {
            palette: Palette::Bright,
            ..Look::default()
        });
        view.grid().set_style(TileStyle::default());
        view.set_can_target(false);
        view.set_can_focus(false);
        view
    }

    pub fn grid(&self) -> &TileGrid {
        &self.imp().grid
    }

    pub fn position(&self) -> Position {
        self.imp().position.borrow().clone()
    }

    /// Shows this position from now on.
    pub fn show(&self, position: &Position) {
        let imp = self.imp();
        let signals = imp
            .signals
            .get_or_init(|| position::signals(self, Self::follow, Self::follow_property));
        signals.set_target(Some(position));
        if imp.position.replace(position.clone()) != *position {
            self.lay_out();
        }
    }

    fn follow(&self, event: &Event) {
        let imp = self.imp();
        match (event, imp.pixels.borrow_mut().as_mut()) {
            (Event::Flooded(ripple), Some(pixels)) => {
                pixels.flood(ripple.clone(), self.is_animated());
                imp.won_at.set(None);
                self.animate();
            }
            (Event::Painted(at, color), Some(pixels)) => pixels.paint(*at, *color),
            _ => {}
        }
        match event {
            Event::Replaced(_) => self.lay_out(),
            Event::Flooded(_) | Event::Painted(..) => self.grid().rename(),
            Event::Stands(_) => self
                .grid()
                .hovered()
                .into_iter()
                .for_each(|at| self.point_at(Some(at))),
        }
        self.grid().redraw();
    }

    fn follow_property(&self, name: &str) {
        match name {
            "look" => self.lay_out(),
            _ => self.grid().redraw(),
        }
    }

    fn lay_out(&self) {
        let (imp, position) = (self.imp(), self.position());
        if let Some(board) = position.board() {
            imp.pixels
                .replace(Some(Pixels::new(&board, position.look())));
            imp.won_at.set(None);
            self.grid().set_shape(board.shape());
            self.grid().rename();
            self.grid().redraw();
        }
    }

    fn point_at(&self, at: Option<Coord>) {
        let position = self.position();
        let pointed = Pick(at.and_then(|at| position.color_at(at)));
        if pointed != position.pointed() {
            position.set_pointed(pointed);
        }
    }

    /// Shows when each cell was taken, in place of the colours.
    pub fn show_map(&self, map: Option<Arc<Map>>) {
        let imp = self.imp();
        let follows_a_move = map.is_some() && imp.ticking.get() && self.is_animated();
        imp.mapped_at.set(follows_a_move.then(Instant::now));
        imp.map.replace(map);
        self.grid().redraw();
    }

    pub fn celebrate(&self) {
        if self.is_animated() {
            self.imp().won_at.set(Some(Instant::now()));
            self.animate();
        }
    }

    fn cell_name(&self, at: Coord) -> String {
        let color = self.position().color_at(at).map(wording::color_name);
        tr!(
            "row {}, column {}, {}",
            at.y(),
            at.x(),
            color.unwrap_or_default()
        )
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
            imp.mapped_at.update(|start| {
                start.filter(|at| at.elapsed().as_secs_f64() < MAP_DELAY + MAP_FADE)
            });
            imp.ticking
                .set(rippling || imp.won_at.get().is_some() || imp.mapped_at.get().is_some());
            view.grid().redraw();
            imp.ticking.get().into()
        });
    }

    fn paint(&self, cairo: &cairo::Context, geometry: &Geometry) -> Result<(), cairo::Error> {
        let (imp, position) = (self.imp(), self.position());
        let image = imp
            .pixels
            .borrow_mut()
            .as_mut()
            .map(Pixels::image)
            .transpose()?;
        let Some((board, image)) = position.board().zip(image) else {
            return Ok(());
        };
        let painter = Painter {
            cairo,
            geometry,
            board: &board,
            look: position.look(),
        };
        if imp.plain.get() {
            return painter.cells(&image);
        }
        painter.frame()?;
        painter.cells(&image)?;
        let prospects = position.prospects();
        let age = imp
            .mapped_at
            .get()
            .map_or(f64::MAX, |at| at.elapsed().as_secs_f64());
        let opacity = ((age - MAP_DELAY) / MAP_FADE).clamp(0.0, 1.0);
        let map = imp
            .map
            .borrow()
            .clone()
            .filter(|map| map.taken_at.len() == board.shape().area());
        if map.is_none() || opacity < 1.0 {
            painter.marks(
                self,
                prospects.as_ref().map(|prospects| &prospects.territory),
            )?;
        }
        match (map, prospects) {
            (Some(map), _) => {
                cairo.push_group();
                painter.cells(&map::image(&map, &board, painter.look)?)?;
                map::seams(cairo, geometry, &map)?;
                cairo.pop_group_to_source()?;
                cairo.paint_with_alpha(opacity)?;
            }
            (None, Some(prospects)) => {
                painter.outline(&prospects.territory)?;
                let previewed = position.previewed();
                if let Some((color, cells)) =
                    previewed.and_then(|color| Some((color, prospects.gains.get(color.index())?)))
                {
                    painter.preview(cells, color)?;
                }
                // The reason belongs to the chosen colour, and not to one that is pointed at.
                if previewed == position.chosen().0 {
                    painter.signs(&position.marked().0, &position.crossed().0)?;
                }
                painter.origin()?;
            }
            (None, None) => {
                painter.grid_lines()?;
                painter.origin()?;
            }
        }
        match imp.won_at.get() {
            Some(at) => confetti::draw(
                cairo,
                geometry.view,
                painter.look,
                at.elapsed().as_secs_f64(),
            ),
            None => Ok(()),
        }
    }
}
