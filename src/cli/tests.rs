//! Makes the man pages and the shell completions from the command line's definition.
//!
//! They are committed under `data/`, so that installing needs neither the generators nor a binary
//! that runs on the building machine.

use std::fs;
use std::path::Path;

use clap::{Command, CommandFactory};
use clap_complete::{Generator, Shell};
use clap_mangen::Man;

use super::Arguments;

const DESCRIPTION: &str = "Flood plays two games. In Flood It, you recolour the top-left cell and all that is joined \
     to it, until the board is one colour. In Concentration, you turn over two cards at a time, to find the \
     pairs.\n\nText and the window's entry take the same commands, which the command `help` lists. In the window, \
     F1 shows the rules.";

fn man_page(command: Command) -> (String, String) {
    let version = format!("Flood {}", env!("CARGO_PKG_VERSION"));
    // An empty date would be dropped, and the source taken for it.
    let man = Man::new(command).date(" ").source(version);
    let mut page = Vec::new();
    man.render(&mut page).unwrap();
    let page = String::from_utf8(page).unwrap();
    (
        format!("man/{}", man.get_filename()),
        page.replace(".SH EXTRA", ".SH NOTES"),
    )
}

fn completions(shell: Shell) -> (String, String) {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "flood", &mut script);
    (
        format!("completions/{}", shell.file_name("flood")),
        String::from_utf8(script).unwrap(),
    )
}

#[test]
fn man_pages_and_completions_are_up_to_date() {
    let mut flood = Arguments::command()
        .long_about(DESCRIPTION)
        .disable_help_subcommand(true);
    flood.build();
    let pages = flood.get_subcommands().chain([&flood]).cloned();
    let scripts = [Shell::Bash, Shell::Fish, Shell::Zsh].map(completions);

    for (name, text) in pages.map(man_page).chain(scripts) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("data")
            .join(name);
        if std::env::var_os("FLOOD_REGENERATE").is_some() {
            fs::write(&path, &text).unwrap();
        }
        assert!(
            fs::read_to_string(&path).is_ok_and(|committed| committed == text),
            "{path:?} is stale: run `FLOOD_REGENERATE=1 cargo test --lib man_pages`"
        );
    }
}
