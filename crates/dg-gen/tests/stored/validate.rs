//! A broken floor for each kind of fault.

use dg_gen::geom::DVec2;
use dg_gen::{Fault, Rule, Violation, validate};
use serde_json::{Value, json};

use crate::sample::{self, corridor, item};

fn rock(x: f64, y: f64) -> Value {
    json!({"kind": "rock", "at": [x, y], "radius": 10})
}

fn violations(edits: Value) -> Vec<Violation> {
    validate(&sample::with(edits))
}

/// Asserts that the edits break `rule`, with a message that starts as given.
#[track_caller]
fn assert_breaks(rule: Rule, edits: Value, message: &str) {
    let found = violations(edits);
    let is_expected = |v: &Violation| v.rule() == rule && v.fault.to_string().starts_with(message);
    let all: Vec<_> = found.iter().map(Violation::to_string).collect();
    assert!(found.iter().any(is_expected), "no {rule} {message:?} in {all:#?}");
}

macro_rules! broken {
    ($($rule:ident {$($name:ident: $edits:tt => $message:literal,)*})*) => {$($(
        #[test]
        fn $name() {
            assert_breaks(Rule::$rule, json!($edits), $message);
        }
    )*)*};
}

broken! {
    V1 {
        room_without_a_corridor: {"nodes.8": {"kind": "room", "shape": "disc", "center": [1500, 800], "radius": 64, "role": "empty"}}
            => "node 8 is cut off: the floor is in 2 parts",
        junction_of_two_arms: {"links.7.from": 5} => "junction 6 has 2 arms",
        junction_of_five_arms: {"links.0.from": 6, "links.3.to": 6} => "junction 6 has 5 arms",
        self_loop: {"links.4.to": 1} => "corridor 4 joins node 1 to itself",
        second_direct_corridor: {"links.8": corridor(2, 1, json!([[704, 272], [480, 272]]))}
            => "corridor 8 joins nodes 1 and 2, which another",
    }
    V2 {
        rooms_too_close: {"grid.gap": 57} => "nodes 3 and 4 are 112.00 apart, but twice grid.gap is 114",
        room_on_top_of_its_copy: {"grid.gap": 0, "nodes.8": sample::file()["nodes"][0]} => "nodes 0 and 8 are -",
        joined_rooms_too_close: {"corridors.min_room_distance": 113} => "corridor 3 joins rooms 112.00 apart",
        corridor_near_another_room: {"nodes.8": {"kind": "room", "shape": "disc", "center": [920, 560], "radius": 44, "role": "empty"}}
            => "segment 0 of corridor 7 is 20.00 from node 8",
        corridor_back_along_its_own_room: {"links.7.path": [[784, 640], [1152, 640], [1152, 736], [1056, 736], [1056, 768]]}
            => "segment 2 of corridor 7 is 16.00 from node 7",
        corridor_inside_a_room_without_clearance: {"corridors.clearance": 0, "links.8": corridor(5, 7, json!([[1024, 800], [1088, 800]]))}
            => "segment 0 of corridor 8 is -",
        corridors_side_by_side: {"links.8": corridor(0, 3, json!([[528, 320], [528, 416]]))} => "corridors 4 and 8 are 16.00 apart",
        corridors_overlap_without_clearance: {"corridors.clearance": 0, "links.8": sample::file()["links"][0]} => "corridors 0 and 8 are -32.00 apart",
        corridors_touch_without_clearance: {"corridors.clearance": 0, "links.8": corridor(0, 3, json!([[512, 320], [512, 416]]))}
            => "corridors 4 and 8 are 0.00 apart, with no wall",
        corridor_touches_a_room_without_clearance: {"corridors.clearance": 0, "nodes.8": {"kind": "room", "shape": "disc", "center": [920, 560], "radius": 64, "role": "empty"}}
            => "segment 0 of corridor 7 is 0.00 from node 8, with no wall",
        bend_too_near_a_junction: {"links.7.path": [[784, 640], [832, 640], [832, 832], [992, 832]]} => "corridors 6 and 7 are 16.00",
        hairpin: {"links.7.path": [[784, 640], [1200, 640], [1200, 688], [1056, 688], [1056, 768]]}
            => "corridor 7 comes back to 16.00 from itself",
    }
    V3 {
        door_short_of_a_wall: {"links.0.path.0": [260, 160]} => "corridor 0 ends 4.00 from the wall of node 0",
        door_inside_a_disc: {"links.0.path.1": [390, 160]} => "corridor 0 ends 6.00 from the wall of node 1",
        door_slanted_to_a_wall: {"links.0.path.0": [256, 128]} => "corridor 0 does not leave node 0 square",
        door_facing_inward: {"links.0.path.0": [64, 160]} => "corridor 0 does not leave node 0 square",
        door_slanted_to_a_disc: {"links.0.path.0": [256, 128]} => "corridor 0 does not leave node 1 square",
        door_near_a_corner: {"links.6.path": [[816, 640], [816, 320]]} => "the door of corridor 6 is 32.00 from a corner of node 2, but needs 40",
        disc_narrower_than_a_door: {"corridors.width": 200} => "the disc at node 1 has a radius of 96.00, but a door needs 100",
        door_between_disc_ports: {"corridors.disc_ports": 6} => "the door of corridor 4 is on none of the 6 positions",
        strip_across_a_stars_next_point: {"corridors.clearance": 0, "corridors.exit_length": 100, "nodes.5.outline.2": [520, 680], "links.5.path": [[540, 681.3333], [520, 981.3333]]}
            => "the exit strip of corridor 5 cuts",
        strips_meet_across_a_notch: {"links.2.path": [[896, 400], [896, 208]], "links.6.path": [[1000, 256], [848, 256]]}
            => "corridors 2 and 6 leave node 2 -16.00 apart",
    }
    V4 {
        segment_off_the_alphabet: {"links.7.path.1": [1056, 644]} => "segment 0 of corridor 7 runs in none of the 8",
        diagonal_among_four_directions: {"corridors.directions": 4, "links.7.path": [[784, 640], [992, 640], [1056, 704], [1056, 768]]}
            => "segment 1 of corridor 7 runs in none of the 4",
        segment_of_no_length: {"links.7.path": [[784, 640], [1056, 640], [1056, 640], [1056, 768]]} => "segment 1 of corridor 7 is 0.00 long",
        short_segment: {"corridors.min_segment": 113} => "segment 0 of corridor 3 is 112.00 long, but needs 113",
        short_between_two_doors: {"corridors.exit_length": 60} => "segment 0 of corridor 3 is 112.00 long, but needs 120",
        short_after_one_door: {"corridors.exit_length": 130} => "segment 1 of corridor 7 is 128.00 long, but needs 130",
        sharp_bend: {"links.7.path": [[784, 640], [1120, 640], [1056, 704], [1056, 768]]} => "corridor 7 bends by 135.0°",
        bend_that_is_none: {"links.7.path": [[784, 640], [900, 640], [1056, 640], [1056, 768]]} => "corridor 7 bends by 0.0°",
        too_many_bends: {"corridors.max_bends": 0} => "corridor 7 has 1 bends, but corridors.max_bends is 0",
        arm_short_of_its_junction: {"links.5.path.1": [780, 640]} => "corridor 5 ends 4.00 from junction 6",
        arms_too_close: {"links.7.path.1": [884, 540]} => "corridors 6 and 7 leave junction 6 45.0° apart",
    }
    V5 {
        start_is_exit: {"floors.0.exit": 0} => "node 0 is both",
        start_without_its_role: {"nodes.0.role": "empty"} => "node 0 is the floor's start, but has the role empty",
        exit_without_its_role: {"nodes.4.role": "trap"} => "node 4 is the floor's exit, but has the role trap",
        second_start: {"nodes.5.role": "start"} => "node 5 has the role start",
        second_exit: {"nodes.5.role": "exit"} => "node 5 has the role exit",
        exit_with_two_doors: {"links.7.to": 4} => "the exit has 2 doors, but may have 1",
        exit_too_near: {"exit.min_hops": 5} => "the exit is 4 hops from the start",
        main_path_with_a_gap: {"floors.0.main_path": [0, 2, 3]} => "main_path is no path",
        main_path_that_stops_short: {"floors.0.main_path": [0, 1, 2]} => "main_path is no path",
        main_path_that_doubles_back: {"floors.0.main_path": [0, 1, 6, 6, 2, 3]} => "main_path is no path",
        main_path_the_long_way: {"floors.0.main_path": [0, 4, 5, 6, 2, 3]} => "main_path takes 5 hops, but 4",
        main_path_against_a_one_way: {"links.1": {"kind": "corridor", "from": 2, "to": 1, "path": [[704, 160], [576, 160]], "one_way": true}} => "main_path takes corridor 1 in a direction",
    }
    V6 {
        too_many_props: {"nodes.0.props": [rock(100.0, 100.0)]} => "node 0 has 1 props of the kind rock, but the spec allows 0",
        prop_near_a_wall: {"nodes.0.props": [rock(93.0, 100.0)]} => "prop 0 of node 0 is 19.00 inside",
        prop_outside_a_disc: {"nodes.1.props": [rock(480.0, 0.0)]} => "prop 0 of node 1 is -74.00 inside",
        prop_before_a_door: {"nodes.0.props": [rock(199.0, 160.0)]} => "prop 0 of node 0 blocks the door of corridor 0",
        prop_on_an_item: {"nodes.0.props": [rock(120.0, 120.0)], "items": [{"kind": "small_key", "name": "", "node": 0, "at": [125, 120]}]}
            => "prop 0 of node 0 stands on an item",
        props_too_close: {"nodes.0.props": [rock(139.0, 100.0), rock(120.0, 200.0), rock(100.0, 100.0)]} => "props 2 and 0 of node 0 are 19.00 apart",
    }
    P1 {
        key_behind_its_own_lock: {"items": [item("key", 3)], "links.2.requires": [0]}
            => "the game cannot be won: link 2 from node 2 stays shut, as it requires item 0, which lies in node 3",
        objective_behind_a_small_door: {"items": [item("objective", 7)], "links.7.small_key": true}
            => "the game cannot be won: link 7 from node 6 stays shut, as no small key",
        objective_that_needs_itself: {"items": [{"kind": "objective", "name": "", "node": 1, "needs": [0]}]}
            => "the game cannot be won: item 0 in node 1 is an objective",
        objective_down_a_drop: {"items": [item("objective", 7)], "links.7.one_way": true} => "the game cannot be won: no play",
    }
    P2 {
        wasted_small_key: {"items": [item("small_key", 1)], "links.7.small_key": true, "links.3.small_key": true}
            => "a player in node 7 can no longer win after these moves: link 0 to node 1 (gains item 0), link 1 to node 2, link 6 to node 6, link 7 to node 7",
        drop_into_a_dead_end: {"links.7.one_way": true} => "a player in node 7 can no longer win",
    }
    P3 {
        loop_round_a_gate: {"items": [item("switch", 1)], "links.1.requires": [0]} => "a way to the exit leads round the gate of item 0: link 0 to node 1, link 4 to node 5, link 5 to node 6, link 6 to node 2, link 2",
    }
    P4 {
        vault_without_a_key: {"links.7.small_key": true} => "node 7 can never be reached",
        item_that_needs_itself: {"items": [{"kind": "small_key", "name": "", "node": 1, "needs": [0]}]} => "item 0 in node 1 can never be gained",
    }
    P5 {
        a_secret_on_the_only_way: {"progression.secrets": 1, "links.0.secret": true} => "the game cannot be won without a secret",
        a_pit_with_a_secret_way_out: {"progression.secrets": 1, "links.4.one_way": true, "links.5.secret": true} => "a player in node 5 can no longer win without a secret",
        key_missing: {"progression.keys": 1} => "there are 0 keys, but progression.keys is 1",
        switch_unasked: {"items": [item("switch", 1)]} => "there are 1 switches",
        objective_missing: {"progression.objectives": 1} => "there are 0 objectives",
        small_key_missing: {"progression.vaults": 1, "links.7.small_key": true} => "there are 0 small keys",
        vault_missing: {"progression.vaults": 1, "items": [item("small_key", 1)]} => "there are 0 small-key doors",
        shortcut_unasked: {"links.6.one_way": true} => "there are 1 one-way links",
        key_in_the_start: {"items": [item("key", 0)]} => "item 0 is a key, but lies in the start room",
        objective_in_a_vault: {"items": [item("objective", 7)], "links.7.small_key": true} => "item 0 is needed to win, but lies in the vault at node 7",
        item_outside_its_room: {"items": [{"kind": "key", "name": "", "node": 1, "at": [480, 60]}]} => "item 0 lies 4.00 outside its room, node 1",
        lock_place_without_a_lock: {"links.7.lock_at": [1056, 700]} => "link 7 has lock_at, but requires no item",
        two_keys_of_one_name: {"items": [item("key", 5), item("key", 7)], "items.0.name": "red", "items.1.name": "red"}
            => "items 0 and 1 have one name",
        key_named_like_a_small_key: {"items": [item("small_key", 5), item("key", 7)], "items.0.name": "key", "items.1.name": "key"}
            => "items 0 and 1 have one name",
        key_required_twice: {"items": [item("key", 5)], "links.2.requires": [0, 0]} => "link 2 requires item 0 twice",
        lock_off_its_link: {"links.7.small_key": true, "links.7.lock_at": [1053, 700]} => "the lock of link 7 stands 3.00 off",
        small_key_door_on_a_loop: {"links.4.small_key": true} => "the small-key door of link 4 leads to no dead end",
        small_key_door_to_the_exit: {"links.3.small_key": true} => "the small-key door of link 3 leads to no dead end",
        shortcut_that_leads_away: {"links.4.one_way": true} => "the one-way corridor 4 leads away",
        shortcut_on_the_main_path: {"links.1.one_way": true} => "the one-way corridor 1 lies on the main path",
        shortcut_through_a_gate: {"items": [item("key", 1)], "links.6.requires": [0], "links.6.one_way": true} => "the one-way link 6 is a door of a gate",
        small_key_door_missing: {"progression.small_keys": 1, "links.7.small_key": true} => "there are 0 small-key doors on the way to the exit",
        small_key_door_with_a_way_round: {"progression.small_keys": 1, "links.1.small_key": true}
            => "the small-key door of link 1 leads to no dead end, and can be walked round",
        bolt_missing: {"progression.bolts": 1} => "there are 0 bolts, but progression.bolts is 1",
        bolt_unasked: {"items": [item("lever", 5)], "links.4.requires": [0]} => "there are 1 bolts",
        lever_far_from_its_link: {"items": [item("lever", 7)], "links.4.requires": [0]} => "item 0 is a lever of link 4, but",
        secret_unasked: {"links.7.secret": true} => "there are 1 secret links",
        secret_between_junctions: {"links.7.secret": true, "links.7.to": 6} => "the secret link 7 has no room",
    }
    G1 {
        wall_off_the_lattice: {"nodes.0.outline": [[61, 64], [256, 64], [256, 256], [61, 256]]} => "a wall of node 0 is 3.00 off",
        ell_off_the_lattice: {"grid.snap": 32} => "a wall of node 2 is 16.00 off",
        corridor_off_the_lattice: {"corridors.width": 24} => "segment 0 of corridor 0 is 4.00 off",
    }
    G2 {
        trapezium: {"nodes.0.outline.0": [80, 64]} => "the outline of node 0 is no rect",
        bow_tie: {"nodes.0.outline": [[64, 64], [256, 256], [256, 64], [64, 256]]} => "the outline of node 0 is no rect",
        rect_called_an_ell: {"nodes.0.shape": "ell"} => "the outline of node 0 is no ell",
        stretched_octagon: {"nodes.3.outline": [[1328, 120], [1328, 200], [1256, 272], [1176, 272], [1104, 200], [1104, 120], [1176, 48], [1256, 48]]}
            => "the outline of node 3 is no octagon",
        star_without_a_valley: {"nodes.5.outline.2": [600, 760]} => "the outline of node 5 is no star",
        star_that_crosses_itself: {"nodes.5.outline.2": [300, 460]} => "the outline of node 5 is no star",
        turned_without_rotate: {"nodes.7.outline": [[1056, 768], [1120, 832], [1056, 896], [992, 832]]} => "node 7 is turned",
        turned_off_the_alphabet: {"rooms.rotate": true, "nodes.7.outline": [[1030, 770], [1110, 800], [1080, 880], [1000, 850]]} => "node 7 is turned",
        center_in_the_notch: {"nodes.2.center": [900, 218]} => "the centre of node 2 lies 10.00 outside",
        room_out_of_bounds: {"floors.0.bounds.2": 1600} => "node 4 reaches 32.00 beyond",
        disc_out_of_bounds: {"floors.0.bounds.1": 70} => "node 1 reaches 6.00 beyond",
        corridor_out_of_bounds: {"floors.0.bounds.3": 650} => "corridor 5 reaches 6.00 beyond",
        wrong_room_count: {"rooms.count": 8} => "there are 7 rooms, but rooms.count is 8",
        shape_of_no_weight: {"rooms.weights.star": 0} => "node 5 has the shape star",
        leaf_shape_of_no_weight: {"content.leaf_shapes.rect": 0} => "node 7 has the shape rect",
        quota_counts_leaves: {"rooms.max.rect": 2} => "3 rooms have the shape rect",
        mix_of_no_weight: {"rooms.mix": [["disc", "rect", 0]]} => "corridor 0 joins rect to disc",
        route_of_no_weight: {"corridors.weights.i": 0} => "corridor 0 has 0 bends",
        t_of_no_weight: {"corridors.weights.t": 0} => "junction 6 has 3 arms",
        x_of_no_weight: {"corridors.weights.x": 0, "links.0.from": 6} => "junction 6 has 4 arms",
        too_many_leaves: {"content.leaves": 0} => "there are 1 leaves",
        leaf_with_two_doors: {"nodes.5.leaf": true} => "the leaf at node 5 has 2 doors",
        leaf_role_of_no_weight: {"content.leaf_roles.prize": 0} => "the leaf at node 7 has the role prize",
    }
    T1 {
        too_few_branches: {"topology": {"min_branches": 1}} => "0 branches are 1 deep",
    }
    T2 {
        too_few_detours: {"topology": {"min_detours": 2}} => "there are 1 detours",
    }
    T3 {
        a_loop_is_no_second_route: {"topology": {"min_routes": 2, "routes_from": 0.25}} => "1 routes lead from node 1",
    }
    T4 {
        no_hub: {"topology": {"min_hub_degree": 4}} => "no node has more than 3 corridors",
    }
    T5 {
        short_ring: {"topology": {"min_ring": 5}, "floors.0.ring": [1, 6, 5, 4]} => "the ring has 4 corridors",
        open_ring: {"floors.0.ring": [1, 6, 5]} => "the ring is not a simple cycle",
        ring_there_and_back: {"floors.0.ring": [1, 1]} => "the ring is not a simple cycle",
        ring_twice_round: {"floors.0.ring": [1, 6, 5, 4, 1, 6, 5, 4]} => "the ring is not a simple cycle",
    }
    T6 {
        short_cycle: {"topology": {"min_girth": 5}} => "a cycle through node",
    }
    T7 {
        bridge_with_a_way_round: {"topology": {"bottlenecks": [{"kind": "bridge", "from": 0.25, "to": 0.5}]}}
            => "topology.bottlenecks[0] finds no bridge that all ways pass between hops 1 and 2",
        room_with_a_way_round: {"links.6.from": 3, "links.6.to": 6, "topology": {"bottlenecks": [{"kind": "room", "from": 0.5, "to": 0.5}]}}
            => "topology.bottlenecks[0] finds no room",
    }
    R1 {
        too_many_ambushes: {"content.ambushes": 0} => "there are 1 ambushes",
        no_boss: {"nodes.3.role": "empty"} => "node 3 is the last room before the exit",
        no_rest: {"nodes.1.role": "empty"} => "no room on the main path is a rest",
        prize_on_the_main_path: {"nodes.2.role": "prize"} => "node 2 is a prize",
        tag_missing: {"nodes.5.tags": []} => "0 rooms carry content.tags[0], but its count is 1",
        tag_too_often: {"nodes.7.tags": ["shop"]} => "2 rooms carry content.tags[0]",
        side_tag_on_the_main_path: {"nodes.2.tags": ["shop"]} => "node 2 carries content.tags[0], whose place is side",
        main_path_tag_aside: {"content.tags.0.place": "main_path"} => "node 5 carries content.tags[0], whose place is main_path",
        dead_end_tag_on_a_loop: {"content.tags.0.place": "dead_end"} => "node 5 carries content.tags[0], whose place is dead_end",
        tagged_start: {"content.tags.0.place": "anywhere", "nodes.0.tags": ["shop"]} => "node 0 carries content.tags[0], which a start",
        tagged_exit: {"content.tags.0.place": "dead_end", "nodes.4.tags": ["shop"]} => "node 4 carries content.tags[0], which a start",
        unknown_tag: {"nodes.7.tags": ["inn"]} => "tags[0] of node 7 is not",
        tag_twice_on_a_room: {"nodes.5.tags": ["shop", "shop"]} => "tags[1] of node 5 is not",
    }
}

