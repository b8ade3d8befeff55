//! Locks, campaigns and walkthroughs.

use serde_json::{Value, json};

use super::Folder;

/// Square rooms in a row, from the start to the exit. Nothing in it has `at` or `lock_at`.
fn row_of_rooms(count: usize) -> Value {
    let room = |position: usize| {
        let (x, role) = (position * 320 + 48, [(0, "start"), (count - 1, "exit")]);
        let role = role.iter().find(|(at, _)| *at == position).map_or("empty", |(_, role)| role);
        json!({"kind": "room", "shape": "rect", "role": role, "center": [x + 96, 144],
               "outline": [[x, 48], [x + 192, 48], [x + 192, 240], [x, 240]]})
    };
    let link = |from: usize| {
        let path = [[from * 320 + 240, 144], [from * 320 + 368, 144]];
        json!({"kind": "corridor", "from": from, "to": from + 1, "path": path})
    };
    json!({
        "format": "dg-dungeon", "version": 1, "seed": "1", "spec": {"dungeon": {}},
        "floors": [{"bounds": [0, 0, count * 320, 288], "start": 0, "exit": count - 1}],
        "nodes": (0..count).map(room).collect::<Value>(),
        "links": (0..count - 1).map(link).collect::<Value>(),
    })
}

fn hand_made_puzzle() -> Value {
    let mut map = row_of_rooms(14);
    map["items"] = json!([
        {"kind": "key", "name": "<skull> & key", "node": 2},
        {"kind": "switch", "name": "winch", "node": 2},
        {"kind": "small_key", "name": "small key", "node": 0},
        {"kind": "objective", "name": "the idol", "node": 3, "needs": [0]},
    ]);
    map["links"][2]["requires"] = json!([0, 1]);
    map["links"][3]["small_key"] = json!(true);
    map["links"][4]["one_way"] = json!(true);
    map
}

fn count_labels(svg: &str, label: &str) -> usize {
    svg.matches(&format!("aria-label=\"{label}\"")).count()
}

#[test]
fn solve_tells_each_step_and_folds_a_long_run() {
    let folder = Folder::with("map.json", hand_made_puzzle().to_string());
    let steps = [
        "1. Start in room 1 (node 0): pick up small key.",
        "2. Go through 2 to room 3 (node 2): pick up <skull> & key [A] and throw winch [B].",
        "3. With <skull> & key [A] and winch [B], open the lock and enter room 4 (node 3): complete the idol.",
        "4. Spend a small key and enter room 5 (node 4).",
        "5. Take the one-way corridor to room 6 (node 5).",
        "6. Go through 7 rooms (7, 8, ..., 13) to room 14 (node 13, the exit).",
        "Won after 13 hops.",
    ];
    assert_eq!(folder.run("solve map.json", 0).out.lines().collect::<Vec<_>>(), steps);
    let upto = |end: u32| (0..end).collect::<Vec<_>>();
    let expected = json!({"links": upto(13), "nodes": upto(14), "items": [2, 0, 1, 3]});
    assert_eq!(folder.json("solve map.json --json", 0), expected);
}

#[test]
fn solve_refuses_a_key_behind_its_own_lock() {
    let mut map = hand_made_puzzle();
    map["items"][0]["node"] = json!(5);
    let printed = Folder::with("map.json", map.to_string()).run("solve map.json --json", 1);
    assert!(printed.out.is_empty() && printed.err.contains("cannot be won"), "{}", printed.err);
}

#[test]
fn solve_gives_no_verdict_when_its_search_gives_up() {
    // Twenty small keys, and twice as many doors on which to waste them.
    let mut map = row_of_rooms(4);
    map["items"] = vec![json!({"kind": "small_key", "name": "small key", "node": 0}); 20].into();
    let links = map["links"].as_array_mut().unwrap();
    links.iter_mut().for_each(|link| link["small_key"] = json!(true));
    links.extend(vec![links[0].clone(); 40]);
    let printed = Folder::with("map.json", map.to_string()).run("solve map.json", 1);
    assert!(printed.out.is_empty() && printed.err.contains("not known"), "{}", printed.err);
}

