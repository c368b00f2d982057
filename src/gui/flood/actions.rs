//! The page's own actions, which work in every mode.

use std::rc::Rc;

use gtk::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::context::Context;
use super::modes::Modes;
use super::{deal_form, practice, puzzles};
use crate::ai::puzzles::PuzzleNumber;
use crate::controller::flood::Command;
use crate::controller::language;
use crate::gui::widgets::{add_action, add_action_with};
use crate::model::flood::{Deal, Level};
use crate::model::grid::Shape;

pub fn add(modes: &Rc<Modes>, page: &gtk::Widget) {
    let actions = &modes.actions;
    let add = |name, activate: fn(&gtk::Widget, Context)| {
        let context = modes.context.clone();
        add_action(actions, name, page, move |page| {
            activate(page, context.clone())
        });
    };
    add("daily", |_, context| {
        context.bridge.send(Command::Daily(language::today()))
    });
    add("new-custom", choose_deal);
    add("puzzles", |page, context| {
        glib::spawn_future_local(puzzles::open_map(page.clone(), context));
    });
    add("practice", |page, context| {
        glib::spawn_future_local(practice::open(page.clone(), context));
    });
    let context = modes.context.clone();
    add_action_with(actions, "size", page, move |_, side: i32| {
        let usual = context.settings.usual_deal();
        let shape = Shape::new(side as usize, side as usize).unwrap_or(usual.shape);
        context.bridge.send(Command::Deal(Deal { shape, ..usual }));
    });
    add_level(actions, modes.context.clone());
    let modes = Rc::downgrade(modes);
    add_action_with(actions, "puzzle", page, move |_, number: u32| {
        if let Some((modes, puzzle)) = modes.upgrade().zip(PuzzleNumber::new(number)) {
            modes.play_puzzle(puzzle);
        }
    });
}

/// Its state is the usual level, which the menu ticks.
fn add_level(actions: &gio::SimpleActionGroup, context: Context) {
    let settings = context.settings.clone();
    let usual = settings.flood_level().to_variant();
    let action = gio::SimpleAction::new_stateful("level", Some(glib::VariantTy::STRING), &usual);
    action.connect_activate(move |_, word| {
        if let Some(level) = word.and_then(|word| Level::from_word(word.str()?)) {
            context.bridge.send(Command::Deal(Deal {
                level,
                ..context.settings.usual_deal()
            }));
        }
    });
    actions.add_action(&action);
    settings.connect_flood_level_notify(move |settings| {
        action.set_state(&settings.flood_level().to_variant())
    });
}

fn choose_deal(page: &gtk::Widget, context: Context) {
    let usual = context.settings.usual_deal();
    deal_form::ask(
        page,
        &tr!("Custom Game"),
        &tr!("_Deal"),
        usual,
        move |deal| context.bridge.send(Command::Deal(deal)),
    );
}
