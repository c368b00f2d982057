use proptest::prelude::*;

use super::*;
use crate::model::flood::Deal;
use crate::model::grid::Shape;
use crate::testing::seeded_cases;

fn open(text: &str, sizing: Sizing) -> Result<Included, FileError> {
    let blank = Board::blank(Shape::new(4, 4).unwrap(), 5).unwrap();
    read_from(text.as_bytes(), "f", blank, sizing, || false)
}

#[test]
fn the_editor_takes_the_size_and_the_colours_of_a_board() {
    for text in ["012\n907\n", "white,black,red\npink,white,orange\n"] {
        let board = open(text, Sizing::Take).unwrap().board;
        assert_eq!(
            (board.to_string().as_str(), board.colors()),
            ("012\n907\n", 10)
        );
    }
}

#[test]
fn the_editor_sets_triples_on_the_board_that_it_has() {
    let board = open("0,0,1\n3,3,2\n", Sizing::Take).unwrap().board;
    assert_eq!(board.to_string(), "1000\n0000\n0000\n0002\n");
}

#[test]
fn the_editor_refuses_a_board_past_the_limit() {
    assert!(open(&"01\n".repeat(2000), Sizing::Take).is_ok());
    for text in ["01\n".repeat(2001), ("0".repeat(2001) + "\n").repeat(2)] {
        assert!(
            open(&text, Sizing::Take)
                .unwrap_err()
                .to_string()
                .contains("2000x2000")
        );
    }
}

#[test]
fn a_source_that_never_ends_is_given_up() {
    let blank = Board::blank(Shape::new(2, 2).unwrap(), 5).unwrap();
    let comment = b"#".chain(std::io::repeat(b'x'));
    let result = read_from(comment, "f", blank, Sizing::Keep, || false);
    assert!(result.unwrap_err().to_string().contains("256 MiB"));
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn the_editor_opens_every_board_that_it_saved(width in 2..12usize, height in 2..12usize, seed: u64) {
        let shape = Shape::new(width, height).unwrap();
        let saved = Deal { shape, colors: 10, ..Deal::standard(seed) }.board().unwrap().to_string();
        let opened = open(&saved, Sizing::Take).unwrap();
        prop_assert_eq!((opened.board.to_string(), opened.notes), (saved, vec![]));
    }
}
