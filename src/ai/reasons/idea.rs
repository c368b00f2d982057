//! The six ideas, which hints, the review, practice and the puzzles share.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::ai::puzzles::Chapter;

/// Its word, such as `far_corner`, is saved in the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Idea {
    Finishing,
    DeadEnds,
    SmallKeys,
    FarCorner,
    Patience,
    WideFront,
}

impl Idea {
    /// The one that a chapter teaches, if any.
    pub fn of(chapter: Chapter) -> Option<Self> {
        let mut all = Self::VARIANTS.iter().copied();
        all.find(|idea| idea.chapter() == chapter)
    }

    pub fn chapter(self) -> Chapter {
        match self {
            Self::Finishing => Chapter::Finishing,
            Self::DeadEnds => Chapter::DeadEnds,
            Self::SmallKeys => Chapter::SmallKeys,
            Self::FarCorner => Chapter::FarCorner,
            Self::Patience => Chapter::Patience,
            Self::WideFront => Chapter::WideFront,
        }
    }
}
