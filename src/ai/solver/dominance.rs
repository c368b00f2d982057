//! Drops states that another state of their layer contains: whatever wins from the smaller wins from the larger.

use std::array;

use super::cpu::Cpu;
use super::lanes::{LANES, Lanes, Rows};
use super::limits::{Meter, PIECE, Stopped, cost};
use super::states::States;

/// How many of the states that follow a sieveful are put through it.
const WINDOW: usize = 256;

/// For each subset of four regions, the lanes that hold all of it.
type Table = [Lanes; 16];

/// Holds up to 256 states, arranged to tell quickly whether one of them contains a given state.
pub struct Sieve {
    cpu: Cpu,
    /// Sixteen tables for each chunk of a state.
    tables: Vec<[Table; 16]>,
    rows: Rows,
}

impl Sieve {
    pub fn new(cpu: Cpu) -> Self {
        Self {
            cpu,
            tables: Vec::new(),
            rows: Rows::ZERO,
        }
    }

    /// The numbers of the states worth keeping. Each of the others is contained in one of these.
    ///
    /// To compare all pairs would cost more than it saves. Once the states are sorted, most that are contained in
    /// another come shortly after it, and so only those pairs are compared.
    pub fn undominated(&mut self, states: &States, meter: &mut Meter) -> Result<Vec<u32>, Stopped> {
        let mut order = match states.len() {
            few @ ..=LANES => (0..few as u32).collect(),
            _ => sorted(states, meter)?,
        };
        if self.tables.len() < states.chunks() {
            self.tables.resize(states.chunks(), [[Lanes::NONE; _]; _]);
        }

        let mut kept = Vec::with_capacity(order.len());
        let mut rest = &mut order[..];
        while !rest.is_empty() {
            let (held, after) = rest.split_at_mut(rest.len().min(LANES));
            let window = after.len().min(WINDOW);
            let dropped = self.cpu.run(
                #[inline(always)]
                || {
                    self.load(states, held);
                    let lanes = self.sift_held(states, held, &mut kept);
                    self.sift(states, lanes, &mut after[..window])
                },
            );
            let sifting = (held.len() + window) * cost::SIFTING;
            meter.charge(states.chunks() * (2 * cost::TRANSPOSITION + sifting))?;
            rest = &mut after[dropped..];
        }
        Ok(kept)
    }

    #[inline(always)]
    fn load(&mut self, states: &States, held: &[u32]) {
        for (chunk, tables) in self.tables[..states.chunks()].iter_mut().enumerate() {
            let mut regions = self.rows.slice(states.column(chunk, held.iter().copied()));
            for table in tables {
                let [a, b, c, d] = array::from_fn(|_| regions.next().unwrap_or_default());
                let (low, high) = ([Lanes::ALL, a, b, a & b], [Lanes::ALL, c, d, c & d]);
                for (subset, holders) in table.iter_mut().enumerate() {
                    *holders = low[subset % 4] & high[subset / 4];
                }
            }
        }
    }

    /// Compares the sieve's own states with each other. Appends the survivors to `kept`, and returns their lanes.
    #[inline(always)]
    fn sift_held(&self, states: &States, held: &[u32], kept: &mut Vec<u32>) -> Lanes {
        // A state that is dropped drops no other, so that one of several equal states stays.
        let mut alive = Lanes::first(held.len());
        for (lane, &state) in held.iter().enumerate() {
            let others = alive.without(Lanes::only(lane));
            let dominated = !(self.holders(states.get(state)) & others).is_empty();
            alive = [alive, others][usize::from(dominated)];
        }
        let mut buffer = [0; _];
        kept.extend(
            alive
                .list(&mut buffer)
                .iter()
                .map(|&lane| held[usize::from(lane)]),
        );
        alive
    }

    /// Moves the `candidates` that none of `lanes` contains to the end, in order. Returns how many others there were.
    #[inline(always)]
    fn sift(&self, states: &States, lanes: Lanes, candidates: &mut [u32]) -> usize {
        let mut first_kept = candidates.len();
        for place in (0..candidates.len()).rev() {
            let state = candidates[place];
            candidates[first_kept - 1] = state;
            first_kept -= usize::from((self.holders(states.get(state)) & lanes).is_empty());
        }
        first_kept
    }

    /// The lanes that contain `state`.
    #[inline(always)]
    fn holders(&self, state: &[u64]) -> Lanes {
        let mut lanes = Lanes::ALL;
        for (&chunk, tables) in state.iter().zip(&self.tables) {
            for (i, table) in tables.iter().enumerate() {
                lanes &= table[(chunk >> (4 * i)) as usize % 16];
            }
        }
        lanes
    }
}

/// The different states in falling order as numbers, the farthest region most significant. A superset comes first.
fn sorted(states: &States, meter: &mut Meter) -> Result<Vec<u32>, Stopped> {
    let mut entries: Vec<_> = (0..states.len() as u32)
        .map(|state| Entry {
            key: 0,
            state,
            repeated: false,
        })
        .collect();
    sort_by_chunks(&mut entries, states.chunks(), states, meter)?;
    entries.retain(|entry| !entry.repeated);
    Ok(entries.iter().map(|entry| entry.state).collect())
}

struct Entry {
    key: u64,
    state: u32,
    repeated: bool,
}

/// Sorts states that differ only in their first so many `chunks`.
fn sort_by_chunks(
    entries: &mut [Entry],
    chunks: usize,
    states: &States,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    let Some(chunk) = chunks.checked_sub(1) else {
        // Which of equal states stays must not depend on how the library sorts.
        let first = entries.iter().map(|entry| entry.state).min();
        for entry in entries {
            entry.repeated = Some(entry.state) != first;
        }
        return Ok(());
    };
    for piece in entries.chunks_mut(PIECE) {
        for entry in &mut *piece {
            entry.key = !states.get(entry.state)[chunk];
        }
        meter.charge(piece.len() * cost::FETCH)?;
    }
    sort_by_key(entries, meter)?;
    for ties in entries.chunk_by_mut(|a, b| a.key == b.key) {
        if ties.len() > 1 {
            sort_by_chunks(ties, chunk, states, meter)?;
        }
    }
    Ok(())
}

/// Sorts in pieces, so that a limit need not wait for a sort of millions.
fn sort_by_key(entries: &mut [Entry], meter: &mut Meter) -> Result<(), Stopped> {
    meter.charge(entries.len() * cost::SORTING)?;
    if entries.len() <= PIECE {
        entries.sort_unstable_by_key(|entry| entry.key);
        return Ok(());
    }
    let (lower, _, higher) =
        entries.select_nth_unstable_by_key(entries.len() / 2, |entry| entry.key);
    sort_by_key(lower, meter)?;
    sort_by_key(higher, meter)
}
