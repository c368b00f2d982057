//! Which pairs of a deck lie on a table. Two that have an equal face never do together.

use std::collections::HashMap;

use super::face::{CardFace, FacePair};
use crate::model::chance::Draw;
use crate::model::seeded;

/// The pairs of the largest table.
pub const MOST_PAIRS: usize = 52;

/// A pair's place in its deck, and a number for each of its faces.
type Numbered = (usize, [usize; 2]);

/// The most pairs of the deck that can share a table.
pub fn capacity(deck: &[FacePair]) -> usize {
    most_that_fit(numbered(deck)).len()
}

/// The pairs that the seed picks: `count` of them, or the deck's [`capacity`] if that is less.
pub fn pick(deck: &[FacePair], count: usize, seed: u64) -> Vec<FacePair> {
    let pairs = numbered(deck);
    let mut fitting = most_that_fit(pairs.clone());
    let count = count.min(fitting.len());
    // Reusing the deal's random numbers would tie each face to a place.
    let mut rng = seeded(!seed);
    let mut shuffled = pairs;
    rng.shuffle(&mut shuffled);
    let mut picked = take_apart(shuffled, count, |left| left.first().copied());
    // Early picks may have ruled out too many others.
    if picked.len() < count {
        rng.shuffle(&mut fitting);
        picked = fitting;
    }
    picked[..count]
        .iter()
        .map(|&place| deck[place].clone())
        .collect()
}

fn numbered(deck: &[FacePair]) -> Vec<Numbered> {
    let mut numbers = HashMap::new();
    let mut number = |face: &CardFace| {
        let next = numbers.len();
        *numbers.entry(face.identity()).or_insert(next)
    };
    let faces = deck
        .iter()
        .map(|pair| [&pair.first, pair.second.as_ref().unwrap_or(&pair.first)]);
    faces
        .map(|both| both.map(&mut number))
        .enumerate()
        .collect()
}

/// Takes a pair with the rarest face first, as Karp and Sipser do. That finds the most there are,
/// unless pairs are linked in a ring by their faces.
fn most_that_fit(pairs: Vec<Numbered>) -> Vec<usize> {
    let face_count = 2 * pairs.len();
    take_apart(pairs, MOST_PAIRS, |left| {
        let mut uses = vec![0; face_count];
        for &(_, [first, second]) in left {
            uses[first] += 1;
            uses[second] += usize::from(second != first);
        }
        let rivals = |&(_, [first, second]): &Numbered| match first == second {
            true => (1, uses[first]),
            false => (uses[first].min(uses[second]), uses[first] + uses[second]),
        };
        left.iter().copied().min_by_key(rivals)
    })
}

/// Takes up to `count` pairs in the order of `choose`, and drops those that share a face with one.
fn take_apart(
    mut left: Vec<Numbered>,
    count: usize,
    choose: impl Fn(&[Numbered]) -> Option<Numbered>,
) -> Vec<usize> {
    let mut taken = Vec::new();
    while taken.len() < count
        && let Some((place, faces)) = choose(&left)
    {
        taken.push(place);
        left.retain(|(_, others)| !others.iter().any(|other| faces.contains(other)));
    }
    taken
}
