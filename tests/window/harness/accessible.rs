//! The accessible tree, read over D-Bus as a screen reader reads it.
//!
//! The calls go through GIO, which GTK brings. The `atspi` crate would add some fifty crates, with a
//! second D-Bus library and an async runtime, and leave it to us all the same to tell an object that
//! has gone from a call that has failed.

use std::collections::{HashMap, HashSet};

use futures_util::future::try_join_all;
use gtk::gio::{self, DBusCallFlags, DBusConnection, DBusConnectionFlags, DBusError};
use gtk::glib::variant::{FromVariant, ObjectPath, ToVariant};
use gtk::glib::{self, MainContext, Variant};

use super::PATIENCE;
use super::tree::{Seen, TILE, Tree};

type Reply<T> = Result<T, glib::Error>;

/// AT-SPI's numbers for the states that tests look at.
#[derive(Clone, Copy)]
pub enum State {
    Checked = 4,
    Focusable = 11,
    Focused = 12,
    Sensitive = 24,
}

/// AT-SPI's roles: check box, check menu item, combo box, menu item, tab, button, radio button,
/// radio menu item, slider, spin button, text, toggle button, entry, link and switch.
pub const CONTROLS: [u32; 15] = [7, 8, 11, 35, 37, 43, 44, 45, 51, 52, 61, 62, 79, 88, 130];

/// An object with fewer children is read whole, without asking whether it is a board.
const MANY: usize = 12;

const REGISTRY: &str = "org.a11y.atspi.Registry";
const ROOT: &str = "/org/a11y/atspi/accessible/root";

/// Connects to the accessibility bus, which the session bus starts when asked for it.
pub fn connect(session_address: &str) -> DBusConnection {
    let open = |address: &str| {
        let flags = DBusConnectionFlags::AUTHENTICATION_CLIENT
            | DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
        DBusConnection::for_address_sync(address, flags, None, gio::Cancellable::NONE).unwrap()
    };
    let launcher = Node::new(&open(session_address), "org.a11y.Bus", "/org/a11y/bus");
    let (address,): (String,) =
        run(launcher.call("org.a11y.Bus.GetAddress", None)).expect("at-spi2-core is installed");
    open(&address)
}

/// Asks the programs for events of that kind, as a screen reader does when it starts.
pub fn register(bus: &DBusConnection, event: &str) {
    let registry = Node::new(bus, REGISTRY, "/org/a11y/atspi/registry");
    let arguments = Some((event, Vec::<String>::new(), "").to_variant());
    run(registry.ask::<()>("Registry.RegisterEvent", arguments)).unwrap();
}

fn run<T>(calls: impl Future<Output = T>) -> T {
    thread_local!(static CONTEXT: MainContext = MainContext::new());
    CONTEXT.with(|context| context.block_on(calls))
}

/// An accessible object. One that its program has removed has no name, no children and no states.
/// Any other failure, such as a program that has died or hangs, fails the test.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    bus: DBusConnection,
    owner: String,
    path: String,
}

impl Node {
    pub(super) fn new(bus: &DBusConnection, owner: &str, path: &str) -> Self {
        Self {
            bus: bus.clone(),
            owner: owner.into(),
            path: path.into(),
        }
    }

    /// The window with that title. The registry is slow to forget a program that has ended, so an
    /// error here is a reason to look again.
    pub fn window(bus: &DBusConnection, title: &str) -> Result<Self, String> {
        let registry = Self::new(bus, REGISTRY, ROOT);
        let search = async {
            let mut titles = Vec::new();
            for application in registry.ask_children().await? {
                for window in application.ask_children().await? {
                    match window.property::<String>("Accessible", "Name").await? {
                        name if name == title => return Ok(Ok(window)),
                        name => titles.push(name),
                    }
                }
            }
            Ok(Err(format!("no window {title:?} among {titles:?}")))
        };
        run(search).map_err(|error: glib::Error| error.to_string())?
    }

    pub fn children(&self) -> Vec<Self> {
        self.read(self.ask_children())
    }

