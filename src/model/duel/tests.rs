use std::cell::RefCell;
use std::rc::Rc;

use proptest::prelude::*;

use super::*;
use crate::model::flood::{Board, Color};
use crate::model::grid::{Shape, Shaped};
use crate::model::observer::Observer;
use crate::testing::seeded_cases;

fn board(rows: &str) -> Board {
    let cells: Vec<_> = rows.chars().filter_map(Color::from_digit).collect();
    let height = rows.split(' ').count();
    let shape = Shape::new(cells.len() / height, height).unwrap();
    let colors = cells.iter().max().unwrap().number() + 1;
    Board::new(shape, colors, cells).unwrap()
}

fn color(number: u8) -> Color {
    Color::new(number).unwrap()
}

fn after(rows: &str, moves: &[u8]) -> Position {
    let mut position = Position::start(board(rows)).unwrap();
    for &number in moves {
        position.play(color(number)).unwrap();
    }
    position
}

const STRIPES: &str = "0123 1230 2301 3012";

#[test]
fn a_move_takes_the_touching_cells_of_its_color() {
    let position = after(STRIPES, &[1]);
    assert_eq!(*position.board(), board("1123 1230 2301 3012"));
    assert_eq!((position.scores(), position.turn()), ([3, 1], Player::Two));
}

#[test]
fn both_players_colors_are_barred() {
    let position = after(STRIPES, &[]);
    assert_eq!(position.check(color(0)), Err(RuleError::OwnColor));
    assert_eq!(position.check(color(2)), Err(RuleError::OthersColor));
    let unknown = RuleError::NoSuchColor { colors: 4 };
    assert_eq!(position.check(color(4)), Err(unknown));
    assert!(position.moves().eq([1, 3].map(color)));
}

#[test]
fn cells_that_only_one_player_can_reach_are_enclosed() {
    let at_start = after("0120 0000 1231 2312", &[]);
    assert_eq!(*at_start.board(), board("0000 0000 1231 2312"));
    assert_eq!(at_start.scores(), [8, 1]);

    let walled_off = after("0230 1111 2323 3232", &[1]);
    assert_eq!(*walled_off.board(), board("1111 1111 2323 3232"));
    assert_eq!(after("0230 1111 2323 3232", &[]).gain(color(1)).len(), 7);
}

#[test]
fn a_game_may_be_over_before_it_starts() {
    let position = after("0230 0000 1111 2321", &[]);
    assert_eq!(position.outcome(), Some(Outcome::Draw));
    assert_eq!(position.check(color(2)), Err(RuleError::Over));
}

#[test]
fn four_idle_moves_in_a_row_end_the_game() {
    let rows = "0512 5123 1235 2351";
    assert_eq!(after(rows, &[2, 3, 4]).outcome(), None);
    assert_eq!(after(rows, &[2, 3, 4, 0]).outcome(), Some(Outcome::Draw));
    assert_eq!(after(rows, &[2, 3, 4, 5, 0]).idle_moves(), 1);
}

#[test]
fn unfit_boards_are_refused() {
    let error = |rows| Position::start(board(rows)).unwrap_err();
    assert_eq!(error("012 123 230 301"), BoardError::Size);
    assert_eq!(error("0120 1201 2012 0121"), BoardError::Colors);
    assert_eq!(error("0123 1230 2301 3010"), BoardError::SameCorners);
}

#[test]
fn observers_hear_of_moves_and_of_steps_back() {
    let heard = Rc::new(RefCell::new(Vec::<Event>::new()));
    let observer: Rc<dyn Observer<Event>> = heard.clone();
    let mut game = Game::new(board(STRIPES)).unwrap();
    game.observe(Rc::downgrade(&observer));
    game.switch(color(1)).unwrap();
    game.switch(color(1)).unwrap_err();
    game.seek(0);
    let [first, second] = game.positions() else {
        panic!("the undone move is kept");
    };
    let [start, Event::Moved(ripple, moved), back] = &heard.take()[..] else {
        panic!("three changes were made");
    };
    assert_eq!([start, back], [&Event::Replaced(first.clone()); 2]);
    assert_eq!((ripple.cells.len(), moved), (3, second));

    game.switch(color(3)).unwrap();
    assert_eq!(game.moves(), [color(3)]);
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn a_candidate_has_every_color_and_none_twice_in_a_row(
        (width, height, colors, seed) in (4..12usize, 4..12usize, COLORS, any::<u64>()),
    ) {
        let shape = Shape::new(width, height).unwrap();
        let board = Deal::new(shape, colors, seed).unwrap().candidates().nth(1).unwrap();
        prop_assert!(Color::first(colors).all(|color| board.cells().any(|cell| cell == color)));
        for at in shape.coords() {
            prop_assert!(shape.neighbors(at).all(|next| board.color(next) != board.color(at)));
        }
        prop_assert_eq!(Position::start(board).unwrap().scores(), [1, 1]);
    }

    /// Every fourth move at least takes a cell, so four moves a cell are enough.
    #[test]
    fn every_game_ends_under_any_play(
        (width, colors) in (4..7usize, COLORS),
        cells in prop::collection::vec(any::<u8>(), 30),
        choices in prop::collection::vec(any::<usize>(), 4 * 30),
    ) {
        let cells = cells.iter().take(width * 5).map(|cell| color(cell % colors));
        let board = Board::new(Shape::new(width, 5).unwrap(), colors, cells).unwrap();
        let Ok(mut position) = Position::start(board) else {
            return Err(TestCaseError::reject("the corners are alike"));
        };
        for choice in choices {
            let moves: Vec<_> = position.moves().collect();
            prop_assert_eq!(moves.is_empty(), position.outcome().is_some());
            let Some(index) = choice.checked_rem(moves.len()) else { break };
            let before = position.clone();
            position.play(moves[index]).unwrap();
            for at in position.board().shape().coords() {
                let holder = position.holder(at);
                prop_assert!(before.holder(at).is_none_or(|held| holder == Some(held)));
                let expected = holder.map_or(before.board().color(at), |by| position.color(by));
                prop_assert_eq!(position.board().color(at), expected);
            }
        }
        prop_assert!(position.outcome().is_some());
    }
}
