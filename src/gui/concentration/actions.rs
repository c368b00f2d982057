//! What the page's buttons, menu items and keys do.

use gtk::gio;
use gtk::prelude::*;
use tr::tr;

use super::state::{CardsState, Phase};
use super::{choices, chooser, deal_form};
use crate::controller::concentration::{Command, Deal};
use crate::controller::language;

use crate::gui::places::Places;
use crate::gui::widgets::{add_action, enable_while};

pub fn add(actions: &gio::SimpleActionGroup, page: &gtk::Widget, state: &CardsState) {
    add_action(actions, "new", state, |state| {
        state.start(state.settings().usual_deal())
    });
    add_action(actions, "next", state, |state| {
        state.start(
            state
                .rematch()
                .unwrap_or_else(|| state.settings().usual_deal()),
        )
    });
    let game = state.clone();
    add_action(actions, "new-custom", page, move |page| {
        let state = game.clone();
        let most = game.most_pairs();
        let deal = choices::fitted(game.settings().usual_deal(), most, game.room());
        deal_form::ask(page, &game.settings(), &deal, most, move |deal| {
            state.start(deal)
        });
    });
    add_action(actions, "daily", state, |state| {
        state.send(Command::Deal(Deal::daily(language::today())))
    });
    add_action(actions, "restart", state, |state| {
        state.send(Command::Restart)
    });
    add_action(actions, "describe", state, |state| {
        if let Some(game) = state.describe() {
            state.bridge().tell(&match state.settings().figures() {
                true => tr!("{}. {} in {}", game, state.turns(), state.timers().clock()),
                false => format!("{game}. {}", state.turns()),
            });
        }
    });
    let settings = state.settings();
    // GTK forgets the actions of a screen's own widget when that leaves the window and comes back.
    actions.add_action(&gio::PropertyAction::new("deck", &settings, "deck"));
    let game = state.clone();
    add_action(actions, "decks", page, move |page| {
        if let Some(places) = Places::of(page) {
            chooser::open(&places, &game);
        }
    });
    let look = add_action(actions, "look", state, |state| {
        state.send(Command::Look(state.phase() != Phase::Looking))
    });
    enable_while(&look, state, "can-look");
    let pause = add_action(actions, "pause", state, |state| {
        state.send(Command::Pause(!state.paused()))
    });
    state
        .bind_property("over", &pause, "enabled")
        .invert_boolean()
        .sync_create()
        .build();
}
