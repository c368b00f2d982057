//! Making and using `gio` actions.

use gtk::prelude::*;
use gtk::{gio, glib};

/// Adds an action that calls `activate` on `owner`, which it does not keep alive.
pub fn add_action<T: IsA<glib::Object>>(
    actions: &gio::SimpleActionGroup,
    name: &str,
    owner: &T,
    activate: impl Fn(&T) + 'static,
) {
    let (action, owner) = (gio::SimpleAction::new(name, None), owner.downgrade());
    action.connect_activate(move |_, _| owner.upgrade().iter().for_each(&activate));
    actions.add_action(&action);
}

pub fn enable_action(actions: &gio::SimpleActionGroup, name: &str, enabled: bool) {
    if let Some(action) = actions
        .lookup_action(name)
        .and_downcast::<gio::SimpleAction>()
    {
        action.set_enabled(enabled);
    }
}

/// Shows a line of plain text in the widget's window for a few seconds, and has it spoken.
pub fn tell(widget: &impl IsA<gtk::Widget>, text: &str) {
    widget
        .activate_action("win.tell", Some(&text.to_variant()))
        .ok();
}
