//! The facts that can set one move above another.

use super::survey::Survey;
use crate::model::flood::Color;
use crate::model::grid::Coord;

/// The most moves ahead that a person is asked to look.
const LONGEST_WAIT: usize = 3;

/// What speaks for a move, with the numbers for a sentence. "Then" means along its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// It floods the board. Only a hint says this.
    Wins,
    /// No other colour takes a cell. Only a hint says this.
    OnlyMove,
    /// The rival takes no cell. Only a mistake says this.
    RivalIdle,
    /// It takes the last cells of its colour.
    Finishes,
    /// After `wait` moves, this one included, one move of `color` takes all of that colour: the
    /// marked cells. Played now, `color` would leave `left` of them. In a mistake it is the rival.
    FinishesLater {
        color: Color,
        wait: usize,
        left: usize,
    },
    /// No cell is more than `distance` moves away, and the marked ones are that far. This move
    /// brings them one nearer, and the rival does not.
    Nearer { distance: usize },
    /// Then `next` takes `cells` cells, the marked ones. After the rival no move takes more than
    /// `rival_cells`, and the two moves together take less too.
    Opens {
        next: Color,
        cells: usize,
        rival_cells: usize,
    },
    /// Then `next` takes `groups` groups, the marked cells, where now it takes `groups_now`. In a
    /// mistake it is the rival. The other order of the two gains fewer groups.
    Gathers {
        next: Color,
        groups: usize,
        groups_now: usize,
    },
    /// It brings `groups` more groups within reach, the marked cells, and the rival `rival_groups`.
    Reaches { groups: usize, rival_groups: usize },
    /// It takes more than the rival's `rival_cells`; in a hint, more than any other move.
    TakesMore { rival_cells: usize },
    /// Nothing plain speaks for it: the solver found it, and the line is all there is to show.
    Solver,
}

impl Fact {
    /// Lower for a fact that explains more, or is easier to see.
    pub(super) fn rank(self) -> usize {
        match self {
            Self::Wins | Self::OnlyMove | Self::RivalIdle => 0,
            Self::Finishes => 1,
            Self::FinishesLater { wait: 1, .. } => 2,
            Self::Nearer { .. } => 3,
            Self::Opens { .. } => 4,
            Self::Gathers { .. } => 5,
            Self::FinishesLater { wait, .. } => 4 + wait,
            Self::Reaches { .. } => 5 + LONGEST_WAIT,
            Self::TakesMore { .. } => 6 + LONGEST_WAIT,
            Self::Solver => usize::MAX,
        }
    }

    /// Whether it says that the rival is better played later.
    pub(super) fn is_waiting(self) -> bool {
        matches!(self, Self::FinishesLater { .. } | Self::Gathers { .. })
    }
}

/// A fact with the cells to mark.
type Found = Option<(Fact, Vec<Coord>)>;

/// The first move of a line beside a rival move.
pub struct Comparison<'a> {
    now: &'a Survey,
    line: &'a [Color],
    rival: Color,
    after_ours: Survey,
    after_rival: Survey,
}

impl<'a> Comparison<'a> {
    pub fn new(now: &'a Survey, line: &'a [Color], rival: Color) -> Self {
        Self {
            now,
            line,
            rival,
            after_ours: now.after(&line[..1]),
            after_rival: now.after(&[rival]),
        }
    }

    pub fn best_fact(&self) -> Found {
        if self.now.take(self.rival).is_empty() {
            return Some((Fact::RivalIdle, Vec::new()));
        }
        let facts = [
            self.finishes(),
            self.finishes_later(),
            self.nearer(),
            self.opens(),
            self.gathers(),
            self.reaches(),
            self.takes_more(),
        ];
        facts
            .into_iter()
            .flatten()
            .min_by_key(|(fact, _)| fact.rank())
    }

    fn finishes(&self) -> Found {
        (self.now.finishes(self.line[0]) && !self.now.finishes(self.rival))
            .then(|| (Fact::Finishes, Vec::new()))
    }

    fn finishes_later(&self) -> Found {
        let color = self.rival;
        let wait = self.line.iter().position(|&later| later == color)?;
        // If our move can be finished by waiting too, the fact favours neither.
        let mutual = self.after_rival.finishes(self.line[0]);
        if wait > LONGEST_WAIT || mutual || self.now.finishes(color) {
            return None;
        }
        let then = self.now.after(&self.line[..wait]);
        then.finishes(color).then(|| {
            let marked = then.take(color);
            let left = marked.len() - self.now.take(color).len();
            (Fact::FinishesLater { color, wait, left }, marked)
        })
    }

    fn nearer(&self) -> Found {
        let now = self.now.distances();
        let distance = now.iter().map(|&(_, distance)| distance).max()?;
        let (ours, rivals) = (self.after_ours.distances(), self.after_rival.distances());
        let mut marked = Vec::new();
        for ((at, ours), (_, rivals)) in ours.into_iter().zip(rivals) {
            match (ours == distance, rivals == distance) {
                (false, true) => marked.push(at),
                (true, false) => return None,
                _ => {}
            }
        }
        (distance > 1 && !marked.is_empty()).then_some((Fact::Nearer { distance }, marked))
    }

    fn opens(&self) -> Found {
        let &next = self.line.get(1)?;
        let marked = self.after_ours.take(next);
        let (cells, rival_cells) = (marked.len(), self.after_rival.largest_take());
        let taken_now = |color| self.now.take(color).len();
        let opened = cells > taken_now(next) && cells > rival_cells;
        let ahead = taken_now(self.line[0]) + cells > taken_now(self.rival) + rival_cells;
        let fact = Fact::Opens {
            next,
            cells,
            rival_cells,
        };
        (opened && ahead).then_some((fact, marked))
    }

    fn gathers(&self) -> Found {
        let (ours, next) = (self.line[0], self.rival);
        let (groups, groups_now) = (self.after_ours.groups(next), self.now.groups(next));
        let other_order = self.after_rival.groups(ours) - self.now.groups(ours);
        let fact = Fact::Gathers {
            next,
            groups,
            groups_now,
        };
        (self.line.get(1) == Some(&next) && groups - groups_now > other_order)
            .then(|| (fact, self.after_ours.take(next)))
    }

    fn reaches(&self) -> Found {
        let marked = self.after_ours.reached_since(self.now);
        let groups = self.now.groups_of(&marked);
        let rival_groups = self
            .now
            .groups_of(&self.after_rival.reached_since(self.now));
        let fact = Fact::Reaches {
            groups,
            rival_groups,
        };
        (groups > rival_groups).then_some((fact, marked))
    }

    fn takes_more(&self) -> Found {
        let rival_cells = self.now.take(self.rival).len();
        (self.now.take(self.line[0]).len() > rival_cells)
            .then(|| (Fact::TakesMore { rival_cells }, Vec::new()))
    }
}
