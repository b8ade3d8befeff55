//! Lets a file that is being written take its place before a signal ends the program.

use std::sync::{PoisonError, RwLock};

/// Shared by all who have a temporary file. A signal waits to hold it alone.
static WRITING: RwLock<()> = RwLock::new(());

/// No signal ends the program until `write` is done, if they are [deferred](defer).
pub(crate) fn uninterrupted<T>(write: impl FnOnce() -> T) -> T {
    let _writing = WRITING.read().unwrap_or_else(PoisonError::into_inner);
    write()
}

/// To be called before any thread starts, since each inherits the blocked signals. It installs no
/// handler, so a signal that is ignored, as under `nohup`, stays ignored.
#[cfg(unix)]
pub(crate) fn defer() {
    use nix::sys::signal::{SigSet, Signal, raise};

    let signals =
        SigSet::from_iter([Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP, Signal::SIGQUIT]);
    let relay = move || -> nix::Result<()> {
        loop {
            let signal = signals.wait()?;
            let _alone = WRITING.write();
            SigSet::from(signal).thread_unblock()?;
            raise(signal)?;
            signals.thread_block()?;
        }
    };
    if signals.thread_block().is_ok() && std::thread::Builder::new().spawn(relay).is_err() {
        // With no thread to pass them on, they must act at once.
        let _ = signals.thread_unblock();
    }
}

#[cfg(windows)]
pub(crate) fn defer() {
    const STATUS_CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();
    // If this fails, Ctrl-C acts at once.
    let _ = ctrlc::set_handler(|| {
        let _alone = WRITING.write();
        std::process::exit(STATUS_CONTROL_C_EXIT);
    });
}

#[cfg(not(any(unix, windows)))]
pub(crate) fn defer() {}
