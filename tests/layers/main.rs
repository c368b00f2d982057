//! Holds `src/` to the design in `docs/contributing/architecture.md`.

mod sources;

use std::collections::BTreeSet;

use sources::Sources;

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

/// Each layer, and the others that it may use.
const LAYERS: &[(&str, &[&str])] = &[
    ("model", &[]),
    ("ai", &["model"]),
    ("formats", &["model"]),
    ("controller", &["formats", "ai", "model"]),
    ("storage", &["controller", "formats", "ai", "model"]),
    ("text", &["controller", "formats", "ai", "model"]),
    ("gui", &["storage", "controller", "formats", "ai", "model"]),
];

const GAMES: &[&str] = &["flood", "concentration"];
/// In the layers that all games share, only these may name one, besides each game's own folder.
const NAME_GAMES: &[&str] = &["text/games", "text/solve", "gui/games"];

fn layer(module: &str) -> &str {
    module.split('/').next().unwrap()
}

fn layer_breaches(sources: &Sources) -> Vec<String> {
    let mut breaches = Vec::new();
    for (module, imports) in sources.imports() {
        if let Some((own, below)) = LAYERS.iter().find(|(name, _)| *name == layer(&module)) {
            let barred = imports
                .iter()
                .filter(|other| layer(other) != *own && !below.contains(&layer(other)));
            breaches.extend(barred.map(|other| format!("{module} uses {other}")));
        }
    }
    for (module, words) in sources.words() {
        let barred = match layer(&module) {
            "gui" => Vec::new(),
            "model" => [TOOLKIT, OUTSIDE_WORLD].concat(),
            _ => TOOLKIT.to_vec(),
        };
        let named = barred.into_iter().filter(|name| words.contains(*name));
        breaches.extend(named.map(|name| format!("{module} names {name}")));
    }
    breaches
}

fn games_named(sources: &Sources) -> Vec<String> {
    fn game_of(module: &str) -> Option<&str> {
        module.split('/').nth(1).filter(|name| GAMES.contains(name))
    }
    let is_bound = |module: &str| {
        ["controller", "text", "gui"].contains(&layer(module))
            && !NAME_GAMES.iter().any(|list| module.starts_with(list))
    };
    let mut breaches = Vec::new();
    for (module, imports) in sources
        .imports()
        .iter()
        .filter(|(module, _)| is_bound(module))
    {
        let foreign = imports
            .iter()
            .filter(|other| game_of(other).is_some_and(|game| Some(game) != game_of(module)));
        breaches.extend(foreign.map(|other| format!("{module} uses {other}")));
    }
    for (module, words) in sources
        .words()
        .filter(|(module, _)| is_bound(module) && game_of(module).is_none())
    {
        // "flood" alone is also the program's name.
        let spells_a_game = |word: &&String| {
            ["\"flood.", "::flood", "\"concentration", "::concentration"]
                .iter()
                .any(|part| word.contains(part))
        };
        let is_file = |word: &&String| word.ends_with(".mo\"") || word.ends_with(".gresource\"");
        breaches.extend(
            words
                .iter()
                .filter(|word| spells_a_game(word) && !is_file(word))
                .map(|word| format!("{module} says {word}")),
        );
    }
    breaches
}

/// The imports from which others lead back.
fn circles(sources: &Sources) -> Vec<String> {
    let imports = sources.imports();
    let leads_to = |from: &String, to: &String| {
        let (mut seen, mut open) = (BTreeSet::from([from]), vec![from]);
        while let Some(module) = open.pop() {
            open.extend(imports[module].iter().filter(|other| seen.insert(other)));
        }
        seen.contains(to)
    };
    let mut found = Vec::new();
    for (module, others) in &imports {
        let circular = others.iter().filter(|other| leads_to(other, module));
        found.extend(circular.map(|other| format!("{module} uses {other}")));
    }
    found
}

#[test]
fn no_layer_uses_one_that_it_may_not() {
    assert_eq!(layer_breaches(&Sources::of_the_crate()), [""; 0]);
}

#[test]
fn only_a_games_own_folders_and_the_lists_name_it() {
    assert_eq!(games_named(&Sources::of_the_crate()), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let found = circles(&Sources::of_the_crate());
    assert!(found.is_empty(), "{found:#?}");
}

/// A small crate in which `module` has that source.
fn with(module: &str, source: &str) -> Sources {
    let mut sources = Sources::default();
    sources.add("ai", "");
    sources.add("gui", "mod window; pub use window::Window;");
    sources.add("gui/window", "use super::bridge::Bridge;");
    sources.add("gui/bridge", "");
    sources.add("gui/flood", "");
    sources.add(module, source);
    sources
}

#[test]
fn a_breach_is_found_however_it_is_written() {
    for source in [
        "use crate::gui::Window;",
        "use crate::{ai, gui::{self as g}}; fn f() { g::Window::new() }",
        "mod imp { fn f() { crate::gui::window::open() } }",
        "fn f() { super::super::gui::Window::new() }",
    ] {
        assert_eq!(
            layer_breaches(&with("ai/x", source)),
            ["ai/x uses gui/window"],
            "{source}"
        );
    }
    assert_eq!(
        layer_breaches(&with("model", "use std::{fmt, time::Instant};")),
        ["model names time"]
    );
    assert_eq!(
        layer_breaches(&with("ai/x", "/// crate::gui, gtk\nuse super::text;")),
        [""; 0]
    );
    assert_eq!(
        games_named(&with("gui/bridge", "use super::flood::Page;")),
        ["gui/bridge uses gui/flood"]
    );
    assert_eq!(
        games_named(&with("gui/bridge", "const A: &str = \"flood.undo\";")).len(),
        1
    );
    assert_eq!(circles(&with("gui/bridge", "use super::Window;")).len(), 2);
    assert_eq!(circles(&with("gui/bridge", "use std::rc::Rc;")).len(), 0);
}
