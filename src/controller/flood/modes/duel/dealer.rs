//! Deals fair boards, one of them ahead of time.

use super::{DuelGame, Refusal, Request, Setup, Source};
use crate::ai::duel;
use crate::ai::solver::Cancel;
use crate::controller::Seat;
use crate::controller::job::{Job, Jobs};
use crate::model::duel::Position;
use crate::model::duel::{BoardError, Deal};
use crate::model::flood::Board;
use crate::model::grid::Shape;

/// It outlives each duel, so that the next board can be ready before it is asked for.
#[derive(Default)]
pub struct Dealer {
    jobs: Jobs<(), Option<(Deal, Board)>>,
    /// The next deal, with its board once a job has found a fair one.
    next: Option<(Deal, Option<Board>)>,
    /// The players, if a duel is waiting to start on that deal.
    waiting: Option<[Seat; 2]>,
}

impl Dealer {
    /// Returns the duel at once if its board is given. A dealt one comes from [`Dealer::take`].
    pub fn request(&mut self, request: Request) -> Result<Option<DuelGame>, Refusal> {
        match request.source {
            Source::Dealt { shape, colors } => {
                self.prepare(shape, colors, request.seed)
                    .map_err(Refusal::Board)?;
                self.waiting = Some(request.seats);
                Ok(None)
            }
            Source::Given(board) => {
                let setup = Setup {
                    seats: request.seats,
                    seed: request.seed.unwrap_or_default(),
                    dealt: false,
                };
                DuelGame::new(board, setup).map(Some)
            }
        }
    }

    /// Starts on the board that `request` would need, unless a duel is waiting for another.
    pub fn deal_ahead(&mut self, request: &Request) -> Result<(), Refusal> {
        match request.source {
            Source::Dealt { shape, colors } if !self.is_awaited() => self
                .prepare(shape, colors, request.seed)
                .map_err(Refusal::Board),
            _ => Ok(()),
        }
    }

    /// Starts a deal of this kind, unless the next one is such a deal. Without a seed, any will do.
    fn prepare(&mut self, shape: Shape, colors: u8, seed: Option<u64>) -> Result<(), BoardError> {
        let next = self.next.as_ref().map(|(deal, _)| *deal);
        let of_kind = next.filter(|deal| (deal.shape(), deal.colors()) == (shape, colors));
        let may_redeal = seed.is_none();
        let seed = seed.or(of_kind.map(|deal| deal.seed));
        let deal = Deal::new(shape, colors, seed.unwrap_or_else(rand::random))?;
        if next != Some(deal) {
            self.next = Some((deal, None));
            self.jobs
                .start((), move |cancel| deal_board(deal, may_redeal, cancel));
        }
        Ok(())
    }

    pub fn stop_waiting(&mut self) {
        self.waiting = None;
    }

    pub fn is_awaited(&self) -> bool {
        self.waiting.is_some()
    }

    pub fn next_job(&mut self) -> Option<Job> {
        self.jobs.next_unstarted()
    }

    /// The duel that was waiting, once its board is ready.
    pub fn take(&mut self) -> Option<Result<DuelGame, Refusal>> {
        let (deal, board) = self.next.as_mut()?;
        if let Some(Some((dealt, found))) = self.jobs.next_answer() {
            (*deal, *board) = (dealt, Some(found));
        }
        let setup = Setup {
            seats: self.waiting?,
            seed: deal.seed,
            dealt: true,
        };
        let board = board.take()?;
        (self.next, self.waiting) = (None, None);
        Some(DuelGame::new(board, setup))
    }
}

/// If any seed will do, passes over those on whose board the first move can take nothing.
fn deal_board(mut deal: Deal, may_redeal: bool, cancel: &Cancel) -> Option<(Deal, Board)> {
    loop {
        let board = duel::deal(&deal, cancel)?;
        let start = Position::start(board.clone()).ok()?;
        if !may_redeal || start.moves().any(|color| !start.gain(color).is_empty()) {
            return Some((deal, board));
        }
        deal.seed = rand::random();
    }
}
