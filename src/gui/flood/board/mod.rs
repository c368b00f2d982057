//! The one board, which draws any [`Scene`](super::scene::Scene).

mod comparison;
mod confetti;
mod drawing;
mod map;
mod painter;
pub mod pattern;
mod pixels;
mod poster;
mod shapes;
mod signs;
mod view;

pub use self::comparison::Comparison;
pub use self::map::shade;
pub use self::poster::paint_poster;
pub use self::view::BoardView;
