//! Resident memory, when opened, after one game and after a thousand.

use crate::harness::{App, Desktop, Node};
use crate::{Row, median, probe, start};

const RUNS: usize = 5;

/// A window in which whole games are played, by commands that text play has worked out.
struct Player {
    app: App,
    entry: Node,
}

impl Player {
    fn new(app: App) -> Self {
        Self {
            entry: app.find("Command"),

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
        self.app.find_containing("moves left");
        self.entry.set_text(&moves);
        self.app.find("Won");
    }

    fn clear_the_table(&self, seed: u32) {
        let deal = format!("play concentration\ndeal seed={seed}");
        let printed = self.app.desktop.text(&format!("{deal} players=master"));
        let place = |line: &str| {
            let (place, _) = line.strip_prefix("Player 1 flips ")?.split_once(':')?;
            Some(format!("flip {place}\n"))
        };
        let flips: String = printed.lines().filter_map(place).collect();
        self.entry.set_text(&format!("{deal}\n"));
        self.app.find("8 pairs left");
        self.entry.set_text(&flips);
        self.app.find_starting("Cleared");
    }

    fn memory(&self) -> f64 {
        memory_at_rest(self.app.id())
    }
}

fn memory_at_rest(process: u32) -> f64 {
    // Some work waits for a timer, such as telling screen readers of a new window.
    std::thread::sleep(std::time::Duration::from_secs(1));
    probe::settle(process);
    probe::resident_mib(process)
}

/// The bare window's memory, and Flood's when just opened and after each game. The programs run on
/// one desktop, one at a time.
fn measure_once() -> [f64; 4] {
    let desktop = Desktop::stock();
    let [bare, opened] = [start::bare, start::flood].map(|open| {
        let (process, _) = open(&desktop);
        memory_at_rest(process.0.id())
    });
    let player = Player::new(desktop.open());
    player.win_flood_it(1);
    let after_flood_it = player.memory();
    player.clear_the_table(1);
    [bare, opened, after_flood_it, player.memory()]
}

pub fn beside_bare() -> Vec<Row> {
    let runs = [(); RUNS].map(|()| measure_once());
    let column = |index: usize| median(runs.iter().map(|run| run[index]).collect());
    let rows = [
        "Memory when opened, against a bare window's",
        "Memory after a game of Flood It",
        "Memory after Concentration too",
    ];
    let row = |(index, what): (usize, &str)| Row {
        what: what.into(),
        unit: "MiB",
        figure: column(index),
        base: column(0),
        most: start::TARGET,
    };
    (1..).zip(rows).map(row).collect()
}

/// The games alternate between the two kinds.
pub fn growth() -> Vec<Row> {
    let player = Player::new(Desktop::stock().open());
    let play = |seeds: std::ops::Range<u32>| {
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
