//! Flood It's legend, rules and preferences.

use std::sync::Arc;

use adw::prelude::*;
use tr::tr;

use super::BoardView;
use super::look::{Look, Marks};
use super::swatch::swatch;
use crate::controller::flood::phrases;
use crate::formats::Code;
use crate::gui::settings::Settings;
use crate::gui::widgets::{self, Rule, TileStyle};
use crate::model::flood::{Color, Event, Rules, Standing, Status};

/// The first `colors` colours with their numbers, in two columns.
pub fn legend(colors: u8, look: Look) -> gtk::Widget {
    let grid = gtk::Grid::builder()
        .row_spacing(6)
        .column_spacing(12)
        .column_homogeneous(true)
        .build();
    let rows = i32::from(colors.div_ceil(2));
    for (index, color) in (0..).zip(Color::first(colors)) {
        let entry = gtk::Box::builder().spacing(8).build();
        entry.append(&swatch(color, look, 24));
        entry.append(&gtk::Label::new(Some(&format!(
            "{}: {color}",
            phrases::color_name(color)
        ))));
        grid.attach(&entry, index / rows, index % rows, 1, 1);
    }
    grid.upcast()
}

pub fn rules(look: Look) -> gtk::Widget {
    let rule = |cells: &str, preview: Option<u8>, title, text| Rule {
        picture: example(cells, preview, look),
        title,
        text,
    };
    widgets::rules_page([
        rule(
            "4x4:4423422130230311",
            None,
            tr!("Start at the ring"),
            tr!(
                "You hold the top-left cell, and every cell of its colour that is joined to it side by side."
            ),
        ),
        rule(
            "4x4:4423422130230311",
            Some(2),
            tr!("Pick a colour"),
            tr!(
                "Click its button or any cell that has it, or press its number. Dots show what it would take."
            ),
        ),
        rule(
            "4x4:2223222130230311",
            None,
            tr!("The flood grows"),
            tr!("All that you hold takes the new colour, and so joins the cells that it touches."),
        ),
        rule(
            "4x4:3333333333333333",
            None,
            tr!("Fill the board"),
            tr!(
                "Make it one colour before your moves run out. Every deal can be won, and par is the shortest way known."
            ),
        ),
    ])
}

/// A small board, drawn as the real one is.
fn example(code: &str, preview: Option<u8>, look: Look) -> gtk::Widget {
    let Code { board, limit } = code.parse().expect("a valid example");
    let rules = Rules {
        limit,
        classic: false,
    };
    let standing = Standing {
        rules,
        status: Status::Playing,
        moves: 0,
        can_undo: false,
        can_redo: false,
    };
    let view = BoardView::default();
    view.grid().set_style(TileStyle {
        margin: 4.0,
        ..TileStyle::default()
    });
    view.grid().make_picture();
    view.set_size_request(96, 96);
    view.set_look(look);
    view.show(&Event::Replaced(Arc::new(board)));
    view.show(&Event::Stands(Some(standing)));
    view.set_preview(preview.and_then(Color::new));
    view.upcast()
}

pub fn preferences(settings: &Settings) -> adw::PreferencesGroup {
    let builder = gtk::Builder::from_resource("/flood/ui/flood/preferences.ui");
    let missing = "the object is in the .ui file";
    settings.bind_choice(
        "cell-marks",
        &builder.object("cell_marks").expect(missing),
        Marks::WORDS,
    );
    for setting in ["color-blind", "outlook"] {
        settings.bind(
            setting,
            &builder.object::<gtk::Switch>(setting).expect(missing),
            "active",
        );
    }
    builder.object("group").expect(missing)
}
