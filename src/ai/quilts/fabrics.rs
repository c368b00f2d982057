//! Chooses a colour for each patch of a pattern.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat_n;

use rand_chacha::ChaCha8Rng;

use super::patterns::{GROUND, Patch, Pattern};
use crate::model::chance::Draw;
use crate::model::flood::{Board, Color};
use crate::model::grid::{Coord, Shape};

/// How much likelier than the rest the ground's colour and one leading colour are. They give each quilt a mood of its own.
const FAVOR: usize = 5;

/// A board on which patches that touch differ and every colour occurs, if this try gives one.
pub fn sew(pattern: &Pattern, radius: i32, colors: u8, rng: &mut ChaCha8Rng) -> Option<Board> {
    let side = 2 * radius as usize + 1;
    let shape = Shape::new(side, side)?;
    let patch_at = |at: Coord| pattern((at.x() as i32 - radius).abs(), at.y() as i32 - radius);
    let patches: Vec<_> = shape.coords().map(patch_at).collect();
    let mut touching = BTreeMap::<Patch, BTreeSet<Patch>>::new();
    for (at, &patch) in shape.coords().zip(&patches) {
        let around = shape.neighbors(at).map(|next| patches[shape.index(next)]);
        touching
            .entry(patch)
            .or_default()
            .extend(around.filter(|&other| other != patch));
    }
    // Those with the most neighbours would be the first to run out of colours.
    let mut order: Vec<_> = touching.into_iter().collect();
    order.sort_by_key(|(patch, around)| (*patch != GROUND, Reverse(around.len())));

    let ground = Color::new(u8::from(rng.below(3) == 0))?;
    // Yellow, the sixth colour, is too pale to lead on white.
    let bold = if ground.number() == 0 {
        Color::CLASSIC
    } else {
        colors
    };
    let leading = Color::new(2 + rng.below(u32::from(bold) - 2))?;
    let weight = |color| {
        if color == ground || color == leading {
            FAVOR
        } else {
            1
        }
    };
    let mut chosen = BTreeMap::from([(GROUND, ground)]);
    for (patch, around) in order.iter().filter(|(patch, _)| *patch != GROUND) {
        let is_free = |color: &Color| around.iter().all(|other| chosen.get(other) != Some(color));
        let free = Color::first(colors).filter(is_free);
        let lots: Vec<_> = free
            .flat_map(|color| repeat_n(color, weight(color)))
            .collect();
        chosen.insert(*patch, rng.pick(&lots)?);
    }
    let board = Board::new(shape, colors, patches.iter().map(|patch| chosen[patch]))?;
    Color::first(colors)
        .all(|color| board.cells().any(|cell| cell == color))
        .then_some(board)
}
