//! `flood`: the text games and the solver. For a window, it becomes `flood-gui`.

fn main() -> std::process::ExitCode {
    flood::launch()
}
