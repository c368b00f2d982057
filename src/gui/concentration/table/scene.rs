//! The cards in motion: where each is and which side it shows, at any moment.
//!
//! It learns a card only from a flip, so no frame can show a face-down card. It lags behind the
//! game and never blocks it.

use std::f64::consts::PI;
use std::time::{Duration, Instant};

use crate::gui::concentration::deck::Side;
use crate::model::concentration::{Card, Event};
use crate::model::grid::{Coord, Shape};

const DEAL: Duration = Duration::from_millis(420);
const FLIP: Duration = Duration::from_millis(200);
/// The least time from a match until its cards leave. It applies with animations off too, or the
/// second card would never be seen.
const SHOW_PAIR: Duration = Duration::from_millis(650);
const FLIGHT: Duration = Duration::from_millis(420);

/// How a card on the table looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardPose {
    pub side: Side,
    /// Its apparent width: 1 when it lies flat, and 0 when it stands on edge.
    pub breadth: f64,
    /// From 0 to 1 as it is dealt.
    pub arrival: f64,
    pub matched: bool,
}

/// A card on the way to the player who took it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlyingCard {
    pub card: Card,
    pub from: Coord,
    pub player: usize,
    /// From 0 to 1.
    pub progress: f64,
}

/// When the scene next looks different.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextRedraw {
    EveryFrame,
    After(Duration),
    Never,
}

#[derive(Clone, Copy, Default)]
struct CardSlot {
    /// The card that was last flipped here.
    card: Option<Card>,
    face_up: bool,
    /// When it lies flat again.
    turning_until: Option<Instant>,
    /// The player who took the card, and when it leaves the table.
    taken: Option<(usize, Instant)>,
    /// Whether it has been taken, but stays until [`TableAnimation::release`].
    held: bool,
}

impl CardSlot {
    fn leaving(&self) -> Option<(usize, Instant)> {
        self.taken.filter(|_| !self.held)
    }
}

#[derive(Clone, Default)]
pub struct TableAnimation {
    shape: Option<Shape>,
    spots: Vec<CardSlot>,
    animated: bool,
    dealing_until: Option<Instant>,
    /// The cards that have reached each player, the latest last.
    piles: Vec<Vec<Card>>,
}

impl TableAnimation {
    /// Animates an event. A matched pair flies off the table, unless [`TableAnimation::hold`] is
    /// called next.
    pub fn apply(&mut self, event: &Event, now: Instant, animated: bool) {
        self.animated = animated;
        match *event {
            Event::Dealt { shape, players, .. } => {
                self.shape = Some(shape);
                self.spots = vec![CardSlot::default(); shape.area()];
                self.piles = vec![Vec::new(); players];
                self.dealing_until = animated.then(|| now + DEAL);
            }
            Event::Flipped { at, card, .. } => self.turn(at, Some(card), now),
            Event::TurnedBack { pair } => pair.into_iter().for_each(|at| self.turn(at, None, now)),
            Event::Matched { player, pair } => {
                for at in pair {
                    if let Some(spot) = self.spot(at) {
                        spot.taken = Some((player, now + SHOW_PAIR));
                    }
                }
            }
            _ => {}
        }
    }

    pub fn hold(&mut self, pair: [Coord; 2]) {
        for at in pair {
            if let Some(spot) = self.spot(at) {
                spot.held = true;
            }
        }
    }

    pub fn release(&mut self, now: Instant) {
        for spot in self.spots.iter_mut().filter(|spot| spot.held) {
            spot.held = false;
            spot.taken = spot.taken.map(|(player, leaves)| (player, leaves.max(now)));
        }
    }

    /// Ends every motion at once.
    pub fn settle(&mut self) {
        self.dealing_until = None;
        for spot in &mut self.spots {
            spot.turning_until = None;
            spot.held = false;
        }
        self.land(|_| true);
    }

