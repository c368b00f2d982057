//! Flood's window, as a player uses it.

use std::cell::{OnceCell, RefCell};
use std::fs::{self, File};
use std::process::{Command, ExitStatus, Stdio};
use std::rc::Rc;

use tempfile::NamedTempFile;
use x11rb::protocol::xproto::ConnectionExt;

use super::desktop::Process;
use super::routes::HOME;
use super::tree::{TILE, Tree};
use super::{Desktop, Node, Picture, Place, State, wait_for, wait_until_eq};

/// Dropping it ends the program, and fails the test if GTK or Rust has complained on stderr.
pub struct App {
    process: RefCell<Process>,
    stderr: NamedTempFile,
    may_warn: bool,
    /// The title and the X id of the window that has the focus.
    active: RefCell<(String, String)>,
    main_frame: OnceCell<Node>,
    /// The last walk of the window that has the focus.
    last_walk: RefCell<Tree>,
    pub desktop: Rc<Desktop>,
}

impl App {
    /// Opens the window on a desktop of its own.
    pub fn open() -> Self {
        Desktop::new().open()
    }

    /// The window is ready when it shows a board, or home, as a later launch may.
    pub fn launch(desktop: &Rc<Desktop>, command: &mut Command) -> Self {
        let app = Self::launch_until(desktop, command, "Main Menu");
        wait_for(|| {
            app.settle();
            let tree = app.walk();
            let has_board = tree.find(true, |name| name.starts_with(TILE)).is_some();
            let is_home = tree.find(false, |name| name == HOME).is_none();
            (has_board || is_home)
                .then_some(())
                .ok_or("neither a board nor home")
        });
        app
    }

    /// The window is ready when it shows an object whose name starts with `sign`.
    pub fn launch_until(desktop: &Rc<Desktop>, command: &mut Command, sign: &str) -> Self {
        let app = Self::spawn(desktop, command);
        app.enter("Flood");
        app.find_starting(sign);
        let version = app.gtk_minor_version().to_string();
        if let Ok(wanted) = std::env::var("FLOOD_TEST_GTK") {
            assert_eq!(version, wanted, "the program runs on another GTK");
        }
        app
    }

    /// For a program that is on no accessibility bus, and so can only be typed at.
    pub fn launch_unread(desktop: &Rc<Desktop>, command: &mut Command) -> Self {
        let mut app = Self::spawn(desktop, command);
        // GTK itself warns that the bus is missing.
        app.may_warn = true;
        let id = desktop.window("Flood");
        desktop.focus(&id).unwrap();
        wait_for(|| {
            let picture = desktop.screenshot(&id);
            let middle = picture.pixel(picture.width / 2, picture.height / 2);
            (middle != [0; 3]).then_some(()).ok_or("not drawn")
        });
        app.settle();
        app
    }

    fn spawn(desktop: &Rc<Desktop>, command: &mut Command) -> Self {
        let stderr = NamedTempFile::new().unwrap();
        command
            .stdin(Stdio::null())
            .stderr(File::create(stderr.path()).unwrap());
        Self {
            process: RefCell::new(Process(command.spawn().unwrap())),
            stderr,
            may_warn: false,
            active: RefCell::default(),
            main_frame: OnceCell::new(),
            last_walk: RefCell::default(),
            desktop: desktop.clone(),
        }
    }

    /// Turns to the window or dialog with that title, as a window manager would.
    pub fn enter(&self, title: &str) {
        // Left where it is, the pointer would preview a move, or raise a tooltip that takes a click.
        self.desktop.park_pointer();
        let id = self.desktop.window(title);
        self.desktop.focus(&id).unwrap();
        self.active.replace((title.into(), id));
        self.last_walk.take();
        self.settle();
        // The X server shows a window before the program has laid it out.
        wait_until_eq(|| self.active_frame().extents().2 > 0, true);
    }

