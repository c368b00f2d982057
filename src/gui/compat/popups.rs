//! Opens and closes drop-down lists and menus by keys.

use adw::prelude::*;
use gtk::gdk::{Key, ModifierType};
use gtk::glib::{self, Propagation};

use crate::gui::widgets::{after_next_frame, descendants};

/// Keeps lists and menus from hanging on a button that is scrolled out of sight. Under X11, GTK 4.8
/// finds no monitor for such a place, and logs criticals.
///
/// To be called once for a window, when it has its content.
pub fn keep_popups_in_sight(window: &gtk::Window) {
    open_only_in_sight(window);
    window.connect_close_request(close_popups);
    for widget in descendants(window) {
        if let Some(scroller) = widget.downcast_ref() {
            stop_at_a_click(scroller);
        } else if let Some(page) = widget.downcast_ref() {
            freeze_behind_popups(page, window);
        }
    }
}

/// libadwaita 1.2 never frees the rows of a preferences window, so an open list would keep the keyboard.
fn close_popups(window: &gtk::Window) -> Propagation {
    for widget in descendants(window) {
        if let Some(popup) = widget.downcast_ref::<gtk::Popover>() {
            popup.popdown();
        }
    }
    Propagation::Proceed
}

/// Has Tab close the open list of a drop-down or a combo row, and move on. In GTK 4.22 it would
/// leave the list open, and deaf to every key but Escape.
pub(super) fn let_tab_leave(chooser: &gtk::Widget) {
    let Some(list) = descendants(chooser)
        .into_iter()
        .find(|it| it.is::<gtk::Popover>())
    else {
        return;
    };
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    let chooser = chooser.downgrade();
    keys.connect_key_pressed(move |keys, key, _, held| {
        let direction = match key {
            Key::Tab | Key::KP_Tab if !held.contains(ModifierType::SHIFT_MASK) => {
                gtk::DirectionType::TabForward
            }
            Key::Tab | Key::KP_Tab | Key::ISO_Left_Tab => gtk::DirectionType::TabBackward,
            _ => return Propagation::Proceed,
        };
        if let Some(list) = keys.widget().and_downcast::<gtk::Popover>()
            && let Some(chooser) = chooser.upgrade()
            && let Some(window) = chooser.root()
        {
            list.popdown();
            chooser.grab_focus();
            window.emit_by_name::<()>("move-focus", &[&direction]);
        }
        Propagation::Stop
    });
    list.add_controller(keys);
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

/// The controller is on the window, since GTK 4.8 gives a key that comes before a dialog has the
/// keyboard to the dialog itself, and not to its focus.
fn open_only_in_sight(window: &gtk::Window) {
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    keys.connect_key_pressed(|keys, key, _, _| {
        let activates = matches!(
            key,
            Key::Return | Key::ISO_Enter | Key::KP_Enter | Key::space | Key::KP_Space
        );
        let window = keys.widget().and_downcast().filter(|_| activates);
        window
            .is_some_and(|window| open_focused_list(&window))
            .into()
    });
    window.add_controller(keys);
}

fn stop_at_a_click(scroller: &gtk::ScrolledWindow) {
    let click = gtk::GestureClick::new();
    let place = scroller.vadjustment();
    click.set_propagation_phase(gtk::PropagationPhase::Capture);
    click.connect_pressed(move |_, _, _, _| stop_scrolling(&place));
    scroller.add_controller(click);
}

/// Returns whether the focus is on something that opens a list. If that is out of sight, or not yet
/// drawn, it opens as soon as it shows.
fn open_focused_list(window: &gtk::Window) -> bool {
    let Some(focus) = GtkWindowExt::focus(window).filter(opens_list) else {
        return false;
    };
    let scroller = focus.ancestor(gtk::ScrolledWindow::static_type());
    let Some(scroller) = scroller.and_downcast_ref::<gtk::ScrolledWindow>() else {
        return false;
    };
    let place = scroller.vadjustment();
    let is_drawn = window
        .frame_clock()
        .is_some_and(|clock| clock.frame_counter() > 0);
    let bounds = focus
        .compute_bounds(scroller)
        .filter(|_| is_drawn && focus.width() > 0);
    stop_scrolling(&place);
    if bounds.is_some_and(|it| (0.0..scroller.height() as f32).contains(&it.center().y())) {
        match focus.downcast_ref::<gtk::Button>() {
            // A key would click it only after a pause, in which the page could scroll.
            Some(button) => button.emit_clicked(),
            // GTK would give Enter to the dialog's default button.
            None => _ = focus.activate(),
        }
        return true;
    }
    let wanted = place.value() + bounds.map_or(0.0, |it| f64::from(it.y()));
    let old = place.value();
    stop_bouncing(scroller);
    place.set_value(wanted);
    // A page that cannot scroll any further would be asked for ever.
    if bounds.is_none() || place.value() != old {
        after_next_frame(window, |window| _ = open_focused_list(window));
    }
    true
}

fn opens_list(focus: &gtk::Widget) -> bool {
    let has_list = |it: gtk::Widget| it.is::<gtk::DropDown>() || it.is::<gtk::MenuButton>();
    focus.is::<adw::ComboRow>() || focus.is::<gtk::Button>() && focus.parent().is_some_and(has_list)
}

fn stop_scrolling(place: &gtk::Adjustment) {
    place.set_value(place.value());
}

/// The bounce at a page's end would override any other scrolling while it lasts.
fn stop_bouncing(scroller: &gtk::ScrolledWindow) {
    scroller.set_kinetic_scrolling(false);
    scroller.set_kinetic_scrolling(true);
}
