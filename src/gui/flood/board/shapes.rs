//! The outlines of groups of cells, as rounded shapes.

use std::collections::HashSet;
use std::f64::consts::FRAC_PI_2;

use gtk::cairo::Context;

use crate::gui::widgets::Geometry;
use crate::model::grid::{Coord, Grid};

/// Right, down, left and up: each is a right turn from the one before.
const HEADINGS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// A cell's edge, walked in one of the [`HEADINGS`] with the cell on the right hand.
type Edge = (Coord, usize);

#[derive(Clone, Copy)]
pub struct Contour {
    /// How far it lies inside the cells.
    pub inset: f64,
    pub convex_radius: f64,
    /// Above zero, the contour cuts across the corner of the cell that it bends round.
    pub concave_radius: f64,
}

/// A corner of an outline.
#[derive(Debug, PartialEq, Eq)]
struct Turn {
    /// The edge that ends there.
    edge: Edge,
    is_convex: bool,
}

/// Adds to the path the outline of every group in sight. A group is the
/// neighbouring cells with the same `key`, and a cell without one belongs to none.
pub fn trace<K: PartialEq>(
    cairo: &Context,
    geometry: &Geometry,
    contour: Contour,
    key: impl Fn(Coord) -> Option<K>,
) {
    let [columns, rows] = geometry.spans();
    // A rim of one cell keeps false corners out of sight, and bounds the work.
    let is_near = |at: &Coord| {
        (columns.start..columns.end + 2).contains(&(at.x() + 1))
            && (rows.start..rows.end + 2).contains(&(at.y() + 1))
    };
    let joined = |at: Coord, heading: usize| {
        let (right, down) = HEADINGS[heading % 4];
        let x = at.x().checked_add_signed(right)?;
        let y = at.y().checked_add_signed(down)?;
        geometry
            .shape
            .coord(x, y)
            .filter(|next| is_near(next) && key(*next) == key(at))
    };
    let mut walked = HashSet::new();
    for at in geometry.in_view().filter(|&at| key(at).is_some()) {
        for heading in 0..4 {
            if joined(at, heading + 3).is_none() && !walked.contains(&(at, heading)) {
                cairo.new_sub_path();
                for turn in walk((at, heading), joined, &mut walked) {
                    round_corner(cairo, geometry, &turn, contour);
                }
                cairo.close_path();
            }
        }
    }
}

/// Follows an outline until it closes. `joined` gives the neighbour that is in the same group.
fn walk(
    start: Edge,
    joined: impl Fn(Coord, usize) -> Option<Coord>,
    walked: &mut HashSet<Edge>,
) -> Vec<Turn> {
    let mut turns = Vec::new();
    let mut edge = start;
    while walked.insert(edge) {
        let (at, heading) = edge;
        let left = (heading + 3) % 4;
        edge = match joined(at, heading).map(|ahead| (ahead, joined(ahead, left))) {
            None => {
                turns.push(Turn {
                    edge,
                    is_convex: true,
                });
                (at, (heading + 1) % 4)
            }
            Some((_, Some(diagonal))) => {
                turns.push(Turn {
                    edge,
                    is_convex: false,
                });
                (diagonal, left)
            }
            Some((ahead, None)) => (ahead, heading),
        };
    }
    turns
}

fn round_corner(cairo: &Context, geometry: &Geometry, turn: &Turn, contour: Contour) {
    let (at, heading) = turn.edge;
    let (column, row) = [(1, 0), (1, 1), (0, 1), (0, 0)][heading];
    let (x, y) = geometry.corner(at.x() + column, at.y() + row);
    // A convex arc lies inside the cell, and a concave one wraps round the neighbour's.
    let (depth, radius) = match turn.is_convex {
        true => (contour.convex_radius, contour.convex_radius - contour.inset),
        false => (
            -contour.concave_radius,
            contour.concave_radius + contour.inset,
        ),
    };
    let (ahead, inward) = (HEADINGS[heading], HEADINGS[(heading + 1) % 4]);
    let back = depth.abs();
    let center_x = x - back * ahead.0 as f64 + depth * inward.0 as f64;
    let center_y = y - back * ahead.1 as f64 + depth * inward.1 as f64;
    let angle = heading as f64 * FRAC_PI_2;
    if turn.is_convex {
        cairo.arc(center_x, center_y, radius, angle - FRAC_PI_2, angle);
    } else {
        cairo.arc_negative(center_x, center_y, radius, angle + FRAC_PI_2, angle);
    }
}

#[cfg(test)]
mod tests {
    use gtk::cairo::{Format, ImageSurface};

    use super::*;
    use crate::gui::widgets::TileStyle;
    use crate::model::flood::Deal;
    use crate::model::grid::Shaped;

    #[test]
    fn a_gap_parts_two_cells_exactly_if_their_colours_differ() {
        for seed in 0..20 {
            let board = Deal {
                colors: 3,
                ..Deal::standard(seed)
            }
            .board()
            .unwrap();
            let shape = board.shape();
            let geometry = Geometry::new(
                shape,
                TileStyle::default(),
                Default::default(),
                280.0,
                280.0,
            );
            let cairo = Context::new(ImageSurface::create(Format::A8, 1, 1).unwrap()).unwrap();
            let contour = Contour {
                inset: 1.0,
                convex_radius: 5.0,
                concave_radius: 2.0,
            };
            trace(&cairo, &geometry, contour, |at| Some(board.color(at)));
            for at in shape.coords() {
                let (x, y) = geometry.tile(at).center();
                assert!(cairo.in_fill(x, y).unwrap());
                for next in shape.neighbors(at) {
                    let (next_x, next_y) = geometry.tile(next).center();
                    let is_filled = cairo.in_fill((x + next_x) / 2.0, (y + next_y) / 2.0);
                    assert_eq!(is_filled.unwrap(), board.color(at) == board.color(next));
                }
            }
        }
    }
}
