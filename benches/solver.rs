//! Measures `flood solve` on seeded random boards: `cargo bench --bench solver`. It needs GNU `time`.
//!
//! With `COLORFILL` set to the path of ColorFill's jar, that solver is run on the same boards, and has to find the
//! same number of moves.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fmt, fs};

use anyhow::{Context, Result, ensure};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

/// Flood is too quick for the clock of `time`, so it is given every board this often.
const REPEATS: usize = 20;

const SETS: [Set; 6] = [
    Set::new(1000, 14, 6),
    Set::new(100, 18, 6),
    Set::new(100, 14, 8),
    Set::new(30, 12, 12),
    Set::FROM_CENTER,
    Set::new(20, 24, 6),
];

/// ColorFill needs many gigabytes for the last set.
const SETS_FOR_COLORFILL: usize = 5;

/// Boards whose proofs are cut into pieces.
const HARD: Set = Set::new(3, 20, 10);

struct Set {
    boards: usize,
    side: usize,
    colors: u32,
    from_center: bool,
}

impl Set {
    /// Like the boards of Code Golf's floodtest, the only ones that ColorFill starts in the centre.
    const FROM_CENTER: Self = Self {
        from_center: true,
        ..Self::new(20, 19, 6)
    };

    const fn new(boards: usize, side: usize, colors: u32) -> Self {
        Self {
            boards,
            side,
            colors,
            from_center: false,
        }
    }

    /// Writes the boards to a file in `folder`, so many `times` over.
    fn write(&self, folder: &Path, times: usize) -> Result<PathBuf> {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut text = String::new();
        for _ in 0..self.boards {
            for _ in 0..self.side {
                let colors = (0..self.side).map(|_| rng.random_range(1..=self.colors));
                text.extend(colors.filter_map(|color| char::from_digit(color, 36)));
                text.extend(self.from_center.then_some('\n'));
            }
            text.push('\n');
        }
        let path = folder.join(if self.from_center {
            "floodtest 1.txt"
        } else {
            "boards.txt"
        });
        fs::write(&path, text.repeat(times))?;
        Ok(path)
    }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            boards,
            side,
            colors,
            from_center,
        } = self;
        let start = if *from_center {
            ", from the centre"
        } else {
            ""
        };
        write!(f, "{boards} of {side}×{side}, {colors} colours{start}")
    }
}

/// What one pass over a set took, and printed.
struct Run {
    cpu_seconds: f64,
    wall_seconds: f64,
    megabytes: f64,
    output: String,
}

impl Run {
    fn of<'a>(call: impl IntoIterator<Item = &'a OsStr>, passes: usize) -> Result<Self> {
        let ended = Command::new("time")
            .args(["--format", "%U %S %e %M"])
            .args(call)
            .stdin(Stdio::null())
            .output()
            .context("cannot run GNU time")?;
        let messages = String::from_utf8(ended.stderr)?;
        ensure!(ended.status.success(), "{messages}");
        let figures = messages.lines().last().unwrap_or_default().split(' ');
        let figures: Vec<f64> = figures.map(str::parse).collect::<Result<_, _>>()?;
        let [user, system, wall, kilobytes] = figures[..].try_into()?;
        Ok(Self {
            cpu_seconds: (user + system) / passes as f64,
            wall_seconds: wall / passes as f64,
            megabytes: kilobytes * 1024.0 / 1e6,
            output: String::from_utf8(ended.stdout)?,
        })
    }
}

fn solve(path: &Path, options: &str, passes: usize) -> Result<Run> {
    let call = [env!("CARGO_BIN_EXE_flood"), "solve"]
        .into_iter()
        .chain(options.split(' '));
    Run::of(call.map(OsStr::new).chain([path.as_os_str()]), passes)
}

