//! What a player does to the window: keys, the pointer and its size.

use std::path::Path;

use super::{App, Node, Place, State, wait_for, wait_until_eq};

impl App {
    /// Presses keys, as xdotool names them, separated by spaces.
    #[track_caller]
    pub fn keys(&self, keys: &str) {
        self.keys_without_waiting(keys);
        self.settle();
    }

    /// For watching what follows a key as it happens.
    pub fn keys_without_waiting(&self, keys: &str) {
        let mut arguments = vec!["key", "--delay", "0"];
        arguments.extend(keys.split(' '));
        self.xdotool(&arguments);
    }

    /// This does not wait.
    pub fn type_text(&self, text: &str) {
        self.xdotool(&["type", "--delay", "0", "--", text]);
    }

    /// Types lines into the entry, which keeps the focus.
    #[track_caller]
    pub fn command(&self, lines: &str) {
        self.keys_without_waiting("ctrl+l");
        // For xdotool, a carriage return is the Return key.
        self.type_text(
            &lines
                .lines()
                .flat_map(|line| [line, "\r"])
                .collect::<String>(),
        );
        self.settle();
    }

    /// Types lines into the entry, and returns to the board.
    pub fn set_up(&self, lines: &str) {
        self.command(lines);
        self.leave_entry();
    }

    /// Closes the log and returns to the board. Escape alone would go up a level if the entry had
    /// lost the focus.
    pub fn leave_entry(&self) {
        self.keys("ctrl+l Escape");
    }

    /// Clicks the object of that name.
    #[track_caller]
    pub fn click(&self, name: &str) {
        let node = wait_for(|| {
            let node = self.find_laid_out(name);
            node.is(State::Sensitive)
                .then_some(node)
                .ok_or("it is disabled")
        });
        self.click_at(&[self.center(&node)]);
    }

    /// Does the default action of the object of that name, as a screen reader's user would.
    #[track_caller]
    pub fn activate(&self, name: &str) {
        self.find(name).activate();
        self.settle();
    }

    /// As [`App::activate`], for the control of that name rather than a label, once it can be used.
    #[track_caller]
    pub fn operate(&self, name: &str) {
        let control = wait_for(|| {
            let mut nodes = self.named_nodes().into_iter();
            let found = nodes.find(|(node, found)| {
                found == name && node.is_control() && node.is(State::Sensitive)
            });
            found.ok_or(format!("no control {name:?}"))
        })
        .0;
        // A menu button leaves its work to a button inside it.
        let inner = control.children().into_iter().find(Node::is_control);
        inner.unwrap_or(control).activate();
        self.settle();
    }

    /// Answers the file chooser with that title, and turns to the main window.
    pub fn choose_file(&self, title: &str, file: &Path) {
        self.enter(title);
        self.keys("ctrl+l ctrl+a");
        // Typing would race the chooser's completion, and it takes Return only after a look-up.
        self.desktop.set_clipboard(file.to_str().unwrap());
        self.keys("ctrl+v");
        // Aimed at the chooser, xdotool would die with it, and leave the key down.
        let press_return = || {
            self.xdotool(&["key", "Return", "sleep", "0.3"]);
            self.desktop.has_window(title)
        };
        wait_until_eq(press_return, false);
        self.leave_dialog();
    }

    /// Opens the preferences, turns on the switch of that name, and closes them again.
    pub fn turn_on(&self, name: &str) {
        self.visit(Place::Preferences);
        self.click(name);
        wait_until_eq(
            || {
                self.named_nodes()
                    .iter()
                    .any(|(node, found)| found.contains(name) && node.is(State::Checked))
            },
            true,
        );
        self.keys("Escape");
        self.leave_dialog();
    }

    /// Clicks each point, with no pause between them.
    pub fn click_at(&self, points: &[(i32, i32)]) {
        let id = self.active.borrow().1.clone();
        let script: Vec<_> = points
            .iter()
            .map(|(x, y)| format!("mousemove --window {id} {x} {y} click --delay 0 1"))
            .collect();
        self.xdotool(&script.join(" ").split(' ').collect::<Vec<_>>());
        self.settle();
    }

    pub fn drag(&self, from: (i32, i32), to: (i32, i32)) {
        self.point_at(from);
        self.xdotool(&["mousedown", "1"]);
        self.point_at(to);
        self.xdotool(&["mouseup", "1"]);
        self.settle();
    }

    pub fn point_at(&self, (x, y): (i32, i32)) {
        self.xdotool(&[
            "mousemove",
            "--window",
            &self.active.borrow().1,
            &x.to_string(),
            &y.to_string(),
        ]);
        self.settle();
    }

    /// Fails if the window will not take that size.
    #[track_caller]
    pub fn resize(&self, width: i32, height: i32) {
        let (id, size) = (
            self.active.borrow().1.clone(),
            [width, height].map(|it| it.to_string()),
        );
        // A layout that is under way asks for the old size again. A window manager would refuse.
        let insist = || {
            self.xdotool(&["windowsize", &id, &size[0], &size[1]]);
            self.settle();
            self.size()
        };
        wait_until_eq(insist, (width, height));
    }

    fn xdotool(&self, arguments: &[&str]) {
        self.desktop.xdotool(arguments).unwrap();
    }
}
