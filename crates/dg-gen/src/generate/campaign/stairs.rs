//! Lines floors up, so that each start lies under the exit above. A floor is shifted to that end,
//! but for an axis along which it has a size: there its start has to be built in the right place.

use std::borrow::Borrow;

use dg_geom::DVec2;

use crate::error::Shortfall;
use crate::generate::content::Furnished;
use crate::generate::layout::Stairs;
use crate::spec::Side;
use crate::{DungeonSpec, Requirement, RoomId};

/// Stairs down to a floor that has an entrance lie in this share of it, on that side.
const NEAR_THE_ENTRANCE: f64 = 0.3;

fn center(floor: &Furnished, room: impl Fn(&crate::Floor) -> RoomId) -> DVec2 {
    floor.parts.nodes[room(&floor.parts.floors[0])].center
}

/// How far to shift each of the single `floors`.
pub(super) fn offsets(floors: &[impl Borrow<Furnished>], specs: &[DungeonSpec]) -> Vec<DVec2> {
    let mut offsets = vec![DVec2::ZERO; floors.len()];
    let apart = |upper: usize| {
        center(floors[upper].borrow(), |it| it.exit)
            - center(floors[upper + 1].borrow(), |it| it.start)
    };
    let on_lattice = |floor: usize, by: f64| {
        specs[floor].measures().lattice.map_or(by, |step| (by / step).round() * step)
    };
    for axis in [0, 1] {
        let is_fixed = |floor: &usize| specs[*floor].measures().size[axis].is_some();
        let anchor = (0..floors.len()).find(is_fixed).unwrap_or(0);
        for floor in (0..anchor).rev() {
            offsets[floor][axis] = on_lattice(floor, offsets[floor + 1][axis] - apart(floor)[axis]);
        }
        for floor in (anchor + 1..floors.len()).filter(|floor| !is_fixed(floor)) {
            offsets[floor][axis] =
                on_lattice(floor, offsets[floor - 1][axis] + apart(floor - 1)[axis]);
        }
    }
    offsets
}

/// For the floor below those `above`.
pub(crate) fn stairs(
    above: &[impl Borrow<Furnished>],
    specs: &[DungeonSpec],
) -> Result<Stairs, Shortfall> {
    let (mut stairs, number) = (Stairs::ANYWHERE, above.len());
    let is_fixed = |floor: usize, axis: usize| specs[floor].measures().size[axis].is_some();
    if let Some((floor, offset)) = above.last().map(Borrow::borrow).zip(offsets(above, specs).pop())
    {
        let (exit, bounds) = (center(floor, |it| it.exit), floor.parts.floors[0].bounds);
        stairs.share = Some((exit - bounds.min) / bounds.size());
        for axis in (0..2).filter(|&axis| (0..number).any(|floor| is_fixed(floor, axis))) {
            let Some((least, most)) = landing(&specs[number], axis) else { continue };
            let at = exit[axis] + offset[axis];
            Requirement::Stairs.demand(1, usize::from((least..=most).contains(&at)))?;
            stairs.start[axis] = Some(at);
        }
    }
    for axis in (0..2).filter(|&axis| is_fixed(number, axis)) {
        if let Some(range) = specs.get(number + 1).and_then(|below| landing(below, axis)) {
            (stairs.exit.min[axis], stairs.exit.max[axis]) = range;
        }
    }
    Ok(stairs)
}

/// Where along that axis the start of a floor can lie, if it has a size there.
fn landing(spec: &DungeonSpec, axis: usize) -> Option<(f64, f64)> {
    let (size, growth) = (spec.measures().size[axis]?, &spec.growth);
    let least_side = growth.min_size.max(growth.passage + 2 * growth.wall);
    let margin = (f64::from(least_side) / 2.0 + f64::from(growth.wall)) * growth.square;
    let near = NEAR_THE_ENTRANCE * (size - 2.0 * margin);
    Some(match (growth.entrance, axis) {
        (Some(Side::West), 0) | (Some(Side::North), 1) => (margin, margin + near),
        (Some(Side::East), 0) | (Some(Side::South), 1) => (size - margin - near, size - margin),
        _ => (margin, size - margin),
    })
}
