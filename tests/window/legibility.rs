//! Large text and contrast, in every place.

use std::collections::HashMap;
use std::rc::Rc;

use palette::Srgb;
use palette::color_difference::Wcag21RelativeContrast;

use crate::harness::{App, Desktop, Node, Picture, State};
use crate::itinerary::{CONCENTRATION, ENGLISH, FLOOD_IT, Stop};

/// AT-SPI's roles.
const LABEL: u32 = 29;
const IMAGE: u32 = 27;

/// A screen of 1366×768, less GNOME's top bar.
const LAPTOP: (i32, i32) = (1366, 736);

#[derive(Clone, Copy, Debug)]
struct Area {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

impl Area {
    fn of(node: &Node, border: i32) -> Self {
        let (x, y, width, height) = node.extents();
        let (left, top) = (x + border, y + border);
        Self {
            left,
            top,
            right: left + width,
            bottom: top + height,
        }
    }

    fn holds(self, other: Self) -> bool {
        self.left <= other.left
            && self.top <= other.top
            && self.right >= other.right
            && self.bottom >= other.bottom
    }

    fn shrunk(self, by: i32) -> Self {
        Self {
            left: self.left + by,
            top: self.top + by,
            right: self.right - by,
            bottom: self.bottom - by,
        }
    }

    /// By more than a border's pixel.
    fn meets(self, other: Self) -> bool {
        self.left.max(other.left) + 1 < self.right.min(other.right)
            && self.top.max(other.top) + 1 < self.bottom.min(other.bottom)
    }

