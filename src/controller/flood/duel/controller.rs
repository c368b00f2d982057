//! Starts duels, and hands commands on to the one that is being played.

use std::rc::Rc;

use super::dealer::Dealer;
use super::referee::Referee;
use super::sitting::Sitting;
use super::{Command, Refusal, Request, Setup, Source};
use crate::controller::Frontend;
use crate::controller::flood::solo::{Done, Purpose, Solo};
use crate::controller::flood::{FloodIt, Origin, Snapshot, Update, Wait};
use crate::controller::game::Flow;
use crate::controller::job::Job;
use crate::controller::view::Outbox;
use crate::model::duel::Game;
use crate::model::flood::Board;

/// The methods that can start a duel take the game for one, which then makes way.
pub struct Duels {
    out: Rc<Outbox<FloodIt>>,
    in_window: bool,
    dealer: Dealer,
    pub current: Option<Referee>,
}

impl Duels {
    pub fn new(frontend: Frontend, out: Rc<Outbox<FloodIt>>) -> Self {
        Self {
            out,
            in_window: frontend == Frontend::Window,
            dealer: Dealer::default(),
            current: None,
        }
    }

    pub fn execute(&mut self, command: Command, solo: &mut Solo) -> Done {
        match (command, &mut self.current) {
            (Command::Start(request), _) => self.start(request, solo),
            (command @ (Command::Another | Command::Rematch), Some(referee)) => {
                let Sitting { setup, game, .. } = referee.sitting();
                let mut request = setup.another(game.first_board());
                if let Command::Rematch = command {
                    request.seats.reverse();
                }
                self.start(request, solo)
            }
            (Command::Proceed, Some(referee)) => referee.proceed(),
            (Command::Review, Some(referee)) => referee.review(),
            (Command::Prepare(request), _) if !self.dealer.is_awaited() => self.prepare(&request),
            _ => Ok(Flow::Continue),
        }
    }

    /// The snapshot is checked in full before it replaces the game.
    pub fn restore(&mut self, snapshot: &Snapshot, setup: Setup, solo: &mut Solo) -> Done {
        self.replace_game(Sitting::restored(snapshot, setup)?, solo);
        Ok(Flow::Continue)
    }

    /// Makes way if a game for one has begun, or has been asked for since a duel was.
    pub fn yield_to(&mut self, solo: &Solo) {
        let is_solo = |update: &_| matches!(update, Update::Began(origin) if !matches!(origin, Origin::Duel(_)));
        if self.out.holds(is_solo) {
            self.leave();
        } else if solo.jobs.is_pending(|purpose| purpose == Purpose::Deal) {
            self.dealer.set_waiting(None);
        }
    }

    pub fn wait(&self) -> Option<Wait> {
        let is_busy = self.current.as_ref().is_some_and(Referee::is_busy);
        let deal = self.dealer.is_awaited().then_some(Wait::Deal);
        deal.or(is_busy.then_some(Wait::Answer))
    }

    pub fn next_job(&mut self) -> Option<Job> {
        let own = self.current.as_mut().and_then(Referee::next_job);
        own.or_else(|| self.dealer.next_job())
    }

    pub fn take_answer(&mut self, solo: &mut Solo) -> Option<Done> {
        match self.dealer.take() {
            Some((board, setup)) => Some(self.begin(board, setup, solo)),
            None => self.current.as_mut()?.take_answer(),
        }
    }

    fn leave(&mut self) {
        self.dealer.set_waiting(None);
        if let Some(referee) = self.current.take() {
            referee.leave();
        }
    }

    fn start(&mut self, request: Request, solo: &mut Solo) -> Done {
        self.prepare(&request)?;
        let Source::Given(board) = request.source else {
            solo.jobs.cancel(|_| true);
            self.dealer.set_waiting(Some(request.seats));
            let ready = self.dealer.take();
            return ready.map_or(Ok(Flow::Continue), |(board, setup)| {
                self.begin(board, setup, solo)
            });
        };
        let setup = Setup {
            seats: request.seats,
            seed: request.seed.unwrap_or_default(),
            dealt: false,
        };
        self.begin(board, setup, solo)
    }

    fn prepare(&mut self, request: &Request) -> Done {
        if let Source::Dealt { shape, colors } = request.source {
            let prepared = self.dealer.prepare(shape, colors, request.seed);
            prepared.map_err(Refusal::Board)?;
        }
        Ok(Flow::Continue)
    }

    fn begin(&mut self, board: Board, setup: Setup, solo: &mut Solo) -> Done {
        let game = Game::new(board).map_err(Refusal::Board)?;
        self.replace_game(Sitting::new(game, setup), solo).report()
    }

    fn replace_game(&mut self, sitting: Sitting, solo: &mut Solo) -> &mut Referee {
        solo.leave(None);
        self.leave();
        if self.in_window {
            // A board that is being played is one that can be dealt.
            let _ = self.prepare(&sitting.setup.another(sitting.game.first_board()));
        }
        let referee = Referee::new(self.out.clone(), sitting, self.in_window);
        self.current.insert(referee)
    }
}
