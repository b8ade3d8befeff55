//! Builds the side rooms that `topology` asks for: the spokes of the hub, and the branches.

use dg_core::Stream;
use dg_graph::VertexId;

use super::super::sizes::Stature;
use super::plot::{Plot, Room};
use super::side_rooms::{row, squeeze_in, step};
use super::socket::{AHEAD, LEFT, RIGHT};
use super::style::Style;
use super::wish::Wish;

/// How often a room of a branch is small, medium and roomy.
const SIZES: [f64; 3] = [3.0, 4.0, 0.5];
/// How often a branch leads on ahead, left and right: from the main path, and from its own rooms.
const FIRST_HEADINGS: [f64; 3] = [0.2, 1.0, 1.0];
const HEADINGS: [f64; 3] = [4.0, 1.0, 1.0];
const TRIES_A_ROOM: usize = 8;
const TRIES_A_BRANCH: usize = 24;

/// As many of that `count` as fit.
pub(super) fn spokes(
    plot: &mut Plot,
    style: &Style<'_>,
    hub: VertexId,
    count: usize,
    stream: &mut Stream,
) {
    let most = plot.rooms.len() + count;
    row(plot, style, hub, count.div_ceil(2), count, stream);
    let least = Wish::least(plot.rooms[hub].zone);
    while plot.rooms.len() < most && squeeze_in(plot, style, hub, least, stream).is_some() {}
}

/// Up to `count` rows of `depth` rooms, spread over the `hosts`. Returns the first room of each.
pub(super) fn branches(
    plot: &mut Plot,
    style: &Style<'_>,
    hosts: &[VertexId],
    (count, depth): (usize, usize),
    stream: &mut Stream,
) -> Vec<VertexId> {
    let mut hosts = hosts.to_vec();
    stream.shuffle(&mut hosts);
    let (mut roots, mut misses) = (Vec::with_capacity(count), 0);
    for &host in hosts.iter().cycle() {
        if roots.len() == count || misses == TRIES_A_BRANCH + hosts.len() {
            break;
        }
        let branch = plot.all_or_nothing(|plot| {
            let doors = |number: usize| 1 + usize::from(number < depth);
            let root = next_room(plot, style, host, (FIRST_HEADINGS, doors(1)), stream)?;
            let next =
                |room, number| next_room(plot, style, room, (HEADINGS, doors(number)), stream);
            (2..=depth).try_fold(root, next)?;
            Some(root)
        });
        misses = if branch.is_some() { 0 } else { misses + 1 };
        roots.extend(branch);
    }
    roots
}

fn next_room(
    plot: &mut Plot,
    style: &Style<'_>,
    host: VertexId,
    (headings, liked_doors): ([f64; 3], usize),
    stream: &mut Stream,
) -> Option<VertexId> {
    let &Room { pose, form, zone, .. } = &plot.rooms[host];
    let try_once = |misses: usize| {
        plot.all_or_nothing(|plot| {
            let side = [AHEAD, LEFT, RIGHT][stream.weighted(headings.into_iter())?];
            let socket = plot.socket(form, side, false, stream)?;
            let is_centred = misses < TRIES_A_ROOM / 2 && style.manners[zone].is_orderly(stream);
            let door = pose.then(if is_centred { socket.middle } else { socket.any_door(stream) });
            let stature = Stature::draw(SIZES, stream);
            step(plot, style, (host, door), (stature, liked_doors), stream)?.build(plot, host, door)
        })
    };
    let least = Wish { liked_doors, ..Wish::least(zone) };
    (0..TRIES_A_ROOM).find_map(try_once).or_else(|| squeeze_in(plot, style, host, least, stream))
}
