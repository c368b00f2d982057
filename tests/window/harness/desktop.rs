//! An X server, a session bus and a home folder, all private to one test.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::time::{Duration, Instant};

use gtk::gio;
use tempfile::TempDir;
use x11rb::rust_connection::RustConnection;

use super::{App, Node, Picture, accessible};

/// A child process that does not outlive the test.
pub struct Process(pub Child);

impl Process {
    /// Starts a server, and returns the line with which it says that it is ready.
    fn serve(command: &mut Command) -> (Self, String) {
        let spawned = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut child = spawned.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        (Self(child), line.trim().to_owned())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            // Unlike `Child::kill`, this lets a server remove its socket.
            Command::new("kill")
                .arg(self.0.id().to_string())
                .status()
                .ok();
            // A program that hangs cannot answer that.
            let start = Instant::now();
            while matches!(self.0.try_wait(), Ok(None)) && start.elapsed() < *super::PATIENCE {
                std::thread::sleep(Duration::from_millis(2));
            }
            self.0.kill().ok();
            self.0.wait().ok();
        }
    }
}

pub struct Desktop {
    pub(super) accessibility: gio::DBusConnection,
    pub(super) x: RustConnection,
    environment: Vec<(&'static str, String)>,
    _servers: [Process; 2],
    home: TempDir,
}

impl Desktop {
    /// A desktop on which nothing moves, and which spares the time that OpenGL takes to load.
    pub fn new() -> Rc<Self> {
        let mut desktop = Self::start(&["-extension", "GLX"], "gtk-enable-animations=false");
        let no_egl = ("__EGL_VENDOR_LIBRARY_FILENAMES", String::new());
        desktop.environment.push(no_egl);
        Rc::new(desktop)
    }

    /// A desktop with GTK's defaults: animation and OpenGL.
    pub fn stock() -> Rc<Self> {
        Rc::new(Self::start(&[], ""))
    }

    fn start(x_options: &[&str], settings: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().display().to_string();
        // As the system's settings, these lie under a test's own. A program whose cursor blinks is never idle.
        let system = home.path().join("etc");
        write_gtk_settings(&system, &format!("gtk-cursor-blink=false\n{settings}"));
        let screen = [
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1400x1024x24",
            "-nolisten",
            "tcp",
            "-noreset",
            // On a busy machine, a key may stay down for long enough to repeat.
            "-r",
        ];
        let (x_server, display) = Process::serve(Command::new("Xvfb").args(screen).args(x_options));
        let mut environment = vec![
            ("DISPLAY", format!(":{display}")),
            ("HOME", path.clone()),
            ("XDG_RUNTIME_DIR", path),
            ("XDG_CONFIG_DIRS", system.display().to_string()),
        ];
        let fixed = [
            ("LANG", "C.UTF-8"),
            ("GSK_RENDERER", "cairo"),
            ("GSETTINGS_BACKEND", "memory"),
            ("GIO_USE_VFS", "local"),
            ("ADW_DISABLE_PORTAL", "1"),
            ("RUST_BACKTRACE", "1"),
        ];
        environment.extend(fixed.map(|(name, value)| (name, value.to_owned())));
        environment.push(("PATH", std::env::var("PATH").unwrap()));

        let mut daemon = Command::new("dbus-daemon");
        daemon
            .args(["--session", "--print-address"])
            .env_clear()
            .envs(environment.iter().cloned());
        let (bus, address) = Process::serve(&mut daemon);
        let accessibility = accessible::connect(&address);
        let descriptions = "object:property-change:accessible-description";
        accessible::register(&accessibility, descriptions);
        environment.push(("DBUS_SESSION_BUS_ADDRESS", address));
        Self {
            accessibility,
            x: x11rb::connect(Some(&environment[0].1)).unwrap().0,
            environment,
            _servers: [bus, x_server],
            home,
        }
    }

    /// Another session bus and its address. It starts no service, so no accessibility bus either.
    pub fn bus_without_services(&self) -> (Process, String) {
        let config = self.home().join("bus.conf");
        let text = "<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen>\
                    <policy context='default'><allow own='*'/><allow send_destination='*'/>\
                    <allow receive_sender='*'/></policy></busconfig>";
        std::fs::write(&config, text).unwrap();
        let mut daemon = self.command("dbus-daemon");
        Process::serve(
            daemon
                .args(["--print-address", "--config-file"])
                .arg(config),
        )
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// A program as it would be started on this desktop.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(self.environment.iter().cloned())
            .current_dir(self.home());
        command
    }

