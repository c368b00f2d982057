//! Copies a game's lines for a chat.

use std::rc::Rc;

use gtk::glib;
use tr::tr;

use super::autosave::Autosave;
use crate::controller::Protocol;
use crate::formats::share::Shared;
use crate::gui::bridge::Channel;
use crate::gui::history::wording;
use crate::storage::{History, Saved};

/// Puts a text on the clipboard.
pub type SetClipboard = Rc<dyn Fn(&str)>;

/// Copies the lines of the game on the page, with “First try” if the history says that it was one.
pub fn copy<P: Protocol<Snapshot: Saved>>(
    mut shared: Shared,
    autosave: &Autosave<P>,
    set_clipboard: SetClipboard,
) {
    autosave.save_now();
    let id = autosave.last_saved();
    let row = id.map(|id| autosave.store.ask_about(id, History::game));
    let bridge = autosave.bridge.clone();
    let was_typed = bridge.was_typed();
    glib::spawn_future_local(async move {
        if let Some(row) = row
            && let Some(label) = row.await.as_ref().and_then(wording::first_try)
        {
            shared = shared.labelled(&label);
        }
        let lines = shared.to_string();
        set_clipboard(&lines);
        if was_typed {
            bridge.say(Channel::Reply, &lines);
        }
        bridge.tell(&tr!("Copied, to paste into a chat"));
    });
}
