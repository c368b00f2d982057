//! Games whose flood starts elsewhere than top left.

use std::collections::HashSet;

use crate::program::{flood, output, run};

const WIDTH: usize = 5;
const HEIGHT: usize = 4;
/// Each start with its cell on a board of that size.
const STARTS: [(&str, usize); 5] = [
    ("top-left", 0),
    ("top-right", 4),
    ("bottom-left", 15),
    ("bottom-right", 19),
    ("center", 12),
];

fn fill(cells: &mut [u8], at: usize, old: u8, new: u8) {
    if old != new && cells.get(at) == Some(&old) {
        cells[at] = new;
        let left = (!at.is_multiple_of(WIDTH)).then(|| at - 1);
        let right = (!(at + 1).is_multiple_of(WIDTH)).then_some(at + 1);
        for next in [left, right, at.checked_sub(WIDTH), Some(at + WIDTH)]
            .into_iter()
            .flatten()
        {
            fill(cells, next, old, new);
        }
    }
}

/// The fewest moves, by a breadth-first search over whole boards.
fn shortest(digits: &str, start: usize) -> usize {
    let (mut boards, mut moves) = (HashSet::from([digits.as_bytes().to_vec()]), 0);
    while !boards
        .iter()
        .any(|cells| cells.iter().all(|&cell| cell == cells[0]))
    {
        let after = |cells: &Vec<u8>| {
            b"0123".map(|color| {
                let mut next = cells.clone();
                fill(&mut next, start, cells[start], color);
                next
            })
        };
        boards = boards.iter().flat_map(after).collect();
        moves += 1;
    }
    moves
}

fn deal(start: &str, seed: u64) -> String {
    format!("deal {WIDTH}x{HEIGHT} colors=4 level=perfect start={start} seed={seed}\n")
}

fn replies<'a>(out: &'a str, label: &str) -> Vec<&'a str> {
    out.lines()
        .filter_map(|line| line.strip_prefix(label))
        .collect()
}

#[test]
fn par_from_each_start_is_that_of_breadth_first_search() {
    for (start, cell) in STARTS {
        let script: String = (0..60)
            .map(|seed| deal(start, seed) + "code\npar\n")
            .collect();
        let out = output(&script);
        let (codes, pars) = (replies(&out, "Code: "), replies(&out, "Par: "));
        assert_eq!((codes.len(), pars.len()), (60, 60));
        for (code, par) in codes.into_iter().zip(pars) {
            let digits = code.split([':', ',']).nth(1).unwrap();
            assert_eq!(
                par,
                format!("{} (optimal)", shortest(digits, cell)),
                "{code}"
            );
        }
    }
}

#[test]
fn a_seed_gives_the_same_cells_for_every_start_and_the_code_names_it() {
    let cells = |code: &str| code.split([':', ',']).nth(1).map(str::to_owned);
    let code = |start| replies(&output(&(deal(start, 7) + "code")), "Code: ")[0].to_owned();
    assert!(code("top-left").starts_with("5x4:"));
    assert_eq!(code("Centre"), code("center"));
    for (start, _) in &STARTS[1..] {
        let its = code(start);
        assert!(its.starts_with(&format!("5x4@{start}:")), "{its}");
        assert_eq!(cells(&its), cells(&code("top-left")));
        let asked = "\ncode\npar\nhint";
        assert_eq!(
            output(&format!("load {its}{asked}")),
            output(&(deal(start, 7) + asked))
        );
    }
}

#[test]
fn the_solution_wins_at_par_even_after_undo_and_an_edit() {
    for (start, _) in STARTS {
        let game = deal(start, 3);
        let out = output(&format!("{game}solution"));
        let moves = replies(&out, "Solution: ")[0].trim_end_matches(" (optimal)");
        let moves: Vec<_> = moves
            .split(' ')
            .map(|color| format!("switch {color}\n"))
            .collect();
        let detour = format!(
            "{}{}undo\ninit 1 1 0 1 2 1 -1 -1\nrestart\n",
            moves[0], moves[1]
        );
        assert!(output(&[game, detour, moves.concat()].concat()).ends_with("0 moves left\nWon\n"));
    }
}

#[test]
fn par_with_a_chosen_start_is_the_least_of_any_cell_and_its_solution_wins() {
    for seed in 0..20 {
        let out = output(&(deal("choose", seed) + "code\npar\nhint\nsolution"));
        let code = replies(&out, "Code: ")[0];
        assert!(code.starts_with("5x4@choose:"), "{code}");
        let digits = code.split([':', ',']).nth(1).unwrap();
        let least = (0..WIDTH * HEIGHT)
            .map(|cell| shortest(digits, cell))
            .min()
            .unwrap();
        assert_eq!(replies(&out, "Par: "), [format!("{least} (optimal)")]);

        let solution = replies(&out, "Solution: ")[0].trim_end_matches(" (optimal)");
        let (place, moves) = solution.split_once(", ").unwrap();
        assert_eq!(replies(&out, "Hint: "), [place]);
        let moves = moves.replace(' ', " switch ");
        let game = output(&format!("load {code}\n{place} switch {moves}"));
        assert!(game.ends_with("0 moves left\nWon\n"), "{game}");
    }
}

/// From the middle stripe it takes two moves, and from an outer one four.
const STRIPES: &str = "load 5x2@choose:0121001210,4\n";

#[test]
fn undo_and_restart_lift_the_ring_and_advice_follows_it() {
    let out = output(&format!(
        "{STRIPES}place 0 0 solution par undo hint redo hint switch 1 restart place 1 2 solution"
    ));
    assert_eq!(
        replies(&out, "Solution: "),
        ["1 2 1 0 (optimal)", "1 0 (optimal)"]
    );
    assert_eq!(replies(&out, "Par: "), ["2 (optimal)"]);
    assert_eq!(replies(&out, "Hint: "), ["place 0 2", "1"]);
}

#[test]
fn what_does_not_fit_the_ring_is_refused_with_its_cause() {
    for (commands, cause) in [
        ("switch 1", "the ring is not placed yet"),
        ("why", "the ring is not placed yet"),
        ("place 0 0 undo switch 1", "the ring is not placed yet"),
        (
            "place 0 0 switch 1 game 9 switch 2",
            "the ring is not placed yet",
        ),
        ("place 0 0 place 0 1", "the ring is placed already"),
        ("place 2 0", "outside the board"),
        ("place 1", "place ROW COL"),
        ("place 1 x", "`x`"),
        ("place 1 1 7", "`7`"),
        ("deal 4 start=center\nplace 0 0", "a fixed start"),
        ("duel 4 players=human,human\nplace 0 0", "duel"),
    ] {
        let err = run(&mut flood(), format!("{STRIPES}{commands}")).err;
        assert!(
            err.contains(cause) && err.lines().count() == 1,
            "{commands}: {err}"
        );
    }
}

#[test]
fn cells_can_be_set_before_and_after_the_ring_is_placed() {
    let out = output(&format!(
        "{STRIPES}init 0 0 1 1 0 1 0 1 2 1 1 2 -1 -1 hint place 0 4 init 0 3 0 1 3 0 -1 -1 solution"
    ));
    assert_eq!(replies(&out, "Hint: "), ["place 0 1"]);
    assert_eq!(replies(&out, "Solution: "), ["2 1 (optimal)"]);
}
