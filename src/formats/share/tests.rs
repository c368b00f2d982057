use proptest::prelude::*;
use proptest::sample::select;

use crate::controller::testing::session;
use crate::testing::seeded_cases;

const LINES: &[&str] = &[
    "flood: play flood daily 2026-12-26 # 19 moves",
    "flood: play concentration deal 6x4 seed=7 # 21 turns",
    "flood: play flood duel 8x7 players=human,master seed=7 # 29:27",
    "flood: play flood load 4x3:012101201120,5 # 1 move",
    "flood: play flood puzzle 12",
];

fn found(message: &str) -> Option<String> {
    let share = session().language().find_share(message);
    share.ok().map(|share| share.to_string())
}

#[test]
fn a_code_or_a_link_will_do() {
    let link = "see https://example.org/puzzles/js/flood.html#4x3:012101201120%2C5!";
    let broken = "flood: play flood load 4x3:01210\n1201120,\n5 is mine";
    for message in [link, broken] {
        assert_eq!(
            found(message).unwrap(),
            "flood: play flood load 4x3:012101201120,5"
        );
    }
}

#[test]
fn a_line_is_found_with_a_phones_capitals() {
    for line in LINES {
        let capitalized = line.replacen("flood: play", "Flood: Play", 1);
        for message in [capitalized, line.to_uppercase()] {
            assert_eq!(found(&message).as_deref(), Some(*line), "{message}");
        }
    }
}

#[test]
fn no_other_command_comes_along() {
    for (message, line) in [
        ("flood: play flood include /etc/passwd", None),
        ("flood: quit", None),
        (
            "flood: play flood deal seed=1\"\u{1b} quit",
            Some("deal seed=1"),
        ),
        ("flood: play flood deal seed=1;include=x", None),
        (
            "flood: play flood puzzle 1 quit # 3 moves",
            Some("puzzle 1"),
        ),
        (
            "flood: play flood deal 9 seed=1\nhint",
            Some("deal 9 seed=1"),
        ),
        ("flood: play flood daily # <b>1</b> moves", Some("daily")),
    ] {
        let line = line.map(|command| format!("flood: play flood {command}"));
        assert_eq!(found(message), line, "{message}");
    }
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn a_line_is_found_in_any_chat(
        before in "([a-zä😀:#!]{1,8}[ \n]){0,6}",
        wrap in select(&["", "`", "\"", "**", "```\n"][..]),
        line in select(LINES),
        space in select(&[" ", "\u{a0}", "\r\n", "  "][..]),
        after in "[.!,]?([ \n][a-zä😀!]{1,8}){0,6}",
    ) {
        let message = format!("{before}{wrap}{}{wrap}{after}", line.replace(' ', space));
        prop_assert_eq!(found(&message), Some(line.into()), "{}", message);
    }
}
