//! The `flood` program.

fn main() -> std::process::ExitCode {
    flood::run()
}