#[test]
fn every_drawing_of_a_hand_made_map_shows_its_locks_and_items() {
    let folder = Folder::with("map.json", hand_made_puzzle().to_string());
    for theme in ["ink", "plan"] {
        let svg = folder.run(&format!("export map.json --format svg --theme {theme}"), 0).out;
        // On the item, on its lock and in the legend; A also stands under the objective.
        assert_eq!(["A", "B", "needs"].map(|label| count_labels(&svg, label)), [4, 3, 1]);
        assert_eq!(count_labels(&svg, "&lt;skull&gt; &amp; key"), 1);
    }
    let text = folder.run("export map.json --format txt", 0).out;
    let drawing = folder.run("export map.json", 0).out;
    let (sketch, legend) = drawing.split_once("\n\n").unwrap();
    for mark in ['k', 's', 'v', '*', '=', 'V', '~', '<', '>'] {
        assert!(text.contains(mark) && sketch.contains(mark) && legend.contains(mark), "{mark}");
    }
}

#[test]
fn sixty_four_gates_each_have_letters_of_their_own() {
    let line = "generate --seed 1 --rooms 60 --set progression=(keys:40,switches:24) --format svg";
    let svg = Folder::new().run(line, 0).out;
    for letters in ["A", "M", "Z", "AA", "BL"] {
        assert!(count_labels(&svg, letters) >= 3, "{letters}");
    }
    assert_eq!(count_labels(&svg, "BM"), 0);
}

#[test]
fn a_campaign_goes_through_every_command() {
    let folder = Folder::new();
    folder.write("own.ron", folder.run("presets campaign", 0).out);
    folder.run("generate own.ron --seed 5 --set floors[1].grid.cols=8 -o map.json", 0);
    let map: Value = serde_json::from_str(&folder.read("map.json")).unwrap();
    assert_eq!(map["spec"]["campaign"]["floors"][1]["grid"]["cols"], 8);
    folder.run("validate map.json", 0);
    assert_eq!(folder.json("stats map.json --json", 0)["floors"].as_array().unwrap().len(), 3);
    let nodes = folder.json("solve map.json --json", 0)["nodes"].take();
    assert_eq!(nodes.as_array().unwrap().last(), Some(&map["floors"][2]["exit"]));
    assert!(folder.run("solve map.json", 0).out.contains(" on floor 2"));
    let svg = folder.run("export map.json --format svg", 0).out;
    assert_eq!(count_labels(&svg, "Lift that a lever calls"), 1);

    folder.run("sweep campaign --seeds 0..3 --metrics rooms --where hops>1 -o s.csv -o s.html", 0);
    let rooms = folder.read("s.csv").lines().nth(1).unwrap().split(',').nth(3).unwrap().to_owned();
    assert_eq!(rooms.split(' ').count(), 3);
    assert!(folder.read("s.html").contains(&rooms.replace(' ', "/")));
    assert!(folder.run("generate campaign --rooms 9", 2).err.contains("floors[0].rooms.count"));
}

#[test]
fn floor_in_a_name_gives_each_floor_a_file() {
    let folder = Folder::new();
    folder.run(
        "generate campaign --seed 5 -o f/{floor}.txt -o f/{floor}.svg -o all.txt -o all.svg",
        0,
    );
    assert_eq!(folder.list("f"), ["0.svg", "0.txt", "1.svg", "1.txt", "2.svg", "2.txt"]);
    let floors = [0, 1, 2].map(|floor| folder.read(&format!("f/{floor}.txt")));
    assert_eq!(floors.join("\n"), folder.read("all.txt"));
    let (all, last) = (folder.read("all.svg"), folder.read("f/2.svg"));
    assert_eq!(["Floor 0", "Floor 1", "Floor 2"].map(|title| count_labels(&all, title)), [1; 3]);
    assert_eq!(count_labels(&last, "Campaign 5, floor 2"), 1);
    assert!(count_labels(&last, "floor 1") >= 1 && count_labels(&last, "floor 2") == 0);

    let refusal = folder.run("generate campaign -o g/{floor}.json", 2).err;
    assert!(refusal.contains("all floors in one file") && !folder.path("g").exists());
}

/// Six rooms: a bolt with its lever, a gate whose lever lies further back, and a secret door with a lock.
fn levers_and_a_secret() -> Value {
    let mut map = row_of_rooms(6);
    map["version"] = json!(2);
    map["items"] = json!([
        {"kind": "lever", "name": "the crank", "node": 1},
        {"kind": "lever", "name": "the winch", "node": 2},
        {"kind": "key", "name": "iron key", "node": 3},
        {"kind": "small_key", "name": "small key", "node": 3},
    ]);
    let links = &mut map["links"];
    (links[1]["requires"], links[1]["lock_at"]) = (json!([0]), links[1]["path"][0].clone());
    links[3]["requires"] = json!([1]);
    (links[4]["requires"], links[4]["lock_at"]) = (json!([2]), links[4]["path"][0].clone());
    (links[4]["small_key"], links[4]["secret"]) = (json!(true), json!(true));
    map
}

