//! Ways to add rooms off one that stands: one by chance, a row of them, or one wherever it fits.

use dg_core::Stream;
use dg_graph::VertexId;

use super::super::form::Stature;
use super::super::side::Side;
use super::mirror::other_door;
use super::plot::Plot;
use super::pose::Pose;
use super::socket::{BEHIND, LEFT, RIGHT};
use super::step::{Step, Way};
use super::style::{Style, Wish};

/// A room that fits nowhere else is sought up to this many corridors' pitches away.
const FARTHEST_SQUEEZE: i32 = 4;

/// A step to one room of that stature, in the zone of its `host`.
pub(super) fn step(
    plot: &mut Plot,
    style: &Style<'_>,
    host: VertexId,
    stature: Stature,
    stream: &mut Stream,
) -> Step {
    let zone = plot.rooms[host].zone;
    let wish = Wish::new(stature, zone, style.manners[zone].is_orderly(stream));
    let form = style.form(plot, wish, stream);
    let way = match style.wants_a_doorway(plot, zone, stream) {
        true => Way::Doorway,
        false => Way::Corridor { may_bend: true },
    };
    Step::room(plot, style, (form, wish), way, stream)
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
) {
    let (zone, pose) = (plot.rooms[hall].zone, plot.rooms[hall].pose);
    let socket = plot.socket(plot.rooms[hall].form, RIGHT);
    let length = socket.play.1 - socket.play.0;
    let wish = Wish::cell(zone);
    let mut form = style.form(plot, wish, stream);
    let fitting =
        |plot: &Plot, form| (length / (2 * plot.forms[form].size.x + plot.wall())) as usize + 1;
    if fitting(plot, form) < a_side {
        form = style.least_form(plot, zone, stream);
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
}

/// Tries the least room at every door of the `host`, ever further off.
pub(super) fn squeeze_in(
    plot: &mut Plot,
    style: &Style<'_>,
    host: VertexId,
    stream: &mut Stream,
) -> Option<VertexId> {
    let (zone, pose, pitch) =
        (plot.rooms[host].zone, plot.rooms[host].pose, 2 * plot.widths.pitch());
    plot.all_or_nothing(|plot| {
        let form = style.least_form(plot, zone, stream);
        let entries = plot.socket(form, BEHIND);
        let mut lengths: Vec<i32> =
            (0..=FARTHEST_SQUEEZE).map(|it| plot.wall() + it * pitch).collect();
        if !style.wants_a_doorway(plot, zone, stream) {
            lengths.insert(0, plot.wall() + 2);
        }
        let stride = 2 * plot.widths.passage as usize;
        let doors = |side: Side| {
            let socket = plot.socket(plot.rooms[host].form, side);
            (socket.play.0..=socket.play.1).step_by(stride).map(move |right| socket.door(right))
        };
        let doors: Vec<Pose> =
            [RIGHT, LEFT, BEHIND.opposite(), BEHIND].into_iter().flat_map(doors).collect();
        lengths.into_iter().find_map(|length| {
            let step = Step::straight(length, form, entries.middle, zone);
            doors.iter().find_map(|&door| step.build(plot, host, pose.then(door)))
        })
    })
}
