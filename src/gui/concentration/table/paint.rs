//! Draws the scene with the deck's images.

use std::f64::consts::PI;
use std::time::Instant;

use adw::subclass::prelude::*;
use gtk::cairo::{self, Context, ImageSurface};
use gtk::prelude::*;

use super::TableView;
use super::scene::CardPose;
use crate::gui::concentration::card_group::{draw_card, draw_empty_slot};
use crate::gui::concentration::deck::{ASPECT, CORNER, Side};
use crate::gui::widgets::{Drawn, Geometry, Rect, centered_text, rounded_rectangle};

/// The height of a card under the pointer, where 1 is that of a card standing on edge.
const HOVER_HEIGHT: f64 = 0.8;

impl TableView {
    pub(super) fn paint(&self, cairo: &Context, geometry: &Geometry) -> Drawn {
        if self.scene().is_cleared() {
            return Ok(());
        }
        let pointed_at = self.grid().hovered().filter(|_| self.can_flip());
        let mut cards = Vec::new();
        for (at, pose) in self.scene().poses(Instant::now()) {
            let tile = geometry.tile(at);
            let Some(pose) = pose.filter(|_| !self.covered()) else {
                // While the cards are hidden, so is which of them are left.
                cairo.set_source_rgb(0.0, 0.05, 0.03);
                draw_empty_slot(cairo, tile)?;
                continue;
            };
            let raised = pointed_at == Some(at) && pose.side == Side::Back;
            let height = (1.0 - pose.breadth).max(if raised { HOVER_HEIGHT } else { 0.0 });
            if pose.side == Side::Back && height == 0.0 && pose.arrival == 1.0 {
                let (stamp, spread) = self.resting_back(geometry)?;
                let area = tile.grown(spread);
                cairo.set_source_surface(stamp, area.x, area.y)?;
                cairo.rectangle(area.x, area.y, area.width, area.height);
                cairo.fill()?;
            } else {
                let side = match pose.side {
                    Side::Face(card) => self.faces().side_at(at, card),
                    back => back,
                };
                cards.push((height, tile, CardPose { side, ..pose }));
            }
        }
        cards.sort_by(|one, other| one.0.total_cmp(&other.0));
        cards.into_iter().try_for_each(|(height, tile, pose)| {
            draw_pose(cairo, &self.image(pose.side, geometry)?, tile, pose, height)
        })?;
        let missed = self.imp().missed.borrow();
        missed
            .iter()
            .try_for_each(|it| self.draw_miss(cairo, geometry.tile(it.at), it.turns_ago))
    }

    /// A broken ring, and a badge with the turns since the card was seen.
    fn draw_miss(&self, cairo: &Context, tile: Rect, turns_ago: u32) -> Drawn {
        let rim = rim(tile);
        cairo.set_source_rgb(1.0, 0.62, 0.66);
        cairo.set_line_width(rim);
        cairo.set_dash(&[3.0 * rim, 1.5 * rim], 0.0);
        rounded_rectangle(cairo, tile.grown(rim), tile.width * CORNER + rim);
        cairo.stroke()?;
        let (center, radius) = draw_badge(cairo, tile)?;
        cairo.set_source_rgb(0.25, 0.0, 0.05);
        centered_text(cairo, self, &turns_ago.to_string(), 1.2 * radius, center);
        Ok(())
    }

    /// Draws the cards that have left the table, each on its way to the `pile` of its player.
    /// Both are in the table's coordinates, which they soon leave.
    pub fn snapshot_flights(
        &self,
        snapshot: &gtk::Snapshot,
        pile: impl Fn(usize) -> Option<Rect>,
    ) -> Drawn {
        let Some(geometry) = self.grid().geometry() else {
            return Ok(());
        };
        for flight in self.scene().flights(Instant::now()) {
            let Some(to) = pile(flight.player) else {
                continue;
            };
            let from = geometry.tile(flight.from);
            let between = |start: f64, end: f64| start + (end - start) * flight.progress;
            let width = between(from.width, to.width);
            let x = between(from.center().0, to.center().0);
            let y = between(from.center().1, to.center().1);
            let arc = (flight.progress * PI).sin();

            let reach = 2.0 * width as f32;
            let bounds = gtk::graphene::Rect::new(x as f32, y as f32, 0.0, 0.0);
            let cairo = snapshot.append_cairo(&bounds.inset_r(-reach, -reach));
            cairo.translate(x, y);
            cairo.rotate(0.3 * arc * (to.x - from.x).signum());
            let image = self.image(self.faces().side_at(flight.from, flight.card), &geometry)?;
            draw_card(&cairo, &image, centered(width), arc)?;
        }
        Ok(())
    }

