//! A chapter on the map: its idea beside its puzzles.

use gtk::prelude::*;
use tr::tr;

use super::progress::Progress;
use super::{idea, wording};
use crate::ai::puzzles::Chapter;
use crate::gui::flood::look::Look;
use crate::gui::widgets::{self, ColumnPair};

const COLUMNS: i32 = 5;

pub fn card(
    chapter: Chapter,
    tiles: &[gtk::Button],
    progress: &Progress,
    look: Look,
) -> ColumnPair {
    let grid = gtk::Grid::builder()
        .column_homogeneous(true)
        .valign(gtk::Align::Center)
        .accessible_role(gtk::AccessibleRole::Group)
        .build();
    widgets::set_name(&grid, &idea::spoken(chapter));
    for (place, tile) in (0..).zip(tiles) {
        grid.attach(tile, place % COLUMNS, place / COLUMNS, 1, 1);
    }
    let idea = idea::card(chapter, Some(&standing(chapter, progress)), look);
    idea.add_css_class("idea");
    idea.set_valign(gtk::Align::Center);
    let card = ColumnPair::new(&idea, &grid);
    card.add_css_class("card");
    card
}

fn standing(chapter: Chapter, progress: &Progress) -> gtk::Box {
    let row = gtk::Box::builder()
        .spacing(6)
        .halign(gtk::Align::Start)
        .css_classes(["standing"])
        .build();
    let text = if progress.is_finished(chapter) {
        let tick = gtk::Image::builder()
            .icon_name("object-select-symbolic")
            .accessible_role(gtk::AccessibleRole::Presentation);
        row.append(&tick.build());
        row.add_css_class("finished");
        tr!("Chapter finished")
    } else {
        tr!(
            "{} won so far",
            wording::of_chapter(progress.won_in(chapter))
        )
    };
    row.append(&gtk::Label::new(Some(&text)));
    row
}
