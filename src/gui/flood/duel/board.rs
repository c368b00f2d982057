//! The board of a duel, on which a move spreads from the mover's corner.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{cairo, glib};
use tr::tr;

use super::painter::{Painter, Tile};
use super::state::DuelState;
use crate::gui::flood::position::Pick;
use crate::gui::widgets::{self, Drawn, Geometry, TileGrid, TileStyle};
use crate::model::duel::Position;
use crate::model::flood::Color;
use crate::model::grid::{Coord, Grid, Shaped};

/// How long a move takes to spread, in microseconds.
const SPREADING: i64 = 280_000;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::DuelBoard)]
    pub struct DuelBoard {
        #[property(get, construct_only)]
        state: RefCell<Option<DuelState>>,
        pub(super) grid: TileGrid,
        /// What is drawn, which trails the position while a move spreads.
        pub(super) tiles: RefCell<Vec<Tile>>,
        pub(super) spreading: Cell<Option<gtk::TickCallbackId>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DuelBoard {
        const NAME: &str = "FloodDuelBoard";
        type Type = super::DuelBoard;
        type ParentType = adw::Bin;
    }

    #[glib::derived_properties]
    impl ObjectImpl for DuelBoard {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_child(Some(&self.grid));
            self.obj().connect_grid();
        }
    }

    impl WidgetImpl for DuelBoard {}
    impl BinImpl for DuelBoard {}
}

glib::wrapper! {
    pub struct DuelBoard(ObjectSubclass<imp::DuelBoard>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DuelBoard {
    fn game(&self) -> DuelState {
        self.state().expect("the view's template gives it")
    }

    pub fn grid(&self) -> &TileGrid {
        &self.imp().grid
    }

    fn connect_grid(&self) {
        let (board, grid, state) = (self, self.grid(), self.game());
        widgets::set_name(grid, &tr!("Board"));
        grid.set_style(TileStyle {
            margin: 24.0,
            ..TileStyle::default()
        });
        grid.set_painter(glib::clone!(
            #[weak]
            board,
            #[upgrade_or]
            Ok(()),
            move |cairo, geometry| board.paint(cairo, geometry)
        ));
        grid.set_namer(glib::clone!(
            #[weak]
            state,
            #[upgrade_or_default]
            move |at| {
                let position = state.scene().position;
                position.map_or_else(String::new, |position| state.names().cell(&position, at))
            }
        ));
        grid.connect_activated(glib::clone!(
            #[weak]
            board,
            move |at| board.play(at)
        ));
        grid.connect_hovered(glib::clone!(
            #[weak]
            board,
            move |at| board.point(at)
        ));
        grid.connect_stepped(glib::clone!(
            #[weak]
            board,
            move |at| board.point(Some(at))
        ));
        state.on(&["scene"], self, Self::show_scene);
        state.on(
            &["look", "pointed", "advised", "can-move"],
            grid,
            TileGrid::redraw,
        );
    }

    fn color_at(&self, at: Coord) -> Option<Color> {
        let position = self.game().scene().position?;
        let board = position.board();
        board.coord(at.x(), at.y()).map(|at| board.color(at))
    }

    fn play(&self, at: Coord) {
        self.color_at(at).inspect(|&color| self.game().play(color));
    }

    fn point(&self, at: Option<Coord>) {
        self.game()
            .set_pointed(Pick(at.and_then(|at| self.color_at(at))));
    }

    fn show_scene(&self) {
        let (imp, scene) = (self.imp(), self.game().scene());
        let Some(position) = scene.position else {
            return;
        };
        if let Some(spreading) = imp.spreading.take() {
            spreading.remove();
        }
        let shape = position.board().shape();
        if self.grid().shape() != Some(shape) {
            self.grid().set_shape(shape);
        }
        self.grid().rename();
        self.grid().redraw();
        let ripple = scene
            .ripple
            .filter(|_| self.is_mapped() && widgets::animates(self));
        let Some(ripple) = ripple else {
            imp.tiles.replace(tiles(&position));
            return;
        };
        let (began, target) = (glib::monotonic_time(), tiles(&position));
        let depth = ripple
            .cells
            .last()
            .map_or(0, |&(_, depth)| i64::from(depth));
        let spreading = self.add_tick_callback(move |board, clock| {
            let (front, imp) = (
                (clock.frame_time() - began) * (depth + 1) / SPREADING,
                board.imp(),
            );
            let mut tiles = target.clone();
            for &(at, _) in ripple
                .cells
                .iter()
                .filter(|&&(_, depth)| i64::from(depth) > front)
            {
                tiles[shape.index(at)] = imp.tiles.borrow()[shape.index(at)];
            }
            imp.tiles.replace(tiles);
            board.grid().redraw();
            if front >= depth {
                imp.spreading.take();
            }
            (front < depth).into()
        });
        imp.spreading.set(Some(spreading));
    }

    fn paint(&self, cairo: &cairo::Context, geometry: &Geometry) -> Drawn {
        let (state, tiles) = (self.game(), &self.imp().tiles.borrow());
        let painter = Painter {
            cairo,
            geometry,
            look: state.look(),
            tiles,
        };
        painter.ground()?;
        painter.cells()?;
        painter.marks(self)?;
        match state.previewed() {
            Some(color) => painter.preview(state.scene().gain(color)),
            None => Ok(()),
        }
    }
}

fn tiles(position: &Position) -> Vec<Tile> {
    let board = position.board();
    let tile = |at| (board.color(at), position.holder(at));
    board.shape().coords().map(tile).collect()
}
