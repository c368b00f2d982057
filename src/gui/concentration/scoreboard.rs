//! The players, each with the pairs that they have taken.

use std::cell::RefCell;

use gtk::prelude::*;

use super::card_group::{Arrangement, CardGroup};
use super::deck::{Faces, Side};
use super::wording;
use crate::controller::Seat;
use crate::controller::concentration::{Deal, TableCopy};
use crate::gui::seats::Player;
use crate::gui::widgets::{self, Rect, Wrap};
use crate::model::concentration::{Card, MAX_PLAYERS, Outcome};

const CARD_WIDTH: i32 = 28;

/// The style class of the colour of the player in that seat, which stays theirs in a rematch.
pub fn color_class(deal: &Deal, seat: usize) -> &'static str {
    COLOR_CLASSES[deal.first_seat(seat)]
}

pub const COLOR_CLASSES: [&str; MAX_PLAYERS] = ["seat-0", "seat-1", "seat-2", "seat-3"];

/// The player's mark in their colour, and a computer's screen beside it.
pub fn emblem(deal: &Deal, seat: usize) -> gtk::Box {
    let unspoken = gtk::AccessibleRole::Presentation;
    let emblem = gtk::Box::builder()
        .spacing(3)
        .valign(gtk::Align::Center)
        .build();
    emblem.set_css_classes(&["emblem", color_class(deal, seat)]);
    let mark = ["circle", "triangle", "square", "star"][deal.first_seat(seat)];
    let computer = Some("computer").filter(|_| deal.seats[seat] != Seat::Human);
    for icon in [mark].into_iter().chain(computer) {
        let image = gtk::Image::builder().icon_name(format!("cards-{icon}-symbolic"));
        emblem.append(&image.accessible_role(unspoken).build());
    }
    emblem
}

struct PlayerPanel {
    frame: gtk::Box,
    pile: CardGroup,
    score: gtk::Label,
}

#[derive(Default)]
pub struct Scoreboard {
    row: Wrap,
    plaques: RefCell<Vec<PlayerPanel>>,
}

impl Scoreboard {
    pub fn widget(&self) -> &gtk::Widget {
        self.row.upcast_ref()
    }

    pub fn seat(&self, deal: &Deal, players: &[Player]) {
        self.row.clear();
        let plaques: Vec<_> = (0..)
            .zip(players)
            .map(|(seat, it)| PlayerPanel::new(deal, seat, it))
            .collect();
        plaques.iter().for_each(|it| self.row.append(&it.frame));
        self.plaques.replace(plaques);
    }

    pub fn show_scores(&self, picture: &TableCopy, players: &[Player]) {
        let plaques = self.plaques.borrow();
        let best = picture.scores.iter().max().copied();
        for (index, (plaque, &pairs)) in plaques.iter().zip(&picture.scores).enumerate() {
            plaque.score.set_label(&wording::pairs(pairs));
            widgets::set_name(&plaque.frame, &wording::score(&players[index], pairs));
            let to_play = picture.outcome.is_none() && players.len() > 1 && index == picture.player;
            let contested = matches!(picture.outcome, Some(Outcome::Winner(_) | Outcome::Draw));
            widgets::set_class(&plaque.frame, "to-play", to_play);
            widgets::set_class(&plaque.frame, "winner", contested && best == Some(pairs));
        }
    }

    pub fn show_piles(&self, piles: &[Vec<Card>], faces: &Faces) {
        for (plaque, cards) in self.plaques.borrow().iter().zip(piles) {
            let one_of_each_pair = cards.iter().step_by(2).copied();
            plaque
                .pile
                .set_cards(one_of_each_pair.map(Side::Face), faces);
        }
    }

    /// Where a card lands on a player's pile, in the coordinates of `viewer`.
    pub fn pile(&self, player: usize, viewer: &impl IsA<gtk::Widget>) -> Option<Rect> {
        let plaques = self.plaques.borrow();
        let bounds = plaques.get(player)?.pile.widget().compute_bounds(viewer)?;
        let center = Rect {
            x: bounds.center().x().into(),
            y: bounds.center().y().into(),
            ..Rect::default()
        };
        Some(center.grown(f64::from(CARD_WIDTH) / 2.0))
    }
}

impl PlayerPanel {
    fn new(deal: &Deal, seat: usize, player: &Player) -> Self {
        // A name is shortened only if it does not fit.
        let line = |class| {
            gtk::Label::builder()
                .xalign(0.0)
                .width_chars(5)
                .ellipsize(gtk::pango::EllipsizeMode::End)
                .css_classes([class])
                .build()
        };
        let name = line("heading");
        let score = line("numeric");
        name.set_label(&player.name);
        let lines = gtk::Box::new(gtk::Orientation::Vertical, 0);
        lines.set_valign(gtk::Align::Center);
        lines.append(&name);
        let second_line = gtk::Box::new(gtk::Orientation::Horizontal, 5);
        if deal.seats != [Seat::Human] {
            second_line.append(&emblem(deal, seat));
        }
        second_line.append(&score);
        lines.append(&second_line);

        name.set_tooltip_text(Some(&player.name));
        let pile = CardGroup::new(Arrangement::Pile, CARD_WIDTH, 3);
        let frame = gtk::Box::builder()
            .accessible_role(gtk::AccessibleRole::Group)
            .css_classes(["plaque", color_class(deal, seat)])
            .spacing(6)
            .build();
        frame.append(pile.widget());
        frame.append(&lines);
        Self { frame, pile, score }
    }
}
