//! Flood It in the window's words, which are translated.

use std::cell::Cell;

use tr::tr;

use super::look::{Look, Palette};
use super::position::Position;
use super::{duel, puzzles};
use crate::controller::flood::{Origin, Outlook, Par, Refusal, Reply, Wait};
use crate::gui::seats;
use crate::model::flood::{Color, Level, MAX_PUZZLE_SIDE, RuleError, Standing, Start, Status};
use crate::model::grid::{Grid, Shaped};

thread_local! {
    /// Like the language, the palette is the same for all that the window says.
    pub static LOOK: Cell<Look> = Cell::default();
}

pub fn color_name(color: Color) -> String {
    let look = LOOK.get();
    let is_earth = look.palette == Palette::Earth && !look.color_blind;
    match color.number() {
        0 if is_earth => tr!("Sand"),
        1 if is_earth => tr!("Brown"),
        0 => tr!("White"),
        1 => tr!("Black"),
        2 => tr!("Red"),
        3 => tr!("Green"),
        4 => tr!("Blue"),
        5 => tr!("Yellow"),
        6 => tr!("Purple"),
        7 => tr!("Orange"),
        8 => tr!("Cyan"),
        _ => tr!("Pink"),
    }
}

pub fn level_name(level: Level) -> String {
    match level {
        Level::Relaxed => tr!("Relaxed"),
        Level::Easy => tr!("Easy"),
        Level::Normal => tr!("Normal"),
        Level::Hard => tr!("Hard"),
        Level::Perfect => tr!("Perfect"),
    }
}

/// Only what is proven is called optimal.
pub fn certainty(proven: bool) -> String {
    if proven {
        tr!("optimal")
    } else {
        tr!("best found")
    }
}

/// The board and the legend have no words: they are drawn. Reasons have a file of their own.
pub fn reply(reply: &Reply) -> String {
    match reply {
        Reply::Board | Reply::Legend(_) | Reply::Why(_) | Reply::Duel(_) => String::new(),
        Reply::Count(standing) => count(standing),
        Reply::Won => tr!("Won"),
        Reply::Lost => tr!("Lost"),
        Reply::Par(par) => tr!("Par: {} ({})", par.moves, certainty(par.proven)),
        Reply::Hint(color) => tr!("Hint: {}", color),
        Reply::Solution(advice) => {
            let moves: Vec<_> = advice.moves.iter().map(Color::to_string).collect();
            tr!(
                "Solution: {} ({})",
                moves.join(" "),
                certainty(advice.proven)
            )
        }
        Reply::Code(code) => tr!("Code: {}", code),
    }
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Duel(refusal) => duel::refusal(*refusal),
        Refusal::NoBoard => tr!("there is no board yet: type `deal`, or `new N` for a blank one"),
        Refusal::UnderWay => {
            tr!("a game is under way: finish it with `switch`, or leave it with `deal`")
        }
        Refusal::TooLarge => tr!(
            "this works on boards up to {0}x{0}: use a smaller one",
            MAX_PUZZLE_SIDE
        ),
        Refusal::OneColor => tr!("the board is one colour already: paint some cells first"),
        Refusal::FalsePar => tr!("the solution given for par does not solve the board"),
        Refusal::Triple(fault) => tr!("{}: `init` reads ROW COL COLOUR until `-1 -1`", fault),
        Refusal::Ignored(note) => note.to_string(),
        Refusal::File(error) => error.to_string(),
        Refusal::FileNote(note) => note.to_string(),
        Refusal::Rule(error) => match error {
            RuleError::NotStarted => tr!("no game has started: type `game G` or `deal` first"),
            RuleError::Over => tr!("the game is over: type `undo`, `restart` or `deal`"),
            RuleError::NotLost => tr!("the game is not lost: just make a move"),
            RuleError::NoSuchColor { colors } => tr!(
                "this board's colours go from 0 to {}: `?` lists them",
                colors - 1
            ),
            RuleError::Outside => tr!("that cell is outside the board: choose another"),
            RuleError::SameColor => tr!("the flood has that colour already: choose another"),
            RuleError::NothingToUndo => tr!("there is nothing to undo: make a move first"),
            RuleError::NothingToRedo => {
                tr!("there is nothing to redo: it follows `undo` or `restart`")
            }
        },
    }
}

pub fn count(standing: &Standing) -> String {
    let moves = standing.moves;
    match standing.rules.limit {
        None => tr!("{n} move made" | "{n} moves made" % moves),
        Some(limit) if moves <= limit => tr!("{n} move left" | "{n} moves left" % limit - moves),
        Some(limit) => tr!("{n} move over" | "{n} moves over" % moves - limit),
    }
}

pub fn title(standing: Option<&Standing>) -> String {
    let Some(now) = standing else {
        return tr!("Editor");
    };
    match now.status {
        Status::Won => tr!("Won"),
        Status::Lost => tr!("Lost"),
        Status::FloodedLate => tr!("Flooded"),
        Status::PlayingOn if Some(now.moves) == now.rules.limit => tr!("Playing On"),
        Status::Playing | Status::PlayingOn => count(now),
    }
}

