//! The controller of Concentration.

mod command;
mod message;
mod picture;
mod refusals;
mod seat;
mod snapshot;
mod stopwatch;
mod table;
#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell, RefMut};
use std::rc::{Rc, Weak};

pub(super) use command::SYNTAX;
pub use command::{Command, Deal};
pub use message::{Reply, Step, Summary, Tempo, Update};
pub use picture::{Picture, Seen};
pub use seat::Seat;
pub use snapshot::Snapshot;
pub use stopwatch::Stopwatch;
use table::Table;
use tr::tr;

use super::view::Views;
use super::{Ended, Flow, Refusal};
pub use crate::ai::opponent::{Level, MemoryScore, average_turns_alone};
use crate::model::concentration::{Event, Layout, MAX_PLAYERS};
use crate::model::observer::Observer;

/// Carries out commands on the game, observes it, and passes its changes on to the views.
pub struct ConcentrationController {
    this: Weak<Self>,
    views: Rc<Views>,
    /// Whether a view's timer sends [`Command::Proceed`]. If not, the game moves on at once.
    paced: bool,
    table: RefCell<Option<Table>>,
    attended: Cell<bool>,
    /// The tempo that the views know, and whether they know that the game is over.
    told: Cell<Option<(Tempo, bool)>>,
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
            attended: Cell::default(),
            told: Cell::default(),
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
            Command::Proceed if self.attended.get() => drop(self.table()?.proceed()),
            Command::Proceed => {}
            Command::Pause(paused) => self.table()?.pause(paused),
            Command::Move(direction) => {
                let game = &mut self.table()?.game;
                game.move_cursor(direction)?;
                self.say(Reply::Cursor(game.cursor()));
            }
            Command::Show => self.table().map(|_| self.say(Reply::Board))?,
            Command::Legend => self.say(Reply::Legend),
        }
        Ok(self.settle())
    }

    /// Says whether this game is the one being played. If not, its clock and its computers wait.
    pub(super) fn attend(&self, attended: bool) {
        self.attended.set(attended);
        self.settle();
    }

    /// Tells the views what follows from a command, beyond the game's own events.
    fn settle(&self) -> Flow {
        let Ok(mut table) = self.table() else {
            return Flow::Continue;
        };
        while !self.paced && table.proceed() {}
        let tempo = table.keep_time(!self.attended.get());
        let standing = Some((tempo, table.is_over()));
        let (summary, is_over) = (table.summary(), table.is_over());
        drop(table);
        if self.told.replace(standing) != standing {
            self.update(Update::Tempo(tempo));
            if let Some(summary) = summary {
                self.update(Update::Finished(summary));
                self.report_attempt();
            }
        }
        if is_over {
            Flow::GameOver(Ended::Otherwise)
        } else {
            Flow::Continue
        }
    }

    /// Drops the old game with its observers, and observes the new one.
    fn lay(&self, deal: Deal, layout: Layout) {
        self.report_attempt();
        let unfinished = self
            .table()
            .is_ok_and(|old| !old.game.flips().is_empty() && !old.is_over());
        if unfinished && let Some(snapshot) = self.snapshot() {
            let restore = Command::Restore(Box::new(snapshot));
            self.views
                .notify(super::Update::Abandoned(Box::new(restore.into())));
        }
        self.update(Update::Began(deal.clone()));
        self.table
            .replace(Some(Table::new(deal, layout, self.this.clone())));
        self.told.set(None);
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

fn check_seats(seats: &[Seat]) -> Result<(), Refusal> {
    let refusal = || Refusal(tr!("a game has 1 to {} players: list fewer", MAX_PLAYERS));
    (1..=MAX_PLAYERS)
        .contains(&seats.len())
        .then_some(())
        .ok_or_else(refusal)
}
