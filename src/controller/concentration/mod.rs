//! The controller of Concentration.

mod command;
mod message;
mod picture;
mod refusals;
mod seat;
mod snapshot;

use std::cell::{RefCell, RefMut};
use std::rc::{Rc, Weak};

pub(super) use command::SYNTAX;
pub use command::{Command, Deal};
pub use message::{Reply, Update};
pub use picture::{Picture, Seen};
pub use seat::Seat;
pub use snapshot::Snapshot;
use tr::tr;

use super::view::Views;
use super::{Ended, Flow, Refusal};
use crate::model::concentration::{Event, Game, Layout, MAX_PLAYERS, RuleError, Turn};
use crate::model::grid::{Coord, Grid};
use crate::model::observer::Observer;

/// Carries out commands on the game, observes it, and passes its changes on to the views.
pub struct ConcentrationController {
    this: Weak<Self>,
    views: Rc<Views>,
    /// Whether a view's timer sends [`Command::Proceed`]. If not, the game moves on at once.
    paced: bool,
    table: RefCell<Option<Table>>,
}

struct Table {
    game: Game,
    deal: Deal,
}

impl Observer<Event> for ConcentrationController {
    fn notify(&self, event: &Event) {
        self.update(Update::Game(*event));
    }
}

impl ConcentrationController {
    pub(super) fn new(views: Rc<Views>, paced: bool) -> Rc<Self> {
        Rc::new_cyclic(|this| Self {
            this: this.clone(),
            views,
            paced,
            table: RefCell::default(),
        })
    }

    pub(super) fn execute(&self, command: Command) -> Result<Flow, Refusal> {
        match command {
            Command::Deal(deal) => {
                check_seats(&deal.seats)?;
                let layout = Layout::deal(deal.shape, deal.rule, deal.seed)?;
                self.lay(deal, layout);
            }
            Command::Restart => {
                let (deal, layout) = self
                    .table()
                    .map(|table| (table.deal.clone(), table.game.layout().clone()))?;
                self.lay(deal, layout);
            }
            Command::Restore(snapshot) => self.restore(&snapshot)?,
            Command::Flip(place) => self.table()?.flip_typed(place)?,
            Command::Pick(at) => self.table()?.pick(at),
            Command::Point(at) => self.table()?.game.place_cursor(at)?,
            Command::Proceed => drop(self.table()?.proceed()),
            Command::Move(direction) => {
                let game = &mut self.table()?.game;
                game.move_cursor(direction)?;
                self.say(Reply::Cursor(game.cursor()));
            }
            Command::Show => self.table().map(|_| self.say(Reply::Board))?,
            Command::Legend => self.say(Reply::Legend),
        }
        let Ok(mut table) = self.table() else {
            return Ok(Flow::Continue);
        };
        while !self.paced && table.proceed() {}
        Ok(match table.game.turn() {
            Turn::Over(_) => Flow::GameOver(Ended::Dealt),
            _ => Flow::Continue,
        })
    }

    /// Drops the old game with its observers, and observes the new one.
    fn lay(&self, deal: Deal, layout: Layout) {
        let unfinished = self.table().is_ok_and(|old| {
            !old.game.flips().is_empty() && !matches!(old.game.turn(), Turn::Over(_))
        });
        if unfinished && let Some(snapshot) = self.snapshot() {
            let restore = Command::Restore(Box::new(snapshot));
            self.views
                .notify(super::Update::Abandoned(Box::new(restore.into())));
        }
        self.update(Update::Began(deal.clone()));
        let observer: Weak<dyn Observer<Event>> = self.this.clone();
        let game = Game::new(layout, deal.seats.len(), [observer]);
        self.table.replace(Some(Table { game, deal }));
    }

    fn table(&self) -> Result<RefMut<'_, Table>, Refusal> {
        RefMut::filter_map(self.table.borrow_mut(), Option::as_mut)
            .map_err(|_| Refusal(tr!("no cards are on the table: type `deal`")))
    }

    fn update(&self, update: Update) {
        self.views.notify(super::Update::Concentration(update));
    }

    fn say(&self, reply: Reply) {
        self.views.print(super::Reply::Concentration(reply));
    }
}

impl Table {
    fn flip_typed(&mut self, place: Option<(usize, usize)>) -> Result<(), Refusal> {
        let at = match place {
            Some((row, column)) => self
                .game
                .board()
                .coord(column, row)
                .ok_or(RuleError::Outside)?,
            None => self.game.cursor(),
        };
        self.flip(at)
    }

    /// The second half of a double click lands on a card that is up or gone, and does nothing.
    fn pick(&mut self, at: Coord) {
        if self.game.check_flip(at).is_ok() && !self.game.board()[at].is_face_up() {
            self.flip(at).ok();
        }
    }

    fn flip(&mut self, at: Coord) -> Result<(), Refusal> {
        self.game.check_flip(at)?;
        self.game.turn_back();
        self.game.place_cursor(at)?;
        Ok(self.game.flip(at)?)
    }

    /// Takes the step that needs no person, and returns whether there was one.
    fn proceed(&mut self) -> bool {
        let showing = matches!(self.game.turn(), Turn::Mismatch(_));
        self.game.turn_back();
        showing
    }
}

fn check_seats(seats: &[Seat]) -> Result<(), Refusal> {
    let refusal = || Refusal(tr!("a game has 1 to {} players: list fewer", MAX_PLAYERS));
    (1..=MAX_PLAYERS)
        .contains(&seats.len())
        .then_some(())
        .ok_or_else(refusal)
}
