//! The commands that ask about the game, most of them of the solver.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::solo::{Done, Purpose, Solo};
use super::{Analysis, Outlook, Question, Refusal, Reply, Update};
use crate::ai::advisor::{self, Advice, Advisor, Position};
use crate::ai::reasons::Reason;
use crate::ai::review::{Map, Review};
use crate::controller::game::Flow;
use crate::formats::Code;
use crate::model::flood::{RuleError, Standing};

/// A view hears of a review about this often, until it is complete.
const REVIEW_PIECE: Duration = Duration::from_millis(100);

impl Solo {
    /// The game's first board and its limit.
    pub fn code(&self) -> Result<Code, Refusal> {
        let (_, position) = self.position()?;
        let limit = self.play()?.game.round()?.rules().limit;
        Ok(Code {
            board: position.first,
            limit,
        })
    }

    pub fn ask(&mut self, question: Question) -> Done {
        let (mut advisor, position) = self.position()?;
        if question != Question::Par && position.board.is_one_color() {
            return Err(RuleError::Over.into());
        }
        self.start_job(Purpose::Question, move |cancel| {
            let reply = match question {
                Question::Par => Reply::Par((&advisor.find_par(&position, cancel)).into()),
                Question::Hint => Reply::Hint(advisor.advise(&position, cancel).moves[0]),
                Question::Why => {
                    let line = advisor.advise(&position, cancel).moves;
                    let reason = Reason::for_move(&position.board, &line);
                    Reply::Why(reason.expect("the board is not won").into())
                }
                Question::Solution => Reply::Solution(advisor.advise(&position, cancel)),
            };
            move |solo: &mut Self| {
                let play = solo.play_mut()?;
                play.advisor = advisor;
                if question != Question::Par {
                    play.take_help();
                }
                solo.say(reply)
            }
        })
    }

    /// Finds the solution from here, or from the start if the game is over, for a view to play on
    /// a copy of the board.
    pub fn watch(&mut self) -> Done {
        let (mut advisor, mut position) = self.position()?;
        if !self.standing().is_some_and(|now| now.status.is_open()) {
            (position.board, position.steps) = (position.first.clone(), Vec::new());
        }
        self.start_job(Purpose::Question, move |cancel| {
            let moves = advisor.advise(&position, cancel).moves;
            move |solo: &mut Self| {
                solo.play_mut()?.take_help();
                solo.update(Update::Playback(Arc::new((position.board, moves))))
            }
        })
    }

    /// Starts an analysis, unless it has no meaning just now. It works on a copy of the advisor
    /// and teaches it nothing but par, so the window's hints stay the same as those of text.
    pub fn analyze(&mut self, analysis: Analysis) -> Done {
        let purpose = Purpose::Analysis(analysis);
        let first = self.play().map(|play| play.first_board());
        let first = first
            .ok()
            .filter(|board| advisor::can_solve(board))
            .cloned();
        match (analysis, first, self.position()) {
            _ if self.jobs.is_pending(|awaited| awaited == purpose) => Ok(Flow::Continue),
            (Analysis::Par, Some(first), _) => self.start_job(purpose, move |cancel| {
                let par = advisor::find_par(&first, cancel);
                |solo: &mut Self| solo.learn_par(par)
            }),
            (Analysis::Outlook, _, Ok((mut advisor, position))) => {
                self.start_job(purpose, move |cancel| {
                    let advice = advisor.advise(&position, cancel);
                    move |solo: &mut Self| solo.tell_outlook(&advice)
                })
            }
            (Analysis::Review, _, Ok((advisor, position))) => {
                let limit = self.standing().and_then(|now| now.rules.limit);
                self.start_job(purpose, move |_| {
                    let review = Review::new(
                        &position.first,
                        &position.steps,
                        limit,
                        advisor.par().cloned(),
                    );
                    let found = review.map(|review| (Map::of(review.boards()), review));
                    |solo: &mut Self| {
                        let Some((map, review)) = found else {
                            return Ok(Flow::Continue);
                        };
                        solo.out.update(Update::Map(Arc::new(map)));
                        solo.go_on_reviewing(review)
                    }
                })
            }
            _ => Ok(Flow::Continue),
        }
    }

    /// Tells what is known of the review, and has the next piece worked out.
    fn go_on_reviewing(&mut self, mut review: Review) -> Done {
        self.out.update(Update::Review(Arc::new(review.clone())));
        if review.is_complete() {
            return Ok(Flow::Continue);
        }
        self.start_job(Purpose::Analysis(Analysis::Review), move |cancel| {
            let start = Instant::now();
            while !review.is_complete() && start.elapsed() < REVIEW_PIECE {
                review.advance(cancel);
            }
            |solo: &mut Self| solo.go_on_reviewing(review)
        })
    }

    fn learn_par(&mut self, par: Advice) -> Done {
        let (update, play) = (Update::Par((&par).into()), self.play_mut()?);
        if play.game.round().is_ok() {
            play.advisor.learn_par(par);
        }
        self.update(update)
    }

    fn tell_outlook(&mut self, advice: &Advice) -> Done {
        self.play_mut()?.take_help();
        let left = |now: Standing| Some(now.rules.limit?.saturating_sub(now.moves) as usize);
        let is_short = self
            .standing()
            .and_then(left)
            .is_some_and(|left| advice.moves.len() > left);
        self.update(Update::Outlook(match (is_short, advice.proven) {
            (false, _) => Outlook::CanWin,
            (true, true) => Outlook::CannotWin,
            (true, false) => Outlook::Unknown,
        }))
    }

    fn update(&self, update: Update) -> Done {
        self.out.update(update);
        Ok(Flow::Continue)
    }

    /// Copies of what a job needs to know.
    fn position(&self) -> Result<(Advisor, Position), Refusal> {
        let play = self.current.as_ref().ok_or(RuleError::NotStarted)?;
        let (round, board) = (play.game.round()?, play.game.board());
        if !advisor::can_solve(board) {
            return Err(Refusal::TooLarge);
        }
        let position = Position {
            first: round.first().clone(),
            steps: round.history().taken().to_vec(),
            board: board.clone(),
        };
        Ok((play.advisor.clone(), position))
    }
}
