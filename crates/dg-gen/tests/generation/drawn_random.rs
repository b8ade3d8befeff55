//! Random drawn graphs: each is refused with a reason, or gives valid floors.

use dg_core::Stream;
use dg_gen::spec::{DrawnItem, DrawnLink, DrawnLinkKind, DrawnRoom, GraphSpec};
use dg_gen::{
    CampaignSpec, DungeonSpec, GenerateError, ItemKind, Role, Seed, generate_campaign_watched,
    generate_watched,
};
use serde_json::{Value, json};

use crate::drawn::drawn;
use crate::no_invalid_floor;

/// A part of a lattice, with some junctions, tunnels, unnamed rooms, secrets and one-way links.
fn random_graph(stream: &mut Stream) -> GraphSpec {
    let (cols, rows) = (2 + stream.below(4), 1 + stream.below(4));
    let mut pairs: Vec<(usize, usize)> = Vec::new();
    for room in 1..cols * rows {
        let before = [(room % cols > 0).then(|| room - 1), room.checked_sub(cols)];
        let mut before: Vec<usize> = before.into_iter().flatten().collect();
        stream.shuffle(&mut before);
        before.truncate(1 + usize::from(stream.chance(0.4)));
        pairs.extend(before.into_iter().map(|other| (other, room)));
    }
    let mut graph = GraphSpec::default();
    graph.rooms = (0..cols * rows).map(|room| DrawnRoom::new(room.to_string())).collect();
    graph.rooms[0].role = Some(Role::Start);
    graph.rooms[cols * rows - 1].role = Some(Role::Exit);
    for (number, room) in graph.rooms.iter_mut().enumerate().filter(|(_, it)| it.role.is_none()) {
        let links = pairs.iter().filter(|&&(a, b)| a == number || b == number).count();
        room.junction = links >= 3 && stream.chance(0.2);
        if !room.junction && stream.chance(0.1) {
            room.role = stream.pick(&Role::ALL[2..]).copied();
        }
    }
    for (a, b) in pairs {
        let (from, to) = if stream.chance(0.3) { (b, a) } else { (a, b) };
        let mut link = DrawnLink::new(from.to_string(), to.to_string());
        link.one_way = stream.chance(0.08);
        link.max_rooms = stream.chance(0.15).then_some(2);
        if !graph.rooms[a].junction && !graph.rooms[b].junction {
            link.secret = stream.chance(0.06);
            link.kind = if stream.chance(0.05) { DrawnLinkKind::Tunnel } else { link.kind };
        }
        graph.links.push(link);
    }
    graph
}

fn add_items(graph: &mut GraphSpec, stream: &mut Stream) {
    let rooms: Vec<&DrawnRoom> = graph.rooms.iter().filter(|room| !room.junction).collect();
    for number in 0..1 + stream.below(3) {
        let mut item = DrawnItem::new(format!("item {number}"), &stream.pick(&rooms).unwrap().name);
        item.kind = *stream.pick(ItemKind::ALL).unwrap();
        let link = stream.below(graph.links.len());
        match item.kind {
            ItemKind::SmallKey => graph.links[link].small_key = true,
            ItemKind::Objective => {}
            _ => graph.links[link].requires.push(item.name.clone()),
        }
        let needed = graph.items.last().filter(|last| last.kind != ItemKind::SmallKey);
        item.needs.extend(needed.filter(|_| stream.chance(0.2)).map(|last| last.name.clone()));
        graph.items.push(item);
    }
}

fn random_progression(stream: &mut Stream) -> Value {
    let fields =
        ["keys", "switches", "objectives", "small_keys", "vaults", "shortcuts", "bolts", "secrets"];
    let count = |field| (field, if stream.chance(0.25) { 1 + stream.below(2) } else { 0 });
    fields.map(count).into_iter().map(|(field, count)| (field.to_owned(), json!(count))).collect()
}

/// A spec that passes its checks, with drawn `items` or with none.
fn random_floor(items: bool, stream: &mut Stream) -> DungeonSpec {
    loop {
        let mut graph = random_graph(stream);
        if items {
            add_items(&mut graph, stream);
        }
        let count = stream.chance(0.4).then(|| graph.rooms.len() + stream.below(8));
        let spec = drawn(graph, json!({"rooms": {"count": count}, "search": {"attempts": 6}}));
        if spec.check().is_ok() {
            return spec;
        }
    }
}

fn cases(count: u64) -> impl Iterator<Item = (u64, Stream)> {
    (0..count).map(|case| (case, Seed::from(case).stream("drawn")))
}

#[test]
fn a_graph_is_accepted_just_if_each_outcome_of_chance_is() {
    let (mut accepted, mut refused) = (0, 0);
    for (case, ref mut stream) in cases(3000) {
        let mut graph = random_floor(true, stream).graph.unwrap();
        let mut optional: Vec<usize> = (1..graph.rooms.len() - 1).collect();
        stream.shuffle(&mut optional);
        optional.truncate(1 + stream.below(3));
        let mut is_sound = |chance: &dyn Fn(usize) -> f64| {
            for (number, &room) in optional.iter().enumerate() {
                graph.rooms[room].chance = chance(number);
            }
            DungeonSpec::with_graph(graph.clone()).check().is_ok()
        };
        let one_by_one = (0..8).all(|set: u32| is_sound(&|number| f64::from(set >> number & 1)));
        assert_eq!(is_sound(&|_| 0.5), one_by_one, "case {case}: {}", json!(graph));
        *(if one_by_one { &mut accepted } else { &mut refused }) += 1;
    }
    assert!(accepted > 300 && refused > 300, "{accepted} and {refused}");
}

#[test]
fn a_mission_that_is_accepted_is_built() {
    for (case, ref mut stream) in cases(300) {
        let mut spec = random_floor(true, stream);
        let rooms = &mut spec.graph.as_mut().unwrap().rooms;
        let optional = stream.below(rooms.len());
        rooms[optional].chance = 0.5;
        if spec.check().is_ok() {
            let made = generate_watched(&spec, case, no_invalid_floor);
            assert!(made.is_ok(), "case {case}: {made:?}");
        }
    }
}

#[test]
fn locks_added_to_a_graph_are_sound_or_reported() {
    let mut built = 0;
    for (case, ref mut stream) in cases(1500) {
        let mut spec = random_floor(false, stream);
        spec.progression = serde_json::from_value(random_progression(stream)).unwrap();
        let mut has_geometry = false;
        let made = generate_watched(&spec, case, |progress| {
            has_geometry |= progress.stage == Some("rooms");
            no_invalid_floor(progress)
        });
        built += usize::from(made.is_ok());
        assert!(made.is_ok() || !has_geometry, "case {case}: {made:?}");
    }
    assert!(built > 500, "{built}");
}

#[test]
fn campaigns_of_drawn_floors_are_sound_or_reported() {
    let mut built = 0;
    for (case, ref mut stream) in cases(300) {
        let (mut spec, items) = (CampaignSpec::default(), stream.chance(0.5));
        spec.floors = vec![random_floor(items, stream), random_floor(items, stream)];
        spec.floors.insert(stream.below(3), DungeonSpec::with_rooms(12));
        spec.floors[0].search.attempts = 6;
        spec.lifts = stream.below(3) as u32;
        if !items {
            spec.progression = serde_json::from_value(random_progression(stream)).unwrap();
        }
        match generate_campaign_watched(&spec, case, no_invalid_floor) {
            Ok(_) => built += 1,
            Err(GenerateError::Field(_) | GenerateError::Unmet(_)) => {}
            Err(error) => panic!("case {case}: {error}"),
        }
    }
    assert!(built > 200, "{built}");
}
