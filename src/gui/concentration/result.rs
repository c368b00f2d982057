//! What takes the place of the cards when the last pair has left.

use gtk::prelude::*;

use super::deck::Side;
use super::hand::{Arrangement, Hand};
use super::wording::{self, Player};
use crate::controller::concentration::{MemoryScore, Summary};
use crate::model::concentration::Card;

const FAN_CARDS: i32 = 7;

/// A fan of the largest pile's pairs.
pub fn trophy(piles: &[Vec<Card>], four_color: bool) -> gtk::Widget {
    let best = piles.iter().max_by_key(|pile| pile.len());
    let cards = best.into_iter().flatten().step_by(2).copied();
    let hand = Hand::new(Arrangement::Fan, 64, FAN_CARDS);
    hand.hold(cards.map(Side::Face), four_color)
        .widget()
        .clone()
}

/// The memory scores.
pub fn scores(summary: &Summary, players: &[Player], pairs: usize) -> gtk::Widget {
    let column = gtk::Box::new(gtk::Orientation::Vertical, 6);
    if let [score] = summary.memory[..] {
        column.append(&label(&wording::percent(score), &["grand", "accent"]));
        column.append(&bar(score));
        column.append(&label(&wording::chances(score), &[]));
        let perfect = wording::perfect(summary.perfect_turns, pairs);
        column.append(&label(&perfect, &["dim-label", "caption"]));
    } else {
        for (player, &score) in players.iter().zip(&summary.memory) {
            column.append(&row(player, score));
        }
    }
    column.upcast()
}

/// The same in sentences.
pub fn spoken(summary: &Summary, players: &[Player], pairs: usize) -> String {
    let scores = players.iter().zip(&summary.memory);
    let scores = scores.map(|(player, &score)| wording::memory(player, score));
    let perfect = (players.len() == 1).then(|| wording::perfect(summary.perfect_turns, pairs));
    scores.chain(perfect).collect::<Vec<_>>().join(". ")
}

fn row(player: &Player, score: MemoryScore) -> gtk::Box {
    let name = label(&player.name, &["heading"]);
    let chances = label(&wording::chances(score), &["dim-label", "caption"]);
    let percent = label(&wording::percent(score), &["title-3", "numeric"]);
    name.set_wrap(false);
    name.set_ellipsize(gtk::pango::EllipsizeMode::End);
    chances.set_justify(gtk::Justification::Left);
    percent.set_wrap(false);
    percent.set_halign(gtk::Align::End);

    // Boxes, since a grid asks for the height that its labels need at their narrowest.
    let lines = gtk::Box::new(gtk::Orientation::Vertical, 0);
    for line in [name, chances] {
        line.set_xalign(0.0);
        line.set_hexpand(true);
        lines.append(&line);
    }
    let words = gtk::Box::new(gtk::Orientation::Horizontal, 12);
    words.append(&lines);
    words.append(&percent);
    let row = gtk::Box::new(gtk::Orientation::Vertical, 0);
    row.append(&words);
    row.append(&bar(score));
    row
}

fn bar(score: MemoryScore) -> gtk::ProgressBar {
    gtk::ProgressBar::builder()
        .accessible_role(gtk::AccessibleRole::Presentation)
        .fraction(f64::from(score.percent()) / 100.0)
        .margin_top(2)
        .build()
}

fn label(text: &str, classes: &[&str]) -> gtk::Label {
    gtk::Label::builder()
        .label(text)
        .css_classes(classes)
        .wrap(true)
        .max_width_chars(30)
        .justify(gtk::Justification::Center)
        .build()
}
