//! One measure of the latest first tries, the oldest on the left.

use std::f64::consts::TAU;

use gtk::prelude::*;
use gtk::{cairo, pango};
use tr::tr;

use super::measure::Measure;
use crate::gui::history::wording;
use crate::gui::widgets::{self, Drawn};
use crate::storage::{EntryOutcome, PersonalResult};

const MOST_GAMES: usize = 30;
const MOST_GRID_STEPS: i64 = 5;
/// In pixels: the room for the numbers on the left, for the dates below, and for the lane that
/// shows games without a value.
const GUTTER: f64 = 42.0;
const FOOT: f64 = 26.0;
const LANE: f64 = 24.0;

/// The marks differ in shape as well as in colour.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Won,
    NotWon,
}

impl Mark {
    fn of(game: &PersonalResult) -> Self {
        match game.outcome {
            EntryOutcome::Won => Self::Won,
            _ => Self::NotWon,
        }
    }

    fn icon(self) -> gtk::DrawingArea {
        let icon = gtk::DrawingArea::builder()
            .content_width(12)
            .content_height(12)
            .accessible_role(gtk::AccessibleRole::Presentation);
        painted(icon.build(), move |pen, width, height| {
            self.draw(pen, width / 2.0, height / 2.0, 4.5)
        })
    }

    fn draw(self, pen: &Pen, x: f64, y: f64, radius: f64) -> Drawn {
        let cairo = pen.cairo;
        cairo.set_line_width(2.0);
        pen.use_accent(1.0);
        match self {
            Self::Won => {
                cairo.arc(x, y, radius, 0.0, TAU);
                cairo.fill()
            }
            Self::NotWon => {
                let arm = 0.7 * radius;
                for slope in [-arm, arm] {
                    cairo.move_to(x - arm, y - slope);
                    cairo.line_to(x + arm, y + slope);
                }
                pen.use_ink(0.6);
                cairo.set_line_cap(cairo::LineCap::Round);
                cairo.stroke()
            }
        }
    }
}

/// The chart with its title, its trend and its legend.
pub fn new(measure: Measure, scores: &[PersonalResult]) -> gtk::Box {
    let games = scores[scores.len().saturating_sub(MOST_GAMES)..].to_vec();
    let plot = gtk::DrawingArea::builder()
        .content_height(150)
        .accessible_role(gtk::AccessibleRole::Img)
        .build();
    // In a right-to-left layout, a plus or minus would come after its number.
    plot.set_direction(gtk::TextDirection::Ltr);
    let spoken = |game: &PersonalResult| match measure.of(game) {
        Some(value) => measure.words(value),
        None => wording::outcome(game.outcome),
    };
    let values: Vec<_> = games.iter().map(spoken).collect();
    widgets::set_name(
        &plot,
        &tr!(
            "{}, oldest game first: {}",
            measure.title(),
            values.join(", ")
        ),
    );

    let legend = gtk::Box::builder()
        .spacing(14)
        .halign(gtk::Align::Center)
        .build();
    for (mark, meaning) in [(Mark::Won, tr!("Won")), (Mark::NotWon, tr!("Not won"))] {
        if games.iter().any(|game| Mark::of(game) == mark) {
            let item = gtk::Box::builder().spacing(5).build();
            item.append(&mark.icon());
            item.append(
                &gtk::Label::builder()
                    .label(meaning)
                    .wrap(true)
                    .css_classes(["caption"])
                    .build(),
            );
            legend.append(&item);
        }
    }

    let column = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .spacing(6)
        .css_classes(["card", "chart-card"])
        .build();
    let label = |text, class| {
        let label = gtk::Label::builder().label(text).xalign(0.0).wrap(true);
        label.css_classes([class]).build()
    };
    column.append(&label(measure.title(), "heading"));
    if let Some(trend) = measure.trend(scores) {
        column.append(&label(trend, "caption"));
    }
    column.append(&painted(plot, move |pen, width, height| {
        draw(pen, measure, &games, width, height)
    }));
    column.append(&legend);
    column
}

/// Grid lines at round numbers. Their range includes 0 and every value.
struct Scale {
    low: i64,
    high: i64,
    step: i64,
}

impl Scale {
    fn around(values: impl Iterator<Item = i64>, measure: Measure) -> Self {
        let (least, most) = values.fold((0, 2), |(least, most), value| {
            (value.min(least), value.max(most))
        });
        let step = measure
            .round_steps()
            .find(|step| most - least <= MOST_GRID_STEPS * step)
            .unwrap_or(1);
        Self {
            low: least.div_euclid(step) * step,
            high: (most + step - 1) / step * step,
            step,
        }
    }
}

