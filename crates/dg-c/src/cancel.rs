//! Stopping work from another thread.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::owned::{Store, hand_over};

/// A flag by which one thread stops `dg_generate` on others.
pub struct DgCancel(AtomicBool);

impl DgCancel {
    pub(crate) fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A flag that is not yet raised.
#[unsafe(no_mangle)]
pub extern "C" fn dg_cancel_new() -> *mut DgCancel {
    hand_over(DgCancel(AtomicBool::new(false)), Store::default())
}

/// Raises it for good, and returns at once. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn dg_cancel_request(cancel: Option<&DgCancel>) {
    if let Some(cancel) = cancel {
        cancel.0.store(true, Ordering::Relaxed);
    }
}
