//! The editor, which is the page while no game is played on the board.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::FloodPage;
use crate::controller::flood::{Command, EditorCommand, phrases};
use crate::gui::flood::deal_form;
use crate::model::flood::{Board, Color, Deal};
use crate::model::grid::{Coord, Shaped};
use crate::model::history::History;

#[derive(Default)]
pub struct Editor {
    brush: Cell<Option<Color>>,
    strokes: RefCell<History<Rc<Stroke>>>,
    /// The stroke that the pointer is making, once it has changed a cell.
    stroke: RefCell<Option<Rc<Stroke>>>,
}

struct Stroke {
    color: Color,
    /// Each cell that it has changed, with the colour that the cell had.
    covered: RefCell<Vec<(Coord, Color)>>,
}

impl Editor {
    pub fn can_undo(&self) -> bool {
        !self.strokes.borrow().taken().is_empty()
    }

    pub fn can_redo(&self) -> bool {
        let strokes = self.strokes.borrow();
        strokes.taken().len() < strokes.all().len()
    }

    pub fn forget_strokes(&self) {
        self.strokes.take();
        self.stroke.take();
    }

    fn record(&self, at: Coord, old: Color, color: Color) {
        let mut stroke = self.stroke.borrow_mut();
        stroke.take_if(|stroke| stroke.color != color);
        let stroke = stroke.get_or_insert_with(|| {
            let covered = RefCell::default();
            let stroke = Rc::new(Stroke { color, covered });
            self.strokes.borrow_mut().push(stroke.clone());
            stroke
        });
        stroke.covered.borrow_mut().push((at, old));
    }
}

impl FloodPage {
    /// The colour that paints. Until the player picks one, it is not the colour of a blank board.
    pub(super) fn brush(&self) -> Color {
        let picked = self.imp().editor.brush.get().or(Color::new(2));
        picked
            .filter(|&color| self.allows(color))
            .unwrap_or_default()
    }

    pub(super) fn set_brush(&self, color: Color) {
        if self.allows(color) {
            self.imp().editor.brush.set(Some(color));
            self.bridge()
                .announce(&tr!("Painting with {}", phrases::color_name(color)));
            self.show_preview();
        }
    }

    pub(super) fn begin_stroke(&self, at: Coord) {
        self.imp().editor.stroke.take();
        self.paint(at);
    }

    pub(super) fn paint(&self, at: Coord) {
        let (old, brush) = (self.imp().board.color_at(at), self.brush());
        if let Some(old) = old.filter(|&old| old != brush && self.standing().is_none()) {
            self.imp().editor.record(at, old, brush);
            self.edit(EditorCommand::Paint(vec![(at, brush)]));
        }
    }

    /// Paints the whole board in one stroke.
    pub(super) fn clear_board(&self) {
        let color = Color::default();
        let painted = |board: &Board| {
            board
                .shape()
                .coords()
                .zip(board.cells())
                .filter(|&(_, old)| old != color)
                .collect()
        };
        let covered: Vec<_> = self
            .imp()
            .board
            .picture()
            .board
            .as_ref()
            .map(painted)
            .unwrap_or_default();
        if !covered.is_empty() {
            let stroke = Rc::new(Stroke {
                color,
                covered: covered.into(),
            });
            self.imp().editor.strokes.borrow_mut().push(stroke.clone());
            self.repaint(Some(stroke), |stroke, _| stroke.color);
        }
    }

    pub(super) fn undo_stroke(&self) {
        let stroke = self.imp().editor.strokes.borrow_mut().undo().cloned();
        self.repaint(stroke, |_, old| old);
    }

    pub(super) fn redo_stroke(&self) {
        let stroke = self.imp().editor.strokes.borrow_mut().redo().cloned();
        self.repaint(stroke, |stroke, _| stroke.color);
    }

    fn repaint(&self, stroke: Option<Rc<Stroke>>, color: fn(&Stroke, Color) -> Color) {
        let Some(stroke) = stroke else { return };
        self.imp().editor.stroke.take();
        let recolor = |&(at, old): &(Coord, Color)| (at, color(&stroke, old));
        let cells = stroke.covered.borrow().iter().map(recolor).collect();
        self.edit(EditorCommand::Paint(cells));
    }

    pub(super) fn play_board(&self) {
        self.edit(EditorCommand::Play(
            deal_form::usual_deal(&self.settings()).level,
        ));
    }

    pub(super) fn choose_board(&self) {
        let size = |board: &Board| (board.shape(), board.colors());
        let Some((shape, colors)) = self.imp().board.picture().board.as_ref().map(size) else {
            return;
        };
        let start = Deal {
            shape,
            colors,
            ..deal_form::usual_deal(&self.settings())
        };
        deal_form::ask(
            self,
            &tr!("Board"),
            &tr!("_Apply"),
            start,
            glib::clone!(
                #[weak(rename_to = page)]
                self,
                move |chosen| {
                    page.settings().set_flood_level(chosen.level.word());
                    if (chosen.shape, chosen.colors) != (shape, colors) {
                        page.edit(EditorCommand::Resize(chosen.shape, chosen.colors));
                    }
                }
            ),
        );
    }

    pub(super) fn edit(&self, command: EditorCommand) {
        self.send(Command::Editor(command));
    }

    fn allows(&self, color: Color) -> bool {
        self.imp()
            .board
            .picture()
            .board
            .as_ref()
            .is_some_and(|board| board.allows(color))
    }
}
