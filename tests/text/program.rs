//! Ways to run the program.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_flood");

/// The program with no display, and pipes on all three streams.
pub fn flood() -> Command {
    piped(PROGRAM)
}

pub fn piped(program: &str) -> Command {
    let mut command = Command::new(program);
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("XDG_RUNTIME_DIR");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

#[derive(Debug, PartialEq, Eq)]
pub struct Played {
    pub out: String,
    pub err: String,
    pub status: Option<i32>,
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Played {
    let mut child = command.spawn().expect("the program starts");
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The program may rightly end before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Played {
        out: text(output.stdout),
        err: text(output.stderr),
        status: output.status.code(),
    }
}

pub fn play(script: impl AsRef<[u8]>) -> Played {
    run(&mut flood(), script)
}

/// The output of a script of which nothing may be refused.
#[track_caller]
pub fn output(script: &str) -> String {
    let played = play(script);
    assert_eq!((played.err.as_str(), played.status), ("", Some(0)));
    played.out
}

/// Checks that `command` prints nothing, leaves what `probe` prints as it was, drops the rest of its
/// line, and gives one message with its line number and all the `words`.
#[track_caller]
pub fn assert_refused(setup: &str, command: &str, probe: &str, words: &[&str]) {
    let without = play(format!("{setup}\n{probe}\n"));
    let with = play(format!("{setup}\n{command} quit\n{probe}\n"));
    assert_eq!(
        (&with.out, with.status),
        (&without.out, Some(0)),
        "{command}"
    );
    assert_eq!(
        with.err.lines().count(),
        without.err.lines().count() + 1,
        "{command}: {}",
        with.err
    );
    let message = with.err.lines().next().unwrap();
    let line = format!("line {}: ", setup.split('\n').count() + 1);
    assert!(message.starts_with(&line), "{command}: {message}");
    assert!(
        words.iter().all(|word| message.contains(word)),
        "{command}: {message}"
    );
}

/// A game played over pipes, which reads each answer before it sends the next command.
pub struct Dialogue {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Dialogue {
    pub fn start() -> Self {
        let mut child = flood().stderr(Stdio::inherit()).spawn().unwrap();
        let (input, output) = (
            child.stdin.take().unwrap(),
            BufReader::new(child.stdout.take().unwrap()),
        );
        Self {
            child,
            input,
            output,
        }
    }

    pub fn send(&mut self, command: &str) {
        self.input
            .write_all(format!("{command}\n").as_bytes())
            .unwrap();
    }

    #[track_caller]
    pub fn line(&mut self) -> String {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        assert_eq!(line.pop(), Some('\n'), "the output ended early");
        line
    }

    #[track_caller]
    pub fn lines(&mut self, count: usize) -> Vec<String> {
        (0..count).map(|_| self.line()).collect()
    }

    /// Checks that the program ends by itself, with nothing more to say.
    #[track_caller]
    pub fn assert_ended(mut self) {
        assert_eq!(std::io::read_to_string(&mut self.output).unwrap(), "");
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
