//! Widgets and drawing helpers that the games share.

mod actions;
mod columns;
mod dialog;
mod double_click;
mod drawing;
mod game_bar;
mod questions;
mod rules;
mod scaled;
mod scrolling;
mod signals;
mod split_row;
mod stage;
mod style;
mod tile_grid;
mod timer;
mod tree;
mod wrap;

pub use actions::{add_action, add_action_with, enable_while};
pub use columns::{ColumnPair, Columns};
pub use dialog::{Dialog, present_over};
pub use double_click::{ignore_double_click_across_pages, ignore_second_enter};
pub use drawing::{
    Drawn, centered_text, is_rtl, mirror_if_rtl, rounded_rectangle, set_painter, use_ink,
    use_named_color,
};
pub use game_bar::GameBar;
pub use questions::{choose_files, confirm, path_of, save_file};
pub use rules::{Rule, rules_page};
pub use scaled::Scaled;
pub use scrolling::{focus_in_sight, scroller};
pub use signals::{emit_changed, observe};
pub use split_row::SplitRow;
pub use stage::Stage;
pub use style::{bind_class, for_text, set_class, set_icon, set_name};
pub use tile_grid::{Geometry, Rect, TileGrid, TileStyle};
pub use timer::{Timer, after_next_frame};
pub use tree::{children, clear, descendants, texts};
pub use wrap::Wrap;

pub use super::compat::animates;