    /// Everything below this object that is showing, in order. The containers that had no name in an
    /// `earlier` walk are taken to have none still, which halves the cost.
    pub fn walk(&self, earlier: &Tree) -> Tree {
        let parents: HashSet<_> = earlier.0.iter().map(|it| &*it.parent.path).collect();
        let nameless = earlier.0.iter().filter(|it| it.name.as_deref() == Some(""));
        let nameless = nameless.map(|it| &*it.node.path);
        let containers = nameless.filter(|path| parents.contains(path)).collect();
        Tree(self.read(self.descendants(&containers)))
    }

    /// The name of each. This and the next two ask them all at once.
    pub fn names<'a>(nodes: impl IntoIterator<Item = &'a Self>) -> Vec<String> {
        let name = |node: &'a Self| node.unless_removed(node.property("Accessible", "Name"));
        run(try_join_all(nodes.into_iter().map(name))).unwrap()
    }

    pub fn children_of_each<'a>(nodes: impl IntoIterator<Item = &'a Self>) -> Vec<Vec<Self>> {
        let children = |node: &'a Self| node.unless_removed(node.ask_children());
        run(try_join_all(nodes.into_iter().map(children))).unwrap()
    }

    /// Those of `nodes` that are in that state.
    pub fn all_in(state: State, nodes: Vec<Self>) -> Vec<Self> {
        let states = run(try_join_all(nodes.iter().map(|node| node.ask_state(state))));
        let nodes = nodes.into_iter().zip(states.unwrap());
        nodes.filter_map(|(node, is)| is.then_some(node)).collect()
    }

    pub fn name(&self) -> String {
        self.read(self.property("Accessible", "Name"))
    }

    /// The name, for a test that expects the program to die.
    pub fn try_name(&self) -> Reply<String> {
        run(self.property("Accessible", "Name"))
    }

    pub fn description(&self) -> String {
        self.read(self.property("Accessible", "Description"))
    }

    /// What a screen reader says for a slider's value. GTK 4.8 does not pass it on.
    pub fn value_text(&self) -> String {
        self.read(self.property("Value", "Text"))
    }

    pub fn role(&self) -> String {
        let (role,) = self.read(self.ask("Accessible.GetRoleName", None));
        role
    }

    /// AT-SPI's number for the role. Unlike the role's name, it is the same in every GTK.
    pub fn role_number(&self) -> u32 {
        let (role,) = self.read(self.ask("Accessible.GetRole", None));
        role
    }

    pub fn is_control(&self) -> bool {
        CONTROLS.contains(&self.role_number())
    }

    /// The version of the toolkit that the object's program runs on.
    pub fn toolkit_version(&self) -> String {
        let application = Self::new(&self.bus, &self.owner, ROOT);
        run(application.property("Application", "Version")).unwrap()
    }

    pub fn is(&self, state: State) -> bool {
        self.read(self.ask_state(state))
    }

    /// What an entry, a label or a text view holds. Other objects hold no text.
    pub fn text(&self) -> String {
        self.read(async {
            let (interfaces,): (Vec<String>,) = self.ask("Accessible.GetInterfaces", None).await?;
            if !interfaces.iter().any(|name| name == "org.a11y.atspi.Text") {
                return Ok(String::new());
            }
            let length: i32 = self.property("Text", "CharacterCount").await?;
            let range = Some((0, length).to_variant());
            let (text,) = self.ask("Text.GetText", range).await?;
            Ok(text)
        })
    }

    /// Left, top, width and height, within the object's window.
    pub fn extents(&self) -> (i32, i32, i32, i32) {
        const WINDOW_COORDINATES: u32 = 1;
        let arguments = Some((WINDOW_COORDINATES,).to_variant());
        let (extents,) = self.read(self.ask("Component.GetExtents", arguments));
        extents
    }

    /// Does the object's default action, as a screen reader's user would.
    pub fn activate(&self) {
        let reply = run(self.ask("Action.DoAction", Some((0,).to_variant())));
        assert_eq!(reply, Ok((true,)));
    }

    /// Replaces the text of an entry.
    pub fn set_text(&self, text: &str) {
        let reply = run(self.ask("EditableText.SetTextContents", Some((text,).to_variant())));
        assert_eq!(reply, Ok((true,)));
    }

    fn read<T: Default>(&self, calls: impl Future<Output = Reply<T>>) -> T {
        run(self.unless_removed(calls)).unwrap_or_else(|error| panic!("{}: {error}", self.path))
    }

    /// A program answers "unknown method" for an object that it does not have, and every object
    /// that it does have knows its role.
    async fn unless_removed<T: Default>(&self, calls: impl Future<Output = Reply<T>>) -> Reply<T> {
        let reply = calls.await;
        if reply.is_err() {
            let role = self.ask::<(u32,)>("Accessible.GetRole", None).await;
            if role.is_err_and(|error| error.matches(DBusError::UnknownMethod)) {
                return Ok(T::default());
            }
        }
        reply
    }

    async fn ask_state(&self, state: State) -> Reply<bool> {
        let (words,): (Vec<u32>,) = self
            .unless_removed(self.ask("Accessible.GetState", None))
            .await?;
        Ok(words
            .first()
            .is_some_and(|word| word >> state as u32 & 1 == 1))
    }

    async fn ask_children(&self) -> Reply<Vec<Self>> {
        let (children,): (Vec<(String, ObjectPath)>,) =
            self.ask("Accessible.GetChildren", None).await?;
        let node = |(owner, path): &(String, ObjectPath)| Self::new(&self.bus, owner, path);
        Ok(children.iter().map(node).collect())
    }

    /// GTK lists no hidden children. Siblings are asked all at once, since on a busy machine it is
    /// the round trips that take the time.
    async fn descendants(&self, nameless: &HashSet<&str>) -> Reply<Vec<Seen>> {
        let mut children = self.ask_children().await?;
        // A board holds its drawing, and then its tiles.
        let mut tiles = Vec::new();
        if let Some(last) = children.last().filter(|_| children.len() >= MANY) {
            let name: String = last
                .unless_removed(last.property("Accessible", "Name"))
                .await?;
            if name.starts_with(TILE) {
                tiles = children.split_off(1);
            }
        }
        let branches = children
            .iter()
            .map(|child| child.unless_removed(child.branch(self, nameless)));
        let mut found = try_join_all(branches).await?.concat();
        found.extend(tiles.into_iter().map(|node| Seen {
            node,
            parent: self.clone(),
            name: None,
        }));
        Ok(found)
    }

    /// This object and its descendants.
    async fn branch(&self, parent: &Self, nameless: &HashSet<&str>) -> Reply<Vec<Seen>> {
        let (name, has_children) = if nameless.contains(&*self.path) {
            (String::new(), true)
        } else {
            let interface = Some(("org.a11y.atspi.Accessible",).to_variant());
            let (properties,): (HashMap<String, Variant>,) = self
                .call("org.freedesktop.DBus.Properties.GetAll", interface)
                .await?;
            let children: i32 = properties["ChildCount"].get().unwrap();
            (properties["Name"].get().unwrap(), children > 0)
        };
        let mut found = vec![Seen {
            node: self.clone(),
            parent: parent.clone(),
            name: Some(name),
        }];
        if has_children {
            found.extend(Box::pin(self.descendants(nameless)).await?);
        }
        Ok(found)
    }

    async fn property<T: FromVariant>(&self, interface: &str, name: &str) -> Reply<T> {
        let arguments = (format!("org.a11y.atspi.{interface}"), name).to_variant();
        let (value,): (Variant,) = self
            .call("org.freedesktop.DBus.Properties.Get", Some(arguments))
            .await?;
        Ok(value.get().unwrap_or_else(|| panic!("{name} is {value}")))
    }

    async fn ask<T: FromVariant>(&self, method: &str, arguments: Option<Variant>) -> Reply<T> {
        self.call(&format!("org.a11y.atspi.{method}"), arguments)
            .await
    }

    async fn call<T: FromVariant>(&self, method: &str, arguments: Option<Variant>) -> Reply<T> {
        let (interface, method) = method.rsplit_once('.').unwrap();
        let reply = self.bus.call_future(
            Some(&self.owner),
            &self.path,
            interface,
            method,
            arguments.as_ref(),
            None,
            DBusCallFlags::NONE,
            PATIENCE.as_millis() as i32,
        );
        let reply = reply.await?;
        Ok(reply
            .get()
            .unwrap_or_else(|| panic!("{method} answered {reply}")))
    }
}
