//! The page's New menu, and its keys.

use gtk::gio;
use strum::VariantArray;
use tr::tr;

use super::wording;
use crate::controller::Protocol;
use crate::controller::flood::FloodIt;
use crate::gui::history::Scorecard;
use crate::gui::keys::{self, Key};
use crate::model::flood::Level;

/// Each item deals at once: a size at the usual level, or a level at the usual size.
pub fn new_game(scorecard: &Scorecard) -> gio::Menu {
    let sizes = gio::Menu::new();
    for (label, side) in [
        (tr!("board" => "Small"), 8),
        (tr!("board" => "Medium"), 14),
        (tr!("board" => "Large"), 20),
    ] {
        sizes.append(
            Some(&format!("{label}, {side}×{side}")),
            Some(&format!("flood.size({side})")),
        );
    }
    let levels = gio::Menu::new();
    for &level in Level::VARIANTS {
        levels.append(
            Some(&wording::level_name(level)),
            Some(&format!("flood.level::{}", level.word())),
        );
    }
    let others = gio::Menu::new();
    others.append(Some(&tr!("Pu_zzles…")), Some("flood.puzzles"));
    others.append(Some(&tr!("Practise _Mistakes…")), Some("flood.practice"));
    others.append(Some(&tr!("D_uel…")), Some("flood.new-duel"));
    others.append(Some(&tr!("_Custom Game…")), Some("flood.new-custom"));

    let menu = gio::Menu::new();
    menu.append_section(None, &scorecard.daily_menu());
    menu.append_section(None, &sizes);
    menu.append_section(None, &levels);
    menu.append_section(None, &others);
    menu
}

pub fn keys() -> Vec<Key> {
    let mut keys = vec![
        Key::digits(tr!("Play that colour"), "flood.color"),
        Key::explained("Return space", tr!("Play the cell's colour")),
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
