use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::model::grid::{Coord, Shape};
use crate::testing::seeded_cases;

fn layout(width: usize, height: usize, rule: MatchRule, seed: u64) -> Layout {
    Layout::deal(Shape::new(width, height).unwrap(), rule, seed).unwrap()
}

/// Pearson's statistic against equal counts in `classes` classes.
fn chi_square<K>(counts: &HashMap<K, u32>, classes: usize) -> f64 {
    assert_eq!(counts.len(), classes);
    let expected = f64::from(counts.values().sum::<u32>()) / classes as f64;
    counts
        .values()
        .map(|&count| (f64::from(count) - expected).powi(2) / expected)
        .sum()
}

#[test]
fn every_arrangement_of_pairs_is_equally_likely() {
    let mut counts = HashMap::new();
    for seed in 0..10_500 {
        let layout = layout(4, 2, MatchRule::Identical, seed);
        let cards = layout.cards();
        let pattern: Vec<_> = cards
            .iter()
            .map(|card| cards.iter().position(|c| c == card))
            .collect();
        *counts.entry(pattern).or_default() += 1;
    }
    // Eight cards pair up in 105 ways. 154.3 is the 0.1% point for 104 degrees of freedom.
    assert!(chi_square(&counts, 105) < 154.3);
}

#[test]
fn every_card_of_the_deck_is_equally_likely_in_a_place() {
    for (rule, place) in MatchRule::ALL.into_iter().zip([0, 15, 7]) {
        let mut counts = HashMap::new();
        for seed in 0..5200 {
            *counts
                .entry(layout(4, 4, rule, seed).cards()[place])
                .or_default() += 1;
        }
        // The 0.1% point for 51 degrees of freedom.
        assert!(chi_square(&counts, 52) < 88.0);
    }
}

#[test]
fn a_layout_is_made_of_different_pairs() {
    let shape = Shape::new(2, 2).unwrap();
    let (ace, king) = (Card::default(), Card::new(Value::King, Suit::Hearts));
    let check = |rule, cards: &[Card]| Layout::new(shape, rule, cards.to_vec()).is_ok();
    assert!(check(MatchRule::Identical, &[ace, king, king, ace]));
    assert!(!check(MatchRule::Identical, &[ace; 4]));
    assert!(!check(MatchRule::Identical, &[ace, ace, ace, king]));
    assert!(!check(MatchRule::Identical, &[ace, ace]));
    assert!(!check(MatchRule::Color, &[ace, king, king, ace]));
    let aces = Suit::ALL.map(|suit| Card::new(Value::Ace, suit));
    assert!(check(MatchRule::Rank, &aces));
    assert!(!check(MatchRule::Rank, &[aces[0], aces[1], aces[2], king]));
    assert!(!check(MatchRule::Rank, &[ace, ace, aces[1], aces[2]]));
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn wild_flips_never_show_a_third_card_or_skip_a_player(
        seed: u64,
        players in 1..=MAX_PLAYERS,
        inputs in proptest::collection::vec(0..14usize, 0..300),
    ) {
        let layout = layout(4, 3, MatchRule::Color, seed);
        let places: Vec<Coord> = layout.shape().coords().collect();
        let mut game = Game::new(layout, players, []);
        let mut mismatches = 0;
        for input in inputs {
            match places.get(input).map(|&at| game.flip(at)) {
                Some(Ok(())) if matches!(game.turn(), Turn::Mismatch(_)) => mismatches += 1,
                Some(_) => {}
                None => game.turn_back(),
            }
            let up = places.iter().filter(|&&at| game.board()[at].is_face_up()).count();
            let expected = match game.turn() {
                Turn::NoneUp | Turn::Over(_) => 0,
                Turn::OneUp(_) => 1,
                Turn::Mismatch(_) => 2,
            };
            prop_assert_eq!(up, expected);
            prop_assert_eq!(game.next_player(), mismatches % players);
        }
    }
}
