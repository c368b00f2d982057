//! Draws a skill: a mark for each game, and the line of their running mean. Higher is better.

use std::f64::consts::TAU;

use gtk::prelude::*;
use gtk::{cairo, pango};
use tr::tr;

use super::skill::{Sample, Skill};
use crate::gui::history::wording;
use crate::gui::widgets::{self, Drawn, Rect};

/// In pixels: the room for the numbers beside the plot, for the dates below, and for a mark.
const GUTTER: i32 = 42;
const FOOT: i32 = 26;
const INSET: f64 = 7.0;
/// The shares of the height of the dotted line that stands in for a skill.
const PLACEHOLDER: [f64; 6] = [0.1, 0.35, 0.28, 0.6, 0.55, 0.9];

type Point = (f64, f64);

/// Has the area draw the whole chart.
pub fn show_chart(area: &gtk::DrawingArea, skill: Option<Skill>) {
    show(area, skill, |pen, skill, frame| pen.chart(skill, frame));
}

/// Has the area draw the line alone.
pub fn show_line(area: &gtk::DrawingArea, skill: Option<Skill>) {
    show(area, skill, |pen, skill, frame| {
        pen.small_line(skill, frame)
    });
}

fn show(area: &gtk::DrawingArea, skill: Option<Skill>, draw: fn(&Pen, &Skill, Rect) -> Drawn) {
    widgets::set_painter(area, move |area, cairo, width, height| {
        widgets::mirror_if_rtl(cairo, area);
        cairo.set_line_join(cairo::LineJoin::Round);
        cairo.set_line_cap(cairo::LineCap::Round);
        let pen = Pen { cairo, area };
        let frame = Rect {
            x: INSET,
            y: INSET,
            width: width - 2.0 * INSET,
            height: height - 2.0 * INSET,
        };
        match &skill {
            Some(skill) => draw(&pen, skill, frame),
            None => pen.placeholder(frame),
        }
    });
}

/// The values spread over the frame's width, with `low` at its bottom and `high` at its top.
fn points(values: &[f64], (low, high): (f64, f64), frame: Rect) -> Vec<Point> {
    let point = |(index, value): (usize, &f64)| {
        let across = match values.len() {
            1 => 0.5,
            count => index as f64 / (count - 1) as f64,
        };
        (
            frame.x + across * frame.width,
            frame.y + (high - value) / (high - low) * frame.height,
        )
    };
    values.iter().enumerate().map(point).collect()
}

/// Draws in the theme's colours.
struct Pen<'a> {
    cairo: &'a cairo::Context,
    area: &'a gtk::DrawingArea,
}

