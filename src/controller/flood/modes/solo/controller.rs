//! Carries out the moves and edits of a game for one.

use std::path::PathBuf;
use std::rc::Rc;

use super::solo_game::SoloGame;
use super::{Analysis, Command, Snapshot, Update};
use crate::ai::solver::Cancel;
use crate::controller::flood::modes::mode::Mode;
use crate::controller::flood::protocol::FloodResult;
use crate::controller::flood::{self, CommonReply, FloodIt};
use crate::controller::game::Flow;
use crate::controller::job::{Job, Jobs};
use crate::controller::view::Outbox;
use crate::controller::{GameId, Help, LeaveReason};
use crate::formats::cells::Sizing;
use crate::model::flood::{Board, Game, RuleError, Standing, Status};

/// The second half of a job, which runs on the session's thread with what the first has found.
type JobAnswer = Box<dyn FnOnce(&mut SoloController) -> FloodResult + Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum JobKind {
    File,
    Question,
    Analysis(Analysis),
}

pub struct SoloController {
    pub(super) out: Rc<Outbox<FloodIt>>,
    pub(super) solo: SoloGame,
    pub(super) jobs: Jobs<JobKind, JobAnswer>,
}

impl SoloController {
    pub fn new(out: Rc<Outbox<FloodIt>>, solo: SoloGame) -> Self {
        Self {
            out,
            solo,
            jobs: Jobs::default(),
        }
    }

    pub fn execute_own(&mut self, command: Command) -> FloodResult {
        let result = match command {
            Command::PlayOn => self.step(Game::play_on),
            Command::Watch => self.watch(),
            Command::Analyze(analysis) => self.analyze(analysis),
        };
        self.cancel_outdated_jobs();
        result
    }

    /// Another attempt that starts with this game's first steps. It counts as helped, since the
    /// review that it starts from has shown the better move.
    pub fn branch(&self, position: usize) -> Snapshot {
        let game = self.solo.snapshot();
        let steps = game.steps.iter().take(position).cloned().collect();
        Snapshot {
            steps,
            position,
            help: Help::Used,
            ..game.afresh()
        }
    }

    pub fn is_playing_classic(&self) -> bool {
        self.solo
            .standing()
            .is_some_and(|now| now.rules.classic && now.status == Status::Playing)
    }

    /// Has `work` run on any thread. The closure that it returns then runs on this one, unless the
    /// job has been cancelled.
    pub(super) fn start_job<A>(
        &mut self,
        kind: JobKind,
        work: impl FnOnce(&Cancel) -> A + Send + 'static,
    ) -> FloodResult
    where
        A: FnOnce(&mut Self) -> FloodResult + Send + 'static,
    {
        self.jobs.start(kind, |cancel| Box::new(work(cancel)));
        Ok(Flow::Continue)
    }

    pub(super) fn say(&self, reply: CommonReply) -> FloodResult {
        self.out.say(reply);
        Ok(Flow::Continue)
    }

    pub(super) fn post_stars_if_won(&self) {
        if self
            .solo
            .standing()
            .is_some_and(|now| now.status == Status::Won)
        {
            self.out.update(Update::Stars(self.solo.snapshot().stars()));
        }
    }

    fn dispatch(&mut self, command: flood::Command) -> FloodResult {
        use flood::Command::*;
        match command {
            Switch(color) => self.step(|game| game.switch(color)),
            Place { row, column } => self.step(|game| game.place(row, column)),
            Redo => self.step(|game| game.redo()),
            Undo => self.step_back(|game| game.undo()),
            Restart => self.step_back(|game| game.seek(0)),
            Ask(question) => self.ask(question),
            Code => self.say(CommonReply::Code(self.code()?)),
            Show => self.say(CommonReply::Board),
            Init => {
                self.solo.model.begin_init();
                Ok(Flow::Continue)
            }
            InitWord(word) => match self.solo.model.read_init_word(&word)? {
                true => self.end_init(),
                false => Ok(Flow::Continue),
            },
            EndInit => self.end_init(),
            Include(path) => self.include(path),
            _ => Ok(Flow::Continue),
        }
    }

    fn step(&mut self, take: impl FnOnce(&mut Game) -> Result<(), RuleError>) -> FloodResult {
        take(&mut self.solo.model.game)?;
        self.out.say(CommonReply::Board);
        self.report_standing()
    }

