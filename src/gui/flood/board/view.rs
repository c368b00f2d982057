//! The board's widget: it observes a scene, and animates its changes.

use std::cell::{Cell, OnceCell, RefCell};
use std::time::Instant;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{cairo, glib};
use tr::tr;

use super::painter::Painter;
use super::pixels::Pixels;
use super::{confetti, map};
use crate::gui::flood::look::{Look, Palette};
use crate::gui::flood::scene::{Holdings, Scene};
use crate::gui::flood::scene_model::{SceneChange, SceneModel};
use crate::gui::widgets::{self, Drawn, Geometry, TileGrid, TileStyle};
use crate::model::grid::{Coord, Shaped};

/// The seconds that the map waits for the last ripple, and then takes to appear.
const MAP_DELAY: f64 = 0.5;
const MAP_FADE: f64 = 0.5;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::BoardView)]
    pub struct BoardView {
        #[property(get, construct_only)]
        model: OnceCell<SceneModel>,
        pub(super) grid: TileGrid,
        pub(super) pixels: RefCell<Option<Pixels>>,
        /// While the confetti flies.
        pub(super) won_at: Cell<Option<Instant>>,
        /// While the map is appearing.
        pub(super) mapped_at: Cell<Option<Instant>>,
        pub(super) is_ticking: Cell<bool>,
        pub(super) is_plain: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BoardView {
        const NAME: &str = "FloodBoardView";
        type Type = super::BoardView;
        type ParentType = adw::Bin;
    }

    #[glib::derived_properties]
    impl ObjectImpl for BoardView {
        fn constructed(&self) {
            self.parent_constructed();
            let view = self.obj();
            view.set_child(Some(&self.grid));
            widgets::set_name(&self.grid, &tr!("Board"));
            self.grid.set_style(TileStyle {
                margin: 17.0,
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
                move |at| view.cell_name(at).unwrap_or_default()
            ));
            self.grid.connect_hovered(glib::clone!(
                #[weak]
                view,
                move |at| view.model().point_at_cell(at)
            ));
            self.grid.connect_stepped(glib::clone!(
                #[weak]
                view,
                move |at| view.model().point_at_cell(Some(at))
            ));
            view.model().observe(&*view, super::BoardView::follow);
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

impl BoardView {
    /// Nothing but squares, from edge to edge, for `-graphics`.
    pub fn plain() -> Self {
        let view = Self::with_own_model(Look {
            palette: Palette::Bright,
            ..Look::default()
        });
        view.imp().is_plain.set(true);
        view.grid().set_style(TileStyle::default());
        view.set_can_target(false);
        view.set_can_focus(false);
        view
    }

    /// A small board that only illustrates.
    pub fn picture(scene: Scene, look: Look, side: i32) -> Self {
        let view = Self::with_own_model(look);
        view.grid().set_style(TileStyle {
            margin: 4.0,
            ..TileStyle::default()
        });
        view.grid().make_picture();
        view.set_size_request(side, side);
        view.model().show(scene);
        view
    }

    pub fn grid(&self) -> &TileGrid {
        &self.imp().grid
    }

    fn with_own_model(look: Look) -> Self {
        let model = SceneModel::default();
        model.set_look(look);
        glib::Object::builder().property("model", model).build()
    }

    fn follow(&self, change: &SceneChange) {
        let imp = self.imp();
        match change {
            SceneChange::Replaced | SceneChange::Restyled => self.start_afresh(),
            SceneChange::Flooded(ripple) => {
                if let Some(pixels) = imp.pixels.borrow_mut().as_mut() {
                    pixels.flood(ripple.clone(), self.is_animated());
                }
                imp.won_at.set(None);
                self.animate();
            }
            SceneChange::Painted(at, color) => {
                if let Some(pixels) = imp.pixels.borrow_mut().as_mut() {
                    pixels.paint(*at, *color);
                }
            }
            SceneChange::Map if imp.is_ticking.get() && self.is_animated() => {
                imp.mapped_at.set(Some(Instant::now()));
            }
            SceneChange::Won if self.is_animated() => {
                imp.won_at.set(Some(Instant::now()));
                self.animate();
            }
            SceneChange::Signs | SceneChange::Map | SceneChange::Won => {}
        }
        if !matches!(
            change,
            SceneChange::Signs | SceneChange::Map | SceneChange::Won
        ) {
            self.grid().rename();
            let has_advice = self
                .model()
                .scene()
                .is_some_and(|it| it.signs.chosen.is_some());
            if let Some(at) = self.grid().hovered().filter(|_| !has_advice) {
                self.model().point_at_cell(Some(at));
            }
        }
        self.grid().redraw();
    }

    fn start_afresh(&self) {
        let (imp, model) = (self.imp(), self.model());
        let Some(scene) = model.scene() else { return };
        let shape = scene.board.shape();
        imp.pixels
            .replace(Some(Pixels::new(&scene.board, model.look())));
        drop(scene);
        imp.won_at.set(None);
        imp.mapped_at.set(None);
        self.grid().set_shape(shape);
    }

    fn cell_name(&self, at: Coord) -> Option<String> {
        let model = self.model();
        let color = model.look().color_name(model.color_at(at)?);
        let name = tr!("row {}, column {}, {}", at.y(), at.x(), color);
        let scene = model.scene()?;
        Some(match (&scene.holdings, scene.side_at(at)) {
            (Holdings::Sides { labels, .. }, Some(side)) => {
                format!("{name}, {}", labels[side as usize])
            }
            _ => match scene.group_to_choose(at) {
                Some(group) => tr!(
                    "{}, group of {n} cell" | "{}, group of {n} cells" % group.size(),
                    name
                ),
                None => name,
            },
        })
    }

    fn is_animated(&self) -> bool {
        !self.imp().is_plain.get() && widgets::animates(self)
    }

    /// Redraws in every frame, until nothing moves.
    fn animate(&self) {
        if self.imp().is_ticking.replace(true) {
            return;
        }
        self.add_tick_callback(|view, _| {
            let imp = view.imp();
            let is_rippling = imp
                .pixels
                .borrow_mut()
                .as_mut()
                .is_some_and(Pixels::advance);
            let lasts = |start: &Cell<Option<Instant>>, seconds| {
                start.update(|start| start.filter(|at| at.elapsed().as_secs_f64() < seconds));
                start.get().is_some()
            };
            let is_celebrating = lasts(&imp.won_at, confetti::SECONDS);
            let is_fading = lasts(&imp.mapped_at, MAP_DELAY + MAP_FADE);
            imp.is_ticking
                .set(is_rippling || is_celebrating || is_fading);
            view.grid().redraw();
            imp.is_ticking.get().into()
        });
    }

    fn paint(&self, cairo: &cairo::Context, geometry: &Geometry) -> Drawn {
        let (imp, model) = (self.imp(), self.model());
        let image = imp
            .pixels
            .borrow_mut()
            .as_mut()
            .map(Pixels::image)
            .transpose()?;
        let Some((scene, image)) = model.scene().zip(image) else {
            return Ok(());
        };
        let painter = Painter {
            cairo,
            geometry,
            scene: &scene,
            look: model.look(),
        };
        if imp.is_plain.get() {
            return painter.squares(&image);
        }
        painter.frame()?;
        let age = imp
            .mapped_at
            .get()
            .map_or(f64::MAX, |at| at.elapsed().as_secs_f64());
        let opacity = ((age - MAP_DELAY) / MAP_FADE).clamp(0.0, 1.0);
        if scene.map.is_none() || opacity < 1.0 {
            painter.cells(&image)?;
            painter.marks(self)?;
        }
        if let Some(map) = &scene.map {
            cairo.push_group();
            painter.map(map, &map::image(map, &scene.board, painter.look)?)?;
            cairo.pop_group_to_source()?;
            cairo.paint_with_alpha(opacity)?;
        } else {
            painter.fade_around_drawing()?;
            painter.outline()?;
            if let Some(color) = model.previewed() {
                painter.preview(scene.gain(color), color)?;
            }
            if !matches!(scene.holdings, Holdings::Sides { .. }) {
                painter.origin()?;
                painter.starts(model.pointed_start())?;
            }
            painter.drawing(self)?;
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
