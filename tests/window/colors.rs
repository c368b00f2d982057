//! The colours as they reach the screen.

use std::io::Write;
use std::process::Stdio;

use palette::color_difference::Ciede2000;
use palette::{IntoColor, Lab, LinSrgb, Srgb};

use crate::harness::{App, Desktop, Picture, wait_for, wait_until_eq};

const NAMES: [&str; 10] = [
    "White", "Black", "Red", "Green", "Blue", "Yellow", "Purple", "Orange", "Cyan", "Pink",
];

/// The board as its cells are named.
pub fn digits(app: &App) -> String {
    let number = |name: &String| NAMES.iter().position(|known| known == name);
    app.tiles()
        .iter()
        .filter_map(number)
        .map(|number| number.to_string())
        .collect()
}

/// A square board of the five classic colours as it is drawn.
pub fn drawn_digits(app: &App, side: usize) -> String {
    let (first, last) = (
        app.center(&app.tile(0, 0)),
        app.center(&app.tile(side - 1, side - 1)),
    );
    let cell = (last.0 - first.0) / (side as i32 - 1);
    // Off the middle, where the origin's ring and the preview's dots lie.
    read_board(
        &app.screenshot(),
        (first.0 + cell / 4, first.1 + cell / 4),
        cell,
        side as i32,
    )
}

fn read_board(picture: &Picture, (left, top): (i32, i32), cell: i32, side: i32) -> String {
    let pixel = |index: i32| picture.pixel(left + index % side * cell, top + index / side * cell);
    (0..side * side).map(pixel).map(plain_color).collect()
}

/// The digit of a pixel that is plainly white, black, red, green or blue.
fn plain_color([red, green, blue]: [u8; 3]) -> char {
    let dominates = |channel: u8, others: [u8; 2]| {
        others
            .iter()
            .all(|&other| channel.saturating_sub(other) > 40)
    };
    match [red, green, blue] {
        [235..=255, 225..=255, 205..=255] => '0',
        [..65, ..70, ..85] => '1',
        _ if dominates(red, [green, blue]) => '2',
        _ if dominates(green, [red, blue]) => '3',
        _ if dominates(blue, [red, green]) => '4',
        _ => '?',
    }
}

#[test]
fn graphics_mirrors_each_command_and_prints_what_text_prints() {
    let desktop = Desktop::new();
    let mut command = desktop.flood();
    let mut child = command
        .arg("-graphics")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let window = desktop.window("Flood");
    let steps = [
        ("new 3\n", "000000000"),
        ("init 0 0 1\n", "100000000"),
        ("0 1 2 1 0 3 2 2 4 -1 -1\ngame 3\n", "120300004"),
        ("switch 2\n", "220300004"),
        ("switch 4\n", "440300004"),
    ];
    let mut input = child.stdin.take().unwrap();
    for (commands, board) in steps {
        input.write_all(commands.as_bytes()).unwrap();
        // Cells at the very corners show that the board fills the window.
        wait_until_eq(
            || read_board(&desktop.screenshot(&window), (0, 0), 249, 3),
            board,
        );
    }
    let picture = desktop.screenshot(&window);
    assert_eq!((picture.width, picture.height), (500, 500));

    input.write_all(b"switch 0\n").unwrap();
    let output = child.wait_with_output().unwrap();
    let script = steps.map(|(commands, _)| commands).concat() + "switch 0\n";
    assert_eq!(
        String::from_utf8(output.stdout).unwrap(),
        desktop.text(&script)
    );
    assert_eq!(
        (
            output.status.code(),
            String::from_utf8(output.stderr).unwrap().as_str()
        ),
        (Some(0), "")
    );
}

/// Full protanopia, deuteranopia and tritanopia on linear RGB, after Machado et al. (2009).
const VISIONS: [[[f32; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
];

/// The least CIEDE2000 distance between two of the colours, in any vision.
fn closest_pair(colors: &[[u8; 3]]) -> f32 {
    let seen = |vision: &[[f32; 3]; 3], color: &[u8; 3]| -> Lab {
        let linear: [f32; 3] = Srgb::from(*color).into_linear().into();
        let mix = |row: [f32; 3]| {
            row.iter()
                .zip(linear)
                .map(|(weight, channel)| weight * channel)
                .sum::<f32>()
        };
        LinSrgb::from(vision.map(|row| mix(row).clamp(0.0, 1.0))).into_color()
    };
    let pairs = (0..colors.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let distances = pairs.flat_map(|(one, other)| {
        VISIONS
            .iter()
            .map(move |vision| seen(vision, &colors[one]).difference(seen(vision, &colors[other])))
    });
    distances.fold(f32::MAX, f32::min)
}

#[test]
fn the_palette_for_colour_blindness_keeps_all_ten_apart() {
    let app = App::open();
    app.set_up("load 5x2:0123456789");
    app.find("Pink");
    let centers: Vec<_> = (0..10)
        .map(|index| app.center(&app.tile(index / 5, index % 5)))
        .collect();
    let closest = || {
        let picture = app.screenshot();
        closest_pair(
            &centers
                .iter()
                .map(|&(x, y)| picture.pixel(x, y))
                .collect::<Vec<_>>(),
        )
    };
    assert!(closest() < 15.0, "the standard palette would do");

    app.turn_on("Palette for Colour Blindness");
    wait_for(|| {
        Some(closest())
            .filter(|&distance| distance >= 14.95)
            .ok_or_else(closest)
    });
}
