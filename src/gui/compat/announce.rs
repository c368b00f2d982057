//! `gtk_accessible_announce`, which came with GTK 4.14. Flood is built against 4.8, so it looks
//! the function up in the GTK that it runs on.

use std::cell::Cell;
use std::ffi::{c_char, c_int};
use std::rc::Rc;

use gtk::glib::translate::{ToGlibPtr, from_glib_full};
use gtk::prelude::*;
use gtk::{gio, glib};
use libloading::os::unix::Library;

use crate::gui::widgets::set_class;

type Announce = unsafe extern "C" fn(*mut gtk::ffi::GtkAccessible, *const c_char, c_int);

type GetContext = unsafe extern "C" fn(*mut gtk::ffi::GtkAccessible) -> *mut gtk::ffi::GtkATContext;

/// `GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM`, which does not cut off what is being said.
const POLITE: c_int = 1;

/// The window's style class while a screen reader listens for announcements.
const LISTENED_TO: &str = "listened-to";

/// Whether a screen reader hears the announcements of a widget's window.
pub fn hears_announcements(widget: &impl IsA<gtk::Widget>) -> bool {
    widget
        .root()
        .is_some_and(|window| window.has_css_class(LISTENED_TO))
}

pub struct Announcer {
    function: Announce,
    /// A Flatpak may bring a new GTK to a desktop with Orca 43, which ignores announcements.
    reader_is_old: Rc<Cell<bool>>,
}

impl Announcer {
    /// The announcer for `window`, if this GTK has one and is on an accessibility bus.
    #[allow(unsafe_code)]
    pub fn find(window: &gtk::Window) -> Option<Self> {
        // SAFETY: this is the function's signature in GTK, which stays loaded.
        let function = *unsafe { Library::this().get(b"gtk_accessible_announce\0") }.ok()?;
        if !is_on_bus(window) {
            return None;
        }
        let reader_is_old = Rc::new(Cell::new(false));
        let is_old = reader_is_old.clone();
        window.connect_is_active_notify(move |window| {
            let is_old = is_old.clone();
            let window = window.clone();
            glib::spawn_future_local(async move {
                let events = wanted_events().await.unwrap_or_default();
                let wanted = |part| events.iter().any(|(_, event)| event.contains(part));
                is_old.set(wanted("Description") && !wanted("Announcement"));
                set_class(&window, LISTENED_TO, wanted("Announcement"));
            });
        });
        Some(Self {
            function,
            reader_is_old,
        })
    }

    pub fn is_heard(&self) -> bool {
        !self.reader_is_old.get()
    }

    #[allow(unsafe_code)]
    pub fn announce(&self, window: &gtk::Window, text: &str) {
        let window = window.upcast_ref::<gtk::Accessible>();
        // SAFETY: both pointers live until the call returns, and GTK keeps neither.
        unsafe { (self.function)(window.to_glib_none().0, text.to_glib_none().0, POLITE) }
    }
}

/// Without a bus, or with `GTK_A11Y=test`, GTK uses its test context. That has no `announce`, and
/// GTK 4.22 calls the null pointer.
#[allow(unsafe_code)]
fn is_on_bus(window: &gtk::Window) -> bool {
    let window = window.upcast_ref::<gtk::Accessible>();
    // SAFETY: this is the function's signature since GTK 4.10. It returns a new reference, or null.
    let context: Option<gtk::ATContext> = unsafe {
        let function = Library::this().get::<GetContext>(b"gtk_accessible_get_at_context\0");
        function
            .ok()
            .and_then(|get| from_glib_full(get(window.to_glib_none().0)))
    };
    context.is_some_and(|context| context.type_().name() == "GtkAtSpiContext")
}

/// Each event that a screen reader listens for, after that reader's name on the bus.
async fn wanted_events() -> Option<Vec<(String, String)>> {
    let address = match std::env::var("AT_SPI_BUS_ADDRESS") {
        Ok(address) => address,
        Err(_) => {
            let session = gio::bus_get_future(gio::BusType::Session).await.ok()?;
            ask(&session, "org.a11y.Bus", "/org/a11y/bus", "GetAddress").await?
        }
    };
    let flags = gio::DBusConnectionFlags::AUTHENTICATION_CLIENT
        | gio::DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
    let bus = gio::DBusConnection::for_address_future(&address, flags, None);
    let bus = bus.await.ok()?;
    let name = "org.a11y.atspi.Registry";
    let path = "/org/a11y/atspi/registry";
    let events = ask(&bus, name, path, "GetRegisteredEvents").await;
    bus.close_future().await.ok();
    events
}

async fn ask<T: FromVariant>(
    bus: &gio::DBusConnection,
    name: &str,
    path: &str,
    method: &str,
) -> Option<T> {
    let flags = gio::DBusCallFlags::NO_AUTO_START;
    let reply = bus.call_future(Some(name), path, name, method, None, None, flags, -1);
    reply.await.ok()?.try_child_value(0)?.get()
}
