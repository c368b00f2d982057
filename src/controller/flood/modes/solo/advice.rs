//! The commands that ask about the game, most of them of the solver.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::controller::{JobKind, SoloController};
use super::{Analysis, Outlook, Update};
use crate::ai::advisor::{self, Advice, Advisor, Position};
use crate::ai::reasons::Reason;
use crate::ai::review::{Map, Review};
use crate::controller::flood::protocol::FloodResult;
use crate::controller::flood::{CommonRefusal, CommonReply, Question};
use crate::controller::game::Flow;
use crate::formats::Code;
use crate::model::flood::{RuleError, Standing};

/// A review is posted about this often, until it is complete.
const REVIEW_PIECE: Duration = Duration::from_millis(100);

impl SoloController {
    /// The game's first board and its limit.
    pub(super) fn code(&self) -> Result<Code, CommonRefusal> {
        let (_, position) = self.position()?;
        let limit = self.solo.game().round()?.rules().limit;
        Ok(Code {
            board: position.first,
            limit,
        })
    }

    pub(super) fn ask(&mut self, question: Question) -> FloodResult {
        let (mut advisor, position) = self.position()?;
        if question != Question::Par && position.board.is_one_color() {
            return Err(RuleError::Over.into());
        }
        if question == Question::Why && position.board.origin().is_none() {
            return Err(RuleError::NoRing.into());
        }
        let taught = self.solo.origin.idea();
        self.start_job(JobKind::Question, move |cancel| {
            let reply = match question {
                Question::Par => CommonReply::Par((&advisor.find_par(&position, cancel)).into()),
                Question::Hint => {
                    let advice = advisor.advise(&position, cancel);
                    advice
                        .start
                        .map_or(CommonReply::Hint(advice.moves[0]), CommonReply::BestStart)
                }
                Question::Why => {
                    let line = advisor.advise(&position, cancel).moves;
                    let reason = Reason::for_move(&position.board, &line, taught);
                    CommonReply::Why(reason.expect("the board is not won").into())
                }
                Question::Solution => CommonReply::Solution(advisor.advise(&position, cancel)),
            };
            move |this: &mut Self| {
                this.solo.advisor = advisor;
                if question != Question::Par {
                    this.solo.attempt.take_help();
                }
                this.say(reply)
            }
        })
    }

    /// Finds the solution from here, or from the start if the game is over, for a view to play on
    /// a copy of the board.
    pub(super) fn watch(&mut self) -> FloodResult {
        let (mut advisor, mut position) = self.position()?;
        if !self.solo.standing().is_some_and(|now| now.status.is_open()) {
            (position.board, position.steps) = (position.first.clone(), Vec::new());
        }
        self.start_job(JobKind::Question, move |cancel| {
            let advice = advisor.advise(&position, cancel);
            let board = advice.starting_board(&position.board);
            move |this: &mut Self| {
                this.solo.attempt.take_help();
                this.update(Update::Playback(Arc::new((board, advice.moves))))
            }
        })
    }

    /// Starts an analysis, unless it is running. It works on a copy of the advisor, which learns only
    /// par from it, so the window's hints stay the same as those of text.
    pub(super) fn analyze(&mut self, analysis: Analysis) -> FloodResult {
        let kind = JobKind::Analysis(analysis);
        if self.jobs.is_pending(|job| job == kind) {
            return Ok(Flow::Continue);
        }
        let (mut advisor, position) = match self.position() {
            Ok(copies) => copies,
            Err(refusal) if analysis == Analysis::Review => return Err(refusal.into()),
            // The window asks for the other analyses by itself and can do without them, so the
            // player gets no refusal.
            Err(_) => return Ok(Flow::Continue),
        };
        match analysis {
            Analysis::Par => self.start_job(kind, move |cancel| {
                let par = advisor::find_par(&position.first, cancel);
                |this: &mut Self| this.learn_par(par)
            }),
            Analysis::Outlook => self.start_job(kind, move |cancel| {
                let advice = advisor.advise(&position, cancel);
                move |this: &mut Self| this.post_outlook(&advice)
            }),
            Analysis::Review => self.start_review(position, advisor.par().cloned()),
        }
    }

    fn start_review(&mut self, position: Position, par: Option<Advice>) -> FloodResult {
        let limit = self.solo.standing().and_then(|now| now.rules.limit);
        let taught = self.solo.origin.idea();
        self.start_job(JobKind::Analysis(Analysis::Review), move |_| {
            let review = Review::new(&position.first, &position.steps, limit, par);
            let found = review.map(|review| (Map::of(review.boards()), review.teaching(taught)));
            |this: &mut Self| {
                let (map, review) = found.ok_or(CommonRefusal::TooLongToReview)?;
                this.solo.attempt.take_help();
                this.out.update(Update::Map(Arc::new(map)));
                this.continue_review(review)
            }
        })
    }

    /// Posts what is known of the review, and has the next piece worked out.
    fn continue_review(&mut self, mut review: Review) -> FloodResult {
        let id = self.solo.attempt.id();
        self.out
            .update(Update::Review(id, Arc::new(review.clone())));
        if review.is_complete() {
            return Ok(Flow::Continue);
        }
        self.start_job(JobKind::Analysis(Analysis::Review), move |cancel| {
            let start = Instant::now();
            while !review.is_complete() && start.elapsed() < REVIEW_PIECE {
                review.advance(cancel);
            }
            |this: &mut Self| this.continue_review(review)
        })
    }

    fn learn_par(&mut self, par: Advice) -> FloodResult {
        self.out.update(Update::Par((&par).into()));
        self.solo.advisor.learn_par(par);
        self.post_stars_if_won();
        Ok(Flow::Continue)
    }

    fn post_outlook(&mut self, advice: &Advice) -> FloodResult {
        self.solo.attempt.take_help();
        let left = |now: Standing| Some(now.rules.limit?.saturating_sub(now.moves) as usize);
        let is_short = self
            .solo
            .standing()
            .and_then(left)
            .is_some_and(|left| advice.moves.len() > left);
        self.update(Update::Outlook(match (is_short, advice.proven) {
            (false, _) => Outlook::CanWin,
            (true, true) => Outlook::CannotWin,
            (true, false) => Outlook::Unknown,
        }))
    }

    fn update(&self, update: Update) -> FloodResult {
        self.out.update(update);
        Ok(Flow::Continue)
    }

    /// Copies of what a job needs to know.
    fn position(&self) -> Result<(Advisor, Position), CommonRefusal> {
        let round = self.solo.game().round()?;
        let board = self.solo.game().board();
        if !advisor::can_solve(board) {
            return Err(CommonRefusal::TooLarge);
        }
        let position = Position {
            first: round.first().clone(),
            steps: round.history().taken().to_vec(),
            board: board.clone(),
        };
        Ok((self.solo.advisor.clone(), position))
    }
}
