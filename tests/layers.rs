//! Holds each layer of `src/` to those that it may use.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

const TOOLKIT: &[&str] = &[
    "gtk",
    "adw",
    "glib",
    "gio",
    "gdk",
    "cairo",
    "pango",
    "pangocairo",
];
const OUTSIDE_WORLD: &[&str] = &[
    "fs", "io", "net", "process", "time", "jiff", "println", "eprintln",
];

/// The layers that a layer may not use, and the other names that it may not mention.
fn forbidden(layer: &str) -> (&'static [&'static str], Vec<&'static str>) {
    match layer {
        "model" => (
            &[
                "ai",
                "formats",
                "controller",
                "storage",
                "text",
                "gui",
                "cli",
            ],
            [TOOLKIT, OUTSIDE_WORLD].concat(),
        ),
        "formats" => (
            &["ai", "controller", "storage", "text", "gui", "cli"],
            TOOLKIT.to_vec(),
        ),
        "ai" => (
            &["formats", "controller", "storage", "text", "gui", "cli"],
            TOOLKIT.to_vec(),
        ),
        "controller" => (&["storage", "text", "gui", "cli"], TOOLKIT.to_vec()),
        "storage" => (&["text", "gui", "cli"], TOOLKIT.to_vec()),
        "text" => (&["gui", "cli"], TOOLKIT.to_vec()),
        _ => (&["text", "cli"], Vec::new()),
    }
}

/// Collects every identifier as a `name`, and as a `root` if a path reaches it from the top of the
/// crate: after `crate::`, or after as many `super::` as the file is deep.
#[derive(Default)]
struct Mentions {
    names: Vec<String>,
    roots: Vec<String>,
}

impl Mentions {
    fn read(&mut self, tokens: TokenStream, depth: usize, starts_at_top: bool) {
        let (mut at_top, mut supers) = (starts_at_top, 0);
        for token in tokens {
            match token {
                TokenTree::Ident(name) => {
                    supers = if name == "super" { supers + 1 } else { 0 };
                    self.roots.extend(at_top.then(|| name.to_string()));
                    self.names.push(name.to_string());
                    at_top = name == "crate" || supers >= depth;
                }
                TokenTree::Group(group) => {
                    self.read(group.stream(), depth, std::mem::take(&mut at_top))
                }
                TokenTree::Punct(mark) if mark.as_char() == ':' => {}
                TokenTree::Punct(mark) => at_top = starts_at_top && mark.as_char() == ',',
                TokenTree::Literal(_) => at_top = false,
            }
        }
    }
}

/// What a file of `layer`, `depth` modules below the top, uses although it may not.
fn breaches(layer: &str, depth: usize, source: &str) -> Vec<String> {
    let mut mentions = Mentions::default();
    mentions.read(source.parse().unwrap(), depth, false);
    let (layers, names) = forbidden(layer);
    mentions
        .roots
        .retain(|root| layers.contains(&root.as_str()));
    mentions.names.retain(|name| names.contains(&name.as_str()));
    [mentions.roots, mentions.names].concat()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn no_layer_uses_one_that_it_may_not() {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for layer in [
        "model",
        "ai",
        "formats",
        "controller",
        "storage",
        "text",
        "gui",
    ] {
        for path in sources(&top.join(layer)) {
            let depth = path.strip_prefix(&top).unwrap().iter().count()
                - usize::from(path.ends_with("mod.rs"));
            let found = breaches(layer, depth, &fs::read_to_string(&path).unwrap());
            assert!(found.is_empty(), "{} uses {found:?}", path.display());
        }
    }
}

#[test]
fn a_breach_is_found_however_it_is_written() {
    assert_eq!(
        breaches("ai", 2, "use crate::controller::View;"),
        ["controller"]
    );
    assert_eq!(
        breaches("ai", 2, "use crate::{model::flood, gui::{a, text}};"),
        ["gui"]
    );
    assert_eq!(
        breaches("ai", 2, "fn f() { super::super::text::play() }"),
        ["text"]
    );
    assert_eq!(breaches("text", 1, "fn f(_: gtk::Button) {}"), ["gtk"]);
    assert_eq!(
        breaches("model", 1, "use std::{fmt, time::Instant};"),
        ["time"]
    );
    assert!(
        breaches(
            "ai",
            2,
            "// crate::gui\nuse super::text; use crate::model::grid;"
        )
        .is_empty()
    );
}
