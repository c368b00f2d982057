//! A chapter's idea, in a sentence and a picture.

use adw::prelude::*;
use tr::tr;

use super::wording;
use crate::ai::puzzles::Chapter;
use crate::ai::reasons::{Idea, Reason};
use crate::gui::flood::board::BoardView;
use crate::gui::flood::look::Look;
use crate::gui::flood::scene::{Scene, Signs};
use crate::gui::widgets;

const PICTURE_SIDE: i32 = 118;

/// The page of rules, and beside it one of strategy.
pub fn with_strategy(rules: &gtk::Widget, look: Look) -> gtk::Widget {
    let pages = gtk::Stack::builder().vexpand(true).build();
    pages.add_titled(rules, None, &tr!("Rules"));
    pages.add_titled(&strategy_page(look), None, &tr!("Strategy"));
    let switcher = gtk::StackSwitcher::builder()
        .stack(&pages)
        .halign(gtk::Align::Center)
        .margin_top(12)
        .margin_bottom(6)
        .build();
    widgets::set_name(&switcher, &tr!("Pages"));
    let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
    column.append(&switcher);
    column.append(&pages);
    column.upcast()
}

/// The ideas of all the chapters but the first, which is the rules.
fn strategy_page(look: Look) -> gtk::Widget {
    let group = adw::PreferencesGroup::builder()
        .description(tr!(
            "The move that takes the most cells is often not the best. Each of these ideas has a chapter of puzzles."
        ))
        .build();
    // As rows of a list, the keyboard and a screen reader can walk them.
    for &chapter in &Chapter::ALL[1..] {
        let row = adw::PreferencesRow::builder()
            .child(&card(chapter, None, look))
            .activatable(false)
            .css_classes(["strategy"])
            .build();
        widgets::set_name(&row, &spoken(chapter));
        group.add(&row);
    }
    let page = adw::PreferencesPage::new();
    page.add(&group);
    page.upcast()
}

pub fn spoken(chapter: Chapter) -> String {
    format!("{}: {}", wording::name(chapter), wording::idea(chapter))
}

/// The picture beside the name and the idea. `more` goes below those.
pub fn card(chapter: Chapter, more: Option<&gtk::Box>, look: Look) -> gtk::Box {
    let label = |text: String| {
        let label = gtk::Label::builder().label(text).xalign(0.0);
        label.wrap(true).wrap_mode(gtk::pango::WrapMode::WordChar)
    };
    let words = gtk::Box::new(gtk::Orientation::Vertical, 4);
    words.set_valign(gtk::Align::Center);
    words.set_hexpand(true);
    words.append(
        &label(wording::name(chapter))
            .css_classes(["title-4"])
            .build(),
    );
    words.append(&label(wording::idea(chapter)).build());
    if let Some(more) = more {
        words.append(more);
    }
    let picture = picture(chapter, look);
    picture.set_size_request(PICTURE_SIDE, PICTURE_SIDE);
    picture.set_hexpand(false);
    picture.set_vexpand(false);
    picture.set_valign(gtk::Align::Center);
    let card = gtk::Box::builder().spacing(12).build();
    card.append(&picture);
    card.append(&words);
    card
}

/// The chapter's example, drawn as a hint would draw it. One without such an idea shows its move.
pub fn picture(chapter: Chapter, look: Look) -> gtk::Widget {
    let (board, moves) = chapter.example();
    let reason = Idea::of(chapter).and_then(|idea| Reason::for_move(&board, &moves, Some(idea)));
    let signs = match &reason {
        Some(reason) => Signs::of_idea(reason),
        None => Signs::of_color(moves.first().copied()),
    };
    BoardView::picture(Scene::flood(board).with_signs(signs), look, -1).upcast()
}