    /// A card that lies face down, with its shadow, and how far that image reaches beyond the
    /// card. Nearly all cards look so, and one copy costs far less than a shadow and a card.
    fn resting_back(&self, geometry: &Geometry) -> Result<(ImageSurface, f64), cairo::Error> {
        let card = Rect {
            width: geometry.tile_width.round(),
            height: geometry.tile_height.round(),
            ..Rect::default()
        };
        let spread = (0.03 * card.width).ceil() + 1.0;
        let scale = f64::from(self.scale_factor());
        let area = card.grown(spread);
        let width = (area.width * scale) as i32;
        let height = (area.height * scale) as i32;
        let mut kept = self.imp().resting_back.borrow_mut();
        let fits =
            |image: &&ImageSurface| (image.width(), image.device_scale().0) == (width, scale);
        if let Some(image) = kept.as_ref().filter(fits) {
            return Ok((image.clone(), spread));
        }
        let image = ImageSurface::create(cairo::Format::ARgb32, width, height)?;
        image.set_device_scale(scale, scale);
        let cairo = Context::new(&image)?;
        cairo.translate(spread, spread);
        draw_card(&cairo, &self.image(Side::Back, geometry)?, card, 0.0)?;
        Ok((kept.insert(image).clone(), spread))
    }

    fn image(&self, side: Side, geometry: &Geometry) -> Result<ImageSurface, cairo::Error> {
        let width = geometry.tile_width as i32;
        let mut deck = self.imp().deck.borrow_mut();
        deck.image(side, width.max(1), self.scale_factor(), &self.faces())
    }
}

fn centered(width: f64) -> Rect {
    let height = width / ASPECT;
    Rect {
        x: -width / 2.0,
        y: -height / 2.0,
        width,
        height,
    }
}

fn draw_pose(
    cairo: &Context,
    image: &ImageSurface,
    tile: Rect,
    pose: CardPose,
    height: f64,
) -> Drawn {
    let size = pose.arrival * (1.0 + 0.08 * height);
    // Cairo cannot scale to nothing.
    if size * pose.breadth < 0.01 {
        return Ok(());
    }
    let (x, y) = tile.center();
    cairo.save()?;
    cairo.translate(x, y);
    cairo.scale(size * pose.breadth, size);
    cairo.translate(-x, -y);
    if pose.matched {
        let rim = rim(tile);
        rounded_rectangle(cairo, tile.grown(rim), tile.width * CORNER + rim);
        cairo.set_source_rgb(1.0, 0.8, 0.25);
        cairo.fill()?;
    }
    draw_card(cairo, image, tile, height)?;
    if pose.matched {
        cairo.set_source_rgb(1.0, 0.8, 0.25);
        let ((x, y), radius) = draw_badge(cairo, tile)?;
        for (right, down) in [(-0.5, 0.05), (-0.12, 0.42), (0.5, -0.35)] {
            cairo.line_to(x + right * radius, y + down * radius);
        }
        cairo.set_source_rgb(0.25, 0.15, 0.0);
        cairo.set_line_width(0.25 * radius);
        cairo.stroke()?;
    }
    cairo.restore()
}

fn rim(tile: Rect) -> f64 {
    (tile.width * 0.035).max(1.5)
}

/// A disc in the current colour, on the corner that has no index. Returns its centre and radius.
fn draw_badge(cairo: &Context, tile: Rect) -> Result<((f64, f64), f64), cairo::Error> {
    let radius = (0.15 * tile.width).max(8.0);
    let x = tile.x + tile.width - 0.6 * radius;
    let y = tile.y + 0.6 * radius;
    cairo.arc(x, y, radius, 0.0, 2.0 * PI);
    cairo.fill()?;
    Ok(((x, y), radius))
}
