//! Sends each command of Flood It to the code that starts a game, or to the live mode.

use std::rc::Rc;

use super::modes::{ModeCommand, ModeSwitch, solo};
use super::protocol::FloodResult;
use super::{Command, CommonRefusal, CommonReply, FloodIt, Snapshot, Update, Wait, syntax};
use crate::controller::game::Flow;
use crate::controller::job::Job;
use crate::controller::language::{ListReader, Syntax};
use crate::controller::view::Outbox;
use crate::controller::{Controller, Frontend};
use crate::model::flood::{Color, RuleError};

pub struct FloodController {
    out: Rc<Outbox<FloodIt>>,
    modes: ModeSwitch,
    /// The last [`Update::Busy`] that was posted.
    posted_wait: Option<Wait>,
}

impl Controller for FloodController {
    type Game = FloodIt;
    const SYNTAX: &[&[Syntax]] = syntax::COMMANDS;

    fn new(frontend: Frontend, out: Rc<Outbox<FloodIt>>) -> Self {
        Self {
            modes: ModeSwitch::new(frontend, out.clone()),
            out,
            posted_wait: None,
        }
    }

    fn execute(&mut self, command: Command) -> FloodResult {
        let result = self.dispatch(command);
        self.finish_command();
        result
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(self.modes.live()?.snapshot())
    }

    fn share(&mut self) -> FloodResult {
        let result = self.modes.live_mut().ok_or(RuleError::NotStarted)?.share();
        self.finish_command();
        result
    }

    fn list_reader(&self) -> Option<&'static ListReader> {
        self.modes.live()?.is_in_init().then_some(&syntax::INIT)
    }

    fn next_job(&mut self) -> Option<Job> {
        self.modes.next_job()
    }

    fn take_answer(&mut self) -> Option<FloodResult> {
        let result = self.modes.take_answer()?;
        self.finish_command();
        Some(result)
    }

    fn is_busy(&self) -> bool {
        self.modes.wait().is_some()
    }

    /// A key pressed just after a deal is meant for the new board.
    fn defers(&self, command: &Command) -> bool {
        self.modes.wait() == Some(Wait::Deal)
            && matches!(
                command,
                Command::Switch(_)
                    | Command::Place { .. }
                    | Command::Ask(_)
                    | Command::Mode(ModeCommand::Solo(solo::Command::Watch))
            )
    }
}

impl FloodController {
    fn dispatch(&mut self, command: Command) -> FloodResult {
        let modes = &mut self.modes;
        match command {
            Command::New(side) => modes.new_board(side),
            Command::Game(limit) => modes.start_classic(limit),
            Command::Deal(deal) => modes.deal(deal, solo::Origin::Dealt(deal)),
            Command::Daily(day) => modes.start_daily(day),
            Command::Load(code) => modes.load(code),
            Command::Puzzle(puzzle) => modes.start_puzzle(puzzle),
            Command::Open(snapshot, purpose) => modes.open(*snapshot, purpose),
            Command::Branch(position) => modes.branch(position),
            Command::Mode(command) => modes.execute(command),
            Command::Legend => {
                let colors = modes.live().map_or(0, |mode| mode.board().colors());
                self.out
                    .say(CommonReply::Legend(colors.max(Color::CLASSIC)));
                Ok(Flow::Continue)
            }
            Command::Init
            | Command::InitWord(_)
            | Command::EndInit
            | Command::Include(_)
            | Command::Show => modes
                .live_mut()
                .ok_or(CommonRefusal::NoBoard)?
                .execute(command),
            Command::Switch(_)
            | Command::Place { .. }
            | Command::Undo
            | Command::Redo
            | Command::Restart
            | Command::Ask(_)
            | Command::Code => modes
                .live_mut()
                .ok_or(RuleError::NotStarted)?
                .execute(command),
        }
    }

    /// Follows every command and every job's answer.
    fn finish_command(&mut self) {
        self.modes.edit_new_drawing();
        let wait = self.modes.wait();
        if std::mem::replace(&mut self.posted_wait, wait) != wait {
            self.out.update(Update::Busy(wait));
        }
    }
}
