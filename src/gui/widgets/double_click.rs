//! Keeps one click, or one Enter, too many from landing on a button that has just appeared.

use std::cell::RefCell;

use gtk::gdk::Key;
use gtk::glib;
use gtk::prelude::*;

use super::tree::children;

/// A child's place, type and style. A child that is made anew in the same kind is no other page.
type PageKind = (usize, glib::Type, Vec<glib::GString>);

/// The style class of a child that appears by itself, such as a result. Even a slow second click
/// was not meant for it.
const SURPRISE: &str = "result";
/// In milliseconds, and in pixels.
const SLOW_CLICK: i32 = 1500;
const SLOW_CLICK_REACH: i32 = 20;
const SECOND_ENTER: u32 = 500;

struct Press {
    page: Option<PageKind>,
    place: (f64, f64),
    /// In milliseconds.
    time: u32,
}

/// Drops the second half of a double click, if the first has made `holder` show another child. It is
/// a stack or a bin.
/// The guard is on its parent, since a page of another size may come to lie under the pointer.
pub fn ignore_double_click_across_pages(holder: &impl IsA<gtk::Widget>) {
    let last = RefCell::new(None);
    let click = gtk::GestureClick::builder()
        .propagation_phase(gtk::PropagationPhase::Capture)
        .build();
    // The gesture's own count starts anew whenever a button has taken a click.
    let parent = holder.parent();
    let holder = holder.as_ref().downgrade();
    click.connect_pressed(move |click, _, x, y| {
        let Some(holder) = holder.upgrade() else {
            return;
        };
        let shown = children(&holder)
            .enumerate()
            .find(|(_, child)| child.is_child_visible());
        let page = shown.map(|(place, child)| (place, child.type_(), child.css_classes()));
        let time = click.current_event_time();
        let settings = holder.settings();
        let (patience, reach) = match &page {
            Some((.., classes)) if classes.iter().any(|class| class == SURPRISE) => {
                (SLOW_CLICK, SLOW_CLICK_REACH)
            }
            _ => (0, 0),
        };
        let completes = |first: Press| {
            first.page != page
                && i64::from(time.wrapping_sub(first.time))
                    <= i64::from(settings.gtk_double_click_time().max(patience))
                && (x - first.place.0).hypot(y - first.place.1)
                    <= f64::from(settings.gtk_double_click_distance().max(reach))
        };
        let press = Press {
            page: page.clone(),
            place: (x, y),
            time,
        };
        if last.replace(Some(press)).is_some_and(completes) {
            click.set_state(gtk::EventSequenceState::Claimed);
        }
    });
    if let Some(parent) = parent {
        parent.add_controller(click);
    }
}

/// Drops an Enter or a Space in `area` that soon follows the one which made `holder` show a result.
pub fn ignore_second_enter(area: &impl IsA<gtk::Widget>, holder: &impl IsA<gtk::Widget>) {
    let last = RefCell::new(None);
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    let holder = holder.as_ref().downgrade();
    keys.connect_key_pressed(move |keys, key, _, _| {
        if ![Key::Return, Key::KP_Enter, Key::space].contains(&key) {
            return glib::Propagation::Proceed;
        }
        let shown = holder.upgrade().and_then(|holder| holder.first_child());
        let is_result = shown.is_some_and(|shown| shown.has_css_class(SURPRISE));
        let time = keys.current_event_time();
        let before = last.replace((!is_result).then_some(time));
        (is_result && before.is_some_and(|before: u32| time.wrapping_sub(before) <= SECOND_ENTER))
            .into()
    });
    area.add_controller(keys);
}
