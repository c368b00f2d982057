//! The lines of `share`.

use tr::tr;

use super::controller::{JobKind, SoloController};
use super::{Origin, Snapshot};
use crate::ai::advisor::{self, Advice};
use crate::ai::quilts::Quilt;
use crate::ai::review::{Map, Review};
use crate::ai::solver::Cancel;
use crate::controller::Protocol;
use crate::controller::flood::protocol::FloodResult;
use crate::controller::flood::{FloodIt, quilt_name};
use crate::controller::game::Flow;
use crate::formats::Code;
use crate::formats::share::{self, Score, Share, Shared, SharedResult, Title};
use crate::model::flood::{Deal, Step};
use crate::model::grid::Shaped;

impl SoloController {
    /// A game in which cells were set has no score that another could beat.
    pub(super) fn start_sharing(&mut self) -> FloodResult {
        let code = self.code()?;
        let game = self.solo.snapshot();
        let has_score = game.is_won() && !game.steps.iter().any(Step::is_edit);
        let line = Share {
            game: FloodIt::WORD.into(),
            command: command(origin(&game), &code),
            score: has_score.then(|| Score::Moves(game.moves())),
        };
        let title = title(&game);
        self.start_job(JobKind::Question, move |cancel| {
            let result = has_score.then(|| result(game, cancel));
            move |this: &mut Self| {
                this.out.share(Shared {
                    game: tr!("Flood It"),
                    title,
                    result,
                    line,
                    code: Some(code),
                });
                Ok(Flow::Continue)
            }
        })
    }
}

/// A deal on the day of a quilt is not what `daily` starts, so it is passed on as a deal.
fn origin(game: &Snapshot) -> Origin {
    match game.origin {
        Origin::Daily(day) if Quilt::of_day(day).is_some() => Origin::Dealt(Deal::standard(day)),
        origin => origin,
    }
}

fn command(origin: Origin, code: &Code) -> String {
    match origin {
        Origin::Daily(seed) => format!("daily {}", share::date(seed)),
        Origin::Quilt(quilt) => format!("daily {}", share::date(quilt.day())),
        Origin::Puzzle(puzzle) => format!("puzzle {puzzle}"),
        Origin::Dealt(deal) => {
            let usual = Deal::standard(deal.seed);
            let settings = [
                (deal.colors != usual.colors).then(|| format!(" colors={}", deal.colors)),
                (deal.level != usual.level).then(|| format!(" level={}", deal.level)),
                (deal.start != usual.start).then(|| format!(" start={}", deal.start)),
            ];
            let settings: String = settings.into_iter().flatten().collect();
            format!("deal {}{settings} seed={}", deal.shape, deal.seed)
        }
        _ => format!("load {code}"),
    }
}

fn title(game: &Snapshot) -> Title {
    match origin(game) {
        Origin::Quilt(quilt) => Title::Words(quilt_name(quilt).join(" · ")),
        Origin::Daily(day) => Title::Daily(day),
        _ => Title::of_shape(game.first.shape()),
    }
}

fn result(mut game: Snapshot, cancel: &Cancel) -> SharedResult {
    let par: Advice = game
        .par
        .take()
        .unwrap_or_else(|| advisor::find_par(&game.first, cancel));
    let moves = tr!("{n} move" | "{n} moves" % game.moves());
    let score = tr!("{}, par {}", moves, par.moves.len());
    game.par = Some(par);
    let mut result = SharedResult {
        score,
        stars: game.stars(),
        mistakes: vec![false; game.steps.len()],
        ..SharedResult::default()
    };
    if let Some(review) = Review::new(&game.first, &game.steps, None, game.par) {
        if game.origin.day().is_none() {
            result.map = Some(Map::of(review.boards()).taken_at);
        }
        for position in review.complete(cancel).costly_steps() {
            result.mistakes[position] = true;
        }
    }
    result
}
