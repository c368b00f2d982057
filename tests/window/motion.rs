//! Ripples, confetti and flips, and the desktop's wish to be spared them.

use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::harness::{App, Desktop, Picture, wait_until_eq};

/// Something that moves: the script that sets it up, where to look, and the key that sets it off.
struct Motion {
    script: &'static str,
    place: &'static str,
    key: &'static str,
    /// The pictures that come in between even if nothing moves.
    stills: usize,
}

const RIPPLE: Motion = Motion {
    script: "play flood\nload 5x5:0000000000000000000000023,9",
    place: "row 2, column 2, White",
    key: "2",
    stills: 0,
};
/// The flooded board may show before its map does.
const CONFETTI: Motion = Motion {
    script: "play flood\nload 5x5:0000000000000000000000002,9",
    stills: 1,
    ..RIPPLE
};
const FLIP: Motion = Motion {
    script: "play concentration\ndeal 2x2 players=human seed=1",
    place: "row 0, column 0, face down",
    key: "Return",
    stills: 0,
};

/// Opens the window with animation on, unless `setting` says otherwise.
fn open_with(desktop: &Rc<Desktop>, setting: &str) -> App {
    desktop.set_gtk_setting(&format!("gtk-enable-animations=true\n{setting}"));
    desktop.open()
}

/// How many pictures the place shows between the one before the key and the one that stays.
fn frames_between(app: &App, motion: &Motion) -> usize {
    const STILL: Duration = Duration::from_millis(700);
    app.set_up(motion.script);
    let (x, y) = app.center(&app.find(motion.place));
    let look = || app.screenshot_around((x, y), 16);
    let watch = |mut pictures: Vec<_>| {
        let (start, mut changed) = (Instant::now(), Instant::now());
        while pictures.len() < 2 || changed.elapsed() < STILL {
            assert!(start.elapsed() < 100 * STILL, "{}", motion.place);
            let picture = look();
            if pictures.last() != Some(&picture) {
                pictures.push(picture);
                changed = Instant::now();
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        pictures
    };
    let before = look();
    app.keys_without_waiting(motion.key);
    let pictures = watch(vec![before]);
    let between = pictures.windows(3);
    let whole = between.filter(|it| !is_torn(&it[1], [&it[0], &it[2]]));
    whole.count().saturating_sub(motion.stills)
}

/// A frame reaches the X server in strips, so a screenshot can have rows of two frames.
fn is_torn(picture: &Picture, neighbors: [&Picture; 2]) -> bool {
    (0..picture.height).all(|y| {
        let has_row =
            |other: &&Picture| (0..picture.width).all(|x| picture.pixel(x, y) == other.pixel(x, y));
        neighbors.iter().any(has_row)
    })
}

#[test]
fn all_three_move_unless_asked_not_to() {
    let app = open_with(&Desktop::new(), "");
    for motion in [RIPPLE, CONFETTI, FLIP] {
        // A busy machine may drop all the frames of one try.
        wait_until_eq(|| frames_between(&app, &motion) > 0, true);
    }
}

/// From GTK 4.22 on, GNOME's switch is Reduced Motion. Other desktops keep the old setting.
#[test]
fn nothing_moves_under_any_setting_that_this_gtk_has_for_it() {
    let desktop = Desktop::new();
    for (setting, since) in [
        ("gtk-enable-animations=false", 0),
        ("gtk-interface-reduced-motion=reduce", 22),
    ] {
        if desktop.open().gtk_minor_version() >= since {
            let app = open_with(&desktop, setting);
            let frames = [RIPPLE, CONFETTI, FLIP].map(|motion| frames_between(&app, &motion));
            assert_eq!(frames, [0; 3], "{setting}");
        }
    }
}
