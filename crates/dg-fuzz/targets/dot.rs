//! Any text as a graph in the DOT language.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| dg_fuzz::dot(text));
