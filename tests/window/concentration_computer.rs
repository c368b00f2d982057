//! Playing Concentration against the computer.

use crate::concentration::{PATIENT, Table, fill, flips_of};
use crate::harness::{App, wait_until_eq};

fn set_pace(app: &App, seconds: [&str; 2]) {
    app.keys("ctrl+comma");
    app.enter("Preferences");
    let fields = ["Seconds to See", "Seconds Before Each"];
    for (field, seconds) in fields.into_iter().zip(seconds) {
        fill(app, field, seconds);
    }
    app.keys("Escape");
    app.leave_dialog();
}

#[test]
fn the_computer_is_heard_and_plays_at_the_pace_of_the_preferences() {
    let table = Table::open(PATIENT, "3x2", "novice,sharp");
    let app = &table.app;
    let flips = flips_of(&app.desktop, "deal 3x2 seed=1 players=novice,sharp");
    set_pace(app, ["0.3", "1.5"]);
    app.keys("ctrl+r");
    let (row, column, card) = &flips[0];
    let first = format!("Novice flips row {row}, column {column}, {card}");
    wait_until_eq(|| table.spoken().ends_with(&first), true);
    set_pace(app, ["0.3", "0.1"]);
    app.find("Rematch");
    app.find(&format!("{} turns", flips.len() / 2));
}
