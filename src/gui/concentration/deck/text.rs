//! Sets a text as large as its card allows. Lines break between words, and never inside one.

use gtk::cairo::{self, Context};
use gtk::pango::{self, Layout};

use crate::gui::widgets::Rect;

/// The font's size while it is measured, in pixels. The drawing is then scaled.
const MEASURED_SIZE: f64 = 64.0;

/// The largest font over the room's width. The widest letter fits at this size, so that all letters
/// have the same, and a small `o` is smaller than a capital.
const LARGEST_SIZE: f64 = 0.88;

/// A text without letters stays on one line up to this many characters, since a broken sum is hard to read.
const SHORT_FORMULA: usize = 11;

pub struct FittedText {
    pub layout: Layout,
    /// From the layout's pixels to those of the room.
    pub scale: f64,
}

impl FittedText {
    pub fn new(text: &str, room: Rect) -> Self {
        let layout = layout_of(text);
        let largest = LARGEST_SIZE * room.width / MEASURED_SIZE;
        let fitting_scale = || {
            let size = extents(&layout);
            largest
                .min(room.width / size.width)
                .min(room.height / size.height)
        };
        let mut best = (fitting_scale(), -1);
        let is_formula =
            !text.contains(char::is_alphabetic) && text.chars().count() <= SHORT_FORMULA;
        // A larger scale leaves a shorter line, and so makes more lines.
        let mut bounds = (best.0, largest);
        while !is_formula && bounds.1 > 1.01 * bounds.0 {
            let scale = (bounds.0 * bounds.1).sqrt();
            layout.set_width(pango::units_from_double(room.width / scale));
            let fitting = fitting_scale();
            if fitting > 1.001 * best.0 {
                best = (fitting, layout.width());
            }
            match fitting >= scale {
                true => bounds.0 = fitting,
                false => bounds.1 = scale,
            }
        }
        layout.set_width(best.1);
        Self {
            layout,
            scale: best.0,
        }
    }

    /// Draws it in the current colour, around that point.
    pub fn draw(&self, cairo: &Context, (x, y): (f64, f64)) -> Result<(), cairo::Error> {
        let middle = extents(&self.layout).center();
        cairo.save()?;
        cairo.translate(x, y);
        cairo.scale(self.scale, self.scale);
        cairo.move_to(-middle.0, -middle.1);
        pangocairo::functions::show_layout(cairo, &self.layout);
        cairo.restore()
    }
}

fn layout_of(text: &str) -> Layout {
    use pango::prelude::*;

    let context = pangocairo::FontMap::default().create_context();
    // Hinting would fit the glyphs to pixels of another size.
    if let Ok(mut options) = cairo::FontOptions::new() {
        options.set_hint_style(cairo::HintStyle::None);
        options.set_hint_metrics(cairo::HintMetrics::Off);
        options.set_antialias(cairo::Antialias::Gray);
        pangocairo::functions::context_set_font_options(&context, Some(&options));
    }
    let mut font = pango::FontDescription::from_string("Adwaita Sans, Cantarell, Sans Bold");
    font.set_absolute_size(MEASURED_SIZE * f64::from(pango::SCALE));
    let layout = Layout::new(&context);
    layout.set_font_description(Some(&font));
    layout.set_wrap(pango::WrapMode::Word);
    layout.set_alignment(pango::Alignment::Center);
    layout.set_text(text);
    layout
}

/// The lines, and any ink that stands out of them.
fn extents(layout: &Layout) -> Rect {
    let (ink, lines) = layout.pixel_extents();
    let both = if ink.width() > 0 {
        [ink, lines]
    } else {
        [lines; 2]
    };
    let x = both[0].x().min(both[1].x());
    let y = both[0].y().min(both[1].y());
    let [right, bottom] = both.iter().fold([x + 1, y + 1], |[right, bottom], it| {
        [
            right.max(it.x() + it.width()),
            bottom.max(it.y() + it.height()),
        ]
    });
    Rect {
        x: x.into(),
        y: y.into(),
        width: (right - x).into(),
        height: (bottom - y).into(),
    }
}
