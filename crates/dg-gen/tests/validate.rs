//! A broken floor for each kind of fault.

mod sample;

#[test]
fn the_sample_is_valid() {
    assert_eq!(dg_gen::validate(&sample::dungeon()), []);
}
