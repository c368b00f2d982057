use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::ai::advisor::tests::brute_force;
use crate::ai::reasons::tests::greedy_move;
use crate::model::flood::{Color, Deal, Start, Territory};
use crate::model::grid::{Grid, Shape, Shaped};
use crate::testing::seeded_cases;

fn dealt(side: usize, colors: u8, seed: u64) -> Board {
    let deal = Deal {
        shape: Shape::new(side, side).unwrap(),
        colors,
        ..Deal::standard(seed)
    };
    deal.board().unwrap()
}

fn greedy_game(mut board: Board) -> Vec<Step> {
    let next = || greedy_move(&board).inspect(|&color| drop(board.flood(color)));
    std::iter::from_fn(next).map(Step::Move).collect()
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn each_piece_agrees_with_brute_force(
        (side, seed, limit) in (2..6usize, any::<u64>(), 1..12u32),
        moves in proptest::collection::vec(0..4u8, 0..20),
    ) {
        let steps: Vec<_> = moves.into_iter().filter_map(Color::new).map(Step::Move).collect();
        let mut review = Review::new(&dealt(side, 4, seed), &steps, Some(limit), None).unwrap();
        let shortest: Vec<_> = review.boards().iter().map(brute_force).collect();
        while !review.is_complete() {
            review.advance(&Cancel::default());
            let finishes: Vec<_> = (0..).map_while(|at| review.finish(at)).collect();
            for (at, &finish) in finishes.iter().enumerate() {
                prop_assert_eq!(finish, Finish { moves: at + shortest[at], proven: true });
            }
            let costly = (0..finishes.len() - 1)
                .filter(|&at| shortest[at] > 0 && shortest[at + 1] == shortest[at]);
            prop_assert!(review.mistakes().map(|mistake| mistake.position).eq(costly));
            let lost = finishes.iter().position(|finish| finish.moves > limit as usize);
            prop_assert_eq!(review.unwinnable().map(|from| from.position), lost);
        }
        for mistake in review.mistakes() {
            let mut board = review.boards()[mistake.position].clone();
            board.flood(mistake.exercise.reason.color());
            prop_assert!(mistake.proven);
            prop_assert_eq!(brute_force(&board), shortest[mistake.position] - 1);
        }
    }
}

#[test]
fn an_edit_is_no_move_and_can_make_a_game_winnable_again() {
    let first = Board::new(
        Shape::new(3, 2).unwrap(),
        3,
        Color::first(3).chain(Color::first(3)),
    )
    .unwrap();
    let color = |number| Color::new(number).unwrap();
    let edit = [0, 1].map(|y| (first.coord(2, y).unwrap(), color(1)));
    let steps = [Step::Move(color(2)), Step::Edit(edit.into())];
    let review = |steps| {
        let review = Review::new(&first, steps, Some(2), None).unwrap();
        review.complete(&Cancel::default())
    };
    assert_eq!(review(&steps[..1]).unwinnable().unwrap().position, 1);
    let edited = review(&steps);
    assert_eq!(edited.finish(2).unwrap().moves, 2);
    assert_eq!((edited.unwinnable(), edited.mistakes().count()), (None, 1));
}

#[test]
fn a_player_who_beats_an_unproven_par_is_not_blamed() {
    let (first, cancel) = (dealt(14, 5, 3), Cancel::default());
    let poor = Advice {
        start: None,
        moves: greedy_game(first.clone())
            .iter()
            .filter_map(Step::color)
            .collect(),
        proven: false,
    };
    let best = advisor::find_par(&first, &cancel).moves;
    assert!(best.len() < poor.moves.len());
    let steps: Vec<_> = best.iter().copied().map(Step::Move).collect();
    let review = Review::new(&first, &steps, None, Some(poor)).unwrap();
    let review = review.complete(&cancel);
    assert_eq!(review.mistakes().count(), 0);
    assert_eq!(review.finish(0).unwrap().moves, best.len());
}

