//! A list of states, each a row of bits.
//!
//! A state is the set of regions that are *reached*: flooded, or touching the flood. Which of them are flooded
//! does not matter, for a region is only ever flooded to reach its neighbours.

use std::ops::Range;

use super::lanes::Rows;

/// States that all hold every region before some band, and none after it. Only the band is stored, in chunks of 64
/// regions.
#[derive(Clone)]
pub struct States {
    band: Range<usize>,
    /// Chunks a state.
    chunks: usize,
    bits: Vec<u64>,
}

impl States {
    pub const EMPTY: Self = Self {
        band: 0..0,
        chunks: 1,
        bits: Vec::new(),
    };

    /// An empty list with room for so many chunks in all.
    pub fn with_room(chunks: usize) -> Self {
        Self {
            bits: Vec::with_capacity(chunks),
            ..Self::EMPTY
        }
    }

    /// Empties the list, for states with another band.
    pub fn reset(&mut self, band: Range<usize>) {
        self.chunks = band.len().div_ceil(64);
        self.band = band;
        self.bits.clear();
    }

    /// An empty list, for states of so many regions.
    pub fn of_regions(regions: usize) -> Self {
        let mut states = Self::EMPTY;
        states.reset(0..regions);
        states
    }

    /// Appends the state that has reached these regions. The band must be all of them.
    pub fn push(&mut self, reached: &[bool]) {
        let pack = |bits: &[bool]| {
            bits.iter()
                .rfold(0, |chunk, &bit| chunk << 1 | u64::from(bit))
        };
        self.bits.extend(reached.chunks(64).map(pack));
    }

    #[cfg(test)]
    pub fn from_rows<const CHUNKS: usize>(rows: &[[u64; CHUNKS]]) -> Self {
        Self {
            band: 0..64 * CHUNKS,
            chunks: CHUNKS,
            bits: rows.concat(),
        }
    }

    pub fn len(&self) -> usize {
        self.bits.len() / self.chunks
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.bits[..])
    }

    pub fn band(&self) -> Range<usize> {
        self.band.clone()
    }

    /// The number of chunks in a state.
    pub fn chunks(&self) -> usize {
        self.chunks
    }

    #[inline(always)]
    pub fn get(&self, state: u32) -> &[u64] {
        &self.bits[state as usize * self.chunks..][..self.chunks]
    }

    /// The same `chunk` of each `chosen` state.
    #[inline(always)]
    pub fn column(
        &self,
        chunk: usize,
        chosen: impl ExactSizeIterator<Item = u32>,
    ) -> impl ExactSizeIterator<Item = u64> {
        let (bits, stride) = (&self.bits[chunk..], self.chunks);
        chosen.map(move |state| bits[state as usize * stride])
    }

    /// From the first region that some `chosen` state lacks, to the last that one of them holds.
    pub fn varying(&self, chosen: Range<u32>) -> Range<usize> {
        let column = |chunk| self.column(chunk, chosen.clone());
        let first = (0..self.chunks).find_map(|chunk| {
            let lacked = column(chunk).fold(0, |lacked, bits| lacked | !bits);
            (lacked != 0).then(|| 64 * chunk + lacked.trailing_zeros() as usize)
        });
        let last = (0..self.chunks).rev().find_map(|chunk| {
            let held = column(chunk).fold(0, |held, bits| held | bits);
            Some(64 * chunk + held.checked_ilog2()? as usize)
        });
        let start = self.band.start;
        first.map_or(self.band.end, |first| start + first)
            ..last.map_or(start, |last| start + last + 1)
    }

    /// Appends the states in `lanes` of `chunks`.
    #[inline(always)]
    pub fn append(&mut self, chunks: &[Rows], lanes: &[u8]) {
        let old = self.bits.len();
        self.bits.resize(old + lanes.len() * self.chunks, 0);
        for (chunk, rows) in chunks.iter().enumerate() {
            for (state, &lane) in self.bits[old..].chunks_exact_mut(self.chunks).zip(lanes) {
                state[chunk] = rows.get(lane);
            }
        }
    }

    /// An empty list with the same band, and room for so many states.
    pub fn like(&self, states: usize) -> Self {
        Self {
            band: self.band(),
            chunks: self.chunks,
            bits: Vec::with_capacity(states * self.chunks),
        }
    }

    /// Appends the `chosen` states of a list with the same band.
    pub fn extend_from(&mut self, other: &Self, chosen: &[u32]) {
        let old = self.bits.len();
        self.bits.resize(old + chosen.len() * self.chunks, 0);
        for chunk in 0..self.chunks {
            let column = other.column(chunk, chosen.iter().copied());
            for (state, bits) in self.bits[old..].chunks_exact_mut(self.chunks).zip(column) {
                state[chunk] = bits;
            }
        }
    }
}
