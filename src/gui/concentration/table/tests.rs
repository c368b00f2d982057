use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::{Rc, Weak};
use std::time::{Duration, Instant};

use proptest::prelude::*;

use super::scene::{NextRedraw, TableAnimation};
use crate::gui::concentration::deck::Side;
use crate::model::concentration::{Event, Game, Layout, MatchRule};
use crate::model::grid::Shape;
use crate::model::observer::Observer;
use crate::testing::seeded_cases;

const FRAME: Duration = Duration::from_millis(16);

proptest! {
    #![proptest_config(seeded_cases(100))]

    /// Each input is a place to flip, a turning back or a new deal, and the frames until the next.
    #[test]
    fn a_face_shows_only_while_its_card_is_up_or_turning_down(
        animated: bool,
        inputs in proptest::collection::vec((0..12usize, 0..30u32), 0..120),
    ) {
        let shape = Shape::new(4, 2).unwrap();
let events = Rc::new(RefCell::new(Vec::new()));
        let deal = |seed| {
            let layout = Layout::deal(shape, MatchRule::Identical, seed).unwrap();
            Game::new(layout, 2, [Rc::downgrade(&events) as Weak<dyn Observer<Event>>])
        };
        let mut game = deal(0);
let mut scene = TableAnimation::default();
let mut now = Instant::now();
        let mut last_up = HashMap::new();
        for (input, frames) in inputs {
            match shape.coords().nth(input) {
                Some(at) => {
                    game.turn_back();
                    game.flip(at).ok();
                }
                None if input == 11 && frames < 8 => game = deal(frames.into()),
                None => game.turn_back(),
            }
            for event in events.take() {
                scene.apply(&event, now, animated);
                match event {
                    Event::Dealt { .. } => last_up.clear(),
                    Event::TurnedBack { pair } => last_up.extend(pair.map(|at| (at, now))),
                    _ => {}
                }
            }
            for _ in 0..frames {
                now += FRAME;
                let change = scene.advance(now);
                prop_assert!(animated || change != NextRedraw::EveryFrame);
                for (at, pose) in scene.poses(now) {
                    let square = game.board()[at];
                    if let Some(Side::Face(card)) = pose.map(|pose| pose.side) {
                        prop_assert_eq!(card, game.layout().cards()[shape.index(at)]);
                        let turning = last_up.get(&at).is_some_and(|&up| now < up + 7 * FRAME);
                        prop_assert!(square.is_face_up() || !square.has_card() || turning);
                    }
                }
            }
        }
        prop_assert_eq!(scene.advance(now + Duration::from_secs(2)), NextRedraw::Never);
    }
}

#[test]
fn a_pair_stays_long_enough_to_be_seen_with_animations_off() {
    let events = Rc::new(RefCell::new(Vec::new()));
    let layout = Layout::deal(Shape::new(2, 2).unwrap(), MatchRule::Identical, 1).unwrap();
    let card = layout.cards()[0];
    let places = layout.shape().coords();
    let pair = places
        .zip(layout.cards().to_vec())
        .filter(|it| it.1 == card);
    let mut game = Game::new(
        layout,
        1,
        [Rc::downgrade(&events) as Weak<dyn Observer<Event>>],
    );
    pair.for_each(|(at, _)| game.flip(at).unwrap());

    let mut scene = TableAnimation::default();
    let now = Instant::now();
    for event in events.take() {
        scene.apply(&event, now, false);
    }
    let mut held = scene.clone();
    let later = now + Duration::from_secs(60);
    held.hold(game.flips().try_into().unwrap());
    assert_eq!(
        (held.advance(later), held.piles()[0].len()),
        (NextRedraw::Never, 0)
    );
    held.release(later);
    assert_eq!(
        (held.advance(later), held.piles()[0].len()),
        (NextRedraw::Never, 2)
    );

    let NextRedraw::After(wait) = scene.advance(now) else {
        panic!("the pair should lie still, and leave later");
    };
    assert!(wait >= Duration::from_millis(500));
    let poses = scene.poses(now).filter_map(|(_, pose)| pose);
    assert_eq!(poses.filter(|it| it.side == Side::Face(card)).count(), 2);
    assert_eq!(scene.advance(now + wait), NextRedraw::Never);
    assert_eq!(scene.piles(), [[card, card]]);
}
