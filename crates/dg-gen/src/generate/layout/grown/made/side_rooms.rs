//! Ways to add rooms off one that stands: one by chance, a row of them, or one wherever it fits.

use dg_core::Stream;
use dg_graph::VertexId;

use super::super::sizes::Stature;
use super::mirror::other_door;
use super::plot::{Plot, Room};
use super::pose::Pose;
use super::socket::{RIGHT, Socket};
use super::step::{Step, Way};
use super::style::{Door, Style};
use super::wish::Wish;

/// A room that fits nowhere else is sought up to this many corridors' pitches away.
const FARTHEST_SQUEEZE: i32 = 4;

/// A step from that door to one room of that stature, which should have sockets for that many doors.
pub(super) fn step(
    plot: &mut Plot,
    style: &Style<'_>,
    door: Door,
    (stature, liked_doors): (Stature, usize),
    stream: &mut Stream,
) -> Option<Step> {
    let zone = plot.rooms[door.0].zone;
    let wish =
        Wish { liked_doors, ..Wish::new(stature, zone, style.manners[zone].is_orderly(stream)) };
    let form = style.form_at(plot, wish, door, stream)?;
    let way = match style.wants_a_doorway(plot, zone, stream) {
        true => Way::Doorway,
        false => Way::Corridor { may_bend: true },
    };
    Some(Step::room(plot, style, (form, wish), way, stream))
}

/// Up to `most` small rooms, evenly spaced along the side walls of a hall, and at most `a_side` on
/// each.
pub(super) fn row(
    plot: &mut Plot,
    style: &Style<'_>,
    hall: VertexId,
    a_side: usize,
    most: usize,
    stream: &mut Stream,
) -> Option<()> {
    let (zone, pose) = (plot.rooms[hall].zone, plot.rooms[hall].pose);
    let socket = plot.socket(plot.rooms[hall].form, RIGHT, false, stream)?;
    let length = socket.play.1 - socket.play.0;
    let (wish, first_door) = (Wish::cell(zone), (hall, pose.then(socket.middle)));
    let mut form = style.form_at(plot, wish, first_door, stream)?;
    let fitting =
        |plot: &Plot, form| (length / (2 * plot.forms[form].size.x + plot.wall())) as usize + 1;
    if fitting(plot, form) < a_side {
        form = style.form_at(plot, Wish::least(zone), first_door, stream)?;
    }
    let count = fitting(plot, form).min(a_side) as i32;
    // Where there is wall enough, the rooms keep within the hall's length.
    let tight = 2 * plot.forms[form].size.x + plot.wall();
    let within = 2 * (plot.form_of(hall).size.y - plot.forms[form].size.x);
    let spacing = (within.min(length) / (count - 1).max(1)).max(tight) & !1;
    let is_doorway = style.wants_a_doorway(plot, zone, stream);
    let way = if is_doorway { Way::Doorway } else { Way::Corridor { may_bend: false } };
    let step = Step::room(plot, style, (form, wish), way, stream);

    let (most, middle) = (plot.rooms.len() + most, socket.play.0.midpoint(socket.play.1));
    for number in 0..count {
        let door = socket.door(middle + number * spacing - (count - 1) * spacing / 2);
        for door in [Some(door), other_door(plot, hall, door)].into_iter().flatten() {
            if plot.rooms.len() < most {
                step.build(plot, hall, pose.then(door));
            }
        }
    }
    Some(())
}

/// Tries a room of that wish at every door of the `host`, ever further off.
pub(super) fn squeeze_in(
    plot: &mut Plot,
    style: &Style<'_>,
    host: VertexId,
    wish: Wish,
    stream: &mut Stream,
) -> Option<VertexId> {
    let (Room { pose, form, .. }, widths) = (&plot.rooms[host], plot.widths);
    let pose = *pose;
    let mut sockets: Vec<Socket> =
        plot.sockets(*form, false).map(|socket| plot.seen(*form, socket)).collect();
    stream.shuffle(&mut sockets);
    let mut lengths: Vec<i32> =
        (0..=FARTHEST_SQUEEZE).map(|it| plot.wall() + 2 * it * widths.pitch()).collect();
    if !style.wants_a_doorway(plot, wish.zone, stream) {
        lengths.insert(0, plot.wall() + 2);
    }
    let try_socket = |socket: Socket| {
        let doors = socket.doors(2 * widths.passage).map(|door| pose.then(door));
        let doors: Vec<Pose> = doors.filter(|&door| plot.is_open_before(door, 2)).collect();
        plot.all_or_nothing(|plot| {
            let form = style.form_at(plot, wish, (host, *doors.first()?), stream)?;
            lengths.iter().find_map(|&length| {
                let step = Step::straight(plot, length, form, wish.zone, stream);
                doors.iter().find_map(|&door| step.build(plot, host, door))
            })
        })
    };
    sockets.into_iter().find_map(try_socket)
}
