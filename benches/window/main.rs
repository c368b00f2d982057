//! The real window beside a bare libadwaita one, and large boards beside small ones, each on a
//! private X server. Fails when a target is missed.
//!
//! Words on the command line choose among `start`, `memory`, `frames`, `decks`, `hint`, `idle`,
//! `growth` and `history`.

mod decks;
mod frames;
#[allow(dead_code, unused_imports, reason = "the tests use more of it")]
#[path = "../../tests/window/harness/mod.rs"]
mod harness;
mod history;
mod memory;
mod probe;
mod start;

use std::process::ExitCode;

/// A figure, and the one that it is held against.
struct Row {
    what: String,
    unit: &'static str,
    figure: f64,
    base: f64,
    /// The largest ratio of the two that meets the target.
    most: f64,
}

type Measure = fn() -> Vec<Row>;

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args().skip(1).collect();
    if words == [start::BARE] {
        return start::show_bare_window();
    }
    let parts: [(&str, Measure); 8] = [
        ("start", start::first_frame),
        ("memory", memory::beside_bare),
        ("frames", frames::large_beside_small),
        ("decks", frames::decks_beside_playing_cards),
        ("hint", frames::hint),
        ("idle", frames::idle),
        ("growth", memory::growth),
        ("history", history::long_beside_short),
    ];
    let is_chosen = |name: &str| words.iter().any(|word| word == name);
    let all = !parts.iter().any(|(name, _)| is_chosen(name));

    println!("| What | Figure | Against | Ratio | Target |\n|---|---|---|---|---|");
    let mut all_met = true;
    for (_, measure) in parts.iter().filter(|(name, _)| all || is_chosen(name)) {
        for row in measure() {
            let Row {
                what,
                unit,
                figure,
                base,
                most,
            } = row;
            let met = figure <= most * base;
            let verdict = if met { "" } else { ", MISSED" };
            if base == 0.0 {
                println!("| {what} | {figure} | | | none{verdict} |");
            } else {
                let ratio = figure / base;
                println!(
                    "| {what} | {figure:.1} {unit} | {base:.1} {unit} | {ratio:.2} | {most}{verdict} |"
                );
            }
            all_met &= met;
        }
    }
    ExitCode::from(u8::from(!all_met))
}
