//! The picture of a shared game. It is opaque and its type is large, so that it reads as a thumbnail in any chat.

use std::f64::consts::PI;

use gtk::cairo::{self, Context, Format, ImageSurface};
use gtk::prelude::*;
use gtk::{gdk, glib};
use tr::tr;

use crate::formats::share::Shared;
use crate::gui::history::{HistoryPresenter, wording};
use crate::gui::widgets::{Drawn, Rect, centered_text};

const WIDTH: i32 = 1000;
const HEIGHT: i32 = 1250;
const MIDDLE: f64 = WIDTH as f64 / 2.0;
const BOARD: Rect = Rect {
    x: 70.0,
    y: 160.0,
    width: 860.0,
    height: 860.0,
};

/// The text is in the font of `widget`.
pub fn draw(
    shared: &Shared,
    game: &dyn HistoryPresenter,
    widget: &gtk::Widget,
) -> Result<gdk::Texture, cairo::Error> {
    let surface = ImageSurface::create(Format::ARgb32, WIDTH, HEIGHT)?;
    paint(&Context::new(&surface)?, shared, game, widget)?;
    let stride = surface.stride() as usize;
    let pixels = surface
        .take_data()
        .map_err(|_| cairo::Error::SurfaceFinished)?;
    let format = match cfg!(target_endian = "little") {
        true => gdk::MemoryFormat::B8g8r8a8Premultiplied,
        false => gdk::MemoryFormat::A8r8g8b8Premultiplied,
    };
    Ok(
        gdk::MemoryTexture::new(WIDTH, HEIGHT, format, &glib::Bytes::from(&*pixels), stride)
            .upcast(),
    )
}

/// What the picture says, for a screen reader.
pub fn describe(shared: &Shared) -> String {
    let mut parts = vec![shared.title.to_string()];
    if let Some(result) = &shared.result {
        parts.extend(wording::spoken_stars(result.stars));
        parts.push(result.score.clone());
    }
    tr!("Picture: {}", parts.join(", ").replace(" · ", ", "))
}

fn paint(
    cairo: &Context,
    shared: &Shared,
    game: &dyn HistoryPresenter,
    widget: &gtk::Widget,
) -> Drawn {
    cairo.set_source_rgb(0.10, 0.11, 0.14);
    cairo.paint()?;
    // The rim parts it from a dark chat.
    cairo.rectangle(0.0, 0.0, WIDTH.into(), HEIGHT.into());
    cairo.set_source_rgb(0.27, 0.30, 0.37);
    cairo.set_line_width(12.0);
    cairo.stroke()?;
    game.paint_shared(cairo, shared, BOARD)?;

    let write = |text: &str, size: f64, y, opacity| {
        // A bold letter is at most about this share of its size wide.
        let fitting = BOARD.width / (0.56 * text.chars().count() as f64);
        cairo.set_source_rgba(1.0, 0.98, 0.94, opacity);
        centered_text(cairo, widget, text, size.min(fitting), (MIDDLE, y));
    };
    write(&shared.title.to_string(), 76.0, 88.0, 1.0);
    let mut footer = vec![shared.game.clone()];
    match &shared.result {
        Some(result) if result.stars > 0 => {
            paint_stars(cairo, result.stars, 1098.0)?;
            footer.push(result.score.clone());
        }
        Some(result) => write(&result.score, 88.0, 1095.0, 1.0),
        None => write(&tr!("Can you do it?"), 72.0, 1095.0, 1.0),
    }
    footer.extend(
        shared
            .result
            .as_ref()
            .and_then(|result| result.label.clone()),
    );
    write(&footer.join(" · "), 46.0, 1192.0, 0.8);
    Ok(())
}

fn paint_stars(cairo: &Context, earned: u8, y: f64) -> Drawn {
    for star in 0..3 {
        let x = MIDDLE + 130.0 * (f64::from(star) - 1.0);
        for corner in 0..10 {
            let radius = if corner % 2 == 0 { 56.0 } else { 26.0 };
            let (sine, cosine) = (f64::from(corner) * PI / 5.0).sin_cos();
            cairo.line_to(x + radius * sine, y - radius * cosine);
        }
        match star < earned {
            true => cairo.set_source_rgb(0.98, 0.78, 0.24),
            false => cairo.set_source_rgb(0.27, 0.30, 0.37),
        }
        cairo.fill()?;
    }
    Ok(())
}
