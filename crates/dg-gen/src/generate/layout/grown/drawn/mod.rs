//! Lays out a drawn graph.
//!
//! All that can fail on the graph is decided before the [`engine`] places a room.

mod cast;
mod closed;
mod course;
mod cuts;
mod requirements;
mod ring;
mod seed_graph;
mod side_rooms;
mod to_layout;
mod ways_back;
mod zones;

use super::engine::{self, Blueprint, NodeWish};
use super::extent::Extent;
use super::manner::manners;
use super::picker::Picker;
use super::sizes::Sizes;
use crate::RoomId;
use crate::error::Stop;
use crate::generate::attempt::{Attempt, Stage};
use crate::generate::layout::{FloorLayout, Needs};
use crate::generate::topology::ways_back::Kind;
use crate::generate::topology::{LockCounts, LockPlaces};
use crate::spec::RoomSize;
use crate::spec::drawing::Drawing;
use cast::Casting;
use course::Course;
use seed_graph::SeedGraph;
use to_layout::Decided;

pub(super) fn lay_out(
    picker: Picker<'_>,
    drawing: &Drawing<'_>,
    needs: &Needs,
    attempt: &mut Attempt<'_>,
) -> Result<FloorLayout, Stop> {
    let (spec, stream) = (picker.spec, &mut attempt.begin(Stage::Graph)?);
    let mut floor = SeedGraph::new(drawing, spec.rooms.count, needs.longest_links, stream);
    let course = Course::new(&floor, spec.content.pacing, stream);
    let casting = Casting { picker, floor: &floor, course: &course, zones: &[] };
    let hosts = floor.rooms().filter(|_| floor.side_rooms > 0);
    let most_doors = hosts.map(|room| casting.most_doors(room, casting.own_part(room))).collect();
    side_rooms::add(&mut floor, &course, &most_doors, stream)?;

    let manners = &manners(&spec.growth);
    let zones = zones::assign(&floor, &course, &spec.growth, manners)?;

    let stream = &mut attempt.begin(Stage::Plan)?;
    let (ring, mut is_kept) = requirements::check(&floor, &course, spec, stream)?;

    let stream = &mut attempt.begin(Stage::Loops)?;
    let (wanted, go_on) = (needs.locks, &mut || attempt.go_on());
    let ways_back = ways_back::choose(&mut floor, &mut is_kept, wanted, stream, go_on)?;
    let closed = closed::choose(&mut floor, &course, &is_kept, wanted, stream);
    let (regions, cuts) = cuts::choose(&floor, &course, &closed, wanted, stream);
    let bolts = ways_back.iter().filter(|(_, way)| way.kind == Kind::Bolt).count();
    let found = LockCounts {
        vaults: closed.vaults.len(),
        shortcuts: ways_back.len() - bolts,
        bolts,
        secrets: closed.hidden.len() + closed.loops.len(),
        ..LockCounts::of_cuts(&cuts)
    };
    // A floor of a campaign has no progression of its own, and leaves what it lacks to the others.
    found.demand(&spec.progression)?;
    closed.demand_a_side_room(&floor, &course, spec.progression.objectives)?;

    let stream = &mut attempt.begin(Stage::Rooms)?;
    let (mut templates, mut depths, mut cast) = (Vec::new(), Vec::new(), Vec::new());
    if !picker.library.is_empty() {
        let casting = Casting { picker, floor: &floor, course: &course, zones: &zones };
        let search = floor.hops(floor.start, |from, step| floor.leads(from, step));
        let is_closed = closed.rooms(&floor);
        let parts = casting.parts(
            &search,
            |room| is_closed[room] || floor.is_behind_a_door(room),
            stream,
        )?;
        templates = parts.entries().map(|(node, &part)| casting.allowed(node, part)).collect();
        depths = floor.nodes.ids().map(|node| search.distance(node).unwrap_or(0)).collect();
        let changed = parts.entries().filter(|&(node, &part)| part != casting.own_part(node));
        cast = changed.map(|(room, &part)| (RoomId::of(room), part)).collect();
    }
    let links: Vec<_> = floor.links.iter().map(|link| link.kind).collect();
    let extent = &Extent::new(&spec.growth, needs);
    let blueprint = Blueprint {
        graph: &floor.graph,
        nodes: &wishes(&floor, &course),
        zones: &zones.iter().map(|zone| zone.id).collect::<Vec<_>>(),
        links: &links,
        ends: [floor.start, floor.exit],
        manners,
        sizes: &Sizes::new(
            &spec.growth,
            extent.scale(&spec.growth, floor.rooms, needs.misses_of_space),
        ),
        extent,
        picker,
        templates: &templates,
        depths: &depths,
    };
    let placed = engine::place(&blueprint, stream, &mut || attempt.go_on())?;

    let lock_places = LockPlaces { regions, cuts, vaults: closed.vaults, hidden: closed.hidden };
    let decided =
        Decided { course, zones, ring, ways_back, secret_loops: closed.loops, lock_places };
    Ok(FloorLayout { cast, ..to_layout::floor_layout(&floor, decided, placed) })
}

fn wishes(floor: &SeedGraph<'_>, course: &Course) -> Vec<NodeWish> {
    let mut wishes: Vec<NodeWish> = (floor.nodes.iter())
        .map(|node| match node {
            Some(drawn) if drawn.junction => NodeWish::Junction,
            Some(drawn) => NodeWish::Room { shape: drawn.shape, size: drawn.size },
            None => NodeWish::Room { shape: None, size: None },
        })
        .collect();
    for boss in &course.bosses {
        if let NodeWish::Room { size, .. } = &mut wishes[boss.index()] {
            size.get_or_insert(RoomSize::Large);
        }
    }
    wishes
}
