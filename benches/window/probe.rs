//! What can be seen of a program from outside: its pixels, and the kernel's accounts.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

use crate::harness::Desktop;

/// The size at which Flood's window opens. With no window manager, it does so at the top left.
pub const WINDOW: (i32, i32) = (920, 640);

pub struct Screen(RustConnection);

impl Screen {
    pub fn of(desktop: &Desktop) -> Self {
        Self(desktop.connect())
    }

    /// One line of the window's pixels, as blue, green, red and a spare byte.
    pub fn line(&self, y: i32) -> Vec<[u8; 4]> {
        let (root, width) = (self.0.setup().roots[0].root, WINDOW.0 as u16);
        let request = self
            .0
            .get_image(ImageFormat::Z_PIXMAP, root, 0, y as i16, width, 1, !0);
        request
            .unwrap()
            .reply()
            .unwrap()
            .data
            .as_chunks()
            .0
            .to_vec()
    }
}

fn status_field(path: impl AsRef<std::path::Path>, name: &str) -> Option<u64> {
    let status = fs::read_to_string(path).ok()?;
    let value = status.lines().find_map(|line| line.strip_prefix(name))?;
    value.split_whitespace().next()?.parse().ok()
}

pub fn resident_mib(process: u32) -> f64 {
    status_field(format!("/proc/{process}/status"), "VmRSS:").unwrap() as f64 / 1024.0
}

/// Each thread's id, and how often it has gone to sleep.
pub fn sleeps(process: u32) -> Vec<(String, u64)> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let count = |thread: fs::DirEntry| {
        let sleeps = status_field(thread.path().join("status"), "voluntary_ctxt_switches:")?;
        Some((thread.file_name().into_string().ok()?, sleeps))
    };
    threads.flatten().filter_map(count).collect()
}

/// The processor time of the main thread so far, in milliseconds. Other work on the machine
/// changes it far less than it does the time on the clock.
pub fn main_thread_ms(process: u32) -> f64 {
    thread_ms(format!("/proc/{process}").into())
}

pub fn saving_thread_ms(process: u32) -> f64 {
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let mut threads = threads.flatten().map(|thread| thread.path());
    let saves = |path: &PathBuf| fs::read(path.join("comm")).is_ok_and(|name| name == b"history\n");
    thread_ms(threads.find(saves).unwrap())
}

fn thread_ms(thread: PathBuf) -> f64 {
    let accounts = fs::read_to_string(thread.join("schedstat")).unwrap();
    let nanoseconds: f64 = accounts.split(' ').next().unwrap().parse().unwrap();
    nanoseconds / 1e6
}

/// Waits until the main thread has rested for several frames, and returns its time.
pub fn settle(process: u32) -> f64 {
    loop {
        let before = main_thread_ms(process);
        std::thread::sleep(Duration::from_millis(120));
        if main_thread_ms(process) == before {
            return before;
        }
    }
}
