//! Flood It's legend, rules and preferences.

use adw::prelude::*;
use tr::tr;

use super::board::BoardView;
use super::look::Look;
use super::picture;
use super::scene::{Scene, Signs};
use super::settings::FloodSettings;
use super::swatch::swatch;
use crate::gui::settings::bind;
use crate::gui::widgets::{self, Rule};
use crate::model::flood::Color;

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
            look.color_name(color)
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
                "You hold the cell with the ring, and every cell of its colour that is joined to it side by side."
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

fn example(code: &str, preview: Option<u8>, look: Look) -> gtk::Widget {
    let scene = Scene::flood(picture::example(code))
        .with_signs(Signs::of_color(preview.and_then(Color::new)));
    BoardView::picture(scene, look, 96).upcast()
}

pub fn preferences(settings: &FloodSettings) -> adw::PreferencesGroup {
    let builder = gtk::Builder::from_resource("/flood/ui/flood/preferences.ui");
    let object =
        |name| -> gtk::glib::Object { builder.object(name).expect("it is in the .ui file") };
    // GLib converts between a choice and its number.
    bind(settings, "cell-marks", &object("cell_marks"), "selected");
    bind(settings, "palette", &object("palette"), "selected");
    for setting in ["color-blind", "outlook"] {
        bind(settings, setting, &object(setting), "active");
    }
    object("group").downcast().expect("a group")
}