    fn pixels(self, picture: &Picture) -> impl Iterator<Item = [u8; 3]> {
        (self.top..self.bottom)
            .flat_map(move |y| (self.left..self.right).map(move |x| picture.pixel(x, y)))
    }
}

/// As WCAG 2.1 has it.
fn contrast(one: [u8; 3], other: [u8; 3]) -> f32 {
    let [one, other] = [one, other].map(|color| Srgb::from(color).into_format::<f32>());
    one.relative_contrast(other)
}

/// That of the strongest ink against the commonest colour, or `None` if nothing is drawn.
fn ink_contrast(pixels: impl Iterator<Item = [u8; 3]>) -> Option<f32> {
    let mut counts = HashMap::<_, usize>::new();
    for pixel in pixels {
        *counts.entry(pixel).or_default() += 1;
    }
    let (&ground, _) = counts.iter().max_by_key(|&(color, count)| (count, color))?;
    let inks = counts.keys().filter(|&&color| color != ground);
    inks.map(|&ink| contrast(ink, ground))
        .max_by(f32::total_cmp)
}

/// Text at twice its size has strokes that cover whole pixels.
fn open_with_large_text(desktop: &Rc<Desktop>, style: &[(&str, &str)]) -> App {
    std::fs::write(desktop.home().join(".Xdefaults"), "Xft.dpi: 192\n").unwrap();
    let mut flood = desktop.flood();
    let app = App::launch(desktop, flood.envs(style.iter().copied()).arg("--gui"));
    app.resize(LAPTOP.0, LAPTOP.1);
    app
}

struct Item {
    name: String,
    role: u32,
    area: Area,
    is_control: bool,
    is_enabled: bool,
}

/// The labels, images and controls that have a size.
fn items(app: &App) -> Vec<Item> {
    let border = app.border();
    let nodes = app.named_nodes().into_iter();
    let items = nodes
        .filter(|(_, name)| !name.starts_with("row "))
        .map(|(node, name)| Item {
            name,
            role: node.role_number(),
            area: Area::of(&node, border),
            is_control: node.is_control(),
            is_enabled: node.is(State::Sensitive),
        });
    items
        .filter(|item| item.is_control || [LABEL, IMAGE].contains(&item.role))
        .filter(|item| item.area.right > item.area.left)
        .collect()
}

/// What in a place is cut, overlaps, or is too pale.
fn faults(app: &App, stop: &Stop) -> Vec<String> {
    let (items, picture) = (items(app), app.screenshot());
    assert_eq!(app.size(), LAPTOP, "{}", stop.name);
    let window = Area {
        left: 0,
        top: 0,
        right: LAPTOP.0,
        bottom: LAPTOP.1,
    };
    // What scrolls ends above the entry.
    let entry = items
        .iter()
        .find(|item| item.name == "Command" && item.is_control)
        .expect("the entry shows");
    let is_scrolled_away = |item: &Item| stop.scrolls && item.area.bottom > entry.area.top - 8;
    let seen: Vec<_> = items
        .iter()
        .filter(|item| !is_scrolled_away(item))
        .collect();
    assert!(seen.len() > 5, "{}", stop.name);
    // GTK 4.22 reports a widget's area as moved by its padding.
    let slack = if app.gtk_minor_version() > 8 { 12 } else { 0 };
    let mut faults = Vec::new();
    for item in &seen {
        let Item { name, area, .. } = item;
        if !window.holds(*area) {
            if !stop.scrolls || area.left < 0 || area.right > window.right {
                faults.push(format!("{name:?} is cut: {area:?}"));
            }
            continue;
        }
        let crosses = |other: &&&Item| {
            let [inner, other_inner] = [*area, other.area].map(|area| area.shrunk(slack));
            inner.meets(other.area) && !area.holds(other_inner) && !other.area.holds(inner)
        };
        if let Some(other) = seen.iter().find(crosses).filter(|_| !stop.scrolls) {
            faults.push(format!("{name:?} overlaps {:?}", other.name));
        }
        // WCAG asks nothing of a control that is disabled.
        if items
            .iter()
            .any(|other| !other.is_enabled && other.area.holds(*area))
        {
            continue;
        }
        let least = if item.role == LABEL { 4.5 } else { 3.0 };
        if let Some(found) = ink_contrast(area.pixels(&picture)).filter(|&found| found < least) {
            faults.push(format!("{name:?} at {area:?} has a contrast of {found:.2}"));
        }
    }
    faults
}

/// The least contrast of the gauge's moves, made or left, as its urgency grows. It lies under the count.
fn gauge_contrast(app: &App) -> f32 {
    app.keys("ctrl+1");
    app.set_up("load 9x2:010101010010101010,8");
    let mut least = f32::MAX;
    for left in (2..=7).rev() {
        app.keys(["0", "1"][left % 2]);
        let count = Area::of(&app.find(&format!("{left} moves left")), app.border());
        let (picture, middle) = (app.screenshot(), (count.left + count.right) / 2);
        // The first move, and the last. A move is 58 pixels wide at this size of text, or a little more.
        for x in [middle - 200, middle + 200] {
            let area = Area {
                left: x - 20,
                right: x + 20,
                top: count.bottom,
                bottom: count.bottom + 26,
            };
            let ground = picture.pixel(x, area.top);
            let inks = area.pixels(&picture).map(|ink| contrast(ink, ground));
            least = least.min(inks.fold(1.0, f32::max));
        }
    }
    least
}

fn every_place_is_legible(style: &[(&str, &str)]) {
    let app = open_with_large_text(&Desktop::new(), style);
    let mut all = Vec::new();
    for page in [FLOOD_IT, CONCENTRATION] {
        page.begin(&app);
        for stop in page.stops {
            page.go_to(&app, stop, ENGLISH);
            all.extend(
                faults(&app, stop)
                    .iter()
                    .map(|fault| format!("{}: {fault}", stop.name)),
            );
        }
    }
    assert!(all.is_empty(), "{all:#?}");
    let gauge = gauge_contrast(&app);
    assert!(gauge >= 3.0, "{gauge}");
}

#[test]
fn large_text_is_whole_and_plain_to_see_in_the_light() {
    every_place_is_legible(&[]);
}

#[test]
fn large_text_is_whole_and_plain_to_see_in_the_dark() {
    every_place_is_legible(&[("ADW_DEBUG_COLOR_SCHEME", "prefer-dark")]);
}

#[test]
fn large_text_is_whole_and_plain_to_see_in_high_contrast() {
    every_place_is_legible(&[("ADW_DEBUG_HIGH_CONTRAST", "1")]);
}
