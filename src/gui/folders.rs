//! Flood's folders among the user's base folders. GLib would accept a relative one, which the XDG
//! specification says to ignore.

use std::path::PathBuf;

use etcetera::base_strategy::{BaseStrategy, Xdg};

pub fn data() -> PathBuf {
    own(Xdg::data_dir)
}

pub fn config() -> PathBuf {
    own(Xdg::config_dir)
}

pub fn cache() -> PathBuf {
    own(Xdg::cache_dir)
}

fn own(base: fn(&Xdg) -> PathBuf) -> PathBuf {
    let base = Xdg::new().map_or_else(|_| gtk::glib::home_dir(), |xdg| base(&xdg));
    base.join("flood")
}
