//! How games of Flood It read and look in the history.

use gtk::cairo;
use tr::tr;

use super::settings::FloodSettings;
use super::wording::{level_name, start_name};
use crate::controller::flood::Snapshot;
use crate::gui::history::HistoryPresenter;
use crate::gui::seats;
use crate::gui::widgets::{Drawn, Rect};
use crate::model::flood::{Color, Level};
use crate::storage::Saved;

pub struct FloodPresenter(pub FloodSettings);

impl HistoryPresenter for FloodPresenter {
    fn word(&self) -> &'static str {
        Snapshot::GAME
    }

    fn title(&self) -> String {
        tr!("Flood It")
    }

    fn term(&self, key: &str, value: &str) -> Option<String> {
        Some(match (key, value) {
            ("colors", _) => tr!("{n} colour" | "{n} colours" % value.parse::<u8>().ok()?),
            ("level", _) => Level::from_word(value).map_or_else(|| tr!("Own boards"), level_name),
            ("mode", "duel") => tr!("kind of game" => "Duel"),
            ("players", _) => seats::names(value),
            ("start", _) => start_name(value.parse().ok()?),
            _ => return None,
        })
    }

    fn paint(&self, cairo: &cairo::Context, symbol: char, cell: Rect) -> Drawn {
        let color = Color::from_digit(symbol).unwrap_or_default();
        self.0.look().rgb(color).set_source(cairo, 1.0);
        cairo.rectangle(cell.x, cell.y, cell.width, cell.height);
        cairo.fill()
    }
}
