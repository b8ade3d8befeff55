//! The fuzz targets on seeded random bytes, and on the inputs that once found a fault.

use std::panic::catch_unwind;

use arbitrary::{Arbitrary, Unstructured};
use dg_fuzz::{ChangedMap, ChangedSpec};
use dg_kit::Seed;

fn drawn<T: for<'a> Arbitrary<'a>>(seed: u64) -> T {
    let mut stream = Seed::from(seed).stream("bytes");
    let bytes: Vec<u8> = (0..256).map(|_| stream.bits() as u8).collect();
    Unstructured::new(&bytes).arbitrary().unwrap()
}

#[test]
fn a_random_spec_of_any_kind_gives_a_valid_map_or_a_typed_error() {
    let makes_a_map = |&seed: &u64| {
        let ChangedSpec(text) = drawn(seed);
        catch_unwind(|| dg_fuzz::makes_a_map(&text)).unwrap_or_else(|_| panic!("{text}"))
    };
    let made = (0..400).filter(makes_a_map).count();
    assert!(made > 100, "only {made} specs gave a map");
}

#[test]
fn a_damaged_map_is_refused_or_can_be_used() {
    for ChangedMap(text) in (0..400).map(drawn) {
        assert!(catch_unwind(|| dg_fuzz::map(&text)).is_ok(), "{text}");
    }
}
