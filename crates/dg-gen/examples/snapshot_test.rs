//! How a game pins a layout that it has tuned its content to, so that an upgrade of dg or a change
//! to the spec shows up as a diff.
//!
//! `cargo test -p dg-gen --example snapshot_test`. After a change that is meant, accept the new
//! snapshot with `cargo insta review`.

use dg_gen::{Dungeon, DungeonSpec, Room};

fn tutorial() -> Dungeon {
    let mut spec = DungeonSpec::with_rooms(8);
    spec.exit.min_hops = 4;
    spec.progression.keys = 1;
    dg_gen::generate(&spec, "tutorial").expect("the tutorial's spec can be met")
}

/// Only what the game relies on, so that nothing else makes the test fail.
fn outline(dungeon: &Dungeon) -> String {
    let line = |room: Room<'_>| {
        let neighbours: Vec<usize> =
            room.neighbours().iter().map(|next| next.id().index()).collect();
        let items: String =
            room.items().map(|(_, item)| format!(", holds the {}", item.name)).collect();
        format!("{}: {} {}, leads to {neighbours:?}{items}\n", room.id(), room.role(), room.shape())
    };
    dungeon.rooms().map(line).collect()
}

fn main() {
    print!("{}", outline(&tutorial()));
}

#[test]
fn the_tutorial_keeps_its_layout() {
    insta::assert_snapshot!(outline(&tutorial()), @r"
    0: start rect, leads to [1, 6]
    1: ambush rect, leads to [0, 2, 7]
    2: rest disc, leads to [1, 3, 4]
    3: boss octagon, leads to [2, 5]
    4: ambush rect, leads to [2]
    5: exit rect, leads to [3]
    6: empty rect, leads to [0], holds the red key
    7: empty disc, leads to [1]
    ");
}
