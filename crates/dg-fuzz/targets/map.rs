//! Any text as a stored map.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| dg_fuzz::map(text));
