//! Compiles the window's `.ui` files, styles, icons and translations into the binary.

fn main() {
    #[cfg(feature = "gui")]
    {
        glib_build_tools::compile_resources(
            &["resources", "data"],
            "resources/flood.gresource.xml",
            "flood.gresource",
        );
        compile_catalogs();
    }
}

/// Writes `catalogs.rs`, a slice of each language with the bytes of its compiled catalogue.
#[cfg(feature = "gui")]
fn compile_catalogs() {
    use std::{env, fs, path::PathBuf, process::Command};

    println!("cargo::rerun-if-changed=po");
    let output = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let languages = fs::read_to_string("po/LINGUAS").expect("po/LINGUAS lists the languages");
    let mut entries = String::new();
    for language in languages.lines() {
        let catalog = output.join(format!("{language}.mo"));
        let status = Command::new("msgfmt")
            .arg(format!("po/{language}.po"))
            .arg("--output-file")
            .arg(&catalog)
            .status()
            .expect("msgfmt, from gettext, is needed to compile the translations");
        assert!(status.success(), "msgfmt refused po/{language}.po");
        entries += &format!("({language:?}, include_bytes!({catalog:?})),");
    }
    fs::write(output.join("catalogs.rs"), format!("&[{entries}]")).expect("OUT_DIR is writable");
}
