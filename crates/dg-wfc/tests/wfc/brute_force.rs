//! On small random problems the solver finds a map exactly when one exists.

use dg_core::Stream;
use dg_wfc::spec::{Adjacency, Order, Pin, Side, TileSpec};
use dg_wfc::tiles::Grid;
use dg_wfc::{GenerateError, Seed, WfcSpec};

fn random_spec(stream: &mut Stream) -> WfcSpec {
    let mut spec = WfcSpec::default();
    (spec.width, spec.height) = (1 + stream.below(5) as u32, 1 + stream.below(3) as u32);
    (spec.wrap, spec.connected) = (stream.chance(0.4), stream.chance(0.5));
    spec.order = *stream.pick(&[Order::Entropy, Order::Scanline]).unwrap();
    let (count, density) = (2 + stream.below(4), stream.between(0.2, 0.55));
    let has_walls = stream.chance(0.5);
    for number in 0..count {
        spec.tiles.push(TileSpec::new(number.to_string()));
        spec.tiles[number].walkable = number == 0 || stream.chance(0.3);
        // No label is another's reverse, so the sockets make walls and allow no neighbours.
        let labels = [(); 4].map(|()| if has_walls && stream.chance(0.3) { "#a" } else { ".a" });
        spec.tiles[number].sockets = Some(labels.map(String::from).into());
        for (other, side) in
            (0..count).flat_map(|other| [(other, Side::East), (other, Side::South)])
        {
            let mut rule = Adjacency::new(number.to_string(), other.to_string());
            rule.sides = vec![side];
            spec.adjacent.extend(stream.chance(density).then_some(rule));
        }
    }
    for _ in 0..stream.below(3) {
        let [x, y] = [spec.width, spec.height].map(|size| stream.below(size as usize) as u32);
        spec.pins.push(Pin::new(x, y, stream.below(count).to_string()));
    }
    spec
}

/// Whether the cells so far can be completed, trying every tile in every further cell.
fn exists(spec: &WfcSpec, cells: &mut Vec<usize>) -> bool {
    let (width, height) = (spec.width as usize, spec.height as usize);
    let at = |x: usize, y: usize| cells.get(y * width + x).map(|&tile| &spec.tiles[tile]);
    for (x, y) in (0..cells.len()).map(|k| (k % width, k / width)) {
        let name = &at(x, y).unwrap().name;
        for (side, is_edge, other) in [
            (Side::East, x + 1 == width, at((x + 1) % width, y)),
            (Side::South, y + 1 == height, at(x, (y + 1) % height)),
        ] {
            let is_allowed = |b: &TileSpec| {
                spec.adjacent
                    .iter()
                    .any(|rule| (&rule.a, &rule.b, rule.sides[0]) == (name, &b.name, side))
            };
            if (spec.wrap || !is_edge) && !other.is_none_or(is_allowed) {
                return false;
            }
        }
        if spec
            .pins
            .iter()
            .any(|pin| (pin.x as usize, pin.y as usize) == (x, y) && pin.tile != *name)
        {
            return false;
        }
    }
    if cells.len() == width * height {
        let mut grid = Grid::new(2 * width, 2 * height).unwrap();
        let is_open = |x, y, side: usize| {
            at(x, y).is_some_and(|it| it.walkable && it.sockets.as_ref().unwrap()[side] == ".a")
        };
        for (x, y) in (0..cells.len()).map(|k| (k % width, k / width)) {
            grid.set(2 * x, 2 * y, at(x, y).unwrap().walkable);
            grid.set(2 * x + 1, 2 * y, x + 1 < width && is_open(x, y, 1) && is_open(x + 1, y, 3));
            grid.set(2 * x, 2 * y + 1, is_open(x, y, 2) && is_open(x, y + 1, 0));
        }
        return !spec.connected || grid.regions().count() == 1;
    }
    (0..spec.tiles.len()).any(|tile| {
        cells.push(tile);
        let found = exists(spec, cells);
        cells.pop();
        found
    })
}

#[test]
fn the_solver_agrees_with_brute_force() {
    let (mut solved, mut refuted) = (0, 0);
    for seed in 0..3000 {
        let spec = random_spec(&mut Seed::from(seed).stream("spec"));
        let found = match dg_wfc::generate(&spec, seed) {
            Ok(_) => true,
            Err(GenerateError::Field(_)) => false,
            Err(GenerateError::Impossible(_)) => {
                refuted += 1;
                false
            }
            Err(error) => panic!("seed {seed}: {error}"),
        };
        assert_eq!(found, exists(&spec, &mut Vec::new()), "seed {seed}");
        solved += usize::from(found);
    }
    assert!(solved > 800 && refuted > 100, "{solved} solved, {refuted} refuted by search");
}

/// Large enough for repairs, which small problems never reach.
#[test]
fn larger_random_problems_never_give_an_invalid_map() {
    let mut solved = 0;
    for seed in 0..400 {
        let mut spec = random_spec(&mut Seed::from(seed).stream("spec"));
        (spec.width, spec.height, spec.steps_a_cell, spec.connected) = (24, 18, 3, seed % 4 > 0);
        let made = dg_wfc::generate(&spec, seed);
        assert!(!matches!(made, Err(GenerateError::Invalid(_))), "seed {seed}: {made:?}");
        solved += usize::from(made.is_ok());
    }
    assert!(solved > 40, "{solved}");
}
