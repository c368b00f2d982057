//! The ten colours.

use std::fmt;

/// A colour, numbered from 0. It prints as its digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(u8);

const NAMES: [&str; Color::COUNT as usize] = [
    "White", "Black", "Red", "Green", "Blue", "Yellow", "Purple", "Orange", "Cyan", "Pink",
];

impl Color {
    /// How many colours there are.
    pub const COUNT: u8 = 10;
    /// How many colours a classic board has.
    pub const CLASSIC: u8 = 5;

    pub fn new(number: impl TryInto<u8>) -> Option<Self> {
        number
            .try_into()
            .ok()
            .filter(|&number| number < Self::COUNT)
            .map(Self)
    }

    pub fn from_digit(digit: char) -> Option<Self> {
        Self::new(digit.to_digit(10)?)
    }

    /// The colour of that English name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::new(
            NAMES
                .iter()
                .position(|known| known.eq_ignore_ascii_case(name))?,
        )
    }

    /// The first `count` colours.
    pub fn first(count: u8) -> impl Iterator<Item = Self> {
        (0..count.min(Self::COUNT)).map(Self)
    }

    /// The English name.
    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn digit(self) -> char {
        char::from(b'0' + self.0)
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
