//! Where a sentence for the player goes.

use gtk::glib;

#[derive(Clone, Copy, Debug, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "FloodChannel")]
pub enum Channel {
    /// To a screen reader.
    Speech,
    /// To the status line.
    Status,
    /// To the status line, without being spoken.
    Remark,
    /// To the status line, with a button that calls [`Bridge::take_offer`](super::Bridge::take_offer).
    Offer,
    /// To the log, without opening it.
    Log,
    /// To the log, which opens.
    Reply,
    /// To the log, which opens, as an error.
    Problem,
}
