//! Completes a shared game with what only the window knows, and passes it on.

use std::rc::Rc;

use gtk::glib;
use tr::tr;

use super::autosave::Autosave;
use crate::controller::Protocol;
use crate::formats::share::{Shared, Title};
use crate::gui::bridge::Channel;
use crate::gui::history::wording;
use crate::storage::{History, Saved, date_of};

/// Copies the text of a shared game. Unless `share` was typed, it also offers the picture and the link.
pub type OfferShared = Rc<dyn Fn(Shared, bool)>;

/// Offers the game on the page, with “First try” if the history says that it was one.
pub fn offer<P: Protocol<Snapshot: Saved>>(
    mut shared: Shared,
    autosave: &Autosave<P>,
    offer: OfferShared,
) {
    if let Title::Daily(day) = shared.title
        && let Some(date) = day.try_into().ok().and_then(date_of)
    {
        shared.title = Title::Words(wording::dated_daily(date));
    }
    autosave.save_now();
    let id = autosave.last_saved();
    let row = id.map(|id| autosave.store.ask_about(id, History::game));
    let bridge = autosave.bridge.clone();
    let was_typed = bridge.was_typed();
    glib::spawn_future_local(async move {
        if let Some((result, row)) = shared.result.as_mut().zip(row) {
            result.label = row.await.as_ref().and_then(wording::first_try);
        }
        if was_typed {
            bridge.say(Channel::Reply, &shared.to_string());
        }
        offer(shared, was_typed);
        bridge.tell(&tr!("Text copied, to paste into a chat"));
    });
}