#[test]
fn solve_tells_what_a_lever_opens_and_where_a_door_is_secret() {
    let folder = Folder::with("map.json", levers_and_a_secret().to_string());
    let steps = [
        "1. Start in room 1 (node 0).",
        "2. Go to room 2 (node 1): pull the crank to draw back the bolt on the way to room 3 (node 2).",
        "3. Go through the unbolted door to room 3 (node 2): pull the winch [L1] to open the gate between room 4 (node 3) and room 5 (node 4).",
        "4. Go to room 4 (node 3): pick up iron key [A] and pick up small key.",
        "5. Go through the opened gate to room 5 (node 4).",
        "6. With iron key [A], find the secret door, open the lock, spend a small key and enter room 6 (node 5, the exit).",
        "Won after 5 hops.",
    ];
    assert_eq!(folder.run("solve map.json", 0).out.lines().collect::<Vec<_>>(), steps);
}

#[test]
fn every_export_shows_levers_and_the_side_from_which_a_bolt_opens() {
    let folder = Folder::with("map.json", levers_and_a_secret().to_string());
    let export = |format: &str| folder.run(&format!("export map.json --format {format}"), 0).out;
    let svg = export("svg");
    for meaning in ["Lever", "Bolt, opened from the wedge side", "Gate for a lever", "the winch"] {
        assert_eq!(count_labels(&svg, meaning), 1, "{meaning}");
    }
    // Levers take no letter from the keys.
    assert_eq!(["L1", "L2", "A", "B"].map(|label| count_labels(&svg, label)), [3, 0, 3, 0]);

    let (text, drawing) = (export("txt"), folder.run("export map.json", 0).out);
    let (sketch, legend) = drawing.split_once("\n\n").unwrap();
    for mark in ['/', '!', '=', 'S'] {
        assert!(text.contains(mark) && sketch.contains(mark) && legend.contains(mark), "{mark}");
    }
    assert!(text.contains("!......+"), "{text}");

    let sides = |doors: &Value, pointer: &str| {
        let doors = doors.as_array().unwrap().iter();
        doors
            .filter_map(|door| Some(json!([door["id"], door.pointer(pointer)?])))
            .collect::<Value>()
    };
    let [tiles, shape] =
        ["tiles", "geometry"].map(|format| serde_json::from_str::<Value>(&export(format)).unwrap());
    assert_eq!(sides(&tiles["doors"], "/opens_from"), json!([[2, 1]]));
    assert_eq!(sides(&shape["floors"][0]["doors"], "/lock/opens_from"), json!([[2, 1]]));
    assert_eq!([&tiles["items"][0]["kind"], &shape["floors"][0]["items"][0]["kind"]], ["lever"; 2]);
    let bolt = r#"opens from 2", requires="the crank", required_ids="0", opens_from="1""#;
    assert!(export("dot").contains(bolt));
}

#[test]
fn solve_tells_of_a_lift_that_is_called() {
    let mut map = row_of_rooms(4);
    map["version"] = json!(2);
    map["spec"] = json!({"campaign": {"floors": [{}, {}]}});
    let floor = |start, exit| json!({"bounds": [0, 0, 1280, 288], "start": start, "exit": exit});
    map["floors"] = json!([floor(0, 1), floor(2, 3)]);
    (map["nodes"][2]["floor"], map["nodes"][3]["floor"]) = (json!(1), json!(1));
    map["items"] = json!([{"kind": "lever", "name": "the crank", "node": 2}]);
    map["links"][1] = json!({"kind": "stairs", "from": 1, "to": 2, "path": [[464, 144]]});
    let lift = json!({"kind": "lift", "from": 0, "to": 2, "path": [[144, 144]], "requires": [0]});
    map["links"].as_array_mut().unwrap().push(lift);
    let told = Folder::with("map.json", map.to_string()).run("solve map.json", 0).out;
    let step = "Take the stairs to room 3 (node 2) on floor 1: \
                pull the crank to call the lift that runs to room 1 (node 0) on floor 0.";
    assert!(told.contains(step), "{told}");
}
