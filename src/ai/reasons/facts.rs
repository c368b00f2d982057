//! The facts that can set one move above another. Each is counted on the board alone.

use super::drawing::Drawing;
use super::groups::{Group, Groups};
use super::idea::Idea;
use super::survey::Survey;
use crate::model::flood::{Color, Start};
use crate::model::grid::{Coord, Grid};

/// What speaks for a move beside its rival, with the numbers for a sentence.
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
    /// The rival neither finishes its colour nor brings a group within reach. This move does one.
    DeadEnd { rival: Color },
    /// It takes less than the rival, but at least doubles the take of `next`, to `cells`. After
    /// the rival no move takes more than `rival_cells`, which is no more than that.
    Opens {
        next: Color,
        cells: usize,
        rival_cells: usize,
    },
    /// After it the rival finishes its colour, of which it would now leave `left` cells.
    FinishesLater { rival: Color, left: usize },
    /// No cell is more than `distance` moves away. It brings `cells` of those that are that far one
    /// nearer, and the rival only `rival_cells`. The one at `aim` is among the difference.
    Nearer {
        aim: Coord,
        distance: usize,
        cells: usize,
        rival_cells: usize,
    },
    /// It brings `groups` more groups within reach, and the rival only `rival_groups`.
    Reaches { groups: usize, rival_groups: usize },
    /// After it the rival takes `groups` groups, and now `groups_now`. The other order gains less.
    Gathers {
        rival: Color,
        groups: usize,
        groups_now: usize,
    },
    /// The corner opposite the start is `distance` moves away. It brings that one nearer, and the
    /// rival does not.
    NearerCorner { distance: usize },
    /// With `next` after it, the flood touches `groups` groups. With any move after the rival, it
    /// touches at most `rival_groups`.
    Spreads {
        next: Color,
        groups: usize,
        rival_groups: usize,
    },
    /// It takes more than the rival's `rival_cells`; in a hint, more than any other move.
    TakesMore { rival_cells: usize },
    /// Nothing plain speaks for it, and the line is all there is to show.
    Unexplained,
}

impl Fact {
    pub fn idea(self) -> Option<Idea> {
        match self {
            Self::Finishes => Some(Idea::Finishing),
            Self::DeadEnd { .. } => Some(Idea::DeadEnds),
            Self::Opens { .. } => Some(Idea::SmallKeys),
            Self::Nearer { .. } | Self::NearerCorner { .. } => Some(Idea::FarCorner),
            Self::FinishesLater { .. } | Self::Gathers { .. } => Some(Idea::Patience),
            Self::Reaches { .. } | Self::Spreads { .. } => Some(Idea::WideFront),
            Self::Wins | Self::OnlyMove | Self::RivalIdle => None,
            Self::TakesMore { .. } | Self::Unexplained => None,
        }
    }
}

type Found = Option<(Fact, Drawing)>;

/// A move beside a rival move.
pub struct Comparison<'a> {
    groups: &'a Groups<'a>,
    now: &'a Survey<'a>,
    ours: Color,
    rival: Color,
    after_ours: Survey<'a>,
    after_rival: Survey<'a>,
}

impl<'a> Comparison<'a> {
    pub fn new(now: &'a Survey<'a>, ours: Color, rival: Color) -> Self {
        Self {
            groups: now.groups,
            now,
            ours,
            rival,
            after_ours: now.after(ours),
            after_rival: now.after(rival),
        }
    }

    /// Every fact that holds, with its rank. That is lower for one that is surer, or easier to see.
    pub fn facts(&self) -> Vec<(usize, Fact, Drawing)> {
        if self.now.take(self.rival).is_empty() {
            return vec![(0, Fact::RivalIdle, Drawing::default())];
        }
        let facts = [
            self.finishes(),
            self.dead_end(),
            self.finishes_later(),
            self.opens(),
            self.nearer(),
            self.reaches(),
            self.gathers(),
            self.nearer_corner(),
            self.spreads(),
            self.takes_more(),
        ];
        let ranked =
            |(rank, found): (usize, Found)| found.map(|(fact, drawing)| (rank, fact, drawing));
        facts.into_iter().enumerate().filter_map(ranked).collect()
    }

    fn finishes(&self) -> Found {
        (self.now.finishes(self.ours) && !self.now.finishes(self.rival))
            .then(|| (Fact::Finishes, self.outline_take()))
    }

    fn dead_end(&self) -> Found {
        let rival = self.rival;
        if self.now.finishes(rival) || !self.after_rival.reached_since(self.now).is_empty() {
            return None;
        }
        let drawing = match &self.after_ours.reached_since(self.now)[..] {
            [] => self.now.finishes(self.ours).then(|| self.outline_take())?,
            reached => self.opening(reached),
        };
        Some((Fact::DeadEnd { rival }, self.with_rival_waiting(drawing)))
    }

    fn finishes_later(&self) -> Found {
        let rival = self.rival;
        // If our move can be finished by waiting too, the fact favours neither.
        let is_mutual = self.after_rival.finishes(self.ours);
        if is_mutual || self.now.finishes(rival) || !self.after_ours.finishes(rival) {
            return None;
        }
        let joined = self.joined(&self.after_ours, rival);
        let left = self.groups.size(&joined);
        let drawing = self.with_rival_waiting(self.opening(&joined));
        Some((Fact::FinishesLater { rival, left }, drawing))
    }

