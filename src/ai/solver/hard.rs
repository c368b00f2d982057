//! A board whose layers are too large to search whole.
//!
//! A forecast of the proof's work decides how wide a beam is worth running first. The clock decides only whether to
//! give up on the proof, so a proven answer is the same however fast the machine is.

use super::beams::Beams;
use super::expand::Keep;
use super::limits::Stopped;
use super::pieces::{self, Cutting};
use super::search::Search;
use super::task::{Best, Task};

/// A beam is run if the proof is forecast to take this many times its work.
const WORTH_A_BEAM: f64 = 40.0;

/// The proof is not tried if it is forecast to take this many times the time that is left.
const HOPELESS: f64 = 20.0;

/// A forecast stops counting at this work, which is about a day's.
const ENDLESS: f64 = 1e14;

/// Improves the best solution until it is proven. `proof` is an exact search that has not yet ended.
pub fn settle(task: Task, proof: Search, mut beams: Beams, best: &mut Best) -> Result<(), Stopped> {
    let outcome = prove(task, proof, &mut beams, best);
    if outcome.is_err() && task.limits.time.is_some() {
        beams.use_up_time(task, best);
    }
    outcome
}

fn prove(task: Task, proof: Search, beams: &mut Beams, best: &mut Best) -> Result<(), Stopped> {
    let seconds_left = || {
        task.time_left()
            .map_or(f64::INFINITY, |time| time.as_secs_f64())
    };
    let memory = task.memory().saturating_sub(proof.bytes());
    let mut may_widen = true;
    // Each better solution lowers the budget. To start again with that costs far less than to go on with the old one.
    loop {
        let budget = best.budget();
        let work = forecast(task, proof.clone(), best)?;
        while may_widen && best.budget() == budget && work > WORTH_A_BEAM * beams.next_work() {
            if beams.seconds_for(beams.next_work()) > seconds_left() {
                return Err(Stopped::Limit);
            }
            match task.with_tools(|tools| beams.run_next(best, memory, tools)) {
                Ok(true) => return Ok(()),
                Ok(false) => {}
                Err(Stopped::Memory) => may_widen = false,
                Err(stopped) => return Err(stopped),
            }
        }
        if best.budget() < budget {
            continue;
        }
        if beams.seconds_for(work) > HOPELESS * seconds_left() {
            return Err(Stopped::Limit);
        }

        let cutting = Cutting::within(task.memory());
        let (win, ending) = pieces::first_win(task, &proof, budget, cutting);
        match win {
            Some(path) => best.offer(&path),
            None => return ending,
        }
        ending?;
    }
}

/// Estimates the work of the proof, by searching a sample of each layer and scaling up.
fn forecast(task: Task, mut probe: Search, best: &mut Best) -> Result<f64, Stopped> {
    task.with_tools(|tools| {
        let (mut work, mut scale) = (0.0, 1.0);
        loop {
            let whole = probe.layer_len();
            probe = probe.sample();
            scale *= whole as f64 / probe.layer_len() as f64;
            let spent = tools.meter.spent();
            let deeper = match best.advance(&mut probe, Keep::Hopeful, task.memory(), tools) {
                Err(Stopped::Memory) => return Ok(ENDLESS),
                deeper => deeper?,
            };
            work += scale * (tools.meter.spent() - spent) as f64;
            if !deeper || work > ENDLESS {
                return Ok(work);
            }
        }
    })
}
