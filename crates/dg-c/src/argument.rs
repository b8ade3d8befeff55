//! What C passes in, checked as far as it can be.

use std::ffi::{CStr, c_char};
use std::marker::PhantomData;
use std::{ptr, slice};

use dg_kit::{Error, FieldError, Source, Syntax};

/// UTF-8 that ends in a NUL. dg reads it during the call, and does not keep it.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct DgText<'a>(*const c_char, PhantomData<&'a CStr>);

impl<'a> From<&'a CStr> for DgText<'a> {
    fn from(text: &'a CStr) -> Self {
        DgText(text.as_ptr(), PhantomData)
    }
}

impl Default for DgText<'_> {
    fn default() -> Self {
        DgText(ptr::null(), PhantomData)
    }
}

impl<'a> DgText<'a> {
    pub(crate) fn optional(self, name: &str) -> Result<Option<&'a str>, Error> {
        if self.0.is_null() {
            return Ok(None);
        }
        // SAFETY: Rust makes one only of a `CStr`, and the header asks C for a string.
        let text = unsafe { CStr::from_ptr(self.0) };
        text.to_str().map(Some).map_err(|_| wrong(name, "in another encoding", "UTF-8"))
    }

    pub(crate) fn required(self, name: &str) -> Result<&'a str, Error> {
        self.optional(name)?.ok_or_else(|| wrong(name, "NULL", "text"))
    }
}

pub(crate) fn handle<'a, T>(handle: Option<&'a T>, name: &str) -> Result<&'a T, Error> {
    handle.ok_or_else(|| wrong(name, "NULL", "a handle from a call that succeeded"))
}

/// # Safety
/// `first` is NULL, or points to `count` values that outlive the call.
pub(crate) unsafe fn array<'a, T>(
    first: *const T,
    count: usize,
    name: &str,
) -> Result<&'a [T], Error> {
    match (count, first.is_null()) {
        (0, _) => Ok(&[]),
        (_, true) => Err(wrong(name, "NULL", "an array, as its count is not 0")),
        // SAFETY: it is not NULL, and the caller answers for its length.
        (_, false) => Ok(unsafe { slice::from_raw_parts(first, count) }),
    }
}

pub(crate) fn length(value: f64, name: &str) -> Result<f64, Error> {
    let is_length = value.is_finite() && value >= 0.0;
    if is_length { Ok(value) } else { Err(wrong(name, value, "a number from 0 up")) }
}

/// `known` words the syntaxes that the function takes.
pub(crate) fn source(text: &str, syntax: &str, known: &str) -> Result<Source, Error> {
    let unknown = || wrong("syntax", format_args!("{syntax:?}"), known);
    Ok(Source::new("text", Syntax::from_extension(syntax).ok_or_else(unknown)?, text))
}

/// Blames the argument for an error that names no field.
pub(crate) fn in_argument<E: Into<Error>>(name: &str) -> impl FnOnce(E) -> Error {
    move |error| {
        let mut error = error.into();
        error.field.get_or_insert_with(|| name.into());
        error
    }
}

pub(crate) fn wrong(name: &str, found: impl std::fmt::Display, allowed: &str) -> Error {
    FieldError::new(name, found.to_string(), allowed).into()
}
