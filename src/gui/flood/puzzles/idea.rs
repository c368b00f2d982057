//! A chapter's idea, in a sentence and a picture.

use adw::prelude::*;
use tr::tr;

use super::wording;
use crate::ai::puzzles::Chapter;
use crate::gui::flood::explain;
use crate::gui::flood::look::Look;
use crate::gui::widgets;

const PICTURE_SIDE: i32 = 58;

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
            .child(&card(chapter, look))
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

pub fn card(chapter: Chapter, look: Look) -> gtk::Box {
    let label = |text: String| gtk::Label::builder().label(text).xalign(0.0).wrap(true);
    let card = gtk::Box::new(gtk::Orientation::Vertical, 4);
    let name = label(wording::name(chapter)).css_classes(["title-4"]);
    card.append(&name.build());
    card.append(&label(wording::idea(chapter)).build());
    card.append(&strip(chapter, look));
    card
}

/// The example's board before and after each of its moves.
fn strip(chapter: Chapter, look: Look) -> gtk::Box {
    let (mut board, moves) = chapter.example();
    let strip = gtk::Box::builder().spacing(2).margin_top(4).build();
    for next in moves.into_iter().map(Some).chain([None]) {
        strip.append(&explain::picture(board.clone(), next, look, PICTURE_SIDE));
        if let Some(color) = next {
            board.flood(color);
            let arrow = gtk::Image::builder()
                .icon_name("go-next-symbolic")
                .accessible_role(gtk::AccessibleRole::Presentation)
                .css_classes(["dim-label"]);
            strip.append(&arrow.build());
        }
    }
    strip
}
