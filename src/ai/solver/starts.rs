//! The first layer, which has a state for each start.
//!
//! A state is only a set of regions, so it does not matter where its flood began. One search therefore serves all
//! starts: they share each bound, and a state from one start is dropped once a state from another contains it.

use super::graph::{Graph, Region};
use super::playout::{Path, Playout};
use super::search::Search;
use super::states::States;

pub enum Opening {
    /// A shortest solution, which needs no search.
    Won(Path),
    Open(Search),
}

pub fn open(graph: &Graph) -> Opening {
    let (mut roots, mut states) = (Vec::new(), States::of_regions(graph.len()));
    let mut wins = Vec::new();
    for root in graph.starts().flat_map(|start| roots_at(graph, start)) {
        let playout = Playout::along(graph, &root);
        if playout.is_won() {
            wins.push(playout.into_path());
        } else {
            states.push(playout.reached());
            roots.push(root);
        }
    }
    match wins.into_iter().min_by_key(|win| win.colors.len()) {
        Some(win) => Opening::Won(win),
        None => Opening::Open(Search::new(roots, states)),
    }
}

/// The paths from `start` that belong in the first layer.
///
/// A start that is all of its colour saves that colour's finishing move. So its first paid move is free, and the
/// states after it stand beside the other starts.
fn roots_at(graph: &Graph, start: Region) -> impl Iterator<Item = Path> {
    let groups = graph.groups();
    let is_alone = groups
        .iter()
        .any(|group| (group.size, group.farthest) == (1, start.into()));
    let free_moves = groups.iter().filter(move |_| is_alone);
    let played = free_moves.map(move |group| Path::new(start, &[group.color]));
    std::iter::once(Path::new(start, &[])).chain(played)
}
