//! A board: a Cairo drawing area, under a grid of transparent buttons.
//!
//! The buttons make each tile an accessible object, and carry the focus and hover styles. Only the
//! one under the cursor can take the focus, so the board is a single stop for the Tab key.

mod buttons;
mod fingers;
mod geometry;
mod input;
mod names;
mod rulers;
mod signals;
mod touch;
mod zoom;

use std::cell::{Cell, RefCell};
use std::sync::LazyLock;

pub use geometry::{Geometry, Rect, TileStyle};
use glib::subclass::Signal;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{cairo, glib};

use self::geometry::Viewport;
use crate::model::grid::{Coord, Shape};

/// A tile of fewer pixels is hard to hit.
const CROWDED: f64 = 12.0;

#[derive(Clone, glib::Boxed)]
#[boxed_type(name = "FloodPlace")]
struct BoxedCoord(Option<Coord>);

struct Tile {
    button: gtk::Button,
    name: RefCell<String>,
}

type Namer = Box<dyn Fn(Coord) -> String>;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::TileGrid)]
    pub struct TileGrid {
        pub(super) area: gtk::DrawingArea,
        pub(super) tiles: RefCell<Vec<Tile>>,
        pub(super) namer: RefCell<Option<Namer>>,
        pub(super) style: Cell<TileStyle>,
        pub(super) viewport: Cell<Viewport>,
        pub(super) shape: Cell<Option<Shape>>,
        pub(super) cursor: Cell<Option<Coord>>,
        pub(super) hovered: Cell<Option<Coord>>,
        pub(super) dragged: Cell<Option<Coord>>,
        pub(super) is_picture: Cell<bool>,
        /// Whether the cursor or the focus has only just moved, so that Orca has yet to read its tile.
        pub(super) is_focus_fresh: Cell<bool>,
        /// Hundreds of buttons take milliseconds to make, so they wait for the window's first frame.
        pub(super) has_buttons: Cell<bool>,
        /// Whether the row and column numbers show.
        #[property(get, set)]
        rulers: Cell<bool>,
        /// Whether the board is zoomed, or its tiles are too small to hit with ease.
        #[property(get, set)]
        needs_zoom_buttons: Cell<bool>,
        /// Whether a finger's drag crosses tiles, as the mouse's does, and so does not pan.
        #[property(get, set)]
        paints: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TileGrid {
        const NAME: &str = "FloodTileGrid";
        type Type = super::TileGrid;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("tilegrid");
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for TileGrid {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 4]> = LazyLock::new(|| {
                ["activated", "dragged", "hovered", "stepped"].map(|name| {
                    Signal::builder(name)
                        .param_types([BoxedCoord::static_type()])
                        .build()
                })
            });
            &*SIGNALS
        }

        fn constructed(&self) {
            self.parent_constructed();
            let grid = self.obj();
            self.area.set_parent(&*grid);
            // The first button is there before the board, so that the focus can wait on it.
            self.tiles.replace(vec![grid.new_tile(0)]);
            grid.add_controllers();
            grid.add_zoom_controllers();
            grid.add_touch_controller();
            grid.connect_rulers_notify(|grid| grid.redraw());
        }

        fn dispose(&self) {
            self.area.unparent();
            for tile in self.tiles.take() {
                tile.button.unparent();
            }
        }
    }

    impl WidgetImpl for TileGrid {
        /// Only the keyboard moves the focus this way.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            self.obj().show_cursor(true);
            self.parent_focus(direction)
        }

        fn root(&self) {
            self.parent_root();
            crate::gui::widgets::after_next_frame(&*self.obj(), |grid| {
                grid.imp().has_buttons.set(true);
                grid.follow_focus();
                grid.fit_buttons();
                grid.rename();
            });
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let place = |child: &gtk::Widget,
                         Rect {
                             x,
                             y,
                             width,
                             height,
                         }| {
                // GTK insists that a child is measured before it is placed.
                child.measure(gtk::Orientation::Horizontal, -1);
                child.size_allocate(
                    &gtk::Allocation::new(x as i32, y as i32, width as i32, height as i32),
                    -1,
                );
            };
            place(
                self.area.upcast_ref(),
                Rect {
                    width: width.into(),
                    height: height.into(),
                    ..Rect::default()
                },
            );
            let geometry = self.shape.get().map(|shape| {
                Geometry::new(
                    shape,
                    self.style.get(),
                    self.viewport.get(),
                    width.into(),
                    height.into(),
                )
            });
            let needed = self.viewport.get().zoom > 1.0
                || geometry.is_some_and(|it| it.tile_width < CROWDED);
            if needed != self.obj().needs_zoom_buttons() {
                // A widget may not change in the middle of a layout.
                let grid = self.obj().clone();
                glib::idle_add_local_once(move || grid.set_needs_zoom_buttons(needed));
            }
            for (tile, at) in self.tiles.borrow().iter().zip(self.obj().places()) {
                let rect = geometry
                    .map(|geometry| geometry.tile(at))
                    .unwrap_or_default();
                // The focus ring must be visible on the tiniest of tiles.
                place(
                    tile.button.upcast_ref(),
                    rect.grown(((6.0 - rect.width) / 2.0).max(0.0).ceil()),
                );
            }
        }
    }
}

glib::wrapper! {
    pub struct TileGrid(ObjectSubclass<imp::TileGrid>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Default for TileGrid {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl TileGrid {
    pub fn set_style(&self, style: TileStyle) {
        self.imp().style.set(style);
        self.queue_allocate();
    }

    /// Leaves out the buttons, for a board that only illustrates. Call it before `set_shape`.
    pub fn make_picture(&self) {
        self.imp().is_picture.set(true);
        self.set_can_target(false);
    }

    /// Sets what draws the tiles.
    pub fn set_painter(
        &self,
        paint: impl Fn(&cairo::Context, &Geometry) -> Result<(), cairo::Error> + 'static,
    ) {
        super::set_painter(&self.imp().area, move |area, cairo, _, _| {
            let grid = area.parent().and_downcast::<Self>();
            let Some((geometry, grid)) = grid.and_then(|grid| Some((grid.geometry()?, grid)))
            else {
                return Ok(());
            };
            if grid.rulers() {
                rulers::draw(cairo, &grid, &geometry);
            }
            paint(cairo, &geometry)
        });
    }

    pub fn redraw(&self) {
        self.imp().area.queue_draw();
    }

    pub fn shape(&self) -> Option<Shape> {
        self.imp().shape.get()
    }

    /// Lays the tiles out anew. [`TileGrid::rename`] must follow.
    pub fn set_shape(&self, shape: Shape) {
        let imp = self.imp();
        if imp.shape.replace(Some(shape)) == Some(shape) {
            return;
        }
        if imp.cursor.take().is_some() {
            self.follow_focus();
        }
        imp.hovered.set(None);
        self.set_viewport(Viewport::default());
        self.fit_buttons();
        self.redraw();
    }

    pub fn geometry(&self) -> Option<Geometry> {
        Some(Geometry::new(
            self.shape()?,
            self.imp().style.get(),
            self.imp().viewport.get(),
            self.width().into(),
            self.height().into(),
        ))
    }

    /// The tile under the pointer.
    pub fn hovered(&self) -> Option<Coord> {
        self.imp().hovered.get()
    }
}
