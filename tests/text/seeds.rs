//! A seed means the same game in every release.

use std::fmt::Write;

use crate::program::output;

/// FNV-1a, which keeps long games to one number each.
fn digest(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn boards_are_those_of_the_first_release() {
    let mut script = String::new();
    for seed in 0..200 {
        writeln!(script, "deal 6x5 colors={} seed={seed}", 3 + seed % 8).unwrap();
    }
    assert_eq!(digest(&output(&script)), 0x94e0_e053_28e5_9c47);
}

#[test]
fn cards_and_the_computers_play_are_those_of_the_first_release() {
    for (deal, released) in [
        (
            "13x8 players=novice,casual,sharp,master",
            0xd7c8_9fb5_a109_65d4,
        ),
        (
            "13x4 match=color players=master,master",
            0x958d_e62e_9574_18af,
        ),
        ("6x4 players=novice", 0x6a1a_4364_a9d3_9675),
    ] {
        let game = |seed| output(&format!("play concentration\ndeal {deal} seed={seed}"));
        let games: String = (0..10).map(game).collect();
        assert_eq!(digest(&games), released, "{deal}");
    }
}
