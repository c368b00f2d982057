//! Hands each command of Flood It to the code that carries it out.

use std::rc::Rc;

use super::duel::{Duels, Referee};
use super::solo::{Purpose, Solo};
use super::{Analysis, Command, FloodIt, Reply, Snapshot, Update, Wait, syntax};
use crate::ai::puzzles::PuzzleNumber;
use crate::controller::game::CommandResult;
use crate::controller::job::Job;
use crate::controller::language::{ListReader, Syntax};
use crate::controller::view::Outbox;
use crate::controller::{Controller, Frontend};
use crate::formats::cells::Sizing;
use crate::model::flood::{Color, Deal, Event, Game};
use crate::model::observer::Observer;

/// The controller observes the game, and passes each report on to the views.
impl Observer<Event> for Outbox<FloodIt> {
    fn notify(&self, event: &Event) {
        self.update(Update::Game(event.clone()));
    }
}

pub struct FloodController {
    out: Rc<Outbox<FloodIt>>,
    solo: Solo,
    duels: Duels,
    /// What the views were last told that the queue waits for.
    told_wait: Option<Wait>,
}

impl Controller for FloodController {
    type Game = FloodIt;
    const SYNTAX: &[Syntax] = syntax::COMMANDS;

    fn new(frontend: Frontend, out: Rc<Outbox<FloodIt>>) -> Self {
        Self {
            solo: Solo::new(out.clone()),
            duels: Duels::new(frontend, out.clone()),
            out,
            told_wait: None,
        }
    }

    fn execute(&mut self, command: Command) -> CommandResult<FloodIt> {
        let outcome = self.dispatch(command);
        self.settle();
        outcome
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let duel = self.duels.current.as_ref().map(Referee::snapshot);
        duel.or_else(|| self.solo.snapshot())
    }

    fn share(&mut self) -> CommandResult<FloodIt> {
        let outcome = match &mut self.duels.current {
            Some(duel) => duel.share(),
            None => self.solo.share(),
        };
        self.settle();
        outcome
    }

    fn list_reader(&self) -> Option<&'static ListReader> {
        self.solo.triples.as_ref().map(|_| &syntax::INIT)
    }

    fn next_job(&mut self) -> Option<Job> {
        self.solo
            .jobs
            .next_unstarted()
            .or_else(|| self.duels.next_job())
    }

    fn take_answer(&mut self) -> Option<CommandResult<FloodIt>> {
        let outcome = match self.solo.jobs.next_answer() {
            Some(answer) => answer(&mut self.solo),
            None => self.duels.take_answer(&mut self.solo)?,
        };
        self.settle();
        Some(outcome)
    }

    fn is_busy(&self) -> bool {
        self.wait().is_some()
    }

    /// A key pressed just after a deal is meant for the new board.
    fn defers(&self, command: &Command) -> bool {
        self.wait() == Some(Wait::Deal)
            && matches!(
                command,
                Command::Switch(_) | Command::Ask(_) | Command::Watch
            )
    }
}

impl FloodController {
    fn dispatch(&mut self, command: Command) -> CommandResult<FloodIt> {
        if let Some(duel) = self
            .duels
            .current
            .as_mut()
            .filter(|_| Referee::takes(&command))
        {
            return duel.execute(command);
        }
        let solo = &mut self.solo;
        match command {
            Command::Duel(command) => self.duels.execute(command, solo),
            Command::New(side) => solo.new_board(side),
            Command::Game(limit) => solo.start_classic(limit),
            Command::Deal(deal) => solo.deal(deal, super::Origin::Dealt(deal)),
            Command::Daily(seed) => solo.deal(Deal::standard(seed), super::Origin::Daily(seed)),
            Command::Load(code) => solo.load(code),
            Command::Puzzle(puzzle) => {
                let origin = super::Origin::Puzzle(puzzle);
                solo.find_limit(puzzle.board(), PuzzleNumber::LEVEL, origin)
            }
            Command::Open(snapshot, intent) => match snapshot.origin {
                super::Origin::Duel(setup) => {
                    let flow = self.duels.restore(&snapshot, setup, solo)?;
                    solo.pass_on(intent);
                    Ok(flow)
                }
                _ => solo.restore(*snapshot, intent),
            },

            Command::Init => solo.begin_init(),
            Command::InitWord(word) => solo.read_triple(&word),
            Command::EndInit => solo.end_init(),
            Command::Include(path) => solo.read_file(path, Sizing::Keep),
            Command::Editor(command) => match self.duels.current.as_ref().map(Referee::snapshot) {
                Some(duel) => solo.lay_board(duel.first),
                None => solo.edit(command),
            },

            Command::Switch(color) => solo.step(|game| game.switch(color)),
            Command::Redo => solo.step(Game::redo),
            Command::PlayOn => solo.step(Game::play_on),
            Command::Undo => solo.step_back(Game::undo),
            Command::Restart => solo.step_back(|game| game.seek(0)),
            Command::Branch(position) => solo.branch(position),

            Command::Ask(question) => solo.ask(question),
            Command::Watch => solo.watch(),
            Command::Analyze(analysis) => solo.analyze(analysis),
            Command::Code => solo.say(Reply::Code(solo.code()?)),
            Command::Show => solo.play().and_then(|_| solo.say(Reply::Board)),
            Command::Legend => {
                let colors = solo.play().map_or(0, |play| play.game.board().colors());
                solo.say(Reply::Legend(colors.max(Color::CLASSIC)))
            }
        }
    }

    fn wait(&self) -> Option<Wait> {
        let jobs = &self.solo.jobs;
        if jobs.is_pending(|purpose| purpose == Purpose::Deal) {
            return Some(Wait::Deal);
        }
        jobs.is_pending(|purpose| !matches!(purpose, Purpose::Analysis(_)))
            .then_some(Wait::Answer)
            .or(self.duels.wait())
    }

    /// Withdraws the jobs that the game's reports have made pointless, and tells what is awaited.
    fn settle(&mut self) {
        let moved = self.out.holds(|update| matches!(update, Update::Game(_)));
        let no_game = self
            .out
            .holds(|update| matches!(update, Update::Game(Event::Stands(None))));
        // A deal does not depend on the position, nor does the par of a game's first board.
        self.solo.jobs.cancel(|purpose| match purpose {
            Purpose::Deal => false,
            Purpose::Analysis(Analysis::Par) => no_game,
            _ => moved,
        });
        self.duels.yield_to(&self.solo);
        let wait = self.wait();
        if std::mem::replace(&mut self.told_wait, wait) != wait {
            self.out.update(Update::Busy(wait));
        }
    }
}