#[test]
fn what_the_rules_allow_is_valid() {
    for edits in [
        json!({}),
        // Each limit, met exactly.
        json!({"grid.gap": 56, "corridors.min_room_distance": 112, "corridors.exit_length": 56}),
        json!({"corridors.clearance": 30, "corridors.min_segment": 112, "corridors.max_bends": 1}),
        json!({"rooms.count": 7, "rooms.max.rect": 3, "content.leaves": 1, "exit.min_hops": 4}),
        json!({"grid.gap": 0, "grid.snap": 0, "corridors.clearance": 0}),
        json!({"corridors.directions": 4, "corridors.disc_ports": 4}),
        json!({"content.props.rocks": 3, "nodes.0.props": [rock(94.0, 94.0), rock(134.0, 94.0), rock(198.0, 160.0)]}),
        json!({
            "progression": {"keys": 1, "objectives": 1, "vaults": 1, "shortcuts": 1},
            "items": [item("key", 5), item("objective", 5), item("small_key", 0)],
            "links.2.requires": [0], "links.7.small_key": true, "links.7.lock_at": [1056, 700], "links.6.one_way": true,
        }),
        // Pieces of a corridor may be close where it turns by 90° in all.
        json!({"links.7.path": [[784, 640], [1032, 640], [1056, 664], [1056, 768]]}),
        // The mix and the route weights are about corridors from room to room.
        json!({"rooms.mix": [["star", "ell", 0]], "corridors.weights.l": 0, "corridors.weights.x": 0}),
        json!({"content.pacing": false, "nodes.1.role": "prize", "nodes.3.role": "trap"}),
        json!({
            "rooms.rotate": true,
            "nodes.7.outline": [[1056, 768], [1120, 832], [1056, 896], [992, 832]],
            "links.7.path": [[784, 640], [864, 640], [1024, 800]],
        }),
    ] {
        assert_eq!(violations(edits.clone()), [], "{edits}");
    }
}

