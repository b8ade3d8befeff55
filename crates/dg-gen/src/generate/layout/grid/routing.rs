//! Finds the routes that could join two rooms.

use dg_geom::{Bounds, Dir, Door, Extent, Gauge, Port, Route};
use smallvec::{SmallVec, smallvec};

use super::room::{GridRoom, SLACK, Wall};
use super::rooms::Rooms;

/// How widely to look for routes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    /// From the walls that face the other room, one route of each form.
    Usual,
    /// From the same walls, with doors at their middles and both ends.
    EveryDoor,
    /// Also from walls that face away, and with bends that are not pretty.
    Desperate,
}

impl Wall {
    /// Whether a door can stand anywhere but in its middle.
    fn has_play(&self) -> bool {
        let (low, high) = self.port.span();
        low < high
    }

    fn door_near(&self, other: &Wall, gauge: &Gauge) -> Door {
        if self.has_play() { self.port.door_near(other.middle.at, gauge) } else { self.middle }
    }

    #[inline(always)]
    fn door_far_from(&self, other: &Wall, gauge: &Gauge) -> Door {
        let far = || self.middle.at - (other.middle.at - self.middle.at) * 1e3;
        if self.has_play() { self.port.door_near(far(), gauge) } else { self.middle }
    }
}

/// Offers routes from `a` to `b` of up to two bends. `straight` tells whether an I may be built,
/// since a Z between two walls that an I could join bends for no reason.
pub(super) fn direct(
    a: &GridRoom,
    b: &GridRoom,
    gauge: &Gauge,
    effort: Effort,
    straight: bool,
    offer: &mut impl FnMut(Route),
) {
    let toward = (b.center - a.center).normalize();
    let least_cosine = if effort == Effort::Desperate { -0.75 } else { 0.25 };
    let mut far_walls = SmallVec::<[&Wall; 8]>::new();
    for wall in b.walls.iter().filter(|wall| -wall.middle.dir.along(toward) > least_cosine) {
        far_walls.push(wall);
    }
    let far_walls = far_walls.as_slice();
    for from in a.walls.iter().filter(|wall| wall.middle.dir.along(toward) > least_cosine) {
        for to in far_walls {
            let steps = from.middle.dir.steps_to(to.middle.dir.opposite());
            let has_straight = steps == 0
                && straight
                && straight_routes(&from.port, &to.port, gauge, effort, offer);
            match effort {
                // A bend in an ell's notch would hug the walls.
                Effort::Usual if has_straight || from.is_recessed || to.is_recessed => {}
                Effort::Usual => usual_bent_routes(from, to, steps, gauge, offer),
                _ => all_bent_routes(from, to, gauge, effort, offer),
            }
        }
    }
}

fn straight_routes(
    from: &Port,
    to: &Port,
    gauge: &Gauge,
    effort: Effort,
    offer: &mut impl FnMut(Route),
) -> bool {
    let Some((low, high)) = from.shared_span(to) else { return false };
    let wishes = [low.midpoint(high), low, high];
    let count = if effort == Effort::Usual || low >= high { 1 } else { 3 };
    let mut has_any = false;
    for &wish in &wishes[..count] {
        if let Some(lane) = gauge.lane(from.dir(), wish, low, high)
            && let Some(route) = Route::straight(from.door_at(lane), to.door_at(-lane), gauge)
        {
            offer(route);
            has_any = true;
        }
    }
    has_any
}

