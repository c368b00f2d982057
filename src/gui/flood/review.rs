//! The moves of a finished game in a row, with those that cost the player marked.

use gtk::prelude::*;
use tr::tr;

use super::look::Look;
use super::swatch::swatch;
use super::wording;
use crate::ai::advisor::{Mark, Review};
use crate::gui::widgets;
use crate::model::flood::Color;

const CHIP: i32 = 16;
const SMALLEST_CHIP: i32 = 8;
/// The width of a marked move's button.
const MARKED: i32 = 24;
const SPACING: i32 = 2;

/// Each marked move is a button that activates `flood.rewind` with its position. The other moves
/// shrink, within reason, if that fits the row into `width`.
pub fn strip(review: &Review, look: Look, width: i32) -> gtk::Box {
    let marks = review.marks.len() as i32;
    let share = (width - marks * (MARKED + SPACING)) / (review.steps.len() as i32 - marks).max(1);
    let small = match share - SPACING {
        fitting @ SMALLEST_CHIP..CHIP => fitting,
        _ => CHIP,
    };
    let row = gtk::Box::builder()
        .spacing(SPACING)
        .halign(gtk::Align::Center)
        .css_classes(["review"])
        .build();
    let moves = review
        .steps
        .iter()
        .enumerate()
        .filter_map(|(position, step)| Some((position, step.color()?)));
    for (number, (position, played)) in (1..).zip(moves) {
        match review.marks.iter().find(|mark| mark.position == position) {
            Some(&mark) => row.append(&marked(number, played, mark, look)),
            None => {
                let chip = swatch(played, look, small);
                chip.set_margin_top((CHIP - small) / 2);
                chip.set_valign(gtk::Align::Start);
                chip.add_css_class("sound");
                row.append(&chip);
            }
        }
    }
    row
}

/// Lets a wheel that turns up and down move the row, which scrolls sideways.
pub fn scroll_by_wheel(scroller: &gtk::ScrolledWindow) {
    let wheel = gtk::EventControllerScroll::new(gtk::EventControllerScrollFlags::VERTICAL);
    let position = scroller.hadjustment();
    wheel.connect_scroll(move |_, _, down| {
        position.set_value(position.value() + down * f64::from(2 * MARKED));
        gtk::glib::Propagation::Proceed
    });
    scroller.add_controller(wheel);
}

/// The move that was played, above the one that would have been better.
fn marked(number: usize, played: Color, mark: Mark, look: Look) -> gtk::Button {
    let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
    column.append(&swatch(played, look, CHIP));
    column.append(
        &gtk::Image::builder()
            .icon_name("pan-down-symbolic")
            .pixel_size(10)
            .build(),
    );
    column.append(&swatch(mark.better, look, CHIP));
    let (played, better) = (
        wording::color_name(played),
        wording::color_name(mark.better),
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
        (costly, true) => tr!("{n} move was wasted. Pick it to go back"
            | "{n} moves were wasted. Pick one to go back" % costly),
        (costly, false) => {
            tr!("{n} move seems wasted. Pick it to go back"
                | "{n} moves seem wasted. Pick one to go back" % costly)
        }
    }
}
