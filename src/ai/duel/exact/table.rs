//! The bounds that the search has proven, by state.

use crate::ai::duel::state::State;

/// 768 KiB in all. A larger table saves fewer nodes than it costs in misses of the cache.
const BUCKET_BITS: u32 = 14;

/// A whole state, not a hash of it: a proof must not rest on luck.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Key {
    /// The free cells, less those that touch only one player, and only the other. Which cells
    /// touch both then follows from the free ones.
    cells: [u64; 2],
    colors_and_idle_moves: u16,
}

impl Key {
    #[inline(always)]
    pub fn of(state: &State<u64>) -> Self {
        let State {
            free, mine, theirs, ..
        } = *state;
        let [a, b, c] = [state.my_color, state.their_color, state.idle_moves].map(u16::from);
        Self {
            cells: [free ^ (mine & !theirs), free ^ (theirs & !mine)],
            colors_and_idle_moves: a << 8 | b << 4 | c,
        }
    }

    #[inline(always)]
    fn bucket(&self) -> usize {
        const ODD: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xc2b2_ae3d_27d4_eb4f];
        let [a, b] = [0, 1].map(|half| self.cells[half].wrapping_mul(ODD[half]));
        let mixed = a ^ b.rotate_left(32) ^ u64::from(self.colors_and_idle_moves);
        (mixed.wrapping_mul(ODD[0]) >> (64 - BUCKET_BITS)) as usize
    }
}

#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub least: i8,
    pub most: i8,
    /// The colour that proved `least`.
    pub best: Option<u8>,
    /// The logarithm of the nodes that the proof took.
    pub effort: u8,
}

/// A [`Key`] and its [`Bounds`], without the padding that they would have side by side.
#[derive(Clone, Copy, Default)]
struct Entry {
    cells: [u64; 2],
    colors_and_idle_moves: u16,
    bounds: Bounds,
}

impl Entry {
    #[inline(always)]
    fn has(&self, key: &Key) -> bool {
        self.cells == key.cells && self.colors_and_idle_moves == key.colors_and_idle_moves
    }
}

pub struct Table(Vec<[Entry; 2]>);

impl Table {
    pub fn new() -> Self {
        Self(vec![Default::default(); 1 << BUCKET_BITS])
    }

    #[inline(always)]
    pub fn get(&self, key: &Key) -> Option<Bounds> {
        let entry = self.0[key.bucket()].iter().find(|entry| entry.has(key));
        entry.map(|entry| entry.bounds)
    }

    /// Starts to load a key's bucket, so that several misses of the cache overlap.
    #[inline(always)]
    pub fn fetch(&self, key: &Key) {
        let [first, second] = &self.0[key.bucket()];
        std::hint::black_box((first.cells[0], second.bounds.effort));
    }

    /// Where there is no room, the proof that took less effort gives way.
    #[inline(always)]
    pub fn put(&mut self, key: &Key, bounds: Bounds) {
        let bucket = &mut self.0[key.bucket()];
        let cheaper = usize::from(bucket[1].bounds.effort < bucket[0].bounds.effort);
        let place = bucket.iter().position(|entry| entry.has(key));
        bucket[place.unwrap_or(cheaper)] = Entry {
            cells: key.cells,
            colors_and_idle_moves: key.colors_and_idle_moves,
            bounds,
        };
    }
}
