//! The preview of the colour that is pointed at, and the hint.

use adw::subclass::prelude::*;
use gtk::glib;

use super::FloodPage;
use crate::model::flood::Color;

impl FloodPage {
    pub(super) fn follow_pointer(&self) {
        let (grid, page) = (self.imp().board.grid(), self);
        grid.connect_activated(glib::clone!(
            #[weak]
            page,
            move |at| page.activate_cell(at)
        ));
        grid.connect_dragged(glib::clone!(
            #[weak]
            page,
            move |at| page.paint(at)
        ));
        grid.connect_hovered(glib::clone!(
            #[weak]
            page,
            move |_| page.preview(page.pointed_at())
        ));
        grid.connect_stepped(glib::clone!(
            #[weak]
            page,
            move |at| page.preview(page.imp().board.color_at(at))
        ));
        self.imp().color_bar.connect_pointed_at_notify(glib::clone!(
            #[weak]
            page,
            move |_| page.preview(page.pointed_at())
        ));
    }

    /// Previews the hint, until the pointer moves on; or else the colour that is pointed at.
    pub(super) fn show_preview(&self) {
        let hint = self.imp().known.borrow().position.hint;
        self.preview(hint.or_else(|| self.pointed_at()));
    }

    /// The colour under the pointer, on the board or among the buttons.
    fn pointed_at(&self) -> Option<Color> {
        let imp = self.imp();
        let on_board = imp
            .board
            .grid()
            .hovered()
            .and_then(|at| imp.board.color_at(at));
        on_board.or_else(|| Color::new(imp.color_bar.pointed_at()))
    }

    fn preview(&self, pointed_at: Option<Color>) {
        let imp = self.imp();
        if self.standing().is_none() {
            return imp.color_bar.highlight(Some(self.brush()), None);
        }
        let hint = imp.known.borrow().position.hint;
        let current = imp
            .board
            .picture()
            .board
            .as_ref()
            .map(|board| board.origin_color());
        let previewed = pointed_at.filter(|&color| Some(color) != current).or(hint);
        imp.board.set_preview(previewed);
        imp.color_bar.highlight(hint, previewed);
    }

    pub(super) fn show_hint(&self, color: Color) {
        self.imp().known.borrow_mut().position.hint = Some(color);
        self.show_preview();
    }
}
