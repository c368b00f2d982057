//! The moves of a game as a row of segments: those that are made, those that are left, and par.

use gtk::cairo::Context;
use gtk::prelude::*;

use crate::gui::widgets::{Drawn, Rect, rounded_rectangle};
use crate::model::flood::Standing;

/// Narrower segments run together into one bar.
const NARROWEST: f64 = 5.0;
const THICKNESS: f64 = 8.0;

/// Draws in the area's text colour.
pub fn draw(area: &gtk::DrawingArea, cairo: &Context, now: Standing, par: Option<usize>) -> Drawn {
    let (made, par) = (f64::from(now.moves), par.map(|par| par as f64));
    let Some(count) = now.rules.limit.map(f64::from).or(par) else {
        return Ok(());
    };
    let count = count.max(made).max(par.unwrap_or(1.0));
    let (width, height) = (f64::from(area.width()), f64::from(area.height()));
    let pitch = (width / count).min(32.0);
    let left = ((width - pitch * count) / 2.0).round();
    let ink = area.style_context().color();
    let bar = |from: f64, to: f64, gap: f64, alpha: f32| {
        let (start, end) = ((from * pitch).round(), (to * pitch).round());
        let rect = Rect {
            x: left + start + gap,
            y: (height - THICKNESS) / 2.0,
            width: end - start - 2.0 * gap,
            height: THICKNESS,
        };
        rounded_rectangle(cairo, rect, 3.0);
        cairo.set_source_color(&ink.with_alpha(alpha));
        cairo.fill()
    };
    if pitch < NARROWEST {
        bar(0.0, count, 0.0, 0.2)?;
        bar(0.0, made, 0.0, 1.0)?;
    } else {
        for segment in (0..count as u32).map(f64::from) {
            bar(
                segment,
                segment + 1.0,
                1.0,
                if segment < made { 1.0 } else { 0.2 },
            )?;
        }
    }
    if let Some((par, parent)) = par.zip(area.parent()) {
        let x = (left + (par * pitch).round() - 1.0).min(width - 2.0);
        cairo.set_source_color(&parent.style_context().color());
        cairo.rectangle(x, 0.0, 2.0, height);
        cairo.fill()?;
    }
    Ok(())
}
