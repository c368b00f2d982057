//! Random clicks, keys and commands, with freed memory poisoned. The program must neither die nor
//! complain. The monkey learns the controls from the accessible tree and the commands from `help`,
//! so it reaches a new page unaided.
//!
//! `FLOOD_MONKEY_ACTIONS` and `FLOOD_MONKEY_SEED` set the length and the seed. A seed fixes the
//! choices but not the timing, so a failure also prints the last actions.

mod repertoire;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::time::Duration;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::harness::{App, Desktop, Listener, Node, State, Tree, wait_for};
use crate::itinerary::{CONCENTRATION, FLOOD_IT};

const MAIN_WINDOW: &str = "Flood";
const SIZES: [(i32, i32); 4] = [(920, 640), (400, 640), (360, 640), (720, 360)];
/// Reading the tree costs as much as several actions.
const LOOK_EVERY: usize = 12;

struct Monkey {
    app: App,
    rng: ChaCha8Rng,
    commands: Vec<String>,
    /// The X id and the title of the window that is played.
    window: (String, String),
    size: (i32, i32),
    /// What showed in it when last looked at, and how many actions ago that was.
    shown: Vec<(Node, String)>,
    unseen: usize,
    /// The same as it was read, which speeds up the next look.
    tree: Tree,
    /// By window and name. The monkey prefers what it has clicked least.
    clicks: BTreeMap<(String, String), usize>,
    /// The signs of the itinerary's places that it has seen.
    signs: BTreeSet<&'static str>,
    diary: Vec<String>,
}

impl Monkey {
    fn act(&mut self) {
        self.turn_to_the_top_window();
        let in_dialog = self.window.1 != MAIN_WINDOW;
        match self.rng.random_range(0..1000) {
            0..30 if in_dialog => self.close(),
            500..750 if in_dialog => self.click_a_control(),
            0 => self.reopen(),
            1..6 => self.resize(),
            6..22 => {
                self.look();
                self.xdotool("key --delay 0 F10");
                self.choose_from_a_menu();
            }
            22..30 => self.press_one_of(repertoire::DIALOG_KEYS),
            30..90 => self.type_a_command(in_dialog),
            90..170 => self.click_a_control(),
            170..350 => self.click_a_tile(),
            350..380 => self.use_the_pointer_anywhere(),
            380..385 => self.paste(),
            385..500 => self.press_one_of(repertoire::SHORTCUTS),
            _ => self.press_one_of(repertoire::KEYS),
        }
        self.unseen += 1;
        // The answer comes once the program has caught up.
        self.app.gtk_minor_version();
        assert!(!self.app.has_complained(), "the program has complained");
    }

    /// Does what a window manager would.
    fn turn_to_the_top_window(&mut self) {
        let top = wait_for(|| self.app.desktop.top_window().ok_or("no window"));
        if top != self.window {
            self.app.enter_at_once(&top.0, &top.1);
            self.note(format!("turn to {:?}", top.1));
            self.window = top;
            wait_for(|| {
                self.look();
                let is_gone = self.app.desktop.top_window().as_ref() != Some(&self.window);
                let is_known = is_gone || !self.shown.is_empty();
                is_known.then_some(()).ok_or("the window shows nothing")
            });
            // In a file chooser the monkey would roam beyond its home.
            if self.shown.iter().any(|(_, name)| name == "Other Locations") {
                self.close();
                wait_for(|| match self.app.desktop.top_window() {
                    Some(top) if top != self.window => Ok(()),
                    top => Err(top),
                });
                self.turn_to_the_top_window();
            }
        }
    }

    /// A dialog may be gone by now, and then shows nothing.
    fn look(&mut self) {
        let frame = self.app.desktop.frame(&self.window.1);
        // It makes no difference to the monkey which tile is which.
        let tile = || "row of a large board".into();
        self.tree = frame
            .map(|frame| frame.walk(&self.tree))
            .unwrap_or_default();
        let seen = self.tree.0.iter().cloned();
        self.shown = seen
            .map(|it| (it.node, it.name.unwrap_or_else(tile)))
            .collect();
        self.unseen = 0;
        let stops = FLOOD_IT.stops.iter().chain(CONCENTRATION.stops);
        let shows = |sign: &&str| self.shown.iter().any(|(_, name)| name == sign);
        self.signs.extend(stops.map(|stop| stop.sign).filter(shows));
    }

