//! The list's model and its rows' words, on games that were really played.

use std::cell::Cell;
use std::rc::Rc;

use gtk::cairo;
use gtk::prelude::*;

use super::{HistoryModel, HistoryPresenter, wording};
use crate::controller::Protocol;
use crate::controller::concentration::Concentration;
use crate::controller::flood::FloodIt;
use crate::gui::testing::{Rig, win_at_cards};
use crate::gui::widgets::{Drawn, Rect};
use crate::storage::{Entry, Filter, HistoryRow, PageDetails, Person, Saved, Seat, date_of};

struct PlainPresenter;

impl HistoryPresenter for PlainPresenter {
    fn paint_shared(
        &self,
        _: &gtk::cairo::Context,
        _: &crate::formats::share::Shared,
        _: Rect,
    ) -> Drawn {
        Ok(())
    }

    fn daily_picture(&self, _: jiff::civil::Date) -> Box<dyn FnOnce() -> String + Send> {
        Box::new(String::new)
    }

    fn word(&self) -> &'static str {
        "plain"
    }

    fn term(&self, _key: &str, value: &str) -> Option<String> {
        Some(value.into())
    }

    fn skill(&self, _: &Entry, _: &Seat) -> Option<f64> {
        None
    }

    fn skill_headline(&self, _: u32) -> String {
        String::new()
    }

    fn skill_meaning(&self) -> String {
        String::new()
    }

    fn paint(&self, _: &cairo::Context, _: char, _: Rect) -> Drawn {
        Ok(())
    }
}

fn play<P: Protocol<Snapshot: Saved>>(rig: &Rig, script: &str) {
    rig.type_in(script);
    let details = PageDetails {
        names: vec!["Ann".into(), "<b>Bo';--".into()],
        to_beat: None,
    };
    rig.store.save(rig.bridge.snapshot::<P>().unwrap(), details);
}

/// Saves unfinished games of 1, 2, … moves.
fn play_games(rig: &Rig, count: usize) {
    for moves in 1..=count {
        let moves: String = (0..moves)
            .map(|at| format!("switch {}\n", 1 - at % 2))
            .collect();
        play::<FloodIt>(rig, &format!("load 3x2:012012,9\n{moves}"));
    }
}

fn rows(rig: &Rig, model: &HistoryModel) -> Vec<HistoryRow> {
    rig.settle();
    (0..model.items().n_items())
        .flat_map(|at| model.row(at))
        .collect()
}

fn moves(rig: &Rig, model: &HistoryModel) -> Vec<u32> {
    rows(rig, model)
        .iter()
        .flat_map(|row| row.entry.seats[0].score)
        .collect()
}

fn model(rig: &Rig, page_size: u32) -> Rc<HistoryModel> {
    let model = HistoryModel::new(&rig.store, page_size);
    model.set_filter(Filter::default(), || {});
    model
}

#[test]
fn the_list_grows_a_page_at_a_time_also_after_a_removal() {
    Rig::run(|rig| {
        play_games(rig, 5);
        let model = model(rig, 2);
        assert_eq!(moves(rig, &model), [5, 4]);
        model.load_more();
        model.load_more();
        assert_eq!(moves(rig, &model), [5, 4, 3, 2]);
        model.remove(model.row(3).unwrap().id);
        for _ in 0..2 {
            model.load_more();
            assert_eq!(moves(rig, &model), [5, 4, 3, 1]);
        }
    });
}

#[test]
fn a_page_of_an_old_filter_is_dropped() {
    Rig::run(|rig| {
        play_games(rig, 3);
        let model = model(rig, 2);
        rig.settle();
        let loaded = Rc::new(Cell::new(0));
        let count = || {
            let loaded = loaded.clone();
            move || loaded.update(|count| count + 1)
        };
        model.set_filter(Filter::default(), count());
        let dailies = Filter {
            mode: Some("daily".into()),
            ..Filter::default()
        };
        model.set_filter(dailies, count());
        model.load_more();
        assert_eq!(moves(rig, &model), [0; 0]);
        assert_eq!(loaded.get(), 1);
    });
}

#[test]
fn rows_say_who_won_and_are_filtered_by_game_mode_and_person() {
    Rig::run(|rig| {
        play::<FloodIt>(rig, "load 3x2:102102,1\nswitch 0\n");
        play::<Concentration>(rig, &win_at_cards("seed=1"));
        play::<Concentration>(rig, &win_at_cards("players=human,human seed=2"));
        let model = model(rig, 9);
        let headlines = |game: Option<&str>, mode: Option<&str>, name: Option<&str>| {
            let filter = Filter {
                game: game.map(String::from),
                mode: mode.map(String::from),
                person: name.map(|name| Person::Named(name.into())),
                ..Filter::default()
            };
            model.set_filter(filter, || {});
            let headline = |row: HistoryRow| wording::headline(&PlainPresenter, &row.entry);
            rows(rig, &model)
                .into_iter()
                .map(headline)
                .collect::<Vec<_>>()
        };
        let [duo, alone, lost] = ["<b>Bo';-- won · 2–0", "Won · 3 turns", "Lost · 1 move"];
        assert_eq!(headlines(None, None, None), [duo, alone, lost]);
        assert_eq!(headlines(Some("concentration"), None, None), [duo, alone]);
        assert_eq!(headlines(None, Some("loaded"), None), [lost]);
        assert_eq!(headlines(None, None, Some("<b>Bo';--")), [duo]);
        assert_eq!(headlines(None, Some("deal"), Some("Ann")), [duo, alone]);
    });
}

#[test]
fn only_the_row_of_a_first_try_is_labelled() {
    Rig::run(|rig| {
        for _ in 0..2 {
            play::<FloodIt>(rig, "load 3x2:012012,4\nswitch 1 switch 2\n");
        }
        let is_labelled =
            |row: &HistoryRow| wording::spoken_row(&PlainPresenter, row).ends_with(", First try");
        let labelled: Vec<_> = rows(rig, &model(rig, 9)).iter().map(is_labelled).collect();
        assert_eq!(labelled, [false, true]);
    });
}

#[test]
fn days_are_said_in_words() {
    Rig::run(|_| {
        let dates = [20260131, 20260130, 20260125, 20260124, 20260201, 20251231];
        let dates = dates.map(|number| date_of(number).unwrap());
        let dailies = [
            "Saturday’s Daily",
            "Friday’s Daily",
            "Sunday’s Daily",
            "Daily of 24 January",
            "Daily of 1 February",
            "Daily of 31 December 2025",
        ];
        assert_eq!(dates.map(wording::daily), dailies);
        assert_eq!(
            dates.map(wording::day_in_words)[..3],
            ["Today", "Yesterday", "25 January"]
        );
    });
}