    /// As [`App::enter`], for a window that may be closing.
    pub fn enter_at_once(&self, id: &str, title: &str) {
        self.desktop.focus(id).ok();
        self.look_at(id, title);
    }

    /// Reads that window from now on, and leaves the focus where it is.
    pub fn look_at(&self, id: &str, title: &str) {
        self.active.replace((title.into(), id.into()));
        self.last_walk.take();
    }

    /// Takes the pointer and the focus away, as if to another program.
    pub fn turn_away(&self) {
        self.desktop.park_pointer();
        self.desktop
            .focus(&self.desktop.root().to_string())
            .unwrap();
        self.settle();
    }

    /// Waits for the dialog that has the focus to close, and turns to the main window.
    #[track_caller]
    pub fn leave_dialog(&self) {
        wait_until_eq(|| self.desktop.has_window(&self.active.borrow().0), false);
        self.enter("Flood");
    }

    /// Waits until the program is idle and has painted. Every method that gives input ends with this,
    /// unless it says otherwise.
    #[track_caller]
    pub fn settle(&self) {
        self.desktop.wait_until_idle(self.id());
    }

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

    /// The middle of an object in its X window, once it is laid out.
    #[track_caller]
    pub fn center(&self, node: &Node) -> (i32, i32) {
        let (x, y, width, height) = wait_for(|| {
            self.settle();
            Some(node.extents())
                .filter(|it| it.2 > 0)
                .ok_or("it has no size")
        });
        let border = self.border();
        (x + width / 2 + border, y + height / 2 + border)
    }

