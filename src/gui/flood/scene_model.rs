//! The scene on show, as an object that a board and a colour bar observe.

use std::cell::{Cell, Ref, RefCell};
use std::sync::{Arc, LazyLock};

use glib::subclass::Signal;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::look::Look;
use super::scene::{Scene, Signs};
use super::settings::FloodSettings;
use crate::ai::review::Map;
use crate::model::flood::{Color, Ripple};
use crate::model::grid::{Coord, Grid};

#[derive(Clone, glib::Boxed)]
#[boxed_type(name = "FloodSceneChange")]
pub enum SceneChange {
    Replaced,
    /// The [`Look`] has changed.
    Restyled,
    Flooded(Arc<Ripple>),
    Painted(Coord, Color),
    /// The signs, or the colour that is pointed at.
    Signs,
    Map,
    Won,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct SceneModel {
        pub(super) scene: RefCell<Option<Scene>>,
        pub(super) look: Cell<Look>,
        /// The colour under the pointer or the keyboard's focus.
        pub(super) pointed: Cell<Option<Color>>,
        /// The cell under them, while the ring has yet to be placed.
        pub(super) pointed_start: Cell<Option<Coord>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SceneModel {
        const NAME: &str = "FloodSceneModel";
        type Type = super::SceneModel;
    }

    impl ObjectImpl for SceneModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> = LazyLock::new(|| {
                [Signal::builder("changed")
                    .param_types([SceneChange::static_type()])
                    .build()]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub struct SceneModel(ObjectSubclass<imp::SceneModel>);
}

impl Default for SceneModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl SceneModel {
    /// There is none until the first board has come.
    pub fn scene(&self) -> Option<Ref<'_, Scene>> {
        Ref::filter_map(self.imp().scene.borrow(), Option::as_ref).ok()
    }

    pub fn look(&self) -> Look {
        self.imp().look.get()
    }

    pub fn colors(&self) -> u8 {
        self.scene().map_or(0, |scene| scene.board.colors())
    }

    pub fn color_at(&self, at: Coord) -> Option<Color> {
        let board = &self.scene()?.board;
        board.coord(at.x(), at.y()).map(|at| board.color(at))
    }

    pub fn pointed(&self) -> Option<Color> {
        self.imp().pointed.get()
    }

    pub fn pointed_start(&self) -> Option<Coord> {
        self.imp().pointed_start.get()
    }

    /// The colour whose gain is pointed out: the one pointed at, or else the chosen one.
    pub fn previewed(&self) -> Option<Color> {
        let scene = self.scene().filter(|scene| !scene.previews.is_empty())?;
        let is_own = |color| {
            scene.territory().is_some() && scene.board.origin_color().is_none_or(|own| own == color)
        };
        let pointed = self
            .pointed()
            .filter(|&color| !scene.is_waiting && !is_own(color));
        // Dots would clutter a drawing.
        pointed.or(scene
            .signs
            .chosen
            .filter(|_| scene.signs.drawing.is_empty()))
    }

    pub fn set_look(&self, look: Look) {
        if self.imp().look.replace(look) != look {
            self.emit(SceneChange::Restyled);
        }
    }

    /// Takes the look that the player has chosen, now and whenever they choose another.
    pub fn follow_look(&self, settings: &FloodSettings) {
        self.set_look(settings.look());
        let follow = glib::closure_local!(
            #[watch(rename_to = model)]
            self,
            move |settings: FloodSettings, _: glib::ParamSpec| model.set_look(settings.look())
        );
        settings.connect_closure("notify", false, follow);
    }

    pub fn show(&self, scene: Scene) {
        self.show_after(None, scene);
    }

    /// Shows a scene. If a move has led to it from the present one, its ripple is animated.
    pub fn show_after(&self, ripple: Option<Arc<Ripple>>, scene: Scene) {
        self.imp().pointed.set(None);
        self.imp().pointed_start.set(None);
        self.imp().scene.replace(Some(scene));
        self.emit(ripple.map_or(SceneChange::Replaced, SceneChange::Flooded));
    }

    /// Changes one cell, at the cost of one cell. The holdings stay as they were.
    pub fn paint(&self, at: Coord, color: Color) {
        self.edit(SceneChange::Painted(at, color), |scene| {
            scene.board.set(at, color)
        });
    }

    /// The chosen colour is previewed until the pointer moves on.
    pub fn set_signs(&self, signs: Signs) {
        self.imp().pointed.set(None);
        self.imp().pointed_start.set(None);
        self.edit(SceneChange::Signs, |scene| scene.signs = signs);
    }

    pub fn set_map(&self, map: Arc<Map>) {
        self.edit(SceneChange::Map, |scene| scene.map = Some(map));
    }

    pub fn point_at(&self, color: Option<Color>) {
        if self.imp().pointed.replace(color) != color {
            self.emit(SceneChange::Signs);
        }
    }

    /// Points at a cell's colour, or at its group while the ring has yet to be placed.
    pub fn point_at_cell(&self, at: Option<Coord>) {
        if self
            .scene()
            .is_some_and(|scene| scene.board.origin().is_some())
        {
            self.point_at(at.and_then(|at| self.color_at(at)));
        } else if self.imp().pointed_start.replace(at) != at {
            self.emit(SceneChange::Signs);
        }
    }

    pub fn celebrate(&self) {
        self.emit(SceneChange::Won);
    }

    /// Calls `follow` at each change, for as long as `owner` lives.
    pub fn observe<T: IsA<glib::Object>>(&self, owner: &T, follow: fn(&T, &SceneChange)) {
        let weak = owner.downgrade();
        let closure = glib::closure_local!(move |_: Self, change: &SceneChange| {
            if let Some(owner) = weak.upgrade() {
                follow(&owner, change);
            }
        });
        owner.watch_closure(&closure);
        self.connect_closure("changed", false, closure);
    }

    fn edit(&self, change: SceneChange, edit: impl FnOnce(&mut Scene)) {
        let edited = self.imp().scene.borrow_mut().as_mut().map(edit);
        if edited.is_some() {
            self.emit(change);
        }
    }

    fn emit(&self, change: SceneChange) {
        self.emit_by_name::<()>("changed", &[&change]);
    }
}
