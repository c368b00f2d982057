//! Chooses what is said about the game: the caption, the scores, and how it stands.

use tr::tr;

use super::{CardsState, Phase};
use crate::controller::Seat;
use crate::gui::concentration::wording;
use crate::gui::seats::Player;
use crate::model::concentration::MatchRule;

impl CardsState {
    /// The games that each has won, from the first rematch on.
    pub fn tally(&self) -> Option<String> {
        wording::tally(&self.deal()?, self.picture().outcome, &self.players())
    }

    /// The lines about the players' memory, once the game is over.
    pub fn memory_scores(&self) -> Vec<String> {
        let Some((summary, deal)) = self.summary().zip(self.deal()) else {
            return Vec::new();
        };
        let players = self.players();
        let figures = self.settings().figures();
        let has_chances = |&score| wording::chances(score, figures).is_some();
        let any_has_chances = summary.memory.iter().any(has_chances);
        let line = |(player, &score): (&Player, _)| {
            let chances = wording::chances(score, figures);
            if players.len() == 1 || !any_has_chances {
                return chances;
            }
            let chances = chances.unwrap_or_else(|| tr!("Had no pair to remember"));
            Some(tr!("name and memory score" => "{}: {}", player.name, chances))
        };
        let lines = players.iter().zip(&summary.memory).filter_map(line);
        lines.chain(wording::yardstick(&summary, &deal)).collect()
    }

    /// How the game stands, in sentences.
    pub fn describe(&self) -> Option<String> {
        let deal = self.deal().filter(|_| self.phase() != Phase::Dealing)?;
        let players = self.players();
        let mut sentences = vec![self.title()];
        sentences.extend(wording::scores(&self.picture(), &players));
        sentences.extend(self.tally());
        if let Some(summary) = self.summary() {
            let scores = players.iter().zip(&summary.memory);
            let figures = self.settings().figures();
            sentences.extend(scores.filter_map(|(it, &score)| wording::memory(it, score, figures)));
            sentences.extend(wording::yardstick(&summary, &deal));
        }
        Some(sentences.join(". "))
    }

    pub(super) fn update_caption(&self) {
        let Some(deal) = self.deal() else { return };
        let stand_in = self.deck().note();
        let to_beat = self.scorecard().note();
        let is_new = !self.settings().knows_cards() && deal.seats.contains(&Seat::Human);
        let is_two_faced = self.deck().faces().has_two_faced_pairs();
        let (text, tone) = match deal.rule {
            _ if !stand_in.is_empty() => (stand_in, "advice"),
            _ if !to_beat.is_empty() => (to_beat, ""),
            MatchRule::Color | MatchRule::Rank => (wording::rule(deal.rule, false), ""),
            MatchRule::Identical if is_new && is_two_faced => {
                (tr!("Click two cards that belong together."), "advice")
            }
            MatchRule::Identical if is_new => (tr!("Click two cards to find a pair."), "advice"),
            MatchRule::Identical => {
                let rule = || is_two_faced.then(|| wording::rule(deal.rule, true));
                (self.tally().or_else(rule).unwrap_or_default(), "")
            }
        };
        self.caption().say(&text, tone);
    }
}
