//! Checks each fact against its wording, by playing moves on the board and counting cells.

use std::collections::HashSet;

use super::*;
use crate::ai::advisor;
use crate::ai::solver::{Cancel, PAR_WORK};
use crate::model::flood::Deal;
use crate::model::grid::{Shape, Shaped};

type Cells = HashSet<Coord>;

fn after(board: &Board, moves: &[Color]) -> Board {
    let mut board = board.clone();
    moves.iter().for_each(|&color| drop(board.flood(color)));
    board
}

/// The cells that the next move would recolour.
fn held(board: &Board) -> Cells {
    let other = Color::first(2).find(|&color| Some(color) != board.origin_color());
    let ripple = board.clone().flood(other.unwrap());
    ripple.cells.into_iter().map(|(at, _)| at).collect()
}

fn take(board: &Board, color: Color) -> Cells {
    &held(&after(board, &[color])) - &held(board)
}

fn free(board: &Board, color: Color) -> Cells {
    let all = board.shape().coords();
    &all.filter(|&at| board.color(at) == color)
        .collect::<Cells>()
        - &held(board)
}

fn finishes(board: &Board, color: Color) -> bool {
    !take(board, color).is_empty() && take(board, color) == free(board, color)
}

/// `cells`, with all that is joined to them in one colour.
fn joined(board: &Board, mut cells: Cells) -> Cells {
    let mut todo: Vec<_> = cells.iter().copied().collect();
    while let Some(at) = todo.pop() {
        let alike = |&next: &Coord| board.color(next) == board.color(at) && cells.insert(next);
        todo.extend(board.shape().neighbors(at).filter(alike));
    }
    cells
}

/// The cells that `color` brings within one move.
fn reached(board: &Board, color: Color) -> Cells {
    &beyond(board, 1) - &beyond(&after(board, &[color]), 1)
}

fn groups(board: &Board, color: Color) -> usize {
    groups_of(board, take(board, color))
}

fn groups_of(board: &Board, cells: Cells) -> usize {
    let first_of_group = |at| {
        let group = joined(board, Cells::from([at]));
        group.into_iter().map(|at| (at.y(), at.x())).min()
    };
    let firsts: HashSet<_> = cells.into_iter().map(first_of_group).collect();
    firsts.len()
}

/// The cells that no `moves` moves can take: each round plays every colour at once.
fn beyond(board: &Board, moves: usize) -> Cells {
    let shape = board.shape();
    let reached = (0..moves).fold(held(board), |reached, _| {
        let touched = reached.iter().flat_map(|&at| shape.neighbors(at));
        joined(board, touched.chain(reached.iter().copied()).collect())
    });
    &shape.coords().collect::<Cells>() - &reached
}

fn is_true(board: &Board, reason: &Reason) -> bool {
    let (color, line) = (reason.color(), &reason.line);
    let marked: Cells = reason.marked.iter().copied().collect();
    let (taken, then) = (take(board, color), after(board, &[color]));
    let others = || Color::first(board.colors()).filter(|&other| other != color);
    let holds = match reason.fact {
        Fact::Wins => then.is_one_color(),
        Fact::OnlyMove => others().all(|other| take(board, other).is_empty()),
        Fact::Finishes => finishes(board, color),
        Fact::FinishesLater { color, wait, left } => {
            (line[wait] == color && left > 0)
                && marked == free(board, color)
                && marked == take(&after(board, &line[..wait]), color)
                && left == (&marked - &take(board, color)).len()
        }
        Fact::Nearer { distance } => {
            (!marked.is_empty() && beyond(board, distance).is_empty())
                && marked.is_subset(&beyond(board, distance - 1))
                && marked.is_disjoint(&beyond(&then, distance - 1))
        }
        Fact::Opens { next, cells, .. } => {
            (line[1] == next && marked == take(&then, next))
                && (cells == marked.len() && cells > take(board, next).len())
        }
        Fact::Gathers {
            next,
            groups: later,
            groups_now,
        } => {
            (line[1] == next && marked == take(&then, next))
                && (later, groups_now) == (groups(&then, next), groups(board, next))
                && (1..later).contains(&groups_now)
        }
        Fact::Reaches { groups, .. } => {
            marked == reached(board, color) && groups == groups_of(board, marked)
        }
        Fact::TakesMore { rival_cells } => taken.len() > rival_cells,
        Fact::RivalIdle | Fact::Solver => true,
    };
    holds
        && (!taken.is_empty() && reason.taken.len() == taken.len())
        && reason.taken.iter().all(|at| taken.contains(at))
        && after(board, line).is_one_color()
}

