//! Draws the lead with perfect play, move by move. Player 1's is upwards.

use std::f64::consts::TAU;

use gtk::cairo::Context;

use crate::ai::duel::Review;
use crate::gui::widgets::{Drawn, centered_text, use_named_color};

/// The room on the left for the scale, and on the other sides for the dots.
const SCALE: f64 = 30.0;
const MARGIN: f64 = 7.0;

pub struct Chart<'a> {
    pub review: &'a Review,
    pub width: f64,
    pub height: f64,
}

impl Chart<'_> {
    /// The index of the move that is drawn nearest to `x`.
    pub fn move_at(&self, x: f64) -> usize {
        let moves = self.review.0.len() - 1;
        let nearest = ((x - SCALE) / self.step()).round() as usize;
        nearest.clamp(1, moves) - 1
    }

    /// Mistakes get a dot, and the move with the index `shown` a line.
    pub fn draw(&self, area: &gtk::Widget, cairo: &Context, shown: usize) -> Drawn {
        let use_color = |name, opacity| use_named_color(cairo, area, name, opacity);
        let (last, reach) = (self.review.0.len() - 1, self.reach());
        use_color("window_fg_color", 0.7);
        for (lead, label) in [(reach, format!("+{reach}")), (-reach, format!("−{reach}"))] {
            centered_text(cairo, area, &label, 11.0, (SCALE / 2.0 - 2.0, self.y(lead)));
        }
        cairo.new_path();
        cairo.rectangle(SCALE, self.y(0).round(), self.x(last) - SCALE, 1.0);
        use_color("window_fg_color", 0.3);
        cairo.fill()?;
        cairo.rectangle(self.x(shown + 1).round() - 1.0, 0.0, 2.0, self.height);
        use_color("window_fg_color", 0.7);
        cairo.fill()?;

        let trace = || {
            for (made, verdict) in self.review.0.iter().enumerate() {
                cairo.line_to(self.x(made), self.y(verdict.lead));
            }
        };
        cairo.move_to(self.x(0), self.y(0));
        trace();
        cairo.line_to(self.x(last), self.y(0));
        use_color("accent_color", 0.18);
        cairo.fill()?;
        trace();
        use_color("accent_color", 1.0);
        cairo.set_line_width(2.0);
        cairo.set_line_join(gtk::cairo::LineJoin::Round);
        cairo.stroke()?;

        use_color("error_color", 1.0);
        let turning_point = self.review.turning_point();
        for index in (0..last).filter(|&index| self.review.cost(index) > 0) {
            let radius = match turning_point == Some(index) {
                true => 6.0,
                false => (self.step() / 2.0).clamp(1.0, 3.0),
            };
            let lead = self.review.0[index + 1].lead;
            cairo.arc(self.x(index + 1), self.y(lead), radius, 0.0, TAU);
            cairo.fill()?;
        }
        Ok(())
    }

    /// The widest lead of either player.
    fn reach(&self) -> i32 {
        let leads = self.review.0.iter().map(|verdict| verdict.lead.abs());
        leads.fold(2, i32::max)
    }

    fn step(&self) -> f64 {
        (self.width - SCALE - MARGIN) / (self.review.0.len() - 1) as f64
    }

    fn x(&self, made: usize) -> f64 {
        SCALE + made as f64 * self.step()
    }

    fn y(&self, lead: i32) -> f64 {
        let middle = self.height / 2.0;
        middle - (middle - MARGIN) * f64::from(lead) / f64::from(self.reach())
    }
}
