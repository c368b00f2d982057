//! Keeps lists and menus from hanging on a button that is scrolled out of sight. Under X11, GTK 4.8
//! finds no monitor for such a place, and logs criticals.

use adw::prelude::*;
use gtk::gdk::Key;
use gtk::glib::{self, Propagation};

use crate::gui::widgets::descendants;

/// To be called once for a dialog, when it has its content.
pub fn keep_popups_in_sight(dialog: &gtk::Window) {
    for widget in descendants(dialog) {
        if let Some(scroller) = widget.downcast_ref() {
            open_only_in_sight(scroller);
        } else if let Some(page) = widget.downcast_ref() {
            freeze_behind_popups(page, dialog);
        }
    }
}

/// Stops the page from scrolling to the focus while that is inside an open list.
fn freeze_behind_popups(page: &gtk::Viewport, dialog: &gtk::Window) {
    dialog.connect_focus_widget_notify(glib::clone!(
        #[weak]
        page,
        move |dialog| {
            let focus = GtkWindowExt::focus(dialog);
            let popup = focus.and_then(|it| it.ancestor(gtk::Popover::static_type()));
            page.set_scroll_to_focus(!popup.is_some_and(|it| it.is_ancestor(&page)));
        }
    ));
    // This connects the page's own handler anew, so that it runs after the one above.
    page.set_scroll_to_focus(false);
    page.set_scroll_to_focus(true);
}

fn open_only_in_sight(scroller: &gtk::ScrolledWindow) {
    let keys = gtk::EventControllerKey::new();
    let click = gtk::GestureClick::new();
    keys.connect_key_pressed(|keys, key, _, _| {
        let activates = matches!(
            key,
            Key::Return | Key::ISO_Enter | Key::KP_Enter | Key::space | Key::KP_Space
        );
        let scroller = keys.widget().and_downcast().filter(|_| activates);
        scroller
            .and_then(open_or_reveal)
            .unwrap_or(Propagation::Proceed)
    });
    let place = scroller.vadjustment();
    click.connect_pressed(move |_, _, _, _| stop_scrolling(&place));
    for controller in [keys.upcast::<gtk::EventController>(), click.upcast()] {
        controller.set_propagation_phase(gtk::PropagationPhase::Capture);
        scroller.add_controller(controller);
    }
}

/// Does nothing unless the focus is on something that opens a list.
fn open_or_reveal(scroller: gtk::ScrolledWindow) -> Option<Propagation> {
    let focus = scroller.root()?.focus()?;
    let has_list = |it: &gtk::Widget| it.is::<gtk::DropDown>() || it.is::<gtk::MenuButton>();
    let button = focus.downcast_ref::<gtk::Button>();
    let button = button.filter(|it| it.parent().as_ref().is_some_and(has_list));
    if button.is_none() && !focus.is::<adw::ComboRow>() {
        return None;
    }
    let place = scroller.vadjustment();
    let bounds = focus.compute_bounds(&scroller)?;
    stop_scrolling(&place);
    if !(0.0..scroller.height() as f32).contains(&bounds.center().y()) {
        stop_bouncing(&scroller);
        place.set_value(place.value() + f64::from(bounds.y()));
    } else if let Some(button) = button {
        // A key would click it only after a pause, in which the page could scroll.
        button.emit_clicked();
    } else {
        // GTK would give Enter to the dialog's default button.
        focus.activate();
    }
    Some(Propagation::Stop)
}

fn stop_scrolling(place: &gtk::Adjustment) {
    place.set_value(place.value());
}

/// The bounce at a page's end would override any other scrolling while it lasts.
fn stop_bouncing(scroller: &gtk::ScrolledWindow) {
    scroller.set_kinetic_scrolling(false);
    scroller.set_kinetic_scrolling(true);
}
