//! Gives the real program an input and then ten times as much, and compares what each costs.
//!
//! `cargo bench --bench scaling` fails if a ratio is over its bound.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

const RUNS: usize = 5;

struct Case {
    name: &'static str,
    /// The two sizes. The second is ten times the work.
    sizes: [usize; 2],
    /// The most that time and memory may grow.
    bounds: [f64; 2],
    /// Makes a script, and any file that it includes. No script ends its game.
    script: fn(usize, &Path) -> String,
}

const SIDES: [usize; 2] = [632, 2000];
const FLOODING: [f64; 2] = [15.0, 11.0];
const LINEAR: [f64; 2] = [12.0, 12.0];

const CASES: [Case; 9] = [
    Case {
        name: "flood a blank board",
        sizes: SIDES,
        bounds: FLOODING,
        script: |side, _| format!("new {side} init 1 1 4 -1 -1 game 9 switch 1 switch 2"),
    },
    Case {
        name: "flood a spiral",
        sizes: SIDES,
        bounds: FLOODING,
        script: |side, file| include(side, file, spiral(side)) + " game 9 switch 2 switch 3",
    },
    Case {
        name: "include a spreadsheet",
        sizes: SIDES,
        bounds: LINEAR,
        script: |side, file| {
            include(
                side,
                file,
                (vec!["3.0"; side].join(";") + "\r\n").repeat(side),
            )
        },
    },
    Case {
        name: "include triples",
        sizes: [400_000, 4_000_000],
        bounds: LINEAR,
        script: |count, file| include(9, file, "1,2,red\n".repeat(count)),
    },
    Case {
        name: "include one long line",
        sizes: [400_000, 4_000_000],
        bounds: LINEAR,
        script: |count, file| include(9, file, "1 2 3 ".repeat(count)),
    },
    Case {
        name: "init triples",
        sizes: [200_000, 2_000_000],
        bounds: LINEAR,
        script: |count, _| format!("new 9 init {} -1 -1", "1 2 3\n".repeat(count)),
    },
    Case {
        name: "moves",
        sizes: [50_000, 500_000],
        bounds: LINEAR,
        script: |count, _| long_game(count),
    },
    Case {
        name: "moves, all undone",
        sizes: [50_000, 500_000],
        bounds: LINEAR,
        script: |count, _| long_game(count) + &"undo\n".repeat(count),
    },
    Case {
        name: "flips",
        sizes: [50_000, 500_000],
        bounds: LINEAR,
        script: |count, _| {
            let mismatches = "flip 0 0\nflip 0 1\n".repeat(count / 2);
            format!("play concentration\ndeal seed=1\n{mismatches}play flood")
        },
    },
];

fn include(side: usize, file: &Path, text: String) -> String {
    fs::write(file, text).unwrap();
    format!("new {side} include \"{}\"", file.display())
}

fn long_game(moves: usize) -> String {
    "new 8 init 7 7 4 -1 -1 game 1000000000\n".to_owned()
        + &"switch 1\nswitch 2\n".repeat(moves / 2)
}

/// A corridor of 0, one cell wide, that winds from the corner to the middle between walls of 1.
fn spiral(side: usize) -> String {
    let cell = |x: usize, y: usize| {
        let ring = x.min(y).min(side - 1 - x).min(side - 1 - y);
        // Each ring is broken just below its top-left corner.
        let is_break = (x, y) == (ring, ring + 1);
        if (ring % 2 == 1) != is_break {
            '1'
        } else {
            '0'
        }
    };
    let row = |y| (0..side).map(move |x| cell(x, y)).chain(['\n']);
    (0..side).flat_map(row).collect()
}

/// The seconds of processor time and the peak of resident memory in MiB. Both are read from
/// `/proc` while the program waits for more input, after the legend that ends the script.
fn cost(script: &str) -> [f64; 2] {
    let mut child = Command::new(env!("CARGO_BIN_EXE_flood"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    std::thread::scope(|scope| {
        scope.spawn(|| writeln!(input, "{script}\n?").unwrap());
        let mut lines = BufReader::new(output).lines();
        assert!(
            lines.any(|line| line.unwrap() == "Blue: 4"),
            "the script ended early"
        );
    });
    let number_after = |file: &str, label: &str| -> f64 {
        let text = fs::read_to_string(format!("/proc/{}/{file}", child.id())).unwrap();
        let (_, rest) = text.split_once(label).unwrap();
        rest.split_whitespace().next().unwrap().parse().unwrap()
    };
    let cost = [
        number_after("schedstat", "") / 1e9,
        number_after("status", "VmHWM:") / 1024.0,
    ];
    drop(input);
    assert_eq!(
        String::from_utf8_lossy(&child.wait_with_output().unwrap().stderr),
        ""
    );
    cost
}

fn main() -> ExitCode {
    let folder = tempfile::tempdir().unwrap();
    let mut all_hold = true;
    println!("{:<22} {:>24} {:>24}", "", "seconds", "MiB");
    for case in CASES {
        let scripts = case
            .sizes
            .map(|size| (case.script)(size, &folder.path().join(size.to_string())));
        let mut least = [[f64::MAX; 2]; 2];
        for size in (0..2 * RUNS).map(|run| run % 2) {
            let cost = cost(&scripts[size]);
            least[size] = [0, 1].map(|kind| least[size][kind].min(cost[kind]));
        }
        print!("{:<22}", case.name);
        for (kind, bound) in case.bounds.into_iter().enumerate() {
            let (small, large) = (least[0][kind], least[1][kind]);
            let holds = large / small <= bound;
            all_hold &= holds;
            print!(
                " {small:7.3} {large:8.3} {:5.1}x{}",
                large / small,
                if holds { ' ' } else { '!' }
            );
        }
        println!();
    }
    ExitCode::from(u8::from(!all_hold))
}
