//! The duel, in text.

use crate::program::{assert_refused, output, play};

const STRIPES: &str = "duel 4x4:0123123023013012 players=human,human\n";
const START: &str = "0123\n1230\n2301\n3012\nScore: 1 1\nTurn: Player 1\n";

/// What follows `prefix` on each line that has it.
fn after<'a>(printed: &'a str, prefix: &str) -> Vec<&'a str> {
    let lines = printed.lines();
    lines.filter_map(|line| line.strip_prefix(prefix)).collect()
}

fn final_lead(printed: &str) -> i32 {
    let scores = after(printed, "Score: ");
    let (one, two) = scores.last().unwrap().split_once(' ').unwrap();
    one.parse::<i32>().unwrap() - two.parse::<i32>().unwrap()
}

#[test]
fn a_move_prints_the_mover_the_board_the_score_and_the_turn() {
    let moved = "Player 1 plays 1\n1123\n1230\n2301\n3012\nScore: 3 1\nTurn: Player 2\n";
    let printed = output(&format!("{STRIPES}switch black\n"));
    assert_eq!(printed, format!("{START}{moved}"));
}

#[test]
fn the_result_ends_the_program() {
    let idle = "switch 2 switch 3 switch 4 switch 0";
    let draw = output(&format!(
        "duel 4x4:0512512312352351 players=human,human\n{idle}\nshow\n"
    ));
    assert!(draw.ends_with("Score: 1 1\nDraw\n"), "{draw}");
    let over = "0000\n0000\n0000\n1111\nScore: 12 4\nPlayer 1 wins\n";
    assert_eq!(output("duel 4x4:0230000000001111\nshow\n"), over);
}

#[test]
fn a_seed_deals_the_same_board_in_every_release() {
    let printed = output("duel seed=7\ncode\npar\n");
    assert_eq!(
        after(&printed, "Code: "),
        ["8x7:32125401212531240404240225120310045415434123232004105412"]
    );
    assert_eq!(after(&printed, "Par: "), ["0 (optimal)"]);
}

#[test]
fn masters_reach_par_and_hints_are_their_moves() {
    let code = "5x5:0123412340234013401240123";
    let masters = output(&format!("duel {code} players=master,master\n"));
    let moves: Vec<_> = after(&masters, "Player ")
        .iter()
        .filter_map(|line| Some(line.split_once(" plays ")?.1))
        .collect();
    let steps: String = moves
        .iter()
        .map(|color| format!("hint\nswitch {color}\n"))
        .collect();
    let people = output(&format!("duel {code} players=human,human\npar\n{steps}"));
    assert_eq!(after(&people, "Hint: "), moves);
    let par = after(&people, "Par: ")[0]
        .strip_suffix(" (optimal)")
        .unwrap();
    assert_eq!(par.parse(), Ok(final_lead(&masters)));
    assert_eq!(par.starts_with('+'), final_lead(&masters) > 0);
}

#[test]
fn a_large_board_has_an_estimate_and_replays_the_same() {
    let printed = output("duel 20x12 colors=8 seed=1\npar\n");
    assert!(printed.ends_with(" (estimate)\n"), "{printed}");
    let game = || output("duel 12x9 players=novice,sharp seed=5\n");
    assert!(game().ends_with("Player 2 wins\n"));
    assert_eq!(game(), game());
}

#[test]
fn undo_and_redo_step_to_a_persons_turn() {
    let setup = "duel 4x4:0123123023013012\nswitch 1\n";
    let played = output(setup);
    assert_eq!(after(&played, "Player 2 plays ").len(), 1);
    let (_, now) = played.rsplit_once("plays ").unwrap();
    let stepped = output(&format!("{setup}undo\nredo\n"));
    assert_eq!(stepped, format!("{played}{START}{}", &now[2..]));
}

#[test]
fn a_computer_that_starts_moves_again_after_a_restart() {
    let setup = "duel 6x6 colors=4 players=casual,human seed=2\n";
    let opening = output(setup);
    assert_refused(setup, "undo", "show", &["nothing to undo"]);
    let hinted = output(&format!("{setup}hint\n"));
    let moved = format!("{setup}switch {}\n", after(&hinted, "Hint: ")[0]);
    let played = output(&moved);
    let (_, now) = played.rsplit_once("plays ").unwrap();
    let again = output(&format!("{moved}restart\nredo\n"));
    assert_eq!(again, format!("{played}{opening}{}", &now[2..]));
}

#[test]
fn a_code_gives_the_board_as_it_was_before_any_enclosure() {
    let printed = output("duel 4x4:0540000012312312,9 players=human,human\ncode\nswitch 5\n");
    assert!(printed.starts_with("0000\n0000\n1231\n2312\nScore: 8 1\n"));
    assert_eq!(after(&printed, "Code: "), ["4x4:0540000012312312"]);
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let refusals = [
        ("switch 0", "you have that colour"),
        ("switch 2", "the other player has"),
        ("switch 4", "from 0 to 3"),
        ("redo", "nothing to redo"),
        ("init", "in a duel"),
        ("include cells.txt", "in a duel"),
        ("game 5", "in a duel"),
        ("solution", "in a duel"),
        ("why", "in a duel"),
        ("duel 3x8", "from 4x4 to 30x30"),
        ("duel 31", "from 4x4 to 30x30"),
        ("duel colors=3", "from 4 to 10"),
        ("duel players=human", "two players"),
        ("duel players=human,human,human", "two players"),
        ("duel players=human,genius", "novice"),
        ("duel 3x4:012123230301", "from 4x4 to 30x30"),
        ("duel 4x4:0120120120120121", "4 colours or more"),
        ("duel 4x4:0123123023013010", "different colours"),
        ("duel 4x4:0123123023013012 colors=6", "colors=6"),
        ("duel 4x4:0123123023013012 5x5", "5x5"),
        ("duel 4x4:0123", "16"),
    ];
    for (command, cause) in refusals {
        assert_refused(STRIPES, command, "switch 1", &[cause]);
    }
}

#[test]
fn other_games_leave_the_duel() {
    for start in [
        "deal 5 seed=1",
        "daily 2026-01-31",
        "load 3x2:012120,4",
        "new 3\ngame 2",
    ] {
        let script = format!("{start}\nsolution\nshow\n");
        let alone = play(&script);
        let printed = play(format!("{STRIPES}{script}"));
        assert_eq!(printed.out, format!("{START}{}", alone.out));
    }
}
