//! What a view needs to give a deal the faces of another deck. It tells of no card where it lies.

use crate::model::chance::Draw;
use crate::model::concentration::{Card, Layout};
use crate::model::grid::Coord;
use crate::model::seeded;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InPlay {
    /// Each different card once, sorted.
    pub cards: Vec<Card>,
    /// Of each two identical cards, the place of the one that shows the pair's second face. Sorted.
    pub second_faces: Vec<Coord>,
}

impl InPlay {
    pub fn of(layout: &Layout, seed: u64) -> Self {
        let cards = layout.different_cards();
        // A stream of its own keeps these draws apart from those that placed the cards.
        let mut rng = seeded(seed);
        rng.set_stream(1);
        let either_place = |card: &Card| {
            let placed = layout.shape().coords().zip(layout.cards());
            let places: Vec<_> = placed.filter(|it| it.1 == card).map(|it| it.0).collect();
            rng.pick(&places)
        };
        let mut second_faces: Vec<_> = cards.iter().filter_map(either_place).collect();
        second_faces.sort_by_key(|&at| layout.shape().index(at));
        Self {
            cards,
            second_faces,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::concentration::MatchRule;
    use crate::model::grid::Shape;

    #[test]
    fn each_pair_has_one_second_face_and_each_place_is_as_likely_to() {
        let shape = Shape::new(4, 2).unwrap();
        let mut counts = [0; 8];
        for seed in 0..1000 {
            let layout = Layout::deal(shape, MatchRule::Identical, seed).unwrap();
            let in_play = InPlay::of(&layout, seed);
            let places = in_play.second_faces.iter().map(|&at| shape.index(at));
            let mut seconds: Vec<_> = places.clone().map(|at| layout.cards()[at]).collect();
            seconds.sort();
            assert_eq!(seconds, in_play.cards);
            places.for_each(|at| counts[at] += 1);
        }
        assert!(
            counts.iter().all(|count| (440..560).contains(count)),
            "{counts:?}"
        );
    }
}
