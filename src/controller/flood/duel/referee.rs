//! Carries out the commands of a duel.

use std::rc::Rc;
use std::sync::Arc;

use super::sitting::Sitting;
use super::{Refusal, Reply, Reviewed, Update, sharing};
use crate::ai::duel::{self, Review};
use crate::ai::solver::Cancel;
use crate::controller::Leaving;
use crate::controller::flood::{self, FloodIt, Origin, Question, Snapshot};
use crate::controller::game::{CommandResult, Flow};
use crate::controller::job::{Job, Jobs};
use crate::controller::view::Outbox;
use crate::formats::share::Shared;
use crate::model::duel::{Event, RuleError};
use crate::model::flood::{self as solo, Color};
use crate::model::observer::Observer;

type Done = CommandResult<FloodIt>;

impl Observer<Event> for Outbox<FloodIt> {
    fn notify(&self, event: &Event) {
        self.update(flood::Update::Duel(Update::Game(event.clone())));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Move,
    Hint,
    Par,
    Review,
    Share,
}

enum Answer {
    Move(Color),
    Hint(Color),
    Par(duel::Verdict),
    Review(Reviewed),
    Share(Shared),
}

/// Runs one duel. Dropping it drops its jobs.
pub struct Referee {
    out: Rc<Outbox<FloodIt>>,
    sitting: Sitting,
    /// Whether a computer waits for a view's timer. If not, it moves at once.
    paced: bool,
    jobs: Jobs<Purpose, Option<Answer>>,
}

impl Referee {
    /// Tells the views of the duel, and observes it.
    pub fn new(out: Rc<Outbox<FloodIt>>, mut sitting: Sitting, paced: bool) -> Self {
        out.update(flood::Update::Began(Origin::Duel(sitting.setup)));
        sitting.game.observe(Rc::<Outbox<FloodIt>>::downgrade(&out));
        out.update(flood::Update::Duel(Update::Stands(sitting.standing())));
        Self {
            out,
            sitting,
            paced,
            jobs: Jobs::default(),
        }
    }

    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    /// Whether a command of Flood It speaks of the game that is being played.
    pub fn takes(command: &flood::Command) -> bool {
        use flood::Command::*;
        matches!(
            command,
            Switch(_) | Undo | Redo | Restart | Branch(_) | PlayOn
        ) || matches!(command, Ask(_) | Analyze(_) | Watch | Code | Show | Legend)
            || matches!(command, Init | Include(_) | Game(_))
    }

    pub fn execute(&mut self, command: flood::Command) -> Done {
        use flood::Command::*;
        let (sitting, game) = (&self.sitting, &self.sitting.game);
        match command {
            Switch(_) if sitting.computer().is_some() => Err(Refusal::ComputersTurn.into()),
            Switch(color) => self.play(color),
            Undo => self.seek(
                sitting
                    .turn_before()
                    .ok_or(solo::RuleError::NothingToUndo)?,
            ),
            Redo => self.seek(sitting.turn_after().ok_or(solo::RuleError::NothingToRedo)?),
            Restart => self.seek(0),
            Branch(made) => self.seek(made),
            Ask(Question::Hint) => self.hint(),
            Ask(Question::Par) => {
                let first = game.positions()[0].clone();
                self.start(Purpose::Par, move |cancel| {
                    duel::judge(&first, cancel).map(Answer::Par)
                })
            }
            Code => self.say(flood::Reply::Code(sharing::code(game))),
            Show => self.say(flood::Reply::Duel(Reply::Board(game.position().clone()))),
            Legend => {
                let colors = game.first_board().colors();
                self.say(flood::Reply::Legend(colors.max(Color::CLASSIC)))
            }
            Analyze(_) => Ok(Flow::Continue),
            _ => Err(Refusal::SoloOnly.into()),
        }
    }

    /// Has the computer think of its move, if it is its turn.
    pub fn proceed(&mut self) -> Done {
        let is_thinking = self.jobs.is_pending(|purpose| purpose == Purpose::Move);
        let Some(level) = self.sitting.computer().filter(|_| !is_thinking) else {
            return Ok(Flow::Continue);
        };
        // A computer would choose as it did before, so the undone moves can stay.
        if let Some(color) = self.sitting.game.repeat() {
            return self.announce(color);
        }
        let (position, seed) = (
            self.sitting.game.position().clone(),
            self.sitting.setup.seed,
        );
        self.start(Purpose::Move, move |cancel| {
            duel::choose(level, &position, seed, cancel).map(Answer::Move)
        })
    }

