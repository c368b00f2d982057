//! A small picture of cards (a row, a pile or a fan), and the functions that draw one card.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use gtk::cairo::{Context, ImageSurface};

use super::deck::{ASPECT, CORNER, CardImageCache, FULL_DESIGN, Faces, Side};
use crate::gui::widgets::{self, Drawn, Rect, rounded_rectangle};

/// Draws a card over its shadow, which grows with `height` above the table, from 0 to 1.
pub fn draw_card(cairo: &Context, image: &ImageSurface, rect: Rect, height: f64) -> Drawn {
    let drop = (rect.width * (0.012 + 0.04 * height)).max(1.0);
    let shadow = Rect {
        y: rect.y + drop,
        ..rect
    };
    cairo.set_source_rgba(0.0, 0.0, 0.0, 0.13);
    for spread in [0.0, 0.7 * drop] {
        rounded_rectangle(cairo, shadow.grown(spread), rect.width * CORNER + spread);
        cairo.fill()?;
    }
    let (across, down) = image.device_scale();
    cairo.save()?;
    cairo.translate(rect.x, rect.y);
    cairo.scale(
        rect.width.max(1.0) * across / f64::from(image.width()),
        rect.height.max(1.0) * down / f64::from(image.height()),
    );
    cairo.set_source_surface(image, 0.0, 0.0)?;
    cairo.paint()?;
    cairo.restore()
}

