//! The ideas about where to begin, each as the groups that it marks.

use super::regions::{Flood, Groups, Regions};
use super::solutions::Solutions;
use crate::ai::puzzles::chapter::Chapter;
use crate::model::flood::Start;

/// A crossroads touches at least so many more groups than any other does, so that the eye can find it.
const LEAD: u32 = 2;

/// The starts that the chapter's idea recommends.
pub fn marked(chapter: Chapter, regions: &Regions) -> Groups {
    match chapter {
        Chapter::OneOfAKind => regions
            .groups()
            .filter(|&group| regions.is_alone(group))
            .sum(),
        Chapter::Crossroads => with_most(regions, |group| neighbors(regions, group)),
        Chapter::TrueMiddle => with_most(regions, |group| std::cmp::Reverse(reach(regions, group))),
        _ => 0,
    }
}

/// The centre and the largest groups, which a player without an idea would try.
pub fn tempting(regions: &Regions) -> Groups {
    regions.center | with_most(regions, |group| regions.cells(group))
}

/// The marked starts, if they are few, plain to see and not tempting, and no other chapter's idea marks the same.
pub fn distinct(chapter: Chapter, regions: &Regions) -> Option<Groups> {
    let starts = marked(chapter, regions);
    let is_other = |&other: &Chapter| other != chapter && other.start() == Start::Choose;
    let mut others = Chapter::ALL.into_iter().filter(is_other);
    let stands_out = || {
        let most = |among: Groups| {
            let groups = regions.groups().filter(|group| group & among != 0);
            groups
                .map(|group| neighbors(regions, group))
                .max()
                .unwrap_or(0)
        };
        most(starts) >= most(!starts) + LEAD
    };
    let fits = starts != 0
        && 10 * starts.count_ones() as usize <= regions.groups().count()
        && starts & tempting(regions) == 0
        && (chapter != Chapter::Crossroads || stands_out())
        && others.all(|other| starts != marked(other, regions));
    fits.then_some(starts)
}

/// The starts from which so many `moves` win, by the plain search.
pub fn winning(regions: &Regions, moves: usize) -> Groups {
    let wins = |&group: &Groups| {
        let regions = regions.starting_in(group);
        !Solutions::within(&regions, moves)
            .moves(regions.start(), moves)
            .is_empty()
    };
    regions.groups().filter(wins).sum()
}

/// The board from each of these starts.
pub fn each(regions: &Regions, starts: Groups) -> impl Iterator<Item = Regions> {
    let groups = regions.groups().filter(move |group| group & starts != 0);
    groups.map(|group| regions.starting_in(group))
}

fn with_most<K: Ord>(regions: &Regions, measure: impl Fn(Groups) -> K) -> Groups {
    let measured: Vec<_> = regions
        .groups()
        .map(|group| (measure(group), group))
        .collect();
    let most = measured.iter().map(|(value, _)| value).max();
    let best = measured.iter().filter(|(value, _)| Some(value) == most);
    best.map(|(_, group)| group).sum()
}

fn neighbors(regions: &Regions, group: Groups) -> u32 {
    regions.flood_of(group).front.count_ones()
}

/// The steps from `group` to the farthest one.
fn reach(regions: &Regions, group: Groups) -> usize {
    let everything = |flood: &Flood| Some(regions.grow(*flood, flood.front));
    let floods = std::iter::successors(Some(regions.flood_of(group)), everything);
    floods.take_while(|flood| !flood.is_won()).count()
}