/// A game that has no value is marked in a shaded lane, beyond the worse end of the scale.
fn draw(pen: &Pen, measure: Measure, games: &[PersonalResult], width: f64, height: f64) -> Drawn {
    let scale = Scale::around(games.iter().filter_map(|game| measure.of(game)), measure);
    let has_lane = games.iter().any(|game| measure.of(game).is_none());
    let (mut top, mut bottom) = (8.0, height - FOOT);
    let more_is_better = measure.more_is_better();
    let lane = if more_is_better {
        bottom - 2.0
    } else {
        top + 2.0
    };
    if has_lane {
        if more_is_better {
            bottom -= LANE
        } else {
            top += LANE
        }
        pen.use_ink(0.06);
        pen.line((GUTTER, lane), (width, lane), LANE - 6.0)?;
    }
    let y_of = |value: i64| {
        let share = (value - scale.low) as f64 / (scale.high - scale.low) as f64;
        (bottom - share * (bottom - top)).floor() + 0.5
    };
    for value in (scale.low..=scale.high).step_by(scale.step as usize) {
        pen.use_ink(if value == 0 { 0.45 } else { 0.1 });
        pen.line((GUTTER, y_of(value)), (width, y_of(value)), 1.0)?;
        pen.caption(&measure.words(value), (GUTTER - 6.0, y_of(value)), 1.0);
    }

    let pitch = (width - GUTTER) / games.len() as f64;
    let radius = (0.42 * pitch).min(5.0);
    for (place, game) in games.iter().enumerate() {
        let (x, mark) = (
            (GUTTER + (place as f64 + 0.5) * pitch).round(),
            Mark::of(game),
        );
        let y = measure.of(game).map_or(lane, y_of);
        if measure.of(game).is_some() && (y - y_of(0)).abs() > radius {
            if mark == Mark::NotWon {
                pen.use_ink(0.2)
            } else {
                pen.use_accent(0.35)
            }
            pen.line((x, y_of(0)), (x, y + radius.copysign(y_of(0) - y)), 2.0)?;
        }
        mark.draw(pen, x, y, radius)?;
    }

    let [first, last] = [games.first(), games.last()].map(|game| {
        game.map(|game| wording::date(game.time))
            .unwrap_or_default()
    });
    if first == last {
        pen.caption(&first, ((GUTTER + width) / 2.0, height - 8.0), 0.5);
    } else {
        pen.caption(&first, (GUTTER, height - 8.0), 0.0);
        pen.caption(&last, (width, height - 8.0), 1.0);
    }
    Ok(())
}

/// Draws in the theme's colours.
struct Pen<'a> {
    cairo: &'a cairo::Context,
    area: &'a gtk::DrawingArea,
}

fn painted(
    area: gtk::DrawingArea,
    draw: impl Fn(&Pen, f64, f64) -> Drawn + 'static,
) -> gtk::DrawingArea {
    widgets::set_painter(&area, move |area, cairo, width, height| {
        draw(&Pen { cairo, area }, width, height)
    });
    area
}

impl Pen<'_> {
    fn use_ink(&self, opacity: f32) {
        widgets::use_ink(self.cairo, self.area, opacity);
    }

    fn use_accent(&self, opacity: f32) {
        widgets::use_named_color(self.cairo, self.area, "accent_color", opacity);
    }

    fn line(&self, from: (f64, f64), to: (f64, f64), width: f64) -> Drawn {
        self.cairo.set_line_width(width);
        self.cairo.set_line_cap(cairo::LineCap::Butt);
        self.cairo.move_to(from.0, from.1);
        self.cairo.line_to(to.0, to.1);
        self.cairo.stroke()
    }

    /// Small text, centred on `y`. `align` is 0 for text that begins at `x`, and 1 if it ends there.
    fn caption(&self, text: &str, (x, y): (f64, f64), align: f64) {
        let (layout, small) = (
            self.area.create_pango_layout(Some(text)),
            pango::AttrList::new(),
        );
        small.insert(pango::AttrFloat::new_scale(0.82));
        layout.set_attributes(Some(&small));
        let (width, height) = layout.pixel_size();
        self.cairo.move_to(
            (x - align * f64::from(width)).round(),
            (y - f64::from(height) / 2.0).round(),
        );
        self.use_ink(0.7);
        pangocairo::functions::show_layout(self.cairo, &layout);
        self.cairo.new_path();
    }
}
