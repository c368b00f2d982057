//! The front end that plays on standard input and output.

mod concentration;
pub mod solve;
mod view;

use std::io::{self, IsTerminal, Write};
use std::rc::Rc;

use anyhow::Context;

use self::view::TextView;
use crate::controller::{Mode, Session, View};
use crate::formats::Lexer;

/// Plays until a game ends or input runs out. `mirror` is a second view of the same games.
pub fn play(mirror: Option<Rc<dyn View>>) -> anyhow::Result<()> {
    let at_terminal = io::stdin().is_terminal();
    let mut session = Session::new(if at_terminal {
        Mode::Terminal
    } else {
        Mode::Pipe
    });
    let view = Rc::new(TextView::new());
    session.attach(Rc::<TextView>::downgrade(&view));
    if let Some(mirror) = &mirror {
        session.attach(Rc::downgrade(mirror));
    }
    if at_terminal {
        view.tell("Type `deal` to start a game, or `help` for the commands.");
    }

    let mut script = Lexer::new(io::stdin().lock());
    while !session.has_ended() {
        if script.may_wait() {
            view.flush()?;
        }
        match script.next() {
            Some(token) => session.type_in([token.context("cannot read the input")?]),
            None => {
                session.end_input();
                break;
            }
        }
        session.run_jobs();
        view.check()?;
    }
    view.flush()
}

/// Writes a line to stderr. Unlike `eprintln!`, this does not panic when that is closed.
pub fn tell(message: &str) {
    io::stderr()
        .write_all(format!("{message}\n").as_bytes())
        .ok();
}
