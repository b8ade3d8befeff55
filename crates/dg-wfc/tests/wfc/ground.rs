//! `sample.ground`.

use dg_wfc::{Neighbour, Rules, Solver, WfcMap, WfcSpec, validate};
use serde_json::{Value, json};

use crate::{maps, share, spec};

fn meadow(n: u32, fields: Value) -> WfcSpec {
    let rows = ["......", "......", "......", "..*...", "..|...", "..|...", "======"];
    spec(
        json!({"width": 30, "height": 24, "sample": {"rows": rows, "n": n, "ground": true}}),
        fields,
    )
}

fn is_grounded(map: &WfcMap) -> bool {
    let is_soil = |x, y| map.tile_at(x, y).unwrap().name == "=";
    (0..map.height()).all(|y| (0..map.width()).all(|x| is_soil(x, y) == (y + 1 == map.height())))
}

#[test]
fn the_ground_is_the_bottom_row_and_no_other() {
    for n in [2, 3] {
        for fields in [json!({}), json!({"wrap": true}), json!({"order": "scanline"})] {
            let made: Vec<_> = maps(&meadow(n, fields), 8).collect();
            assert!(made.iter().all(is_grounded));
            assert!(made.iter().any(|map| share(map, "*") > 0.0));
        }
    }
}

#[test]
fn a_ground_in_the_air_breaks_a_rule() {
    let mut file = json!(maps(&meadow(2, json!({"height": 6})), 1).next().unwrap());
    let cells = file["cells"].as_array_mut().unwrap();
    let (sky, soil) = (json!(vec![0; 30]), cells[5].clone());
    *cells = vec![sky.clone(), sky.clone(), soil.clone(), sky.clone(), sky, soil];
    let found = validate(&serde_json::from_value(file).unwrap());
    assert_eq!(
        found[0].to_string(),
        "W2: the window from (0, 1) does not lie to the bottom row as it does in the sample"
    );
}

#[test]
fn chunks_with_a_ground_lie_in_a_row() {
    let rules = Rules::new(&meadow(3, json!({}))).unwrap();
    let west = Solver::for_chunk(&rules, 0, &[]).unwrap().finish().unwrap();
    let beside = |dx, dy| Solver::for_chunk(&rules, 1, &[Neighbour::new(dx, dy, &west)]);
    assert!(is_grounded(&west) && is_grounded(&beside(-1, 0).unwrap().finish().unwrap()));
    assert!(beside(0, 1).unwrap_err().to_string().contains("sample.ground"));
}
