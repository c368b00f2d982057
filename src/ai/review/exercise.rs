//! A position in which a mistake was made, and a better move is to be found.

use crate::ai::advisor::{self, Advice};
use crate::ai::reasons::{Idea, Reason};
use crate::ai::solver::{Cancel, PAR_WORK};
use crate::model::flood::{Board, Color, Territory};

/// Every answer is searched beforehand, so that the player never waits for the solver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub board: Board,
    /// The shortest known way to a win that begins with the mistake.
    pub played_line: Vec<Color>,
    /// A better move, its line, and why it is better.
    pub reason: Reason,
    /// Whether every move is proven good or bad, so that an answer can be judged.
    pub can_ask: bool,
    /// A shortest solution for each move that is known to begin one.
    best_lines: Vec<Vec<Color>>,
    taught: Option<Idea>,
}

impl Exercise {
    /// `best` solves the board. Without a proof of that, the other moves are too dear to search.
    pub(super) fn new(
        board: &Board,
        best: &Advice,
        played_line: Vec<Color>,
        taught: Option<Idea>,
        work: u64,
        cancel: &Cancel,
    ) -> Option<Self> {
        let known = [*best.moves.first()?, played_line[0]];
        let (mut best_lines, mut can_ask) = (vec![best.moves.clone()], best.proven);
        let territory = Territory::of(board);
        let others = Color::first(board.colors())
            .filter(|color| !known.contains(color) && !territory.border(board, *color).is_empty());
        for color in others.filter(|_| best.proven) {
            let rest = solve_after(board, color, best, work / u64::from(board.colors()), cancel);
            if rest.moves.len() < best.moves.len() {
                best_lines.push([vec![color], rest.moves].concat());
            } else {
                can_ask &= rest.proven;
            }
        }
        let lines = best_lines.iter().map(Vec::as_slice);
        Some(Self {
            reason: Reason::for_mistake(board, played_line[0], lines, taught)?,
            board: board.clone(),
            played_line,
            can_ask,
            best_lines,
            taught,
        })
    }

    /// `None` unless `played` is a mistake, and the exercise can be asked.
    pub fn of_mistake(
        board: &Board,
        played: Color,
        taught: Option<Idea>,
        cancel: &Cancel,
    ) -> Option<Self> {
        let work = PAR_WORK / u64::from(board.colors());
        let best = advisor::can_solve(board).then(|| advisor::search(board, None, work, cancel));
        let best = best.filter(|best| best.proven)?;
        let rest = solve_after(board, played, &best, work, cancel);
        if !rest.proven || rest.moves.len() < best.moves.len() {
            return None;
        }
        let played_line = [vec![played], rest.moves].concat();
        Self::new(board, &best, played_line, taught, PAR_WORK, cancel).filter(|it| it.can_ask)
    }

    pub fn played(&self) -> Color {
        self.played_line[0]
    }

    /// What sets `answer` above the mistake, if it is a best move.
    pub fn reason_for(&self, answer: Color) -> Option<Reason> {
        let lines = self.best_lines.iter().map(Vec::as_slice);
        let own = lines.filter(|line| line[0] == answer);
        Reason::for_mistake(&self.board, self.played(), own, self.taught)
    }
}

/// `best` still wins after any move, since more territory never hurts.
fn solve_after(board: &Board, color: Color, best: &Advice, work: u64, cancel: &Cancel) -> Advice {
    let mut board = board.clone();
    board.flood(color);
    advisor::search(&board, Some(&best.moves), work, cancel)
}
