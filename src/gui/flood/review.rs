//! The moves of a finished game in a row, with those that cost the player marked.

use gtk::prelude::*;
use tr::tr;

use super::look::Look;
use super::swatch::swatch;
use crate::ai::advisor::{Mark, Review};
use crate::controller::flood::phrases;
use crate::gui::widgets;
use crate::model::flood::Color;

const CHIP: i32 = 16;

/// Each marked move is a button that activates `flood.rewind` with its position.
pub fn strip(review: &Review, look: Look) -> gtk::Box {
    let row = gtk::Box::builder()
        .spacing(2)
        .halign(gtk::Align::Center)
        .css_classes(["review"])
        .build();
    let moves = review
        .steps
        .iter()
        .enumerate()
        .filter_map(|(position, step)| Some((position, step.color()?)));
    for (number, (position, played)) in (1..).zip(moves) {
        let chip = swatch(played, look, CHIP);
        match review.marks.iter().find(|mark| mark.position == position) {
            Some(&mark) => row.append(&marked(number, played, &chip, mark, look)),
            None => {
                chip.set_valign(gtk::Align::Start);
                chip.add_css_class("sound");
                row.append(&chip);
            }
        }
    }
    row
}

/// The move that was played, above the one that would have been better.
fn marked(
    number: usize,
    played: Color,
    chip: &gtk::DrawingArea,
    mark: Mark,
    look: Look,
) -> gtk::Button {
    let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
    column.append(chip);
    column.append(
        &gtk::Image::builder()
            .icon_name("pan-down-symbolic")
            .pixel_size(10)
            .build(),
    );
    column.append(&swatch(mark.better, look, CHIP));
    let (played, better) = (
        phrases::color_name(played),
        phrases::color_name(mark.better),
    );
    let text = tr!(
        "Back to move {}: {} cost a move, and {} was better",
        number,
        played,
        better
    );
    let button = gtk::Button::builder()
        .child(&column)
        .tooltip_text(&text)
        .action_name("flood.rewind")
        .action_target(&(mark.position as u32).to_variant())
        .build();
    widgets::set_name(&button, &text);
    button
}

pub fn summary(review: &Review) -> String {
    match (review.marks.len(), review.proven) {
        (0, true) => tr!("No move could have been better"),
        (0, false) => tr!("No better move was found"),
        (costly, true) => tr!("{n} move cost you. Pick it to try again"
            | "{n} moves cost you. Pick one to try again" % costly),
        (costly, false) => {
            tr!("{n} move seems to have cost you. Pick it to try again"
                | "{n} moves seem to have cost you. Pick one to try again" % costly)
        }
    }
}
