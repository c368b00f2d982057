//! What `make` says on systems that cannot build Flood, with stand-ins for their programs.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

/// Runs a script of `build-aux` where there are only the basic tools and these scripts. Returns
/// whether it succeeded, and all that it printed.
fn run(call: &str, scripts: &[(&str, &str)]) -> (bool, String) {
    let folder = tempfile::tempdir().unwrap();
    for tool in ["cat", "dirname", "dpkg", "env", "grep", "sed", "tr"] {
        symlink(format!("/usr/bin/{tool}"), folder.path().join(tool)).unwrap();
    }
    // A program that this process has just written may still be open in one of its children.
    for (name, script) in scripts {
        let path = folder.path().join(name);
        let write = Command::new("sh")
            .args(["-c", r#"printf '#!/bin/sh\n%s\n' "$1" >"$0""#])
            .arg(&path)
            .arg(script)
            .status();
        assert!(write.unwrap().success());
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let output = Command::new("/bin/sh")
        .args(["-c", &format!("build-aux/{call} 2>&1")])
        .env("PATH", folder.path())
        .output()
        .unwrap();
    (
        output.status.success(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

fn with_apt_offering(version: &str) -> (bool, String) {
    let policy = format!("echo '  Candidate: {version}'");
    let scripts = [
        ("apt-cache", policy.as_str()),
        ("apt-get", "echo apt-get $1"),
        ("dpkg-query", "exit 1"),
        ("id", "echo 0"),
    ];
    run("install-packages build", &scripts)
}

#[test]
fn an_old_gtk_is_named_before_anything_is_installed() {
    for version in ["4.6.9+ds-0ubuntu0.22.04.1", "(none)"] {
        let (succeeded, printed) = with_apt_offering(version);
        assert!(
            !succeeded && !printed.contains("apt-get install"),
            "{printed}"
        );
        assert!(
            printed.contains("GTK 4.8") && printed.contains("make flatpak"),
            "{printed}"
        );
    }
    let (succeeded, printed) = with_apt_offering("4.14.2+ds-1");
    assert!(
        succeeded && printed.contains("apt-get install"),
        "{printed}"
    );
}

#[test]
fn without_apt_only_a_build_on_the_host_needs_its_headers() {
    let (succeeded, printed) = run("install-packages build", &[]);
    assert!(!succeeded && printed.contains("make flatpak"), "{printed}");
    assert_eq!(run("install-packages flatpak", &[]), (true, String::new()));
}

#[test]
fn the_flatpak_names_all_that_it_lacks_at_once() {
    let (succeeded, printed) = run("build-flatpak", &[]);
    assert!(!succeeded);
    for need in [
        "flatpak-builder",
        "remote-add",
        "org.gnome.Sdk",
        "rust-stable",
    ] {
        assert!(printed.contains(need), "{printed}");
    }
}
