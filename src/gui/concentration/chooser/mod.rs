//! The screens of the decks: the list of them all, one deck's editor, and one pair's.

mod deck_list;
mod editor;
mod face_editor;
mod files;
mod import_bar;
mod opening;
mod pair_list;
mod pair_screen;
mod routes;

pub use routes::{open, paste, take_files};
