//! Graphviz files as specs.

use std::fs;

use serde_json::{Value, json};

use super::Folder;
use super::reading::encodings;

const MISSION: &str = "// Die Gruft\ndigraph {\n  Tor -> Küche -> Ende\n  Küche [key=Haken]\n}\n";
const SPEC: &str = r#"dungeon(layout: grown, graph: (file: "mission.dot"))"#;

fn map(folder: &Folder, spec: &str) -> Value {
    folder.json(&format!("generate {spec} --seed 1 --format json"), 0)
}

#[test]
fn every_way_to_give_a_graph_makes_one_map() {
    let folder = Folder::with("a.dot", MISSION);
    let wanted = map(&folder, "a.dot");
    assert_eq!(wanted["spec"]["dungeon"]["graph"]["items"][0]["room"], "Küche");
    fs::create_dir(folder.path("specs")).unwrap();
    folder.write("specs/a.ron", SPEC);
    for bytes in encodings(MISSION) {
        for name in ["b.GV", "specs/mission.dot", "specs/bare"] {
            folder.write(name, &bytes);
        }
        for spec in
            ["b.GV", "specs/a.ron", "specs/bare", "--set layout=grown --set graph.file=b.GV"]
        {
            assert_eq!(map(&folder, spec), wanted, "{spec}");
        }
        let piped = folder.piped(bytes, "generate - --seed 1 --format json", 0).out;
        assert_eq!(serde_json::from_str::<Value>(&piped).unwrap(), wanted);
    }
    assert_eq!(folder.json("sweep a.dot --seeds 0..3 --json", 0)["valid"], 3);
}

#[test]
fn a_graph_from_a_file_can_be_changed() {
    let folder = Folder::with("mission.dot", MISSION);
    folder.write("a.ron", SPEC);
    for spec in ["a.ron", "mission.dot"] {
        let map = map(&folder, &format!("{spec} --rooms 6 --set graph.rooms[1].tags=[\"hot\"]"));
        assert_eq!(map["spec"]["dungeon"]["graph"]["rooms"][1]["tags"], json!(["hot"]));
        assert_eq!(map["nodes"].as_array().unwrap().len(), 6);
    }
    let grown = map(&folder, "--rooms 6 --set layout=grown --set graph.file=mission.dot");
    assert_eq!(grown["nodes"].as_array().unwrap().len(), 6);
}

#[test]
fn a_graph_is_an_input_even_by_way_of_a_spec() {
    let folder = Folder::with("mission.dot", MISSION);
    folder.write("a.ron", SPEC);
    for spec in ["a.ron", "mission.dot"] {
        let err = folder.run(&format!("generate {spec} --seed 1 -o mission.dot --force"), 2).err;
        assert!(err.contains("it is the input"), "{err}");
    }
    assert_eq!(folder.read("mission.dot"), MISSION);
    assert!(folder.run("validate mission.dot", 2).err.contains("generate a map from it first"));
}

#[test]
fn zones_can_be_set_and_read_back_from_a_graph() {
    let folder = Folder::with("a.ron", "dungeon(layout: grown)");
    let zones = "--set growth.zones[0].name=crypt --set growth.zones[1].name=caves,deep \
                 --set growth.zones[1].shapes.cave=50";
    folder.run(&format!("generate a.ron --rooms 9 {zones} --seed 1 -o a.dot -o a.json"), 0);
    let zones_of = |map: Value| {
        let nodes = map["nodes"].as_array().unwrap().iter();
        let mut zones: Vec<_> = nodes.filter_map(|node| node["zone"].as_str()).collect();
        zones.sort();
        zones.join(";")
    };
    let made = zones_of(serde_json::from_str(&folder.read("a.json")).unwrap());
    assert!(made.starts_with("caves,deep;") && made.ends_with(";crypt"), "{made}");
    assert_eq!(zones_of(map(&folder, "a.dot")), made);
}