    /// Without a compositor, GTK draws a border around the window's content.
    pub fn border(&self) -> i32 {
        let content = self.active_frame().children()[0].extents();
        (self.size().0 - content.2) / 2 - content.0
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

    /// The width and the height of the X window that has the focus.
    pub fn size(&self) -> (i32, i32) {
        let window = self.active.borrow().1.parse().unwrap();
        let geometry = self.desktop.x.get_geometry(window).unwrap().reply();
        let geometry = geometry.expect("the window is there");
        (geometry.width.into(), geometry.height.into())
    }

    pub fn screenshot(&self) -> Picture {
        self.desktop.screenshot(&self.active.borrow().1)
    }

    pub fn screenshot_around(&self, point: (i32, i32), reach: i32) -> Picture {
        let window = self.active.borrow().1.parse().unwrap();
        Picture::around(&self.desktop.x, window, point, reach)
    }

    /// All that shows in the window that has the focus.
    pub fn nodes(&self) -> Vec<Node> {
        self.walk_again().0.into_iter().map(|it| it.node).collect()
    }

    pub fn names(&self) -> Vec<String> {
        self.named_nodes()
            .into_iter()
            .map(|(_, name)| name)
            .filter(|name| !name.is_empty())
            .collect()
    }

    /// Whether an object of that name shows now.
    pub fn shows(&self, name: &str) -> bool {
        self.walk()
            .find(name.starts_with(TILE), |found| found == name)
            .is_some()
    }

    /// Waits for an object of that name to show.
    #[track_caller]
    pub fn find(&self, name: &str) -> Node {
        self.find_where(name, name.starts_with(TILE), |found| found == name)
    }

    /// As [`App::find`], until the object has a size. The one found first may be on its way out.
    #[track_caller]
    pub fn find_laid_out(&self, name: &str) -> Node {
        wait_for(|| {
            let node = self.find(name);
            (node.extents().2 > 0)
                .then_some(node)
                .ok_or(format!("{name:?} has no size"))
        })
    }

    #[track_caller]
    pub fn find_starting(&self, start: &str) -> Node {
        self.find_where(start, start.starts_with(TILE), |found| {
            found.starts_with(start)
        })
    }

    #[track_caller]
    pub fn find_containing(&self, part: &str) -> Node {
        self.find_where(part, true, |found| found.contains(part))
    }

    /// What the names of the cells or cards say after their place, in reading order.
    pub fn tiles(&self) -> Vec<String> {
        let known = self.last_walk.borrow().tiles_again();
        known
            .unwrap_or_else(|| self.names())
            .into_iter()
            .filter(|name| name.starts_with(TILE))
            .filter_map(|name| Some(name.splitn(3, ", ").nth(2)?.to_owned()))
            .collect()
    }

    pub fn tile(&self, row: usize, column: usize) -> Node {
        self.find_starting(&format!("row {row}, column {column},"))
    }

    /// The name of the object that has the keyboard's focus.
    pub fn focused(&self) -> String {
        self.walk_again()
            .focused()
            .map(|node| node.name())
            .unwrap_or_default()
    }

    pub fn id(&self) -> u32 {
        self.process.borrow().0.id()
    }

    /// The 8 of GTK 4.8, as the running program tells it.
    pub fn gtk_minor_version(&self) -> u32 {
        let frame = self.main_frame.get_or_init(|| self.active_frame());
        let version = frame.toolkit_version();
        version.split('.').nth(1).unwrap().parse().unwrap()
    }

    /// Whether GTK or Rust has done so on stderr.
    pub fn has_complained(&self) -> bool {
        let stderr = self.stderr();
        let words = &["WARNING", "CRITICAL", "ERROR", "panicked"][usize::from(self.may_warn)..];
        // GTK miscounts presses in any program: a click on a bare window's border brings this.
        let is_ours = |line: &&str| !line.contains("Broken accounting of active state");
        let mut lines = stderr.lines().filter(is_ours);
        lines.any(|line| words.iter().any(|word| line.contains(word)))
    }

    fn stderr(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.stderr.path()).unwrap()).into()
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        wait_for(|| self.exit_status().ok_or("still running"))
    }

    fn exit_status(&self) -> Option<ExitStatus> {
        self.process.borrow_mut().0.try_wait().unwrap()
    }

    #[track_caller]
    fn find_where(&self, sought: &str, may_be_tile: bool, accept: impl Fn(&str) -> bool) -> Node {
        if let Some(node) = self.last_walk.borrow().find_again(may_be_tile, &accept) {
            return node;
        }
        let mut tries = 0;
        wait_for(|| {
            tries += 1;
            // Now and then in full, since a container may have been given the name.
            let tree = if tries % 4 == 0 {
                self.walk()
            } else {
                self.walk_again()
            };
            let found = tree.find(may_be_tile, &accept).map(|it| it.node.clone());
            found.ok_or_else(|| {
                let mut names: Vec<_> = tree.0.into_iter().filter_map(|it| it.name).collect();
                names.retain(|name| !name.is_empty() && !name.starts_with(TILE));
                format!("no {sought:?} among {names:?}")
            })
        })
    }

    pub fn named_nodes(&self) -> Vec<(Node, String)> {
        self.walk().named()
    }

    fn walk(&self) -> Tree {
        self.last_walk.take();
        self.walk_again()
    }

    fn walk_again(&self) -> Tree {
        let earlier = self.last_walk.take();
        let tree = wait_for(|| {
            let tree = self.active_frame().walk(&earlier);
            (!tree.0.is_empty()).then_some(tree).ok_or("nothing shows")
        });
        self.last_walk.replace(tree.clone());
        tree
    }

    fn active_frame(&self) -> Node {
        wait_for(|| {
            assert_eq!(self.exit_status(), None, "the program has ended");
            self.desktop.frame(&self.active.borrow().0)
        })
    }

    fn xdotool(&self, arguments: &[&str]) {
        self.desktop.xdotool(arguments).unwrap();
    }
}

impl Drop for App {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let (status, stderr) = (self.exit_status(), self.stderr());
            eprintln!("the program's status is {status:?}, and its stderr:\n{stderr}");
        } else {
            assert!(!self.has_complained(), "{}", self.stderr());
        }
    }
}
