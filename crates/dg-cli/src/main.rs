//! The `dg` command.

fn main() -> std::process::ExitCode {
    dg_cli::defer_signals();
    dg_cli::run(std::env::args_os())
}
