//! Where the tiles of a board lie in a widget.

use std::ops::Range;

use crate::model::grid::{Coord, Grid, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn center(self) -> (f64, f64) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Larger by that much on every side.
    pub fn grown(self, by: f64) -> Self {
        Self {
            x: self.x - by,
            y: self.y - by,
            width: self.width + 2.0 * by,
            height: self.height + 2.0 * by,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileStyle {
    /// A tile's width over its height.
    pub aspect: f64,
    /// The space between tiles over a tile's width.
    pub gap: f64,
    /// The least space around the board, in pixels. The row and column numbers go there.
    pub margin: f64,
}

impl Default for TileStyle {
    fn default() -> Self {
        Self {
            aspect: 1.0,
            gap: 0.0,
            margin: 0.0,
        }
    }
}

/// The zoom and the pan: which part of a board is visible.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// At 1 the whole board shows.
    pub zoom: f64,
    /// The point in the middle, as shares of the board's width and height.
    pub center: (f64, f64),
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            center: (0.5, 0.5),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub shape: Shape,
    /// What the tiles cover, from the first one's corner to the last one's.
    pub bounds: Rect,
    /// The part of that which is in sight.
    pub view: Rect,
    pub tile_width: f64,
    pub tile_height: f64,
    gap: f64,
}

impl Geometry {
    /// The largest board that fits, centred, and then seen through `viewport`.
    pub fn new(
        shape: Shape,
        style: TileStyle,
        viewport: Viewport,
        width: f64,
        height: f64,
    ) -> Self {
        let columns = shape.columns() as f64;
        let rows = shape.rows() as f64;
        let across = (width - 2.0 * style.margin) / (columns + style.gap * (columns - 1.0));
        let down = (height - 2.0 * style.margin) / (rows / style.aspect + style.gap * (rows - 1.0));
        let mut tile_width = across.min(down).max(0.001) * viewport.zoom;
        let mut tile_height = tile_width / style.aspect;
        let mut gap = tile_width * style.gap;
        // Whole pixels make all tiles equal. Small tiles would give up too much of the window
        // for that, and a board without a margin must fill it.
        if tile_width >= 12.0 && style.margin > 0.0 {
            tile_width = tile_width.floor();
            (tile_height, gap) = ((tile_width / style.aspect).round(), gap.floor());
        }
        let covered = |count: f64, tile: f64| (count * (tile + gap) - gap).round();
        let board_width = covered(columns, tile_width);
        let board_height = covered(rows, tile_height);
        // Along one axis: where the board starts, and the start and size of its visible part.
        let along = |room: f64, size: f64, center: f64| {
            let seen = if viewport.zoom > 1.0 {
                size.min(room - 2.0 * style.margin).max(0.0)
            } else {
                size
            };
            let start = ((room - seen) / 2.0).floor();
            (
                start - (center * size - seen / 2.0).clamp(0.0, size - seen).round(),
                start,
                seen,
            )
        };
        let (x, view_x, view_width) = along(width, board_width, viewport.center.0);
        let (y, view_y, view_height) = along(height, board_height, viewport.center.1);
        Self {
            shape,
            bounds: Rect {
                x,
                y,
                width: board_width,
                height: board_height,
            },
            view: Rect {
                x: view_x,
                y: view_y,
                width: view_width,
                height: view_height,
            },
            tile_width,
            tile_height,
            gap,
        }
    }

    /// The top-left corner of the tile in that column and row, on a whole pixel.
    pub fn corner(&self, column: usize, row: usize) -> (f64, f64) {
        let offset = |count: usize, tile: f64| (count as f64 * (tile + self.gap)).round();
        (
            self.bounds.x + offset(column, self.tile_width),
            self.bounds.y + offset(row, self.tile_height),
        )
    }

    pub fn tile(&self, at: Coord) -> Rect {
        let (x, y) = self.corner(at.x(), at.y());
        let (right, bottom) = self.corner(at.x() + 1, at.y() + 1);
        Rect {
            x,
            y,
            width: (right - x - self.gap).round(),
            height: (bottom - y - self.gap).round(),
        }
    }

    /// The columns and the rows that are in sight.
    pub fn spans(&self) -> [Range<usize>; 2] {
        let span = |offset: f64, seen: f64, tile: f64, count: usize| {
            let pitch = tile + self.gap;
            (offset / pitch) as usize..count.min(((offset + seen) / pitch).ceil() as usize)
        };
        let view = self.view;
        let bounds = self.bounds;
        [
            span(
                view.x - bounds.x,
                view.width,
                self.tile_width,
                self.shape.columns(),
            ),
            span(
                view.y - bounds.y,
                view.height,
                self.tile_height,
                self.shape.rows(),
            ),
        ]
    }

    pub fn in_view(&self) -> impl Iterator<Item = Coord> {
        let [columns, rows] = self.spans();
        let shape = self.shape;
        rows.flat_map(move |y| columns.clone().filter_map(move |x| shape.coord(x, y)))
    }

    /// The ends of each edge in sight between two tiles that `differ`.
    pub fn edges(
        &self,
        differ: impl Fn(Coord, Coord) -> bool,
    ) -> impl Iterator<Item = [(f64, f64); 2]> {
        let pairs = self
            .in_view()
            .flat_map(|at| [(at, at.x() + 1, at.y()), (at, at.x(), at.y() + 1)]);
        pairs
            .filter(move |&(at, x, y)| self.shape.coord(x, y).is_some_and(|next| differ(at, next)))
            .map(|(at, x, y)| [self.corner(x, y), self.corner(at.x() + 1, at.y() + 1)])
    }

    /// The tile under a point. Half of each gap belongs to the tile beside it.
    pub fn tile_at(&self, x: f64, y: f64) -> Option<Coord> {
        let Rect {
            x: left,
            y: top,
            width,
            height,
        } = self.view.grown(self.gap / 2.0);
        if !(left..left + width).contains(&x) || !(top..top + height).contains(&y) {
            return None;
        }
        let count = |offset: f64, tile: f64| {
            Some((offset + self.gap / 2.0) / (tile + self.gap))
                .filter(|tiles| *tiles >= 0.0)
                .map(|tiles| tiles as usize)
        };
        self.shape.coord(
            count(x - self.bounds.x, self.tile_width)?,
            count(y - self.bounds.y, self.tile_height)?,
        )
    }
}
