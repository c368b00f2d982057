use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::model::flood::{Color, Deal};
use crate::model::grid::{Grid, Shape};
use crate::testing::seeded_cases;

fn start(width: usize, height: usize, colors: u8, seed: u64) -> Position {
    let deal = Deal {
        shape: Shape::new(width, height).unwrap(),
        colors,
        ..Deal::standard(seed)
    };
    let board = deal.board().unwrap();
    Position {
        first: board.clone(),
        steps: Vec::new(),
        board,
    }
}

fn play(position: &mut Position, color: Color) {
    position.board.flood(color);
    position.steps.push(Step::Move(color));
}

/// The length of the shortest solution, by trying every move at every depth.
pub fn brute_force(board: &Board) -> usize {
    let (mut layer, mut seen) = (vec![board.clone()], HashSet::new());
    let mut depth = 0;
    while !layer.iter().any(Board::is_one_color) {
        let children = layer.iter().flat_map(|parent| {
            Color::first(parent.colors()).map(|color| {
                let mut child = parent.clone();
                child.flood(color);
                child
            })
        });
        layer = children
            .filter(|child| seen.insert(child.to_string()))
            .collect();
        depth += 1;
    }
    depth
}

proptest! {
    #![proptest_config(seeded_cases(150))]


    #[test]
    fn advice_is_shortest_wherever_the_player_has_wandered(
        seed: u64,
        wanderings in proptest::collection::vec(0..7u8, 1..15),
    ) {
        let (mut position, mut advisor) = (start(5, 4, 4, seed), Advisor::default());
        for wandering in wanderings {
            let advice = advisor.advise(&position, &Cancel::default());
            prop_assert!(advice.proven && advice.solves(&position.board));
            prop_assert_eq!(advice.moves.len(), brute_force(&position.board));
            match (wandering, advice.moves.first()) {
                (0..4, _) => play(&mut position, Color::new(wandering).unwrap()),
                (4, Some(&hint)) => play(&mut position, hint),
                (5, _) => {
                    let edit = Step::Edit([(position.board.coord(1, 1).unwrap(), Color::default())].into());
                    edit.apply(&mut position.board);
                    position.steps.push(edit);
                }
                _ => {
                    position.steps.pop();
                    position.board = position.first.clone();
                    position.steps.iter().for_each(|step| drop(step.apply(&mut position.board)));
                }
            }
        }
    }
}

#[test]
fn without_a_proof_advice_still_never_gets_longer() {
    let (mut position, mut advisor) = (start(32, 32, 8, 1), Advisor::default());
    let cancel = Cancel::default();
    advisor.learn_par(search(&position.first, None, PAR_WORK / 256, &cancel));
    let mut advice = advisor.advise(&position, &cancel);
    assert!(!advice.proven);
    while let Some(&hint) = advice.moves.first() {
        play(&mut position, hint);
        let next = advisor.advise(&position, &cancel);
        assert!(next.moves.len() < advice.moves.len());
        advice = next;
    }
    assert!(position.board.is_one_color());
}
