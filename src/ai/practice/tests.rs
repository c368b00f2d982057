use super::*;
use crate::ai::advisor::tests::brute_force;
use crate::ai::solver::Cancel;
use crate::model::flood::{Color, Deal, Territory};
use crate::model::grid::Shape;

#[test]
fn every_move_that_keeps_the_best_finish_is_right_and_no_other() {
    let mut with_several_answers = 0;
    for seed in 0..150 {
        let deal = Deal {
            shape: Shape::new(5, 4).unwrap(),
            colors: 4,
            ..Deal::standard(seed)
        };
        let mut board = deal.board().unwrap();
        Color::first(4).for_each(|color| drop(board.flood(color)));
        let takes = |&color: &Color| !Territory::of(&board).gain(&board, color).is_empty();
        let (best, costly): (Vec<_>, Vec<_>) = Color::first(4).filter(takes).partition(|&color| {
            let mut next = board.clone();
            next.flood(color);
            brute_force(&next) < brute_force(&board)
        });
        let exercise = |played| Exercise::new(board.clone(), played, &Cancel::default());
        assert!(best.iter().all(|&sound| exercise(sound).is_none()));
        let Some(&played) = costly.first() else {
            assert!(
                exercise(board.origin_color().unwrap()).is_none(),
                "nothing to find"
            );
            continue;
        };
        let exercise = exercise(played).unwrap();
        for answer in Color::first(4) {
            assert!(match exercise.verdict(answer) {
                Some(Verdict::Right(why)) => best.contains(&answer) && why.color() == answer,
                Some(Verdict::Wrong(why)) =>
                    costly.contains(&answer) && best.contains(&why.color()),
                None => !takes(&answer),
            });
        }
        with_several_answers += usize::from(best.len() > 1);
    }
    assert!(with_several_answers >= 5, "{with_several_answers}");
}

/// The positions that come up in one sitting, in which the first try at position 1 goes as told.
fn sitting(schedule: &mut Schedule, count: i64, mut right: bool) -> Vec<i64> {
    let answer = || {
        let key = schedule.next(1..=count)?;
        let right = key != 1 || std::mem::replace(&mut right, true);
        schedule.record(Try { key, right });
        Some(key)
    };
    std::iter::from_fn(answer).collect()
}

#[test]
fn a_position_that_is_right_at_once_goes() {
    assert_eq!(sitting(&mut Schedule::default(), 3, true), [1, 2, 3]);
}

#[test]
fn a_missed_position_comes_back_after_three_others_until_it_is_right_twice() {
    let order = sitting(&mut Schedule::default(), 11, false);
    assert_eq!(order, [1, 2, 3, 4, 1, 5, 6, 7, 1, 8, 9, 10, 11]);
}

#[test]
fn without_others_it_waits_for_the_next_sitting() {
    let mut first = Schedule::default();
    assert_eq!(sitting(&mut first, 1, false), [1]);
    let (key, right) = (1, false);
    let mut second = Schedule::after(vec![Try { key, right }]);
    assert_eq!(sitting(&mut second, 2, true), [1, 2]);
    assert!(second.is_mastered(2) && !second.is_mastered(1));
}
