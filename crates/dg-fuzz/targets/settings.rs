//! Presets with some of their fields changed.

#![no_main]

libfuzzer_sys::fuzz_target!(|spec: dg_fuzz::ChangedSpec| dg_fuzz::spec(&spec.0));
