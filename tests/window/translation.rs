//! The window in German, and text that stays English.

use std::borrow::Cow;
use std::fs::{self, File};
use std::process::Command;
use std::rc::Rc;

use crate::harness::{App, Desktop};

/// Flood with `variable`, such as `LANG`, set to a locale. That is compiled here, since few
/// machines have it.
pub fn flood_in(desktop: &Desktop, variable: &str, locale: &str) -> Command {
    let locales = desktop.home().join("locales");
    if !locales.join(locale).exists() {
        fs::create_dir_all(&locales).unwrap();
        // Eight bits compile far sooner than UTF-8, and show that GTK gets UTF-8 all the same.
        let charmap = if locale.starts_with("ar") {
            "ISO-8859-6"
        } else {
            "ISO-8859-1"
        };
        let compiled = Command::new("localedef")
            .args(["--inputfile", locale, "--charmap", charmap])
            .arg(locales.join(locale))
            .status();
        assert!(compiled.expect("localedef is installed").success());
    }
    let mut flood = desktop.flood();
    flood.env("LOCPATH", locales).env(variable, locale);
    flood
}

fn german_flood(desktop: &Desktop) -> Command {
    flood_in(desktop, "LANG", "de_DE")
}

/// What the catalogue makes of a name. Its parts are translated one by one, and keep their numbers.
pub fn german(english: &str) -> Cow<'_, str> {
    if let Some(mark) = [" · ", ", "]
        .into_iter()
        .find(|mark| english.contains(mark))
    {
        let parts: Vec<_> = english.split(mark).map(german).collect();
        return parts.join(mark).into();
    }
    let last_word = english.rsplit(' ').next().unwrap();
    let number = if last_word.parse::<u32>().is_ok() {
        last_word
    } else {
        "{}"
    };
    let entry = format!("msgid \"{}\"\nmsgstr \"", english.replace(number, "{}"));
    let catalogue = include_str!("../../po/de.po").replace('_', "");
    let mut entries = catalogue
        .split("\n\n")
        .filter(|lines| !lines.contains("msgctxt"));
    let found = entries.find_map(|lines| lines.split_once(&entry)?.1.split('"').next());
    found.map_or(english.into(), |text| text.replace("{}", number).into())
}

pub fn open_in_german(desktop: &Rc<Desktop>) -> App {
    App::launch_until(desktop, german_flood(desktop).arg("--gui"), "Hauptmenü")
}

#[test]
fn the_window_speaks_german_with_plurals_and_takes_english_commands() {
    let app = open_in_german(&Desktop::new());
    app.find("Hauptmenü");
    app.set_up("load 3x2:012012,2");
    app.find("2 Züge übrig");
    app.click("Schwarz");
    app.find("1 Zug übrig");
    app.command("switch red");
    app.find("Gewonnen");
    app.command("redo");
    app.find_containing("nichts zu wiederholen");

    // A card's number and suit are joined by a string with a context.
    app.set_up("play concentration\ndeal 2x2 players=human seed=1\nflip 0 1");
    app.find("Zeile 0, Spalte 1, Pik 7");
}

#[test]
fn text_stays_english_on_a_german_desktop() {
    // The window has unpacked the catalogue by now.
    let app = open_in_german(&Desktop::new());
    let script = app.desktop.home().join("script");
    fs::write(&script, "load 3x2:012012,2\n?\nredo\nswitch 1\nswitch 2\n").unwrap();
    for mode in ["--text", "-graphics"] {
        let [german, english] =
            [german_flood(&app.desktop), app.desktop.flood()].map(|mut flood| {
                let output = flood.arg(mode).stdin(File::open(&script).unwrap()).output();
                String::from_utf8(output.unwrap().stdout).unwrap()
            });
        assert!(german.contains("1 move left"), "{german}");
        assert_eq!(german, english);
    }
}

#[test]
fn large_german_text_fits_a_phone() {
    const PHONE: i32 = 360;
    let desktop = Desktop::new();
    // Half as large again as usual.
    desktop.set_gtk_setting("gtk-font-name=Cantarell 16.5");
    let app = open_in_german(&desktop);
    app.resize(PHONE, 720);
    for (script, rightmost) in [
        ("load 3x2:012012,1\nswitch 1", "Neues Spiel"),
        ("new 4", "Leeren"),
        (
            "play concentration\ndeal 2x2 players=human,human,human,human seed=1\n\
             flip 0 0 flip 1 0 flip 0 1 flip 1 1",
            "Revanche",
        ),
    ] {
        app.set_up(script);
        let button = app.find(rightmost);
        let (middle, _) = app.center(&button);
        assert!(middle + button.extents().2 / 2 < PHONE, "{rightmost}");
        assert_eq!(app.screenshot().width, PHONE, "{rightmost}");
    }
}
