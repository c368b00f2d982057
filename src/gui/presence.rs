//! Pauses the games while their window is minimised, has no focus or is behind a dialog.

use gtk::prelude::*;
use gtk::{gdk, glib};

use super::bridge::Bridge;
use crate::controller::Command;

/// Keeps the games waiting while the player is not with them: `window` may be the main one, which
/// can be minimised or lose the focus, or a dialog in front of it.
pub fn follow(window: &gtk::Window, bridge: &Bridge) {
    let tell = glib::clone!(
        #[weak]
        bridge,
        move |_: &gtk::Window| bridge.send(Command::Away(player_is_away()))
    );
    window.connect_is_active_notify(tell.clone());
    let on_place = tell.clone();
    window.connect_notify_local(Some("shows-game"), move |window, _| on_place(window));
    window.connect_map(tell.clone());
    window.connect_unmap(tell.clone());
    window.connect_realize(move |window| {
        let (tell, weak) = (tell.clone(), window.downgrade());
        if let Some(surface) = window.surface().and_downcast::<gdk::Toplevel>() {
            surface.connect_state_notify(move |_| weak.upgrade().iter().for_each(&tell));
        }
    });
}

fn player_is_away() -> bool {
    let is_minimized = |window: &gtk::Window| {
        let surface = window.surface().and_downcast::<gdk::Toplevel>();
        surface.is_some_and(|surface| surface.state().contains(gdk::ToplevelState::MINIMIZED))
    };
    let windows = gtk::Window::list_toplevels().into_iter();
    windows
        .filter_map(|window| window.downcast::<gtk::Window>().ok())
        .any(|window| match window.is::<gtk::ApplicationWindow>() {
            true => {
                !window.is_active()
                    || is_minimized(&window)
                    || !window.property::<bool>("shows-game")
            }
            false => window.is_modal() && window.is_mapped(),
        })
}
