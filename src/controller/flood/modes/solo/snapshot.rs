//! A game as plain data: its first board and its steps.

use crate::ai::advisor::{self, Advice};
use crate::ai::puzzles::PuzzleNumber;
use crate::ai::quilts::Quilt;
use crate::ai::reasons::Idea;
use crate::ai::solver::Cancel;
use crate::controller::flood::CommonRefusal;
use crate::controller::{GameId, Help};

use crate::model::flood::{Board, Deal, Game, Level, Rules, Status, Step};
use crate::model::grid::Shaped;

/// Where a board came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Started with `game`, on whatever board was showing.
    #[default]
    Handmade,
    Dealt(Deal),
    /// The default deal of a day's seed. Flood 0.2 dealt these on the days of quilts too.
    Daily(u64),
    Quilt(Quilt),
    Loaded,
    Puzzle(PuzzleNumber),
    /// Made in the editor, and played at this level.
    Edited(Level),
}

impl Origin {
    /// The idea that the board is there to teach.
    pub fn idea(self) -> Option<Idea> {
        match self {
            Self::Puzzle(puzzle) => Idea::of(puzzle.chapter()),
            _ => None,
        }
    }

    /// The date of a daily, as a number.
    pub fn day(self) -> Option<u64> {
        match self {
            Self::Daily(day) => Some(day),
            Self::Quilt(quilt) => Some(quilt.day()),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub id: GameId,
    pub first: Board,
    pub rules: Rules,
    /// Every step, the undone ones too.
    pub steps: Vec<Step>,
    /// How many of the steps are taken.
    pub position: usize,
    pub playing_on: bool,
    pub origin: Origin,
    pub par: Option<Advice>,
    /// The help taken before the game ended.
    pub help: Help,
    /// Whether all of the steps make the board one colour.
    pub flooded: bool,
    /// Whether the player has set cells of the first board.
    pub drawn: bool,
}

/// The stars of a win.
pub fn stars(moves: u32, par: Option<u32>) -> u8 {
    match par {
        Some(par) if moves <= par => 3,
        Some(par) if Some(moves) <= Level::Hard.limit(par) => 2,
        _ => 1,
    }
}

impl Snapshot {
    /// Whether the steps lead to a win or a loss, even if some are undone.
    pub fn has_ended(&self) -> bool {
        self.flooded
            || self
                .rules
                .limit
                .is_some_and(|limit| count_moves(&self.steps) >= limit)
    }

    /// The moves taken, or in a game that has ended, the undone ones too.
    pub fn moves(&self) -> u32 {
        let counted = if self.has_ended() {
            self.steps.len()
        } else {
            self.position
        };
        count_moves(&self.steps[..counted])
    }

    pub fn is_won(&self) -> bool {
        let in_time = self.rules.limit.is_none_or(|limit| self.moves() <= limit);
        self.flooded && in_time
    }

    /// 0 unless the game is won.
    pub fn stars(&self) -> u8 {
        let par = self.par.as_ref().map(|par| par.moves.len() as u32);
        stars(self.moves(), par) * u8::from(self.is_won())
    }

    /// Another game on the same first board.
    pub fn afresh(self) -> Self {
        Self {
            id: GameId::fresh(),
            steps: Vec::new(),
            position: 0,
            playing_on: false,
            help: Help::None,
            flooded: false,
            drawn: false,
            ..self
        }
    }

    /// The game at its end, if it has had one, whatever was undone since.
    pub fn at_ending(mut self) -> Self {
        if self.has_ended() {
            self.position = self.steps.len();
        }
        self
    }

    /// Replays the game through the rules, with no observer.
    pub fn replay(&self, cancel: &Cancel) -> Result<Game, CommonRefusal> {
        let solves = |par: &Advice| {
            advisor::can_solve(&self.first)
                && par.moves.len() < self.first.shape().area()
                && par.solves(&self.first)
        };
        if !self.par.as_ref().is_none_or(solves) {
            return Err(CommonRefusal::FalsePar);
        }
        let mut game = Game::new(self.first.clone());
        game.start(self.rules);
        let mut steps = self.steps.iter().take_while(|_| !cancel.is_cancelled());
        steps.try_for_each(|step| game.replay(step))?;
        game.seek(self.position)?;
        if self.playing_on
            && game
                .standing()
                .is_some_and(|now| now.status == Status::Lost)
        {
            game.play_on()?;
        }
        Ok(game)
    }
}

fn count_moves(steps: &[Step]) -> u32 {
    steps.iter().filter_map(Step::color).count() as u32
}
