//! Any text as a room from a text file, Tiled and LDtk.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    dg_fuzz::makes_rooms(text);
});
