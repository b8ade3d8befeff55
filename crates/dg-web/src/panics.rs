//! A panic reaches JavaScript as a bare trap, so its words are kept.

use std::sync::OnceLock;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

static PANIC: OnceLock<String> = OnceLock::new();

/// Runs when the module is loaded.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(start))]
pub fn keep_panic_message() {
    std::panic::set_hook(Box::new(|panic| drop(PANIC.set(panic.to_string()))));
}

/// Nothing, after a trap that was no panic: then memory ran out.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn panic_message() -> Option<String> {
    PANIC.get().cloned()
}
