//! The real program, played as text.

mod classic;
mod computer;
mod concentration;
mod dealt;
mod duel;
mod files;
mod limits;
mod manual;
mod program;
mod puzzles;
mod seeds;
mod sharing;
mod start_cells;
mod starting;
mod why;
