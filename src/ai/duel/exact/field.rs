//! A board of up to 64 cells as bits, in reading order, and the moves on it.

use super::four::Four;
use crate::ai::duel::state::State;
use crate::model::duel::Position;
use crate::model::flood::Color;
use crate::model::grid::{Grid, Shaped};

/// What no move changes.
pub struct Field {
    width: u32,
    /// The cells that have a neighbour on their left.
    inner: Four,
    /// The free cells of each colour, and then none, for a lane that holds no move.
    pub of_color: [u64; Color::COUNT as usize + 1],
    pub colors: u8,
    /// The free cells whose right and whose lower neighbour is alike. A dealt board has none.
    alike: Option<[Four; 2]>,
}

/// What four moves from one state leave.
pub struct Moves {
    /// The colours. A lane without a move has [`Color::COUNT`].
    pub colors: [u8; 4],
    pub free: Four,
    /// The free cells that touch the player who moved.
    pub mine: Four,
    pub theirs: Four,
}

impl Field {
    /// The field and the state of a position on a board of up to 64 cells.
    pub fn of(position: &Position) -> (Self, State<u64>) {
        let board = position.board();
        let (shape, width) = (board.shape(), board.width() as u32);
        let state = State::of(position, |cells: &mut u64, at| {
            *cells |= 1 << shape.index(at);
        });
        let (mut inner, mut of_color) = (0, [0; _]);
        for at in shape.coords() {
            let cell = 1 << shape.index(at);
            inner |= if at.x() > 0 { cell } else { 0 };
            of_color[board.color(at).index()] |= cell & state.free;
        }
        let [right, below] = of_color.iter().fold([0, 0], |[right, below], cells| {
            [
                right | cells & (cells & inner) >> 1,
                below | cells & cells >> width,
            ]
        });
        let field = Self {
            width,
            inner: Four::of(inner),
            of_color,
            colors: board.colors(),
            alike: (right | below != 0).then(|| [right, below].map(Four::of)),
        };
        (field, state)
    }

    /// The neighbours of `cells`, and some bits beyond the board.
    #[inline(always)]
    pub fn beside(&self, cells: Four) -> Four {
        let sideways = (cells & self.inner).back(1) | (cells.forward(1) & self.inner);
        sideways | cells.forward(self.width) | cells.back(self.width)
    }

    /// `cells` with all that is joined to them in their colours.
    #[inline(always)]
    pub fn regions(&self, mut cells: Four) -> Four {
        let Some([right, below]) = self.alike else {
            return cells;
        };
        loop {
            let across = (cells & right).forward(1) | (cells.back(1) & right);
            let along = (cells & below).forward(self.width) | (cells.back(self.width) & below);
            if ((across | along) - cells).is_empty() {
                return cells;
            }
            cells = cells | across | along;
        }
    }

    /// The cells of four colours.
    #[inline(always)]
    pub fn cells_of(&self, colors: [u8; 4]) -> Four {
        Four(std::array::from_fn(|lane| {
            self.of_color[usize::from(colors[lane])]
        }))
    }

    /// Plays the four lowest of `colors`, which has a bit for each, and takes them out of it.
    #[inline(always)]
    pub fn play(&self, free: u64, mine: u64, theirs: u64, colors: &mut u16) -> Moves {
        let colors = std::array::from_fn(|_| {
            let lowest = (*colors | 1 << Color::COUNT).trailing_zeros();
            *colors &= colors.wrapping_sub(1);
            lowest as u8
        });
        let taken = self.regions(Four::of(mine) & self.cells_of(colors));
        let free = self.reach(Four::of(theirs) - taken, Four::of(free) - taken);
        Moves {
            colors,
            free,
            mine: (Four::of(mine) | self.beside(taken)) & free,
            theirs: Four::of(theirs) & free,
        }
    }

    /// The cells that paths through `free` join to `cells`.
    #[inline(always)]
    fn reach(&self, mut cells: Four, free: Four) -> Four {
        loop {
            // A step costs less than a wrong guess of where the loop ends.
            for _ in 0..3 {
                cells = cells | (self.beside(cells) & free);
            }
            let further = (self.beside(cells) & free) - cells;
            if further.is_empty() {
                return cells;
            }
            cells = cells | further;
        }
    }
}