#[test]
fn an_outline_may_start_at_any_corner_and_run_either_way() {
    for (room, turn, reverse) in (0..12)
        .flat_map(|turn| [0, 2, 3, 5].map(|room| [(room, turn, false), (room, turn, true)]))
        .flatten()
    {
        let mut file = sample::file();
        let corners = file["nodes"][room]["outline"].as_array_mut().unwrap();
        let turn = turn % corners.len();
        corners.rotate_left(turn);
        if reverse {
            corners.reverse();
        }
        assert_eq!(validate(&sample::read(file)), [], "room {room}, {turn}, {reverse}");
    }
}

#[test]
fn a_violation_gives_rule_place_and_amount() {
    let [violation] = &violations(json!({"grid.gap": 57}))[..] else { panic!("not one violation") };
    assert_eq!(
        (violation.rule(), violation.floor, violation.at),
        (Rule::V2, 0, DVec2::new(1384.0, 160.0))
    );
    assert!(matches!(violation.fault, Fault::RoomsTooClose { gap: 112.0, least: 114.0, .. }));
    let text =
        "V2 on floor 0 at (1384, 160): nodes 3 and 4 are 112.00 apart, but twice grid.gap is 114";
    assert_eq!(violation.to_string(), text);
}

#[test]
fn what_lies_behind_a_shut_door_is_one_violation() {
    let edits = json!({"progression.keys": 1, "items": [item("key", 3)], "links.0.requires": [0]});
    let faults: Vec<_> = violations(edits).into_iter().map(|violation| violation.fault).collect();
    assert!(
        matches!(
            faults[..],
            [Fault::DoorStaysShut { .. }, Fault::MuchUnreachable { nodes: 7, items: 1, .. }]
        ),
        "{faults:?}"
    );
}

#[test]
fn a_stored_spec_may_have_fields_without_their_partners() {
    let edits =
        json!({"search.candidates": 4, "topology": {"min_branch_depth": 2, "routes_from": 0.5}});
    assert_eq!(violations(edits), []);
}

#[test]
fn a_proof_that_runs_out_of_budget_is_a_violation() {
    // Any 20 of 40 doors can take the keys, and the exit's door is one more.
    let mut file =
        sample::edited(json!({"items": vec![item("small_key", 0); 20], "links.3.small_key": true}));
    let mut door = file["links"][0].clone();
    door["small_key"] = true.into();
    file["links"].as_array_mut().unwrap().extend(vec![door; 40]);
    let found = validate(&sample::read(file));
    assert!(
        found.iter().any(|v| matches!(v.fault, Fault::Unproved { .. }) && v.rule() == Rule::P2)
    );
}
