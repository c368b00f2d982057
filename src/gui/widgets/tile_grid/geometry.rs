//! Where the tiles of a board lie in a widget.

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub shape: Shape,
    /// What the tiles cover, from the first one's corner to the last one's.
    pub bounds: Rect,
    pub tile_width: f64,
    pub tile_height: f64,
    gap: f64,
}

impl Geometry {
    /// The largest board that fits, centred.
    pub fn new(shape: Shape, style: TileStyle, width: f64, height: f64) -> Self {
        let (columns, rows) = (shape.columns() as f64, shape.rows() as f64);
        let across = (width - 2.0 * style.margin) / (columns + style.gap * (columns - 1.0));
        let down = (height - 2.0 * style.margin) / (rows / style.aspect + style.gap * (rows - 1.0));
        let mut tile_width = across.min(down).max(0.001);
        let (mut tile_height, mut gap) = (tile_width / style.aspect, tile_width * style.gap);
        // Whole pixels make all tiles equal. Small tiles would give up too much of the window
        // for that, and a board without a margin must fill it.
        if tile_width >= 12.0 && style.margin > 0.0 {
            tile_width = tile_width.floor();
            (tile_height, gap) = ((tile_width / style.aspect).round(), gap.floor());
        }
        let covered = |count: f64, tile: f64| (count * (tile + gap) - gap).round();
        let (board_width, board_height) =
            (covered(columns, tile_width), covered(rows, tile_height));
        let (x, y) = (
            ((width - board_width) / 2.0).floor(),
            ((height - board_height) / 2.0).floor(),
        );
        Self {
            shape,
            bounds: Rect {
                x,
                y,
                width: board_width,
                height: board_height,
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
        let ((x, y), (right, bottom)) = (
            self.corner(at.x(), at.y()),
            self.corner(at.x() + 1, at.y() + 1),
        );
        Rect {
            x,
            y,
            width: (right - x - self.gap).round(),
            height: (bottom - y - self.gap).round(),
        }
    }

    /// The tile under a point. Half of each gap belongs to the tile beside it.
    pub fn tile_at(&self, x: f64, y: f64) -> Option<Coord> {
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
