//! Tells taps, drags and pinches apart, finger by finger.
//!
//! GTK's gestures count all the fingers on a widget, so one that rests there would block a tap,
//! or turn a drag into a pinch.

use kurbo::Point;

/// The pixels that a finger may slip, and still tap.
const SLOP: f64 = 12.0;
/// A finger that stays for more milliseconds is resting.
const LONGEST_TAP: u32 = 900;
/// Two fingers that land within so many milliseconds are a pinch.
const TOGETHER: u32 = 250;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A finger has landed, and may turn out to tap.
    Press(Point),
    Tap(Point),
    /// The first step of a drag starts where the finger landed.
    Drag {
        from: Point,
        to: Point,
        is_first: bool,
    },
    /// The middle between two fingers has moved, and their distance has grown by a factor.
    Pinch {
        from: Point,
        to: Point,
        factor: f64,
    },
}

#[derive(Clone, PartialEq)]
enum Role<Id> {
    Undecided,
    Dragging,
    /// With that other finger. Once that has lifted, this one does nothing more.
    Pinching(Id),
}

struct Finger<Id> {
    id: Id,
    /// Where it landed, until it has left the slop.
    at: Point,
    has_moved: bool,
    landed: u32,
    role: Role<Id>,
}

/// The fingers on a board. Times are in milliseconds.
pub struct Fingers<Id>(Vec<Finger<Id>>);

impl<Id> Default for Fingers<Id> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Id: Clone + PartialEq> Fingers<Id> {
    pub fn land(&mut self, id: Id, at: Point, time: u32) -> Option<Gesture> {
        self.remove(&id);
        let partner = self.0.iter_mut().find(|other| {
            !matches!(other.role, Role::Pinching(_)) && time.wrapping_sub(other.landed) <= TOGETHER
        });
        let role = partner.map_or(Role::Undecided, |partner| {
            partner.role = Role::Pinching(id.clone());
            Role::Pinching(partner.id.clone())
        });
        let press = (role == Role::Undecided).then_some(Gesture::Press(at));
        self.0.push(Finger {
            id,
            at,
            has_moved: false,
            landed: time,
            role,
        });
        press
    }

    pub fn slide(&mut self, id: &Id, to: Point) -> Option<Gesture> {
        let mut finger = self.remove(id)?;
        let from = finger.at;
        let is_first = !finger.has_moved;
        finger.has_moved |= from.distance(to) > SLOP;
        if !finger.has_moved {
            self.0.push(finger);
            return None;
        }
        finger.at = to;
        if finger.role == Role::Undecided {
            let dragging = self.0.iter_mut().find(|other| other.role == Role::Dragging);
            finger.role = dragging.map_or(Role::Dragging, |partner| {
                partner.role = Role::Pinching(id.clone());
                Role::Pinching(partner.id.clone())
            });
        }
        let gesture = match &finger.role {
            Role::Pinching(partner) => {
                let is_partner = |other: &&Finger<Id>| {
                    other.id == *partner && other.role == Role::Pinching(id.clone())
                };
                self.0.iter().find(is_partner).map(|other| Gesture::Pinch {
                    from: from.midpoint(other.at),
                    to: to.midpoint(other.at),
                    factor: to.distance(other.at).max(SLOP) / from.distance(other.at).max(SLOP),
                })
            }
            _ => Some(Gesture::Drag { from, to, is_first }),
        };
        self.0.push(finger);
        gesture
    }

    pub fn lift(&mut self, id: &Id, time: u32) -> Option<Gesture> {
        let finger = self.remove(id)?;
        (finger.role == Role::Undecided && time.wrapping_sub(finger.landed) <= LONGEST_TAP)
            .then_some(Gesture::Tap(finger.at))
    }

    /// For a finger that the desktop has taken for a gesture of its own.
    pub fn cancel(&mut self, id: &Id) {
        self.remove(id);
    }

    fn remove(&mut self, id: &Id) -> Option<Finger<Id>> {
        let index = self.0.iter().position(|finger| finger.id == *id)?;
        Some(self.0.remove(index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: f64) -> Point {
        Point::new(x, 0.0)
    }

    fn drag(from: f64, to: f64, is_first: bool) -> Option<Gesture> {
        let (from, to) = (at(from), at(to));
        Some(Gesture::Drag { from, to, is_first })
    }

    #[test]
    fn a_tap_counts_when_it_lifts_and_where_it_landed() {
        let mut fingers = Fingers::default();
        assert_eq!(fingers.land(1, at(50.0), 0), Some(Gesture::Press(at(50.0))));
        assert_eq!(fingers.slide(&1, at(58.0)), None);
        assert_eq!(fingers.lift(&1, 80), Some(Gesture::Tap(at(50.0))));
    }

    #[test]
    fn a_drag_is_no_tap_even_if_it_comes_back() {
        let mut fingers = Fingers::default();
        fingers.land(1, at(50.0), 0);
        assert_eq!(fingers.slide(&1, at(70.0)), drag(50.0, 70.0, true));
        assert_eq!(fingers.slide(&1, at(50.0)), drag(70.0, 50.0, false));
        assert_eq!(fingers.lift(&1, 80), None);
    }

    #[test]
    fn a_pinch_neither_taps_nor_drags() {
        let mut fingers = Fingers::default();
        fingers.land(1, at(100.0), 0);
        assert_eq!(fingers.land(2, at(200.0), 40), None);
        let (from, to) = (at(150.0), at(200.0));
        let factor = 2.0;
        let pinch = Gesture::Pinch { from, to, factor };
        assert_eq!(fingers.slide(&2, at(300.0)), Some(pinch));
        assert_eq!(fingers.lift(&2, 200), None);
        assert_eq!(fingers.slide(&1, at(0.0)), None);
        assert_eq!(fingers.lift(&1, 220), None);
    }

    #[test]
    fn a_late_finger_pinches_once_both_move() {
        let mut fingers = Fingers::default();
        fingers.land(1, at(120.0), 0);
        fingers.slide(&1, at(100.0));
        fingers.land(2, at(200.0), 600);
        let pinch = fingers.slide(&2, at(150.0));
        assert!(matches!(pinch, Some(Gesture::Pinch { factor: 0.5, .. })));
    }

    #[test]
    fn a_resting_finger_or_palm_blocks_nothing_and_plays_nothing() {
        for resting in [1, 2, 3] {
            let mut fingers = Fingers::default();
            for id in 0..resting {
                fingers.land(id, at(f64::from(id) * 20.0), 0);
            }
            fingers.land(9, at(200.0), 500);
            assert_eq!(fingers.lift(&9, 560), Some(Gesture::Tap(at(200.0))));
            fingers.land(9, at(200.0), 1000);
            assert_eq!(fingers.slide(&9, at(250.0)), drag(200.0, 250.0, true));
            for id in 0..resting {
                assert_eq!(fingers.lift(&id, 2000), None);
            }
        }
    }

    #[test]
    fn a_cancelled_finger_does_not_tap() {
        let mut fingers = Fingers::default();
        fingers.land(1, at(50.0), 0);
        fingers.cancel(&1);
        assert_eq!(fingers.lift(&1, 80), None);
    }
}
