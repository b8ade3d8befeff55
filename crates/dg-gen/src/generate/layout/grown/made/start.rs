//! Places the first room.

use dg_core::Stream;
use dg_geom::DVec2;
use dg_geom::glam::IVec2;
use dg_graph::VertexId;

use super::super::extent::Extent;
use super::super::frame::Frame;
use super::fit::Approach;
use super::plot::{FormId, Plot};
use super::pose::Pose;
use super::style::Style;
use super::wish::Wish;
use crate::spec::Side;

/// Along an axis that it does not face, the start lies this far across a floor that has a size.
const ACROSS: (f64, f64) = (0.3, 0.7);
/// The way in is kept clear for this many of the largest rooms' lengths.
const WAY_IN: i32 = 8;

/// It faces into the floor. With an `entrance`, nothing may later lie behind it.
pub(super) fn place(
    plot: &mut Plot,
    style: &Style<'_>,
    wish: Wish,
    extent: &Extent,
    entrance: Option<Side>,
    stream: &mut Stream,
) -> Option<VertexId> {
    let inside = Frame { low: 2 * extent.inside.low, high: 2 * extent.inside.high };
    plot.limits = inside;
    let stairs = |axis: usize| extent.stairs[axis].map(|at| 2.0 * at);
    let space_before = |side: Side| {
        let (axis, size) = (side.axis(), f64::from(inside.size()[side.axis()]));
        let from_the_wall =
            stairs(axis).map_or(size, |at| (f64::from(inside.wall(side.opposite())) - at).abs());
        from_the_wall * from_the_wall * from_the_wall
    };
    let drawn = stream.weighted(Side::CLOCKWISE.into_iter().map(space_before)).unwrap_or(0);
    let behind = entrance.unwrap_or(Side::CLOCKWISE[drawn]);
    let mut facing = Pose::facing(IVec2::ZERO, -behind.outward());
    facing = if stream.chance(0.5) { facing.mirrored() } else { facing };

    let across = if wish.is_centred { 0.5 } else { stream.between(ACROSS.0, ACROSS.1) };
    let add = |plot: &mut Plot, form: FormId| {
        let reach = facing.vector(plot.forms[form].size).abs().as_dvec2();
        let off_centre = facing.exact_point(2.0 * plot.forms[form].off_centre());
        let middle = |axis: usize| match stairs(axis) {
            Some(at) => at - off_centre[axis],
            None if !extent.is_bounded[axis] => 0.0,
            None if axis == behind.axis() => {
                f64::from(inside.wall(behind)) + f64::from(facing.ahead[axis]) * reach[axis]
            }
            None => f64::from(inside.low[axis]) + across * f64::from(inside.size()[axis]),
        };
        // The nearest place at which its walls lie on the lattice.
        let low = ((DVec2::new(middle(0), middle(1)) - reach) / 2.0).round() * 2.0;
        plot.add_room(Pose { at: (low + reach).as_ivec2(), ..facing }, form, wish.zone)
    };
    let approach = Approach { facing, template: None };
    let start = [wish, Wish { is_least: true, ..wish }].into_iter().find_map(|wish| {
        let form = style.form(plot, wish, approach, stream)?;
        add(plot, form)
    })?;
    if let Some(side) = entrance {
        let wall = plot.rooms[start].frame.wall(side);
        plot.limits.set_wall(side, wall);
    }
    Some(start)
}

/// Keeps wings from closing in behind the start, so that it stays the floor's way in.
pub(super) fn keep_the_way_in_clear(plot: &mut Plot, style: &Style<'_>, extent: &Extent) {
    if extent.has_a_limit() || plot.rooms.len() < 2 {
        return;
    }
    let start = &plot.rooms[VertexId(0)];
    let size = plot.forms[start.form].size;
    let far = WAY_IN * style.sizes.growth.max_size as i32;
    let near = -size.y - 2 * plot.wall();
    let corners = [
        IVec2::new(-size.x - far / WAY_IN, near),
        IVec2::new(size.x + far / WAY_IN, near - 2 * far),
    ];
    plot.reserve(Frame::between(start.pose.point(corners[0]), start.pose.point(corners[1])));
}
