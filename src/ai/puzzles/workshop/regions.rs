//! A small board as a set of groups, one bit each, on which a move costs a few instructions.

use crate::model::flood::{Board, Color, Start};
use crate::model::grid::{Coord, Shaped};

pub type Groups = u128;
pub type Line = Vec<Color>;

/// More lines than this are not listed.
const MOST_LINES: usize = 20_000;

#[derive(Clone)]
pub struct Regions {
    /// The group in which the flood starts.
    origin: Groups,
    neighbors: Vec<Groups>,
    sizes: Vec<u32>,
    by_color: Vec<Groups>,
    /// The group of the bottom-right cell.
    pub far_corner: Groups,
    /// The group of the cell from which `center` starts.
    pub center: Groups,
}

/// A position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Flood {
    pub held: Groups,
    /// The groups that touch those held.
    pub front: Groups,
}

impl Flood {
    pub fn is_won(self) -> bool {
        self.front == 0
    }
}

impl Regions {
    /// `None` if the board has too many groups.
    pub fn of(board: &Board) -> Option<Self> {
        let shape = board.shape();
        let mut group_of: Vec<Groups> = vec![0; shape.area()];
        let mut by_color = vec![0; board.colors().into()];
        let mut members: Vec<Vec<Coord>> = Vec::new();
        for first in shape.coords() {
            if group_of[shape.index(first)] != 0 {
                continue;
            }
            let group = Groups::checked_shl(1, members.len() as u32)?;
            let (mut todo, mut cells) = (vec![first], Vec::new());
            while let Some(at) = todo.pop() {
                if board.color(at) == board.color(first) && group_of[shape.index(at)] == 0 {
                    group_of[shape.index(at)] = group;
                    cells.push(at);
                    todo.extend(shape.neighbors(at));
                }
            }
            by_color[board.color(first).index()] |= group;
            members.push(cells);
        }
        let touched = |cells: &Vec<Coord>| {
            let around = cells.iter().flat_map(|&at| shape.neighbors(at));
            around.fold(0, |all, at| all | group_of[shape.index(at)])
        };
        let group_at = |at: Option<Coord>| at.map_or(0, |at| group_of[shape.index(at)]);
        Some(Self {
            origin: group_at(board.origin()),
            center: group_at(Start::Center.cell(shape)),
            neighbors: members.iter().map(touched).collect(),
            sizes: members.iter().map(|cells| cells.len() as u32).collect(),
            by_color,
            far_corner: *group_of.last()?,
        })
    }

    pub fn start(&self) -> Flood {
        self.flood_of(self.origin)
    }

    pub fn flood_of(&self, held: Groups) -> Flood {
        self.grow(Flood { held: 0, front: 0 }, held)
    }

    pub fn starting_in(&self, origin: Groups) -> Self {
        Self {
            origin,
            ..self.clone()
        }
    }

    /// Each group, as a set of its own.
    pub fn groups(&self) -> impl Iterator<Item = Groups> + Clone + use<> {
        (0..self.sizes.len()).map(|group| 1 << group)
    }

    /// Whether no other group has this one's colour.
    pub fn is_alone(&self, group: Groups) -> bool {
        self.by_color.contains(&group)
    }

    pub fn colors(&self) -> impl Iterator<Item = Color> + use<> {
        Color::first(self.by_color.len() as u8)
    }

    /// The colours that take something.
    pub fn moves(&self, flood: Flood) -> impl Iterator<Item = Color> {
        self.colors()
            .filter(move |&color| self.take(flood, color) != 0)
    }

    pub fn take(&self, flood: Flood, color: Color) -> Groups {
        flood.front & self.by_color[color.index()]
    }

    pub fn cells(&self, groups: Groups) -> u32 {
        each(groups).map(|group| self.sizes[group]).sum()
    }

    pub fn cells_taken(&self, flood: Flood, color: Color) -> u32 {
        self.cells(self.take(flood, color))
    }

    pub fn finishes(&self, flood: Flood, color: Color) -> bool {
        let left = self.by_color[color.index()] & !flood.held;
        left != 0 && left == self.take(flood, color)
    }

    pub fn play(&self, flood: Flood, color: Color) -> Flood {
        self.grow(flood, self.take(flood, color))
    }

    pub fn grow(&self, flood: Flood, taken: Groups) -> Flood {
        let held = flood.held | taken;
        let touched = each(taken).fold(flood.front, |all, group| all | self.neighbors[group]);
        Flood {
            held,
            front: touched & !held,
        }
    }

    /// Each move of `line`, with the position in which it is made.
    pub fn along<'a>(&'a self, line: &'a [Color]) -> impl Iterator<Item = (Flood, Color)> + 'a {
        line.iter().scan(self.start(), |flood, &color| {
            Some((std::mem::replace(flood, self.play(*flood, color)), color))
        })
    }

    pub fn after(&self, line: &[Color]) -> Flood {
        let play = |flood, &color| self.play(flood, color);
        line.iter().fold(self.start(), play)
    }

    /// Every win of a player who may make any of the moves that `choices` gives, unless they are
    /// too many.
    pub fn lines(&self, choices: impl Fn(Flood) -> Vec<Color>) -> Option<Vec<Line>> {
        let (mut todo, mut lines) = (vec![(self.start(), Line::new())], Vec::new());
        while let Some((flood, line)) = todo.pop() {
            if flood.is_won() {
                lines.push(line);
            } else if lines.len() < MOST_LINES {
                let step = |color| (self.play(flood, color), [&line[..], &[color]].concat());
                todo.extend(choices(flood).into_iter().map(step));
            } else {
                return None;
            }
        }
        Some(lines)
    }
}

fn each(mut groups: Groups) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = groups.trailing_zeros() as usize;
        groups &= groups.checked_sub(1)?;
        Some(lowest)
    })
}
