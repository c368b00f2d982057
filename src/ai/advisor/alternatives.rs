//! Other ways that are as short as a known solution.

use super::search::{Advice, search, search_within};
use crate::ai::solver::{Cancel, Limits, PAR_WORK};
use crate::model::flood::{Board, Color, Territory};

/// `best`, and equally short solutions that begin with other pairs of moves. A quick search looks
/// for them, so one may be missed. Where `best` has no proof, searching is too dear to try.
pub fn equal_lines(board: &Board, best: &Advice, work: u64, cancel: &Cancel) -> Vec<Vec<Color>> {
    let mut lines = vec![best.moves.clone()];
    if !best.proven {
        return lines;
    }
    let limits = Limits {
        work: Some(work / u64::from(board.colors()).pow(2)),
        prove: false,
        cancel: cancel.clone(),
        ..Limits::default()
    };
    let line_from = |opening: &[Color], board: &Board| {
        let line = [opening, &search_within(board, None, &limits).moves].concat();
        (line.len() == best.moves.len()).then_some(line)
    };
    for (first, board) in successors(board) {
        let line = line_from(&[first], &board);
        if line.is_some() || best.moves.first() == Some(&first) {
            let seconds = successors(&board);
            lines.extend(seconds.filter_map(|(second, board)| line_from(&[first, second], &board)));
            lines.extend(line);
        }
    }
    lines
}

/// A shortest solution for every move that begins one, if each move can be proven good or bad.
pub fn best_lines(board: &Board, cancel: &Cancel) -> Option<Vec<Vec<Color>>> {
    let work = PAR_WORK / u64::from(board.colors());
    let mut lines: Vec<_> = successors(board)
        .map(|(color, board)| {
            let Advice { moves, proven, .. } = search(&board, None, work, cancel);
            proven.then(|| [vec![color], moves].concat())
        })
        .collect::<Option<_>>()?;
    let least = lines.iter().map(Vec::len).min()?;
    lines.retain(|line| line.len() == least);
    Some(lines)
}

/// Each move that takes something, with the board that it leaves.
fn successors(board: &Board) -> impl Iterator<Item = (Color, Board)> {
    let territory = Territory::of(board);
    Color::first(board.colors())
        .filter(move |&color| !territory.border(board, color).is_empty())
        .map(|color| {
            let mut next = board.clone();
            next.flood(color);
            (color, next)
        })
}