    fn step_back(&mut self, take: impl FnOnce(&mut Game) -> Result<(), RuleError>) -> FloodResult {
        let had_moved = self.solo.standing().is_some_and(|now| now.can_undo);
        let flow = self.step(take)?;
        if had_moved {
            self.solo.attempt.take_help();
        }
        Ok(flow)
    }

    fn end_init(&mut self) -> FloodResult {
        self.solo.model.end_init();
        self.report_edit()
    }

    fn include(&mut self, path: PathBuf) -> FloodResult {
        let read = self.solo.model.file_reader(path, Sizing::Keep);
        self.start_job(JobKind::File, move |cancel| {
            let file = read(cancel);
            move |this: &mut Self| match this.solo.model.report_file(file) {
                Some(board) => {
                    this.solo.model.game.edit(board);
                    this.report_edit()
                }
                None => this.say(CommonReply::Board),
            }
        })
    }

    /// An edit is help, and uses no move, so there is no count to say. But it may win the game.
    fn report_edit(&mut self) -> FloodResult {
        if self.solo.has_edits() {
            self.solo.attempt.take_help();
        }
        self.out.say(CommonReply::Board);
        self.report_result()
    }

    /// Says the count, and the result if there is one.
    fn report_standing(&mut self) -> FloodResult {
        if let Some(now) = self.solo.standing() {
            self.out.say(CommonReply::Count(now));
        }
        self.report_result()
    }

    fn report_result(&mut self) -> FloodResult {
        let Some(now) = self.solo.standing() else {
            return Ok(Flow::Continue);
        };
        if let Some(ended) = self.solo.update_attempt() {
            self.out
                .game_left(LeaveReason::Attempted, flood::Snapshot::Solo(ended));
        }
        self.post_stars_if_won();
        self.out.say(match now.status {
            Status::Won => CommonReply::Won,
            Status::Lost => CommonReply::Lost,
            _ => return Ok(Flow::Continue),
        });
        if let Some(game) = self.final_snapshot() {
            self.out.game_left(LeaveReason::Attempted, game);
        }
        Ok(if now.rules.classic {
            Flow::LastGameOver
        } else {
            Flow::GameOver
        })
    }

    /// Every job depends on the position, but for the one that finds the first board's par.
    fn cancel_outdated_jobs(&mut self) {
        if self.solo.model.take_changed() {
            self.jobs
                .cancel(|job| job != JobKind::Analysis(Analysis::Par));
        }
    }
}

impl Mode for SoloController {
    fn begin(&mut self) {
        self.out.update(Update::Began(self.solo.origin));
        if let Some(par) = self.solo.advisor.par() {
            self.out.update(Update::Par(par.into()));
        }
        self.solo.model.start_posting();
        self.post_stars_if_won();
    }

    fn report_start(&mut self) -> FloodResult {
        self.report_standing()
    }

    fn execute(&mut self, command: flood::Command) -> FloodResult {
        let result = self.dispatch(command);
        self.cancel_outdated_jobs();
        result
    }

    fn share(&mut self) -> FloodResult {
        self.start_sharing()
    }

    fn board(&self) -> &Board {
        self.solo.game().board()
    }

    fn snapshot(&self) -> flood::Snapshot {
        flood::Snapshot::Solo(self.solo.snapshot())
    }

    fn final_snapshot(&self) -> Option<flood::Snapshot> {
        self.solo.final_snapshot().map(flood::Snapshot::Solo)
    }

    fn would_lose_work(&self, _: &Board) -> bool {
        let is_under_way = |now: Standing| now.can_undo && now.status.is_open();
        self.solo.standing().is_some_and(is_under_way)
    }

    fn drawing_id(&self) -> Option<GameId> {
        self.solo.drawing_id()
    }

    /// Editing a game that is over discards the game, and its board becomes a new drawing.
    fn take_new_drawing(&mut self) -> Option<Board> {
        self.solo
            .game()
            .round()
            .is_err()
            .then(|| self.board().clone())
    }

    fn is_in_init(&self) -> bool {
        self.solo.model.is_in_init()
    }

    fn is_busy(&self) -> bool {
        self.jobs
            .is_pending(|job| !matches!(job, JobKind::Analysis(_)))
    }

    fn next_job(&mut self) -> Option<Job> {
        self.jobs.next_unstarted()
    }

    fn take_answer(&mut self) -> Option<FloodResult> {
        let result = self.jobs.next_answer()?(self);
        self.cancel_outdated_jobs();
        Some(result)
    }
}
