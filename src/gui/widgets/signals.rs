//! Observing an object whose properties all derive from one state.

use gtk::glib;
use gtk::prelude::*;

/// Calls `follow` now and at each `changed` signal of `state`, for as long as `owner` lives.
pub fn observe<T: IsA<glib::Object>>(state: &impl IsA<glib::Object>, owner: &T, follow: fn(&T)) {
    let weak = owner.downgrade();
    let closure = glib::RustClosure::new_local(move |_| {
        follow(&weak.upgrade()?);
        None
    });
    owner.watch_closure(&closure);
    state.connect_closure("changed", false, closure);
    follow(owner);
}

/// Tells the bindings of every property, and then the observers, that the state has changed.
pub fn emit_changed(state: &impl IsA<glib::Object>) {
    for property in state.list_properties().iter() {
        state.notify_by_pspec(property);
    }
    state.emit_by_name::<()>("changed", &[]);
}
