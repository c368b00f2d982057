//! A screen that scrolls, and keeps the focus in sight.

use std::cell::Cell;

use gtk::glib::ControlFlow;
use gtk::prelude::*;

/// A widget this close to the edge is brought further in.
const MARGIN: f64 = 8.0;

pub fn scroller(child: &impl IsA<gtk::Widget>) -> gtk::ScrolledWindow {
    let viewport = gtk::Viewport::builder().scroll_to_focus(true).child(child);
    gtk::ScrolledWindow::builder()
        .hscrollbar_policy(gtk::PolicyType::Never)
        .accessible_role(gtk::AccessibleRole::Group)
        .focusable(false)
        .vexpand(true)
        .child(&viewport.build())
        .build()
}

/// Gives a widget the focus, and scrolls to it once it is laid out. GTK would scroll at once, to
/// where the widget was before.
pub fn focus_in_sight(widget: &impl IsA<gtk::Widget>) {
    let widget = widget.as_ref();
    widget.grab_focus();
    // A frame's tick comes before its layout.
    let is_laid_out = Cell::new(false);
    widget.add_tick_callback(move |widget, _| {
        if !is_laid_out.replace(true) {
            return ControlFlow::Continue;
        }
        if widget.is_focus() {
            scroll_to(widget);
        }
        ControlFlow::Break
    });
}

/// Centres a widget that is not wholly in sight.
fn scroll_to(widget: &gtk::Widget) -> Option<()> {
    let viewport: gtk::Viewport = widget
        .ancestor(gtk::Viewport::static_type())
        .and_downcast()?;
    let bounds = widget.compute_bounds(&viewport.child()?)?;
    let adjustment = viewport.vadjustment()?;
    let top = f64::from(bounds.y()) - MARGIN;
    let height = f64::from(bounds.height()) + 2.0 * MARGIN;
    let room = adjustment.page_size() - height;
    if !(adjustment.value()..=adjustment.value() + room).contains(&top) {
        adjustment.set_value(top - room / 2.0);
    }
    Some(())
}
