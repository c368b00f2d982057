//! Takes the controller's replies and refusals to the log, the status line and a screen reader.

use gtk::prelude::*;
use tr::tr;

use super::state::FloodState;
use super::{reasons, wording};
use crate::controller::flood::{FloodIt, Reply};
use crate::controller::{Intent, Leaving, Message, Protocol};
use crate::gui::bridge::Channel;
use crate::gui::sounds::Sound;
use crate::model::flood::Status;

pub fn pass_on(state: &FloodState, message: Message<FloodIt>) {
    match message {
        Message::Reply(reply) => answer(state, &reply),
        Message::Refusal(refusal) => state.bridge().refuse(&wording::refusal(&refusal)),
        Message::GameLeft(Leaving::PutAside, game) => {
            let text = match game.steps[..] {
                [] => tr!("Painted board put aside"),
                _ => tr!("Unfinished game put aside"),
            };
            let id = game.id;
            let way_back = FloodIt::open(game, Intent::Play).into();
            state.bridge().offer(&text, id, way_back);
        }
        Message::Update(_) | Message::GameLeft(..) | Message::Shared(_) => {}
    }
}

fn answer(state: &FloodState, reply: &Reply) {
    let (bridge, words) = (state.bridge(), wording::reply(reply));
    match reply {
        Reply::Board | Reply::Duel(_) => {}
        Reply::Legend(_) => bridge.ask_for_legend(),
        // The page shows these itself.
        Reply::Count(_) | Reply::Won | Reply::Lost => {
            bridge.announce(&words);
            if bridge.was_typed() {
                bridge.say(Channel::Log, &words);
            }
        }
        Reply::Why(why) => {
            bridge.announce(&reasons::for_hint(why));
            bridge.say(Channel::Log, &reasons::for_hint(why));
        }
        _ if bridge.was_typed() => bridge.say(Channel::Reply, &words),
        Reply::Hint(color) => bridge.announce(&tr!("Hint: {}", wording::color_name(*color))),
        Reply::Code(code) => {
            gtk::gdk::Display::default()
                .inspect(|display| display.clipboard().set_text(&code.to_string()));
            bridge.tell(&tr!("Game code copied"));
        }
        Reply::Par(_) | Reply::Solution(_) => {}
    }
    match reply {
        Reply::Count(now) if now.status == Status::FloodedLate => bridge.announce(&state.title()),
        Reply::Won | Reply::Lost => announce_result(state),
        Reply::Hint(color) => {
            state.return_to_game();
            state.position().hint(Some(*color));
        }
        Reply::Why(reason) => {
            state.return_to_game();
            state.show_reason(reason);
        }
        _ => {}
    }
}

fn announce_result(state: &FloodState) {
    let Some(now) = state.position().standing() else {
        return;
    };
    if now.status == Status::Won {
        state.announce(&wording::stars(state.stars()));
        state.emit_by_name::<()>("won", &[]);
        state.bridge().play(Sound::Win);
    } else {
        state.bridge().play(Sound::Loss);
    }
    state.announce(&wording::against_par(&now, state.par()));
}
