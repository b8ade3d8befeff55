//! How a failure, or a panic, reaches C.

use std::any::Any;
use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use dg_kit::{Error, ErrorKind};

use crate::owned::{Store, hand_over};

/// What sort of failure an error is. Later releases may add kinds.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DgErrorKind {
    /// A spec, a map or another argument is wrong in itself, or names what the map lacks.
    Input = 1,
    /// No map of this seed meets the spec.
    Unmet = 2,
    /// The map has no solution. A generated one always has.
    Unwinnable = 3,
    /// The search for a solution gave up, so the map may have one or not.
    Undecided = 4,
    /// The format cannot hold the map with these options.
    Export = 5,
    /// The work was cancelled.
    Cancelled = 6,
    /// dg has a fault. All handles can still be used.
    Internal = 7,
}

/// Why a function returned NULL.
#[repr(C)]
pub struct DgError {
    /// What sort of failure it is.
    pub kind: DgErrorKind,
    /// What is wrong.
    pub message: *const c_char,
    /// The field, option or argument at fault, such as `grid.cols`, or NULL.
    pub field: *const c_char,
    /// The line of the mistake in the text that was read, from 1, or else 0.
    pub line: usize,
    /// Its character in that line, from 1, or else 0.
    pub column: usize,
    /// What might mend it.
    pub hints: *const *const c_char,
    /// Their count.
    pub hint_count: usize,
}

/// Where a function puts its error, or NULL when it succeeds. Pass NULL if you want none.
pub type DgErrorOut<'a> = Option<&'a mut MaybeUninit<*mut DgError>>;

/// The result of `work` for C to own, or else NULL and an error.
pub(crate) fn answer<T>(
    error: DgErrorOut,
    work: impl FnOnce(&Store) -> Result<T, Error>,
) -> *mut T {
    // Handles never change, so a panic cannot leave one half changed.
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        let store = Store::default();
        work(&store).map(|value| hand_over(value, store))
    }));
    if let Some(error) = error {
        error.write(match &outcome {
            Ok(Ok(_)) => ptr::null_mut(),
            Ok(Err(failure)) => told(kind_of(failure), failure),
            Err(panic) => told(DgErrorKind::Internal, &fault(panic.as_ref())),
        });
    }
    outcome.ok().and_then(Result::ok).unwrap_or(ptr::null_mut())
}

fn kind_of(error: &Error) -> DgErrorKind {
    match error.kind {
        ErrorKind::Input => DgErrorKind::Input,
        ErrorKind::Unmet => DgErrorKind::Unmet,
        ErrorKind::Unwinnable => DgErrorKind::Unwinnable,
        ErrorKind::Undecided => DgErrorKind::Undecided,
        ErrorKind::Export => DgErrorKind::Export,
        ErrorKind::Cancelled => DgErrorKind::Cancelled,
        _ => DgErrorKind::Internal,
    }
}

fn fault(panic: &(dyn Any + Send)) -> Error {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let words = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
    let mut error = Error::new(ErrorKind::Input, format_args!("dg has a fault: {words}"));
    error.hints.push("please report it, with the spec and the seed".into());
    error
}

fn told(kind: DgErrorKind, error: &Error) -> *mut DgError {
    let store = Store::default();
    let error = DgError {
        kind,
        message: store.text(&error.message),
        field: store.optional_text(error.field.as_deref()),
        line: error.place.map_or(0, |place| place.line),
        column: error.place.map_or(0, |place| place.column),
        hints: store.texts(&error.hints),
        hint_count: error.hints.len(),
    };
    hand_over(error, store)
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;
    use crate::owned::dg_free;

    #[test]
    fn a_panic_becomes_an_error_with_all_its_words() {
        let mut error = MaybeUninit::uninit();
        assert!(answer::<u8>(Some(&mut error), |_| panic!("out of\0step")).is_null());
        // SAFETY: `answer` has written an error, which is freed last.
        unsafe {
            let error = error.assume_init();
            assert_eq!((*error).kind, DgErrorKind::Internal);
            assert_eq!(CStr::from_ptr((*error).message), c"dg has a fault: out of\u{fffd}step");
            dg_free(error.cast());
        }
    }
}
