//! Deals fair boards, one of them ahead of time.

use crate::ai::duel;
use crate::controller::Seat;
use crate::controller::job::{Job, Jobs};
use crate::model::duel::{BoardError, Deal};
use crate::model::flood::Board;
use crate::model::grid::Shape;

use super::Setup;

#[derive(Default)]
pub struct Dealer {
    jobs: Jobs<(), Option<Board>>,
    /// The deal that is being proven, or that lies ready with its board.
    next: Option<(Deal, Option<Board>)>,
    /// Who waits for that deal.
    waiting: Option<[Seat; 2]>,
}

impl Dealer {
    /// Sees to it that a deal of this kind is on its way. Without a seed, any will do.
    pub fn prepare(
        &mut self,
        shape: Shape,
        colors: u8,
        seed: Option<u64>,
    ) -> Result<(), BoardError> {
        let next = self.next.as_ref().map(|(deal, _)| *deal);
        let of_kind = next.filter(|deal| (deal.shape(), deal.colors()) == (shape, colors));
        let seed = seed.or(of_kind.map(|deal| deal.seed));
        let deal = Deal::new(shape, colors, seed.unwrap_or_else(rand::random))?;
        if next != Some(deal) {
            self.next = Some((deal, None));
            self.jobs.start((), move |cancel| duel::deal(&deal, cancel));
        }
        Ok(())
    }

    /// Says who waits for the next deal, if anyone does.
    pub fn set_waiting(&mut self, seats: Option<[Seat; 2]>) {
        self.waiting = seats;
    }

    pub fn is_awaited(&self) -> bool {
        self.waiting.is_some()
    }

    pub fn next_job(&mut self) -> Option<Job> {
        self.jobs.next_unstarted()
    }

    /// Hands the deal over, if it is both awaited and ready.
    pub fn take(&mut self) -> Option<(Board, Setup)> {
        let (deal, board) = self.next.as_mut()?;
        if let Some(dealt) = self.jobs.next_answer() {
            *board = dealt;
        }
        let setup = Setup {
            seats: self.waiting?,
            seed: deal.seed,
            dealt: true,
        };
        let board = board.take()?;
        (self.next, self.waiting) = (None, None);
        Some((board, setup))
    }
}
