//! What GTK leaves undone for those who play without sight or mouse.

mod focus;
mod names;
pub mod speech;

use gtk::accessible::State;
use gtk::prelude::*;

use super::widgets;

/// To be called once for every window, as it is made.
pub fn prepare(window: &gtk::Window) {
    names::keep_mended(window);
    focus::introduce(window);
    focus::keep_in_sight(window);
}

/// To be called once a window or a menu has its content, before it shows.
pub fn prepare_content(holder: &impl IsA<gtk::Widget>) {
    names::allow_naming_scrollers(holder.as_ref());
    hide_unseen_pages(holder.as_ref());
}

/// Hides from screen readers the pages that the stacks and leaflets in `holder` are not showing.
/// GTK 4.8 presents them as if they were in sight.
fn hide_unseen_pages(holder: &gtk::Widget) {
    let update = |book: &gtk::Widget| {
        let shown: Option<gtk::Widget> = book.property("visible-child");
        for page in widgets::children(book) {
            page.update_state(&[State::Hidden(shown.as_ref() != Some(&page))]);
        }
    };
    for book in widgets::descendants(holder) {
        if book.is::<gtk::Stack>() || book.is::<adw::Leaflet>() {
            update(&book);
            book.connect_notify_local(Some("visible-child"), move |book, _| update(book));
        }
    }
}
