//! The rules: who holds which cells, and what a move does.

use std::cmp::Ordering;
use std::collections::VecDeque;

use super::{COLORS, IDLE_LIMIT, SIDES};
use crate::model::flood::{Board, Color, Ripple, Start};
use crate::model::grid::{Coord, Grid, Shaped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Starts, from the top left.
    One,
    /// From the bottom right.
    Two,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// Who makes the move with this index, counted from 0.
    pub fn of_move(index: usize) -> Self {
        Self::BOTH[index % 2]
    }

    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn number(self) -> usize {
        self.index() + 1
    }

    /// Turns Player 1's lead into this player's, and back.
    pub fn sign(self) -> i32 {
        [1, -1][self.index()]
    }

    pub fn corner(self, board: &Board) -> Coord {
        let (right, bottom) = (board.width() - 1, board.height() - 1);
        let corner = board.coord(self.index() * right, self.index() * bottom);
        corner.expect("a board has its corners")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Player),
    Draw,
}

impl Outcome {
    /// How a game ends in which Player 1 leads by that much.
    pub fn of_lead(lead: i32) -> Self {
        match lead.cmp(&0) {
            Ordering::Greater => Self::Won(Player::One),
            Ordering::Less => Self::Won(Player::Two),
            Ordering::Equal => Self::Draw,
        }
    }
}

/// Why no duel can be played on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardError {
    Size,
    Colors,
    SameCorners,
    /// The board names a start cell of its own.
    StartCell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleError {
    Over,
    NoSuchColor { colors: u8 },
    OwnColor,
    OthersColor,
}

/// All that decides how a duel can go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    /// In reading order. A free cell has none.
    holders: Vec<Option<Player>>,
    turn: Player,
    idle_moves: u8,
}

impl Position {
    pub fn start(board: Board) -> Result<Self, BoardError> {
        if !board.shape().sides_within(*SIDES.start(), *SIDES.end()) {
            return Err(BoardError::Size);
        }
        if !COLORS.contains(&board.colors()) {
            return Err(BoardError::Colors);
        }
        if board.start() != Start::default() {
            return Err(BoardError::StartCell);
        }
        let mut position = Self {
            holders: vec![None; board.shape().area()],
            board,
            turn: Player::One,
            idle_moves: 0,
        };
        if position.color(Player::One) == position.color(Player::Two) {
            return Err(BoardError::SameCorners);
        }
        for player in Player::BOTH {
            position.flood(player, position.color(player));
        }
        for player in Player::BOTH {
            position.enclose(player);
        }
        Ok(position)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn holder(&self, at: Coord) -> Option<Player> {
        self.holders[self.board.shape().index(at)]
    }

    pub fn color(&self, player: Player) -> Color {
        self.board.color(player.corner(&self.board))
    }

    pub fn score(&self, player: Player) -> usize {
        let held = |holder: &&Option<Player>| **holder == Some(player);
        self.holders.iter().filter(held).count()
    }

    pub fn scores(&self) -> [usize; 2] {
        Player::BOTH.map(|player| self.score(player))
    }

    /// Player 1's score less Player 2's.
    pub fn lead(&self) -> i32 {
        self.score(Player::One) as i32 - self.score(Player::Two) as i32
    }

    /// Who moves next, or would if the game were not over.
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// How many of the last moves in a row took nothing.
    pub fn idle_moves(&self) -> u8 {
        self.idle_moves
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let over = self.idle_moves == IDLE_LIMIT || !self.holders.contains(&None);
        over.then(|| Outcome::of_lead(self.lead()))
    }

    pub fn check(&self, color: Color) -> Result<(), RuleError> {
        if self.outcome().is_some() {
            Err(RuleError::Over)
        } else if !self.board.allows(color) {
            let colors = self.board.colors();
            Err(RuleError::NoSuchColor { colors })
        } else if color == self.color(self.turn) {
            Err(RuleError::OwnColor)
        } else if color == self.color(self.turn.other()) {
            Err(RuleError::OthersColor)
        } else {
            Ok(())
        }
    }

    /// The colours that may be played, from the lowest. There are none once the game is over.
    pub fn moves(&self) -> impl Iterator<Item = Color> {
        Color::first(self.board.colors()).filter(|&color| self.check(color).is_ok())
    }

    /// Makes a move. The ripple has every cell that the mover now holds.
    pub fn play(&mut self, color: Color) -> Result<Ripple, RuleError> {
        self.check(color)?;
        let mover = self.turn;
        let before = self.score(mover);
        self.flood(mover, color);
        // Whatever a move cuts off lies beside the cells that it took, so only the mover encloses.
        self.enclose(mover);
        let cells = self.walk(mover, |at| self.holder(at) == Some(mover));
        let idle = cells.len() == before;
        self.idle_moves = if idle { self.idle_moves + 1 } else { 0 };
        self.turn = mover.other();
        Ok(Ripple { color, cells })
    }

    /// The cells that `color` would take, with those that it would enclose.
    pub fn gain(&self, color: Color) -> Vec<Coord> {
        let held = self.clone().play(color).map(|ripple| ripple.cells);
        let held = held.into_iter().flatten().map(|(at, _)| at);
        held.filter(|&at| self.holder(at).is_none()).collect()
    }

    fn flood(&mut self, player: Player, color: Color) {
        let joined = |at| match self.holder(at) {
            Some(holder) => holder == player,
            None => self.board.color(at) == color,
        };
        for (at, _) in self.walk(player, joined) {
            self.give(at, player, color);
        }
    }

    /// Gives `player` the free cells that the other cannot reach.
    fn enclose(&mut self, player: Player) {
        let shape = self.board.shape();
        let mut reached = vec![false; shape.area()];
        for (at, _) in self.walk(player.other(), |at| self.holder(at) != Some(player)) {
            reached[shape.index(at)] = true;
        }
        for at in shape.coords().filter(|&at| !reached[shape.index(at)]) {
            self.give(at, player, self.color(player));
        }
    }

    fn give(&mut self, at: Coord, player: Player, color: Color) {
        self.holders[self.board.shape().index(at)] = Some(player);
        self.board.set(at, color);
    }

    /// The cells that `open` ones join to a player's corner, each with its steps from there.
    fn walk(&self, player: Player, open: impl Fn(Coord) -> bool) -> Vec<(Coord, u32)> {
        let (shape, corner) = (self.board.shape(), player.corner(&self.board));
        let mut seen = vec![false; shape.area()];
        seen[shape.index(corner)] = true;
        let (mut queue, mut cells) = (VecDeque::from([(corner, 0)]), Vec::new());
        while let Some((at, steps)) = queue.pop_front() {
            cells.push((at, steps));
            for next in shape.neighbors(at).filter(|&next| open(next)) {
                if !std::mem::replace(&mut seen[shape.index(next)], true) {
                    queue.push_back((next, steps + 1));
                }
            }
        }
        cells
    }
}
