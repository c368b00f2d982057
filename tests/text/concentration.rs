//! Concentration for people, over pipes.

use std::collections::BTreeMap;

use crate::program::{Dialogue, assert_refused, output};

/// Plays a game with perfect memory, and checks every line against its own account of the rules.
struct Referee {
    game: Dialogue,
    width: usize,
    squares: Vec<String>,
    seen: BTreeMap<usize, String>,
}

impl Referee {
    fn assert_board(&mut self) {
        for row in self.squares.chunks(self.width) {
            assert_eq!(self.game.line(), row.join(" "));
        }
    }

    fn flip(&mut self, player: usize, place: usize) -> String {
        let (row, column) = (place / self.width, place % self.width);
        self.game.send(&format!("flip {row} {column}"));
        let line = self.game.line();
        let name = line
            .strip_prefix(&format!("Player {} flips {row} {column}: ", player + 1))
            .expect(&line);
        let (value, suit) = name.split_once(" of ").unwrap();
        assert!(
            "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King"
                .split(' ')
                .any(|known| known == value)
        );
        assert!(["Clubs", "Diamonds", "Hearts", "Spades"].contains(&suit));
        let card = format!(
            "{}{}",
            if value == "10" { "T" } else { &value[..1] },
            &suit[..1]
        );
        assert_eq!(self.seen.entry(place).or_insert(card.clone()), &card);
        self.squares[place].clone_from(&card);
        self.assert_board();
        card
    }

    fn twin_of(&self, place: usize) -> Option<usize> {
        let mut others = self.seen.iter().filter(|(other, _)| **other != place);
        others
            .find(|(_, card)| **card == self.seen[&place])
            .map(|(other, _)| *other)
    }

    fn unseen(&self) -> usize {
        (0..)
            .find(|place| self.squares[*place] == "##" && !self.seen.contains_key(place))
            .unwrap()
    }
}

/// Returns the last line of the game.
fn play_whole_game(width: usize, height: usize, players: usize, seed: u64) -> String {
    let squares = vec!["##".to_owned(); width * height];
    let mut referee = Referee {
        game: Dialogue::start(),
        width,
        squares,
        seen: BTreeMap::new(),
    };
    let seats = vec!["human"; players].join(",");
    referee.game.send(&format!(
        "play concentration\ndeal {width}x{height} players={seats} seed={seed}"
    ));
    referee.assert_board();
    let (mut player, mut turns, mut scores) = (0, 0, vec![0; players]);
    while referee.squares.iter().any(|square| square != "..") {
        assert_eq!(referee.game.line(), format!("Turn: Player {}", player + 1));
        turns += 1;
        let known = referee
            .seen
            .keys()
            .copied()
            .find(|&place| referee.twin_of(place).is_some());
        let first = known.unwrap_or_else(|| referee.unseen());
        let card = referee.flip(player, first);
        let second = referee.twin_of(first).unwrap_or_else(|| referee.unseen());
        let matched = referee.flip(player, second) == card;
        for place in [first, second] {
            referee.squares[place] = if matched { ".." } else { "##" }.into();
        }
        if matched {
            referee.seen.retain(|_, seen| *seen != card);
            scores[player] += 1;
            let shown: Vec<_> = scores.iter().map(u32::to_string).collect();
            assert_eq!(
                referee.game.lines(2),
                ["Match".into(), format!("Score: {}", shown.join(" "))]
            );
        } else {
            assert_eq!(referee.game.line(), "No match");
            player = (player + 1) % players;
        }
    }
    let best = *scores.iter().max().unwrap();
    let expected = match (0..players)
        .filter(|&seat| scores[seat] == best)
        .collect::<Vec<_>>()[..]
    {
        _ if players == 1 => format!("Cleared in {turns} turns"),
        [winner] => format!("Player {} wins", winner + 1),
        _ => "Draw".into(),
    };
    assert_eq!(referee.game.line(), expected);
    referee.game.assert_ended();
    expected
}

#[test]
fn whole_games_run_line_for_line() {
    let mut endings = Vec::new();
    for (width, height) in [
        (2, 2),
        (4, 1),
        (1, 6),
        (3, 2),
        (4, 4),
        (5, 6),
        (13, 4),
        (13, 8),
    ] {
        for players in 1..=4 {
            endings.extend((0..20).map(|seed| play_whole_game(width, height, players, seed)));
        }
    }
    for ending in [
        "Draw",
        "Player 1 wins",
        "Player 3 wins",
        "Cleared in 3 turns",
    ] {
        assert!(
            endings.contains(&ending.to_owned()),
            "no game ended with {ending}"
        );
    }
}

#[test]
fn the_cursor_moves_and_follows_flips() {
    let moves = "move right move FORWARD move none move back move down move left move up";
    let out = output(&format!(
        "play concentration deal 2x2 seed=1\n{moves}\nflip 1 1\nmove up\nflip"
    ));
    let cursors: Vec<_> = out
        .lines()
        .filter_map(|line| line.strip_prefix("Cursor: "))
        .collect();
    assert_eq!(
        cursors,
        ["0 1", "1 0", "1 0", "0 1", "1 1", "1 0", "0 0", "0 1"]
    );
    assert!(out.contains("Player 1 flips 0 1: "));
}

#[test]
fn each_game_keeps_its_state_while_the_other_is_played() {
    let cards = "play concentration deal 2x2 seed=1 flip 0 0";
    let out = output(&format!(
        "load 2x2:0112,3\n{cards}\nplay flood switch 1\nplay concentration show"
    ));
    let lines: Vec<_> = out.lines().collect();
    assert_eq!(lines[9..12], ["11", "12", "2 moves left"]);
    assert_eq!(lines[12..], lines[7..9]);
}

#[test]
fn a_refusal_costs_nothing() {
    let game = "play concentration\ndeal 4x4 seed=1 players=human,human\nflip 0 0";
    let cases: &[(&str, &str, &[&str])] = &[
        ("play concentration", "flip 0 0", &["no cards", "`deal`"]),
        (game, "flip 0 0", &["face up", "flip another"]),
        (game, "flip", &["face up"]),
        (game, "flip 4 0", &["off the board"]),
        (game, "flip 1", &["missing", "flip [ROW COL]"]),
        (game, "flip a b", &["`a`", "count from 0"]),
        (game, "move up", &["off the board"]),
        (game, "move sideways", &["up, down"]),
        (game, "undo", &["other game"]),
        (game, "deal 3x3", &["9 cards", "even"]),
        (game, "deal 1x2", &["4 to 104"]),
        (game, "deal 53x2", &["4 to 104"]),
        (game, "deal 99999999999x2", &["4 to 104"]),
        (game, "deal 9x6 match=colour", &["4 to 52"]),
        (
            game,
            "deal players=human,human,human,human,human",
            &["1 to 4"],
        ),
        (game, "deal players=", &["human"]),
    ];
    for (setup, command, words) in cases {
        assert_refused(setup, command, "show\nflip 0 1\nmove none", words);
    }
}
