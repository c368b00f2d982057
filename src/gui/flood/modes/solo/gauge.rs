//! The moves of a game as a row of segments: those that are made, those that are left, and par.

use gtk::cairo::Context;
use gtk::prelude::*;

use crate::gui::widgets::{Drawn, Rect, for_text, rounded_rectangle, use_ink};
use crate::model::flood::Standing;

/// Narrower segments run together into one bar.
const NARROWEST: f64 = 5.0;
/// The par's line reaches this far above and below the segments.
const OVERHANG: f64 = 3.0;

/// Draws in the area's text colour. A move that is left is hollow, since a pale one is hard to see.
pub fn draw(area: &gtk::DrawingArea, cairo: &Context, now: Standing, par: Option<usize>) -> Drawn {
    let (made, par) = (f64::from(now.moves), par.map(|par| par as f64));
    let Some(count) = now.rules.limit.map(f64::from).or(par) else {
        return Ok(());
    };
    let count = count.max(made).max(par.unwrap_or(1.0));
    let (width, height) = (f64::from(area.width()), f64::from(area.height()));
    let pitch = (width / count).min(for_text(area, 32).into());
    let left = ((width - pitch * count) / 2.0).round();
    use_ink(cairo, area, 1.0);
    cairo.set_line_width(1.0);
    let bar = |from: f64, to: f64, gap: f64, is_made: bool| {
        let (start, end) = ((from * pitch).round(), (to * pitch).round());
        let rect = Rect {
            x: left + start + gap,
            y: OVERHANG,
            width: end - start - 2.0 * gap,
            height: height - 2.0 * OVERHANG,
        };
        if is_made {
            rounded_rectangle(cairo, rect, 3.0);
            cairo.fill()
        } else {
            rounded_rectangle(cairo, rect.grown(-0.5), 2.5);
            cairo.stroke()
        }
    };
    if pitch < NARROWEST {
        bar(0.0, count, 0.0, false)?;
        bar(0.0, made, 0.0, true)?;
    } else {
        for segment in (0..count as u32).map(f64::from) {
            bar(segment, segment + 1.0, 1.0, segment < made)?;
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
