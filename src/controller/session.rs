//! The queue through which every command goes.

use std::collections::VecDeque;

use super::command::GameCommand;
use super::game::{AnyGame, ControllerWithViews, Flow};
use super::job::Job;
use super::language::{Language, ListReader, ParseError, Parser, Prompt};
use super::shell::{Shell, Source, Update};
use super::{Command, Controller, Frontend, Message, Protocol, View};
use crate::formats::Token;

/// Typed words wait unparsed, since what they mean depends on the commands before them.
enum Input {
    Typed(Token),
    Gesture(Command),
    End,
}

/// Owns the games, and the queue of commands.
///
/// A command that needs the solver leaves a [`Job`], and what is queued waits until the front end
/// has run the job and called [`Session::take_answers`].
pub struct Session {
    frontend: Frontend,
    /// In the order of the language's games.
    games: Vec<Box<dyn AnyGame>>,
    views: Vec<Box<dyn View<Shell>>>,
    language: Language,
    away: bool,
    parser: Parser,
    prompt: Prompt,
    queue: VecDeque<Input>,
    /// The source of the command whose job the queue waits for.
    waiting: Source,
    /// Whether the front end has a history, in which a daily may have been begun.
    recalls: bool,
    /// The command that deals a daily, while the front end looks for that day's game.
    held: Option<GameCommand>,
    ended: bool,
}

impl Session {
    pub fn new(frontend: Frontend) -> Self {
        Self {
            frontend,
            games: Vec::new(),
            views: Vec::new(),
            language: Language::default(),
            away: false,
            parser: Parser::default(),
            prompt: Prompt::default(),
            queue: VecDeque::new(),
            waiting: Source::default(),
            recalls: false,
            held: None,
            ended: false,
        }
    }

    /// Adds a game. Typed commands go to the first, until `play` chooses another.
    pub fn add<C: Controller>(&mut self) {
        self.language.add(C::Game::WORD, C::SYNTAX);
        self.games
            .push(Box::new(ControllerWithViews::<C>::new(self.frontend)));
        self.update_presence();
    }

    /// Adds a view of a game, or of the [`Shell`]. Do so before the first command, or the view
    /// will miss updates.
    pub fn attach<P: Protocol>(&mut self, view: impl View<P> + 'static) {
        let views = match self.language.position(P::WORD) {
            Some(game) => self.games[game].views(),
            None => &mut self.views,
        };
        let views = views.downcast_mut::<Vec<Box<dyn View<P>>>>();
        views.expect("the game was added").push(Box::new(view));
    }

    pub fn snapshot<P: Protocol>(&self) -> Option<P::Snapshot> {
        let game = &self.games[self.language.position(P::WORD)?];
        *game.snapshot().downcast().ok()?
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
    pub fn act(&mut self, command: impl Into<Command>) {
        let command = command.into();
        let is_deferred = matches!(&command, Command::Game(own) if self.games.iter().any(|game| game.defers(own)));
        let waits = self.held.is_some() || matches!(command, Command::Share) && self.is_waiting();
        if self.queue.is_empty() && !is_deferred && !waits {
            self.gesture(command);
        } else {
            self.queue.push_back(Input::Gesture(command));
        }
        self.advance();
    }

    /// Takes a command ahead of those that wait, so that they have the last word.
    pub fn act_first(&mut self, command: impl Into<Command>) {
        self.gesture(command.into());
        self.advance();
    }

    /// From now on, each `daily` first asks the front end for a saved game: see [`Update::Recall`].
    pub fn recall_dailies(&mut self) {
        self.recalls = true;
    }

    /// Answers [`Update::Recall`] with the command that brings that day's game back, if it has one.
    pub fn recalled(&mut self, reopen: Option<Command>) {
        if let Some(deal) = self.held.take() {
            let deal = Command::Game(GameCommand { day: None, ..deal });
            self.run(Ok(reopen.unwrap_or(deal)), self.waiting);
        }
        self.advance();
    }

    pub fn next_job(&mut self) -> Option<Job> {
        self.games.iter_mut().find_map(|game| game.next_job())
    }

    /// Takes in the answers of the jobs that have run, and goes on with the queue.
    pub fn take_answers(&mut self) {
        while let Some(flow) = self.games.iter_mut().find_map(|game| game.take_answer()) {
            self.tell(Update::Source(self.waiting));
            self.follow(flow);
        }
        self.advance();
    }

    /// Runs the jobs on this thread, until nothing is left to do.
    pub fn run_jobs(&mut self) {
        while let Some(job) = self.next_job() {
            job();
            self.take_answers();
        }
    }

    /// Whether `quit`, or the end of a game, has ended the session.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn language(&self) -> &Language {
        &self.language
    }

