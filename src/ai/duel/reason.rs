//! Why one move of a duel is better than another, in cells that a person can count.

use std::collections::VecDeque;

use super::judge::{by_preference, judge};
use crate::ai::solver::Cancel;
use crate::model::duel::{Player, Position};
use crate::model::flood::Color;
use crate::model::grid::Shaped;

/// Each has a count of cells for the move, and one for its rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It takes more cells of other colours, by cutting them off.
    CutsOff(usize, usize),
    /// The largest reply to it takes fewer cells. After the rival, that reply would be this colour.
    Bars(usize, usize),
    TakesMore(usize, usize),
    /// After it, the mover is the nearer player to more of the free cells.
    Nearer(usize, usize),
}

impl Reason {
    /// The first count that sets `ours` above `rival`. Both must be moves of the position.
    pub fn of(position: &Position, ours: Color, rival: Color) -> Option<Self> {
        let [after_ours, after_rival] = [ours, rival].map(|color| after(position, color));
        let cut_off = |color| {
            let gain = position.gain(color).into_iter();
            gain.filter(|&at| position.board().color(at) != color)
                .count()
        };
        let taken = |color| position.gain(color).len();
        let replies = after_ours.moves().map(|reply| after_ours.gain(reply).len());
        let (reply, barred) = (replies.max().unwrap_or(0), after_rival.gain(ours).len());
        let nearer = |after| cells_nearer(after, position.turn());
        [
            Self::CutsOff(cut_off(ours), cut_off(rival)),
            Self::Bars(reply, barred),
            Self::TakesMore(taken(ours), taken(rival)),
            Self::Nearer(nearer(&after_ours), nearer(&after_rival)),
        ]
        .into_iter()
        .find(|reason| match *reason {
            Self::Bars(reply, barred) => {
                reply < barred
                    && after_rival
                        .moves()
                        .all(|other| after_rival.gain(other).len() <= barred)
            }
            Self::CutsOff(ours, rival)
            | Self::TakesMore(ours, rival)
            | Self::Nearer(ours, rival) => ours > rival,
        })
    }
}

/// The best move, beside the other one that takes the most cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub color: Color,
    pub rival: Color,
    /// How many cells more the mover leads by in the end than after the rival.
    pub margin: u32,
    /// Otherwise the margin is an estimate.
    pub proven: bool,
    pub reason: Option<Reason>,
}

impl Hint {
    /// The game must not be over.
    pub fn of(position: &Position, cancel: &Cancel) -> Option<Self> {
        let verdict = judge(position, cancel)?;
        let color = verdict.best?;
        // A duel has at least four colours, so there are two moves.
        let rival = by_preference(position)
            .into_iter()
            .find(|&other| other != color)?;
        let instead = judge(&after(position, rival), cancel)?;
        let margin = position.turn().sign() * (verdict.lead - instead.lead);
        Some(Self {
            color,
            rival,
            margin: margin.try_into().unwrap_or(0),
            proven: verdict.proven && instead.proven,
            reason: Reason::of(position, color, rival).filter(|_| margin > 0),
        })
    }
}

fn after(position: &Position, color: Color) -> Position {
    let mut next = position.clone();
    next.play(color).expect("it is a move of the position");
    next
}

/// The free cells that `player` would take in fewer moves than the other.
fn cells_nearer(position: &Position, player: Player) -> usize {
    let [own, others] = [player, player.other()].map(|player| distances(position, player));
    let nearer = own
        .iter()
        .zip(others)
        .filter(|&(&own, others)| own > 0 && own < others);
    nearer.count()
}

/// For each cell in reading order, the fewest moves in which `player` takes it if left alone.
fn distances(position: &Position, player: Player) -> Vec<usize> {
    let (board, shape) = (position.board(), position.board().shape());
    let held = shape
        .coords()
        .filter(|&at| position.holder(at) == Some(player));
    let mut queue: VecDeque<_> = held.map(|at| (at, 0)).collect();
    let mut distances = vec![usize::MAX; shape.area()];
    while let Some((at, distance)) = queue.pop_front() {
        if distances[shape.index(at)] != usize::MAX {
            continue;
        }
        distances[shape.index(at)] = distance;
        for next in shape
            .neighbors(at)
            .filter(|&next| position.holder(next).is_none())
        {
            if distance > 0 && board.color(next) == board.color(at) {
                queue.push_front((next, distance));
            } else {
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::Code;

    fn reason(code: &str, ours: u8, rival: u8) -> Option<Reason> {
        let position = Position::start(code.parse::<Code>().unwrap().board).unwrap();
        Reason::of(
            &position,
            Color::new(ours).unwrap(),
            Color::new(rival).unwrap(),
        )
    }

    #[test]
    fn each_reason_counts_its_cells() {
        // Black closes the top right corner.
        assert_eq!(
            reason("4x4:0113221124243234", 1, 2),
            Some(Reason::CutsOff(1, 0))
        );
        // Player 2 has five cells of Black within reach.
        assert_eq!(
            reason("4x4:0134231134114214", 1, 2),
            Some(Reason::Bars(0, 5))
        );
        assert_eq!(
            reason("4x4:0113242434233234", 1, 2),
            Some(Reason::TakesMore(2, 1))
        );
        assert_eq!(reason("4x4:0123214134303024", 2, 1), None);
    }

    #[test]
    fn the_margin_of_a_hint_is_what_its_rival_costs_in_the_review() {
        let (cancel, mut explained, mut costly) = (Cancel::default(), 0, 0);
        for seed in 0..40 {
            let board = crate::model::flood::Deal {
                shape: "5x5".parse().unwrap(),
                ..crate::model::flood::Deal::standard(seed)
            };
            let Ok(mut position) = Position::start(board.board().unwrap()) else {
                continue;
            };
            while position.outcome().is_none() {
                let hint = Hint::of(&position, &cancel).unwrap();
                let next = after(&position, hint.rival);
                let game = [position, next.clone()].map(std::sync::Arc::new);
                let [before, after] = super::super::Review::of(&game, &cancel).unwrap().0[..]
                else {
                    panic!("two positions");
                };
                assert_eq!(
                    (hint.margin, hint.proven),
                    (before.lead.abs_diff(after.lead), true)
                );
                costly += usize::from(hint.margin > 0);
                explained += usize::from(hint.reason.is_some());
                position = next;
            }
        }
        println!("{explained} of {costly} hints that win cells have a reason");
        assert!(10 * explained > 8 * costly);
    }
}
