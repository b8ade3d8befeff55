//! The fuzz targets on seeded random bytes.

use std::panic::catch_unwind;

use arbitrary::{Arbitrary, Unstructured};
use dg_fuzz::{ChangedDot, ChangedMap, ChangedRoom, ChangedSpec, DrawnGraph};
use dg_kit::Seed;

fn cases() -> u64 {
    std::env::var("DG_RANDOM_SPECS").map_or(400, |count| count.parse().unwrap())
}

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
    let made = (0..cases()).filter(makes_a_map).count();
    assert!(made as u64 > cases() / 4, "only {made} specs gave a map");
}

#[test]
fn a_randomly_damaged_map_is_refused_or_can_be_used() {
    let opens = |&seed: &u64| {
        let ChangedMap(text) = drawn(seed);
        catch_unwind(|| dg_fuzz::opens(&text)).unwrap_or_else(|_| panic!("{text}"))
    };
    let opened = (0..cases()).filter(opens).count();
    assert!(opened as u64 > cases() / 8, "only {opened} maps were read");
}

fn lays_out(text: &str) -> bool {
    catch_unwind(|| dg_fuzz::lays_out(text)).unwrap_or_else(|_| panic!("{text}"))
}

#[test]
fn a_random_mission_gives_a_valid_map_or_a_typed_error() {
    let made = (0..cases()).filter(|&seed| lays_out(&drawn::<DrawnGraph>(seed).0)).count();
    assert!(made as u64 > cases() / 4, "only {made} missions gave a map");
}

#[test]
fn randomly_damaged_dot_is_refused_or_laid_out() {
    let made = (0..4 * cases()).filter(|&seed| lays_out(&drawn::<ChangedDot>(seed).0)).count();
    assert!(made as u64 > cases() / 100, "only {made} texts gave a map");
}

#[test]
fn a_randomly_damaged_room_is_refused_or_stamped() {
    let makes_rooms = |&seed: &u64| {
        let ChangedRoom(text) = drawn(seed);
        catch_unwind(|| dg_fuzz::makes_rooms(&text)).unwrap_or_else(|_| panic!("{text}"))
    };
    let made = (0..2 * cases()).filter(makes_rooms).count();
    assert!(made as u64 > cases() / 4, "only {made} files gave a map");
}
