//! The harness must not mistake a failure for an empty window, or checks of absence could not fail.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::harness::{App, State, wait_until_eq};
use crate::saving_files::kill;

#[test]
fn a_removed_object_is_empty_but_a_dead_program_fails_the_test() {
    let mut app = App::open();
    let (removed, entry) = (app.tile(13, 13), app.find("Command"));
    app.set_up("load 2x2:0123,5");
    wait_until_eq(|| removed.name(), "");

    kill(app.id());
    app.wait_for_exit();
    let fails = |look: &dyn Fn() -> bool| catch_unwind(AssertUnwindSafe(look)).is_err();
    assert!(fails(&|| app.names().is_empty()));
    assert!(fails(&|| entry.name().is_empty()));
    assert!(fails(&|| entry.text().is_empty()));
    assert!(fails(&|| entry.children().is_empty()));
    assert!(fails(&|| entry.is(State::Focused)));
}
