//! How long each quilt of ten years takes in the real program, in frames of 60 Hz. Fails when a target is
//! missed, or when a board is not the pinned one.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use jiff::ToSpan;
use jiff::civil::date;
use sha2::{Digest, Sha256};

const FRAME: f64 = 1.0 / 60.0;
const PINNED: &str = include_str!("../tests/fixtures/quilts.txt");

fn main() -> ExitCode {
    let mut child = Command::new(env!("CARGO_BIN_EXE_flood"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let digests = PINNED.lines().flat_map(|line| line.split(' ').skip(1));
    let mut costs = Vec::new();
    for (day, pinned) in date(2027, 1, 1).series(1.day()).zip(digests) {
        let start = Instant::now();
        input
            .write_all(format!("daily {day}\ncode\n").as_bytes())
            .unwrap();
        let code = lines.find_map(|line| line.strip_prefix("Code: ").map(String::from));
        costs.push(start.elapsed().as_secs_f64() / FRAME);
        let bytes = Sha256::digest(code.unwrap());
        let digest: String = bytes[..4]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect();
        assert_eq!(digest, pinned, "the quilt of {day} has changed");
    }
    drop(input);
    child.wait().unwrap();

    costs.sort_by(f64::total_cmp);
    let [median, nearly_all, slowest] =
        [50, 99, 100].map(|percent| costs[(costs.len() * percent).div_ceil(100) - 1]);
    println!("| Quilts | Median | 99th percentile | Slowest |\n|---|---|---|---|");
    println!(
        "| {} | {median:.2} | {nearly_all:.2} | {slowest:.2} |",
        costs.len()
    );
    if median <= 3.0 && slowest <= 60.0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
