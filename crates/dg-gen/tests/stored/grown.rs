//! A grown floor of a drawn graph. `=` is a doorway.
//!
//! ```text
//! 0 gate =0= 1 great hall =6= 2 chapel =7= 8 hoard
//!   │    =9=   │1
//!   │10        │
//! 4 cellar ─5─ 3 crossing ─2─ 5 =3= 6 lair ─4─ 7 out
//!   ┊8, a tunnel
//! 9 crypt
//! ```

use dg_gen::geom::DVec2;
use dg_gen::{Dungeon, Metric, Role, Rule, Space, Violation, validate};
use serde_json::{Value, json};

use crate::sample::{self, corridor, link, room};

fn file() -> Value {
    serde_json::from_str(include_str!("grown.json")).unwrap()
}

fn with(edits: Value) -> Dungeon {
    sample::read(sample::changed(file(), edits))
}

fn messages(dungeon: &Dungeon) -> Vec<String> {
    validate(dungeon).iter().map(Violation::to_string).collect()
}

fn side_room() -> Value {
    json!({"kind": "room", "shape": "rect", "center": [496, 560], "role": "empty",
           "outline": [[448, 512], [544, 512], [544, 608], [448, 608]]})
}

fn doorway(from: usize, to: usize, path: Value) -> Value {
    json!({"kind": "corridor", "from": from, "to": to, "path": path, "doorway": true})
}

macro_rules! broken {
    ($($rule:ident {$($name:ident: $edits:tt => $message:literal,)*})*) => {$($(
        #[test]
        fn $name() {
            let dungeon = with(json!($edits));
            let is_it = |v: &Violation| v.rule() == Rule::$rule && v.message.starts_with($message);
            assert!(validate(&dungeon).iter().any(is_it), "{:#?}", messages(&dungeon));
        }
    )*)*};
}

