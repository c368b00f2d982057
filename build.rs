//! Compiles the window's `.ui` files, styles and icons into the binary.

fn main() {
    #[cfg(feature = "gui")]
    glib_build_tools::compile_resources(
        &["resources", "data"],
        "resources/flood.gresource.xml",
        "flood.gresource",
    );
}
