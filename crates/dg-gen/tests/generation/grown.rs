//! Grown floors whose graph is made: their look, their zones, their size and their entrance.

use std::collections::BTreeSet;

use dg_gen::{
    Dungeon, DungeonSpec, GenerateError, LinkKind, Metric, PropKind, Requirement, Role, Room,
    Shape, generate,
};
use dg_geom::{Bounds, DVec2};
use serde_json::{Value, json};

use crate::{campaigns, floors, mean, metric, share, spec};

fn grown(rooms: u32, growth: Value) -> DungeonSpec {
    spec(json!({"layout": "grown", "rooms": {"count": rooms}, "growth": growth}))
}

fn caves() -> Value {
    json!({"rect": 0, "disc": 0, "octagon": 0, "ell": 0, "cross": 0, "cave": 1})
}

fn with_role(dungeon: &Dungeon, role: Role) -> Room<'_> {
    dungeon.rooms().find(|room| room.role() == role).unwrap()
}

/// The share of rooms whose box has a mirror image about the axis through the start.
fn mirrored(dungeon: &Dungeon) -> f64 {
    let axis = with_role(dungeon, Role::Start).outline().bounds().center().x;
    let boxes: Vec<Bounds> = dungeon.rooms().map(|room| room.outline().bounds()).collect();
    share(&boxes, |it| {
        let (min, max) =
            (it.min.with_x(2.0 * axis - it.max.x), it.max.with_x(2.0 * axis - it.min.x));
        boxes.contains(&Bounds { min, max })
    })
}

#[test]
fn the_default_floor_has_the_figures_of_a_drawn_map() {
    let spec = DungeonSpec::grown(20);
    for (measure, least, most) in [
        (Metric::Doorways, 0.4, 0.6),
        (Metric::Fill, 0.36, 0.5),
        (Metric::Loops, 3.5, 4.5),
        (Metric::Junctions, 0.8, 3.0),
    ] {
        let found = mean(&spec, |dungeon| metric(dungeon, measure));
        assert!((least..=most).contains(&found), "{measure}: {found}");
    }
}

#[test]
fn the_aims_steer() {
    let at = |field: &str, aim: f64, measure: &dyn Fn(&Dungeon) -> f64| {
        mean(&grown(25, json!({field: aim, "entrance": "south"})), measure)
    };
    let doorways = |dungeon: &Dungeon| metric(dungeon, Metric::Doorways);
    assert!(at("doorways", 0.0, &doorways) < 0.02 && at("doorways", 1.0, &doorways) > 0.85);
    assert!(at("symmetry", 0.0, &mirrored) < 0.2 && at("symmetry", 1.0, &mirrored) > 0.95);
    let loops = |dungeon: &Dungeon| metric(dungeon, Metric::Loops);
    assert!(at("loops", 0.0, &loops) == 0.0 && at("loops", 0.4, &loops) > 8.0);
    let halls = |dungeon: &Dungeon| {
        let is_a_hall = |room: &Room<'_>| {
            let size = room.outline().bounds().size() / 32.0;
            room.shape() == Shape::Rect && size.min_element() >= 7.0 && size.max_element() >= 9.0
        };
        let halls = dungeon.rooms().filter(is_a_hall);
        halls.filter(|hall| hall.props().iter().any(|prop| prop.kind == PropKind::Column)).count()
            as f64
    };
    let [none, some, all] = [0.0, 0.5, 1.0].map(|aim| at("columns", aim, &halls));
    assert!(none == 0.0 && (0.4 * all..0.8 * all).contains(&some), "{none} {some} {all}");
}

#[test]
fn a_ring_runs_round_an_empty_courtyard() {
    let ring =
        spec(json!({"layout": "grown", "rooms": {"count": 30}, "topology": {"min_ring": 14}}));
    for dungeon in floors(&ring, 30) {
        let links = dungeon.floors()[0].ring.iter().map(|&id| dungeon.link(id).unwrap());
        let around = Bounds::of(links.flat_map(|link| link.path.clone()));
        assert!(dungeon.room_at(0, around.center()).is_none());
        assert!(around.size().max_element() < 3.0 * around.size().min_element());
    }
}

#[test]
fn a_hub_is_a_great_hall_and_no_boss_room() {
    let hub =
        spec(json!({"layout": "grown", "rooms": {"count": 30}, "topology": {"min_hub_degree": 9}}));
    for dungeon in floors(&hub, 30) {
        let largest = dungeon
            .rooms()
            .max_by(|a, b| a.outline().area().total_cmp(&b.outline().area()))
            .unwrap();
        assert!(largest.doors().count() >= 9 && largest.role() != Role::Boss);
    }
}

#[test]
fn zones_have_their_share_and_their_shapes() {
    let zones = json!([{"name": "ruin"}, {"name": "caves", "share": 2, "shapes": caves()}]);
    let spec = grown(30, json!({"zones": zones}));
    for dungeon in floors(&spec, 30) {
        assert!(
            dungeon
                .rooms()
                .all(|room| (room.zone() == Some("caves")) == (room.shape() == Shape::Cave))
        );
        assert_eq!(with_role(&dungeon, Role::Start).zone(), Some("ruin"));
    }
    let in_caves =
        mean(&spec, |dungeon| share(dungeon.rooms(), |room| room.zone() == Some("caves")));
    assert!((0.6..0.72).contains(&in_caves), "{in_caves}");
}

#[test]
fn caves_are_irregular_and_their_passages_wander() {
    for dungeon in floors(&grown(15, json!({"shapes": caves(), "min_size": 6, "doorways": 0})), 10)
    {
        let corners: BTreeSet<usize> =
            dungeon.rooms().map(|room| room.outline().corners().len()).collect();
        assert!(corners.len() >= 5, "{corners:?}");
        assert!(share(dungeon.links(), |(_, link)| link.path.len() >= 4) > 0.75);
    }
}

