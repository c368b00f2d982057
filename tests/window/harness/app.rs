//! A running Flood: its process, and the window that has the focus.

use std::cell::{OnceCell, RefCell};
use std::fs::{self, File};
use std::process::{Command, ExitStatus, Stdio};
use std::rc::Rc;

use tempfile::NamedTempFile;
use x11rb::protocol::xproto::ConnectionExt;

use super::desktop::Process;
use super::routes::HOME;
use super::tree::{TILE, Tree};
use super::{Desktop, Node, Picture, wait_for, wait_until_eq};

/// Dropping it ends the program, and fails the test if GTK or Rust has complained on stderr.
pub struct App {
    process: RefCell<Process>,
    stderr: NamedTempFile,
    may_warn: bool,
    /// The title and the X id of the window that has the focus.
    pub(super) active: RefCell<(String, String)>,
    main_frame: OnceCell<Node>,
    /// The last walk of the window that has the focus.
    pub(super) last_walk: RefCell<Tree>,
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

    pub(super) fn active_frame(&self) -> Node {
        wait_for(|| {
            assert_eq!(self.exit_status(), None, "the program has ended");
            self.desktop.frame(&self.active.borrow().0)
        })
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