#[test]
fn a_cancelled_piece_teaches_nothing() {
    let (first, cancel) = (dealt(14, 5, 1), Cancel::default());
    let review = Review::new(&first, &greedy_game(first.clone()), None, None).unwrap();
    let mut cancelled = review.clone();
    cancel.cancel();
    cancelled.advance(&cancel);
    assert_eq!(cancelled, review);
}

/// Prints the shares that the manual gives.
#[test]
fn nine_in_ten_mistakes_of_a_greedy_player_get_an_idea() {
    let mut counts = BTreeMap::<String, usize>::new();
    for seed in 0..200 {
        let first = Deal::standard(seed).board().unwrap();
        let review = Review::new(&first, &greedy_game(first.clone()), None, None).unwrap();
        for mistake in review.complete(&Cancel::default()).mistakes() {
            *counts
                .entry(format!("{:?}", mistake.exercise.reason.idea()))
                .or_default() += 1;
        }
    }
    let all: usize = counts.values().sum();
    for (kind, count) in &counts {
        println!(
            "{kind}: {count} of {all}, {}%",
            (100 * count + all / 2) / all
        );
    }
    assert!(10 * counts["None"] <= all);
}

#[test]
fn every_move_that_keeps_the_best_finish_is_right_and_no_other() {
    let mut with_several_answers = 0;
    for seed in 0..200 {
        let mut board = dealt(5, 4, seed);
        Color::first(4).for_each(|color| drop(board.flood(color)));
        let takes = |&color: &Color| !Territory::of(&board).gain(&board, color).is_empty();
        let (best, costly): (Vec<_>, Vec<_>) = Color::first(4).filter(takes).partition(|&color| {
            let mut next = board.clone();
            next.flood(color);
            brute_force(&next) < brute_force(&board)
        });
        let exercise = |played| Exercise::of_mistake(&board, played, None, &Cancel::default());
        assert!(best.iter().all(|&sound| exercise(sound).is_none()));
        for &played in &costly {
            let exercise = exercise(played).unwrap();
            let right = Color::first(4).filter_map(|answer| exercise.reason_for(answer));
            assert_eq!(right.map(|reason| reason.color()).collect::<Vec<_>>(), best);
            assert_eq!(exercise.played_line.len(), exercise.reason.line.len() + 1);
            with_several_answers += usize::from(best.len() > 1);
        }
    }
    assert!(with_several_answers >= 5, "{with_several_answers}");
}

#[test]
fn a_start_costs_what_it_adds_to_par_and_every_best_one_is_listed() {
    let (cancel, mut costs) = (Cancel::default(), Vec::new());
    for seed in 0..60 {
        let first = dealt(2 + seed as usize % 6, 4, seed).starting_at(Start::Choose);
        let placed = |at| {
            let mut board = first.clone();
            board.place_ring(at);
            board
        };
        let fewest = |at| advisor::find_par(&placed(at), &cancel).moves.len();
        let cells: Vec<_> = first.shape().coords().collect();
        let par = cells.iter().map(|&at| fewest(at)).min().unwrap();
        let chosen = cells[seed as usize * 7 % cells.len()];
        let steps = [vec![Step::Place(chosen)], greedy_game(placed(chosen))].concat();

        let mut review = Review::new(&first, &steps, None, None).unwrap();
        while !review.is_complete() {
            review.advance(&cancel);
        }
        let start = review.placement().unwrap();
        assert_eq!((start.cost, start.proven), (fewest(chosen) - par, true));
        assert_eq!(
            par + start.cost + review.mistakes().count(),
            steps.len() - 1
        );
        assert_eq!(review.costly_steps().next() == Some(0), start.cost > 0);
        assert!(start.best.are_all);
        for &at in &cells {
            let group = Territory::at(&first, at);
            let listed = start
                .best
                .cells
                .iter()
                .filter(|&&best| group.contains(&first, best));
            assert_eq!(
                listed.count(),
                usize::from(fewest(at) == par),
                "seed {seed}"
            );
        }
        costs.push(start.cost);
    }
    assert!([0, 1, 2].iter().all(|cost| costs.contains(cost)));
}
