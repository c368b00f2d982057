//! A board: a Cairo drawing area, under a grid of transparent buttons.
//!
//! The buttons make each tile an accessible object, and carry the focus and hover styles. Only the
//! one under the cursor can take the focus, so the board is a single stop for the Tab key.

mod fingers;
mod geometry;
mod input;
mod rulers;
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
use crate::gui::compat::hears_announcements;
use crate::model::grid::{Coord, Grid, Shape};

/// A board of more tiles than this has one button, which travels with the cursor.
const MAX_BUTTONS: usize = 30 * 30;

/// In pixels.
const CROWDED: f64 = 12.0;

#[derive(Clone, glib::Boxed)]
#[boxed_type(name = "FloodPlace")]
struct BoxedCoord(Option<Coord>);

#[derive(Clone)]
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
            self.tiles
                .take()
                .iter()
                .for_each(|tile| tile.button.unparent());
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

    /// Sets what gives a tile its accessible name. [`TileGrid::rename`] asks it again.
    pub fn set_namer(&self, name: impl Fn(Coord) -> String + 'static) {
        self.imp().namer.replace(Some(Box::new(name)));
    }

    pub fn redraw(&self) {
        self.imp().area.queue_draw();
    }

    /// Renames the tiles whose names have changed, and only those: each costs a D-Bus message.
    pub fn rename(&self) {
        let is_ready = self.shape().is_some() && self.imp().has_buttons.get();
        let (Some(namer), true) = (&*self.imp().namer.borrow(), is_ready) else {
            return;
        };
        for (tile, at) in self.imp().tiles.borrow().iter().zip(self.places()) {
            let name = namer(at);
            if *tile.name.borrow() != name && !self.keeps_its_name(tile) {
                super::set_name(&tile.button, &name);
                tile.name.replace(name);
            }
        }
    }

    /// The tile whose new name a screen reader would say by itself.
    pub fn read_aloud(&self) -> Option<Coord> {
        (self.focus_child().is_some() && !hears_announcements(self)).then(|| self.cursor())
    }

    /// Orca would say a new name of the focus, though the news says the same, and Orca 48 would cut
    /// the news off for it. So that tile is renamed when the focus leaves.
    fn keeps_its_name(&self, tile: &Tile) -> bool {
        let is_read = !tile.name.borrow().is_empty() && !self.imp().is_focus_fresh.get();
        is_read && tile.button.is_focus() && hears_announcements(self)
    }

    fn follow_focus(&self) {
        self.imp().is_focus_fresh.set(true);
        let grid = self.clone();
        glib::idle_add_local_once(move || {
            if grid.imp().is_focus_fresh.get() && hears_announcements(&grid) {
                grid.rename();
            }
            grid.imp().is_focus_fresh.set(false);
        });
    }

    pub fn shape(&self) -> Option<Shape> {
        self.imp().shape.get()
    }

    /// The board's width over its height.
    pub fn aspect(&self) -> Option<f64> {
        let shape = self.shape()?;
        Some(self.imp().style.get().aspect * shape.columns() as f64 / shape.rows() as f64)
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
        // The page is laid out around the board's proportions.
        self.queue_resize();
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

    pub fn cursor(&self) -> Coord {
        self.imp().cursor.get().unwrap_or(Coord::ORIGIN)
    }

    /// Moves the cursor, and with it the focus if the board has that.
    pub fn set_cursor(&self, at: Coord) {
        if self
            .shape()
            .and_then(|shape| shape.coord(at.x(), at.y()))
            .is_none()
        {
            return;
        }
        let had_focus = self.focus_child().is_some();
        if at == self.cursor() {
            return;
        }
        let old = self.cursor_button();
        self.imp().cursor.set(Some(at));
        let new = self.cursor_button();
        if new == old {
            self.follow_focus();
            self.rename();
            return self.queue_allocate();
        }
        if let Some(button) = new {
            button.set_focusable(true);
        }
        if had_focus {
            self.focus_cursor();
        }
        if let Some(button) = old {
            button.set_focusable(false);
        }
    }

    /// The cursor shows for those who play by its keys, until they take the mouse.
    pub fn show_cursor(&self, shown: bool) {
        super::set_class(self, "keyed", shown);
    }

    pub fn focus_cursor(&self) {
        if let Some(button) = self.cursor_button() {
            button.grab_focus();
        }
    }

    /// The tile under the pointer.
    pub fn hovered(&self) -> Option<Coord> {
        self.imp().hovered.get()
    }

    /// A tile was pressed, or activated by a key or through accessibility.
    pub fn connect_activated(&self, handler: impl Fn(Coord) + 'static) {
        self.connect_place("activated", move |at| {
            if let Some(at) = at {
                handler(at);
            }
        });
    }

    /// A press has missed every tile.
    pub fn connect_missed(&self, handler: impl Fn() + 'static) {
        self.connect_place("activated", move |at| {
            if at.is_none() {
                handler();
            }
        });
    }

    /// The pressed pointer has entered a tile.
    pub fn connect_dragged(&self, handler: impl Fn(Coord) + 'static) {
        self.connect_place("dragged", move |at| {
            if let Some(at) = at {
                handler(at);
            }
        });
    }

    /// A key has moved the cursor.
    pub fn connect_stepped(&self, handler: impl Fn(Coord) + 'static) {
        self.connect_place("stepped", move |at| {
            if let Some(at) = at {
                handler(at);
            }
        });
    }

    /// The pointer has entered a tile, or left the board.
    pub fn connect_hovered(&self, handler: impl Fn(Option<Coord>) + 'static) {
        self.connect_place("hovered", handler);
    }

    fn connect_place(&self, signal: &str, handler: impl Fn(Option<Coord>) + 'static) {
        self.connect_closure(
            signal,
            false,
            glib::closure_local!(move |_: Self, place: BoxedCoord| handler(place.0)),
        );
    }

    fn emit_at(&self, signal: &str, at: Option<Coord>) {
        self.emit_by_name::<()>(signal, &[&BoxedCoord(at)]);
    }

    /// Adds and removes buttons, until there is one for each place.
    fn fit_buttons(&self) {
        let had_focus = self.focus_child().is_some();
        let places = self.places();
        let mut tiles = self.imp().tiles.take();
        tiles.extend((tiles.len()..places.len()).map(|index| self.new_tile(index)));
        let spare = tiles.split_off(places.len());
        for (tile, at) in tiles.iter().zip(places) {
            tile.button.set_focusable(at == self.cursor());
        }
        self.imp().tiles.replace(tiles);
        if had_focus {
            self.focus_cursor();
        }
        spare.iter().for_each(|tile| tile.button.unparent());
        self.queue_allocate();
    }

    /// The place of each button.
    fn places(&self) -> Vec<Coord> {
        match self.shape() {
            _ if self.imp().is_picture.get() => Vec::new(),
            Some(shape) if self.imp().has_buttons.get() && shape.area() <= MAX_BUTTONS => {
                shape.coords().collect()
            }
            _ => vec![self.cursor()],
        }
    }

    fn cursor_button(&self) -> Option<gtk::Button> {
        let index = self.places().iter().position(|&at| at == self.cursor())?;
        self.imp()
            .tiles
            .borrow()
            .get(index)
            .map(|tile| tile.button.clone())
    }

    fn new_tile(&self, index: usize) -> Tile {
        // Under another CSS name, none of the theme's rules for buttons apply.
        let button = gtk::Button::builder().css_name("tile").build();
        // Once the button is in a window, this would publish it on the accessibility bus at once.
        button.set_focusable(index == 0);
        // `clicked` would come only after the pause in which a button shows its press.
        button.connect_activate(move |button| {
            if let Some(grid) = button.parent().and_downcast::<Self>() {
                grid.emit_at(
                    "activated",
                    grid.shape().and(grid.places().get(index).copied()),
                );
            }
        });
        button.connect_has_focus_notify(|button| {
            if let Some(grid) = button.parent().and_downcast::<Self>() {
                grid.follow_focus();
            }
        });
        button.set_parent(self);
        Tile {
            button,
            name: RefCell::default(),
        }
    }
}