    pub fn review(&mut self) -> Done {
        let game = &self.sitting.game;
        let moves = game.moves()[..game.made()].to_vec();
        let positions = game.positions()[..=game.made()].to_vec();
        self.start(Purpose::Review, move |cancel| {
            Some(Answer::Review(Reviewed {
                review: Review::of(&positions, cancel)?,
                moves,
                positions,
            }))
        })
    }

    pub fn share(&mut self) -> Done {
        let work = sharing::shared(&self.sitting);
        self.start(Purpose::Share, |cancel| work(cancel).map(Answer::Share))
    }

    /// Says how the game stands, and goes on from there.
    pub fn report(&mut self) -> Done {
        let position = self.sitting.game.position().clone();
        self.out.say(flood::Reply::Duel(Reply::Position(position)));
        if self.sitting.is_over() {
            self.report_attempt();
            Ok(Flow::GameOver)
        } else if self.paced {
            Ok(Flow::Continue)
        } else {
            self.proceed()
        }
    }

    /// Tells the views of the duel, which makes way for another game.
    pub fn leave(self) {
        self.report_attempt();
        if self.sitting.turn_before().is_some() && !self.sitting.is_over() {
            self.out.game_left(Leaving::PutAside, self.snapshot());
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        self.sitting.snapshot()
    }

    /// Whether typed commands must wait.
    pub fn is_busy(&self) -> bool {
        self.jobs.is_pending(|purpose| purpose != Purpose::Review)
    }

    pub fn next_job(&mut self) -> Option<Job> {
        self.jobs.next_unstarted()
    }

    pub fn take_answer(&mut self) -> Option<Done> {
        Some(match self.jobs.next_answer()?? {
            Answer::Move(color) => self.play(color),
            Answer::Hint(color) => {
                self.sitting.take_help();
                self.say(flood::Reply::Duel(Reply::Hint(color)))
            }
            Answer::Par(verdict) => self.say(flood::Reply::Duel(Reply::Par(verdict))),
            Answer::Share(shared) => {
                self.out.share(shared);
                Ok(Flow::Continue)
            }
            Answer::Review(reviewed) => {
                self.update(Update::Review(Arc::new(reviewed)));
                Ok(Flow::Continue)
            }
        })
    }

    fn play(&mut self, color: Color) -> Done {
        if let Some(left) = self.sitting.switch(color).map_err(Refusal::Rule)? {
            self.out.game_left(Leaving::Attempted, left);
        }
        self.announce(color)
    }

    fn announce(&mut self, color: Color) -> Done {
        let mover = self.sitting.game.position().turn().other();
        self.out
            .say(flood::Reply::Duel(Reply::Played(mover, color)));
        self.settle()
    }

    fn seek(&mut self, made: usize) -> Done {
        if self.sitting.turn_before().is_some_and(|turn| made <= turn) {
            self.sitting.take_help();
        }
        self.sitting.game.seek(made);
        self.settle()
    }

    /// What follows every change of position.
    fn settle(&mut self) -> Done {
        self.jobs.cancel(|purpose| purpose != Purpose::Par);
        self.update(Update::Stands(self.sitting.standing()));
        self.report()
    }

    fn hint(&mut self) -> Done {
        if self.sitting.is_over() {
            return Err(Refusal::Rule(RuleError::Over).into());
        }
        if self.sitting.computer().is_some() {
            return Err(Refusal::ComputersTurn.into());
        }
        let position = self.sitting.game.position().clone();
        self.start(Purpose::Hint, move |cancel| {
            duel::judge(&position, cancel)?.best.map(Answer::Hint)
        })
    }

    fn report_attempt(&self) {
        if self.sitting.is_touched() {
            self.out
                .game_left(Leaving::Attempted, self.sitting.final_snapshot());
        }
    }

    fn start(
        &mut self,
        purpose: Purpose,
        work: impl FnOnce(&Cancel) -> Option<Answer> + Send + 'static,
    ) -> Done {
        self.jobs.start(purpose, work);
        Ok(Flow::Continue)
    }

    fn say(&self, reply: flood::Reply) -> Done {
        self.out.say(reply);
        Ok(Flow::Continue)
    }

    fn update(&self, update: Update) {
        self.out.update(flood::Update::Duel(update));
    }
}