    pub fn is_waiting(&self) -> bool {
        self.held.is_some() || self.games.iter().any(|game| game.is_busy())
    }

    fn list_reader(&self) -> Option<&'static ListReader> {
        self.games.iter().find_map(|game| game.list_reader())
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
        let prompt = self
            .list_reader()
            .map_or(self.parser.prompt(), Prompt::Words);
        if std::mem::replace(&mut self.prompt, prompt) != prompt {
            self.tell(Update::Prompt(prompt));
        }
    }

    fn read(&mut self, token: Token) {
        if self.parser.ends_before(&token, &self.language) {
            self.queue.push_front(Input::Typed(token));
            self.close_command();
        } else {
            let command = self.parser.push(token, &self.language, self.list_reader());
            self.run_typed(command);
        }
    }

    /// Ends the command that is being typed, as the end of input does.
    fn close_command(&mut self) {
        let end = self
            .list_reader()
            .map(|list_reader| Ok((list_reader.end)()));
        let command = self.parser.close().or(end);
        self.run_typed(command);
    }

    fn run_typed(&mut self, command: Option<Result<Command, ParseError>>) {
        if let Some(command) = command
            && !self.run(command, Source::Line(self.parser.line()))
        {
            self.parser.drop_rest_of_line();
        }
    }

    fn gesture(&mut self, command: Command) {
        match self.list_reader() {
            _ if command.is_background() => {}
            Some(_) => self.close_command(),
            None => self.parser = Parser::default(),
        }
        self.run(Ok(command), Source::Gesture);
    }

    /// Returns whether the command was carried out.
    fn run(&mut self, command: Result<Command, ParseError>, source: Source) -> bool {
        if !self.is_waiting() {
            self.waiting = source;
        }
        self.tell(Update::Source(source));
        let flow = command.and_then(|command| self.execute(command));
        let flow = flow.map_err(|error| self.post(Message::Refusal(error)));
        self.follow(flow.ok().flatten().unwrap_or(Flow::Continue));
        matches!(flow, Ok(Some(_)))
    }

    /// `None` if a game has refused the command.
    fn execute(&mut self, command: Command) -> Result<Option<Flow>, ParseError> {
        match command {
            Command::Game(command @ GameCommand { day: Some(day), .. }) if self.recalls => {
                self.tell(Update::Recall(command.game, day));
                self.held = Some(command);
            }
            Command::Share => {
                let game = self.language.position(self.language.playing());
                return Ok(game.and_then(|game| self.games[game].share()));
            }
            Command::Game(command) => {
                let game = self
                    .language
                    .position(command.game)
                    .expect("the game was added");
                let by_player = !command.is_background;
                let flow = self.games[game].execute(command);
                if by_player && flow.is_some() {
                    self.tell(Update::Acted);
                }
                return Ok(flow);
            }
            Command::Play(word) => {
                self.language.play(&word)?;
                self.tell(Update::Playing(self.language.playing()));
                self.update_presence();
            }
            Command::Away(away) => {
                self.away = away;
                self.update_presence();
            }
            Command::Help(topic) => {
                self.post(Message::Reply(self.language.help(topic.as_deref())?))
            }
            Command::Quit => self.ended = true,
            Command::Interrupt => {}
        }
        Ok(Some(Flow::Continue))
    }

    fn update_presence(&mut self) {
        let playing = self.language.position(self.language.playing());
        for (index, game) in self.games.iter_mut().enumerate() {
            game.set_present(!self.away && Some(index) == playing);
        }
    }

    /// Delivers the games' messages, and ends the session if `flow` says so.
    fn follow(&mut self, flow: Flow) {
        self.games.iter_mut().for_each(|game| game.deliver());
        self.ended |= matches!(
            (flow, self.frontend),
            (Flow::GameOver | Flow::LastGameOver, Frontend::Pipe)
                | (Flow::LastGameOver, Frontend::Terminal)
        );
    }

    fn tell(&mut self, update: Update) {
        self.post(Message::Update(update));
    }

    fn post(&mut self, message: Message<Shell>) {
        self.views.iter_mut().for_each(|view| view.notify(&message));
    }
}
