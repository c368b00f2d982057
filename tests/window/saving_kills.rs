//! The window, killed in the middle of play.

use std::thread;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::harness::{App, Desktop, Node, wait_until_eq};
use crate::saving_files::{FLOOD, kill, saved};

const SIDE: usize = 6;
/// Nobody plays the last cell's colour, so the game never ends.
const CELLS: &str = "012340341022104313230141412030032145";
const NAMES: [&str; 6] = ["White", "Black", "Red", "Green", "Blue", "Yellow"];

#[derive(Clone, Debug, Default, PartialEq)]
struct History {
    moves: String,
    position: usize,
}

impl History {
    fn on_disk(desktop: &Desktop) -> Option<Self> {
        let data = saved(desktop, FLOOD);
        (data["board"][0] == CELLS[..SIDE]).then(|| Self {
            moves: data["game"]["steps"][0]["moves"]
                .as_str()
                .unwrap_or_default()
                .into(),
            position: data["game"]["position"].as_u64().unwrap() as usize,
        })
    }

    /// The board, worked out apart from the program.
    fn tiles(&self) -> Vec<&'static str> {
        let mut cells = CELLS.as_bytes().to_vec();
        for color in self.moves.bytes().take(self.position) {
            let (old, mut todo) = (cells[0], vec![(0_usize, 0_usize)]);
            while let Some((x, y)) = todo.pop() {
                if x < SIDE && y < SIDE && cells[y * SIDE + x] == old {
                    cells[y * SIDE + x] = color;
                    todo.extend([
                        (x + 1, y),
                        (x, y + 1),
                        (x.wrapping_sub(1), y),
                        (x, y.wrapping_sub(1)),
                    ]);
                }
            }
        }
        cells
            .iter()
            .map(|digit| NAMES[usize::from(digit - b'0')])
            .collect()
    }

    /// Takes a step at random, and returns its key.
    fn step(&mut self, rng: &mut ChaCha8Rng) -> String {
        if rng.random_range(0..16) < self.position {
            self.position -= 1;
            return "ctrl+z".into();
        }
        if self.position < self.moves.len() && rng.random_bool(0.3) {
            self.position += 1;
            return "ctrl+shift+z".into();
        }
        let current = NAMES
            .iter()
            .position(|name| *name == self.tiles()[0])
            .unwrap();
        let key = ((current + rng.random_range(1..5)) % 5).to_string();
        self.moves.replace_range(self.position.., &key);
        self.position += 1;
        key
    }

    fn is_counted_by(&self, label: &Node) -> bool {
        let count = format!("{} move", self.position);
        label.try_name().is_ok_and(|name| name.starts_with(&count))
    }
}

/// A position, and when the window was seen to show it. The last may never have been.
type Reached = (History, Option<Instant>);

/// Plays until a kill from another thread, and returns the time of that too.
fn play_until_killed(app: &App, mut now: History, rng: &mut ChaCha8Rng) -> (Vec<Reached>, Instant) {
    let count = app.find_containing(" made");
    let (id, life) = (app.id(), Duration::from_millis(rng.random_range(0..2500)));
    let killer = thread::spawn(move || {
        thread::sleep(life);
        let time = Instant::now();
        kill(id);
        time
    });
    let mut reached = vec![(now.clone(), Some(Instant::now()))];
    while !killer.is_finished() {
        app.keys(&now.step(rng));
        while !now.is_counted_by(&count) && !killer.is_finished() {
            thread::sleep(Duration::from_millis(2));
        }
        reached.push((now.clone(), now.is_counted_by(&count).then(Instant::now)));
        thread::sleep(Duration::from_millis(rng.random_range(0..120)));
    }
    (reached, killer.join().unwrap())
}

/// `FLOOD_TEST_KILLS` sets how many times, and is the seed too.
#[test]
fn flood_it_comes_back_from_kills_at_random_moments() {
    let kills = std::env::var("FLOOD_TEST_KILLS").map_or(4, |count| count.parse().unwrap());
    let (desktop, mut rng) = (Desktop::new(), ChaCha8Rng::seed_from_u64(kills));
    let (mut app, mut now) = (desktop.open(), History::default());
    app.set_up(&format!("load {SIDE}x{SIDE}:{CELLS}"));
    let (mut steps, mut lost) = (0, Vec::new());
    for _ in 0..kills {
        wait_until_eq(|| History::on_disk(&desktop), Some(now.clone()));
        let (reached, killed_at) = play_until_killed(&app, now, &mut rng);
        app.wait_for_exit();
        steps += reached.len() - 1;

        now = History::on_disk(&desktop).unwrap();
        let place = reached
            .iter()
            .rposition(|(history, _)| *history == now)
            .expect("a position that was reached");
        if let Some((_, Some(seen_at))) = reached.get(place + 1) {
            lost.push(killed_at.saturating_duration_since(*seen_at));
        }

        app = desktop.open();
        wait_until_eq(|| app.tiles(), now.tiles());
        for (key, target) in [("ctrl+z", 0), ("ctrl+shift+z", now.moves.len())] {
            (0..now.position.abs_diff(target)).for_each(|_| app.keys(key));
            now.position = target;
            wait_until_eq(|| app.tiles(), now.tiles());
        }
    }
    lost.sort();
    println!("{kills} kills in {steps} steps; age of the oldest step lost by each: {lost:.0?}");
    assert!(lost.iter().all(|age| *age < Duration::from_secs(1)));
}
