//! A position as the searches see it.

use crate::model::duel::{IDLE_LIMIT, Position};
use crate::model::grid::{Coord, Shaped};

/// What the rest of a game depends on, from the side of the player to move. The cells that are
/// held matter only as a sum, so they are left out, and a value is the lead still to come.
#[derive(Clone, Copy, Debug, Default)]
pub struct State<Cells> {
    pub free: Cells,
    /// The free cells that touch the player to move.
    pub mine: Cells,
    /// The free cells that touch the other.
    pub theirs: Cells,
    pub my_color: u8,
    pub their_color: u8,
    pub idle_moves: u8,
}

impl<Cells: Default> State<Cells> {
    pub fn of(position: &Position, insert: impl Fn(&mut Cells, Coord)) -> Self {
        let (shape, me) = (position.board().shape(), position.turn());
        let mut state = Self {
            my_color: position.color(me).number(),
            their_color: position.color(me.other()).number(),
            idle_moves: position.idle_moves(),
            ..Self::default()
        };
        for at in shape.coords().filter(|&at| position.holder(at).is_none()) {
            insert(&mut state.free, at);
            for holder in shape.neighbors(at).filter_map(|at| position.holder(at)) {
                let front = if holder == me {
                    &mut state.mine
                } else {
                    &mut state.theirs
                };
                insert(front, at);
            }
        }
        state
    }

    /// A bit for each of the first `colors` that is not barred.
    #[inline(always)]
    pub fn allowed(&self, colors: u8) -> u16 {
        ((1 << colors) - 1) & !(1 << self.my_color | 1 << self.their_color)
    }

    /// The other's state after `color` took `gain` cells, and left these sets to the mover.
    #[inline(always)]
    pub fn after(&self, color: u8, gain: i32, [free, mine, theirs]: [Cells; 3]) -> Self {
        Self {
            free,
            mine: theirs,
            theirs: mine,
            my_color: self.their_color,
            their_color: color,
            idle_moves: if gain == 0 { self.idle_moves + 1 } else { 0 },
        }
    }

    #[inline(always)]
    pub fn has_stalled(&self) -> bool {
        self.idle_moves == IDLE_LIMIT
    }
}
