//! The confetti that bursts over the table after a win, and stays lying on it.

use std::cell::Cell;
use std::f64::consts::TAU;
use std::rc::Rc;

use gtk::cairo::Context;

use super::card_group::play_when_shown;
use crate::gui::widgets::{self, Drawn};

const PIECES: u32 = 90;
const COLORS: [(f64, f64, f64); 5] = [
    (0.98, 0.82, 0.20),
    (0.98, 0.45, 0.42),
    (0.45, 0.72, 0.98),
    (1.0, 0.99, 0.95),
    (0.83, 0.58, 0.93),
];
/// Turning by this from piece to piece spreads them evenly.
const GOLDEN_ANGLE: f64 = 2.399_963;

pub fn new() -> gtk::DrawingArea {
    let area = gtk::DrawingArea::builder()
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    let progress = Rc::new(Cell::new(0.0));
    play_when_shown(&area, 1400, adw::Easing::EaseOutCubic, &progress);
    widgets::set_painter(&area, move |_, cairo, width, height| {
        paint(cairo, width, height, progress.get())
    });
    area
}

fn paint(cairo: &Context, width: f64, height: f64, progress: f64) -> Drawn {
    let size = width.min(height) / 42.0;
    for (piece, &(red, green, blue)) in (0..PIECES).map(f64::from).zip(COLORS.iter().cycle()) {
        let angle = piece * GOLDEN_ANGLE;
        let reach = 0.3 + 0.36 * (piece / f64::from(PIECES)).sqrt();
        let (across, down) = (reach * angle.cos(), reach * angle.sin());
        // The words at the top and the button at the bottom stay clear.
        if across.abs() < 0.38 && !(-0.3..0.36).contains(&down) {
            continue;
        }
        cairo.save()?;
        cairo.translate(
            width * (0.5 + across * progress),
            height * (0.5 + down * progress),
        );
        cairo.rotate(angle * 3.0 + TAU * progress);
        match piece % 3.0 < 1.0 {
            true => cairo.arc(0.0, 0.0, size * 0.4, 0.0, TAU),
            false => cairo.rectangle(-size * 0.65, -size * 0.28, size * 1.3, size * 0.56),
        }
        cairo.set_source_rgb(red, green, blue);
        cairo.fill()?;
        cairo.restore()?;
    }
    Ok(())
}
