//! The game for one in the window's words, translated.

use tr::tr;

use crate::ai::review::{Finish, Review};
use crate::controller::flood::modes::solo::{Origin, Outlook};
use crate::controller::flood::{CommonReply, Par};
use crate::gui::flood::look::Look;
use crate::gui::flood::puzzles::{self, Milestone};
use crate::gui::flood::scene::Scene;
use crate::gui::flood::wording::{self, certainty, level_name, start_name};
use crate::gui::seats;
use crate::model::flood::{Board, Color, Standing, Start, Status};
use crate::model::grid::{Grid, Shaped};

/// The answer to a typed question.
pub fn reply(reply: &CommonReply) -> Option<String> {
    Some(match reply {
        CommonReply::Par(par) => tr!("Par: {} ({})", par.moves, certainty(par.proven)),
        CommonReply::Hint(color) => tr!("Hint: {}", color),
        CommonReply::BestStart(at) => tr!("Hint: {}", format!("place {} {}", at.y(), at.x())),
        CommonReply::Solution(advice) => tr!("Solution: {} ({})", advice, certainty(advice.proven)),
        _ => return None,
    })
}

pub fn count(standing: &Standing) -> String {
    let moves = standing.moves;
    match standing.rules.limit {
        None => tr!("{n} move made" | "{n} moves made" % moves),
        Some(limit) if moves <= limit => tr!("{n} move left" | "{n} moves left" % limit - moves),
        Some(limit) => tr!("{n} move over" | "{n} moves over" % moves - limit),
    }
}

/// What a screen reader hears of a ring that the player places, before the first move.
pub fn ring(board: &Board) -> String {
    match board.origin() {
        Some(at) => tr!("The ring is in row {}, column {}", at.y(), at.x()),
        None => tr!("Place the ring: go to a cell with the arrow keys, and press Enter"),
    }
}

pub fn title(now: &Standing) -> String {
    match now.status {
        Status::Won => tr!("Won"),
        Status::Lost => tr!("Lost"),
        Status::FloodedLate => tr!("Flooded"),
        Status::PlayingOn if Some(now.moves) == now.rules.limit => tr!("Playing On"),
        Status::Playing | Status::PlayingOn => count(now),
    }
}

pub fn subtitle(now: &Standing, par: Option<Par>) -> String {
    let made = now
        .rules
        .limit
        .map(|limit| tr!("moves" => "{} of {} made", now.moves, limit));
    made.into_iter()
        .chain(par.map(wording::par))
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
pub fn outcome(now: &Standing, par: Option<Par>, shortfall: Option<Finish>) -> String {
    let moves = now.moves as usize;
    match (now.status, par) {
        (Status::Won, Some(par)) if moves == par.moves && par.proven => tr!("Perfect in {}", moves),
        (Status::Won, Some(par)) if moves < par.moves => tr!("Under par in {}", moves),
        (Status::Won, _) => tr!("Won in {}", moves),
        (Status::FloodedLate, _) => tr!("Flooded in {}", moves),
        _ => match shortfall {
            Some(Finish { moves: 1, .. }) => tr!("One move short"),
            Some(Finish {
                moves,
                proven: true,
            }) => tr!("{} moves short", moves),
            _ => tr!("Out of moves"),
        },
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
        _ => Some(tr!(
            "Lost after {n} move" | "Lost after {n} moves" % now.moves
        )),
    };
    let par = par.map(wording::par);
    score.into_iter().chain(par).collect::<Vec<_>>().join(" · ")
}

/// What the review adds at the step that lost the game. `blame` is said only with a proof.
pub fn loss(review: &Review, step: usize, blame: String) -> Option<String> {
    let lost = review
        .unwinnable()
        .filter(|lost| lost.position.max(1) == step + 1)?;
    Some(match (lost.position, lost.proven) {
        (0, true) => tr!("This game could never be won."),
        (_, true) => blame,
        (_, false) => tr!("From here no win was found."),
    })
}

pub fn stars(stars: u32) -> String {
    tr!("{n} star of 3" | "{n} stars of 3" % stars)
}

pub fn name(board: &Board, now: &Standing, origin: Origin, _: Option<Par>) -> String {
    let kind = match origin {
        _ if now.status == Status::PlayingOn => return tr!("Playing on, uncounted"),
        Origin::Quilt(quilt) => return crate::controller::flood::quilt_name(quilt).join(" · "),
        Origin::Daily(day) => return seats::daily_deal(day),
        Origin::Puzzle(puzzle) => {
            let chapter = puzzles::wording::name(puzzle.chapter());
            return format!("{} · {chapter}", puzzles::wording::title(puzzle));
        }
        Origin::Dealt(deal) => level_name(deal.level),
        Origin::Edited(level) => level_name(level),
        Origin::Loaded => tr!("From a code"),
        Origin::Handmade => tr!("Classic"),
    };
    let game = format!("{}×{} · {kind}", board.width(), board.height());
    match board.start() {
        Start::TopLeft => game,
        Start::Choose => format!("{game} · {}", tr!("Start anywhere")),
        start => format!("{game} · {}", start_name(start)),
    }
}

pub fn details(board: &Board, _: &Standing, _: Origin, par: Option<Par>) -> String {
    let par = par.map(|par| tr!("Par {} ({})", par.moves, certainty(par.proven)));
    [wording::board(board)]
        .into_iter()
        .chain(par)
        .collect::<Vec<_>>()
        .join(" · ")
}

pub fn outlook(outlook: Outlook) -> String {
    match outlook {
        Outlook::CanWin => tr!("You can still win"),
        Outlook::CannotWin => tr!("This game can no longer be won"),
        Outlook::Unknown => tr!("No way to win was found, but there may be one"),
    }
}

/// All that a glance at the page would tell.
pub fn glance(title: String, scene: &Scene, look: Look) -> String {
    let mut sentences = vec![title];
    if let Some((territory, own)) = scene.territory().zip(scene.board.origin_color()) {
        sentences.push(tr!(
            "You hold {} of {n} cell, in {}"
                | "You hold {} of {n} cells, in {}" % scene.board.shape().area(),
            territory.size(),
            look.color_name(own)
        ));
        let useful =
            Color::first(scene.board.colors()).filter(|&color| !scene.gain(color).is_empty());
        sentences.extend(useful.map(|color| {
            tr!(
                "{} takes {}",
                look.color_name(color),
                scene.gain(color).len()
            )
        }));
    }
    sentences.join(". ")
}

pub fn milestone(milestone: Milestone) -> String {
    match milestone {
        Milestone::Chapter(chapter) => tr!("Chapter complete: {}", puzzles::wording::name(chapter)),
        Milestone::All => tr!("You have solved every puzzle"),
    }
}
