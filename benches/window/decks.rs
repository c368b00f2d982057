//! Desktops on which Flood opens at Concentration, with each kind of deck.

use std::fs;
use std::rc::Rc;

use crate::harness::Desktop;

pub const DECKS: [&str; 4] = ["playing", "large-print", "animals", "photos:Family"];

/// Every deck that has 18 pairs, but the playing cards.
pub const OTHER_DECKS: [&str; 11] = [
    "large-print",
    "animals",
    "food",
    "vehicles",
    "letters",
    "numbers",
    "sums",
    "times-tables",
    "english-words",
    "german-words",
    "photos:Family",
];

pub fn desktop_with(deck: &str) -> Rc<Desktop> {
    let desktop = Desktop::stock();
    let [config, album] = [".config/flood", ".local/share/flood/decks/deck-Family"]
        .map(|folder| desktop.home().join(folder));
    for folder in [&config, &album] {
        fs::create_dir_all(folder).unwrap();
    }
    let settings = format!(r#"{{"version":1,"data":{{"page":"concentration","deck":"{deck}"}}}}"#);
    fs::write(config.join("settings.json"), settings).unwrap();
    if deck.starts_with("photos") {
        let pixel = |x, y| image::Rgb([x as u8, y as u8, (x ^ y) as u8]);
        let first = album.join("0.jpg");
        image::RgbImage::from_fn(600, 840, pixel)
            .save(&first)
            .unwrap();
        for copy in 1..52 {
            fs::copy(&first, album.join(format!("{copy}.jpg"))).unwrap();
        }
    }
    desktop
}
