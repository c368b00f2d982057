use std::cell::RefCell;
use std::rc::Rc;

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::model::grid::{Grid, Shape, Shaped};
use crate::testing::seeded_cases;

fn boards() -> impl Strategy<Value = Board> {
    let fixed = Start::VARIANTS
        .iter()
        .filter(|&&start| start != Start::Choose);
    let starts = proptest::sample::select(fixed.copied().collect::<Vec<_>>());
    (2..12usize, 2..12usize, 2..=5u8, starts).prop_flat_map(|(width, height, used, start)| {
        proptest::collection::vec(0..used, width * height).prop_map(move |cells| {
            let cells = cells.into_iter().filter_map(Color::new);
            Board::new(Shape::new(width, height).unwrap(), 5, cells)
                .unwrap()
                .starting_at(start)
        })
    })
}

fn colors() -> impl Strategy<Value = Color> {
    (0..5u8).prop_map(color)
}

fn color(number: u8) -> Color {
    Color::new(number).unwrap()
}

fn two_rows(digits: &str) -> Board {
    let shape = Shape::new(digits.len() / 2, 2).unwrap();
    Board::new(shape, 5, digits.chars().filter_map(Color::from_digit)).unwrap()
}

fn game_of_one_move(digits: &str) -> Game {
    let mut game = Game::new(two_rows(digits));
    game.start(Rules {
        limit: Some(1),
        classic: false,
    });
    game
}

fn status(game: &Game) -> Status {
    game.standing().unwrap().status
}

