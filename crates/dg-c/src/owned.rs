//! The memory of results. Each lies behind a header that knows how to free it.

use std::ffi::{c_char, c_void};
use std::{mem, ptr};

use bumpalo::Bump;

/// The lists and texts to which one result points. They keep their places when it moves.
#[derive(Default)]
pub(crate) struct Store(Bump);

impl Store {
    pub(crate) fn list<T: Copy>(&self, entries: impl ExactSizeIterator<Item = T>) -> *const T {
        self.0.alloc_slice_fill_iter(entries).as_ptr()
    }

    pub(crate) fn slice<T: Copy>(&self, entries: &[T]) -> *const T {
        self.0.alloc_slice_copy(entries).as_ptr()
    }

    pub(crate) fn bytes(&self, bytes: &[u8]) -> DgBytes {
        let ended = self.0.alloc_slice_fill_copy(bytes.len() + 1, 0);
        ended[..bytes.len()].copy_from_slice(bytes);
        DgBytes { data: ended.as_ptr().cast(), size: bytes.len() }
    }

    pub(crate) fn text(&self, text: &str) -> *const c_char {
        // C would take a NUL for the end, and lose the rest.
        if text.contains('\0') {
            return self.text(&text.replace('\0', "\u{fffd}"));
        }
        self.bytes(text.as_bytes()).data
    }

    pub(crate) fn optional_text(&self, text: Option<&str>) -> *const c_char {
        text.map_or(ptr::null(), |text| self.text(text))
    }

    pub(crate) fn texts(&self, texts: &[String]) -> *const *const c_char {
        self.list(texts.iter().map(|text| self.text(text)))
    }
}

/// The content of a file, or a text.
#[repr(C)]
pub struct DgBytes {
    /// A NUL follows them, so text can be used as a string.
    pub data: *const c_char,
    /// Their count, without that NUL.
    pub size: usize,
}

#[repr(C, align(16))]
struct Header {
    release: unsafe fn(*mut Header),
}

#[repr(C)]
struct Owned<T> {
    header: Header,
    value: T,
    store: Store,
}

/// The pointer that C holds until it calls `dg_free`.
pub(crate) fn hand_over<T>(value: T, store: Store) -> *mut T {
    const { assert!(mem::offset_of!(Owned<T>, value) == size_of::<Header>()) };
    let owned = Box::new(Owned { header: Header { release: release::<T> }, value, store });
    Box::into_raw(owned).wrapping_byte_add(size_of::<Header>()).cast()
}

/// # Safety
/// `header` is that of an `Owned<T>` from `hand_over`, which is not used again.
unsafe fn release<T>(header: *mut Header) {
    // SAFETY: the header comes first, so this is the pointer that `Box::into_raw` gave.
    drop(unsafe { Box::from_raw(header.cast::<Owned<T>>()) });
}

/// Frees a handle, a result or an error, with all that it points to. NULL is ignored.
///
/// # Safety
/// `result` came straight from a function of dg, has not been freed, and is in use on no thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_free(result: *const c_void) {
    if result.is_null() {
        return;
    }
    let header = result.wrapping_byte_sub(size_of::<Header>()).cast::<Header>().cast_mut();
    // SAFETY: `hand_over` put a header before the result, with the `release` for its type.
    unsafe { ((*header).release)(header) }
}
