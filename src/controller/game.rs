//! What the session needs of a game.

use std::any::Any;
use std::rc::Rc;

use super::command::GameCommand;
use super::job::Job;
use super::language::{ListReader, Syntax};
use super::view::{Outbox, Protocol, View};

/// Where the session is played. This decides when computers move, and what ends the session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontend {
    Pipe,
    Terminal,
    /// No game's end ends the session, and computers wait for the view's timers.
    Window,
}

/// What the session must do after a command that was not refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    /// A game has ended, which ends the session over a pipe.
    GameOver,
    /// A classic game has ended, which ends the session at a terminal too.
    LastGameOver,
}

pub type CommandResult<P> = Result<Flow, <P as Protocol>::Refusal>;

/// Carries out one game's commands, observes its model, and posts what the views must know.
pub trait Controller: 'static {
    type Game: Protocol;
    /// The game's typed commands, in groups.
    const SYNTAX: &[&[Syntax]];

    fn new(frontend: Frontend, out: Rc<Outbox<Self::Game>>) -> Self;

    fn execute(&mut self, command: <Self::Game as Protocol>::Command) -> CommandResult<Self::Game>;

    fn snapshot(&self) -> Option<<Self::Game as Protocol>::Snapshot>;

    /// Posts the lines of `share`.
    fn share(&mut self) -> CommandResult<Self::Game>;

    /// Says whether this game is showing and the player is not away.
    fn set_present(&mut self, _present: bool) {}

    /// Receives the typed words while a command such as `init` is open.
    fn list_reader(&self) -> Option<&'static ListReader> {
        None
    }

    fn next_job(&mut self) -> Option<Job> {
        None
    }

    /// Takes in the answer of a job that has run, if there is one.
    fn take_answer(&mut self) -> Option<CommandResult<Self::Game>> {
        None
    }

    /// Whether typed commands must wait for a job.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether this gesture must wait for a job too. Most run at once.
    fn defers(&self, _command: &<Self::Game as Protocol>::Command) -> bool {
        false
    }
}

/// A controller with its views, with the game's types erased so that the session can list them.
pub(super) trait AnyGame {
    /// `None` if the command is refused.
    fn execute(&mut self, command: GameCommand) -> Option<Flow>;
    fn share(&mut self) -> Option<Flow>;
    fn defers(&self, command: &GameCommand) -> bool;
    fn set_present(&mut self, present: bool);
    fn list_reader(&self) -> Option<&'static ListReader>;
    fn next_job(&mut self) -> Option<Job>;
    fn take_answer(&mut self) -> Option<Flow>;
    fn is_busy(&self) -> bool;
    fn deliver(&mut self);
    /// The game's `Option<Snapshot>`.
    fn snapshot(&self) -> Box<dyn Any>;
    /// The game's `Vec<Box<dyn View>>`.
    fn views(&mut self) -> &mut dyn Any;
}

pub(super) struct ControllerWithViews<C: Controller> {
    controller: C,
    out: Rc<Outbox<C::Game>>,
    views: Vec<Box<dyn View<C::Game>>>,
}

impl<C: Controller> ControllerWithViews<C> {
    pub fn new(frontend: Frontend) -> Self {
        let out = Rc::<Outbox<_>>::default();
        Self {
            controller: C::new(frontend, out.clone()),
            out,
            views: Vec::new(),
        }
    }
}

impl<C: Controller> AnyGame for ControllerWithViews<C> {
    fn execute(&mut self, command: GameCommand) -> Option<Flow> {
        let command = command
            .command
            .downcast()
            .expect("a command goes to its own game");
        let result = self.controller.execute(*command);
        result.map_err(|refusal| self.out.refuse(refusal)).ok()
    }

    fn share(&mut self) -> Option<Flow> {
        let result = self.controller.share();
        result.map_err(|refusal| self.out.refuse(refusal)).ok()
    }

    fn defers(&self, command: &GameCommand) -> bool {
        let own = command.command.downcast_ref();
        own.is_some_and(|command| self.controller.defers(command))
    }

    fn set_present(&mut self, present: bool) {
        self.controller.set_present(present);
    }

    fn list_reader(&self) -> Option<&'static ListReader> {
        self.controller.list_reader()
    }

    fn next_job(&mut self) -> Option<Job> {
        self.controller.next_job()
    }

    fn take_answer(&mut self) -> Option<Flow> {
        let result = self.controller.take_answer()?;
        Some(
            result
                .map_err(|refusal| self.out.refuse(refusal))
                .unwrap_or(Flow::Continue),
        )
    }

    fn is_busy(&self) -> bool {
        self.controller.is_busy()
    }

    fn deliver(&mut self) {
        self.out.deliver(&mut self.views);
    }

    fn snapshot(&self) -> Box<dyn Any> {
        Box::new(self.controller.snapshot())
    }

    fn views(&mut self) -> &mut dyn Any {
        &mut self.views
    }
}
