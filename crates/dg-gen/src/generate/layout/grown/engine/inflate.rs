//! Turns a sketch into a loose but valid scale plan, by giving each lane the width that it needs.
//!
//! A room stands in the middle of its lanes. Where a door cannot lie in line with its link, the
//! corridor jogs to it, in a band that is kept free round those lanes.

use dg_geom::glam::IVec2;
use dg_graph::{Graph, VertexId};
use smallvec::SmallVec;

use super::collar;
use super::end::End;
use super::kind::Elastic;
use super::scale_plan::{Edges, ScalePlan};
use super::sketch::{Area, LANE, Sketch};
use crate::generate::layout::grown::form::{Form, Widths};
use crate::generate::layout::grown::frame::Frame;
use crate::spec::Side;
use crate::table::Table;

/// The ends on each side of a room, in the order of their coordinates.
pub(super) type Doors = [SmallVec<[End; 2]>; 4];

/// For each axis, the upper or left edge of a corridor in each lane.
struct Lanes {
    first: IVec2,
    edges: [Vec<i32>; 2],
}

/// `None` if the corridors of some template cannot be led round it.
pub(super) fn inflate<'a>(
    graph: &'a Graph,
    sketch: Sketch,
    (forms, doors): (Table<VertexId, Elastic>, &Table<VertexId, Doors>),
    widths: Widths,
) -> Option<ScalePlan<'a>> {
    let lanes = Lanes::new(&sketch, &forms, doors, widths);

    let frame = |room: VertexId| {
        let Area { low, high } = sketch.areas[room];
        let low = (lanes.at(low) + lanes.at(high)) / 2 - overhang(&forms[room].form, widths);
        Frame { low, high: low + forms[room].form.size }
    };
    let corridor = |edge| {
        let first_across = sketch.sides[End::both(edge)[0]].across();
        let segments = sketch.lines[edge][1..].iter().enumerate();
        segments.map(|(segment, &point)| lanes.at(point)[(first_across + segment) % 2]).collect()
    };
    let (frames, corridors) =
        (graph.vertices().map(frame).collect(), graph.edges().map(corridor).collect());
    // A template's are set with its collar.
    let socket = |(end, side): (End, &Side)| {
        let sockets = &forms[end.room(graph)].form.sockets;
        sockets[side.index().min(sockets.len() - 1)]
    };
    let sockets = sketch.sides.entries().map(socket).collect();
    let mut plan =
        ScalePlan { graph, widths, forms, frames, corridors, sides: sketch.sides, sockets };
    for room in graph.vertices() {
        let Area { low, high } = sketch.areas[room];
        let overhang = overhang(&plan.forms[room].form, widths);
        let inside_the_band = Frame {
            low: lanes.at(low) - overhang,
            high: lanes.at(high) - overhang
                + plan.forms[room].form.size.max(IVec2::splat(widths.passage)),
        };
        if plan.forms[room].form.template.is_some() {
            let berths = std::mem::take(&mut plan.forms[room].berths);
            collar::lead(&mut plan, &berths, inside_the_band)?;
            continue;
        }
        for side in Side::CLOCKWISE {
            jog(&mut plan, &doors[room][side.index()], inside_the_band.wall(side));
        }
    }
    Some(plan)
}

pub(super) fn doors_of(room: VertexId, graph: &Graph, sketch: &Sketch) -> Doors {
    let mut doors = Doors::default();
    for end in End::all_at(room, graph) {
        doors[sketch.sides[end].index()].push(end);
    }
    for ends in &mut doors {
        ends.sort_by_key(|&end| {
            let line = &sketch.lines[end.edge()];
            line[if end.is_first() { 0 } else { line.len() - 1 }][sketch.sides[end].across()]
        });
    }
    doors
}

/// How far a room reaches before a corridor that runs through its middle.
fn overhang(form: &Form, widths: Widths) -> IVec2 {
    ((form.size - widths.passage) / 2).max(IVec2::ZERO)
}

impl Lanes {
    fn new(
        sketch: &Sketch,
        forms: &Table<VertexId, Elastic>,
        doors: &Table<VertexId, Doors>,
        widths: Widths,
    ) -> Lanes {
        let first = sketch.used.low;
        let number = |at: IVec2, axis: usize| ((at - first)[axis] / LANE) as usize;
        let edges = [(0, Side::West), (1, Side::North)].map(|(axis, low_side)| {
            // For each lane that holds anything, how far that reaches before and after its edge.
            let mut reaches = vec![None; number(sketch.used.high, axis) + 1];
            let mut widen = |at: IVec2, before: i32, after: i32| {
                let reach = reaches[number(at, axis)].get_or_insert((0, widths.passage));
                *reach = (before.max(reach.0), after.max(reach.1));
            };
            for &point in sketch.lines.iter().flatten() {
                widen(point, 0, 0);
            }
            for (room, area) in sketch.areas.entries() {
                let (form, before) = (&forms[room].form, overhang(&forms[room].form, widths));
                let band = |side: Side| {
                    if form.template.is_some() {
                        let berths = &forms[room].berths;
                        let goes_round = berths.iter().any(|berth| berth.corners != 0);
                        let rings =
                            if goes_round { berths.len() } else { doors[room][side.index()].len() };
                        return rings as i32 * widths.pitch();
                    }
                    let (across, [low, high]) = (side.across(), form.sockets[side.index()].insets);
                    let is_in_line = area.low[across] == area.high[across]
                        && (low..=form.size[across] - high - widths.passage)
                            .contains(&before[across]);
                    if is_in_line {
                        0
                    } else {
                        doors[room][side.index()].len() as i32 * widths.pitch()
                    }
                };
                widen(area.low, before[axis] + band(low_side), 0);
                widen(
                    area.high,
                    0,
                    form.size[axis].max(widths.passage) - before[axis] + band(low_side.opposite()),
                );
            }
            // A square more than a wall leaves each link free to be a doorway or not.
            let mut next = 0;
            let edge = |reach: Option<(i32, i32)>| {
                let Some((before, after)) = reach else { return next };
                let edge = next + before;
                next = edge + after + widths.wall + 1;
                edge
            };
            reaches.into_iter().map(edge).collect()
        });
        Lanes { first, edges }
    }

    fn at(&self, cell: IVec2) -> IVec2 {
        let lane = (cell - self.first) / LANE;
        IVec2::new(self.edges[0][lane.x as usize], self.edges[1][lane.y as usize])
    }
}

/// Leads the corridors of one side to doors, through the band that begins at `band`. The outermost
/// jogs nearest the room, so that none crosses another.
fn jog(plan: &mut ScalePlan<'_>, ends: &[End], band: i32) {
    let Some(&first) = ends.first() else { return };
    let (room, side, widths) = (first.room(plan.graph), plan.sides[first], plan.widths);
    let (frame, [low, high]) = (plan.frames[room], plan.sockets[first].insets);
    let (low, high) =
        (frame.low[side.across()] + low, frame.high[side.across()] - high - widths.passage);
    for (before, &end) in (0..).zip(ends) {
        let after = ends.len() as i32 - 1 - before;
        let edges: &mut Edges = &mut plan.corridors[end.edge()];
        let lane = edges[if end.is_first() { 0 } else { edges.len() - 1 }];
        let door = lane.clamp(low + before * widths.pitch(), high - after * widths.pitch());
        if door == lane {
            continue;
        }
        let out = widths.wall + widths.pitch() * if lane < door { before } else { after };
        let level = if side.is_high() { band + out } else { band - out - widths.passage };
        if end.is_first() {
            edges.insert_from_slice(0, &[door, level]);
        } else {
            edges.extend([level, door]);
        }
    }
}
