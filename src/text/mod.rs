//! The front end that plays on standard input and output.

mod concentration;
pub mod solve;
mod view;

use std::io::{self, IsTerminal, Write};
use std::rc::Rc;

use anyhow::{Context, bail};

use self::view::TextView;
use crate::controller::input::{Lexer, decoded};
use crate::controller::{Mode, Session, View};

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

    let (mut input, mut lexer) = (decoded(io::stdin().lock()), Lexer::default());
    let mut at_end = false;
    while !at_end && !session.has_ended() {
        let mut tokens = Vec::new();
        let mut lexed = Ok(());
        match input.next_text().context("cannot read the input")? {
            Some(text) => lexed = lexer.feed(text, &mut tokens),
            None => {
                lexer.end_line(&mut tokens);
                at_end = true;
            }
        }
        for token in tokens {
            session.type_in([token]);
            session.run_jobs();
            view.check()?;
        }
        if at_end {
            session.end_input();
        }
        view.flush()?;
        if let (Err(error), false) = (lexed, session.has_ended()) {
            bail!("line {}: {error}", error.line);
        }
    }
    Ok(())
}

/// Writes a line to stderr. Unlike `eprintln!`, this does not panic when that is closed.
pub fn tell(message: &str) {
    io::stderr()
        .write_all(format!("{message}\n").as_bytes())
        .ok();
}
