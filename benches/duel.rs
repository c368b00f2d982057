//! The duel in the real program: its speed, its fairness and its levels. Fails when a target is
//! missed. `FLOOD_DUEL_PEER` may name a program that solves boards of 8×7, one a line of digits.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, ExitCode, Stdio};

const FRAME: f64 = 1.0 / 60.0;
const DEALS: u64 = 200;
const PEER_BOARDS: u64 = 40;

struct Program {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Program {
    fn start(path: &str) -> Self {
        let mut command = Command::new(path);
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = piped.stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { child, lines }
    }

    fn flood() -> Self {
        Self::start(env!("CARGO_BIN_EXE_flood"))
    }

    /// Sends a line, and returns the CPU time until a line with that prefix, and the rest of it.
    fn ask(&mut self, line: &str, prefix: &str) -> (f64, String) {
        let before = self.seconds();
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        let answer = self.next(prefix);
        (self.seconds() - before, answer)
    }

    fn next(&mut self, prefix: &str) -> String {
        let mut lines = self.lines.by_ref().map(Result::unwrap);
        let answer = lines.find_map(|line| Some(line.strip_prefix(prefix)?.to_owned()));
        answer.unwrap()
    }

    /// The CPU time so far. Linux brings it up to date when the program waits for its next line.
    fn seconds(&self) -> f64 {
        let read = |file| std::fs::read_to_string(format!("/proc/{}/{file}", self.child.id()));
        while read("stat").unwrap().contains(") R ") {
            std::thread::yield_now();
        }
        let counters = read("schedstat").unwrap();
        counters.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.wait().unwrap();
    }
}

fn lead(scores: &str) -> i32 {
    let (one, two) = scores.split_once(' ').unwrap();
    one.parse::<i32>().unwrap() - two.parse::<i32>().unwrap()
}

fn print_frames(what: &str, mut costs: Vec<f64>) {
    costs.sort_by(f64::total_cmp);
    let at = |percent: usize| costs[(costs.len() * percent).div_ceil(100) - 1] / FRAME;
    let count = costs.len();
    println!(
        "| {what} | {count} | {:.1} | {:.1} | {:.1} |",
        at(50),
        at(95),
        at(100)
    );
}

/// Plays at most that many hints, and returns the cost of each, and Player 1's lead.
fn follow_hints(flood: &mut Program, most: usize) -> (Vec<f64>, i32) {
    let mut costs = Vec::new();
    loop {
        let (cost, color) = flood.ask("hint", "Hint: ");
        costs.push(cost);
        let (_, scores) = flood.ask(&format!("switch {color}"), "Score: ");
        if !flood.next("").starts_with("Turn") || costs.len() == most {
            return (costs, lead(&scores));
        }
    }
}

/// Returns the codes of the default deals, and whether masters end each within one cell.
fn deals_and_moves() -> (Vec<String>, bool) {
    println!(
        "| Cost in frames | Samples | Median | 95th percentile | Slowest |\n|---|---|---|---|---|"
    );
    let (mut codes, mut deals, mut moves, mut widest) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for seed in 0..DEALS {
        let mut flood = Program::flood();
        deals.push(
            flood
                .ask(&format!("duel players=human,human seed={seed}"), "Turn")
                .0,
        );
        codes.push(flood.ask("code", "Code: ").1);
        let (costs, lead) = follow_hints(&mut flood, usize::MAX);
        moves.extend(costs);
        widest = widest.max(lead.abs());
    }
    print_frames("a fair deal, 8×7", deals);
    print_frames("the master's move, 8×7", moves);
    let mut flood = Program::flood();
    flood.ask("duel 30 colors=10 players=human,human seed=0", "Turn");
    print_frames("the master's move, 30×30", follow_hints(&mut flood, 40).0);
    println!("\nMaster against master, {DEALS} default deals: the widest lead is {widest}.\n");
    (codes, widest <= 1)
}

/// The final lead of the player on `side`. `greedy` always takes the most cells.
fn play(code: &str, seed: usize, mut players: [&str; 2], side: usize) -> i32 {
    players.rotate_left(side);
    let seats = players.join(",").replace("greedy", "human");
    let (mut flood, sign) = (Program::flood(), [1, -1][side]);
    writeln!(
        flood.child.stdin.as_ref().unwrap(),
        "duel {code} players={seats} seed={seed}"
    )
    .unwrap();
    let (mover, mut moves) = (format!("Player {}", side + 1), String::new());
    let mut lines = flood.lines.by_ref().map(Result::unwrap);
    loop {
        let line = lines.next().unwrap();
        if let Some((_, color)) = line.split_once(" plays ") {
            moves += &format!("switch {color}\n");
        } else if let Some(scores) = line.strip_prefix("Score: ") {
            match lines.next().unwrap().strip_prefix("Turn: ") {
                None => return sign * lead(scores),
                Some(turn) if turn == mover && players[side] == "greedy" => {
                    let color = greedy_move(code, &moves, sign);
                    writeln!(flood.child.stdin.as_ref().unwrap(), "switch {color}").unwrap();
                }
                Some(_) => {}
            }
        }
    }
}

/// Tries each colour in a game of its own.
fn greedy_move(code: &str, moves: &str, sign: i32) -> usize {
    let lead_after = |color: usize| {
        let mut flood = Program::flood();
        let script = format!("duel {code} players=human,human\n{moves}switch {color}");
        writeln!(flood.child.stdin.take().unwrap(), "{script}").unwrap();
        let lines = flood.lines.by_ref().map(Result::unwrap);
        let mut leads = lines.filter_map(|line| line.strip_prefix("Score: ").map(lead));
        leads.nth(moves.lines().count() + 1).map(|lead| sign * lead)
    };
    (0..6).rev().max_by_key(|&color| lead_after(color)).unwrap()
}

/// Whether each level wins twice as often as the one below. Each board is played from both sides.
fn levels(codes: &[String]) -> bool {
    println!("| Player | Against | Won | Drawn | Lost | Mean lead |\n|---|---|---|---|---|---|");
    let pairs = [
        ["greedy", "novice"],
        ["casual", "novice"],
        ["sharp", "casual"],
        ["master", "sharp"],
    ];
    let met = pairs.map(|players| {
        let games = 0..codes.len() * 2;
        let leads: Vec<_> = games
            .map(|game| play(&codes[game / 2], game, players, game % 2))
            .collect();
        let count = |sign| leads.iter().filter(|lead| lead.signum() == sign).count();
        let [won, drawn, lost] = [1, 0, -1].map(count);
        let mean = f64::from(leads.iter().sum::<i32>()) / leads.len() as f64;
        println!(
            "| {} | {won} | {drawn} | {lost} | {mean:+.1} |",
            players.join(" | ")
        );
        won > 2 * lost
    });
    met == [true; 4]
}

/// A board like a deal's, whether it is fair or not.
fn random_board(seed: u64) -> String {
    use rand::{RngExt, SeedableRng};
    let (mut rng, mut cells) = (rand_chacha::ChaCha8Rng::seed_from_u64(seed), Vec::new());
    while let index @ ..56 = cells.len() {
        let color = rng.random_range('0'..'6');
        let alike = |applies: bool, back: usize| applies && cells[index - back] == color;
        if !(alike(index % 8 > 0, 1) || alike(index >= 8, 8) || alike(index == 55, 55)) {
            cells.push(color);
        }
    }
    cells.into_iter().collect()
}

/// Whether the exact value comes at least 15 times as fast as the peer's, if there is one.
fn exact_values() -> bool {
    let mut peer = std::env::var("FLOOD_DUEL_PEER")
        .ok()
        .map(|path| Program::start(&path));
    let (mut flood, mut ours, mut theirs) = (Program::flood(), 0.0, 0.0);
    for board in (0..PEER_BOARDS).map(random_board) {
        ours += flood.ask(&format!("duel 8x7:{board}\npar"), "Par: ").0;
        theirs += peer.as_mut().map_or(0.0, |peer| peer.ask(&board, "").0);
    }
    let each = |seconds: f64| 1000.0 * seconds / PEER_BOARDS as f64;
    println!(
        "\nThe exact value of {PEER_BOARDS} random boards: {:.0} ms each.",
        each(ours)
    );
    if peer.is_some() {
        println!(
            "The peer: {:.0} ms, {:.0} times as long.",
            each(theirs),
            theirs / ours
        );
    }
    peer.is_none() || theirs >= 15.0 * ours
}

fn main() -> ExitCode {
    let (codes, fair) = deals_and_moves();
    if fair & levels(&codes[..50]) & exact_values() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
