//! The cell from which a board is flooded.

use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

use crate::model::grid::{Coord, Grid, Shape};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Start {
    #[default]
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
    #[strum(to_string = "center", serialize = "centre")]
    Center,
    /// The player places the ring before the first move.
    Choose,
}

impl Start {
    pub fn word(self) -> &'static str {
        self.into()
    }

    /// `None` if the player chooses it.
    pub fn cell(self, shape: Shape) -> Option<Coord> {
        let (width, height) = (shape.columns(), shape.rows());
        let (x, y) = match self {
            Self::TopLeft => (0, 0),
            Self::TopRight => (width - 1, 0),
            Self::BottomLeft => (0, height - 1),
            Self::BottomRight => (width - 1, height - 1),
            Self::Center => (width / 2, height / 2),
            Self::Choose => return None,
        };
        shape.coord(x, y)
    }
}
