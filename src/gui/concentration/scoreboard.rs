//! The players, each with the pairs that they have taken.

use std::cell::{Cell, RefCell};

use gtk::prelude::*;

use super::card_group::{Arrangement, CardGroup};
use super::deck::{Faces, Side};
use super::wording;
use crate::controller::Seat;
use crate::controller::concentration::{Deal, TableCopy};
use crate::gui::seats::Player;
use crate::gui::widgets::{self, Rect};
use crate::model::concentration::{Card, MAX_PLAYERS, Outcome};

const CARD_WIDTH: i32 = 28;

/// The style class of the colour of the player in that seat, which stays theirs in a rematch.
pub fn color_class(deal: &Deal, seat: usize) -> &'static str {
    COLOR_CLASSES[deal.first_seat(seat)]
}

pub const COLOR_CLASSES: [&str; MAX_PLAYERS] = ["seat-0", "seat-1", "seat-2", "seat-3"];

/// The icon of the player who began the series in that seat.
pub fn mark(seat: usize) -> String {
    format!(
        "cards-{}-symbolic",
        ["circle", "triangle", "square", "star"][seat]
    )
}

/// The player's mark, or a robot for a computer, in their colour.
fn emblem(deal: &Deal, seat: usize) -> gtk::Image {
    let icon = match deal.seats[seat] {
        Seat::Human => mark(deal.first_seat(seat)),
        Seat::Computer(_) => "cards-computer-symbolic".into(),
    };
    gtk::Image::builder()
        .icon_name(icon)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .valign(gtk::Align::Center)
        .css_classes(["emblem", color_class(deal, seat)])
        .build()
}

struct PlayerPanel {
    place: i32,
    frame: gtk::Box,
    pile: CardGroup,
    score: gtk::Label,
}

pub struct Scoreboard {
    grid: gtk::Grid,
    plaques: RefCell<Vec<PlayerPanel>>,
    roomy: Cell<bool>,
}

impl Default for Scoreboard {
    fn default() -> Self {
        let grid = gtk::Grid::builder()
            .column_homogeneous(true)
            .row_spacing(8)
            .column_spacing(8);
        Self {
            grid: grid.build(),
            plaques: RefCell::default(),
            roomy: Cell::default(),
        }
    }
}

impl Scoreboard {
    pub fn widget(&self) -> &gtk::Widget {
        self.grid.upcast_ref()
    }

    /// The players keep their places when a rematch passes the seats on.
    pub fn seat(&self, deal: &Deal, players: &[Player]) {
        let plaques = (0..)
            .zip(players)
            .map(|(seat, it)| PlayerPanel::new(deal, seat, it));
        self.plaques.replace(plaques.collect());
        self.arrange();
    }

    /// With height to spare, two players stand one above the other.
    pub fn set_roomy(&self, roomy: bool) {
        self.roomy.set(roomy);
        self.arrange();
    }

    fn arrange(&self) {
        widgets::clear(&self.grid);
        let plaques = self.plaques.borrow();
        let columns = if self.roomy.get() && plaques.len() <= 2 {
            1
        } else {
            2
        };
        widgets::set_class(&self.grid, "wide", columns == 1);
        for plaque in plaques.iter() {
            self.grid.attach(
                &plaque.frame,
                plaque.place % columns,
                plaque.place / columns,
                1,
                1,
            );
        }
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
            let is_person = players[index].seat == Seat::Human;
            widgets::set_class(
                &plaque.frame,
                "winner",
                contested && is_person && best == Some(pairs),
            );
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
        landing_place(plaques.get(player)?.pile.widget(), viewer)
    }
}

/// A small card in the middle of `target`, in the coordinates of `viewer`.
pub fn landing_place(
    target: &impl IsA<gtk::Widget>,
    viewer: &impl IsA<gtk::Widget>,
) -> Option<Rect> {
    let center = target.compute_bounds(viewer)?.center();
    let center = Rect {
        x: center.x().into(),
        y: center.y().into(),
        ..Rect::default()
    };
    Some(center.grown(f64::from(CARD_WIDTH) / 2.0))
}

impl PlayerPanel {
    fn new(deal: &Deal, seat: usize, player: &Player) -> Self {
        // A name is shortened only if it does not fit.
        let line = |class| {
            gtk::Label::builder()
                .xalign(0.0)
                .width_chars(3)
                .max_width_chars(3)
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
        lines.append(&score);
        lines.set_hexpand(true);

        name.set_tooltip_text(Some(&player.name));
        let pile = CardGroup::new(Arrangement::Pile, CARD_WIDTH, 3);
        let frame = gtk::Box::builder()
            .accessible_role(gtk::AccessibleRole::Group)
            .css_classes(["card", "plaque", color_class(deal, seat)])
            .build();
        frame.append(&emblem(deal, seat));
        frame.append(&lines);
        frame.append(pile.widget());
        Self {
            place: deal.first_seat(seat) as i32,
            frame,
            pile,
            score,
        }
    }
}
