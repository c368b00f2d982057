//! A mistake as the review and practice present it: first as a question, and then explained.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use tr::tr;

use super::look::Look;
use super::reasons;
use super::scene::{Scene, Signs};
use crate::ai::reasons::Reason;
use crate::ai::review::Exercise;
use crate::gui::clock;
use crate::gui::review::StepText;
use crate::model::flood::{Board, Color, Territory};
use crate::storage::practice;

/// For this long, a position is remembered too well to be practised.
const MOMENT: SignedDuration = SignedDuration::from_mins(10);

#[derive(Clone)]
pub struct Lesson {
    pub exercise: Arc<Exercise>,
    stage: Stage,
    /// The last answer. Unless the lesson still asks, it was right.
    answer: Option<Color>,
    /// For that right answer, or else for the exercise's own better move.
    reason: Reason,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Asking,
    Explaining,
    Comparing,
}

impl Lesson {
    pub fn new(exercise: &Arc<Exercise>) -> Self {
        Self {
            exercise: exercise.clone(),
            stage: if exercise.can_ask {
                Stage::Asking
            } else {
                Stage::Explaining
            },
            answer: None,
            reason: exercise.reason.clone(),
        }
    }

    /// Why a move is better, once the lesson no longer asks for one.
    pub fn reason(&self) -> Option<&Reason> {
        (self.stage != Stage::Asking).then_some(&self.reason)
    }

    /// Whether the move is a best one. It is no answer if it takes nothing, or if nothing is asked.
    pub fn answer(&mut self, color: Color) -> Option<bool> {
        if self.stage != Stage::Asking || !self.exercise.board.allows(color) {
            return None;
        }
        self.answer = Some(color);
        let Some(reason) = self.exercise.reason_for(color) else {
            return self.takes_cells(color).then_some(false);
        };
        self.reason = reason;
        self.tell();
        Some(true)
    }

    /// Does what [`StepText::offer`] says.
    pub fn take_offer(&mut self) {
        match self.stage {
            Stage::Asking => {
                self.answer = None;
                self.tell();
            }
            Stage::Explaining => self.stage = Stage::Comparing,
            Stage::Comparing => self.stage = Stage::Explaining,
        }
    }

    pub fn scene(&self) -> Scene {
        let both_lines = || {
            let mut exercise = Exercise::clone(&self.exercise);
            exercise.reason = self.reason.clone();
            Arc::new(exercise)
        };
        Scene {
            signs: self.reason().map(Signs::of_reason).unwrap_or_default(),
            comparison: (self.stage == Stage::Comparing).then(both_lines),
            ..Scene::flood(self.exercise.board.clone())
        }
    }

    /// `verdict` is what is said of the mistake itself. The count is left to the caller.
    pub fn text(&self, verdict: String, look: Look) -> StepText {
        let (reason, played) = (&self.reason, self.exercise.played());
        let name = |color| look.color_name(color);
        let (headline, tone) = match (self.stage, self.answer) {
            (Stage::Asking, Some(color)) if !self.takes_cells(color) => {
                (tr!("{} takes nothing", name(color)), "error")
            }
            (Stage::Asking, Some(color)) if color == played => {
                (tr!("{} was your move", name(color)), "error")
            }
            (Stage::Asking, Some(color)) => (tr!("{} costs a move too", name(color)), "error"),
            (_, Some(color)) => (tr!("{} is a best move", name(color)), "success"),
            (Stage::Explaining | Stage::Comparing, None) if self.exercise.can_ask => {
                (tr!("{} was better", name(reason.color())), "")
            }
            (_, None) => (verdict, "error"),
        };
        let length = |line: &[Color]| {
            tr!(
                "{} first wins in {n} move." | "{} first wins in {n} moves." % line.len(),
                name(line[0])
            )
        };
        let lines = [&self.exercise.played_line, &reason.line];
        let (detail, unseen, offer) = match self.stage {
            Stage::Asking => (
                tr!("Find a better move: click its colour on the board."),
                String::new(),
                tr!("Show Me"),
            ),
            Stage::Explaining => (
                reasons::for_mistake(reason, played, look),
                reasons::describe(&reason.drawing),
                tr!("Watch Both"),
            ),
            Stage::Comparing => (
                lines.map(|line| length(line)).join(" "),
                lines.map(|line| reasons::line(line, look)).join(" "),
                tr!("Show Board"),
            ),
        };
        StepText {
            count: String::new(),
            headline,
            detail,
            unseen,
            tone,
            offer,
        }
    }

    /// Where no idea holds, the two lines are all there is to show.
    fn tell(&mut self) {
        self.stage = match self.reason.idea() {
            Some(_) => Stage::Explaining,
            None => Stage::Comparing,
        };
    }

    fn takes_cells(&self, color: Color) -> bool {
        let board = &self.exercise.board;
        !Territory::of(board).border(board, color).is_empty()
    }
}

/// When each position was last the subject of a lesson.
#[derive(Default)]
pub struct Seen(RefCell<HashMap<i64, Timestamp>>);

impl Seen {
    pub fn note(&self, board: &Board) {
        let now = clock::now().timestamp();
        let mut seen = self.0.borrow_mut();
        seen.retain(|_, time| now.duration_since(*time) < MOMENT);
        seen.insert(practice::key_of(board), now);
    }

    pub fn is_recent(&self, key: i64) -> bool {
        let now = clock::now().timestamp();
        self.0
            .borrow()
            .get(&key)
            .is_some_and(|&time| now.duration_since(time) < MOMENT)
    }
}
