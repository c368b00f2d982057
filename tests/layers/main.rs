//! Holds `src/` to the design in `docs/contributing/architecture.md`.

mod sources;

use std::collections::{BTreeMap, BTreeSet};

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

/// Each has a folder in `controller/flood/modes/` and in `gui/flood/modes/`.
const MODES: &[&str] = &["editor", "solo", "duel"];
/// How many files may name the duel, besides its own and the tests.
const MOST_FILES_NAMING_THE_DUEL: usize = 8;

/// For each file, those that it uses.
type Imports = BTreeMap<String, BTreeSet<String>>;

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

/// The mode in whose folder the module is.
fn mode_of(module: &str) -> Option<&str> {
    let (_, inside) = module.split_once("/flood/modes/")?;
    inside.split('/').next().filter(|name| MODES.contains(name))
}

fn modes_mixed(sources: &Sources) -> Vec<String> {
    let mut breaches = Vec::new();
    for (module, imports) in sources.imports() {
        let Some(own) = mode_of(&module) else {
            continue;
        };
        let foreign = imports
            .iter()
            .filter(|other| mode_of(other).is_some_and(|mode| mode != own));
        breaches.extend(foreign.map(|other| format!("{module} uses {other}")));
    }
    breaches
}

/// The imports within `folder`, with each of its subfolders taken as one file.
fn imports_within(sources: &Sources, folder: &str) -> Imports {
    let part = |module: &str| {
        let inside = module.strip_prefix(folder)?;
        inside.split('/').next().map(String::from)
    };
    let mut imports = Imports::new();
    for (module, others) in sources.imports() {
        let Some(own) = part(&module) else { continue };
        let others = others
            .iter()
            .filter_map(|other| part(other))
            .filter(|other| *other != own);
        imports.entry(own.clone()).or_default().extend(others);
    }
    imports
}

/// The imports from which others lead back.
fn circles(imports: &Imports) -> Vec<String> {
    let leads_to = |from: &String, to: &String| {
        let (mut seen, mut open) = (BTreeSet::from([from]), vec![from]);
        while let Some(module) = open.pop() {
            open.extend(imports[module].iter().filter(|other| seen.insert(other)));
        }
        seen.contains(to)
    };
    let mut found = Vec::new();
    for (module, others) in imports {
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
    let found = circles(&Sources::of_the_crate().imports());
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn no_folders_of_the_flood_page_form_a_circle() {
    let found = circles(&imports_within(&Sources::of_the_crate(), "gui/flood/"));
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_circle_in_the_flood_page_would_be_found() {
    let mut sources = Sources::of_the_crate();
    sources.add("gui/flood/wording", "use super::page::FloodPage;");
    let breach = String::from("gui/flood/wording uses gui/flood/page");
    assert!(circles(&sources.imports()).contains(&breach));

    // No file leads back here, but the folder does.
    let mut sources = Sources::of_the_crate();
    sources.add("gui/flood/modes/extra", "use crate::gui::flood::extra::A;");
    sources.add("gui/flood/modes/leaf", "");
    sources.add("gui/flood/modes", "");
    sources.add("gui/flood/extra", "use super::modes::leaf::B;");
    let found = circles(&imports_within(&sources, "gui/flood/"));
    assert!(found.contains(&"extra uses modes".into()), "{found:#?}");
}

#[test]
fn no_mode_uses_the_folder_of_another() {
    let mut sources = Sources::of_the_crate();
    assert_eq!(modes_mixed(&sources), [""; 0]);

    for layer in ["controller", "gui"] {
        let prefix = format!("{layer}/flood/modes/");
        let modules = sources.imports().into_keys();
        let folders: BTreeSet<_> = modules
            .filter_map(|module| Some(module.strip_prefix(&prefix)?.split_once('/')?.0.to_owned()))
            .collect();
        assert_eq!(
            folders,
            MODES.iter().map(|mode| mode.to_string()).collect(),
            "{layer}"
        );
    }

    sources.add(
        "controller/flood/modes/editor/extra",
        "use super::super::solo::Origin;",
    );
    sources.add(
        "gui/flood/modes/duel/extra",
        "use crate::controller::flood::modes::editor::Command;",
    );
    assert_eq!(modes_mixed(&sources).len(), 2);
}

#[test]
fn few_files_besides_its_own_name_the_duel() {
    let mut files = Sources::of_the_crate().mentioning("duel");
    files.retain(|module| !module.contains("duel"));
    assert!(files.len() <= MOST_FILES_NAMING_THE_DUEL, "{files:#?}");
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
    assert_eq!(
        circles(&with("gui/bridge", "use super::Window;").imports()).len(),
        2
    );
    assert_eq!(
        circles(&with("gui/bridge", "use std::rc::Rc;").imports()).len(),
        0
    );
}
