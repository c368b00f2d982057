//! The players, each with the pairs that they have taken.

use std::cell::RefCell;

use gtk::prelude::*;

use super::deck::Side;
use super::hand::{Arrangement, Hand};
use super::wording;
use crate::controller::concentration::Picture;
use crate::gui::seats::Player;
use crate::gui::widgets::{self, Rect, Wrap};
use crate::model::concentration::{Card, Outcome};

const CARD_WIDTH: i32 = 28;

struct Plaque {
    frame: gtk::Box,
    pile: Hand,
    score: gtk::Label,
}

#[derive(Default)]
pub struct Scoreboard {
    row: Wrap,
    plaques: RefCell<Vec<Plaque>>,
}

impl Scoreboard {
    pub fn widget(&self) -> &gtk::Widget {
        self.row.upcast_ref()
    }

    pub fn seat(&self, players: &[Player]) {
        self.row.clear();
        let plaques: Vec<_> = players.iter().map(Plaque::new).collect();
        plaques.iter().for_each(|it| self.row.append(&it.frame));
        self.plaques.replace(plaques);
    }

    pub fn show_scores(&self, picture: &Picture, players: &[Player]) {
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

    pub fn show_piles(&self, piles: &[Vec<Card>], four_color: bool) {
        for (plaque, cards) in self.plaques.borrow().iter().zip(piles) {
            let one_of_each_pair = cards.iter().step_by(2).copied();
            plaque
                .pile
                .hold(one_of_each_pair.map(Side::Face), four_color);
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

impl Plaque {
    fn new(player: &Player) -> Self {
        // Room for any score keeps the row still, and a long name gives way on a phone.
        let line = |class| {
            gtk::Label::builder()
                .xalign(0.0)
                .width_chars(7)
                .max_width_chars(10)
                .ellipsize(gtk::pango::EllipsizeMode::End)
                .css_classes([class])
                .build()
        };
        let (name, score) = (line("heading"), line("numeric"));
        name.set_label(&player.name);
        let lines = gtk::Box::new(gtk::Orientation::Vertical, 0);
        lines.set_valign(gtk::Align::Center);
        lines.append(&name);
        lines.append(&score);

        let pile = Hand::new(Arrangement::Pile, CARD_WIDTH, 3);
        let frame = gtk::Box::builder()
            .accessible_role(gtk::AccessibleRole::Group)
            .css_classes(["plaque"])
            .spacing(6)
            .build();
        frame.append(pile.widget());
        frame.append(&lines);
        Self { frame, pile, score }
    }
}
