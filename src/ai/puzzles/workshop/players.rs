//! Simulated players, who grade the puzzles.

use std::collections::HashMap;

use super::regions::{Flood, Regions};
use super::solutions::Solutions;
use crate::model::flood::Color;

/// How many moves each player looks ahead.
pub const DEPTHS: [usize; 4] = [1, 2, 3, 4];

/// How often a player makes any move that takes something, without looking.
const CARELESSNESS: f64 = 0.2;

/// Those of `moves` after which the most cells can be held `depth` moves from now.
pub fn favorites(
    regions: &Regions,
    flood: Flood,
    moves: impl Iterator<Item = Color>,
    depth: usize,
) -> Vec<Color> {
    let rate = |color| {
        (
            color,
            prospect(regions, regions.play(flood, color), depth - 1),
        )
    };
    let rated: Vec<_> = moves.map(rate).collect();
    let best = rated.iter().map(|&(_, rating)| rating).max();
    let favorites = rated.iter().filter(|&&(_, rating)| Some(rating) == best);
    favorites.map(|&(color, _)| color).collect()
}

/// The most cells held within `depth` moves, and the moves to spare after a win.
fn prospect(regions: &Regions, flood: Flood, depth: usize) -> (u32, usize) {
    if depth == 0 || flood.is_won() {
        return (regions.cells(flood.held), depth);
    }
    let after = |color| prospect(regions, regions.play(flood, color), depth - 1);
    regions.moves(flood).map(after).max().unwrap()
}

/// The exact chance that each of the players reaches par.
pub fn chances(at_par: &Solutions) -> [f64; DEPTHS.len()] {
    let start = at_par.regions.start();
    DEPTHS.map(|depth| chance(at_par, start, at_par.length, depth, &mut HashMap::new()))
}

fn chance(
    at_par: &Solutions,
    flood: Flood,
    left: usize,
    depth: usize,
    known: &mut HashMap<Flood, f64>,
) -> f64 {
    if flood.is_won() {
        return 1.0;
    }
    if let Some(&chance) = known.get(&flood) {
        return chance;
    }
    let regions = at_par.regions;
    let favorites = favorites(regions, flood, regions.moves(flood), depth);
    let careless = CARELESSNESS / regions.moves(flood).count() as f64;
    let careful = (1.0 - CARELESSNESS) / favorites.len() as f64;
    let by_move = at_par.moves(flood, left).iter().map(|color| {
        let chosen = careless + f64::from(favorites.contains(color)) * careful;
        chosen * chance(at_par, regions.play(flood, *color), left - 1, depth, known)
    });
    let sum = by_move.sum();
    known.insert(flood, sum);
    sum
}
