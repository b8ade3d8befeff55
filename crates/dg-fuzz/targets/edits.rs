//! Stored maps with some of their values changed.

#![no_main]

libfuzzer_sys::fuzz_target!(|map: dg_fuzz::ChangedMap| dg_fuzz::map(&map.0));
