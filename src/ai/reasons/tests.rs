//! Checks each fact against its wording, by playing moves on the board and counting cells.

use std::collections::{HashMap, HashSet};

use strum::VariantArray;

use super::*;
use crate::ai::advisor;
use crate::ai::solver::Cancel;
use crate::model::flood::{Deal, Territory};
use crate::model::grid::{Coord, Shape, Shaped};

type Cells = HashSet<Coord>;

fn after(board: &Board, moves: &[Color]) -> Board {
    let mut board = board.clone();
    moves.iter().for_each(|&color| drop(board.flood(color)));
    board
}

fn held(board: &Board) -> Cells {
    let territory = Territory::of(board);
    let all = board.shape().coords();
    all.filter(|&at| territory.contains(board, at)).collect()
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

fn groups_of(board: &Board, mut cells: Cells) -> usize {
    let mut groups = 0;
    while let Some(&at) = cells.iter().next() {
        cells = &cells - &joined(board, Cells::from([at]));
        groups += 1;
    }
    groups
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

fn front(board: &Board) -> Cells {
    &beyond(board, 0) - &beyond(board, 1)
}

fn set(cells: &[Coord]) -> Cells {
    cells.iter().copied().collect()
}

/// Whether the fact is true of `ours` beside `rival`, and its drawing shows what it speaks of.
fn is_true(board: &Board, ours: Color, rival: Color, fact: Fact, drawing: &Drawing) -> bool {
    let (then, theirs) = (after(board, &[ours]), after(board, &[rival]));
    let (outlined, hatched) = (set(&drawing.outlined), set(&drawing.hatched));
    let colors = || Color::first(board.colors());
    let joins = || &take(&then, rival) - &take(board, rival);
    let is_route = |distance: usize| {
        let is_step = |&(at, step): &(Coord, usize)| {
            beyond(board, step - 1).contains(&at) && !beyond(board, step).contains(&at)
        };
        drawing
            .numbers
            .iter()
            .map(|&(_, step)| step)
            .eq(1..=distance)
            && drawing.numbers.iter().all(is_step)
            && outlined.contains(&drawing.numbers[distance - 1].0)
            && outlined.is_disjoint(&beyond(&then, distance - 1))
            && outlined.is_subset(&beyond(&theirs, distance - 1))
    };
    match fact {
        Fact::Finishes => {
            finishes(board, ours) && !finishes(board, rival) && outlined == take(board, ours)
        }
        Fact::DeadEnd { rival: named } => {
            (named == rival && hatched == take(board, rival))
                && (reached(board, rival).is_empty() && !finishes(board, rival))
                && (outlined == reached(board, ours)
                    || finishes(board, ours) && outlined == take(board, ours))
        }
        Fact::Opens {
            next,
            cells,
            rival_cells,
        } => {
            (outlined == take(&then, next) && cells == outlined.len())
                && take(board, ours).len() < take(board, rival).len()
                && (cells >= 2 * take(board, next).len() && cells >= rival_cells)
                && colors().map(|next| take(&theirs, next).len()).max() == Some(rival_cells)
        }
        Fact::FinishesLater { rival: named, left } => {
            (named == rival && finishes(&then, rival) && !finishes(&theirs, ours))
                && (outlined == joins() && left == outlined.len() && hatched == take(board, rival))
        }
        Fact::Nearer {
            aim,
            distance,
            cells,
            rival_cells,
        } => {
            let farthest = beyond(board, distance - 1).len();
            let nearer = |after| farthest - beyond(after, distance - 1).len();
            (beyond(board, distance).is_empty() && outlined.contains(&aim) && is_route(distance))
                && (cells, rival_cells) == (nearer(&then), nearer(&theirs))
                && cells > rival_cells
        }
        Fact::NearerCorner { distance } => {
            is_route(distance) && outlined.contains(&board.shape().coords().last().unwrap())
        }
        Fact::Reaches {
            groups,
            rival_groups,
        } => {
            (outlined == reached(board, ours) && groups == groups_of(board, outlined))
                && (rival_groups == groups_of(board, reached(board, rival))
                    && groups > rival_groups)
        }
        Fact::Gathers {
            rival: named,
            groups: later,
            groups_now,
        } => {
            (named == rival && outlined == joins() && hatched == take(board, rival))
                && (later, groups_now) == (groups(&then, rival), groups(board, rival))
                && later > groups_now
                && later - groups_now >= groups(&theirs, ours) - groups(board, ours)
        }
        Fact::Spreads {
            next,
            groups,
            rival_groups,
        } => {
            let touched = |first: &Board, next| groups_of(board, front(&after(first, &[next])));
            let useful = colors().filter(|&next| !take(&theirs, next).is_empty());
            (groups == touched(&then, next) && groups > rival_groups)
                && useful.map(|next| touched(&theirs, next)).max() == Some(rival_groups)
                && outlined == &front(&after(&then, &[next])) - &front(board)
        }
        Fact::TakesMore { rival_cells } => {
            take(board, rival).len() == rival_cells && take(board, ours).len() > rival_cells
        }
        Fact::RivalIdle => take(board, rival).is_empty(),
        Fact::Wins | Fact::OnlyMove | Fact::Unexplained => false,
    }
}

/// Whether a player who follows the drawing plays `ours`.
fn leads_to(board: &Board, drawing: &Drawing, ours: Color) -> bool {
    let first = drawing.way.first().or(drawing.outlined.first());
    let is_joined = |pair: &[Coord]| board.shape().neighbors(pair[0]).any(|at| at == pair[1]);
    first.is_some_and(|at| take(board, ours).contains(at))
        && drawing
            .arrows
            .iter()
            .all(|arrow| arrow.windows(2).all(is_joined))
}

/// The move that takes the most cells; of several, the highest colour.
pub fn greedy_move(board: &Board) -> Option<Color> {
    let groups = Groups::of(board);
    let now = Survey::of(&groups);
    now.moves().max_by_key(|&color| now.cells_taken(color))
}

/// The positions of a greedy player's game.
fn positions(deal: Deal) -> impl Iterator<Item = Board> {
    let next = |board: &Board| Some(after(board, &[greedy_move(board)?]));
    std::iter::successors(deal.board(), next).filter(|board| !board.is_one_color())
}

#[test]
fn every_fact_is_true_and_its_drawing_leads_to_its_move() {
    let (mut checked, mut kinds) = (0, HashSet::new());
    for seed in 0..330 {
        let deal = Deal {
            shape: Shape::new(3 + seed % 7, 3 + seed % 5).unwrap(),
            colors: 3 + (seed % 4) as u8,
            ..Deal::standard(seed as u64)
        };
        for board in positions(deal) {
            let groups = Groups::of(&board);
            let now = Survey::of(&groups);
            let rival = Color::new(checked % deal.colors as usize).unwrap();
            for ours in now.moves().filter(|&ours| ours != rival) {
                for (_, fact, drawing) in Comparison::new(&now, ours, rival).facts() {
                    let case = format!("{board}{ours} beside {rival}: {fact:?} {drawing:?}");
                    assert!(is_true(&board, ours, rival, fact, &drawing), "{case}");
                    assert_eq!(
                        leads_to(&board, &drawing, ours),
                        fact.idea().is_some(),
                        "{case}"
                    );
                    kinds.insert(std::mem::discriminant(&fact));
                }
            }
            checked += 1;
        }
    }
    println!("{checked} positions");
    assert!(checked > 2000, "{checked}");
    assert_eq!(kinds.len(), 11, "every kind of comparison was checked");
}

#[test]
fn a_hint_is_set_beside_the_most_tempting_other_move() {
    for seed in 0..40 {
        let deal = Deal {
            shape: Shape::new(7, 6).unwrap(),
            ..Deal::standard(seed)
        };
        for board in positions(deal) {
            let line = advisor::find_par(&board, &Cancel::default()).moves;
            let hint = Reason::for_move(&board, &line, None).unwrap();
            let mut others = Color::first(deal.colors).filter(|&other| other != line[0]);
            let taken = |color| take(&board, color).len();
            let most = Color::first(deal.colors)
                .filter(|&other| other != line[0])
                .map(taken)
                .max();
            let holds = match hint.fact {
                Fact::Wins => after(&board, &line[..1]).is_one_color(),
                Fact::OnlyMove => most == Some(0),
                Fact::Finishes => finishes(&board, line[0]),
                Fact::Unexplained => most >= Some(hint.taken),
                fact => others.any(|rival| {
                    Some(taken(rival)) == most
                        && is_true(&board, line[0], rival, fact, &hint.drawing)
                }),
            };
            assert!(holds && hint.taken == taken(line[0]), "{board}{hint:?}");
        }
    }
}

/// Prints the figures that the manual gives.
#[test]
fn every_idea_prefers_a_best_move_to_a_worse_one_more_often_than_chance() {
    // For each idea, the pairs of a best and a worse move in which it prefers either.
    let mut counts = HashMap::<Idea, [usize; 2]>::new();
    for board in (0..50).map(Deal::standard).flat_map(positions) {
        let groups = Groups::of(&board);
        let now = Survey::of(&groups);
        let left = |color| {
            advisor::find_par(&after(&board, &[color]), &Cancel::default())
                .moves
                .len()
        };
        let moves: Vec<_> = now.moves().map(|color| (color, left(color))).collect();
        for (ours, left) in &moves {
            for (rival, rival_left) in moves.iter().filter(|(_, other)| other != left) {
                let facts = Comparison::new(&now, *ours, *rival).facts();
                let ideas: HashSet<_> = facts
                    .iter()
                    .filter_map(|(_, fact, _)| fact.idea())
                    .collect();
                for idea in ideas {
                    counts.entry(idea).or_default()[usize::from(left > rival_left)] += 1;
                }
            }
        }
    }
    for idea in Idea::VARIANTS {
        let [best, worse] = counts[idea];
        let share = 100.0 * best as f64 / (best + worse) as f64;
        println!(
            "{idea:?}: the best move in {share:.0}% of {} pairs",
            best + worse
        );
        // Chance would stay within two standard deviations of a tie.
        assert!(
            best as f64 - worse as f64 > 2.0 * ((best + worse) as f64).sqrt(),
            "{idea:?}"
        );
    }
}

#[test]
fn the_example_of_each_chapter_draws_its_idea() {
    for &idea in Idea::VARIANTS {
        let (board, moves) = idea.chapter().example();
        let reason = Reason::for_move(&board, &moves, Some(idea)).unwrap();
        assert_eq!(reason.idea(), Some(idea));
    }
}

#[test]
fn a_won_board_has_no_reason() {
    let board = Board::blank(Shape::new(2, 2).unwrap(), 3).unwrap();
    assert_eq!(Reason::for_move(&board, &[], None), None);
}
