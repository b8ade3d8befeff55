//! Long work without the GIL that still obeys Ctrl-C. Python runs signal handlers only on its main
//! thread, and only when asked to, so the caller's thread must keep asking.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use pyo3::prelude::*;

/// Asking takes the GIL, which a busy Python thread gives up only every 5 ms.
const PAUSE: Duration = Duration::from_millis(50);

fn check_signals() -> PyResult<()> {
    // An interpreter that is shutting down has no handlers to run.
    Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()))
}

/// Does `work` on this thread. It must often call what it is given, and end if that breaks.
pub(crate) fn on_this_thread<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&mut dyn FnMut() -> ControlFlow<()>) -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        let mut asked = Instant::now();
        let mut signals = Ok(());
        let done = work(&mut || {
            if signals.is_ok() && asked.elapsed() >= PAUSE {
                signals = check_signals();
                asked = Instant::now();
            }
            if signals.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        signals.map(|()| done)
    })
}

/// The same for work that has threads of its own, any of which may call what it is given.
pub(crate) fn on_other_threads<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&(dyn Fn() -> ControlFlow<()> + Sync)) -> T + Send,
) -> PyResult<T> {
    let stopped = AtomicBool::new(false);
    let go_on = || match stopped.load(Ordering::Relaxed) {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    };
    py.detach(|| {
        thread::scope(|scope| {
            let (working, ended) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, || {
                let _hangs_up_at_the_end = working;
                work(&go_on)
            })?;
            while ended.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                check_signals().inspect_err(|_| stopped.store(true, Ordering::Relaxed))?;
            }
            Ok(worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
        })
    })
}