pub fn subtitle(position: &Position, par: Option<Par>, wait: Option<Wait>) -> String {
    let progress = match (wait, position.standing()) {
        (Some(Wait::Deal), _) if position.board().is_none() => return tr!("Loading…"),
        (Some(Wait::Deal), _) => return tr!("Dealing…"),
        (Some(Wait::Answer), _) => return tr!("Thinking…"),
        (_, None) if par.is_some_and(|par| par.moves == 0) => {
            return tr!("Pick a colour, and paint");
        }
        (_, None) => None,
        (_, Some(now)) => now
            .rules
            .limit
            .map(|limit| tr!("moves" => "{} of {} made", now.moves, limit)),
    };
    let par = par.map(|par| tr!("Par {} ({})", par.moves, certainty(par.proven)));
    progress
        .into_iter()
        .chain(par)
        .collect::<Vec<_>>()
        .join(" · ")
}

/// The style class of the count, which grows urgent in the last moves.
pub fn urgency(now: &Standing) -> &'static str {
    let left = now.rules.limit.map(|limit| limit.saturating_sub(now.moves));
    // In a short game, the last three moves are most of it.
    match left.filter(|&left| 3 * left <= now.moves) {
        Some(0 | 1) => "error",
        Some(2 | 3) => "warning",
        _ => "",
    }
}

/// The headline of a game that is over.
pub fn outcome(now: &Standing, par: Option<Par>) -> String {
    let moves = now.moves as usize;
    match (now.status, par) {
        (Status::Won, Some(par)) if moves == par.moves && par.proven => tr!("Perfect in {}", moves),
        (Status::Won, Some(par)) if moves < par.moves => tr!("Under Par in {}", moves),
        (Status::Won, _) => tr!("Won in {}", moves),
        (Status::FloodedLate, _) => tr!("Flooded in {}", moves),
        _ => tr!("Out of Moves"),
    }
}

pub fn against_par(now: &Standing, par: Option<Par>) -> String {
    let over = par.and_then(|par| (now.moves as usize).checked_sub(par.moves));
    let score = match (now.status, over) {
        (Status::Won, Some(0) | None) => None,
        (Status::Won, Some(over)) => Some(tr!("{} over par", over)),
        (Status::FloodedLate, _) => {
            let late = now.moves - now.rules.limit.unwrap_or(now.moves);
            Some(tr!(
                "{n} move over the limit" | "{n} moves over the limit" % late
            ))
        }
        _ => Some(tr!("{n} move" | "{n} moves" % now.moves)),
    };
    let par = par.map(|par| tr!("Par {} ({})", par.moves, certainty(par.proven)));
    score.into_iter().chain(par).collect::<Vec<_>>().join(" · ")
}

pub fn stars(stars: u32) -> String {
    tr!("{n} star of 3" | "{n} stars of 3" % stars)
}

/// Which game this is.
pub fn origin(position: &Position, origin: Origin) -> String {
    let Some(board) = position.board() else {
        return String::new();
    };
    let kind = match origin {
        _ if position
            .standing()
            .is_some_and(|now| now.status == Status::PlayingOn) =>
        {
            tr!("Playing on, uncounted")
        }
        Origin::Dealt(deal) => level_name(deal.level),
        Origin::Edited(level) => level_name(level),
        Origin::Daily(day) => seats::daily_deal(day),
        Origin::Puzzle(puzzle) => {
            let idea = puzzles::wording::idea(puzzle.chapter());
            return format!("{} · {idea}", puzzles::wording::title(puzzle));
        }
        Origin::Duel(_) => tr!("Duel"),
        Origin::Loaded => tr!("From a code"),
        Origin::Handmade => tr!("Classic"),
    };
    let game = format!("{}×{} · {kind}", board.width(), board.height());
    match board.start() {
        Start::TopLeft => game,
        start => format!("{game} · {}", start_name(start)),
    }
}

pub fn outlook(outlook: Outlook) -> String {
    match outlook {
        Outlook::CanWin => tr!("You can still win"),
        Outlook::CannotWin => tr!("This game can no longer be won"),
        Outlook::Unknown => tr!("No way to win was found, but there may be one"),
    }
}

/// All that a glance at the page would tell.
pub fn state(position: &Position) -> String {
    let mut sentences = vec![title(position.standing().as_ref())];
    if let Some((board, prospects)) = position.board().zip(position.prospects()) {
        sentences.push(tr!(
            "You hold {} of {n} cell, in {}"
                | "You hold {} of {n} cells, in {}" % board.shape().area(),
            prospects.territory.size(),
            color_name(board.origin_color())
        ));
        let useful = Color::first(board.colors())
            .zip(&prospects.gains)
            .filter(|(_, gain)| !gain.is_empty());
        sentences
            .extend(useful.map(|(color, gain)| tr!("{} takes {}", color_name(color), gain.len())));
    }
    sentences.join(". ")
}

pub fn start_name(start: Start) -> String {
    match start {
        Start::TopLeft => tr!("Top left"),
        Start::TopRight => tr!("Top right"),
        Start::BottomLeft => tr!("Bottom left"),
        Start::BottomRight => tr!("Bottom right"),
        Start::Center => tr!("Centre"),
    }
}
