//! The commands that put another game on the table.

use super::{FloodController, Found, Origin, Purpose, Reply, Snapshot, Table, Update, phrases};
use crate::ai::advisor::{self, Advice, Advisor};
use crate::controller::{self, Flow, Refusal};
use crate::formats::Code;
use crate::model::flood::{Board, Color, Deal, Game, Level, Rules, Status};
use crate::model::grid::Shape;

impl Table {
    /// A board, with a game on it if there are rules.
    pub(super) fn new(board: Board, rules: Option<Rules>, origin: Origin) -> Self {
        let mut game = Game::new(board);
        if let Some(rules) = rules {
            game.start(rules);
        }
        Self {
            game,
            origin,
            advisor: Advisor::default(),
            helped: false,
        }
    }

    fn holds(&self, game: &Snapshot) -> bool {
        self.game
            .round()
            .is_ok_and(|round| *round.first() == game.first && round.history().all() == game.steps)
    }

    /// Whether moves or painted cells would be lost if `next` took this table's place.
    fn is_lost_to(&self, next: &Self) -> bool {
        match self.game.standing() {
            Some(now) => now.can_undo && now.status.is_open(),
            None => !self.game.board().is_one_color() && self.game.board() != next.game.board(),
        }
    }
}

impl FloodController {
    pub(super) fn new_board(&self, side: usize) -> Result<Flow, Refusal> {
        self.refuse_during_classic_game()?;
        let board = Shape::new(side, side).and_then(|shape| Board::blank(shape, Color::CLASSIC));
        Ok(self.lay(Table::new(
            board.ok_or_else(phrases::too_large)?,
            None,
            Origin::Handmade,
        )))
    }

    pub(super) fn start_classic(&self, limit: u32) -> Result<Flow, Refusal> {
        self.refuse_during_classic_game()?;
        let board = self.table()?.game.board().clone();
        self.lay(Table::new(
            board,
            Some(Rules {
                limit: Some(limit),
                classic: true,
            }),
            Origin::Handmade,
        ));
        Ok(self.report_standing())
    }

    pub(super) fn deal(&self, deal: Deal, origin: Origin) -> Result<Flow, Refusal> {
        Ok(self.find_limit(
            deal.board().ok_or_else(phrases::too_large)?,
            deal.level,
            origin,
        ))
    }

    pub(super) fn daily(&self, seed: u64) -> Result<Flow, Refusal> {
        self.deal(Deal::standard(seed), Origin::Daily(seed))
    }

    /// Has the solver find par. The game starts when it has.
    pub(super) fn find_limit(&self, board: Board, level: Level, origin: Origin) -> Flow {
        self.start_job(Purpose::Deal, move |cancel| {
            let par = advisor::find_par(&board, cancel);
            Found::Deal {
                board,
                par,
                level,
                origin,
            }
        })
    }

    pub(super) fn start_dealt(
        &self,
        board: Board,
        par: Advice,
        level: Level,
        origin: Origin,
    ) -> Flow {
        let rules = Rules {
            limit: level.limit(par.moves.len() as u32),
            classic: false,
        };
        let mut table = Table::new(board, Some(rules), origin);
        table.advisor.learn_par(par);
        self.begin(table)
    }

    pub(super) fn load(&self, Code { board, limit }: Code) -> Flow {
        self.begin(Table::new(
            board,
            Some(Rules {
                limit,
                classic: false,
            }),
            Origin::Loaded,
        ))
    }

    pub(super) fn begin(&self, table: Table) -> Flow {
        self.lay(table);
        self.say(Reply::Board);
        self.report_standing()
    }

    /// Drops the old game with its observers and its jobs, and observes the new one.
    pub(super) fn lay(&self, mut table: Table) -> Flow {
        self.report_attempt();
        let unfinished = self.table().is_ok_and(|old| old.is_lost_to(&table));
        let put_aside = self
            .restoring
            .take()
            .or_else(|| unfinished.then(|| self.snapshot())?);
        let returns = self
            .own_game
            .borrow()
            .as_ref()
            .is_some_and(|own| table.holds(own));
        if let Some(snapshot) = put_aside.filter(|_| !returns) {
            let restore = super::Command::Restore(Box::new(snapshot));
            self.views
                .notify(controller::Update::Abandoned(Box::new(restore.into())));
        }
        self.jobs.borrow_mut().withdraw(|_| true);
        self.update(Update::Began(table.origin));
        if let Some(par) = table.advisor.par() {
            self.update(Update::Par(par.into()));
        }
        table.game.observe(self.this.clone());
        self.table.replace(Some(table));
        Flow::Continue
    }

    fn refuse_during_classic_game(&self) -> Result<(), Refusal> {
        match self.table().ok().and_then(|table| table.game.standing()) {
            Some(now) if now.rules.classic && now.status == Status::Playing => {
                Err(phrases::under_way())
            }
            _ => Ok(()),
        }
    }
}
