//! Any text as a typed grid.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| dg_fuzz::typed(text));