/// Flood's run on a set, and its total of moves.
fn flood(set: &Set, folder: &Path, options: &str) -> Result<(Run, usize)> {
    let path = set.write(folder, REPEATS)?;
    let start = if set.from_center {
        "center"
    } else {
        "top-left"
    };
    let run = solve(&path, &format!("{options} --start {start}"), REPEATS)?;
    let answers = run.output.lines().take(set.boards);
    let moves = answers
        .filter_map(|answer| answer.split('\t').nth(1))
        .map(str::len)
        .sum();
    Ok((run, moves))
}

/// ColorFill's run on a set, and its total of moves.
fn colorfill(set: &Set, folder: &Path, jar: &OsStr) -> Result<(Run, usize)> {
    let path = set.write(folder, 1)?;
    let java = "java -Djava.awt.headless=true -XX:+UseSerialGC -Xmx4G -jar"
        .split(' ')
        .map(OsStr::new);
    let arguments = [
        jar,
        "-benchmark".as_ref(),
        path.as_os_str(),
        "AStarPuchertStrategy".as_ref(),
    ];
    let run = Run::of(java.chain(arguments), 1)?;
    let solutions = fs::read_to_string(format!(
        "{}_solution_AStarPuchertStrategy.txt",
        path.display()
    ))?;
    Ok((run, solutions.split_whitespace().map(str::len).sum()))
}

/// What a bound on memory costs, and what a second thread gains, when there is only one board.
fn hard_boards(folder: &Path) -> Result<()> {
    let boards = fs::read_to_string(HARD.write(folder, 1)?)?;
    println!("{HARD}, one at a time");
    let path = folder.join("hard.txt");
    for board in boards.lines() {
        fs::write(&path, board)?;
        let ample = solve(&path, "--threads 1 --memory 1000000", 1)?;
        let bounded = solve(&path, "--threads 1 --memory 128", 1)?;
        let parallel = solve(&path, "--threads 2 --memory 128", 1)?;
        ensure!(
            bounded.output.ends_with("\toptimal\n"),
            "a board was not proven"
        );
        ensure!(
            parallel.output == bounded.output,
            "two threads gave another answer than one"
        );
        println!(
            "  {:.1} s of CPU; in 128 MiB {:.2}× that; two threads {:.2}× as fast, in {:.0} MB",
            ample.cpu_seconds,
            bounded.cpu_seconds / ample.cpu_seconds,
            bounded.wall_seconds / parallel.wall_seconds,
            parallel.megabytes,
        );
    }
    Ok(())
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (folder, jar) = (folder.path(), env::var_os("COLORFILL"));
    for (index, set) in SETS.iter().enumerate() {
        let (exact, fewest) = flood(set, folder, "--threads 1")?;
        ensure!(
            exact
                .output
                .lines()
                .all(|answer| answer.ends_with("\toptimal")),
            "a board was not proven"
        );
        println!("{set}: {fewest} moves");
        println!(
            "  one thread   {:.3} s of CPU, {:.1} MB",
            exact.cpu_seconds, exact.megabytes
        );

        let (parallel, _) = flood(set, folder, "--threads 2")?;
        ensure!(
            parallel.output == exact.output,
            "two threads gave other answers than one"
        );
        println!(
            "  two threads  {:.2}× as fast",
            exact.wall_seconds / parallel.wall_seconds
        );

        let (fast, moves) = flood(set, folder, "--threads 1 --fast")?;
        let excess = 100.0 * (moves as f64 / fewest as f64 - 1.0);
        println!(
            "  --fast       {:.1}× as fast, {excess:.2}% more moves",
            exact.cpu_seconds / fast.cpu_seconds
        );

        if let Some(jar) = jar.as_ref().filter(|_| index < SETS_FOR_COLORFILL) {
            let (peer, moves) = colorfill(set, folder, jar)?;
            ensure!(moves == fewest, "ColorFill needs {moves} moves");
            println!(
                "  ColorFill    {:.1} s of CPU ({:.0}×), {:.0} MB ({:.0}×)",
                peer.cpu_seconds,
                peer.cpu_seconds / exact.cpu_seconds,
                peer.megabytes,
                peer.megabytes / exact.megabytes,
            );
        }
    }
    hard_boards(folder)
}
