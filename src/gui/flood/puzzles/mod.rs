//! The puzzles in the window: their map, and the ideas that they teach.

mod idea;
mod map;
mod progress;
mod tile;
pub mod wording;

use gtk::prelude::*;

use tr::tr;

pub use self::idea::with_strategy;
use self::map::PuzzleMap;
use self::progress::Progress;
use super::context::Context;
use crate::gui::widgets::{self, Dialog};

pub async fn open_map(page: gtk::Widget, context: Context) {
    let progress = context.scorecard.store().ask(Progress::read).await;
    let target = page.clone();
    let map = PuzzleMap::new(&progress, context.look(), page.width(), move |puzzle| {
        target
            .activate_action("flood.puzzle", Some(&puzzle.get().into()))
            .ok();
    });
    let dialog = Dialog::new(&tr!("Puzzles"), &map);
    dialog.set_default_size(560, 720);
    GtkWindowExt::set_focus(&dialog, Some(&map.next_button()));
    widgets::present_over(&page, &dialog);
}
