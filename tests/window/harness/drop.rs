//! Drops a file on the window, as a file manager would: by the XDND protocol.

use std::path::Path;

use gtk::gio;
use gtk::prelude::FileExt;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use super::{App, wait_for};

impl App {
    /// Returns once the window has read the file's name. This does not wait for anything else.
    pub fn drop_file(&self, path: &Path) {
        let x = self.desktop.connect();
        let atom = |name: &str| {
            x.intern_atom(false, name.as_bytes())
                .unwrap()
                .reply()
                .unwrap()
                .atom
        };
        let target: u32 = self.desktop.window("Flood").parse().unwrap();
        let root = x.setup().roots[0].root;
        let source = x.generate_id().unwrap();
        x.create_window(
            0,
            source,
            root,
            0,
            0,
            1,
            1,
            0,
            WindowClass::INPUT_ONLY,
            0,
            &Default::default(),
        )
        .unwrap();
        x.set_selection_owner(source, atom("XdndSelection"), 0u32)
            .unwrap();
        let send = |kind: &str, [a, b, c, d]: [u32; 4]| {
            let message = ClientMessageEvent::new(32, target, atom(kind), [source, a, b, c, d]);
            x.send_event(false, target, EventMask::NO_EVENT, message)
                .unwrap();
            x.flush().unwrap();
        };
        let point = x
            .translate_coordinates(target, root, 200, 200)
            .unwrap()
            .reply()
            .unwrap();
        let position = [
            0,
            (point.dst_x as u32) << 16 | point.dst_y as u32,
            0,
            atom("XdndActionCopy"),
        ];
        send("XdndEnter", [5 << 24, atom("text/uri-list"), 0, 0]);
        send("XdndPosition", position);

        let mut is_dropped = false;
        wait_for(|| match x.poll_for_event().unwrap() {
            Some(Event::ClientMessage(reply)) if reply.type_ == atom("XdndFinished") => Ok(()),
            Some(Event::ClientMessage(reply)) if !is_dropped => {
                is_dropped = reply.data.as_data32()[1] & 1 == 1;
                match is_dropped {
                    true => send("XdndDrop", [0; 4]),
                    false => send("XdndPosition", position),
                }
                Err("the drop is not finished")
            }
            Some(Event::SelectionRequest(request)) => {
                let uri = format!("{}\r\n", gio::File::for_path(path).uri());
                x.change_property8(
                    PropMode::REPLACE,
                    request.requestor,
                    request.property,
                    request.target,
                    uri.as_bytes(),
                )
                .unwrap();
                let answer = SelectionNotifyEvent {
                    response_type: SELECTION_NOTIFY_EVENT,
                    sequence: 0,
                    time: request.time,
                    requestor: request.requestor,
                    selection: request.selection,
                    target: request.target,
                    property: request.property,
                };
                x.send_event(false, request.requestor, EventMask::NO_EVENT, answer)
                    .unwrap();
                x.flush().unwrap();
                Err("the drop is not finished")
            }
            _ => Err("the window does not answer"),
        });
    }
}