/// Draws a place without a card, as a tint of the current colour.
pub fn draw_empty_slot(cairo: &Context, rect: Rect) -> Drawn {
    cairo.save()?;
    rounded_rectangle(cairo, rect, rect.width * CORNER);
    cairo.clip();
    cairo.paint_with_alpha(0.13)?;
    cairo.restore()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Arrangement {
    Row,
    /// A row whose cards have the full design, however small they are.
    Sample,
    /// The last card on top, and the edges of a few below.
    Pile,
    /// Opens when it appears, and grows with its widget.
    Fan,
}

#[derive(Default)]
struct Contents {
    sides: RefCell<Vec<Side>>,
    faces: RefCell<Faces>,
    /// From 0 to 1 as a fan opens.
    spread: Rc<Cell<f64>>,
    deck: RefCell<CardImageCache>,
}

/// A picture of cards, which screen readers skip.
pub struct CardGroup {
    area: gtk::DrawingArea,
    contents: Rc<Contents>,
}

impl CardGroup {
    /// An empty group with room for `room` cards, each `width` wide.
    pub fn new(arrangement: Arrangement, width: i32, room: i32) -> Self {
        let height = (f64::from(width) / ASPECT).round() as i32;
        let (across, down) = match arrangement {
            Arrangement::Row | Arrangement::Sample => (room * (width + 4) + 2, height + 6),
            Arrangement::Pile => (width + 2 * room + 2, height + 4),
            Arrangement::Fan => (width * (room + 2) / 2, height * 4 / 3),
        };
        let area = gtk::DrawingArea::builder()
            .accessible_role(gtk::AccessibleRole::Presentation)
            .content_width(across)
            .content_height(down)
            .halign(gtk::Align::Center)
            .valign(gtk::Align::Center)
            .build();
        let contents = Rc::new(Contents::default());
        let painted = contents.clone();
        widgets::set_painter(&area, move |area, cairo, _, _| {
            painted.paint(cairo, area, arrangement, width, room as usize)
        });
        if arrangement == Arrangement::Fan {
            play_when_shown(&area, 700, adw::Easing::EaseOutBack, &contents.spread);
        }
        Self { area, contents }
    }

    /// An empty fan of at most `room` cards, which fills whatever room it is given.
    pub fn filling_fan(room: i32) -> Self {
        let fan = Self::new(Arrangement::Fan, 0, room);
        fan.area.set_halign(gtk::Align::Fill);
        fan.area.set_valign(gtk::Align::Fill);
        fan
    }

    pub fn widget(&self) -> &gtk::Widget {
        self.area.upcast_ref()
    }

    pub fn set_cards(&self, sides: impl IntoIterator<Item = Side>, faces: &Faces) -> &Self {
        let sides: Vec<_> = sides.into_iter().collect();
        let is_other_deck = self.contents.faces.replace(faces.clone()) != *faces;
        if is_other_deck || *self.contents.sides.borrow() != sides {
            self.contents.sides.replace(sides);
            self.area.queue_draw();
        }
        self
    }
}

/// Takes `progress` from 0 to 1 whenever the area appears, and redraws it on the way.
pub fn play_when_shown(
    area: &gtk::DrawingArea,
    milliseconds: u32,
    easing: adw::Easing,
    progress: &Rc<Cell<f64>>,
) {
    // libadwaita 1.2 never frees the target, which therefore must not own the area.
    let redrawn = area.downgrade();
    let progress = progress.clone();
    let target = adw::CallbackAnimationTarget::new(move |value| {
        progress.set(value);
        if let Some(area) = redrawn.upgrade() {
            area.queue_draw();
        }
    });
    area.connect_map(move |area| {
        let animation = adw::TimedAnimation::new(area, 0.0, 1.0, milliseconds, target.clone());
        animation.set_easing(easing);
        animation.play();
        if !widgets::animates(area) {
            animation.skip();
        }
    });
}

/// The width of the cards of the largest fan of `count` that fits an area.
fn fan_card_width(area: &gtk::DrawingArea, count: usize) -> i32 {
    let by_width = f64::from(area.width()) / (1.1 + 0.48 * count.max(3) as f64);
    let by_height = f64::from(area.height()) * ASPECT * 0.75;
    by_width.min(by_height).max(1.0) as i32
}

impl Contents {
    fn paint(
        &self,
        cairo: &Context,
        area: &gtk::DrawingArea,
        arrangement: Arrangement,
        width: i32,
        room: usize,
    ) -> Drawn {
        let sides = self.sides.borrow();
        let sides = &sides[sides.len().saturating_sub(room)..];
        let width = match arrangement {
            Arrangement::Fan => fan_card_width(area, sides.len()),
            _ => width,
        };
        let card = Rect {
            x: 2.0,
            y: 1.0,
            width: width.into(),
            height: (f64::from(width) / ASPECT).round(),
        };
        if sides.is_empty() && arrangement != Arrangement::Fan {
            cairo.set_source_color(&area.style_context().color());
            return draw_empty_slot(cairo, card);
        }
        // A tilted image needs more pixels to stay sharp, and so does one that its screen enlarges.
        let enlarged = area.root().and_then(|root| area.compute_bounds(&root));
        let zoom = enlarged.map_or(1.0, |bounds| bounds.width() / area.width().max(1) as f32);
        let is_tilted = arrangement == Arrangement::Fan;
        let scale =
            area.scale_factor() * ((zoom - 0.01).ceil() as i32).max(if is_tilted { 2 } else { 1 });
        let drawn_width = match arrangement {
            Arrangement::Sample => width.max(FULL_DESIGN),
            _ => width,
        };
        for (index, &side) in (0..).map(f64::from).zip(sides) {
            cairo.save()?;
            match arrangement {
                Arrangement::Row | Arrangement::Sample => {
                    cairo.translate(index * (card.width + 4.0), 0.0)
                }
                Arrangement::Pile => cairo.translate(index * 2.0, 0.0),
                Arrangement::Fan => {
                    let from_middle = index - (sides.len() - 1) as f64 / 2.0;
                    let radius = 2.2 * card.height;
                    let top = (f64::from(area.height()) - 1.2 * card.height) / 2.0;
                    cairo.translate(f64::from(area.width()) / 2.0, radius + top);
                    cairo.rotate(0.15 * from_middle * self.spread.get());
                    cairo.translate(-card.center().0, -radius);
                }
            }
            let mut deck = self.deck.borrow_mut();
            let image = deck.image(side, drawn_width, scale, &self.faces.borrow())?;
            draw_card(cairo, &image, card, 0.0)?;
            cairo.restore()?;
        }
        Ok(())
    }
}