    /// Puts the cards that have arrived on their piles, and says when to look again.
    pub fn advance(&mut self, now: Instant) -> NextRedraw {
        let journey = if self.animated {
            FLIGHT
        } else {
            Duration::ZERO
        };
        self.land(|leaves| now >= leaves + journey);
        let ends = self.spots.iter().map(|spot| spot.turning_until);
        let moving = ends.chain([self.dealing_until]).any(|end| end > Some(now));
        let waiting = self.spots.iter().filter(|spot| spot.card.is_some());
        let departure = waiting.filter_map(|spot| Some(spot.leaving()?.1));
        match departure.min() {
            _ if moving => NextRedraw::EveryFrame,
            Some(departure) if departure <= now => NextRedraw::EveryFrame,
            Some(departure) => NextRedraw::After(departure - now),
            None => NextRedraw::Never,
        }
    }

    /// Every place, with its card unless that has left.
    pub fn poses(&self, now: Instant) -> impl Iterator<Item = (Coord, Option<CardPose>)> {
        let dealt = progress(self.dealing_until, DEAL, now);
        self.places().map(move |(at, spot)| {
            let left = |(_, leaves)| spot.card.is_none() || now >= leaves;
            if spot.leaving().is_some_and(left) {
                return (at, None);
            }
            let turned = ease(progress(spot.turning_until, FLIP, now));
            let face = spot.card.filter(|_| spot.face_up == (turned >= 0.5));
            let pose = CardPose {
                side: face.map_or(Side::Back, Side::Face),
                breadth: (turned * PI).cos().abs(),
                arrival: ease((2.0 * dealt - self.distance_from_corner(at)).clamp(0.0, 1.0)),
                matched: spot.taken.is_some() && turned >= 0.5,
            };
            (at, Some(pose))
        })
    }

    pub fn flights(&self, now: Instant) -> impl Iterator<Item = FlyingCard> {
        self.places().filter_map(move |(from, spot)| {
            let (player, leaves) = spot.leaving().filter(|_| self.animated)?;
            let flown = now.checked_duration_since(leaves)?;
            Some(FlyingCard {
                card: spot.card?,
                from,
                player,
                progress: ease(flown.div_duration_f64(FLIGHT).min(1.0)),
            })
        })
    }

    pub fn piles(&self) -> &[Vec<Card>] {
        &self.piles
    }

    /// Whether every card has reached a player.
    pub fn is_cleared(&self) -> bool {
        self.piles.iter().map(Vec::len).sum::<usize>() == self.spots.len()
    }

    /// Turns a card to show that face, or its back. One that is still turning reverses in mid-air.
    fn turn(&mut self, at: Coord, face: Option<Card>, now: Instant) {
        let animated = self.animated;
        if let Some(spot) = self.spot(at) {
            let way_back = FLIP.mul_f64(progress(spot.turning_until, FLIP, now));
            spot.turning_until = animated.then(|| now + way_back);
            spot.face_up = face.is_some();
            spot.card = face.or(spot.card);
        }
    }

    fn land(&mut self, arrived: impl Fn(Instant) -> bool) {
        let spots = self.spots.iter_mut();
        let mut landing: Vec<_> = spots
            .filter_map(|spot| {
                let (player, leaves) = spot.leaving().filter(|&(_, leaves)| arrived(leaves))?;
                Some((leaves, player, spot.card.take()?))
            })
            .collect();
        landing.sort();
        for (_, player, card) in landing {
            self.piles[player].push(card);
        }
    }

    /// From 0 in the top-left corner to nearly 1 in the opposite one.
    fn distance_from_corner(&self, at: Coord) -> f64 {
        let span = self.shape.map_or(1, |shape| shape.columns() + shape.rows());
        (at.x() + at.y()) as f64 / span as f64
    }

    fn places(&self) -> impl Iterator<Item = (Coord, &CardSlot)> {
        let coords = self.shape.into_iter().flat_map(Shape::coords);
        coords.zip(&self.spots)
    }

    fn spot(&mut self, at: Coord) -> Option<&mut CardSlot> {
        self.spots.get_mut(self.shape?.index(at))
    }
}

/// How much is done, from 0 to 1, of a motion of that length that ends then.
fn progress(end: Option<Instant>, length: Duration, now: Instant) -> f64 {
    let left = end.map_or(Duration::ZERO, |end| end.saturating_duration_since(now));
    (1.0 - left.div_duration_f64(length)).max(0.0)
}

/// Slow at both ends, and the same backwards.
fn ease(progress: f64) -> f64 {
    progress * progress * (3.0 - 2.0 * progress)
}
