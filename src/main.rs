//! The `sanziqi` program.

fn main() -> std::process::ExitCode {
    sanziqi::run()
}
