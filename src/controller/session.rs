//! The queue through which every command goes.

use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use super::concentration::ConcentrationController;
use super::flood::FloodController;
use super::language::{self, Parser, Prompt};
use super::view::Views;
use super::{Command, Ended, Flow, GameKind, Refusal, Reply, Source, Update, View, flood, job};
use crate::formats::Token;

pub type Job = job::Job<flood::Answer>;
pub type Finished = job::Finished<flood::Answer>;

/// Where the session is played, which decides its pace and what ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The end of any game ends the session.
    Pipe,
    /// Only the end of a classic game does.
    Terminal,
    /// No game's end does, and Concentration waits for the view's timers.
    Window,
}

/// Typed words wait unparsed, since what they mean depends on the commands before them.
enum Input {
    Typed(Token),
    Gesture(Command),
    End,
}

/// Both games, and the commands that wait their turn.
///
/// A command that needs the solver leaves a [`Job`], and what is queued waits until the front end
/// has run the job and passed the result to [`Session::finish`].
pub struct Session {
    mode: Mode,
    views: Rc<Views>,
    flood: Rc<FloodController>,
    concentration: Rc<ConcentrationController>,
    playing: GameKind,
    covered: bool,
    parser: Parser,
    prompt: Prompt,
    queue: VecDeque<Input>,
    /// The source of the command whose job the queue waits for.
    waiting: Source,
    ended: bool,
}

impl Session {
    pub fn new(mode: Mode) -> Self {
        let views = Rc::new(Views::default());
        Self {
            mode,
            flood: FloodController::new(views.clone()),
            concentration: ConcentrationController::new(views.clone(), mode == Mode::Window),
            views,
            playing: GameKind::default(),
            covered: false,
            parser: Parser::default(),
            prompt: Prompt::default(),
            queue: VecDeque::new(),
            waiting: Source::default(),
            ended: false,
        }
    }

    /// Adds a view. Do so before the first command, or its picture will have gaps.
    pub fn attach(&self, view: Weak<dyn View>) {
        self.views.attach(view);
    }

    pub fn type_in(&mut self, tokens: impl IntoIterator<Item = Token>) {
        self.queue.extend(tokens.into_iter().map(Input::Typed));
        self.advance();
    }

    /// Says that nothing more will be typed.
    pub fn end_input(&mut self) {
        self.queue.push_back(Input::End);
        self.advance();
    }

    /// Takes the command of a click, a key or a timer. It waits behind a script, but not for
    /// a hint: if it changes the position, the solver's work is cancelled.
    pub fn act(&mut self, command: Command) {
        // A key pressed just after a deal is meant for the new board.
        let for_the_next_board = self.flood.awaited() == Some(flood::Wait::Deal)
            && matches!(
                command,
                Command::Flood(
                    flood::Command::Switch(_)
                        | flood::Command::Ask(_)
                        | flood::Command::Solution(flood::Show::Begin)
                )
            );
        if self.queue.is_empty() && !for_the_next_board {
            self.gesture(command);
        } else {
            self.queue.push_back(Input::Gesture(command));
        }
        self.advance();
    }

    pub fn next_job(&mut self) -> Option<Job> {
        self.flood.next_job()
    }

    pub fn finish(&mut self, finished: Finished) {
        self.views.notify(Update::Source(self.waiting));
        let flow = self.flood.finish(finished);
        self.follow(flow);
        self.advance();
    }

    /// Runs the jobs on this thread, until nothing is left to do.
    pub fn run_jobs(&mut self) {
        while let Some(job) = self.next_job() {
            self.finish(job.run());
        }
    }

    /// Whether `quit`, or the end of a game, has ended the session.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// Whether a command has yet to finish, so that the views are not up to date with the input.
    pub fn is_waiting(&self) -> bool {
        self.flood.awaited().is_some()
    }

    pub fn playing(&self) -> GameKind {
        self.playing
    }

