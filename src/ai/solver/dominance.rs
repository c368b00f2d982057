//! Drops states that another state of their layer contains: whatever wins from the smaller wins from the larger.

use std::mem;

use super::cpu::Cpu;
use super::lanes::{LANES, Lanes, Rows};
use super::limits::{AT_ONCE, Meter, Stopped, cost};
use super::states::States;

/// The most states of which all pairs are compared.
pub const FEW: usize = 4096;

/// Among more, how many of the states that follow a sieveful are put through it.
const WINDOW: usize = 256;

/// For each subset of four regions, the lanes that hold all of it.
type Table = [Lanes; 16];

/// Holds up to 256 states, arranged to tell quickly whether one of them contains a given state.
pub struct Sieve {
    cpu: Cpu,
    /// Sixteen tables for each chunk of a state.
    tables: Vec<[Table; 16]>,
    rows: Rows,
    /// The states to be compared, each after all that contain it.
    order: Vec<u32>,
}

impl Sieve {
    pub fn new(cpu: Cpu) -> Self {
        Self {
            cpu,
            tables: Vec::with_capacity(4),
            rows: Rows::ZERO,
            order: Vec::with_capacity(LANES),
        }
    }

    /// Fills `kept` with the numbers of the states worth keeping. Each of the others is contained in one of these.
    pub fn undominated(
        &mut self,
        states: &States,
        kept: &mut Vec<u32>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        if states.len() <= FEW {
            meter.charge(states.len() * states.chunks() * cost::FETCH)?;
            self.cpu.run(
                #[inline(always)]
                || largest_first(states, &mut self.order),
            );
            return self.sift_all(states, FEW, usize::MAX, kept, meter);
        }
        // To compare all pairs would cost more than it saves. In this order, most states that are contained in
        // another come shortly after it.
        self.order = sorted(states, meter)?;
        self.sift_all(states, WINDOW, usize::MAX, kept, meter)
    }

    /// Likewise, but lowest rank first, and it may stop once it has more than `width`.
    pub fn undominated_by_rank(
        &mut self,
        states: &States,
        ranks: &[u32],
        width: usize,
        kept: &mut Vec<u32>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let key = |(state, &rank)| u64::from(rank) << 32 | state as u64;
        let mut keys: Vec<u64> = ranks.iter().enumerate().map(key).collect();
        keys.sort_unstable();
        meter.charge(keys.len() * cost::SORTING)?;
        self.order.clear();
        self.order.extend(keys.iter().map(|&key| key as u32));
        self.sift_all(states, WINDOW, width, kept, meter)
    }

    /// Compares each sieveful of `order` with itself and with the next `window` states, until over `enough` are kept.
    fn sift_all(
        &mut self,
        states: &States,
        window: usize,
        enough: usize,
        kept: &mut Vec<u32>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        if self.tables.len() < states.chunks() {
            self.tables
                .resize_with(states.chunks(), || [[Lanes::NONE; _]; _]);
        }

        kept.clear();
        let mut order = mem::take(&mut self.order);
        let mut rest = &mut order[..];
        while !rest.is_empty() && kept.len() <= enough {
            let (held, after) = rest.split_at_mut(rest.len().min(LANES));
            let window = after.len().min(window);
            let dropped = self.cpu.run(
                #[inline(always)]
                || {
                    self.load(states, held);
                    self.sift_held(states, held, kept);
                    self.sift(states, &mut after[..window])
                },
            );
            let sifting = (held.len() + window) * cost::SIFTING;
            meter.charge(states.chunks() * (2 * cost::TRANSPOSITION + sifting))?;
            rest = &mut after[dropped..];
        }
        self.order = order;
        Ok(())
    }

    #[inline(always)]
    fn load(&mut self, states: &States, held: &[u32]) {
        for (chunk, tables) in self.tables[..states.chunks()].iter_mut().enumerate() {
            self.rows.slice(states.column(chunk, held.iter().copied()));
            for (index, table) in tables.iter_mut().enumerate() {
                let region = |i| self.rows.word(4 * index + i);
                let (a, b, c, d) = (region(0), region(1), region(2), region(3));
                let (low, high) = ([Lanes::ALL, a, b, a & b], [Lanes::ALL, c, d, c & d]);
                for (subset, holders) in table.iter_mut().enumerate() {
                    *holders = low[subset % 4] & high[subset / 4];
                }
            }
        }
    }

    /// Appends to `kept` those of the sieve's own states that no earlier one contains.
    #[inline(always)]
    fn sift_held(&self, states: &States, held: &[u32], kept: &mut Vec<u32>) {
        let mut count = kept.len();
        kept.resize(count + held.len(), 0);
        let places = &mut kept[..];
        for (lane, &state) in held.iter().enumerate() {
            places[count] = state;
            count += usize::from((self.holders(states.get(state)) & Lanes::first(lane)).is_empty());
        }
        kept.truncate(count);
    }

    /// Moves the `candidates` that no held state contains to the end, in order. Returns how many others there were.
    #[inline(always)]
    fn sift(&self, states: &States, candidates: &mut [u32]) -> usize {
        let mut first_kept = candidates.len();
        for place in (0..candidates.len()).rev() {
            let state = candidates[place];
            candidates[first_kept - 1] = state;
            first_kept -= usize::from(self.holders(states.get(state)).is_empty());
        }
        first_kept
    }

    /// The lanes that contain `state`.
    #[inline(always)]
    fn holders(&self, state: &[u64]) -> Lanes {
        let mut lanes = Lanes::ALL;
        for (&chunk, tables) in state.iter().zip(&self.tables) {
            // The far chunks are often empty.
            if chunk == 0 {
                continue;
            }
            for (i, table) in tables.iter().enumerate() {
                lanes &= table[(chunk >> (4 * i)) as usize % 16];
            }
        }
        lanes
    }
}

/// Fills `order` with the states by falling number of regions, by a counting sort.
#[inline(always)]
fn largest_first(states: &States, order: &mut Vec<u32>) {
    let missing = |state| {
        states
            .get(state)
            .iter()
            .map(|chunk| chunk.count_zeros() as usize)
            .sum::<usize>()
    };
    let mut starts = vec![0u32; 64 * states.chunks() + 1];
    let all = 0..states.len() as u32;
    for state in all.clone() {
        starts[missing(state)] += 1;
    }
    let mut total = 0;
    for start in &mut starts {
        total += mem::replace(start, total);
    }
    order.resize(all.len(), 0);
    for state in all {
        let place = &mut starts[missing(state)];
        order[*place as usize] = state;
        *place += 1;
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
    for some in entries.chunks_mut(AT_ONCE) {
        for entry in &mut *some {
            entry.key = !states.get(entry.state)[chunk];
        }
        meter.charge(some.len() * cost::FETCH)?;
    }
    sort_by_key(entries, meter)?;
    for ties in entries.chunk_by_mut(|a, b| a.key == b.key) {
        if ties.len() > 1 {
            sort_by_chunks(ties, chunk, states, meter)?;
        }
    }
    Ok(())
}

/// Sorts in several goes, so that a limit need not wait for a sort of millions.
fn sort_by_key(entries: &mut [Entry], meter: &mut Meter) -> Result<(), Stopped> {
    meter.charge(entries.len() * cost::SORTING)?;
    if entries.len() <= AT_ONCE {
        entries.sort_unstable_by_key(|entry| entry.key);
        return Ok(());
    }
    let (lower, _, higher) =
        entries.select_nth_unstable_by_key(entries.len() / 2, |entry| entry.key);
    sort_by_key(lower, meter)?;
    sort_by_key(higher, meter)
}
