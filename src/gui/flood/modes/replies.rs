//! The messages that mean the same in every mode.

use gtk::gdk;
use gtk::prelude::*;
use tr::tr;

use crate::controller::flood::{CommonReply, FloodIt, Snapshot};
use crate::controller::{LeaveReason, OpenPurpose, Protocol};
use crate::gui::bridge::Channel;
use crate::gui::flood::context::Context;

pub fn answer(context: &Context, reply: &CommonReply) {
    let bridge = &context.bridge;
    match reply {
        CommonReply::Legend(_) => bridge.ask_for_legend(),
        CommonReply::Code(code) if bridge.was_typed() => {
            bridge.say(Channel::Reply, &tr!("Code: {}", code))
        }
        CommonReply::Code(code) => {
            if let Some(display) = gdk::Display::default() {
                display.clipboard().set_text(&code.to_string());
            }
            bridge.tell(&tr!("Game code copied"));
        }
        _ => {}
    }
}

/// Offers to bring back a game that had unfinished work in it.
pub fn offer_back(context: &Context, leaving: LeaveReason, game: &Snapshot) {
    if leaving == LeaveReason::PutAside {
        let text = match game {
            Snapshot::Editor(_) => tr!("Painted board put aside"),
            _ => tr!("Unfinished game put aside"),
        };
        let way_back = FloodIt::open(game.clone(), OpenPurpose::Play);
        context.bridge.offer(&text, game.id(), way_back.into());
    }
}