broken! {
    V1 {
        twin_links_that_nobody_drew: {"graph": null} => "corridor 9 joins nodes 0 \"gate\" and 1 \"great hall\", which",
    }
    V2 {
        walls_too_thin: {"growth.wall": 2} => "nodes 0 \"gate\" and 1 \"great hall\" are 32.00 apart, but growth.wall in pixels is 64",
        room_in_a_notch: {"nodes.9.outline": [[704, 160], [832, 160], [832, 224], [704, 224]]} => "nodes 8 \"hoard\" and 9 \"crypt\" are 0.00 apart",
        room_inside_another: {"nodes.9.outline": [[260, 170], [270, 170], [270, 180], [260, 180]]} => "nodes 1 \"great hall\" and 9 \"crypt\" are -",
        room_round_another: {"nodes.9.outline": [[-64, -64], [960, -64], [960, 700], [-64, 700]]} => "nodes 0 \"gate\" and 9 \"crypt\" are -",
        doorways_side_by_side: {"links.9.path": [[160, 176], [128, 176]]} => "corridors 0 and 9 are 0.00 apart",
        corridor_along_a_wall: {"links.4.path": [[640, 400], [720, 400], [720, 304], [736, 304]]} => "segment 1 of corridor 4 is 0.00 from node 7",
    }
    V3 {
        door_over_a_corner: {"links.0.path": [[128, 220], [160, 220]]} => "the door of corridor 0 is 4.00 from a corner",
        door_off_a_pole: {"links.6.path": [[384, 208], [416, 208]]} => "corridor 6 ends 6.16 from the wall of node 2",
    }
    V4 {
        diagonal: {"links.4.path": [[640, 400], [736, 304]]} => "segment 0 of corridor 4 runs in none of the 4",
        unmarked_doorway: {"links.0.doorway": false} => "corridor 0 is a bare door",
        long_doorway: {"links.10.doorway": true} => "corridor 10 is marked as a doorway",
        tunnel_in_the_rock: {"links.8.path.1": [208, 560]} => "tunnel 8 does not stand inside a room at node 9 \"crypt\"",
    }
    V5 {
        exit_of_too_many_doors: {"exit.max_doors": 1, "links.8.from": 7} => "the exit has 2 doors",
    }
    V6 {
        rock_on_a_tunnel: {"content.props.rocks": 1, "nodes.9.props": [{"kind": "rock", "at": [304, 560], "radius": 8}]}
            => "prop 0 of node 9 \"crypt\" stands on",
    }
    G1 {
        disc_off_the_squares: {"nodes.2.radius": 72} => "a wall of node 2 \"chapel\" is 8.00 off",
        corridor_off_the_squares: {"links.10.path": [[96, 320], [96, 224]]} => "segment 0 of corridor 10 is 16.00 off",
    }
    G2 {
        too_small: {"growth.min_size": 4} => "node 0 \"gate\" is 3 squares across",
        too_large: {"growth.max_size": 6} => "node 1 \"great hall\" is 7 squares across",
        shape_of_no_weight: {"growth.shapes.cross": 0} => "node 1 \"great hall\" has the shape cross",
        ell_called_a_cross: {"nodes.8.shape": "cross"} => "the outline of node 8 \"hoard\" is no cross",
        cave_that_hangs_by_a_corner: {"nodes.4.outline": [[32, 320], [96, 320], [96, 384], [192, 384], [192, 480], [96, 480], [96, 384], [32, 384]]}
            => "the outline of node 4 \"cellar\" is no cave",
        cave_that_touches_itself: {"nodes.4.outline": [[32, 320], [128, 320], [128, 352], [64, 352], [64, 448], [128, 448], [128, 352], [192, 352], [192, 480], [32, 480]]}
            => "the outline of node 4 \"cellar\" is no cave",
        wrong_count: {"rooms.count": 10} => "there are 9 rooms, but rooms.count is 10",
    }
    G4 {
        unknown_name: {"nodes.5.name": "attic"} => "node 5 is called \"attic\"",
        name_twice: {"nodes.5.name": "gate"} => "node 5 is called \"gate\"",
        lost_name: {"nodes.9.name": null} => "the graph has \"crypt\", but",
        other_shape: {"graph.rooms.0.shape": "disc"} => "node 0 \"gate\" is a rect, but is drawn as a disc",
        other_role: {"nodes.6.role": "trap"} => "node 6 \"lair\" has the role trap, but is drawn with boss",
        lost_tag: {"nodes.4.tags": []} => "node 4 \"cellar\" lacks its drawn tag \"damp\"",
        moved_item: {"graph.items.0.room": "chapel"} => "graph.items[0] is \"big key\" in \"chapel\"",
        link_to_elsewhere: {"graph.links.8.to": "chapel"} => "graph.links[8] joins \"great hall\" to \"chapel\", but",
        link_too_many: {"graph.links.8.to": "chapel"} => "link 9 is on a way from \"gate\" to \"great hall\"",
        too_few_rooms: {"graph.links.2.min_rooms": 2} => "the way from \"crossing\" to \"lair\" does not match graph.links[2].min_rooms",
        too_many_rooms: {"graph.links.2.min_rooms": 0} => "the way from \"crossing\" to \"lair\" does not match graph.links[2].max_rooms",
        lock_at_the_wrong_end: {"graph.links.2.from": "lair", "graph.links.2.to": "crossing"} => "the way from \"lair\" to \"crossing\" does not match graph.links[2].requires",
        one_way_turned_round: {"graph.links.8.from": "gate", "graph.links.8.to": "great hall"} => "the way from \"gate\" to \"great hall\" does not match graph.links[8].one_way",
        secret_in_the_open: {"links.7.secret": false} => "the way from \"chapel\" to \"hoard\" does not match graph.links[6].secret",
        corridor_for_a_doorway: {"graph.links.3.kind": "doorway"} => "the way from \"lair\" to \"out\" does not match graph.links[3].kind",
        tunnel_that_nobody_drew: {"graph.links.7.kind": "any"} => "the way from \"cellar\" to \"crypt\" does not match graph.links[7].kind",
        added_loop: {"links.11": corridor(5, 9, json!([[368, 448], [368, 512]]))} => "node 5 has no name, but",
        added_side_room: {"nodes.10": side_room(), "links.11": doorway(9, 10, json!([[416, 560], [448, 560]]))} => "node 10 is a side room",
    }
    P1 {
        key_behind_its_lock: {"items.0.node": 7, "items.0.at": [784, 304], "graph.items.0.room": "out"}
            => "the game cannot be won: link 3 from node 5 stays shut, as it requires item 0 \"big key\", which lies in node 7 \"out\"",
    }
    P5 {
        item_in_the_rock: {"items.0.at": [0, 0]} => "item 0 \"big key\" lies",
    }
}

#[test]
fn the_sample_is_valid_and_is_stored_whole() {
    let dungeon = with(json!({}));
    assert_eq!(messages(&dungeon), [""; 0]);
    assert_eq!(sample::read(serde_json::to_value(&dungeon).unwrap()), dungeon);
}

