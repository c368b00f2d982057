//! A position in which to find a move that keeps the best finish.

use crate::ai::advisor::{self, Advice};
use crate::ai::reasons::Reason;
use crate::ai::solver::{Cancel, PAR_WORK};
use crate::model::flood::{Board, Color, Territory};

/// Every answer is judged beforehand, so that the player never waits for the solver.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub board: Board,
    /// The mistake that was made here in the game.
    pub played: Color,
    verdicts: Vec<(Color, Verdict)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// With what sets the answer above the mistake of the game.
    Right(Reason),
    /// With what sets a best move above the answer.
    Wrong(Reason),
}

impl Exercise {
    /// `None` unless every move can be proven good or bad, and some are of each kind.
    pub fn new(board: Board, played: Color, cancel: &Cancel) -> Option<Self> {
        let mut lines =
            advisor::can_solve(&board).then(|| advisor::best_lines(&board, cancel))??;
        let best = Advice {
            start: None,
            moves: lines.first()?.clone(),
            proven: true,
        };
        lines.extend(advisor::equal_lines(&board, &best, PAR_WORK, cancel));
        let judge = |answer| {
            let own = lines.iter().filter(|line| line[0] == answer);
            let verdict = match &own.cloned().collect::<Vec<_>>()[..] {
                [] => Verdict::Wrong(Reason::for_mistake(&board, answer, &lines)?),
                own => Verdict::Right(Reason::for_mistake(&board, played, own)?),
            };
            Some((answer, verdict))
        };
        let territory = Territory::of(&board);
        let verdicts: Vec<_> = Color::first(board.colors())
            .filter(|&color| !territory.border(&board, color).is_empty())
            .map(judge)
            .collect::<Option<_>>()?;
        let is_wrong = |(_, verdict): &(_, _)| matches!(verdict, Verdict::Wrong(_));
        verdicts.iter().any(is_wrong).then_some(Self {
            board,
            played,
            verdicts,
        })
    }

    /// A colour that takes nothing is no answer, but a slip.
    pub fn verdict(&self, answer: Color) -> Option<&Verdict> {
        let (_, verdict) = self.verdicts.iter().find(|(color, _)| *color == answer)?;
        Some(verdict)
    }
}
