//! How games of Flood It read and look in the history.

use std::rc::Weak;

use gtk::cairo;
use gtk::prelude::*;
use jiff::civil::Date;
use tr::tr;

use super::modes::{self, Modes};
use super::{board, picture, practice};

use super::settings::FloodSettings;
use super::wording::{level_name, start_name};
use crate::ai::quilts::Quilt;
use crate::ai::review::{Map, Review};
use crate::controller::flood::{Snapshot, quilt_name};
use crate::formats::share::Shared;
use crate::gui::history::HistoryPresenter;
use crate::gui::seats;
use crate::gui::widgets::{Drawn, Rect};
use crate::model::flood::{Board, Color, Deal, Level, MAX_PUZZLE_SIDE, MIN_SIDE};
use crate::model::grid::Shape;
use crate::storage::{Entry, EntryOutcome, Saved, Seat, board_picture, number_of};

/// A lost game counts as a win that took this many moves more than its limit.
const MOVES_FOR_A_LOSS: u32 = 3;
/// A whole dealt board would be mere noise on a day's tile, which has this many rows and columns.
const TILE_SIDE: usize = 5;

pub struct FloodPresenter {
    pub settings: FloodSettings,
    pub modes: Weak<Modes>,
}

impl HistoryPresenter for FloodPresenter {
    fn word(&self) -> &'static str {
        Snapshot::GAME
    }

    fn term(&self, key: &str, value: &str) -> Option<String> {
        Some(match (key, value) {
            ("colors", _) => tr!("{n} colour" | "{n} colours" % value.parse::<u8>().ok()?),
            ("level", _) => Level::from_word(value).map_or_else(|| tr!("Own boards"), level_name),
            ("mode", _) => modes::name(value)?,
            ("players", _) => seats::names(value),
            ("start", _) => start_name(value.parse().ok()?),
            _ => return None,
        })
    }

    /// The solver must take the board, and the review the number of moves.
    fn can_review(&self, entry: &Entry) -> bool {
        let [alone] = &entry.seats[..] else {
            return true;
        };
        let moves = alone.score.unwrap_or_default() as usize;
        let fits = |side: &str| {
            side.parse()
                .is_ok_and(|side| (MIN_SIDE..=MAX_PUZZLE_SIDE).contains(&side))
        };
        let size = entry.setting.split(' ').next().unwrap_or_default();
        size.split('x').all(fits) && (1..=Review::MOST_STEPS).contains(&moves)
    }

    /// Par as a share of the moves. A limit below par makes a loss say nothing about the player.
    fn skill(&self, entry: &Entry, seat: &Seat) -> Option<f64> {
        let par = entry.par.filter(|&par| par > 0 && entry.seats.len() == 1)?;
        let moves = match (entry.outcome, seat.score?) {
            (EntryOutcome::Won, moves) => moves.max(par),
            (_, limit) if limit >= par => limit.saturating_add(MOVES_FOR_A_LOSS),
            _ => return None,
        };
        Some(100.0 * f64::from(par) / f64::from(moves))
    }

    fn skill_headline(&self, percent: u32) -> String {
        tr!("{}% efficiency", percent)
    }

    fn skill_meaning(&self) -> String {
        tr!("Par as a share of your moves, in first tries on boards of any size.")
    }

    fn daily_name(&self, date: Date, saved: Option<&str>) -> Option<[String; 2]> {
        Quilt::of(date)
            .filter(|_| !saved.is_some_and(is_default_deal))
            .map(quilt_name)
    }

    fn daily_picture(&self, date: Date) -> Box<dyn FnOnce() -> String + Send> {
        Box::new(move || {
            let board = match Quilt::of(date) {
                Some(quilt) => Some(quilt.make().0),
                None => Deal::standard(number_of(date).unsigned_abs()).board(),
            };
            board.as_ref().map(board_picture).unwrap_or_default()
        })
    }

    fn tile_picture(&self, picture: &str) -> Option<String> {
        if !is_default_deal(picture) {
            return Some(picture.into());
        }
        let rows = picture
            .lines()
            .take(TILE_SIDE)
            .flat_map(|row| row.get(..TILE_SIDE));
        Some(rows.collect::<Vec<_>>().join("\n"))
    }

    fn large_picture(&self, picture: &str) -> Option<gtk::Widget> {
        let shape = Shape::new(picture.lines().next()?.len(), picture.lines().count())?;
        let board = Board::new(
            shape,
            Color::COUNT,
            picture.chars().filter_map(Color::from_digit),
        )?;
        Some(picture::of_board(board, &self.settings, -1).upcast())
    }

    fn progress_card(&self) -> Option<gtk::Widget> {
        let context = &self.modes.upgrade()?.context;
        Some(practice::progress_card(
            context.scorecard.store(),
            context.look(),
        ))
    }

    fn paint_shared(&self, cairo: &cairo::Context, shared: &Shared, frame: Rect) -> Drawn {
        let Some(code) = &shared.code else {
            return Ok(());
        };
        let map = shared.result.as_ref().and_then(|result| {
            Some(Map {
                taken_at: result.map.clone()?,
                steps: result.mistakes.len(),
            })
        });
        board::paint_poster(
            cairo,
            frame,
            &code.board,
            map.as_ref(),
            self.settings.look(),
        )
    }

    fn seat_names(&self) -> Vec<String> {
        self.modes
            .upgrade()
            .map_or_else(Vec::new, |modes| modes.seat_names())
    }

    fn paint(&self, cairo: &cairo::Context, symbol: char, cell: Rect) -> Drawn {
        let color = Color::from_digit(symbol).unwrap_or_default();
        self.settings.look().rgb(color).set_source(cairo, 1.0);
        cairo.rectangle(cell.x, cell.y, cell.width, cell.height);
        cairo.fill()
    }
}

