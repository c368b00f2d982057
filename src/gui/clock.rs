//! The window's source of time. Unit tests get a clock that they set.

#[cfg(test)]
pub use super::testing::clock::{Timeout, call_after, now};
#[cfg(not(test))]
pub use gtk::glib::{SourceId as Timeout, timeout_add_local_once as call_after};

#[cfg(not(test))]
pub fn now() -> jiff::ZonedDateTime {
    jiff::ZonedDateTime::now()
}
