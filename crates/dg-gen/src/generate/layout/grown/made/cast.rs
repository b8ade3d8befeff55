//! Finds rooms for the roles and tags that templates are for: on the main path before it is built,
//! and off it as the last rooms of all.

use dg_core::Stream;
use dg_graph::VertexId;

use super::super::casting::Call;
use super::super::sizes::Stature;
use super::plot::Plot;
use super::side_rooms::squeeze_in;
use super::style::Style;
use super::wish::Wish;
use crate::error::Shortfall;
use crate::generate::layout::Part;
use crate::spec::Place;
use crate::table::Table;
use crate::{Requirement, Role};

/// Gives parts to the `wishes` of the main path, and returns the calls that side rooms are to meet,
/// which are at most the `spare` rooms.
pub(super) fn along(
    calls: Vec<Call>,
    wishes: &mut [Wish],
    style: &Style<'_>,
    spare: usize,
    stream: &mut Stream,
) -> Result<Vec<Call>, Shortfall> {
    let (hops, mut aside) = (wishes.len() - 1, Vec::new());
    let has_boss = wishes[hops - 1].part.role == Some(Role::Boss);
    for call in calls {
        let is_aside = matches!(call.place, Place::Side | Place::DeadEnd | Place::Anywhere);
        if is_aside && aside.len() < spare {
            aside.push(call);
            continue;
        }
        let mut positions: Vec<usize> = match call.place {
            Place::Side | Place::DeadEnd => Vec::new(),
            Place::BeforeBoss => Vec::from_iter(has_boss.then(|| hops - 2)),
            Place::MainPath | Place::Anywhere => (1..hops).collect(),
        };
        stream.shuffle(&mut positions);
        let rated = |position: usize| {
            let wish = Wish { part: wishes[position].part.and(call.part)?, ..wishes[position] };
            let has_doors = style.picker.spec.most_doors(style.picker.library, style.labels(&wish))
                >= wish.doors;
            let is_taken = wishes[position].part != Part::default();
            let miss = call.miss(position, hops);
            (has_doors && (call.is_needed || !is_taken)).then_some((
                (miss, is_taken),
                position,
                wish,
            ))
        };
        let best = positions
            .into_iter()
            .filter_map(rated)
            .min_by(|(a, ..), (b, ..)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        match best {
            Some((_, position, wish)) => wishes[position] = wish,
            None => Requirement::Templates.demand(usize::from(call.is_needed), 0)?,
        }
    }
    Ok(aside)
}

/// Adds a room for each of the `calls`, off one of the `hosts`. A prize goes behind a deep dead end.
pub(super) fn aside(
    plot: &mut Plot,
    style: &Style<'_>,
    calls: &[Call],
    mut hosts: Vec<VertexId>,
    stream: &mut Stream,
) -> Result<Vec<(VertexId, Call)>, Shortfall> {
    let mut cast = Vec::with_capacity(calls.len());
    if calls.is_empty() {
        return Ok(cast);
    }
    let depths = depths(plot);
    let greatest = depths.iter().copied().max().unwrap_or(0);
    let mut is_a_dead_end: Table<VertexId, bool> = Table::filled(plot.rooms.len(), true);
    for before in plot.rooms.iter().filter_map(|room| room.before) {
        is_a_dead_end[before] = false;
    }
    // Equal calls follow each other, and share one order of the hosts.
    for equal in calls.chunk_by(|a, b| a.part == b.part) {
        let call = equal[0];
        stream.shuffle(&mut hosts);
        hosts.sort_by_cached_key(|&host| {
            let miss = call.miss(depths[host] + 1, greatest.max(depths[host] + 1));
            (miss.to_bits(), call.part.role == Some(Role::Prize) && !is_a_dead_end[host])
        });
        let mut untried = hosts.iter().chain(&hosts);
        for _ in equal {
            let try_host = |&host: &VertexId| {
                let wish = Wish {
                    part: call.part,
                    ..Wish::new(Stature::Small, plot.rooms[host].zone, true)
                };
                squeeze_in(plot, style, host, wish, stream).inspect(|_| is_a_dead_end[host] = false)
            };
            let room = untried
                .find_map(try_host)
                .ok_or(Requirement::Templates.missed(calls.len(), cast.len()))?;
            cast.push((room, call));
        }
    }
    Ok(cast)
}

/// The hops to each room, while there are no loops but the circuits.
pub(super) fn depths(plot: &Plot) -> Table<VertexId, usize> {
    let mut depths: Table<VertexId, Option<usize>> = Table::filled(plot.rooms.len(), None);
    depths[VertexId(0)] = Some(0);
    let mut waiting: Vec<VertexId> = plot.rooms.ids_from(1).collect();
    waiting.reverse();
    while let Some(&room) = waiting.last() {
        let before = plot.rooms[room].before.unwrap_or(VertexId(0));
        match depths[before] {
            Some(depth) => (depths[room], _) = (Some(depth + 1), waiting.pop()),
            None => waiting.push(before),
        }
    }
    depths.iter().map(|depth| depth.unwrap_or(0)).collect()
}
