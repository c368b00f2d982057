//! Resident memory, after one game and after a thousand.

use crate::harness::{App, Desktop, Node, wait_until_eq};
use crate::{Row, probe, start};

/// A window in which whole games are played, by commands that text play has worked out.
struct Player {
    app: App,
    entry: Node,
    flood_title: Node,
    cards_title: Option<Node>,
}

impl Player {
    fn new(app: App) -> Self {
        Self {
            entry: app.find("Command"),
            flood_title: app.find_containing("moves left"),
            cards_title: None,
            app,
        }
    }

    fn win_flood_it(&self, seed: u32) {
        let deal = format!("play flood\ndeal seed={seed}\n");
        let printed = self.app.desktop.text(&format!("{deal}solution"));
        let solution = printed.lines().last().unwrap().split(' ');
        let moves = solution.filter(|word| word.len() == 1);
        let moves: String = moves.map(|color| format!("switch {color}\n")).collect();
        self.entry.set_text(&deal);
        wait_until_eq(|| self.flood_title.name().ends_with("moves left"), true);
        self.entry.set_text(&moves);
        wait_until_eq(|| self.flood_title.name(), "Won");
    }

    fn clear_the_table(&mut self, seed: u32) {
        let deal = format!("play concentration\ndeal seed={seed}");
        let printed = self.app.desktop.text(&format!("{deal} players=master"));
        let place = |line: &str| {
            let (place, _) = line.strip_prefix("Player 1 flips ")?.split_once(':')?;
            Some(format!("flip {place}\n"))
        };
        let flips: String = printed.lines().filter_map(place).collect();
        self.entry.set_text(&format!("{deal}\n"));
        let title = self
            .cards_title
            .get_or_insert_with(|| self.app.find("8 pairs left"));
        wait_until_eq(|| title.name(), "8 pairs left");
        self.entry.set_text(&flips);
        wait_until_eq(|| title.name().starts_with("Cleared"), true);
    }

    fn memory(&self) -> f64 {
        probe::settle(self.app.id());
        probe::resident_mib(self.app.id())
    }
}

pub fn after_a_game() -> Vec<Row> {
    let desktop = Desktop::stock();
    let (bare, _) = start::bare(&desktop);
    probe::settle(bare.0.id());
    let base = probe::resident_mib(bare.0.id());
    let row = |what: &str, figure| Row {
        what: what.into(),
        unit: "MiB",
        figure,
        base,
        most: 1.25,
    };

    let mut player = Player::new(Desktop::stock().open());
    player.win_flood_it(1);
    let first = row(
        "Memory after Flood It, against a bare window's",
        player.memory(),
    );
    player.clear_the_table(1);
    vec![
        first,
        row("Memory after Concentration too", player.memory()),
    ]
}

/// The games alternate between the two kinds.
pub fn growth() -> Vec<Row> {
    let mut player = Player::new(Desktop::stock().open());
    let mut play = |seeds: std::ops::Range<u32>| {
        for seed in seeds {
            player.win_flood_it(seed);
            player.clear_the_table(seed);
        }
        player.memory()
    };
    let base = play(0..50);
    vec![Row {
        what: "Memory after 1,000 games, against 100".into(),
        unit: "MiB",
        figure: play(50..500),
        base,
        most: 1.05,
    }]
}
