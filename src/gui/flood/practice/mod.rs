//! Practice on the player's own mistakes, in a dialog that leaves the game on the page alone.

mod round;
mod view;

use gtk::prelude::*;

use tr::tr;

use self::round::PracticeRound;
use self::view::PracticeView;
use super::context::Context;
use crate::gui::keys::{self, Key};
use crate::gui::widgets::{self, Dialog};

pub async fn open(page: gtk::Widget, context: Context) {
    let round = PracticeRound::begin(context.scorecard.store().clone()).await;
    let view = PracticeView::new(round, context.look());
    let dialog = Dialog::new(&tr!("Practice"), &view);
    // The board and the colours are the game's widgets, but here their action is an answer.
    dialog.insert_action_group("flood", Some(&view.actions()));
    keys::add(&dialog, &[Key::digits(String::new(), "flood.color")]);
    dialog.set_default_size(720, 720);
    widgets::present_over(&page, &dialog);
}
