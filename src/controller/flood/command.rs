//! The commands that Flood It has in every mode.

use std::path::PathBuf;

use super::modes::{ModeCommand, Snapshot};
use crate::ai::puzzles::PuzzleNumber;
use crate::controller::OpenPurpose;
use crate::formats::Code;
use crate::model::flood::{Color, Deal};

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
    Place {
        row: usize,
        column: usize,
    },
    Deal(Deal),
    /// The daily of a date such as 20260131.
    Daily(u64),
    Load(Code),
    Puzzle(PuzzleNumber),

    Undo,
    Redo,
    Restart,
    Ask(Question),
    Code,
    Legend,
    Show,
    /// A command that only one mode has.
    Mode(ModeCommand),
    // The rest cannot be typed: only the window sends them.
    /// Starts another game from the position after that many steps.
    Branch(usize),
    Open(Box<Snapshot>, OpenPurpose),
}

/// What the solver can be asked. Later typed commands wait for the answer, which is a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Par,
    Hint,
    /// The hint, with its reason.
    Why,
    Solution,
}