    pub fn flood(&self) -> &FloodController {
        &self.flood
    }

    pub fn concentration(&self) -> &ConcentrationController {
        &self.concentration
    }

    /// How many weak references there are to each controller.
    #[cfg(test)]
    pub fn observer_links(&self) -> [usize; 2] {
        [
            Rc::weak_count(&self.flood),
            Rc::weak_count(&self.concentration),
        ]
    }

    fn advance(&mut self) {
        while !self.ended && !self.is_waiting() {
            match self.queue.pop_front() {
                Some(Input::Typed(token)) => self.read(token),
                Some(Input::Gesture(command)) => self.gesture(command),
                Some(Input::End) => self.close_command(),
                None => break,
            }
        }
        if self.prompt != self.parser.prompt() {
            self.prompt = self.parser.prompt();
            self.views.notify(Update::Prompt(self.prompt));
        }
    }

    fn read(&mut self, token: Token) {
        let command = if self.parser.ends_before(&token) {
            self.queue.push_front(Input::Typed(token));
            self.parser.close()
        } else {
            self.parser.push(token, self.playing)
        };
        self.run_typed(command);
    }

    /// Ends the command that is being typed, as the end of input does.
    fn close_command(&mut self) {
        let command = self.parser.close();
        self.run_typed(command);
    }

    fn run_typed(&mut self, command: Option<Result<Command, Refusal>>) {
        if let Some(command) = command
            && !self.run(command, Source::Line(self.parser.line()))
        {
            self.parser.drop_rest_of_line();
        }
    }

    fn gesture(&mut self, command: Command) {
        let in_background = matches!(
            command,
            Command::Cover(_) | Command::Flood(flood::Command::Study(_))
        );
        match self.parser.prompt() {
            _ if in_background => {}
            Prompt::Cells => self.close_command(),
            Prompt::Argument(_) | Prompt::Command => self.parser = Parser::default(),
        }
        self.run(Ok(command), Source::Gesture);
    }

    /// Returns whether the command was carried out.
    fn run(&mut self, command: Result<Command, Refusal>, source: Source) -> bool {
        if !self.is_waiting() {
            self.waiting = source;
        }
        self.views.notify(Update::Source(source));
        let is_move = |command: &Command| match command {
            Command::Flood(flood::Command::Study(_)) => false,
            Command::Concentration(super::concentration::Command::Proceed) => false,
            command => command.game().is_some(),
        };
        if command.as_ref().is_ok_and(is_move) {
            self.views.notify(Update::Acted);
        }
        match command.and_then(|command| self.execute(command)) {
            Ok(flow) => self.follow(flow),
            Err(Refusal(why)) => {
                self.views.print(Reply::Problem(why));
                return false;
            }
        }
        true
    }

    fn execute(&mut self, command: Command) -> Result<Flow, Refusal> {
        match command {
            Command::Flood(command) => return self.flood.execute(command),
            Command::Concentration(command) => return self.concentration.execute(command),
            Command::Play(game) => {
                self.playing = game;
                self.views.notify(Update::Playing(game));
                self.attend();
            }
            Command::Cover(covered) => {
                self.covered = covered;
                self.attend();
            }
            Command::Help(topic) => {
                self.views
                    .print(Reply::Help(language::help(self.playing, topic.as_deref())?));
            }
            Command::Quit => self.ended = true,
            Command::Interrupt => {}
        }
        Ok(Flow::Continue)
    }

    fn attend(&self) {
        self.concentration
            .attend(self.playing == GameKind::Concentration && !self.covered);
    }

    fn follow(&mut self, flow: Flow) {
        match (flow, self.mode) {
            (Flow::ReadCells, _) => self.parser.read_cells(),
            (Flow::GameOver(_), Mode::Pipe) | (Flow::GameOver(Ended::Classic), Mode::Terminal) => {
                self.ended = true;
            }
            _ => {}
        }
    }
}
