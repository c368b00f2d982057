//! What a search may spend.

use crate::ai::solver::Cancel;

pub struct Budget<'a> {
    pub left: u64,
    cancel: &'a Cancel,
}

impl<'a> Budget<'a> {
    pub fn of(work: u64, cancel: &'a Cancel) -> Self {
        Self { left: work, cancel }
    }

    pub fn endless(cancel: &'a Cancel) -> Self {
        Self::of(u64::MAX, cancel)
    }

    /// `None` tells the search to stop.
    #[inline(always)]
    pub fn spend(&mut self, work: u64) -> Option<()> {
        self.left = self.left.checked_sub(work)?;
        (!self.cancel.is_cancelled()).then_some(())
    }
}
