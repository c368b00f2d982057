//! The desktop has no window manager, so tests do its part.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, MapState, PropMode,
};
use x11rb::wrapper::ConnectionExt as _;

use super::Desktop;

impl Desktop {
    /// Asks a window to close, as the button of a window manager does. It may have gone already.
    pub fn ask_to_close(&self, window: &str) {
        let (x, window) = (self.connect(), window.parse().unwrap());
        let data = [self.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0];
        let request = ClientMessageEvent::new(32, window, self.atom("WM_PROTOCOLS"), data);
        let sent = x.send_event(false, window, EventMask::NO_EVENT, request);
        sent.unwrap().check().ok();
    }

    /// Tells a window whether it is minimised. It keeps the focus, so that is tested apart.
    pub fn set_minimized(&self, window: &str, minimized: bool) {
        let states = Vec::from_iter(minimized.then(|| self.atom("_NET_WM_STATE_HIDDEN")));
        let (window, name) = (window.parse().unwrap(), self.atom("_NET_WM_STATE"));
        let x = &self.x;
        let set = x.change_property32(PropMode::REPLACE, window, name, AtomEnum::ATOM, &states);
        set.unwrap().check().unwrap();
    }

    /// The X id and the title of the topmost window that is no menu.
    pub fn top_window(&self) -> Option<(String, String)> {
        let tree = self.x.query_tree(self.x.setup().roots[0].root).unwrap();
        let shows = |window: &&u32| {
            let attributes = self.x.get_window_attributes(**window).unwrap().reply();
            attributes.is_ok_and(|it| it.map_state == MapState::VIEWABLE && !it.override_redirect)
        };
        let windows = tree.reply().unwrap().children;
        let top = windows.iter().rfind(shows)?.to_string();
        let title = String::from_utf8(self.property(&top, "_NET_WM_NAME")).unwrap();
        Some((top, title))
    }

    /// The bytes of a window's property. A window that has gone has none.
    pub fn property(&self, window: &str, name: &str) -> Vec<u8> {
        let (window, name) = (window.parse().unwrap(), self.atom(name));
        let x = &self.x;
        let asked = x.get_property(false, window, name, AtomEnum::ANY, 0, 1 << 24);
        asked.unwrap().reply().map_or(Vec::new(), |it| it.value)
    }

    fn atom(&self, name: &str) -> u32 {
        let asked = self.x.intern_atom(false, name.as_bytes());
        asked.unwrap().reply().unwrap().atom
    }
}
