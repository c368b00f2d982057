//! The loop that reads commands from standard input.

use std::io::{self, IsTerminal};
use std::rc::Rc;

use anyhow::Context;

use super::games;
use super::output::{Output, tell};
use crate::controller::{Frontend, Message, Session};
use crate::formats::Lexer;

/// Plays until a game ends or input runs out. `attach` may add more views of the same games.
pub fn play(attach: impl FnOnce(&mut Session)) -> anyhow::Result<()> {
    let at_terminal = io::stdin().is_terminal();
    let mut session = Session::new(if at_terminal {
        Frontend::Terminal
    } else {
        Frontend::Pipe
    });
    let out = Rc::new(Output::new());
    let shell = out.clone();
    session.attach(move |message: &Message<_>| shell.notify(message));
    games::add_all(&mut session, &out);
    attach(&mut session);
    if at_terminal {
        tell("Type `deal` to start a game, or `help` for the commands.");
    }

    let mut script = Lexer::new(io::stdin().lock());
    while !session.has_ended() {
        if script.may_wait() {
            out.flush()?;
        }
        let Some(token) = script.next() else {
            session.end_input();
            break;
        };
        session.type_in([token.context("cannot read the input")?]);
        session.run_jobs();
        out.check()?;
    }
    out.flush()
}