/// A route between these walls turns by that many `steps` in all.
fn usual_bent_routes(
    from: &Wall,
    to: &Wall,
    steps: i32,
    gauge: &Gauge,
    offer: &mut impl FnMut(Route),
) {
    let dir = from.middle.dir;
    let middles = (from.middle, to.middle);
    let near = || (from.door_near(to, gauge), to.door_near(from, gauge));
    let far = || (from.door_far_from(to, gauge), to.door_far_from(from, gauge));
    let has_play = from.has_play() || to.has_play();
    let mut offer = |route: Option<Route>| route.map(&mut *offer).is_some();
    // A right angle between two diagonals looks like a mistake.
    let square = !dir.is_diagonal();
    match steps {
        // A Z runs on from both doors before it bends.
        0 if dir.along(to.middle.at - from.middle.at) < 2.0 * gauge.lead() - SLACK => {}
        0 => {
            let offset = dir.across(to.middle.at - from.middle.at);
            let side = if offset < 0.0 { -1 } else { 1 };
            if !offer(two_bends(middles, side, gauge)) && has_play {
                offer(two_bends(near(), side, gauge));
            }
            if square {
                // A sidestep of a corridor's width is a kink, so spread the doors where they allow.
                let doors = if offset.abs() < 2.0 * gauge.width { far() } else { middles };
                offer(two_bends(doors, 2 * side, gauge));
            }
        }
        -2..=2 => {
            let is_sharp = steps.abs() == 2;
            let mut has_corner = false;
            if square || !is_sharp {
                has_corner = offer(one_bend(middles, gauge));
                if !has_corner && has_play {
                    has_corner = offer(one_bend(far(), gauge));
                }
            }
            if is_sharp && (has_corner || !square) {
                offer(two_bends(middles, steps / 2, gauge));
            }
        }
        _ => {}
    }
}

#[inline(always)]
fn one_bend((from, to): (Door, Door), gauge: &Gauge) -> Option<Route> {
    Route::one_bend(from, to, gauge)
}

/// The first bend is of that many `steps`.
#[inline(always)]
fn two_bends((from, to): (Door, Door), steps: i32, gauge: &Gauge) -> Option<Route> {
    Route::two_bends(from, from.dir.turned(steps), to, gauge)
}

#[inline(never)]
fn all_bent_routes(
    from: &Wall,
    to: &Wall,
    gauge: &Gauge,
    effort: Effort,
    offer: &mut impl FnMut(Route),
) {
    let doors = |wall: &Wall, other: &Wall| {
        let mut doors: SmallVec<[Door; 3]> = smallvec![wall.middle];
        for door in [wall.door_near(other, gauge), wall.door_far_from(other, gauge)] {
            if !doors.contains(&door) {
                doors.push(door);
            }
        }
        doors
    };
    let far_doors = doors(to, from);
    for (a, &b) in doors(from, to).into_iter().flat_map(|a| far_doors.iter().map(move |b| (a, b))) {
        let bent = [-2, -1, 1, 2]
            .into_iter()
            .filter_map(|k| Route::two_bends(a, a.dir.turned(k), b, gauge));
        let routes = Route::one_bend(a, b, gauge).into_iter().chain(bent);
        routes
            .filter(|route| effort == Effort::Desperate || !has_diagonal_corner(route))
            .for_each(&mut *offer);
    }
}

fn has_diagonal_corner(route: &Route) -> bool {
    route.dirs().zip(route.dirs().skip(1)).any(|(p, q)| p.is_diagonal() && q.is_diagonal())
}

/// Offers W routes: round either room to a side wall, or round a third room that stands between.
pub(super) fn round_a_room(
    a: &GridRoom,
    b: &GridRoom,
    rooms: &Rooms,
    max_bends: usize,
    offer: &mut impl FnMut(Route),
) {
    let gauge = &rooms.gauge;
    let toward = b.center - a.center;
    let longer_axis = toward.abs().cmpge(dg_geom::DVec2::splat(toward.abs().max_element()));
    let ahead = Dir::nearest(if longer_axis.x { toward.with_y(0.0) } else { toward.with_x(0.0) });
    let door = |room: &GridRoom, dir| Some(room.walls_facing(dir).next()?.middle);

    for side in [ahead.turned(2), ahead.turned(-2)] {
        let mut round = |obstacle: &Extent, leave: Dir, arrive: Dir| {
            let (Some(from), Some(to)) = (door(a, leave), door(b, arrive)) else { return };
            let is_behind = |door: Door| side.along(door.at) < obstacle.reach(side) + gauge.inset();
            if is_behind(from)
                && is_behind(to)
                && let Some(route) = Route::detour(from, to, obstacle, side, max_bends, gauge)
            {
                offer(route);
            }
        };
        round(&b.extent, ahead, side);
        round(&a.extent, side, ahead.opposite());
        rooms.for_each_near(
            Bounds::of([a.center.midpoint(b.center)]).grown(gauge.inset()),
            |third| {
                let third = &rooms[third];
                if third.center != a.center && third.center != b.center {
                    round(&third.extent, ahead, ahead.opposite());
                    round(&third.extent, ahead, side);
                    round(&third.extent, side, ahead.opposite());
                }
            },
        );
    }
}
