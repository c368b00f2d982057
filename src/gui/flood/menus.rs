//! The page's New menu.

use gtk::gio;
use strum::VariantArray;
use tr::tr;

use super::state::FloodState;
use super::wording;
use crate::model::flood::Level;

/// Each item deals at once: a size at the usual level, or a level at the usual size.
pub fn new_game(state: &FloodState) -> gio::Menu {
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
    menu.append_section(None, &state.scorecard().daily_menu());
    menu.append_section(None, &sizes);
    menu.append_section(None, &levels);
    menu.append_section(None, &others);
    menu
}
