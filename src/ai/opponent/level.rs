//! How well a computer plays.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Novice,
    Casual,
    Sharp,
    Master,
}
