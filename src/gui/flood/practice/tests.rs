//! Practice and the count of best moves, on a temporary history.

use std::cell::RefCell;
use std::time::Duration;

use super::accuracy::Accuracy;
use super::round::{NoRound, PracticeRound};
use crate::ai::reasons::Idea;
use crate::ai::review::Exercise;
use crate::ai::solver::Cancel;
use crate::controller::flood::FloodIt;
use crate::gui::flood::context::Context;
use crate::gui::flood::scene_model::SceneModel;
use crate::gui::review::Analysis;
use crate::gui::testing::Rig;
use crate::model::flood::Color;
use crate::storage::PageDetails;

/// Red finishes its colour, and Black has to be played again. It is one mistake in three moves.
fn trap(width: usize) -> String {
    let rows = ["1".repeat(width - 1), "2".repeat(width), "1".repeat(width)];
    format!(
        "load {width}x3:0{},9 switch 1 switch 2 switch 1\n",
        rows.concat()
    )
}

/// Saves games as a release without reviews would have.
fn with_games(scripts: &[String], test: impl FnOnce(&Rig, &Context)) {
    Rig::run(|rig| {
        let context = Context::new(&rig.bridge, &SceneModel::default(), None);
        rig.connect::<FloodIt>(&context.scorecard, |_| {});
        for script in scripts {
            rig.type_in(script);
            rig.store.save(
                rig.bridge.snapshot::<FloodIt>().unwrap(),
                PageDetails::default(),
            );
        }
        test(rig, &context);
    });
}

/// Each count that the card would show.
fn count(rig: &Rig) -> Vec<Accuracy> {
    let shown = RefCell::new(Vec::new());
    let show = |accuracy: &Accuracy| shown.borrow_mut().push(accuracy.clone());
    rig.wait_for(Accuracy::count(rig.store.clone(), Cancel::default(), show));
    shown.take()
}

fn exercises(rig: &Rig, context: &Context, idea: Option<Idea>) -> Result<Vec<Exercise>, NoRound> {
    rig.wait_for(PracticeRound::exercises(context, idea, Cancel::default()))
}

#[test]
fn old_first_tries_are_counted_once() {
    let helped = trap(5).replace("switch 2", "hint switch 2");
    with_games(&[trap(3), trap(4), trap(4), helped], |rig, _| {
        let shown = count(rig);
        let left: Vec<_> = shown.iter().map(|it| it.uncounted.len()).collect();
        assert_eq!(left, [2, 1, 0]);
        assert_eq!((shown[2].moves, shown[2].percent()), (6, Some(66)));
        assert_eq!(shown[2].missed, [(Idea::Finishing, 2)]);
        assert_eq!(count(rig), shown[2..]);
    });
}

#[test]
fn a_round_has_five_positions_of_different_games_and_of_the_idea_asked_for() {
    let mut games: Vec<_> = (3..9).map(trap).collect();
    games.push("load 3x5:011222111333111,9 switch 1 switch 3 switch 2 switch 3 switch 1 switch 3 switch 1\n".into());
    with_games(&games, |rig, context| {
        assert_eq!(exercises(rig, context, None), Err(NoRound::NoMistakes));
        count(rig);
        let round = exercises(rig, context, None).unwrap();
        let cells: Vec<_> = round.iter().map(|it| it.board.cells().count()).collect();
        assert_eq!(cells, [15, 24, 21, 18, 15]);
        assert_eq!(
            exercises(rig, context, Some(Idea::Finishing))
                .unwrap()
                .len(),
            5
        );
        assert_eq!(
            exercises(rig, context, Some(Idea::SmallKeys)),
            Err(NoRound::NoMistakes)
        );
    });
}

#[test]
fn only_the_first_answer_counts_and_a_missed_position_returns_after_a_while() {
    with_games(&[trap(3)], |rig, context| {
        count(rig);
        // White takes nothing, so it is no answer.
        for answers in [&[0, 1, 2][..], &[0, 2], &[2]] {
            let due = exercises(rig, context, None).unwrap();
            let round = PracticeRound::new(context, &context.scene, due, || {});
            for &answer in answers {
                assert!(round.is_mistake(0));
                round.answer(0, Color::new(answer).unwrap());
            }
            assert_eq!(round.describe(0).headline, "Red is a best move");
            let expected = if answers.len() == 1 {
                NoRound::AllMastered
            } else {
                NoRound::TooSoon
            };
            assert_eq!(exercises(rig, context, None), Err(expected));
            rig.advance(Duration::from_secs(600));
        }
    });
}
