//! The headline numbers of one person's games of one setting.

use tr::tr;

use super::measure::Measure;
use crate::gui::history::{Figure, wording};
use crate::storage::{PersonalResult, Tally, Trend};

/// A game against the clock cannot be lost, so its wins would say nothing.
pub fn of(scores: &[PersonalResult]) -> [Figure; 4] {
    let tally = Tally::of(scores);
    let is_timed = |score: &PersonalResult| score.rival.is_none() && score.unit == "turns";
    let since = scores
        .first()
        .map(|first| tr!("Since {}", wording::date(first.time)));
    let played = Figure::new(tr!("Played"), tally.played, since.unwrap_or_default());
    if scores.iter().any(is_timed) {
        return [played, memory(scores), best_time(scores), best(&tally)];
    }
    let detail = tr!("Only these set a best");
    let first_tries = Figure::new(tr!("First Tries"), tally.first_tries, detail);
    [played, won(&tally), first_tries, best(&tally)]
}

fn none_yet(name: String) -> Figure {
    Figure::new(name, "–", tr!("None yet"))
}

fn won(tally: &Tally) -> Figure {
    let detail = match tally.percent_won() {
        Some(percent) => tr!("{}% of those played", percent),
        None => tr!("None yet"),
    };
    Figure::new(tr!("Won"), tally.won, detail)
}

fn best(tally: &Tally) -> Figure {
    let Some(best) = &tally.best else {
        return none_yet(tr!("Best"));
    };
    // A bare 0 would look like a failure.
    let value = match best.margin().unwrap_or_default() {
        0 if best.unit == "turns" => tr!("Perfect"),
        0 => tr!("Par"),
        margin => Measure::OverPar.words(margin),
    };
    let score = wording::score(best.score, &best.unit);
    let detail = match (best.rival, best.par.unwrap_or_default()) {
        (Some(rival), _) => format!("{}–{rival}", best.score),
        (None, par) if best.unit == "turns" => tr!("{}, perfect memory {}", score, par),
        (None, par) if best.proven => tr!("{}, par {}", score, par),
        (None, par) => tr!("{}, par {} (best found)", score, par),
    };
    Figure::new(tr!("Best"), value, detail)
}

fn memory(scores: &[PersonalResult]) -> Figure {
    let name = Measure::Memory.title();
    match Trend::of(scores, |score| Measure::Memory.of(score)) {
        Some(Trend { games, now, .. }) => {
            let detail = tr!("In the last game" | "In the last {n} games" % games);
            Figure::new(name, Measure::Memory.mean(now), detail)
        }
        None => none_yet(name),
    }
}

fn best_time(scores: &[PersonalResult]) -> Figure {
    let wins = scores.iter().filter(|score| score.is_first_try_win());
    let times = wins.filter_map(|score| Some((Measure::Time.of(score)?, score.time)));
    match times.min() {
        Some((time, when)) => {
            Figure::new(tr!("Best Time"), wording::clock(time), wording::date(when))
        }
        None => none_yet(tr!("Best Time")),
    }
}
