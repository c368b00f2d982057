//! Flood It's ways to play, on its home.

use std::rc::Rc;

use gtk::prelude::*;
use tr::tr;

use super::modes::Modes;
use super::scene::{Scene, Signs};
use super::settings::FloodSettings;
use super::{picture, puzzles, wording};
use crate::gui::history::HistoryPresenter;
use crate::gui::home::{Choice, Home, WayCard};
use crate::model::flood::{Board, Color, Deal, Level};
use crate::model::grid::Shape;

const HEART: &str = "5x5:0202022222222220222000200";
const MISTAKE: &str = "4x4:4423422130230311";
/// The side of a picture on a card of half the width.
const SMALL_PICTURE: i32 = 52;

pub fn new(modes: &Modes, presenter: Rc<dyn HistoryPresenter>) -> Home {
    let context = &modes.context;
    let mut ways = vec![puzzles::card(context), free_play(&context.settings)];
    ways.extend(modes.way_cards());
    let mut ways: Vec<gtk::Widget> = ways.into_iter().map(Cast::upcast).collect();
    ways.push(lesser_ways(&context.settings).upcast());
    Home::new(&context.scorecard, presenter, ways)
}

fn free_play(settings: &FloodSettings) -> WayCard {
    let card = WayCard::new(&tr!("Free Play"), "flood.free-play");
    card.add_button(&tr!("Custom…"), &tr!("Custom Game"), "flood.new-custom");
    card.add_choice(&size_choice(settings).toggles(&tr!("Size")));
    card.add_choice(&level_choice(settings).menu(&tr!("Level")));
    card.follow(settings, |card, settings| {
        let deal = settings.usual_deal();
        let colors = tr!("{n} colour" | "{n} colours" % deal.colors);
        card.set_subtitle(&format!(
            "{}×{} · {colors}",
            deal.shape.columns(),
            deal.shape.rows()
        ));
        if let Some(board) = miniature(deal) {
            card.set_picture(&picture::of_board(board, settings, WayCard::PICTURE));
        }
    });
    card
}

/// A board that is finer for a larger deal, but stays coarse enough to make out.
fn miniature(deal: Deal) -> Option<Board> {
    let side = (deal.shape.columns().max(deal.shape.rows()) / 3 + 2).clamp(3, 7);
    let shape = Shape::new(side, side)?;
    Deal {
        shape,
        seed: 3,
        ..deal
    }
    .board()
}

fn size_choice(settings: &FloodSettings) -> Choice {
    let sizes = [
        ("8x8", tr!("board" => "Small")),
        ("14x14", tr!("board" => "Medium")),
        ("20x20", tr!("board" => "Large")),
    ];
    Choice::new(
        settings,
        sizes,
        |settings| format!("{}x{}", settings.flood_width(), settings.flood_height()),
        |settings, size| {
            if let Ok(shape) = size.parse() {
                settings.remember(&Deal {
                    shape,
                    ..settings.usual_deal()
                });
            }
        },
    )
}

fn level_choice(settings: &FloodSettings) -> Choice {
    Choice::new(
        settings,
        Level::ALL.map(|level| (level.word(), wording::level_name(level))),
        |settings| settings.usual_deal().level.word().into(),
        |settings, word| settings.set_flood_level(word),
    )
}

/// The editor and practice share a row.
fn lesser_ways(settings: &FloodSettings) -> gtk::Box {
    let row = gtk::Box::builder().spacing(10).homogeneous(true).build();
    let heart = picture::of_board(picture::example(HEART), settings, SMALL_PICTURE);
    let mistake =
        Scene::flood(picture::example(MISTAKE)).with_signs(Signs::of_color(Color::new(2)));
    let mistake = picture::of_scene(mistake, settings, SMALL_PICTURE);
    for (title, subtitle, action, picture) in [
        (
            tr!("Draw a Board"),
            tr!("For a friend"),
            "flood.draw",
            heart,
        ),
        (
            tr!("Practice"),
            tr!("Your mistakes"),
            "flood.practice",
            mistake,
        ),
    ] {
        let card = WayCard::new(&title, action);
        card.add_css_class("half");
        card.set_subtitle(&subtitle);
        card.set_picture(&picture);
        row.append(&card);
    }
    row
}
