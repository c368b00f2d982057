//! A finished game as the review panel sees it: one step for each turn.

use std::f64::consts::TAU;

use gtk::cairo;
use tr::tr;

use super::table::TableView;
use super::wording;
use crate::controller::concentration::{Deal, Summary};
use crate::gui::review::{Analysis, Labels, StepText};
use crate::gui::seats::Player;
use crate::gui::widgets::{Drawn, Rect, rounded_rectangle, use_ink, use_named_color};
use crate::model::concentration::{Card, Event};
use crate::model::grid::Coord;

/// The space around the chart's bars, which leaves room for the focus ring.
const MARGIN: f64 = 7.0;
const WIDEST_BAR: f64 = 20.0;

pub struct TurnAnalysis {
    pub deal: Deal,
    pub summary: Summary,
    pub players: Vec<Player>,
    /// Where the positions are shown.
    pub table: TableView,
}

impl TurnAnalysis {
    fn card_at(&self, at: Coord) -> Card {
        self.summary.cards[self.deal.shape.index(at)]
    }

    fn column_width(&self, width: f64) -> f64 {
        (width - 2.0 * MARGIN) / self.steps() as f64
    }
}

impl Analysis for TurnAnalysis {
    fn steps(&self) -> usize {
        self.summary.review.len()
    }

    fn describe(&self, step: usize) -> StepText {
        let turn = &self.summary.review[step];
        let player = self
            .players
            .get(turn.player)
            .filter(|_| self.players.len() > 1);
        let faces = self.table.faces();
        StepText {
            count: tr!("Turn {} of {}", step + 1, self.steps()),
            headline: wording::turn_headline(turn, self.summary.looked),
            detail: wording::turn_detail(turn, player, |at| self.card_at(at), &faces),
            tone: if self.is_mistake(step) { "error" } else { "" },
            ..StepText::default()
        }
    }

    fn is_mistake(&self, step: usize) -> bool {
        !self.summary.review[step].chance.missed().is_empty()
    }

    /// A tall bar for each pair taken, a low one for any other turn, and a dot over each miss.
    fn draw_chart(
        &self,
        widget: &gtk::Widget,
        cairo: &cairo::Context,
        width: f64,
        height: f64,
        step: usize,
    ) -> Drawn {
        let column = self.column_width(width);
        let bar_width = (0.7 * column).clamp(1.0, WIDEST_BAR).round();
        let full_bar = |index: usize| Rect {
            x: (MARGIN + (index as f64 + 0.5) * column - bar_width / 2.0).round(),
            y: MARGIN,
            width: bar_width,
            height: height - 2.0 * MARGIN,
        };
        for (index, turn) in self.summary.review.iter().enumerate() {
            let mut bar = full_bar(index);
            if turn.matched {
                use_named_color(cairo, widget, "accent_color", 1.0);
            } else {
                bar.y += bar.height - 8.0;
                bar.height = 8.0;
                use_ink(cairo, widget, 0.3);
            }
            rounded_rectangle(cairo, bar, 4.0);
            cairo.fill()?;
            if self.is_mistake(index) {
                let radius = (bar_width / 2.0).clamp(2.0, 4.5);
                cairo.arc(bar.center().0, MARGIN + 6.0, radius, 0.0, TAU);
                use_named_color(cairo, widget, "error_color", 1.0);
                cairo.fill()?;
            }
        }
        rounded_rectangle(cairo, full_bar(step).grown(3.0), 6.0);
        use_ink(cairo, widget, 0.9);
        cairo.set_line_width(2.0);
        cairo.stroke()
    }

    fn chart_height(&self) -> i32 {
        38
    }

    fn step_at(&self, x: f64, width: f64) -> usize {
        ((x - MARGIN) / self.column_width(width)) as usize
    }

    /// The earlier pairs are gone. The turn's two cards lie open, and so do those that it missed.
    fn show(&self, step: usize) {
        let turns = &self.summary.review;
        let flipped = |at| Event::Flipped {
            player: 0,
            at,
            card: self.card_at(at),
        };
        let mut events = vec![Event::Dealt {
            shape: self.deal.shape,
            rule: self.deal.rule,
            players: 1,
        }];
        for turn in turns[..step].iter().filter(|turn| turn.matched) {
            events.extend(turn.flips.map(flipped));
            events.push(Event::Matched {
                player: 0,
                pair: turn.flips,
            });
        }
        let missed = turns[step].chance.missed().to_vec();
        events.extend(missed.iter().map(|shown| flipped(shown.at)));
        events.extend(turns[step].flips.map(flipped));
        self.table.show_still(events, missed);
    }

    fn labels(&self) -> Labels {
        Labels {
            step: tr!("Turn"),
            previous: tr!("Previous Turn"),
            next: tr!("Next Turn"),
            next_mistake: tr!("Next Miss"),
            first_mistake: tr!("First Miss"),
            chart: tr!("A tall bar is a pair, and a dot is a miss"),
            ..Labels::default()
        }
    }
}
