//! Locales that read from right to left, or begin the week on another day.

use jiff::civil::Weekday;

use crate::harness::{App, Desktop, Place, wait_for};
use crate::translation::flood_in;

#[test]
fn drawings_run_the_way_of_the_mirrored_widgets() {
    let desktop = Desktop::new();
    let app = App::launch(&desktop, flood_in(&desktop, "LANG", "ar_EG").arg("--gui"));
    app.set_up("load 4x2:01230123 switch 1 switch 2 switch 3");
    app.activate("Review");
    let slider = app.find("Move");
    let (middle, y) = app.center(&slider);
    let reach = slider.extents().2 / 2;
    let across = middle - reach..middle + reach;
    // The chips are Black, Red and Green, and the first lies at the slider's start: on the right.
    let green = wait_for(|| {
        let picture = app.screenshot();
        let mut below = (y..picture.height).flat_map(|y| across.clone().map(move |x| (x, y)));
        below
            .find(|&(x, y)| picture.pixel(x, y) == [0x4f, 0xb2, 0x86])
            .ok_or("no green chip")
    });
    assert!(green.0 < middle);
    // Under X11, GTK 4.22 loses the first click in any mirrored window, also in a bare one.
    app.click_at(&[app.center(&app.find("Move 1 of 3"))]);
    app.click_at(&[green]);
    app.find("Move 3 of 3");
    app.keys("Right");
    app.find("Move 2 of 3");
}

#[test]
fn the_week_begins_on_the_locales_day() {
    for (locale, first) in [
        ("de_DE", Weekday::Monday),
        ("en_US", Weekday::Sunday),
        ("ar_EG", Weekday::Saturday),
    ] {
        let desktop = Desktop::new();
        let app = App::launch(&desktop, flood_in(&desktop, "LC_TIME", locale).arg("--gui"));
        app.visit(Place::Progress);
        app.find_containing("Not played");
        let days = app
            .named_nodes()
            .into_iter()
            .filter(|(_, name)| name.ends_with("Not played"));
        let lefts: Vec<_> = days.take(7).map(|(day, _)| app.center(&day).0).collect();
        let leftmost = (0..7).min_by_key(|&day| lefts[day]).unwrap();
        let month = jiff::ZonedDateTime::now().date().first_of_month();
        assert_eq!(
            month.weekday().wrapping_add(leftmost as i64),
            first,
            "{locale}"
        );
    }
}
