//! The daily, and results that go from one copy to another.

use jiff::ZonedDateTime;

use crate::harness::{App, Daily, Desktop, Place, wait_for, wait_until_eq};

/// The keys of a shortest solution.
fn solution(app: &App, start: &str) -> Vec<String> {
    let output = app.desktop.text(&format!("{start}\nsolution\n"));
    let line = output.lines().last().unwrap();
    line.split(' ')
        .filter(|word| word.len() == 1)
        .map(String::from)
        .collect()
}

fn shared(app: &App) -> String {
    app.keys("ctrl+shift+c");
    app.find("Text copied, to paste into a chat");
    wait_for(|| {
        Some(app.desktop.clipboard())
            .filter(|text| text.contains('#'))
            .ok_or("none")
    })
}

#[test]
fn a_won_daily_shows_in_the_month_and_opens_from_there() {
    // It is about noon in this zone, so the test cannot meet midnight.
    let hour = ZonedDateTime::now().in_tz("UTC").unwrap().hour();
    let (desktop, zone) = (Desktop::new(), format!("NOON{}", hour - 12));
    let app = App::launch(&desktop, desktop.flood().arg("--gui").env("TZ", zone));
    let today = ZonedDateTime::now().in_tz("UTC").unwrap().date();
    let moves = solution(&app, &format!("daily {today}"));
    app.set_up("daily");
    app.find_containing(&Daily::of(today).name);
    app.keys(&moves.join(" "));
    app.find_starting("Perfect in");

    app.set_up("deal 3");
    app.visit(Place::Progress);
    app.find("1 day in a row");
    let day = app.find_containing(&format!(": Won, {} moves, 3 stars", moves.len()));
    assert_eq!(app.focused(), day.name());
    app.keys("Return");

    app.find_starting("Perfect in");
    let line = format!("flood: play flood daily {today} # {} moves", moves.len());
    assert_eq!(shared(&app).lines().last(), Some(&*line));
}

#[test]
fn a_result_goes_through_the_clipboard_and_starts_the_same_game() {
    let app = App::open();
    app.set_up("load 3x2:012012,7");
    wait_until_eq(|| app.tiles().len(), 6);
    let board = app.tiles();
    app.keys("1 2");
    app.find("First try");
    let lines = shared(&app);
    app.keys("ctrl+2");
    app.desktop.set_clipboard(&format!("[12:30] Ann: {lines}"));
    app.keys("ctrl+v");
    app.find_containing("To beat: 2 moves");
    assert_eq!(app.tiles(), board);
}

#[test]
fn share_offers_a_picture_and_a_link_that_only_some_boards_have() {
    let app = App::open();
    app.set_up("load 3x2:012012,7\nswitch 1 switch 2");
    app.click("Share");
    app.find("Picture: 3×2, 3 stars, 2 moves, par 2");
    app.keys("Return");
    app.find("Picture copied, to paste into a chat");
    let mut xclip = app.desktop.command("xclip");
    let png = xclip
        .args(["-selection", "clipboard", "-target", "image/png", "-out"])
        .output()
        .unwrap();
    let picture = image::load_from_memory(&png.stdout).unwrap().to_rgb8();
    assert_eq!(picture.dimensions(), (1000, 1250));
    // The map runs from dark blue to pale yellow, and shows none of the board's colours.
    let shades = [200, 800].map(|x| picture.get_pixel(x, 500).0);
    assert_eq!(shades, [[0x2a, 0x35, 0x63], [0xfd, 0xe2, 0x93]]);

    let file = app.desktop.home().join("result.png");
    app.operate("Save Picture…");
    app.choose_file("Save Picture", &file);
    app.find("Saved as result.png");
    assert!(image::open(file).unwrap().to_rgb8() == picture);

    app.click("Copy Link");
    wait_until_eq(
        || {
            app.desktop
                .clipboard()
                .ends_with("flood.html#3x2:012012%2C7")
        },
        true,
    );
    app.set_up("load 3x2@center:012012,7");
    app.keys("ctrl+shift+c");
    app.find("Copy Text");
    assert!(!app.shows("Copy Link"));
}
