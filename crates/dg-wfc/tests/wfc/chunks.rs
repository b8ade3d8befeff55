use std::collections::BTreeMap;

use dg_wfc::{Neighbour, Rules, Solver, WfcMap, WfcSpec};
use serde_json::json;

use crate::{bricks, corridors, shore};

/// Solves 3x3 chunks in that order, and stitches them into one stored map of the same rules.
fn stitched(spec: &WfcSpec, order: &[usize], seed: u64) -> WfcMap {
    let (rules, mut chunks) = (Rules::new(spec).unwrap(), BTreeMap::<(i8, i8), WfcMap>::new());
    for &number in order {
        let (col, row) = ((number % 3) as i8, (number / 3) as i8);
        let all = chunks.iter().map(|(&(x, y), map)| Neighbour::new(x - col, y - row, map));
        let near: Vec<_> = all.filter(|other| other.dx.abs().max(other.dy.abs()) == 1).collect();
        let chunk =
            Solver::for_chunk(&rules, 9 * seed + number as u64, &near).unwrap().finish().unwrap();
        chunks.insert((col, row), chunk);
    }
    let (width, height) = (spec.width as usize, spec.height as usize);
    let line = |y: usize| {
        (0..3)
            .flat_map(|col| chunks[&(col, (y / height) as i8)].rows().nth(y % height).unwrap())
            .collect::<Vec<_>>()
    };
    let mut file = serde_json::to_value(&chunks[&(0, 0)]).unwrap();
    file["cells"] = json!((0..3 * height).map(line).collect::<Vec<_>>());
    for (field, size) in [("width", 3 * width), ("height", 3 * height)] {
        (file[field], file["spec"]["wfc"][field]) = (size.into(), size.into());
    }
    serde_json::from_value(file).unwrap()
}

#[test]
fn chunks_meet_without_a_seam() {
    let (by_rows, middle_last) = ([0, 1, 2, 3, 4, 5, 6, 7, 8], [8, 7, 6, 3, 0, 1, 2, 5, 4]);
    for seed in 0..5 {
        assert_eq!(dg_wfc::validate(&stitched(&shore(json!({})), &middle_last, seed)), []);
        assert_eq!(dg_wfc::validate(&stitched(&corridors(json!({})), &by_rows, seed)), []);
        assert_eq!(dg_wfc::validate(&stitched(&bricks(json!({}), json!({})), &by_rows, seed)), []);
    }
}

#[test]
fn a_chunk_is_connected_in_itself() {
    let rules = Rules::new(&bricks(json!({}), json!({"connected": true}))).unwrap();
    let first = Solver::for_chunk(&rules, 0, &[]).unwrap().finish().unwrap();
    for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        let chunk = Solver::for_chunk(&rules, 1, &[Neighbour::new(dx, dy, &first)])
            .unwrap()
            .finish()
            .unwrap();
        assert_eq!(chunk.walkable().regions().count(), 1);
    }
}

#[test]
fn a_neighbour_that_cannot_be_one_is_refused() {
    let rules = Rules::new(&shore(json!({"border": "grass"}))).unwrap();
    let [sea, small] = [json!({"border": "water"}), json!({"width": 5})]
        .map(|fields| dg_wfc::generate(&shore(fields), 0).unwrap());
    for (words, dx, map) in
        [("compatible with border", 1, &sea), ("one step away", 2, &sea), ("same size", 1, &small)]
    {
        let error = Solver::for_chunk(&rules, 0, &[Neighbour::new(dx, 0, map)]).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}
