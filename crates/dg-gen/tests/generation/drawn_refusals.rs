//! A graph that cannot work is refused in the designer's names.

use dg_core::setting::{Form, Setting, UNLIMITED};
use dg_gen::spec::{DrawnItem, DrawnLink, DrawnLinkKind, DrawnRoom, GraphSpec};
use dg_gen::{CampaignSpec, DungeonSpec, ItemKind, generate};
use serde_json::{Value, json};

use crate::drawn::{drawn, graph, mission};
use crate::spec;

fn refusal(spec: DungeonSpec) -> String {
    spec.check().map_or_else(|error| error.to_string(), |()| "accepted".into())
}

/// The refusal of the mission with other fields on one entry of a list.
fn changed(list: &str, position: usize, fields: Value) -> String {
    let mut graph = mission();
    graph[list][position].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    refusal(drawn(graph, json!({})))
}

fn small_key(room: &str) -> DrawnItem {
    let mut key = DrawnItem::new("small key", room);
    key.kind = ItemKind::SmallKey;
    key
}

#[test]
fn each_mistake_in_a_mission_is_explained() {
    let messages = [
        changed("links", 0, json!({"to": "hal"})),
        changed("links", 6, json!({"requires": ["Hook"]})),
        changed("links", 6, json!({"requires": ["hook", "hook"]})),
        changed("links", 6, json!({"requires": ["small key"]})),
        changed("links", 0, json!({"to": "gate"})),
        changed("links", 0, json!({"max_rooms": 0})),
        changed("links", 1, json!({"kind": "tunnel"})),
        changed("rooms", 2, json!({"name": "hall"})),
        changed("items", 2, json!({"name": "hook"})),
        changed("rooms", 2, json!({"role": "start"})),
        changed("rooms", 10, json!({"role": "prize"})),
        changed("rooms", 3, json!({"role": "rest"})),
        changed("rooms", 2, json!({"junction": true})),
        changed("rooms", 2, json!({"shape": "star"})),
        changed("rooms", 2, json!({"tags": ["a", "a"]})),
        changed("items", 1, json!({"room": "crossing"})),
        changed("rooms", 0, json!({"chance": 0.5})),
        changed("rooms", 9, json!({"chance": 0.5})),
        changed("rooms", 2, json!({"chance": 0.5})),
        changed("rooms", 7, json!({"chance": 0.5})),
        changed("items", 2, json!({"room": "lair"})),
        changed("items", 1, json!({"room": "tower"})),
        changed("items", 1, json!({"needs": ["big key"]})),
        changed("items", 0, json!({"room": "armoury"})),
        changed("items", 0, json!({"kind": "key"})),
        changed("links", 3, json!({"small_key": true})),
        changed("links", 2, json!({"one_way": true})),
        refusal(drawn(graph("s-a-t b>a"), json!({}))),
        refusal(drawn(graph("s-t a-b-c"), json!({}))),
        refusal(drawn(graph("s-x-a-y-t-z-s s-y a-z t-x"), json!({}))),
        refusal(drawn(mission(), json!({"rooms": {"count": 12}}))),
        refusal(drawn(mission(), json!({"progression": {"keys": 1}}))),
        refusal(drawn(graph("s-a-t-s"), json!({"exit": {"max_doors": 1}}))),
        refusal(drawn(graph("s-t"), json!({"growth": {"min_size": 14}}))),
        refusal(drawn(graph("s-t"), json!({"growth": {"passage": 12}}))),
        refusal(drawn(mission(), json!({"growth": {"min_size": 4, "max_size": 4}}))),
        refusal(drawn(
            graph("s-t s-a s-b s-c s-d"),
            json!({"growth": {"shapes": {"rect": 0, "octagon": 0, "ell": 0, "cross": 0}}}),
        )),
        refusal(drawn(json!({"file": "a.dot"}), json!({}))),
        refusal(drawn(graph("s-t"), json!({"growth": {"loops": 1}}))),
        refusal(spec(json!({"graph": mission()}))),
    ];
    insta::assert_snapshot!(messages.join("\n"));
}

/// Changes the first number, flag, choice or list in a value of that form.
fn change(form: &Form, value: &mut Value) {
    *value = match form {
        Form::Group(fields) => return change(&fields[0].form, &mut value[fields[0].name]),
        Form::Flag => json!(value != true),
        Form::Whole(limits) => json!(*limits.end() as u32),
        Form::Number(limits) => json!(limits.end()),
        Form::Choice(names) => json!(names[0]),
        Form::Optional(inner) => return change(inner, value),
        Form::List(inner) if matches!(**inner, Form::Group(_)) => json!([{"name": "a"}]),
        _ => json!([["rect", "rect", 2]]),
    };
}