#[test]
fn floors_with_a_size_keep_their_origin_and_their_stairs_in_line() {
    let screen = |entrance: Value| json!({"layout": "grown", "growth": {"width": 60, "height": 40, "square": 16, "entrance": entrance}});
    let floors = [
        json!({}),
        screen(Value::Null),
        screen(json!("south")),
        screen(json!("west")),
        json!({"layout": "grown"}),
    ];
    for dungeon in campaigns(json!({"floors": floors}), 20) {
        for floor in &dungeon.floors()[1..4] {
            assert_eq!(floor.bounds, Bounds { min: DVec2::ZERO, max: DVec2::new(960.0, 640.0) });
        }
        assert_eq!(dungeon.links().filter(|(_, link)| link.kind == LinkKind::Stairs).count(), 4);
    }
}

#[test]
fn rooms_shrink_to_fit_a_tight_size() {
    assert_eq!(floors(&grown(60, json!({"width": 50, "height": 36})), 20).count(), 20);
}

#[test]
fn a_size_that_is_too_small_is_named() {
    let refusal = grown(200, json!({"width": 30, "height": 20})).check().unwrap_err().to_string();
    assert!(refusal.contains("30 by 20 squares hold at most 28 rooms"), "{refusal}");
    let mut tight = grown(28, json!({"width": 30, "height": 20}));
    tight.topology.min_hub_degree = 12;
    let Err(GenerateError::Unmet(unmet)) = generate(&tight, 0) else { panic!("it fits") };
    assert_eq!(unmet.requirement, Requirement::Space);
    assert_eq!(unmet.changes, ["raise growth.width and growth.height", "lower rooms.count"]);
}

#[test]
fn a_drawn_graph_takes_a_size_an_entrance_and_zones() {
    let mut rooms: Vec<Value> =
        (0..12).map(|number| json!({"name": format!("r{number}")})).collect();
    (rooms[1]["role"], rooms[11]["role"]) = (json!("start"), json!("exit"));
    let link = |a: usize, b: usize| json!({"from": format!("r{a}"), "to": format!("r{b}")});
    let links: Vec<Value> =
        (1..12).map(|room| link(room - 1, room)).chain([link(0, 4), link(6, 9)]).collect();
    let zones = json!([{"name": "halls"}, {"name": "caves", "shapes": caves()}]);
    let growth = json!({"width": 70, "height": 45, "entrance": "east", "zones": zones});
    let mut fields =
        json!({"layout": "grown", "growth": growth, "graph": {"rooms": rooms, "links": links}});
    for dungeon in floors(&spec(fields.clone()), 20) {
        assert_eq!(with_role(&dungeon, Role::Exit).shape(), Shape::Cave);
    }
    // Drawn zones outrank the order along the main path.
    fields["graph"]["rooms"][1]["zone"] = json!("caves");
    fields["graph"]["rooms"][10]["zone"] = json!("halls");
    for dungeon in floors(&spec(fields), 5) {
        assert_eq!(with_role(&dungeon, Role::Exit).zone(), Some("halls"));
    }
}

#[test]
fn the_validator_holds_a_floor_to_its_size_its_entrance_and_its_zones() {
    let zones = json!([{"name": "upper"}, {"name": "lower"}]);
    let made = generate(&grown(20, json!({"entrance": "south", "zones": zones})), 1).unwrap();
    let faults = |change: &dyn Fn(&mut Value)| {
        let mut file = json!(made);
        change(&mut file);
        let violations = dg_gen::validate(&serde_json::from_value(file).unwrap());
        violations.iter().map(|it| it.fault.to_string()).collect::<Vec<_>>().join("\n")
    };
    let growth = |field: &'static str, value: Value| {
        faults(&move |file| file["spec"]["dungeon"]["growth"][field] = value.clone())
    };
    assert!(growth("width", json!(20)).contains("beyond growth.width"));
    assert!(growth("entrance", json!("north")).contains("further north than its start"));
    assert!(
        growth("zones", json!([{"name": "lower"}, {"name": "upper"}])).contains("for the earlier")
    );
    assert!(
        growth("zones", json!([{"name": "upper"}, {"name": "lower"}, {"name": "deep"}]))
            .contains("no room is in")
    );
    assert!(growth("zones", json!([])).contains("not one that the spec gives"));
    let exit = made.floors()[0].exit.index();
    assert!(
        faults(&|file| file["nodes"][exit]["zone"] = json!("upper"))
            .contains("cut off from other rooms")
    );
}

#[test]
fn fill_is_the_share_of_the_hull() {
    let growth = json!({"min_size": 5, "max_size": 5, "doorways": 1, "symmetry": 1, "shapes": {"disc": 0, "octagon": 0, "ell": 0, "cross": 0}});
    let dungeon = generate(&grown(2, growth), 0).unwrap();
    assert!((metric(&dungeon, Metric::Fill) - 51.0 / 55.0).abs() < 1e-9);
    assert_eq!(metric(&dungeon, Metric::Doorways), 1.0);
}

#[test]
fn symmetry_leaves_ells_at_least_half_as_common_as_crosses_of_the_same_weight() {
    for symmetry in [0.0, 0.3, 0.5] {
        let made: Vec<_> = floors(&grown(40, json!({"symmetry": symmetry})), 100).collect();
        let rooms = || made.iter().flat_map(Dungeon::rooms);
        let count = |shape| rooms().filter(|room| room.shape() == shape).count();
        let (ells, crosses) = (count(Shape::Ell), count(Shape::Cross));
        assert!(2 * ells >= crosses && 2 * ells <= 3 * crosses, "{symmetry}: {ells}, {crosses}");
    }
}
