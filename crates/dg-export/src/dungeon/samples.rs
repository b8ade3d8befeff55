//! Dungeons for the tests of the polygon and the raster.

use dg_gen::{Dungeon, DungeonSpec};

type Change = fn(&mut DungeonSpec);

const SPECS: &[(&str, Change)] = &[
    ("default", |_| {}),
    ("rotated", |spec| (spec.rooms.rotate, spec.network.loop_density) = (true, 0.6)),
    ("four directions", |spec| spec.corridors.directions = 4),
    ("no lattice", |spec| (spec.grid.snap, spec.rooms.rotate) = (0.0, true)),
    ("dense loops", |spec| {
        spec.network.proximity = dg_gen::spec::Proximity::Delaunay;
        (spec.network.loop_density, spec.corridors.max_bends) = (1.0, 4);
    }),
    ("discs and stars", |spec| {
        (spec.rooms.weights.disc, spec.grid.big_blocks) = (20.0, 6);
        spec.network.loop_density = 0.7;
    }),
    ("thin walls", |spec| {
        (spec.corridors.width, spec.corridors.clearance, spec.grid.snap) = (21.0, 7.0, 0.0);
        spec.network.loop_density = 1.0;
    }),
];

/// Runs a check on some seeds of every spec, and gives it a name to fail with.
pub(super) fn for_each(seeds: u64, check: impl Fn(&Dungeon, &str)) {
    for (name, change) in SPECS {
        let mut spec = DungeonSpec::default();
        change(&mut spec);
        for seed in 0..seeds {
            check(&dg_gen::generate(&spec, seed).unwrap(), &format!("{name}, seed {seed}"));
        }
    }
}

/// A square room and a disc, joined by one straight corridor 32 wide.
pub(super) fn square_and_disc() -> Dungeon {
    serde_json::from_str(include_str!("../../tests/square_and_disc.json")).unwrap()
}