    fn opens(&self) -> Found {
        let now = |color| self.now.cells_taken(color);
        let then = |&color: &Color| self.after_ours.cells_taken(color);
        let doubled = self
            .after_ours
            .moves()
            .filter(|next| then(next) >= 2 * now(*next));
        let next = doubled.max_by_key(then)?;
        let (cells, rival_cells) = (then(&next), self.after_rival.largest_take());
        let is_small = now(self.ours) < now(self.rival) && 2 * now(self.ours) <= cells;
        let reached = |after: &Survey| after.reached_since(self.now).len();
        let opens_more = cells > now(self.rival)
            && (cells, reached(&self.after_ours)) >= (rival_cells, reached(&self.after_rival));
        (is_small && opens_more).then(|| {
            let fact = Fact::Opens {
                next,
                cells,
                rival_cells,
            };
            (
                fact,
                self.opening(&self.after_ours.take(next))
                    .numbered(self.groups),
            )
        })
    }

    fn nearer(&self) -> Found {
        let now = self.now.distances();
        let distance = now.iter().copied().max().filter(|&most| most > 1)?;
        let brought_nearer = |after: &Survey| -> Vec<Group> {
            let then = after.distances();
            let is_nearer = |&group: &Group| now[group] == distance && then[group] < distance;
            self.groups.all().filter(is_nearer).collect()
        };
        let mut ours = brought_nearer(&self.after_ours);
        let rivals = brought_nearer(&self.after_rival);
        let (cells, rival_cells) = (self.groups.size(&ours), self.groups.size(&rivals));
        if cells <= rival_cells {
            return None;
        }
        ours.retain(|group| !rivals.contains(group));
        let drawing = Drawing::route(self.now, self.ours, &ours);
        let fact = Fact::Nearer {
            aim: *drawing.outlined.first()?,
            distance,
            cells,
            rival_cells,
        };
        Some((fact, drawing))
    }

    fn nearer_corner(&self) -> Found {
        let board = self.groups.board;
        let (right, bottom) = (board.width() - 1, board.height() - 1);
        let (x, y) = match board.start() {
            Start::TopLeft => (right, bottom),
            Start::TopRight => (0, bottom),
            Start::BottomLeft => (right, 0),
            Start::BottomRight => (0, 0),
            _ => return None,
        };
        let corner = self.groups.at(board.coord(x, y)?);
        let distance = self.after_rival.distances()[corner];
        (self.after_ours.distances()[corner] < distance).then(|| {
            let drawing = Drawing::route(self.now, self.ours, &[corner]);
            (Fact::NearerCorner { distance }, drawing)
        })
    }

    fn reaches(&self) -> Found {
        let reached = self.after_ours.reached_since(self.now);
        let (groups, rival_groups) = (
            reached.len(),
            self.after_rival.reached_since(self.now).len(),
        );
        let fact = Fact::Reaches {
            groups,
            rival_groups,
        };
        (groups > rival_groups).then(|| (fact, self.opening(&reached)))
    }

    fn gathers(&self) -> Found {
        let rival = self.rival;
        let joined = self.joined(&self.after_ours, rival);
        let other_order = self.joined(&self.after_rival, self.ours);
        let gain = |joined: &[Group]| (joined.len(), self.groups.size(joined));
        let fact = Fact::Gathers {
            rival,
            groups: self.after_ours.take(rival).len(),
            groups_now: self.now.take(rival).len(),
        };
        (gain(&joined) > gain(&other_order))
            .then(|| (fact, self.with_rival_waiting(self.opening(&joined))))
    }

    fn spreads(&self) -> Found {
        let widest = |after: &Survey| {
            let fronts = after
                .moves()
                .map(|next| (after.after(next).front().len(), next));
            fronts.max_by_key(|&(groups, _)| groups)
        };
        let ((groups, next), (rival_groups, _)) =
            (widest(&self.after_ours)?, widest(&self.after_rival)?);
        let reached = self.after_ours.after(next).reached_since(self.now);
        if groups <= rival_groups || reached.is_empty() {
            return None;
        }
        let steps = [self.now.take(self.ours), self.after_ours.take(next)];
        let numbers = steps.iter().zip(1..).flat_map(|(taken, number)| {
            taken
                .iter()
                .map(move |&group| (self.groups.first_cell(group), number))
        });
        let drawing = Drawing {
            way: self.groups.cells(&steps.concat()),
            numbers: numbers.collect(),
            ..Drawing::outlining(self.groups, &reached)
        };
        let fact = Fact::Spreads {
            next,
            groups,
            rival_groups,
        };
        Some((fact, drawing))
    }

    fn takes_more(&self) -> Found {
        let rival_cells = self.now.cells_taken(self.rival);
        (self.now.cells_taken(self.ours) > rival_cells)
            .then(|| (Fact::TakesMore { rival_cells }, Drawing::default()))
    }

    /// The groups of `color` that the move to `after` has brought within reach.
    fn joined(&self, after: &Survey, color: Color) -> Vec<Group> {
        let mut reached = after.reached_since(self.now);
        reached.retain(|&group| self.groups.color(group) == color);
        reached
    }

    fn outline_take(&self) -> Drawing {
        Drawing::outlining(self.groups, &self.now.take(self.ours))
    }

    fn opening(&self, aims: &[Group]) -> Drawing {
        Drawing::opening(self.groups, &self.now.take(self.ours), aims)
    }

    fn with_rival_waiting(&self, drawing: Drawing) -> Drawing {
        drawing.hatching(self.groups, &self.now.take(self.rival))
    }
}
