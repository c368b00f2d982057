//! The one board, which draws any [`Scene`](super::scene::Scene).

mod confetti;
mod map;
mod painter;
pub mod pattern;
mod pixels;
mod shapes;
mod signs;
mod view;

pub use self::map::shade;
pub use self::view::BoardView;
