//! Drops states that another state of their layer contains: whatever wins from the smaller wins from the larger.

use std::ops::Range;

use super::cpu::Cpu;
use super::lanes::{LANES, Lanes, fill_tile};
use super::limits::{Meter, Stopped};
use super::states::{States, chunks_of};

const ALL_PAIRS: usize = 1024;
const WINDOW: usize = 1024;

/// The numbers of the states worth keeping. Of equal states, one is kept.
pub fn undominated(states: &States, cpu: Cpu, meter: &mut Meter) -> Result<Vec<u32>, Stopped> {
    let mut order: Vec<u32> = (0..states.len() as u32).collect();
    let all_pairs = order.len() <= ALL_PAIRS;
    if !all_pairs {
        sort_descending(&mut order, states, meter)?;
    }
    let mut sieve = Sieve::new(states);
    // order[..kept] have been in the sieve, order[next..] are yet to.
    let (mut kept, mut next) = (0, 0);
    let mut scratch = Vec::new();
    while next < order.len() {
        let end = order.len().min(next + LANES);
        let far = order.len().min(end + WINDOW);
        cpu.run(
            #[inline(always)]
            || {
                sieve.load(&order[next..end]);
                scratch.clear();
                for (lane, &state) in order[next..end].iter().enumerate() {
                    let others = sieve.alive.without(Lanes::only(lane));
                    if sieve.covers(state, others) {
                        sieve.alive = others;
                    } else {
                        scratch.push(state);
                    }
                }
                if all_pairs {
                    let mut to = 0;
                    for from in 0..kept {
                        let state = order[from];
                        order[to] = state;
                        to += usize::from(!sieve.covers(state, sieve.alive));
                    }
                    kept = to;
                }
                order[kept..kept + scratch.len()].copy_from_slice(&scratch);
                kept += scratch.len();
                next = far;
                for from in (end..far).rev() {
                    let state = order[from];
                    order[next - 1] = state;
                    next -= usize::from(!sieve.covers(state, sieve.alive));
                }
            },
        );
        meter.charge(sieve.chunks.len() * (500 + 4 * (far - end + LANES)))?;
    }
    order.truncate(kept);
    Ok(order)
}

fn sort_descending(order: &mut [u32], states: &States, meter: &mut Meter) -> Result<(), Stopped> {
    let mut keyed: Vec<(u64, u32)> = order.iter().map(|&state| (0, state)).collect();
    sort_by_chunks(&mut keyed, chunks_of(&states.band()), states, meter)?;
    for (place, (_, state)) in order.iter_mut().zip(keyed) {
        *place = state;
    }
    Ok(())
}

fn sort_by_chunks(
    keyed: &mut [(u64, u32)],
    mut chunks: Range<usize>,
    states: &States,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    let Some(chunk) = chunks.next_back() else {
        return Ok(());
    };
    for (key, state) in keyed.iter_mut() {
        *key = !states.chunk(*state, chunk);
    }
    keyed.sort_unstable_by_key(|&(key, _)| key);
    meter.charge(keyed.len() * 10)?;
    for ties in keyed
        .chunk_by_mut(|a, b| a.0 == b.0)
        .filter(|ties| ties.len() > 1)
    {
        sort_by_chunks(ties, chunks.clone(), states, meter)?;
    }
    Ok(())
}

/// Up to 256 states, arranged to tell quickly whether one of them contains a given state.
struct Sieve<'a> {
    states: &'a States,
    chunks: Range<usize>,
    /// For each four regions of each chunk, and each subset of the four, the lanes that hold that subset.
    holders: Vec<[[Lanes; 16]; 16]>,
    alive: Lanes,
}

impl<'a> Sieve<'a> {
    fn new(states: &'a States) -> Self {
        let chunks = chunks_of(&states.band());
        Self {
            states,
            holders: vec![[[Lanes::ALL; _]; _]; chunks.len()],
            chunks,
            alive: Lanes::NONE,
        }
    }

    #[inline(always)]
    fn load(&mut self, chosen: &[u32]) {
        self.alive = Lanes::first(chosen.len());
        let mut tile = [Lanes::NONE; _];
        for (chunk, tables) in self.chunks.clone().zip(&mut self.holders) {
            fill_tile(
                &mut tile,
                chosen.iter().map(|&state| self.states.chunk(state, chunk)),
            );
            for (table, regions) in tables.iter_mut().zip(tile.as_chunks::<4>().0) {
                for (bit, &region) in regions.iter().enumerate() {
                    for subset in 0..1 << bit {
                        table[subset | 1 << bit] = table[subset] & region;
                    }
                }
            }
        }
    }

    /// Whether one of `lanes` contains `state`.
    #[inline(always)]
    fn covers(&self, state: u32, mut lanes: Lanes) -> bool {
        let chunks = &self.states.get(state)[self.chunks.clone()];
        for (&chunk, tables) in chunks.iter().zip(&self.holders).rev() {
            for (i, table) in tables.iter().enumerate() {
                lanes &= table[(chunk >> (4 * i)) as usize % 16];
            }
            if lanes.is_empty() {
                return false;
            }
        }
        !lanes.is_empty()
    }
}
