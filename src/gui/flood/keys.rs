//! The page's keys.

use tr::tr;

use crate::controller::Protocol;
use crate::controller::flood::FloodIt;
use crate::gui::keys::{self, Key};

pub fn all() -> Vec<Key> {
    let mut keys = vec![
        Key::digits(tr!("Play that colour"), "flood.color"),
        Key::explained(
            "Return space",
            tr!("Play the cell's colour, or place the ring"),
        ),
    ];
    keys.extend(keys::of_every_game(FloodIt::WORD));
    keys.extend([
        Key::new("<Control>z", tr!("Undo"), "flood.undo"),
        Key::new("<Control><Shift>z", tr!("Redo"), "flood.redo"),
        Key::new("<Control>h", tr!("Hint"), "flood.hint"),
        Key::new("<Control>c", tr!("Copy game code"), "flood.copy"),
        Key::new(
            "<Control>plus <Control>equal",
            tr!("Zoom in"),
            "flood.zoom-in",
        ),
        Key::new("<Control>minus", tr!("Zoom out"), "flood.zoom-out"),
        Key::new(
            "<Control>0",
            tr!("Show the whole board"),
            "flood.zoom-whole",
        ),
        Key::explained(
            "Page_Up Page_Down",
            tr!("In the review, go from mistake to mistake"),
        ),
        Key::new(
            "<Control>o",
            tr!("In the editor, open a board"),
            "flood.open",
        ),
        Key::new(
            "<Control>s",
            tr!("In the editor, save the board"),
            "flood.save",
        ),
    ]);
    keys
}
