//! `puzzle N`.

use crate::program::{assert_refused, output};

#[test]
fn a_puzzle_is_the_loaded_game_of_its_board_with_the_easy_limit() {
    for number in 1..=100 {
        let told = output(&format!("puzzle {number} solution code"));
        let after = |start| told.lines().find_map(|line| line.strip_prefix(start));
        let (solution, code) = (after("Solution: ").unwrap(), after("Code: ").unwrap());
        let (place, solution) = solution.split_once(", ").unwrap_or(("", solution));
        assert_eq!(place.is_empty(), number <= 70, "{number}");
        let moves: Vec<_> = solution
            .strip_suffix(" (optimal)")
            .unwrap()
            .split(' ')
            .collect();
        let limit = moves.len() + (35 * moves.len()).div_ceil(100);
        assert!(code.ends_with(&format!(",{limit}")), "{number}");

        let game = format!("{place} switch {}", moves.join(" switch "));
        let played = output(&format!("puzzle {number} {game}"));
        assert!(played.ends_with("Won\n"), "{number}");
        assert_eq!(played, output(&format!("load {code} {game}")));
    }
}

#[test]
fn a_number_past_the_last_is_refused() {
    for number in ["0", "101", "-1", "one", "99999999999999999999"] {
        assert_refused(
            "puzzle 1",
            &format!("puzzle {number}"),
            "code",
            &["1 to 100"],
        );
    }
}
