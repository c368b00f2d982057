//! How games of Concentration read and look in the history.

use std::cell::RefCell;

use gtk::cairo;
use jiff::civil::Date;
use tr::tr;

use super::card_group::draw_card;
use super::deck::{ASPECT, CardImageCache, Faces, Side};
use super::settings::CardsSettings;
use crate::controller::concentration::{Deal, Snapshot};
use crate::formats::share::Shared;
use crate::gui::history::HistoryPresenter;
use crate::gui::seats;
use crate::gui::widgets::{self, Drawn, Rect, rounded_rectangle};
use crate::storage::{Entry, Saved, Seat};

/// From this width on, a card's back is drawn with its art.
const DETAILED: f64 = 20.0;

pub struct ConcentrationPresenter {
    settings: CardsSettings,
    images: RefCell<CardImageCache>,
}

impl ConcentrationPresenter {
    pub fn new(settings: CardsSettings) -> Self {
        Self {
            settings,
            images: RefCell::default(),
        }
    }

    fn paint_back(&self, cairo: &cairo::Context, cell: Rect) -> Drawn {
        let width = (cell.width * 0.86).round();
        let height = (width / ASPECT).round();
        let card = Rect {
            x: (cell.center().0 - width / 2.0).round(),
            y: (cell.center().1 - height / 2.0).round(),
            width,
            height,
        };
        // One image serves cells that differ by a pixel, and screens of any density.
        let size = if width < 70.0 { 64 } else { 128 };
        let image = self
            .images
            .borrow_mut()
            .image(Side::Back, size, 2, &Faces::default())?;
        draw_card(cairo, &image, card, 0.0)
    }
}

impl HistoryPresenter for ConcentrationPresenter {
    fn word(&self) -> &'static str {
        Snapshot::GAME
    }

    fn term(&self, key: &str, value: &str) -> Option<String> {
        Some(match (key, value) {
            ("cards", _) => tr!("{n} card" | "{n} cards" % value.parse::<u32>().ok()?),
            ("players", "human") => tr!("Alone"),
            ("players", _) if value.split(',').all(|seat| seat == Seat::HUMAN) => {
                tr!("{n} person" | "{n} people" % value.split(',').count())
            }
            ("players", _) => seats::names(value),
            ("match", "color") => tr!("By colour"),
            ("match", "rank") => tr!("By rank"),
            _ => return None,
        })
    }

    fn cell_aspect(&self) -> f64 {
        0.75
    }

    /// Felt, with a card's back or a blank face on it.
    fn paint(&self, cairo: &cairo::Context, symbol: char, cell: Rect) -> Drawn {
        cairo.set_source_rgb(0.11, 0.40, 0.27);
        cairo.rectangle(cell.x, cell.y, cell.width, cell.height);
        cairo.fill()?;
        match symbol {
            '#' if cell.width >= DETAILED => return self.paint_back(cairo, cell),
            '#' => cairo.set_source_rgb(0.55, 0.68, 0.92),
            'o' => cairo.set_source_rgb(0.98, 0.97, 0.94),
            _ => return Ok(()),
        }
        let gap = (cell.width / 8.0).round().max(0.5);
        let card = Rect {
            x: cell.x + gap,
            y: cell.y + gap,
            width: cell.width - 2.0 * gap,
            height: cell.height - 2.0 * gap,
        };
        widgets::rounded_rectangle(cairo, card, 1.5);
        cairo.fill()
    }

    fn skill(&self, _: &Entry, seat: &Seat) -> Option<f64> {
        seat.memory.map(f64::from)
    }

    fn skill_headline(&self, percent: u32) -> String {
        tr!("{}% remembered", percent)
    }

    fn skill_meaning(&self) -> String {
        tr!("Your memory score, in first tries with any number of cards.")
    }

    /// The backs of the cards, which are the same every day.
    fn daily_picture(&self, _: Date) -> Box<dyn FnOnce() -> String + Send> {
        let shape = Deal::daily(0).shape;
        Box::new(move || vec!["#".repeat(shape.columns()); shape.rows()].join("\n"))
    }

    /// A card for each turn, red for a slip. The table itself would give its faces away.
    fn paint_shared(&self, cairo: &cairo::Context, shared: &Shared, frame: Rect) -> Drawn {
        let turns = shared
            .result
            .as_ref()
            .map_or(&[false; 12][..], |result| &result.mistakes);
        let columns = (1.3 * turns.len() as f64).sqrt().ceil();
        let rows = (turns.len() as f64 / columns).ceil();
        let width = (frame.width / columns).min(frame.height / rows / 1.3);
        let height = 1.3 * width;
        let (x, y) = frame.center();
        for (turn, &is_slip) in (0..).map(f64::from).zip(turns) {
            let card = Rect {
                x: x + (turn % columns - columns / 2.0) * width,
                y: y + ((turn / columns).floor() - rows / 2.0) * height,
                width,
                height,
            };
            rounded_rectangle(cairo, card.grown(-0.06 * width), 0.12 * width);
            match is_slip {
                true => cairo.set_source_rgb(0.87, 0.37, 0.33),
                false => cairo.set_source_rgb(0.94, 0.90, 0.82),
            }
            cairo.fill()?;
        }
        Ok(())
    }

    fn seat_names(&self) -> Vec<String> {
        self.settings.names()
    }
}
