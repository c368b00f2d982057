//! The page's labels.

use tr::tr;

use super::Known;
use crate::controller::flood::{Origin, Outlook, Par, Wait, phrases};
use crate::controller::language;
use crate::gui::flood::BoardView;
use crate::gui::flood::deal_form::level_name;
use crate::model::flood::{Color, Standing, Status};
use crate::model::grid::{Grid, Shaped};

pub fn title(standing: Option<&Standing>) -> String {
    match standing {
        None => tr!("Editor"),
        Some(Standing {
            status: Status::Won,
            ..
        }) => tr!("Won"),
        Some(Standing {
            status: Status::Lost,
            ..
        }) => tr!("Lost"),
        Some(Standing {
            status: Status::FloodedLate,
            ..
        }) => tr!("Flooded"),
        Some(now) if now.status == Status::PlayingOn && Some(now.moves) == now.rules.limit => {
            tr!("Playing On")
        }
        Some(standing) => phrases::count(standing),
    }
}

pub fn subtitle(known: &Known, view: &BoardView) -> String {
    match known.wait {
        Some(Wait::Deal) => return tr!("Dealing…"),
        Some(Wait::Answer) => return tr!("Thinking…"),
        None => {}
    }
    let par = known
        .par
        .map(|Par { moves, proven }| tr!("Par {} ({})", moves, phrases::certainty(proven)));
    let progress = match view.picture().standing {
        None if known.par.is_some_and(|par| par.moves == 0) => {
            return tr!("Pick a colour, and paint");
        }
        None => None,
        Some(now) if now.status.is_open() => Some(tr!("{}% flooded", percent_flooded(view))),
        Some(now) if now.rules.limit.is_none() => Some(phrases::count(&now)),
        Some(now) => Some(format!(
            "{} · {}",
            tr!("{n} move" | "{n} moves" % now.moves),
            phrases::count(&now)
        )),
    };
    par.into_iter()
        .chain(progress)
        .collect::<Vec<_>>()
        .join(" · ")
}

/// Which game this is.
pub fn origin(known: &Known, view: &BoardView) -> String {
    let picture = view.picture();
    let Some(board) = &picture.board else {
        return String::new();
    };
    let kind = match known.origin {
        _ if picture
            .standing
            .is_some_and(|now| now.status == Status::PlayingOn) =>
        {
            tr!("Playing on, uncounted")
        }
        Origin::Dealt(deal) => level_name(deal.level),
        Origin::Edited(level) => level_name(level),
        Origin::Daily(day) => language::daily_deal(day),
        Origin::Loaded => tr!("From a code"),
        Origin::Handmade => tr!("Classic"),
    };
    format!("{}×{} · {kind}", board.width(), board.height())
}

pub fn outlook(outlook: Outlook) -> String {
    match outlook {
        Outlook::CanWin => tr!("You can still win"),
        Outlook::CannotWin => tr!("This game can no longer be won"),
        Outlook::Unknown => tr!("No way to win was found, but there may be one"),
    }
}

/// All that a glance at the page would tell.
pub fn state(view: &BoardView) -> String {
    let picture = view.picture();
    let mut sentences = vec![title(picture.standing.as_ref())];
    if let (Some(board), Some((held, gains))) = (&picture.board, view.tally()) {
        let color = phrases::color_name(board.origin_color());
        sentences.push(tr!(
            "You hold {} of {n} cell, in {}"
                | "You hold {} of {n} cells, in {}" % board.shape().area(),
            held,
            color
        ));
        let useful = Color::first(board.colors())
            .zip(gains)
            .filter(|&(_, gain)| gain > 0);
        sentences.extend(
            useful.map(|(color, gain)| tr!("{} takes {}", phrases::color_name(color), gain)),
        );
    }
    sentences.join(". ")
}

fn percent_flooded(view: &BoardView) -> usize {
    let cells = view
        .picture()
        .board
        .as_ref()
        .map_or(1, |board| board.shape().area());
    view.tally().map_or(0, |(held, _)| 100 * held / cells)
}
