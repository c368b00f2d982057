//! The editor's brush and strokes, and what the controller has said of its board.

use std::cell::{Cell, OnceCell, RefCell};
use std::marker::PhantomData;
use std::sync::LazyLock;

use glib::subclass::Signal;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use tr::tr;

use super::strokes::{Cells, Strokes};
use crate::controller::flood::Par;
use crate::controller::flood::modes::editor::{Command, Update};
use crate::gui::flood::context::Context;
use crate::gui::flood::scene::{Scene, Signs};
use crate::gui::flood::wording;
use crate::gui::widgets;
use crate::model::flood::{Color, Event};
use crate::model::grid::{Coord, Shaped};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::EditorState)]
    pub struct EditorState {
        pub(super) context: OnceCell<Context>,
        pub(super) brush: Cell<Option<Color>>,
        pub(super) strokes: RefCell<Strokes>,
        pub(super) par: Cell<Option<Par>>,
        /// Whether the editor was entered from a game.
        #[property(get)]
        pub(super) has_way_back: Cell<bool>,
        #[property(get = |state: &Self| state.obj().describe_board())]
        subtitle: PhantomData<String>,
        #[property(get = |state: &Self| state.strokes.borrow().can_undo())]
        can_undo: PhantomData<bool>,
        #[property(get = |state: &Self| state.strokes.borrow().can_redo())]
        can_redo: PhantomData<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for EditorState {
        const NAME: &str = "FloodEditorState";
        type Type = super::EditorState;
    }

    #[glib::derived_properties]
    impl ObjectImpl for EditorState {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("changed").build()]);
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// Its properties are read-only. The board is the one in the scene.
    pub struct EditorState(ObjectSubclass<imp::EditorState>);
}

impl EditorState {
    pub fn new(context: &Context) -> Self {
        let state: Self = glib::Object::new();
        state.imp().context.get_or_init(|| context.clone());
        state
    }

    pub fn context(&self) -> &Context {
        self.imp().context.get().expect("it is made with one")
    }

    pub fn send(&self, command: Command) {
        self.context().bridge.send(command);
    }

    pub fn update(&self, update: &Update) {
        let (imp, context) = (self.imp(), self.context());
        match update {
            Update::Began => {
                imp.strokes.take();
                context.caption.say("", "");
            }
            Update::Board(Event::Replaced(board)) => {
                context.scene.show(Scene::bare((**board).clone()))
            }
            Update::Board(Event::Painted(at, color)) => context.scene.paint(*at, *color),
            Update::Board(Event::Flooded(_) | Event::Stands(_)) => {
                imp.par.set(None);
                self.show_brush();
                widgets::emit_changed(self);
                self.send(Command::FindPar);
            }
            Update::HasWayBack => {
                imp.has_way_back.set(true);
                widgets::emit_changed(self);
            }
            Update::Par(par) => {
                imp.par.set(Some(*par));
                widgets::emit_changed(self);
            }
        }
    }

    pub fn set_brush(&self, color: Color) {
        let context = self.context();
        if color.number() < context.scene.colors() {
            self.imp().brush.set(Some(color));
            context.announce(&tr!("Painting with {}", context.look().color_name(color)));
            self.show_brush();
        }
    }

    pub fn begin_stroke(&self, at: Coord) {
        self.imp().strokes.borrow_mut().finish();
        self.paint(at);
    }

    pub fn paint(&self, at: Coord) {
        let brush = self.brush();
        if let Some(old) = self
            .context()
            .scene
            .color_at(at)
            .filter(|&old| old != brush)
        {
            self.repaint(|strokes| strokes.cover(vec![(at, old)], brush));
        }
    }

    /// Paints the whole board in one stroke.
    pub fn clear(&self) {
        let blank = Color::default();
        let cells: Option<Cells> = self.context().scene.scene().map(|scene| {
            let cells = scene.board.shape().coords().zip(scene.board.cells());
            cells.filter(|&(_, old)| old != blank).collect()
        });
        if let Some(cells) = cells.filter(|cells| !cells.is_empty()) {
            self.imp().strokes.borrow_mut().finish();
            self.repaint(|strokes| strokes.cover(cells, blank));
        }
    }

    pub fn undo(&self) {
        self.repaint(Strokes::undo);
    }

    pub fn redo(&self) {
        self.repaint(Strokes::redo);
    }

    /// Until the player picks a colour, it is one that shows on a blank board.
    fn brush(&self) -> Color {
        let picked = self.imp().brush.get().or(Color::new(2));
        picked
            .filter(|color| color.number() < self.context().scene.colors())
            .unwrap_or_default()
    }

    fn show_brush(&self) {
        self.context()
            .scene
            .set_signs(Signs::of_color(Some(self.brush())));
    }

    fn repaint(&self, change: impl FnOnce(&mut Strokes) -> Cells) {
        let cells = change(&mut self.imp().strokes.borrow_mut());
        self.send(Command::Paint(cells));
    }

    fn describe_board(&self) -> String {
        let wait = self
            .imp()
            .context
            .get()
            .and_then(|context| context.waiting.noticed());
        match (wait, self.imp().par.get()) {
            (Some(wait), _) => wording::wait(wait, true),
            (None, Some(Par { moves: 0, .. })) => tr!("Pick a colour, and paint"),
            (None, par) => par.map(wording::par).unwrap_or_default(),
        }
    }
}
