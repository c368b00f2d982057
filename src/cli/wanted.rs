//! Which window is asked for, and whether there can be one.

/// The window that the command line asks for.
pub enum Wanted {
    /// With the files to open in it.
    Main(Vec<std::path::PathBuf>),
    /// The main window if the display answers, and text if not.
    MainOrText,
    Mirror,
}

pub fn names_a_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    ["WAYLAND_DISPLAY", "DISPLAY", "GDK_BACKEND"]
        .into_iter()
        .any(is_set)
}
