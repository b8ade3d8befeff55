//! The `dg` command.

/// glibc's allocator hands a large map's memory back after each seed, and fetches it again page by page.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    dg_cli::defer_signals();
    dg_cli::run(std::env::args_os())
}
