//! The confetti that is shown after a win.

use std::f64::consts::TAU;

use gtk::cairo::{self, Context};
use rand::RngExt;

use crate::gui::flood::look::Look;
use crate::gui::widgets::{Rect, rounded_rectangle};
use crate::model::flood::Color;

pub const SECONDS: f64 = 1.9;
/// The last ripple crosses the board first.
const DELAY: f64 = 0.25;
const PIECES: usize = 90;

/// Draws a burst of cells from the middle of `bounds`, as it is after `age` seconds.
pub fn draw(cairo: &Context, bounds: Rect, look: Look, age: f64) -> Result<(), cairo::Error> {
    let time = (age - DELAY) / (SECONDS - DELAY);
    if !(0.0..1.0).contains(&time) {
        return Ok(());
    }
    let (center, reach) = (bounds.center(), bounds.width.max(bounds.height));
    // The same seed in every frame gives each piece one flight.
    let mut rng = crate::model::seeded(0);
    for color in Color::first(Color::COUNT)
        .filter(|color| color.number() != 1)
        .collect::<Vec<_>>()
        .iter()
        .cycle()
        .take(PIECES)
    {
        let [heading, speed, spin, size]: [f64; 4] = rng.random();
        let flown = reach * (0.08 + 0.5 * speed.sqrt()) * (1.0 - (1.0 - time).powi(4));
        let (sine, cosine) = (TAU * heading).sin_cos();
        let half = reach * (0.008 + 0.012 * size);
        cairo.save()?;
        cairo.translate(
            center.0 + flown * cosine,
            center.1 + flown * sine + 0.25 * reach * time * time,
        );
        cairo.rotate((spin - 0.5) * 14.0 * time + heading);
        rounded_rectangle(cairo, Rect::default().grown(half), half / 2.5);
        look.rgb(*color)
            .set_source(cairo, (3.0 * (1.0 - time)).min(1.0));
        cairo.fill()?;
        cairo.restore()?;
    }
    Ok(())
}
