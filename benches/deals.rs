//! How long a deal with its par takes in the real program, in frames of 60 Hz, and how often that
//! par is proven. Fails when a target is missed.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

const FRAME: f64 = 1.0 / 60.0;

struct Figures {
    proven: f64,
    /// In frames, sorted.
    costs: Vec<f64>,
}

impl Figures {
    fn percentile(&self, percent: usize) -> f64 {
        self.costs[(self.costs.len() * percent).div_ceil(100) - 1]
    }
}

/// Times each deal from the command to the answer of `par`, over pipes.
fn measure(side: usize, colors: usize, ring: &str, deals: usize) -> Figures {
    let mut flood = Command::new(env!("CARGO_BIN_EXE_flood"));
    let mut child = flood
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let (mut proven, mut costs) = (0, Vec::new());
    for seed in 0..deals {
        let start = Instant::now();
        input
            .write_all(
                format!("deal {side} colors={colors} start={ring} seed={seed}\npar\n").as_bytes(),
            )
            .unwrap();
        let par = lines.find(|line| line.starts_with("Par:")).unwrap();
        costs.push(start.elapsed().as_secs_f64() / FRAME);
        proven += usize::from(par.ends_with("(optimal)"));
    }
    drop(input);
    child.wait().unwrap();
    costs.sort_by(f64::total_cmp);
    Figures {
        proven: 100.0 * proven as f64 / deals as f64,
        costs,
    }
}

fn main() -> ExitCode {
    println!(
        "| Deal | Deals | Proven | Median | 99th percentile | Slowest |\n|---|---|---|---|---|---|"
    );
    let mut met = true;
    let sets = [
        (14, 5, 1000),
        (18, 6, 1000),
        (14, 10, 100),
        (24, 6, 20),
        (30, 10, 5),
        (50, 5, 5),
        (100, 3, 5),
        (100, 10, 5),
    ];
    let fixed = sets.map(|set| (set, "top-left"));
    let chosen = [sets[0], sets[1], sets[7]].map(|set| (set, "choose"));
    for ((side, colors, deals), ring) in fixed.into_iter().chain(chosen) {
        let figures = measure(side, colors, ring, deals);
        let [median, nearly_all, slowest] =
            [50, 99, 100].map(|percent| figures.percentile(percent));
        println!(
            "| {side}×{side}, {colors} colours, {ring} | {deals} | {:.1}% | {median:.2} | {nearly_all:.2} | {slowest:.2} |",
            figures.proven
        );
        met &= slowest <= 200.0;
        met &= side > 18 || colors > 6 || figures.proven >= 99.0;
        met &= (side, colors) != (14, 5) || (nearly_all < 1.0 && slowest < 3.0);
    }
    if met {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
