//! A screenshot.

use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

#[derive(PartialEq, Eq)]
pub struct Picture {
    pub width: i32,
    pub height: i32,
    /// Blue, green, red and a spare byte for each pixel.
    bytes: Vec<u8>,
}

impl Picture {
    /// The window must lie wholly on the screen.
    pub fn of(x: &RustConnection, window: u32) -> Self {
        super::wait_for(|| {
            let size = x.get_geometry(window).unwrap().reply();
            let size = size.expect("the window is there");
            let format = ImageFormat::Z_PIXMAP;
            let image = x.get_image(format, window, 0, 0, size.width, size.height, !0);
            // The window may have shrunk in between.
            image.unwrap().reply().map(|image| Self {
                width: size.width.into(),
                height: size.height.into(),
                bytes: image.data,
            })
        })
    }

    /// The square that reaches so far from a point of the window.
    pub fn around(x: &RustConnection, window: u32, center: (i32, i32), reach: i32) -> Self {
        let [left, top] = [center.0, center.1].map(|middle| (middle - reach) as i16);
        let side = 2 * reach as u16;
        let image = x.get_image(ImageFormat::Z_PIXMAP, window, left, top, side, side, !0);
        Self {
            width: side.into(),
            height: side.into(),
            bytes: image.unwrap().reply().unwrap().data,
        }
    }

    pub fn pixel(&self, x: i32, y: i32) -> [u8; 3] {
        let [blue, green, red, _] = self.bytes.as_chunks().0[(y * self.width + x) as usize];
        [red, green, blue]
    }
}
