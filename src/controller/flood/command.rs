//! Flood It's commands.

use std::path::PathBuf;

use super::{Snapshot, duel};
use crate::ai::puzzles::PuzzleNumber;
use crate::controller::Intent;
use crate::formats::Code;
use crate::model::flood::{Color, Deal, Level, Start};
use crate::model::grid::{Coord, Shape};

#[derive(Clone, Debug)]
pub enum Command {
    New(usize),
    Init,
    /// A word of the triples that follow `init`.
    InitWord(String),
    EndInit,
    Include(PathBuf),
    Game(u32),
    Switch(Color),
    Deal(Deal),
    /// The default deal of a day's seed.
    Daily(u64),
    Load(Code),
    Puzzle(PuzzleNumber),
    Duel(duel::Command),
    Undo,
    Redo,
    Restart,
    Ask(Question),
    Code,
    Legend,
    Show,
    // The rest have no words: only the window sends them.
    /// Starts another game from the position after that many steps.
    Branch(usize),
    PlayOn,
    /// Asks for the solution, to play it on a copy of the board.
    Watch,
    Analyze(Analysis),
    Editor(EditorCommand),
    Open(Box<Snapshot>, Intent),
}

/// What the solver can be asked. The queue waits for the answer, which is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Par,
    Hint,
    /// The hint, with its reason.
    Why,
    Solution,
}

/// What a view can have worked out in the background. The answer comes as an update.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Analysis {
    Par,
    Outlook,
    Review,
}

/// The editor is the board while no game is played on it.
#[derive(Clone, Debug)]
pub enum EditorCommand {
    /// Leaves the game, and keeps its first board.
    Enter,
    Paint(Vec<(Coord, Color)>),
    Resize(Shape, u8, Start),
    Open(PathBuf),
    Play(Level),
}