/// Whether a daily's picture is of a deal. No quilt has that size.
fn is_default_deal(picture: &str) -> bool {
    picture.lines().count() == Deal::standard(0).shape.rows()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skill_is_par_as_a_share_of_the_moves_and_a_loss_is_worse_than_any_win() {
        let presenter = FloodPresenter {
            settings: FloodSettings::default(),
            modes: Weak::new(),
        };
        for (outcome, par, moves, expected) in [
            (EntryOutcome::Won, Some(8), 10, Some(80.0)),
            (EntryOutcome::Won, Some(40), 50, Some(80.0)),
            (EntryOutcome::Won, Some(40), 39, Some(100.0)),
            (EntryOutcome::Lost, Some(15), 17, Some(75.0)),
            (EntryOutcome::Lost, Some(15), 14, None),
            (EntryOutcome::Won, None, 10, None),
        ] {
            let seats = vec![Seat::new(Seat::HUMAN, moves)];
            let entry = Entry {
                outcome,
                par,
                seats,
                ..Entry::default()
            };
            assert_eq!(presenter.skill(&entry, &entry.seats[0]), expected);
        }
    }

    #[test]
    fn a_quilt_has_its_name_and_its_whole_board_on_a_tile_and_a_saved_deal_has_neither() {
        let presenter = FloodPresenter {
            settings: FloodSettings::default(),
            modes: Weak::new(),
        };
        let (eve, day) = (Date::constant(2026, 12, 31), Date::constant(2027, 1, 7));
        let [deal, quilt] = [eve, day].map(|date| presenter.daily_picture(date)());
        let name = Some(["Thursday’s Quilt", "No. 7"].map(String::from));
        assert_eq!(presenter.daily_name(eve, None), None);
        assert_eq!(presenter.daily_name(day, None), name);
        assert_eq!(presenter.daily_name(day, Some(&quilt)), name);
        assert_eq!(presenter.daily_name(day, Some(&deal)), None);
        assert_eq!(
            presenter.tile_picture(&deal).unwrap().lines().count(),
            TILE_SIDE
        );
        assert_eq!(presenter.tile_picture(&quilt), Some(quilt));
    }

    #[test]
    fn only_a_game_that_the_review_can_take_offers_one() {
        let presenter = FloodPresenter {
            settings: FloodSettings::default(),
            modes: Weak::new(),
        };
        for (setting, scores, expected) in [
            ("14x14 colors=6", &[20][..], true),
            ("14x14 colors=6", &[0], false),
            ("14x14 colors=6", &[1001], false),
            ("200x3 colors=5", &[20], false),
            ("9x9 colors=6", &[50, 31], true),
        ] {
            let entry = Entry {
                setting: setting.into(),
                seats: scores
                    .iter()
                    .map(|&score| Seat::new(Seat::HUMAN, score))
                    .collect(),
                ..Entry::default()
            };
            assert_eq!(
                presenter.can_review(&entry),
                expected,
                "{setting} {scores:?}"
            );
        }
    }
}