    /// Flood, with no arguments yet.
    pub fn flood(&self) -> Command {
        self.gtk_program(&program())
    }

    /// A program in Flood's environment, with the GTK that is being tested.
    pub fn gtk_program(&self, path: &str) -> Command {
        // The tests themselves may run under nohup.
        let mut command = self.command("/usr/bin/env");
        command.args(["--default-signal", path]).envs(libraries());
        command
    }

    /// The words that start Flood's window, for another program to run.
    pub fn call_of_flood(&self) -> Vec<String> {
        let settings = libraries().into_iter();
        let settings = settings.map(|(name, value)| format!("{name}={value}"));
        let call = ["env".into()].into_iter().chain(settings);
        call.chain([program(), "--gui".into()]).collect()
    }

    /// Opens Flood's window.
    pub fn open(self: &Rc<Self>) -> App {
        App::launch(self, self.flood().arg("--gui"))
    }

    /// Opens it with freed memory overwritten, so that a use of it shows at once.
    pub fn open_poisoned(self: &Rc<Self>) -> App {
        let mut flood = self.flood();
        flood.envs([
            ("G_SLICE", "always-malloc"),
            ("MALLOC_PERTURB_", "165"),
            ("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0"),
        ]);
        App::launch_until(self, flood.arg("--gui"), "Main Menu")
    }

    /// The accessible object of the window with that title.
    pub fn frame(&self, title: &str) -> Result<Node, String> {
        Node::window(&self.accessibility, title)
    }

    /// What the program prints when it plays `script` as text.
    pub fn text(&self, script: &str) -> String {
        let path = self.home().join("script");
        std::fs::write(&path, script).unwrap();
        let output = self
            .flood()
            .stdin(std::fs::File::open(path).unwrap())
            .output()
            .unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    /// A connection to the X server.
    pub fn connect(&self) -> RustConnection {
        x11rb::connect(Some(&self.environment[0].1)).unwrap().0
    }

    /// Sets lines of GTK's `settings.ini`, in place of earlier ones, for programs that start from now on.
    pub fn set_gtk_setting(&self, setting: &str) {
        write_gtk_settings(&self.home().join(".config"), setting);
    }

    /// Runs xdotool, and returns what it printed.
    pub fn xdotool(&self, arguments: &[&str]) -> Result<String, String> {
        let output = self
            .command("xdotool")
            .args(arguments)
            .output()
            .expect("xdotool is installed");
        let text = |bytes| String::from_utf8_lossy(bytes).trim().to_owned();
        if output.status.success() {
            Ok(text(&output.stdout))
        } else {
            Err(format!("{arguments:?}: {}", text(&output.stderr)))
        }
    }

    pub fn screenshot(&self, window: &str) -> Picture {
        Picture::of(&self.x, window.parse().unwrap())
    }

    pub fn set_clipboard(&self, text: &str) {
        let mut xclip = self.command("xclip");
        xclip
            .args(["-selection", "clipboard"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        // xclip leaves a child to serve the text, which ends with the X server.
        let mut child = xclip.spawn().expect("xclip is installed");
        child
            .stdin
            .take()
            .unwrap()
            .write_all(text.as_bytes())
            .unwrap();
        child.wait().unwrap();
        super::wait_until_eq(|| self.clipboard(), text);
    }

    pub fn clipboard(&self) -> String {
        let output = self
            .command("xclip")
            .args(["-selection", "clipboard", "-out"])
            .output()
            .unwrap();
        String::from_utf8(output.stdout).unwrap()
    }
}

fn write_gtk_settings(config: &Path, lines: &str) {
    let folder = config.join("gtk-4.0");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(
        folder.join("settings.ini"),
        format!("[Settings]\n{lines}\n"),
    )
    .unwrap();
}

/// `FLOOD_TEST_PROGRAM` names an installed copy to run in place of this build.
fn program() -> String {
    std::env::var("FLOOD_TEST_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_flood").into())
}

/// `FLOOD_TEST_LIBRARIES` names a folder with another GTK.
fn libraries() -> Vec<(&'static str, String)> {
    let Ok(folder) = std::env::var("FLOOD_TEST_LIBRARIES") else {
        return Vec::new();
    };
    // The file chooser aborts on the settings schemas of another version.
    let schemas = format!("{folder}/../share/glib-2.0/schemas");
    vec![
        ("LD_LIBRARY_PATH", folder),
        ("GSETTINGS_SCHEMA_DIR", schemas),
    ]
}
