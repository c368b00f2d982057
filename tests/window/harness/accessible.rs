//! The accessible tree, read over D-Bus as a screen reader reads it.

use std::collections::HashMap;

use gtk::gio::{self, DBusCallFlags, DBusConnection, DBusConnectionFlags};
use gtk::glib::variant::{FromVariant, ObjectPath, ToVariant};
use gtk::glib::{self, Variant};

/// AT-SPI's numbers for the states that tests look at.
#[derive(Clone, Copy)]
pub enum State {
    Checked = 4,
    Focusable = 11,
    Focused = 12,
    Sensitive = 24,
}

/// Connects to the accessibility bus, which the session bus starts when asked for it.
pub fn connect(session_address: &str) -> DBusConnection {
    let open = |address: &str| {
        let flags = DBusConnectionFlags::AUTHENTICATION_CLIENT
            | DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
        DBusConnection::for_address_sync(address, flags, None, gio::Cancellable::NONE).unwrap()
    };
    let launcher = Node {
        bus: open(session_address),
        owner: "org.a11y.Bus".into(),
        path: "/org/a11y/bus".into(),
    };
    let (address,): (String,) = launcher
        .call("org.a11y.Bus.GetAddress", None)
        .expect("at-spi2-core is installed");
    open(&address)
}

/// An accessible object. One that has gone has no name, no children and no states.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    bus: DBusConnection,
    owner: String,
    path: String,
}

impl Node {
    /// The object whose children are the applications.
    pub fn root(bus: &DBusConnection) -> Self {
        Self {
            bus: bus.clone(),
            owner: "org.a11y.atspi.Registry".into(),
            path: "/org/a11y/atspi/accessible/root".into(),
        }
    }

    pub fn children(&self) -> Vec<Self> {
        let (children,): (Vec<(String, ObjectPath)>,) =
            self.ask("Accessible.GetChildren", None).unwrap_or_default();
        children
            .into_iter()
            .map(|(owner, path)| Self {
                bus: self.bus.clone(),
                owner,
                path: path.into(),
            })
            .collect()
    }

    /// Everything below this object that is showing, in order, with its name. GTK lists no hidden
    /// children, and one call fetches both the name and whether there are children to ask for.
    pub fn showing(&self) -> Vec<(Self, String)> {
        let mut found = Vec::new();
        for child in self.children() {
            let arguments = Some(("org.a11y.atspi.Accessible",).to_variant());
            let reply = child.call("org.freedesktop.DBus.Properties.GetAll", arguments);
            let (properties,): (HashMap<String, Variant>,) = reply.unwrap_or_default();
            found.push((
                child.clone(),
                properties
                    .get("Name")
                    .and_then(Variant::get)
                    .unwrap_or_default(),
            ));
            if properties.get("ChildCount").and_then(Variant::get::<i32>) > Some(0) {
                found.extend(child.showing());
            }
        }
        found
    }

    pub fn name(&self) -> String {
        self.property("Accessible", "Name").unwrap_or_default()
    }

    pub fn description(&self) -> String {
        self.property("Accessible", "Description")
            .unwrap_or_default()
    }

    pub fn role(&self) -> String {
        self.ask::<(String,)>("Accessible.GetRoleName", None)
            .unwrap_or_default()
            .0
    }

    /// AT-SPI's number for the role. Unlike the role's name, it is the same in every GTK.
    pub fn role_number(&self) -> u32 {
        self.ask::<(u32,)>("Accessible.GetRole", None)
            .unwrap_or_default()
            .0
    }

    pub fn is(&self, state: State) -> bool {
        let (words,): (Vec<u32>,) = self.ask("Accessible.GetState", None).unwrap_or_default();
        words
            .first()
            .is_some_and(|word| word >> state as u32 & 1 == 1)
    }

    /// What an entry or a text view holds.
    pub fn text(&self) -> String {
        let length: i32 = self.property("Text", "CharacterCount").unwrap_or_default();
        self.ask::<(String,)>("Text.GetText", Some((0, length).to_variant()))
            .unwrap_or_default()
            .0
    }

    /// Left, top, width and height, within the object's window.
    pub fn extents(&self) -> (i32, i32, i32, i32) {
        const WINDOW_COORDINATES: u32 = 1;
        let arguments = Some((WINDOW_COORDINATES,).to_variant());
        self.ask::<((i32, i32, i32, i32),)>("Component.GetExtents", arguments)
            .unwrap_or_default()
            .0
    }

    /// Does the object's default action, as a screen reader's user would.
    pub fn activate(&self) {
        assert_eq!(
            self.ask("Action.DoAction", Some((0,).to_variant())),
            Ok((true,))
        );
    }

    /// Replaces the text of an entry.
    pub fn set_text(&self, text: &str) {
        let reply = self.ask("EditableText.SetTextContents", Some((text,).to_variant()));
        assert_eq!(reply, Ok((true,)));
    }

    fn property<T: FromVariant>(&self, interface: &str, name: &str) -> Option<T> {
        let arguments = (format!("org.a11y.atspi.{interface}"), name).to_variant();
        self.call::<(Variant,)>("org.freedesktop.DBus.Properties.Get", Some(arguments))
            .ok()?
            .0
            .get()
    }

    fn ask<T: FromVariant>(
        &self,
        method: &str,
        arguments: Option<Variant>,
    ) -> Result<T, glib::Error> {
        self.call(&format!("org.a11y.atspi.{method}"), arguments)
    }

    fn call<T: FromVariant>(
        &self,
        method: &str,
        arguments: Option<Variant>,
    ) -> Result<T, glib::Error> {
        let (interface, method) = method.rsplit_once('.').unwrap();
        let (owner, flags) = (Some(self.owner.as_str()), DBusCallFlags::NONE);
        let reply = self.bus.call_sync(
            owner,
            &self.path,
            interface,
            method,
            arguments.as_ref(),
            None,
            flags,
            -1,
            gio::Cancellable::NONE,
        )?;
        Ok(reply
            .get()
            .unwrap_or_else(|| panic!("{method} answered {reply}")))
    }
}
