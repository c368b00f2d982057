//! The commands that ask about the game, most of them of the solver.

use std::sync::Arc;

use super::{FloodController, Found, Outlook, Purpose, Question, Reply, Study, Update, phrases};
use crate::ai::advisor::{self, Advice, Advisor, Position, Review};
use crate::controller::{Flow, Refusal};
use crate::formats::Code;
use crate::model::flood::RuleError;

impl FloodController {
    /// The game's first board and its limit.
    pub fn code(&self) -> Result<String, Refusal> {
        let (_, position) = self.position()?;
        let limit = self.table()?.game.round()?.rules().limit;
        Ok(Code {
            board: position.first,
            limit,
        }
        .to_string())
    }

    pub(super) fn ask(&self, question: Question) -> Result<Flow, Refusal> {
        let (mut advisor, position) = self.position()?;
        if question != Question::Par && position.board.is_one_color() {
            return Err(RuleError::Over.into());
        }
        Ok(self.start_job(Purpose::Question, move |cancel| {
            let advice = match question {
                Question::Par => advisor.find_par(&position, cancel),
                Question::Hint | Question::Solution => advisor.advise(&position, cancel),
            };
            Found::Question(question, advisor, advice)
        }))
    }

    pub(super) fn answer(&self, question: Question, advisor: Advisor, advice: Advice) -> Flow {
        if let Ok(mut table) = self.table() {
            table.advisor = advisor;
            table.helped |= question != Question::Par;
        }
        match (question, advice.moves.first()) {
            (Question::Par, _) => self.say(Reply::Par((&advice).into())),
            (Question::Hint, Some(&color)) => self.say(Reply::Hint(color)),
            _ => self.say(Reply::Solution(advice)),
        }
    }

    /// Starts a study, unless it has no meaning just now. A study works on a copy of the advisor
    /// and teaches it nothing but par, so the window's hints stay the same as those of text.
    pub(super) fn study(&self, study: Study) -> Flow {
        let purpose = Purpose::Study(study);
        if self.jobs.borrow().awaits(|awaited| awaited == purpose) {
            return Flow::Continue;
        }
        match (study, self.position()) {
            (Study::Par, _) => match self.first_board() {
                Ok(board) if advisor::can_solve(&board) => self.start_job(purpose, move |cancel| {
                    Found::Par(advisor::find_par(&board, cancel))
                }),
                _ => Flow::Continue,
            },
            (Study::Outlook, Ok((mut advisor, position))) => self
                .start_job(purpose, move |cancel| {
                    Found::Outlook(advisor.advise(&position, cancel))
                }),
            (Study::Review, Ok((advisor, position))) => self.start_job(purpose, move |cancel| {
                Found::Review(advisor.review(&position, cancel))
            }),
            (_, Err(_)) => Flow::Continue,
        }
    }

    pub(super) fn learn_par(&self, par: Advice) -> Flow {
        let update = Update::Par((&par).into());
        if let Ok(mut table) = self.table()
            && table.game.round().is_ok()
        {
            table.advisor.learn_par(par);
        }
        self.update(update)
    }

    pub(super) fn show_outlook(&self, advice: &Advice) -> Flow {
        let Ok(mut table) = self.table() else {
            return Flow::Continue;
        };
        table.helped = true;
        let left = table
            .game
            .standing()
            .and_then(|now| Some(now.rules.limit?.saturating_sub(now.moves)));
        self.update(Update::Outlook(match left {
            Some(left) if advice.moves.len() > left as usize && advice.proven => Outlook::CannotWin,
            Some(left) if advice.moves.len() > left as usize => Outlook::Unknown,
            _ => Outlook::CanWin,
        }))
    }

    pub(super) fn show_review(&self, review: Review) -> Flow {
        self.update(Update::Review(Arc::new(review)))
    }

    /// Copies of what a job needs to know.
    fn position(&self) -> Result<(Advisor, Position), Refusal> {
        let table = self.table().map_err(|_| RuleError::NotStarted)?;
        let (round, board) = (table.game.round()?, table.game.board());
        if !advisor::can_solve(board) {
            return Err(phrases::too_large());
        }
        let steps = round.history().taken().to_vec();
        Ok((
            table.advisor.clone(),
            Position {
                first: round.first().clone(),
                steps,
                board: board.clone(),
            },
        ))
    }
}
