//! Builds a circuit: its rooms stand in [cells](super::cells) whose columns and rows are just as
//! wide as they need, so that the links between them always have space.

use dg_core::Stream;
use dg_geom::glam::IVec2;
use dg_graph::{EdgeId, VertexId};

use super::super::frame::Frame;
use super::cells;
use super::itinerary::{Circuit, Itinerary};
use super::plot::Plot;
use super::pose::Pose;
use super::route::{Search, connect};
use super::seats::{Seat, Seating};
use super::style::Style;
use super::wish::Wish;

/// A way from a circuit's fork to its join.
pub(super) struct Lane {
    /// Those between the two.
    pub(super) rooms: Vec<VertexId>,
    pub(super) links: Vec<EdgeId>,
}

/// What a circuit is built by.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub(super) itinerary: &'a Itinerary,
    pub(super) circuit: &'a Circuit,
    /// For each position on the main path.
    pub(super) wishes: &'a [Wish],
    pub(super) fork: VertexId,
    /// The squares by which all rooms stand further apart, for doors that are not in line.
    pub(super) slack: i32,
    /// Whether a courtyard may be long or wide, where a square one did not fit.
    pub(super) is_any_shape: bool,
}

/// Its lanes, and its join.
pub(super) fn build(
    plot: &mut Plot,
    style: &Style<'_>,
    site: Site<'_>,
    stream: &mut Stream,
) -> Option<(Vec<Lane>, VertexId)> {
    let Site { itinerary, circuit, fork, .. } = site;
    let ends = [circuit.fork, circuit.join];
    let is_crowded = ends
        .iter()
        .any(|&end| itinerary.circuits_at(end).count() > 1 || itinerary.hub == Some(end));
    let cells = cells::of(circuit, is_crowded, site.is_any_shape, stream);
    let is_orderly = style.manners[site.wishes[circuit.fork].zone].is_orderly(stream);
    let mut origin = plot.rooms[fork].pose;
    origin.at += (origin.at + plot.widths.passage) & 1;
    origin = if stream.chance(0.5) { origin.mirrored() } else { origin };
    let seating = Seating {
        style,
        itinerary,
        circuit,
        wishes: site.wishes,
        origin: (origin, plot.template_of(fork)),
        is_orderly,
    };
    let (lanes, join) = seating.seats(plot, &cells, stream)?;

    let grid =
        Grid::new(plot, style, site, lanes.iter().flatten().chain([&join]), is_orderly, stream);
    let add = |seat: &Seat, plot: &mut Plot| {
        let pose = origin.then(Pose { at: grid.middle(seat.cell.at), ..seat.cell });
        plot.add_room(plot.on_lattice(pose, seat.form), seat.form, seat.wish.zone)
    };
    let rooms = lanes.iter().map(|seats| seats.iter().map(|seat| add(seat, plot)).collect());
    let rooms: Vec<Vec<VertexId>> = rooms.collect::<Option<_>>()?;
    let join = add(&join, plot)?;

    if let Some([low, high]) = cells.rim.filter(|_| circuit.ring.is_some() && !style.is_cramped()) {
        let inside = [grid.middle(low) + grid.reach(low), grid.middle(high) - grid.reach(high)];
        let courtyard = Frame::between(origin.point(inside[0]), origin.point(inside[1]));
        plot.reserve(courtyard.grown(IVec2::splat(-plot.wall())));
    }
    let search = if is_crowded || rooms.len() > 3 { Search::Tight } else { Search::Thorough };
    let lane = |(lane, rooms): (usize, Vec<VertexId>)| {
        let stops = [&[fork], &rooms[..], &[join]].concat();
        let is_backward =
            |number: usize| number < rooms.len() && circuit.is_entered_backward(lane, number);
        let link = |(number, ends): (usize, &[VertexId])| {
            let enters = match number {
                1.. if is_backward(number - 1) => Some(ends[0]),
                _ if is_backward(number) || (number == rooms.len() && lane > 0) => None,
                _ => Some(ends[1]),
            };
            if enters == Some(ends[0]) {
                plot.rooms[ends[0]].before = Some(ends[1]);
            }
            connect(plot, (ends[0], ends[1]), enters, search)
        };
        Some(Lane { links: stops.windows(2).enumerate().map(link).collect::<Option<_>>()?, rooms })
    };
    let lanes = rooms.into_iter().enumerate().map(lane).collect::<Option<_>>()?;
    Some((lanes, join))
}

/// For each axis, the middle of each column or row from the `first` on, and its reach.
struct Grid {
    first: IVec2,
    lines: [Vec<(i32, i32)>; 2],
}

impl Grid {
    fn new<'a>(
        plot: &Plot,
        style: &Style<'_>,
        site: Site<'_>,
        seats: impl Iterator<Item = &'a Seat> + Clone,
        is_orderly: bool,
        stream: &mut Stream,
    ) -> Grid {
        let reach =
            |seat: &Seat| (seat.cell.at, seat.cell.vector(plot.forms[seat.form].size).abs());
        let rooms = seats.map(reach).chain([(IVec2::ZERO, plot.form_of(site.fork).size)]);
        let last = rooms.clone().fold(IVec2::ZERO, |last, (cell, _)| last.max(cell.abs()));
        let first = IVec2::new(-last.x, 0);
        let zone = site.wishes[site.circuit.fork].zone;
        let lines = [0, 1].map(|axis| {
            let mut lines = vec![(0, plot.widths.passage); (last - first)[axis] as usize + 1];
            for (cell, size) in rooms.clone() {
                let (_, reach) = &mut lines[(cell - first)[axis] as usize];
                *reach = plot.widths.centred(size[axis]).max(*reach);
            }
            let origin = -first[axis] as usize;
            let gap = |stream: &mut Stream| {
                let is_doorway = style.is_cramped() || stream.chance(style.manners[zone].doorways);
                plot.wall()
                    + 2 * site.slack
                    + if is_doorway { 0 } else { style.length(1.5, stream) }
            };
            for away in 1..lines.len() - origin {
                let (after, mut space) = (origin + away, gap(stream));
                lines[after].0 = lines[after - 1].0 + lines[after - 1].1 + space + lines[after].1;
                let Some(before) = origin.checked_sub(away) else { continue };
                space = if is_orderly { space } else { gap(stream) };
                lines[before].0 =
                    lines[before + 1].0 - lines[before + 1].1 - space - lines[before].1;
            }
            lines
        });
        Grid { first, lines }
    }

    fn middle(&self, cell: IVec2) -> IVec2 {
        IVec2::from_array([0, 1].map(|axis| self.lines[axis][(cell - self.first)[axis] as usize].0))
    }

    fn reach(&self, cell: IVec2) -> IVec2 {
        IVec2::from_array([0, 1].map(|axis| self.lines[axis][(cell - self.first)[axis] as usize].1))
    }
}
