//! Layer by layer against the plain search. A board has many shortest solutions, so right counts would hide a state
//! that is wrongly dropped.

use std::time::Instant;

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::board::{Board, opening};
use crate::ai::solver::Limits;
use crate::ai::solver::cpu::Cpu;
use crate::ai::solver::dominance::{FEW, Sieve};
use crate::ai::solver::expand::Keep;
use crate::ai::solver::graph::Graph;
use crate::ai::solver::limits::{AT_ONCE, Meter};
use crate::ai::solver::plain::{self, Plain, Set, contains};
use crate::ai::solver::playout::Playout;
use crate::ai::solver::search::{Progress, Tools};
use crate::ai::solver::states::States;
use crate::ai::solver::wiring::Wiring;

/// The real search's layers, up to the last or to the first of more than `most` states.
fn layers(graph: &Graph, keep: Keep, budget: usize, most: usize) -> Vec<Vec<Set>> {
    let (limits, mut room) = (Limits::default(), Vec::new());
    let wiring = Wiring::new(graph, &mut room);
    let mut tools = Tools::new(&wiring, Cpu::detect(), Meter::new(&limits, Instant::now()));
    let mut search = opening(graph);
    let mut layers = Vec::new();
    loop {
        let state = |number| {
            let playout = Playout::along(graph, &search.path_to(number));
            plain::set((0..graph.len() as u16).filter(|&r| playout.reached()[usize::from(r)]))
        };
        layers.push((0..search.layer_len() as u32).map(state).collect());
        if search.layer_len() > most
            || !matches!(
                search.advance(keep, budget, usize::MAX, &mut tools),
                Ok(Progress::Deeper)
            )
        {
            return layers;
        }
    }
}

fn children(plain: &Plain, layer: &[Set]) -> Vec<Set> {
    layer
        .iter()
        .flat_map(|&state| plain.children(state))
        .collect()
}

fn covers(layer: &[Set], state: Set) -> bool {
    layer.iter().any(|&other| contains(other, state))
}

fn sorted(mut states: Vec<Set>) -> Vec<Set> {
    states.sort_unstable();
    states
}

#[test]
fn a_small_layer_is_that_of_the_plain_search() {
    for (seed, colors) in (0..20).zip([6, 8, 12, 20].into_iter().cycle()) {
        let graph = Graph::new(&Board::random(10, 10, colors, seed).puzzle());
        let plain = Plain::new(&graph);
        for pair in layers(&graph, Keep::All, usize::MAX, 300).windows(2) {
            let expected = plain::undominated(children(&plain, &pair[0]));
            assert_eq!(sorted(pair[1].clone()), sorted(expected), "seed {seed}");
        }
    }
}

#[test]
fn a_large_layer_has_every_state_of_the_plain_search() {
    let large = (0..20).find_map(|seed| {
        let graph = Graph::new(&Board::random(11, 11, 16, seed).puzzle());
        let mut layers = layers(&graph, Keep::All, usize::MAX, FEW);
        let layer = layers.pop().filter(|layer| layer.len() > FEW)?;
        Some((graph, layers.pop()?, layer))
    });
    let (graph, parents, layer) = large.expect("some board is hard enough");
    let children = children(&Plain::new(&graph), &parents);
    assert!(layer.iter().all(|state| children.contains(state)));
    let needed = plain::undominated(children);
    assert!(needed.iter().all(|state| layer.contains(state)));
}

#[test]
fn a_layer_under_the_bound_has_all_that_can_win_and_nothing_that_the_bound_rules_out() {
    let (mut winning, mut ruled_out) = (0, 0);
    for (seed, colors) in (0..24).zip([5, 6, 8].into_iter().cycle()) {
        let graph = Graph::new(&Board::random(9, 9, colors, seed).puzzle());
        let plain = Plain::new(&graph);
        let budget = plain.fewest_moves() - graph.groups().len() + seed as usize % 2;
        let layers = layers(&graph, Keep::Hopeful, budget, usize::MAX);
        for (pair, moves_left) in layers.windows(2).zip((0..budget).rev()) {
            let (children, layer) = (children(&plain, &pair[0]), &pair[1]);
            for &state in layer {
                assert!(
                    children.contains(&state) && plain.may_win(state, moves_left),
                    "seed {seed}"
                );
            }
            for child in plain::undominated(children) {
                let wins = plain.wins(child, moves_left);
                assert!(!wins || covers(layer, child), "seed {seed}");
                winning += usize::from(wins);
                ruled_out += usize::from(!plain.may_win(child, moves_left));
            }
        }
    }
    assert!(winning > 500 && ruled_out > 500, "{winning}, {ruled_out}");
}

/// Enough states to be sorted in several goes, in families that agree on their far chunks.
#[test]
fn the_sieve_of_a_large_layer_drops_all_repeats_and_only_what_another_contains() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut rows = Vec::new();
    let mut maximal = Vec::new();
    while rows.len() <= 2 * AT_ONCE {
        let far = [rng.random::<u64>(), rng.random_range(1..4)];
        for _ in 0..3 {
            let near = rng.random::<u64>();
            let whole = [near, far[0], far[1]];
            maximal.push(whole);
            rows.extend([whole, whole, [near & rng.random::<u64>(), far[0], far[1]]]);
        }
    }
    rows.shuffle(&mut rng);
    let states = States::from_rows(&rows);

    let (limits, mut kept) = (Limits::default(), Vec::new());
    Sieve::new(Cpu::detect())
        .undominated(&states, &mut kept, &mut Meter::new(&limits, Instant::now()))
        .unwrap();
    let mut kept: Vec<_> = kept.iter().map(|&state| rows[state as usize]).collect();
    kept.sort_unstable();
    maximal.sort_unstable();
    assert!(kept == maximal, "{} of {}", kept.len(), maximal.len());
}
