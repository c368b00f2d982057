//! The lines of `share`.

use tr::tr;

use super::card_game::CardGame;
use super::{Concentration, Deal, Summary};
use crate::ai::opponent::ReviewedTurn;
use crate::controller::{Protocol, Seat};
use crate::formats::share::{self, Score, Share, Shared, SharedResult, Title};
use crate::model::concentration::MatchRule;

impl CardGame {
    pub fn shared(&self) -> Shared {
        let summary = self.summary();
        let score = summary.as_ref().map(|summary| match self.game.scores() {
            [_] => Score::Turns(summary.turns),
            pairs => Score::Seats(pairs.into()),
        });
        Shared {
            game: tr!("Concentration"),
            title: match self.deal.daily {
                true => Title::Daily(self.deal.seed),
                false => Title::of_shape(self.deal.shape),
            },
            result: summary.map(|summary| self.result(&summary)),
            code: None,
            line: Share {
                game: Concentration::WORD.into(),
                command: command(&self.deal),
                score,
            },
        }
    }

    fn result(&self, summary: &Summary) -> SharedResult {
        let is_slip = |turn: &ReviewedTurn| !turn.chance.missed().is_empty();
        SharedResult {
            score: match self.game.scores() {
                [_] => tr!("{n} turn" | "{n} turns" % summary.turns),
                pairs => Score::Seats(pairs.into()).to_string(),
            },
            mistakes: summary.review.iter().map(is_slip).collect(),
            ..SharedResult::default()
        }
    }
}

fn command(deal: &Deal) -> String {
    if deal.daily {
        return format!("daily {}", share::date(deal.seed));
    }
    let mut command = format!("deal {}", deal.shape);
    if deal.seats != [Seat::Human] {
        let seats: Vec<_> = deal.seats.iter().map(|seat| seat.word()).collect();
        command += &format!(" players={}", seats.join(","));
    }
    if deal.rule != MatchRule::default() {
        command += &format!(" match={}", deal.rule.word());
    }
    format!("{command} seed={}", deal.seed)
}
