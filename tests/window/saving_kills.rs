//! The window, killed in the middle of play.

use std::fs;
use std::thread;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;
use serde_json::json;

use crate::harness::desktop::Process;
use crate::harness::{App, Desktop, Node, wait_until_eq};
use crate::saving_files::{FLOOD, HISTORY, RECORDS, desktop_with_fixtures, fixture, kill, parts};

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
        let parts = parts(desktop, "flood");
        let state: serde_json::Value = serde_json::from_str(parts.first()?).ok()?;
        parts.get(1)?.starts_with(&CELLS[..SIDE]).then(|| Self {
            moves: parts[2..].concat(),
            position: state["position"].as_u64().unwrap() as usize,
        })
    }

    /// The board after the moves up to the position and then `more`, worked out apart from the program.
    fn cells(&self, more: &[u8]) -> Vec<u8> {
        let mut cells = CELLS.as_bytes().to_vec();
        for &color in self.moves.as_bytes()[..self.position].iter().chain(more) {
            let (old, mut todo) = (cells[0], vec![(0_usize, 0_usize)]);
            while let Some((x, y)) = todo.pop() {
                if x < SIDE && y < SIDE && cells[y * SIDE + x] == old && old != color {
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
    }

    fn tiles(&self) -> Vec<&'static str> {
        let name = |digit| NAMES[usize::from(digit - b'0')];
        self.cells(&[]).into_iter().map(name).collect()
    }

    /// The colours that take cells. Any other is no move.
    fn useful_colors(&self) -> Vec<u8> {
        let flooded = |more: &[u8]| self.cells(more).iter().filter(|&&it| it == b'#').count();
        let takes_cells = |&color: &u8| flooded(&[color, b'#']) > flooded(b"#");
        (b'0'..=b'4').filter(takes_cells).collect()
    }

    /// Takes a step at random, and returns its key.
    fn step(&mut self, rng: &mut ChaCha8Rng) -> String {
        let color = self.useful_colors().choose(rng).copied();
        let Some(color) = color.filter(|_| rng.random_range(0..16) >= self.position) else {
            self.position -= 1;
            return "ctrl+z".into();
        };
        if self.position < self.moves.len() && rng.random_bool(0.3) {
            self.position += 1;
            return "ctrl+shift+z".into();
        }
        let key = char::from(color).to_string();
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
    // A game with no move at all would open at home.
    app.keys(&now.step(&mut rng));
    let (mut steps, mut lost) = (0, Vec::new());
    for _ in 0..kills {
        wait_until_eq(|| History::on_disk(&desktop), Some(now.clone()));
        let (reached, killed_at) = play_until_killed(&app, now, &mut rng);
        app.wait_for_exit();
        steps += reached.len() - 1;

        // The program itself must mend what the kill has left.
        app = desktop.open();
        now = History::on_disk(&desktop).unwrap();
        let place = reached
            .iter()
            .rposition(|(history, _)| *history == now)
            .expect("a position that was reached");
        if let Some((_, Some(seen_at))) = reached.get(place + 1) {
            lost.push(killed_at.saturating_duration_since(*seen_at));
        }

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

/// Each start is killed a little later after it has begun to write, until the import is through.
#[test]
fn the_import_survives_kills() {
    let desktop = desktop_with_fixtures();
    let results = (0..5000).map(|deal| {
        json!({"deal": format!("{deal:016x}"), "time": deal, "outcome": "won", "helped": false,
            "setting": {"flood": {"width": 9, "height": 9, "colors": 5, "level": "hard"}},
            "score": 9, "par": 9, "proven": true})
    });
    let data = json!({"results": results.collect::<Vec<_>>(), "cleared": []});
    let records = json!({"version": 1, "data": data}).to_string();
    fs::write(desktop.home().join(RECORDS), &records).unwrap();
    let file = desktop.home().join(HISTORY);
    let games = || {
        let database = Connection::open(&file).unwrap();
        database.query_row("SELECT count(*) FROM games", [], |row| row.get(0))
    };
    let (journal, mut cut_short) = (file.with_extension("sqlite-journal"), 0);
    for life in (0..).map(|round| Duration::from_micros(500 << round)) {
        let mut program = Process(desktop.flood().arg("--gui").spawn().unwrap());
        let began = Instant::now();
        while !journal.exists() && began.elapsed().as_secs() < 30 {
            thread::sleep(Duration::from_micros(200));
        }
        thread::sleep(life);
        kill(program.0.id());
        program.0.wait().unwrap();
        match games().unwrap_or(0) {
            0 => cut_short += 1,
            5002 => break,
            some => panic!("{some} games"),
        }
        fs::remove_file(&journal).ok();
    }
    desktop.open().find("2 moves made");
    assert!(cut_short > 2 && games() == Ok(5002), "{cut_short}");
    let read = |name| fs::read_to_string(desktop.home().join(name)).unwrap();
    assert!(read(RECORDS) == records && read(FLOOD) == fixture(FLOOD));
}
