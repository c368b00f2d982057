//! The duel's card on home.

use gtk::prelude::*;
use tr::tr;

use super::settings::DuelSettings;
use crate::controller::Seat;
use crate::controller::flood::modes::duel::Command;
use crate::gui::flood::context::Context;
use crate::gui::flood::picture;

use crate::gui::home::{Choice, WayCard};
use crate::gui::seats;

/// Two floods that are about to meet.
const EXAMPLE: &str = "6x6:222231222103221034230144103444314444";
const COMPUTER: &str = "computer";
const FRIEND: &str = "friend";

pub fn card(context: &Context, settings: &DuelSettings) -> WayCard {
    let card = WayCard::new(&tr!("Duel"), "flood.duel");
    let board = picture::example(EXAMPLE);
    card.set_picture(&picture::of_board(
        board,
        &context.settings,
        WayCard::PICTURE,
    ));
    card.add_button(&tr!("Custom…"), &tr!("Custom Duel"), "flood.new-duel");
    card.add_choice(&opponent_choice(settings).toggles(&tr!("Opponent")));
    card.add_choice(&level_choice(settings).menu(&tr!("Computer")));
    card.follow(settings, |card, settings| {
        card.set_subtitle(&pairing(settings))
    });
    // A fair board takes a while to find.
    let (bridge, settings) = (context.bridge.clone(), settings.clone());
    card.connect_map(move |_| bridge.send(Command::Prepare(settings.request())));
    card
}

fn pairing(settings: &DuelSettings) -> String {
    match settings.seats() {
        [Seat::Human, computer @ Seat::Computer(_)]
        | [computer @ Seat::Computer(_), Seat::Human] => {
            tr!("Against {}", seats::name(computer))
        }
        both => {
            let players = seats::players(&both, &settings.names());
            tr!("{} against {}", players[0].name, players[1].name)
        }
    }
}

fn opponent_choice(settings: &DuelSettings) -> Choice {
    Choice::new(
        settings,
        [(COMPUTER, tr!("Computer")), (FRIEND, tr!("With a Friend"))],
        |settings| match settings.seats() {
            [Seat::Human, Seat::Human] => FRIEND.into(),
            _ => COMPUTER.into(),
        },
        |settings, word| match word {
            FRIEND => settings.set_seats([Seat::Human; 2]),
            _ => play_against(settings, &computer(settings)),
        },
    )
}

fn level_choice(settings: &DuelSettings) -> Choice {
    let computers = Seat::ALL.into_iter().filter(|&seat| seat != Seat::Human);
    Choice::new(
        settings,
        computers.map(|seat| (seat.word(), seats::name(seat))),
        computer,
        play_against,
    )
}

/// The word of the computer that plays, or that last did.
fn computer(settings: &DuelSettings) -> String {
    let seated = settings
        .seats()
        .into_iter()
        .rfind(|&seat| seat != Seat::Human);
    seated.map_or_else(|| settings.duel_level(), |seat| seat.word().into())
}

fn play_against(settings: &DuelSettings, word: &str) {
    if let Some(computer) = Seat::from_word(word) {
        settings.set_seats([Seat::Human, computer]);
    }
}
