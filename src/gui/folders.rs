//! Flood's folders among the user's base folders. GLib would accept a relative one, which the XDG
//! specification says to ignore.

use std::path::PathBuf;

pub fn data() -> PathBuf {
    own(dirs::data_dir())
}

pub fn config() -> PathBuf {
    own(dirs::config_dir())
}

pub fn cache() -> PathBuf {
    own(dirs::cache_dir())
}

fn own(base: Option<PathBuf>) -> PathBuf {
    base.unwrap_or_else(gtk::glib::home_dir).join("flood")
}
