//! A list of states, each a row of bits.
//!
//! A state is the set of regions that are *reached*: flooded, or touching the flood. Which of them are flooded
//! does not matter, for a region is only ever flooded to reach its neighbours.

use std::ops::Range;

/// States of one board, in one allocation. Bit `r % 64` of a state's chunk `r / 64` stands for region `r`.
pub struct States {
    chunks: Vec<u64>,
    /// Chunks a state.
    stride: usize,
    /// Every state holds all regions before this range, and none after it.
    band: Range<usize>,
}

impl States {
    pub fn new(regions: usize) -> Self {
        Self {
            chunks: Vec::new(),
            stride: regions.div_ceil(64),
            band: regions..0,
        }
    }

    /// The list of the one state that has reached these regions.
    pub fn single(reached: &[bool]) -> Self {
        let pack = |bits: &[bool]| {
            bits.iter()
                .rfold(0, |chunk, &bit| chunk << 1 | u64::from(bit))
        };
        let chunks: Vec<u64> = reached.chunks(64).map(pack).collect();
        Self {
            stride: chunks.len(),
            chunks,
            band: 0..reached.len(),
        }
    }

    pub fn len(&self) -> usize {
        self.chunks.len() / self.stride
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.chunks[..])
    }

    #[inline(always)]
    pub fn get(&self, state: u32) -> &[u64] {
        &self.chunks[state as usize * self.stride..][..self.stride]
    }

    #[inline(always)]
    pub fn chunk(&self, state: u32, chunk: usize) -> u64 {
        self.chunks[state as usize * self.stride + chunk]
    }

    /// The regions in which the states may differ.
    pub fn band(&self) -> Range<usize> {
        self.band.clone()
    }

    /// Appends `count` states that hold no region after `band` and all before it, and returns them to have the
    /// band's chunks filled in.
    #[inline(always)]
    pub fn append(&mut self, count: usize, band: Range<usize>) -> &mut [u64] {
        let old = self.chunks.len();
        self.chunks.resize(old + count * self.stride, 0);
        let new = &mut self.chunks[old..];
        for chunk in 0..band.start / 64 {
            for state in new.chunks_exact_mut(self.stride) {
                state[chunk] = u64::MAX;
            }
        }
        self.band = self.band.start.min(band.start)..self.band.end.max(band.end);
        new
    }

    pub fn stride(&self) -> usize {
        self.stride
    }

    /// A list of the `chosen` states, in that order.
    pub fn select(&self, chosen: &[u32]) -> Self {
        let mut chunks = Vec::with_capacity(chosen.len() * self.stride);
        for &state in chosen {
            chunks.extend_from_slice(self.get(state));
        }
        Self {
            chunks,
            stride: self.stride,
            band: self.band(),
        }
    }
}

/// The chunks that hold `regions`.
pub fn chunks_of(regions: &Range<usize>) -> Range<usize> {
    regions.start / 64..regions.end.div_ceil(64)
}