impl Pen<'_> {
    fn chart(&self, skill: &Skill, frame: Rect) -> Drawn {
        let [gutter, foot] =
            [GUTTER, FOOT].map(|room| f64::from(widgets::for_text(self.area, room)));
        let plot = Rect {
            x: frame.x + gutter,
            width: frame.width - gutter,
            height: frame.height + INSET - foot,
            ..frame
        };
        let percents: Vec<_> = skill.samples.iter().map(|sample| sample.percent).collect();
        let least = percents.iter().copied().fold(80.0, f64::min);
        let step = if least < 60.0 { 20.0 } else { 10.0 };
        let low = (least / step).floor() * step;
        let bottom = plot.y + plot.height;
        for percent in (low as u32..=100).step_by(step as usize) {
            let y =
                (bottom - (f64::from(percent) - low) / (100.0 - low) * plot.height).floor() + 0.5;
            self.use_ink(0.1);
            self.stroke(
                &[(plot.x - INSET, y), (plot.x + plot.width + INSET, y)],
                1.0,
            )?;
            self.caption(&tr!("{}%", percent), (gutter - 6.0, y), 1.0);
        }
        for (sample, point) in skill
            .samples
            .iter()
            .zip(points(&percents, (low, 100.0), plot))
        {
            self.mark(sample, point)?;
        }
        self.mean_line(&points(&skill.running_means(), (low, 100.0), plot), bottom)?;

        let [first, last] = [0, percents.len() - 1].map(|at| wording::date(skill.samples[at].time));
        let y = bottom + 0.65 * foot;
        if first == last {
            self.caption(&first, (plot.x + plot.width / 2.0, y), 0.5);
        } else {
            self.caption(&first, (plot.x - INSET, y), 0.0);
            self.caption(&last, (plot.x + plot.width + INSET, y), 1.0);
        }
        Ok(())
    }

    fn small_line(&self, skill: &Skill, frame: Rect) -> Drawn {
        let means = skill.running_means();
        // The margin keeps a change of a percent or two from filling the height.
        let low = means.iter().copied().fold(100.0, f64::min) - 2.0;
        let high = means.iter().copied().fold(0.0, f64::max) + 2.0;
        self.mean_line(
            &points(&means, (low, high), frame),
            frame.y + frame.height + INSET,
        )
    }

    fn placeholder(&self, frame: Rect) -> Drawn {
        self.use_ink(0.6);
        self.cairo.set_dash(&[0.0, 6.0], 0.0);
        self.stroke(&points(&PLACEHOLDER, (0.0, 1.0), frame), 3.0)
    }

    /// The line, over a tint that fades towards `bottom`, with a dot at its end.
    fn mean_line(&self, line: &[Point], bottom: f64) -> Drawn {
        let cairo = self.cairo;
        let Some((&(left, _), &(right, end))) = line.first().zip(line.last()) else {
            return Ok(());
        };
        let fade = cairo::LinearGradient::new(0.0, 0.0, 0.0, bottom);
        fade.add_color_stop_rgba(0.0, 0.0, 0.0, 0.0, 0.28);
        fade.add_color_stop_rgba(1.0, 0.0, 0.0, 0.0, 0.0);
        self.use_accent(1.0);
        cairo.save()?;
        self.trace(&[line, &[(right, bottom), (left, bottom)]].concat());
        cairo.clip();
        cairo.mask(&fade)?;
        cairo.restore()?;
        self.stroke(line, 2.5)?;
        cairo.arc(right, end, 4.5, 0.0, TAU);
        cairo.fill()
    }

    /// A dot, or a cross for a loss.
    fn mark(&self, sample: &Sample, (x, y): Point) -> Drawn {
        if sample.is_loss {
            self.use_ink(0.7);
            self.stroke(&[(x - 2.5, y - 2.5), (x + 2.5, y + 2.5)], 1.5)?;
            return self.stroke(&[(x - 2.5, y + 2.5), (x + 2.5, y - 2.5)], 1.5);
        }
        self.use_accent(0.75);
        self.cairo.arc(x, y, 2.8, 0.0, TAU);
        self.cairo.fill()
    }

    fn trace(&self, points: &[Point]) {
        self.cairo.new_path();
        for &(x, y) in points {
            self.cairo.line_to(x, y);
        }
    }

    fn stroke(&self, points: &[Point], width: f64) -> Drawn {
        self.trace(points);
        self.cairo.set_line_width(width);
        self.cairo.stroke()
    }

    fn use_ink(&self, opacity: f32) {
        widgets::use_ink(self.cairo, self.area, opacity);
    }

    fn use_accent(&self, opacity: f32) {
        widgets::use_named_color(self.cairo, self.area, "accent_ink", opacity);
    }

    /// Small text, centred on `y`. `align` is 0 for text that begins at `x`, and 1 if it ends there.
    fn caption(&self, text: &str, (x, y): Point, align: f64) {
        let layout = self.area.create_pango_layout(Some(text));
        let small = pango::AttrList::new();
        small.insert(pango::AttrFloat::new_scale(0.82));
        layout.set_attributes(Some(&small));
        let (width, height) = layout.pixel_size();
        let mut left = x - align * f64::from(width);
        // The second mirroring turns the text back.
        widgets::mirror_if_rtl(self.cairo, self.area);
        if widgets::is_rtl(self.area) {
            left = f64::from(self.area.width() - width) - left;
        }
        self.cairo
            .move_to(left.round(), (y - f64::from(height) / 2.0).round());
        self.use_ink(0.8);
        pangocairo::functions::show_layout(self.cairo, &layout);
        self.cairo.new_path();
        widgets::mirror_if_rtl(self.cairo, self.area);
    }
}
