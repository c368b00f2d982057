//! A short proof that a player gets some cells, whatever the other does.
//!
//! It plays against an opponent who is stronger than any real one, and has no choice of cells: on
//! each turn he takes every colour at once, but for the one just played, and bars any one colour.
//! So two colours must succeed at each step, and the real opponent's moves need not be tried.
//!
//! Idle moves cannot end the real game early. If a step's cells are in truth already held, the
//! player goes on to the next step within the same turn, so every real move takes something.

use super::field::Field;
use super::four::{Four, sort_four};
use crate::ai::duel::state::State;
use crate::ai::solver::cpu::Cpu;

/// What is left of a race, with the player to move.
#[derive(Clone, Copy, Default)]
struct Race {
    free: u64,
    mine: u64,
    theirs: u64,
    needed: i32,
}

/// Whether the player to move surely gets `needed` more cells. No is always a safe answer.
pub fn secures(field: &Field, cpu: Cpu, state: &State<u64>, needed: i32) -> bool {
    let race = Race {
        free: state.free,
        mine: state.mine,
        theirs: state.theirs,
        needed,
    };
    wins(field, cpu, &race, state.allowed(field.colors), 1)
}

/// Whether `wanted` of the `allowed` colours win the race.
fn wins(field: &Field, cpu: Cpu, race: &Race, allowed: u16, wanted: usize) -> bool {
    cpu.run(
        #[inline(always)]
        || try_colors(field, cpu, race, allowed, wanted),
    )
}

#[inline(always)]
fn try_colors(field: &Field, cpu: Cpu, race: &Race, allowed: u16, mut wanted: usize) -> bool {
    let mut colors = 0;
    for (color, cells) in field.of_color.iter().enumerate() {
        colors |= u16::from(race.mine & cells != 0) << color;
    }
    colors &= allowed;
    let count = colors.count_ones() as usize;
    if count < wanted {
        return false;
    }
    let moves = field.play(race.free, race.mine, race.theirs, &mut colors);
    let short = race.needed - race.free.count_ones() as i32;
    let needed: [i32; 4] = std::array::from_fn(|lane| short + moves.free.count(lane));
    let done = needed.iter().filter(|&&needed| needed <= 0).count();
    if done >= wanted {
        return true;
    }
    wanted -= done;

    let lost = field.regions(moves.theirs - field.cells_of(moves.colors));
    let free = moves.free - lost;
    let (mine, theirs) = (
        moves.mine & free,
        (moves.theirs | field.beside(lost)) & free,
    );
    let near = within_reach(field, free, mine, theirs);
    // A race with few cells to spare is seldom won, and costs much to lose.
    let mut order: [i32; 4] = std::array::from_fn(|lane| {
        let spare = 4 * near.count(lane) - 7 * needed[lane] + 4;
        let hopeful = lane < count && needed[lane] > 0 && spare >= 0;
        if hopeful { spare * 4 + lane as i32 } else { -1 }
    });
    sort_four(&mut order);
    for tried in 0..4 {
        if order.get(tried + wanted - 1).is_none_or(|&rank| rank < 0) {
            break;
        }
        let lane = order[tried] as usize % 4;
        let rest = Race {
            free: free.0[lane],
            mine: mine.0[lane],
            theirs: theirs.0[lane],
            needed: needed[lane],
        };
        wanted -= usize::from(wins(field, cpu, &rest, u16::MAX, 2));
        if wanted == 0 {
            return true;
        }
    }
    false
}

/// The cells that the player could get to first, within three moves.
#[inline(always)]
fn within_reach(field: &Field, free: Four, mut mine: Four, mut theirs: Four) -> Four {
    for _ in 0..2 {
        theirs = theirs | (field.beside(theirs) & free);
        mine = mine | ((field.beside(mine) & free) - theirs);
    }
    mine
}