    fn click_a_control(&mut self) {
        if self.unseen > LOOK_EVERY / 3 {
            self.look();
        }
        let mut named = self.shown.clone();
        named.retain(|(_, name)| !name.is_empty() && !name.starts_with("row "));
        named.shuffle(&mut self.rng);
        if self.rng.random_bool(0.3) {
            named.sort_by_key(|(_, name)| self.clicks.get(&self.key(name)));
        }
        // Rows of lists take clicks too, and what has the keyboard's focus is sure to be alive.
        let takes_clicks = |node: &Node| node.is_control() || node.is(State::Focusable);
        if let Some((node, name)) = named.into_iter().find(|(node, _)| takes_clicks(node)) {
            *self.clicks.entry(self.key(&name)).or_default() += 1;
            self.click(&node, &name);
            self.unseen = LOOK_EVERY;
            if matches!(node.role().as_str(), "toggle button" | "combo box") {
                self.choose_from_a_menu();
            }
        }
    }

    fn click_a_tile(&mut self) {
        if self.unseen > LOOK_EVERY {
            self.look();
        }
        let mut tiles = self.shown.clone();
        tiles.retain(|(_, name)| name.starts_with("row "));
        match tiles.choose(&mut self.rng) {
            Some((tile, name)) => self.click(tile, name),
            None => self.click_a_control(),
        }
    }

    fn click(&mut self, node: &Node, name: &str) {
        let (x, y, width, height) = node.extents();
        let times = if self.rng.random_bool(0.15) { 2 } else { 1 };
        // Near enough: the window's border is a few pixels wide.
        let (x, y) = (x + width / 2 + 3, y + height / 2 + 3);
        self.note(format!("aim at {name:?}"));
        self.point(x, y, &format!("click --delay 0 --repeat {times} 1"));
    }

    fn use_the_pointer_anywhere(&mut self) {
        // The header and the border would hand the window to a window manager.
        let (width, height) = self.size;
        let (x, y) = (20..width - 20, 60..height - 20);
        let [x, y, right, down] = [x, y, -160..160, -160..160].map(|it| self.rng.random_range(it));
        let drag = format!("mousedown 1 mousemove_relative -- {right} {down} mouseup 1");
        let clicks = ["1", "2", "3", "4", "5"].map(|button| format!("click --delay 0 {button}"));
        let gesture = match clicks.choose(&mut self.rng) {
            Some(click) if self.rng.random() => click,
            _ => &drag,
        };
        self.point(x, y, gesture);
    }

    fn point(&mut self, x: i32, y: i32, gesture: &str) {
        // A file chooser may have opened since the last look.
        if self.app.desktop.top_window().as_ref() != Some(&self.window) {
            return;
        }
        // What is scrolled out of sight has no place, and the border would begin to resize the window.
        let (window, x, y) = (&self.window.0, x.max(12), y.max(12));
        self.xdotool(&format!("mousemove --window {window} {x} {y} {gesture}"));
    }

    fn press_one_of(&mut self, keys: &str) {
        let keys: Vec<_> = keys.split_whitespace().collect();
        let key = keys.choose(&mut self.rng).unwrap();
        self.xdotool(&format!("key --delay 0 {key}"));
    }

    /// GTK 4.8 does not tell where a menu lies, so this goes by keys.
    fn choose_from_a_menu(&mut self) {
        let before = std::mem::take(&mut self.shown);
        let mut items = Vec::new();
        // The menu may take a moment, or the button may have none.
        for _ in 0..3 {
            std::thread::sleep(Duration::from_millis(30));
            self.look();
            items = self.shown.clone();
            items.retain(|it| !before.contains(it) && it.0.role().ends_with(" item"));
            items.retain(|(item, _)| item.is(State::Sensitive));
            if !items.is_empty() {
                break;
            }
        }
        let keys = items.iter().map(|(_, name)| self.key(name)).enumerate();
        if let Some((steps, key)) = keys.min_by_key(|(_, key)| self.clicks.get(key)) {
            self.note(format!("choose {:?}", key.1));
            *self.clicks.entry(key).or_default() += 1;
            self.xdotool(&format!("key --delay 0 {}Return", "Down ".repeat(steps)));
        }
    }

    /// Names that differ only in their numbers count as one.
    fn key(&self, name: &str) -> (String, String) {
        let kind = name.replace(|letter: char| letter.is_ascii_digit(), "");
        (self.window.1.clone(), kind)
    }