#[test]
fn a_count_allows_side_rooms_and_chance_a_missing_one() {
    let path = json!([[416, 560], [448, 560]]);
    let edits =
        json!({"rooms.count": 10, "nodes.10": side_room(), "links.11": doorway(9, 10, path)});
    assert_eq!(messages(&with(edits)), [""; 0]);
    let wing = json!({
        "graph.rooms.9": {"name": "attic", "chance": 0.5}, "graph.links.10": {"from": "out", "to": "attic"},
        "graph.rooms.10": {"name": "roof"}, "graph.links.11": {"from": "attic", "to": "roof"},
    });
    assert_eq!(messages(&with(wing)), [""; 0]);
}

#[test]
fn twin_links_are_matched_whichever_comes_first() {
    // The first fits both ways, and must leave the doorway to the second.
    let dungeon = with(json!({
        "graph.links.8": {"from": "great hall", "to": "gate", "kind": "doorway"},
        "links.9": corridor(1, 0, json!([[224, 80], [80, 80], [80, 128]])),
    }));
    assert_eq!(messages(&dungeon), [""; 0]);
}

#[test]
fn an_edited_floor_keeps_only_its_rooms_and_links() {
    let mut dungeon = with(json!({}));
    dungeon.set_role(room(&dungeon, 6).id(), Role::Trap).unwrap();
    dungeon.unlock(link(&dungeon, 3)).unwrap();
    dungeon.set_two_way(link(&dungeon, 9)).unwrap();
    assert_eq!(messages(&dungeon), [""; 0]);
    let file = serde_json::to_value(&dungeon).unwrap();
    let moved = sample::read(sample::changed(file, json!({"graph.links.8.to": "chapel"})));
    assert!(validate(&moved).iter().any(|violation| violation.rule() == Rule::G4));
}

#[test]
fn the_grid_has_no_doorways_tunnels_or_names() {
    let tunnel = json!({"kind": "tunnel", "from": 0, "to": 5, "path": [[160, 160], [480, 640]]});
    let edits = json!({"links.8": tunnel, "links.0.doorway": true, "nodes.0.name": "gate"});
    let found = messages(&sample::with(edits)).concat();
    for message in ["link 8 is a tunnel", "corridor 0 is marked", "node 0 is called"] {
        assert!(found.contains(message), "{found}");
    }
}

#[test]
fn both_rooms_of_a_doorway_have_the_same_door() {
    let dungeon = with(json!({}));
    let [near, far] =
        [5, 6].map(|at| room(&dungeon, at).doors().find(|door| door.link.index() == 3).unwrap());
    assert_eq!((near.id.index(), near.at.x, near.outward), (6, 448.0, DVec2::X));
    assert_eq!((far.id.index(), far.at.x, far.outward), (6, 480.0, -DVec2::X));
    assert_eq!([near.hangs_at, far.hangs_at], [DVec2::new(464.0, 400.0); 2]);
    assert_eq!(dungeon.door(far.id).map(|(room, door)| (room.id().index(), door)), Some((5, near)));
    let mut ids: Vec<_> = dungeon.all_doors().map(|(_, door)| door.id.index()).collect();
    ids.sort();
    assert_eq!(ids, [0, 2, 5, 6, 8, 9, 11, 12, 14, 18, 20, 21]);
}

#[test]
fn rooms_have_their_drawn_names_and_notes() {
    let dungeon = with(json!({}));
    let told = [1, 5, 9].map(|at| (room(&dungeon, at).name(), room(&dungeon, at).note()));
    assert_eq!(
        told,
        [(Some("great hall"), Some("Smells of smoke.")), (None, None), (Some("crypt"), None)]
    );
}

#[test]
fn a_tunnel_counts_as_a_corridor_and_its_ends_stay_free() {
    let dungeon = with(json!({}));
    let metrics = dungeon.metrics(0).unwrap();
    let counts = [Metric::Corridors, Metric::Loops, Metric::DeadEnds].map(|it| metrics.get(it));
    assert_eq!(counts, [11.0, 2.0, 3.0].map(Some));
    let (crypt, tunnel) = (room(&dungeon, 9), link(&dungeon, 8));
    assert_eq!((crypt.depth(), crypt.doors().count(), crypt.neighbours().len()), (Some(3), 0, 1));
    let spaces = dungeon.spaces(0).unwrap();
    assert_eq!(spaces.all()[spaces.of_link(tunnel).unwrap().index()], Space::Run(vec![tunnel]));
    for (at, &end) in [4, 9].into_iter().zip(&dungeon.link(tunnel).unwrap().path) {
        let points = room(&dungeon, at).spawn_points(500, 2.0);
        assert!(points.len() > 100 && points.iter().all(|point| point.distance(end) >= 18.0));
    }
}
