//! Carries out the commands of Concentration.

use std::rc::Rc;

use super::card_game::CardGame;
use super::{
    Command, Concentration, Deal, InPlay, Refusal, Reply, Snapshot, Stopwatch, Timing, Update,
    syntax,
};
use crate::controller::attempt::Attempt;
use crate::controller::game::{CommandResult, Flow};
use crate::controller::language::Syntax;
use crate::controller::view::Outbox;
use crate::controller::{Controller, Frontend, Help, LeaveReason, OpenPurpose};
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
    current: Option<CardGame>,
    present: bool,
    /// The timing that was last posted.
    posted_timing: Option<Timing>,
}

impl Controller for ConcentrationController {
    type Game = Concentration;
    const SYNTAX: &[&[Syntax]] = &[syntax::COMMANDS];

    fn new(frontend: Frontend, out: Rc<Outbox<Concentration>>) -> Self {
        Self {
            out,
            paced: frontend == Frontend::Window,
            current: None,
            present: false,
            posted_timing: None,
        }
    }

    fn execute(&mut self, command: Command) -> CommandResult<Concentration> {
        let current = self.current.as_mut().ok_or(Refusal::NoCards);
        match command {
            Command::Deal(deal) => {
                deal.check_seats()?;
                let layout = Layout::deal(deal.shape, deal.rule, deal.seed)?;
                self.replace_game(deal, layout);
            }
            Command::Restart => {
                let old = current?;
                let deal = old.deal.clone();
                let layout = old.game.layout().clone();
                // A game without a flip is not saved, so a look at its cards counts as help in the
                // game that replaces it.
                let has_looked = old.game.flips().is_empty() && old.attempt.help() == Help::Used;
                let new = self.replace_game(deal, layout);
                if has_looked {
                    new.attempt.take_help();
                }
            }
            Command::Open(snapshot, purpose) => {
                self.restore(&snapshot)?;
                let flow = self.advance();
                if purpose == OpenPurpose::Review {
                    self.out.update(Update::ReviewWanted);
                }
                return Ok(flow);
            }
            Command::Flip(place) => current?.flip_typed(place)?,
            Command::Pick(at) => current?.pick(at),
            Command::Point(at) => current?.game.place_cursor(at)?,
            Command::Proceed if self.present => drop(current?.proceed()),
            Command::Proceed => {}
            Command::Pause(paused) => current?.pause(paused),
            Command::Look(looking) => {
                if let Some(cards) = current?.look(looking) {
                    self.out.update(Update::Looking(cards));
                }
            }
            Command::Move(direction) => {
                let game = &mut current?.game;
                game.move_cursor(direction)?;
                self.out.say(Reply::Cursor(game.cursor()));
            }
            Command::Show => current.map(|_| self.out.say(Reply::Board))?,
            Command::Legend => self.out.say(Reply::Legend),
        }
        Ok(self.advance())
    }

    fn snapshot(&self) -> Option<Snapshot> {
        self.current.as_ref().map(CardGame::snapshot)
    }

    fn share(&mut self) -> CommandResult<Concentration> {
        let current = self.current.as_ref().ok_or(Refusal::NoCards)?;
        self.out.share(current.shared());
        Ok(Flow::Continue)
    }

    fn set_present(&mut self, present: bool) {
        self.present = present;
        self.advance();
    }
}

impl ConcentrationController {
    /// Runs after every command. In text play it takes the steps that are due. Then it posts any
    /// change of [`Timing`], and the end of the game.
    fn advance(&mut self) -> Flow {
        let Some(current) = &mut self.current else {
            return Flow::Continue;
        };
        while !self.paced && current.proceed() {}
        let timing = current.keep_time(self.present);
        let is_over = current.is_over();
        let has_just_ended = is_over && !current.attempt.has_ended();
        if self.posted_timing.replace(timing) != Some(timing) || has_just_ended {
            self.out.update(Update::Timing(timing));
        }
        if has_just_ended && let Some(summary) = current.summary() {
            current.attempt.end(current.snapshot());
            self.out.update(Update::Finished(summary));
            self.out
                .game_left(LeaveReason::Attempted, current.snapshot());
        }
        if is_over {
            Flow::GameOver
        } else {
            Flow::Continue
        }
    }

    /// The snapshot is checked in full, on a game with no observers, before it replaces the game.
    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Refusal> {
        let current =
            self.replace_game(snapshot.deal.clone(), snapshot.replayed()?.layout().clone());
        snapshot.replay(&mut current.game)?;
        current.attempt = Attempt::resumed(snapshot.id, snapshot.help);
        current.clock = Stopwatch::stopped_at(snapshot.elapsed);
        current.wait_for_player();
        self.out.update(Update::Restored);
        Ok(())
    }

    /// Drops the old game, and observes the new one.
    fn replace_game(&mut self, deal: Deal, layout: Layout) -> &mut CardGame {
        if let Some(old) = self
            .current
            .take()
            .filter(|old| !old.game.flips().is_empty())
        {
            self.out.game_left(LeaveReason::Attempted, old.snapshot());
            if !old.attempt.has_ended() {
                self.out.game_left(LeaveReason::PutAside, old.snapshot());
            }
        }
        self.out.update(Update::Began(deal.clone()));
        self.out
            .update(Update::InPlay(InPlay::of(&layout, deal.seed)));
        self.posted_timing = None;
        let observer = Rc::<Outbox<Concentration>>::downgrade(&self.out);
        self.current.insert(CardGame::new(deal, layout, observer))
    }
}
