//! Making `gio` actions for a page, whose menus and keys lie outside it.

use gtk::prelude::*;
use gtk::{gio, glib};

/// Adds an action that calls `activate` on `owner`, which it does not keep alive.
pub fn add_action<T: IsA<glib::Object>>(
    actions: &gio::SimpleActionGroup,
    name: &str,
    owner: &T,
    activate: impl Fn(&T) + 'static,
) -> gio::SimpleAction {
    let action = gio::SimpleAction::new(name, None);
    let owner = owner.downgrade();
    action.connect_activate(move |_, _| {
        if let Some(owner) = owner.upgrade() {
            activate(&owner);
        }
    });
    actions.add_action(&action);
    action
}

/// As [`add_action`], for an action with a parameter.
pub fn add_action_with<T: IsA<glib::Object>, V: FromVariant>(
    actions: &gio::SimpleActionGroup,
    name: &str,
    owner: &T,
    activate: impl Fn(&T, V) + 'static,
) -> gio::SimpleAction {
    let action = gio::SimpleAction::new(name, Some(&V::static_variant_type()));
    let owner = owner.downgrade();
    action.connect_activate(move |_, value| {
        if let Some((owner, value)) = owner.upgrade().zip(value.and_then(V::from_variant)) {
            activate(&owner, value);
        }
    });
    actions.add_action(&action);
    action
}

/// Keeps an action enabled for as long as a property of `state` is true.
pub fn enable_while(action: &gio::SimpleAction, state: &impl ObjectType, property: &str) {
    state
        .bind_property(property, action, "enabled")
        .sync_create()
        .build();
}