#[test]
fn every_field_that_a_file_leaves_out_is_refused_by_name() {
    let Form::Group(groups) = DungeonSpec::form(&UNLIMITED) else { panic!() };
    let (grid, grown) = (json!(DungeonSpec::default()), json!(drawn(graph("s-t"), json!({}))));
    let mut refused = 0;
    for (layout, own, other) in [("grid", &grid, &grown), ("grown", &grown, &grid)] {
        for group in &groups {
            let Form::Group(fields) = &group.form else { continue };
            for field in fields.iter().filter(|it| own[group.name].get(it.name).is_none()) {
                let (mut values, mut value) = (own.clone(), other[group.name][field.name].clone());
                change(&field.form, &mut value);
                if value == other[group.name][field.name] {
                    value = json!(if value == 4 { 2 } else { 4 });
                }
                values[group.name][field.name] = value;
                let message = refusal(spec(values));
                let start = format!("{}.{} is set", group.name, field.name);
                assert!(
                    message.starts_with(&start) && message.contains(layout),
                    "{start}: {message}"
                );
                refused += 1;
            }
        }
    }
    assert!(refused >= 40, "{refused}");
}

#[test]
fn what_no_seed_could_lay_out_is_refused_at_once() {
    let mut twice = graph("s-t-s");
    twice.links.iter_mut().for_each(|link| link.kind = DrawnLinkKind::Doorway);
    assert!(refusal(drawn(&twice, json!({}))).contains("second doorway"));

    let (mut long, small) =
        (graph("s-t s-a-b-c-d-e"), json!({"growth": {"width": 10, "height": 10}}));
    assert!(refusal(drawn(&long, small.clone())).contains("the floor has 7"));
    long.rooms.iter_mut().filter(|room| room.name == "b").for_each(|room| room.chance = 0.1);
    assert_eq!(refusal(drawn(&long, small)), "accepted");
}

#[test]
fn the_tunnels_that_a_refusal_names_mend_the_graph() {
    let mut graph = graph("s-a-b-c-d-t-s-b-d-s-c-t-a-c a-d b-t");
    let message = refusal(drawn(&graph, json!({})));
    for link in &mut graph.links {
        if message.contains(&format!("from {:?} to {:?}", link.from, link.to)) {
            link.kind = DrawnLinkKind::Tunnel;
        }
    }
    let dungeon = generate(&DungeonSpec::with_graph(graph), 0).unwrap();
    assert_eq!(dungeon.links().filter(|(_, it)| it.kind == dg_gen::LinkKind::Tunnel).count(), 3);
}

#[test]
fn the_limits_count_unnamed_rooms() {
    let with = |min_rooms: u32, twins: usize, count: Option<u32>| {
        let mut graph = graph("s-t");
        graph.links[0].min_rooms = min_rooms;
        graph.links.extend(vec![DrawnLink::new("s", "t"); twins]);
        refusal(drawn(graph, json!({"rooms": {"count": count}})))
    };
    assert_eq!(with(4998, 199, None), "accepted");
    assert!(with(4999, 0, None).starts_with("graph.rooms is 5001 rooms"));
    assert!(with(0, 0, Some(5001)).starts_with("rooms.count is 5001 rooms"));
    assert!(with(4998, 1002, None).starts_with("graph.links is 6001 links"));
    assert!(with(0, 1001, None).starts_with("graph.links is 1001 loops"));
    assert!(with(0, 200, None).starts_with("graph.links is 201 links at"));
}

#[test]
fn only_optional_rooms_that_bear_on_the_locks_multiply_the_proofs() {
    let with = |count: usize, add: &dyn Fn(&mut GraphSpec, &str)| {
        let mut graph = graph("s-a-b-t");
        graph.links[1].requires.push("key".into());
        graph.items.push(DrawnItem::new("key", "a"));
        for name in (0..count).map(|number| format!("room {number}")) {
            let mut room = DrawnRoom::new(&name);
            room.chance = 0.5;
            graph.rooms.push(room);
            graph.links.push(DrawnLink::new("a", &name));
            add(&mut graph, &name);
        }
        refusal(DungeonSpec::with_graph(graph))
    };
    let locked = |graph: &mut GraphSpec, name: &str| {
        graph.links.last_mut().unwrap().requires.push("key".into());
        graph.items.push(DrawnItem::new(name, name));
    };
    assert_eq!(with(198, &locked), "accepted");
    assert_eq!(with(198, &|graph, name| graph.links.push(DrawnLink::new(name, "s"))), "accepted");
    assert_eq!(with(10, &|graph, name| graph.items.push(small_key(name))), "accepted");
    let message = with(11, &|graph, name| graph.items.push(small_key(name)));
    assert!(message.starts_with("graph.rooms is a list with 11 optional rooms"), "{message}");
}

#[test]
fn floors_that_are_sound_alone_are_proved_together() {
    let mut upper = graph("s-t s-a s-b");
    upper.links[1..].iter_mut().for_each(|link| link.small_key = true);
    upper.items.push(small_key("s"));
    let mut lower = graph("s-t");
    lower.links[0].small_key = true;
    lower.items.push(small_key("s"));
    let mut campaign = CampaignSpec::default();
    campaign.floors = vec![DungeonSpec::with_graph(upper), DungeonSpec::with_graph(lower)];
    assert!(campaign.floors.iter().all(|floor| floor.check().is_ok()));
    let message = campaign.check().unwrap_err().to_string();
    assert!(
        message.starts_with("floors is") && message.contains("spends a small key"),
        "{message}"
    );
}
