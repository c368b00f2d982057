//! Keeps one click too many from landing on a button that has just appeared.

use std::cell::RefCell;

use gtk::prelude::*;

use super::tree::children;

/// A child's place, type and style. A child that is made anew in the same kind is no other page.
type PageKind = (usize, gtk::glib::Type, Vec<gtk::glib::GString>);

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
        let completes = |first: Press| {
            first.page != page
                && i64::from(time.wrapping_sub(first.time))
                    <= i64::from(settings.gtk_double_click_time())
                && (x - first.place.0).hypot(y - first.place.1)
                    <= f64::from(settings.gtk_double_click_distance())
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