    fn type_a_command(&mut self, in_dialog: bool) {
        let line = repertoire::command(&mut self.rng, &self.commands);
        if !in_dialog {
            self.xdotool("key --delay 0 ctrl+l ctrl+a");
        }
        self.note(format!("type {line:?}"));
        self.app.type_text(&line);
        let leave = !in_dialog && self.rng.random_bool(0.9);
        self.xdotool(["key --delay 0 Return", "key --delay 0 Return Escape"][usize::from(leave)]);
        self.unseen = LOOK_EVERY;
    }

    fn paste(&mut self) {
        let text = repertoire::CLIPBOARDS.choose(&mut self.rng).unwrap();
        self.note(format!("copy {text:?}"));
        self.app.desktop.set_clipboard(text);
        self.xdotool("key --delay 0 ctrl+v");
    }

    fn resize(&mut self) {
        self.size = *SIZES.choose(&mut self.rng).unwrap();
        let (window, (width, height)) = (&self.window.0, self.size);
        self.xdotool(&format!("windowsize {window} {width} {height}"));
    }

    fn close(&mut self) {
        self.note("close".into());
        self.app.desktop.ask_to_close(&self.window.0);
    }

    fn reopen(&mut self) {
        self.note("end the program, and open it again".into());
        crate::saving_files::signal(self.app.id(), "TERM");
        assert!(self.app.wait_for_exit().success());
        self.app = self.app.desktop.open_poisoned();
        self.window = Default::default();
    }

    /// It fails if a dialog has just closed, which is no fault of the program.
    fn xdotool(&mut self, script: &str) {
        let words: Vec<_> = script.split(' ').collect();
        let done = self.app.desktop.xdotool(&words);
        assert!(done.is_ok() || self.window.1 != MAIN_WINDOW, "{done:?}");
        self.note(script.into());
    }

    fn note(&mut self, action: String) {
        self.diary.push(action);
    }
}

impl Drop for Monkey {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let last = &self.diary[self.diary.len().saturating_sub(60)..];
            eprintln!(
                "the last of {} steps:\n{}",
                self.diary.len(),
                last.join("\n")
            );
        }
    }
}

/// Gives links to a program that does nothing, so that no browser starts.
fn disarm_links(desktop: &Desktop) {
    let folder = desktop.home().join(".local/share/applications");
    fs::create_dir_all(&folder).unwrap();
    let entry = "[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\n";
    fs::write(folder.join("nothing.desktop"), entry).unwrap();
    let schemes = ["http", "https", "mailto", "file"];
    let defaults = schemes.map(|scheme| format!("x-scheme-handler/{scheme}=nothing.desktop\n"));
    let list = format!("[Default Applications]\n{}", defaults.concat());
    fs::write(folder.join("mimeapps.list"), list).unwrap();
}

#[test]
fn nothing_that_a_monkey_does_brings_a_crash_or_a_warning() {
    let number = |name, default| std::env::var(name).map_or(default, |it| it.parse().expect(name));
    let (actions, seed) = (
        number("FLOOD_MONKEY_ACTIONS", 1000),
        number("FLOOD_MONKEY_SEED", 1),
    );
    // Animations stay on, since a widget may go in the middle of one.
    let desktop = Desktop::stock();
    disarm_links(&desktop);
    // Without a button to close the window, any end of the program is a crash.
    desktop.set_gtk_setting(
        "gtk-cursor-blink=false\ngtk-decoration-layout=:\ngtk-font-name=Cantarell 11",
    );
    drop(Listener::orca_50(&desktop));
    let mut monkey = Monkey {
        app: desktop.open_poisoned(),
        rng: ChaCha8Rng::seed_from_u64(seed),
        commands: repertoire::command_names(&desktop),
        window: Default::default(),
        size: SIZES[0],
        shown: Vec::new(),
        unseen: 0,
        tree: Tree::default(),
        clicks: BTreeMap::new(),
        signs: BTreeSet::new(),
        diary: Vec::new(),
    };
    monkey.app.resize(SIZES[0].0, SIZES[0].1);
    monkey.app.set_up("deal 6 seed=1");
    (0..actions).for_each(|_| monkey.act());

    let windows: BTreeSet<_> = monkey.clicks.keys().map(|(window, _)| window).collect();
    let controls = monkey.clicks.len();
    println!("{actions} actions of seed {seed} clicked {controls} controls in {windows:?}");
    let stops = FLOOD_IT.stops.iter().chain(CONCENTRATION.stops);
    let missed = stops.filter(|stop| !monkey.signs.contains(stop.sign));
    println!(
        "places not seen: {:?}",
        Vec::from_iter(missed.map(|stop| stop.name))
    );
    assert!(windows.len() > 1, "the monkey has not found its way around");
}
