//! The desktop has no window manager, so tests do its part.

use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, InputFocus, MapState, PropMode,
};
use x11rb::wrapper::ConnectionExt as _;

use x11rb::{CURRENT_TIME, NONE};

use super::{Desktop, wait_for};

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

    /// Waits for a window with that title to show, and returns its X id.
    #[track_caller]
    pub fn window(&self, title: &str) -> String {
        wait_for(|| {
            let windows = self.windows();
            let found = windows.iter().find(|(_, found)| found == title);
            found
                .map(|(id, _)| id.clone())
                .ok_or(format!("no {title:?} among {windows:?}"))
        })
    }

    pub fn has_window(&self, title: &str) -> bool {
        self.windows().iter().any(|(_, found)| found == title)
    }

    /// The X id and the title of the topmost window that is no menu.
    pub fn top_window(&self) -> Option<(String, String)> {
        self.windows().pop()
    }

    /// The same for each that shows, from the bottom up.
    pub fn windows(&self) -> Vec<(String, String)> {
        let tree = self.x.query_tree(self.root()).unwrap();
        let shows = |window: &u32| {
            let attributes = self.x.get_window_attributes(*window).unwrap().reply();
            attributes.is_ok_and(|it| it.map_state == MapState::VIEWABLE && !it.override_redirect)
        };
        let with_title = |window: u32| {
            let title = self.property(&window.to_string(), "_NET_WM_NAME");
            (window.to_string(), String::from_utf8(title).unwrap())
        };
        let windows = tree.reply().unwrap().children;
        windows.into_iter().filter(shows).map(with_title).collect()
    }

    pub(super) fn root(&self) -> u32 {
        self.x.setup().roots[0].root
    }

    /// Gives a window the keyboard. This fails if it has gone.
    pub(super) fn focus(&self, window: &str) -> Result<(), ReplyError> {
        let window: u32 = window.parse().unwrap();
        self.x
            .set_input_focus(InputFocus::PARENT, window, CURRENT_TIME)?
            .check()
    }

    /// Moves the pointer to the screen's far corner, outside every window.
    pub(super) fn park_pointer(&self) {
        let moved = self
            .x
            .warp_pointer(NONE, self.root(), 0, 0, 0, 0, 1279, 1023);
        moved.unwrap().check().unwrap();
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
