//! Random connected graphs with roles, items and locks.

#![no_main]

libfuzzer_sys::fuzz_target!(|graph: dg_fuzz::DrawnGraph| dg_fuzz::dot(&graph.0));
