//! Any bytes as a sample's PNG file.

#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| dg_fuzz::sample(file));
