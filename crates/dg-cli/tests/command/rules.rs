//! `dg rules` on a spec with templates.

use serde_json::{Value, json};

use crate::Folder;

fn floor() -> Value {
    let rows = ["###+++###", "#.......#", "#.#.B.#.#", "#.......", "####<"];
    let trap =
        json!({"name": "trap", "column": 1, "row": 3, "properties": {"harm": 2, "by": "a\nb"}});
    let throne = json!({
        "name": "throne", "rows": rows, "use_for": ["boss"], "max": 1, "turn": false,
        "legend": {"B": "boss_spawn"}, "markers": [trap],
    });
    json!({"layout": "grown", "templates": [throne, {"name": "bare", "rows": ["...", "..."]}]})
}

#[test]
fn templates_are_listed_as_they_were_understood() {
    let folder = Folder::with("a.json", json!({"dungeon": floor()}).to_string());
    let listing = r#"throne: 9x5 squares, at most 3 doors
  for boss, weight 1, at most 1 a floor, may be mirrored
  19 squares of floor, 2 solid blocks
    ###+++###
    #.......#
    #.#.B.#.#
    #.......#
    ####<####
  socket facing north: row 1, columns 4 to 6
  entrance facing south: row 5, column 5
  marker boss_spawn: row 3, column 5
  marker trap: row 4, column 2, by = "a\nb", harm = 2

bare: 3x2 squares, at most 4 doors
"#;
    let printed = folder.run("rules a.json", 0).out;
    assert!(printed.starts_with(listing), "{printed}");
    assert!(printed.contains("\n      +\n    +...+\n"), "{printed}");

    let floors = json!([floor(), {"layout": "grown"}, floor()]);
    folder.write("b.json", json!({"campaign": {"floors": floors}}).to_string());
    let printed = folder.run("rules b.json", 0).out;
    assert!(
        printed.starts_with("throne (floors 0, 2): ") && printed.matches("throne").count() == 1
    );
}

#[test]
fn templates_are_drawn_and_no_work_is_lost_to_that() {
    let folder = Folder::with("a.json", json!({"dungeon": floor()}).to_string());
    for _ in 0..2 {
        folder.run("rules a.json -o a.svg -o a.PNG", 0);
    }
    let svg = folder.read("a.svg");
    assert!(["throne", "bare", "boss_spawn", "Entrance"].iter().all(|word| svg.contains(word)));

    folder.write("mine.svg", "<svg/>");
    for (line, reason) in [
        ("rules a.json -o b.svg -o mine.svg", "does not know"),
        ("rules a.json -o b.svg -o b.tmx", ".png or .svg"),
        ("rules wfc -o b.svg", "draws templates"),
        ("rules dungeon -o b.svg", "one with templates"),
    ] {
        assert!(folder.run(line, 2).err.contains(reason), "{line}");
    }
    assert_eq!(folder.list("."), ["a.PNG", "a.json", "a.svg", "mine.svg"]);
    folder.run("rules a.json -o mine.svg --force", 0);
    assert_eq!(folder.read("mine.svg"), svg);
}
