//! Carries out the commands of Concentration.

use std::rc::Rc;

use super::sitting::Sitting;
use super::{
    Command, Concentration, Deal, Refusal, Reply, Snapshot, Stopwatch, Tempo, Update, syntax,
};
use crate::controller::game::{Flow, Outcome};
use crate::controller::language::Syntax;
use crate::controller::view::Outbox;
use crate::controller::{Controller, Mode, Parting};
use crate::model::concentration::{Event, Layout};
use crate::model::observer::Observer;

/// The controller observes the game, and passes each report on to the views.
impl Observer<Event> for Outbox<Concentration> {
    fn notify(&self, event: &Event) {
        self.update(Update::Game(*event));
    }
}

pub struct ConcentrationController {
    out: Rc<Outbox<Concentration>>,
    /// Whether a view's timer sends [`Command::Proceed`]. If not, the game moves on at once.
    paced: bool,
    sitting: Option<Sitting>,
    present: bool,
    /// The tempo that the views know, and whether they know that the game is over.
    told: Option<(Tempo, bool)>,
}

impl Controller for ConcentrationController {
    type Game = Concentration;
    const SYNTAX: &[Syntax] = syntax::COMMANDS;

    fn new(mode: Mode, out: Rc<Outbox<Concentration>>) -> Self {
        Self {
            out,
            paced: mode == Mode::Window,
            sitting: None,
            present: false,
            told: None,
        }
    }

    fn execute(&mut self, command: Command) -> Outcome<Concentration> {
        let sitting = self.sitting.as_mut().ok_or(Refusal::NoCards);
        match command {
            Command::Deal(deal) => {
                deal.check_seats()?;
                let layout = Layout::deal(deal.shape, deal.rule, deal.seed)?;
                self.lay(deal, layout);
            }
            Command::Restart => {
                let old = sitting?;
                let (deal, layout) = (old.deal.clone(), old.game.layout().clone());
                // A game without a flip is not kept, so its look counts for the next.
                let look = old.game.flips().is_empty().then_some(old.help);
                self.lay(deal, layout).help = look.unwrap_or_default();
            }
            Command::Restore(snapshot) => self.restore(&snapshot)?,
            Command::Flip(place) => sitting?.flip_typed(place)?,
            Command::Pick(at) => sitting?.pick(at),
            Command::Point(at) => sitting?.game.place_cursor(at)?,
            Command::Proceed if self.present => drop(sitting?.proceed()),
            Command::Proceed => {}
            Command::Pause(paused) => sitting?.pause(paused),
            Command::Look(looking) => {
                if let Some(cards) = sitting?.look(looking) {
                    self.out.update(Update::Looking(cards));
                }
            }
            Command::Move(direction) => {
                let game = &mut sitting?.game;
                game.move_cursor(direction)?;
                self.out.say(Reply::Cursor(game.cursor()));
            }
            Command::Show => sitting.map(|_| self.out.say(Reply::Board))?,
            Command::Legend => self.out.say(Reply::Legend),
        }
        Ok(self.settle())
    }

    fn snapshot(&self) -> Option<Snapshot> {
        self.sitting.as_ref().map(Sitting::snapshot)
    }

    fn share(&mut self) -> Outcome<Concentration> {
        let sitting = self.sitting.as_ref().ok_or(Refusal::NoCards)?;
        self.out.share(sitting.shared());
        Ok(Flow::Continue)
    }

    fn set_present(&mut self, present: bool) {
        self.present = present;
        self.settle();
    }
}

impl ConcentrationController {
    /// Tells the views what follows from a command, beyond the game's own events.
    fn settle(&mut self) -> Flow {
        let Some(sitting) = &mut self.sitting else {
            return Flow::Continue;
        };
        while !self.paced && sitting.proceed() {}
        let (tempo, is_over) = (sitting.keep_time(self.present), sitting.is_over());
        if self.told.replace((tempo, is_over)) != Some((tempo, is_over)) {
            self.out.update(Update::Tempo(tempo));
            if let Some(summary) = sitting.summary() {
                self.out.update(Update::Finished(summary));
                self.out.part_with(Parting::Attempted, sitting.snapshot());
            }
        }
        if is_over {
            Flow::GameOver
        } else {
            Flow::Continue
        }
    }

    /// The snapshot is checked in full, on a game that nobody watches, before it replaces the game.
    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Refusal> {
        let sitting = self.lay(snapshot.deal.clone(), snapshot.replayed()?.layout().clone());
        snapshot.replay(&mut sitting.game)?;
        (sitting.id, sitting.help) = (snapshot.id, snapshot.help);
        sitting.clock = Stopwatch::stopped_at(snapshot.elapsed);
        sitting.wait_for_player();
        self.out.update(Update::Restored);
        Ok(())
    }

    /// Drops the old game, and observes the new one.
    fn lay(&mut self, deal: Deal, layout: Layout) -> &mut Sitting {
        if let Some(old) = self
            .sitting
            .take()
            .filter(|old| !old.game.flips().is_empty())
        {
            self.out.part_with(Parting::Attempted, old.snapshot());
            if !old.is_over() {
                self.out.part_with(Parting::PutAside, old.snapshot());
            }
        }
        self.out.update(Update::Began(deal.clone()));
        self.out.update(Update::InPlay(layout.different_cards()));
        self.told = None;
        let observer = Rc::<Outbox<Concentration>>::downgrade(&self.out);
        self.sitting.insert(Sitting::new(deal, layout, observer))
    }
}
