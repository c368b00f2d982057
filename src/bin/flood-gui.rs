//! `flood-gui`: the whole program, with GTK linked in.

fn main() -> std::process::ExitCode {
    flood::run()
}