/// The textbook recursion, which shares no code with the model.
fn plain_fill(rows: &mut [Vec<Color>], (x, y): (usize, usize), old: Color, new: Color) {
    if old != new && rows.get(y).and_then(|row| row.get(x)) == Some(&old) {
        rows[y][x] = new;
        for next in [
            (x + 1, y),
            (x.wrapping_sub(1), y),
            (x, y + 1),
            (x, y.wrapping_sub(1)),
        ] {
            plain_fill(rows, next, old, new);
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn the_observer_flood_is_a_plain_flood_fill(
        mut board in boards(),
        moves in proptest::collection::vec(colors(), 1..20),
    ) {
        let cells: Vec<_> = board.cells().collect();
        let mut rows: Vec<_> = cells.chunks(board.width()).map(<[_]>::to_vec).collect();
        for color in moves {
            let (x, y) = board.origin().map(|at| (at.x(), at.y())).unwrap();
            let old = rows[y][x];
            plain_fill(&mut rows, (x, y), old, color);
            board.flood(color);
            prop_assert_eq!(board.cells().collect::<Vec<_>>(), rows.concat());
        }
    }

    #[test]
    fn the_gain_is_what_the_move_takes(mut board in boards(), color in colors()) {
        let before = Territory::of(&board);
        let gain = before.gain(&board, color);
        board.flood(color);
        let after = Territory::of(&board);
        prop_assert_eq!(after.size(), before.size() + gain.len());
        prop_assert!(gain.iter().all(|&at| after.contains(&board, at)));
    }

    #[test]
    fn undo_and_redo_retrace_moves_and_edits(
        board in boards(),
        steps in proptest::collection::vec((colors(), proptest::option::weighted(0.2, 0..4usize)), 1..25),
    ) {
        let mut game = Game::new(board);
        game.start(Rules { limit: None, classic: true });
        let mut boards = vec![game.board().clone()];
        for (color, painted) in steps {
            let at = painted.and_then(|corner| game.board().coord(corner % 2, corner / 2));
            let step = at.map_or(Step::Move(color), |at| Step::Edit([(at, color)].into()));
            if game.replay(&step).is_ok() && game.round().unwrap().history().all().len() == boards.len() {
                boards.push(game.board().clone());
            }
        }
        for expected in boards.iter().rev().skip(1) {
            game.undo().unwrap();
            prop_assert_eq!(game.board(), expected);
        }
        prop_assert_eq!(game.undo(), Err(RuleError::NothingToUndo));
        for expected in &boards[1..] {
            game.redo().unwrap();
            prop_assert_eq!(game.board(), expected);
        }
        prop_assert_eq!(game.redo(), Err(RuleError::NothingToRedo));
    }

    #[test]
    fn a_deal_is_never_already_won(seed: u64) {
        let deal = Deal { shape: Shape::new(2, 2).unwrap(), colors: 3, ..Deal::standard(seed) };
        prop_assert!(!deal.board().unwrap().is_one_color());
    }
}

#[test]
fn a_ripple_has_the_depth_of_each_notification() {
    let mut board = two_rows("000010");
    let cells = board.flood(color(1)).cells;
    let depths: Vec<_> = cells
        .iter()
        .map(|(at, depth)| (at.y(), at.x(), *depth))
        .collect();
    assert_eq!(
        depths,
        [(0, 0, 0), (1, 0, 1), (0, 1, 1), (0, 2, 2), (1, 2, 3)]
    );
}

#[test]
fn an_observer_hears_of_a_move_and_is_not_kept_alive() {
    let mut game = game_of_one_move("0111");
    let observer = Rc::new(RefCell::new(Vec::new()));
    game.observe(Rc::<RefCell<Vec<Event>>>::downgrade(&observer));
    game.switch(color(1)).unwrap();
    let events = Rc::into_inner(observer)
        .expect("the game holds it weakly")
        .into_inner();
    let [
        Event::Replaced(first),
        _,
        Event::Flooded(ripple),
        Event::Stands(Some(end)),
    ] = &events[..]
    else {
        panic!("{events:?}");
    };
    assert_eq!(
        (first.shape().area(), ripple.cells.len(), end.status),
        (4, 1, Status::Won)
    );
    game.undo().unwrap();
}

#[test]
fn playing_on_never_turns_a_loss_into_a_win() {
    let mut game = game_of_one_move("0112");
    assert_eq!(game.play_on(), Err(RuleError::NotLost));
    game.switch(color(1)).unwrap();
    assert_eq!(game.switch(color(2)), Err(RuleError::Over));
    game.play_on().unwrap();
    game.switch(color(2)).unwrap();
    assert_eq!(status(&game), Status::FloodedLate);
    game.undo().unwrap();
    assert_eq!(status(&game), Status::PlayingOn);
    game.undo().unwrap();
    game.redo().unwrap();
    assert_eq!(status(&game), Status::Lost);
}

#[test]
fn limits_round_their_slack_up() {
    let limits = Level::ALL.map(|level| level.limit(17));
    assert_eq!(limits, [None, Some(23), Some(21), Some(19), Some(17)]);
    assert_eq!(Level::Normal.limit(20), Some(24));
}

#[test]
fn a_flood_begins_at_the_start() {
    let board = Board::new(
        Shape::new(4, 3).unwrap(),
        5,
        "012312302301".chars().filter_map(Color::from_digit),
    );
    for (start, flooded) in [
        ("top-left", "4123\n1230\n2301\n"),
        ("top-right", "0124\n1230\n2301\n"),
        ("bottom-left", "0123\n1230\n4301\n"),
        ("BOTTOM-RIGHT", "0123\n1230\n2304\n"),
        ("centre", "0123\n1240\n2301\n"),
    ] {
        let mut board = board.clone().unwrap().starting_at(start.parse().unwrap());
        board.flood(color(4));
        assert_eq!(board.to_string(), flooded);
    }
}

#[test]
fn the_ring_is_placed_once_for_no_move_and_undo_lifts_it() {
    assert_eq!(
        game_of_one_move("010111").place(0, 0),
        Err(RuleError::FixedStart)
    );

    let first = two_rows("010111").starting_at(Start::Choose);
    let mut game = Game::new(first.clone());
    game.start(Rules {
        limit: Some(1),
        classic: false,
    });
    assert_eq!(Territory::of(game.board()).size(), 0);
    assert_eq!(game.switch(color(1)), Err(RuleError::NoRing));
    assert_eq!(game.place(2, 0), Err(RuleError::Outside));

    game.place(1, 2).unwrap();
    assert_eq!(Territory::of(game.board()).size(), 4);
    assert_eq!(game.standing().unwrap().moves, 0);
    assert_eq!(game.place(0, 0), Err(RuleError::RingPlaced));
    game.undo().unwrap();
    assert_eq!(game.board(), &first);

    game.redo().unwrap();
    game.switch(color(0)).unwrap();
    assert_eq!(status(&game), Status::Won);
    game.seek(0).unwrap();
    assert_eq!(game.board(), &first);
}