fn favors(board: &Board, reason: &Reason, played: Color) -> bool {
    let better = reason.color();
    let (ours, theirs) = (after(board, &[better]), after(board, &[played]));
    match reason.fact {
        Fact::Wins | Fact::OnlyMove => false,
        Fact::RivalIdle => take(board, played).is_empty(),
        Fact::Finishes => !finishes(board, played),
        Fact::FinishesLater { color, .. } => color == played && !finishes(&theirs, better),
        Fact::Nearer { distance } => {
            let (ours, theirs) = (beyond(&ours, distance - 1), beyond(&theirs, distance - 1));
            ours.is_subset(&theirs) && &theirs - &ours == reason.marked.iter().copied().collect()
        }
        Fact::Opens {
            cells, rival_cells, ..
        } => {
            let takes = Color::first(board.colors()).map(|next| take(&theirs, next).len());
            (takes.max() == Some(rival_cells) && cells > rival_cells)
                && held(&ours).len() + cells > held(&theirs).len() + rival_cells
        }
        Fact::Gathers { next, .. } => {
            next == played
                && groups(board, better) + groups(&ours, played)
                    > groups(board, played) + groups(&theirs, better)
        }
        Fact::Reaches {
            groups,
            rival_groups,
        } => groups > rival_groups && rival_groups == groups_of(board, reached(board, played)),
        Fact::TakesMore { rival_cells } => take(board, played).len() == rival_cells,
        Fact::Solver => true,
    }
}

/// The move that takes the most cells; of several, the highest colour.
pub fn greedy_move(board: &Board) -> Option<Color> {
    let now = Survey::of(board.clone());
    now.moves().max_by_key(|&color| now.take(color).len())
}

#[test]
fn every_reason_is_true_and_favors_the_better_move() {
    let cancel = Cancel::default();
    let (mut positions, mut kinds) = (0, HashSet::new());
    for seed in 0..300 {
        let deal = Deal {
            shape: Shape::new(3 + seed % 7, 3 + seed % 5).unwrap(),
            colors: 3 + (seed % 4) as u8,
            ..Deal::standard(seed as u64)
        };
        let mut board = deal.board().unwrap();
        while let Some(greedy) = greedy_move(&board) {
            let best = advisor::find_par(&board, &cancel);
            let hint = Reason::for_move(&board, &best.moves).unwrap();
            assert!(is_true(&board, &hint), "{board}{hint:?}");
            assert_eq!(hint.line, best.moves);
            assert_ne!(hint.fact, Fact::RivalIdle);
            if let Fact::TakesMore { rival_cells } = hint.fact {
                let mut others = Color::first(deal.colors).filter(|&other| other != hint.color());
                assert!(others.all(|other| take(&board, other).len() <= rival_cells));
            }
            kinds.insert(std::mem::discriminant(&hint.fact));

            let lines = advisor::equal_lines(&board, &best, PAR_WORK, &cancel);
            let sound = advisor::best_lines(&board, &cancel).unwrap();
            for played in
                Color::first(deal.colors).filter(|&c| sound.iter().all(|line| line[0] != c))
            {
                let reason = Reason::for_mistake(&board, played, &lines).unwrap();
                assert!(is_true(&board, &reason), "{board}{reason:?}");
                assert!(
                    favors(&board, &reason, played),
                    "{board}{played} {reason:?}"
                );
                assert_eq!(reason.line.len(), best.moves.len());
                kinds.insert(std::mem::discriminant(&reason.fact));
            }
            board.flood(greedy);
            positions += 1;
        }
    }
    assert!(positions > 2000, "{positions}");
    assert_eq!(kinds.len(), 11, "every kind of fact was checked");
}

#[test]
fn a_won_board_has_no_reason() {
    let board = Board::blank(Shape::new(2, 2).unwrap(), 3).unwrap();
    assert_eq!(Reason::for_move(&board, &[]), None);
    assert_eq!(
        Reason::for_mistake(&board, Color::default(), &[vec![]]),
        None
    );
}
