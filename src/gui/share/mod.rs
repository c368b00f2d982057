//! The screen that offers a game as a picture, a text and a link. It names no game.

mod picture;
mod screen;

pub use screen::ShareScreen;
