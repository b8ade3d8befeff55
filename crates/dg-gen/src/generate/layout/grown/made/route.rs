//! Finds a corridor between two rooms that stand already: straight, or with one bend or two.

use dg_geom::glam::IVec2;
use dg_graph::{EdgeId, VertexId};
use smallvec::{SmallVec, smallvec};

use super::super::form::FormSocket;
use super::plot::{Node, Plot, Points};
use super::pose::Pose;
use super::socket::Socket;
use crate::Shape;
use crate::table::Pair;

/// What a bend costs, in corridors' pitches. A door off the middle costs as much as that length more.
const BEND: i32 = 2;
/// A quick search tries no more corridors than this.
const MOST_QUICK_TRIES: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Search {
    /// Among the middle doors and the nearest ones.
    Quick,
    /// Among all doors, and by ways that begin by leading off.
    Thorough,
    /// The same, but it leaves as much wall as it can for corridors that are to pass round this one.
    Tight,
}

/// Builds the cheapest corridor that fits, to an entrance of the room that it `enters`, if any. As it
/// is planned from the first room's own pose, twins get mirror images.
pub(super) fn connect(
    plot: &mut Plot,
    (a, b): Pair,
    enters: Option<VertexId>,
    search: Search,
) -> Option<EdgeId> {
    let (from, to) = (&plot.rooms[a], &plot.rooms[b]);
    let mut routes = Routes {
        plot,
        search,
        wanders: [a, b].iter().any(|&room| plot.form_of(room).shape == Shape::Cave),
        door: from.pose,
        found: SmallVec::new(),
    };
    let faces = |pose: Pose, socket: &FormSocket, other: Pose| {
        search != Search::Quick || pose.vector(socket.side.outward()).dot(other.at - pose.at) > 0
    };
    for socket in
        plot.sockets(from.form, enters == Some(a)).filter(|it| faces(from.pose, it, to.pose))
    {
        let socket = plot.seen(from.form, socket);
        routes.door = from.pose.then(socket.middle);
        let seen = routes.door.sees(to.pose);
        for other in
            plot.sockets(to.form, enters == Some(b)).filter(|it| faces(to.pose, it, from.pose))
        {
            let other = plot.seen(to.form, other);
            routes.add(socket.play, Socket { middle: seen.then(other.middle), ..other });
        }
    }
    let (mut found, zone) = (routes.found, to.zone);
    found.sort_by_key(|route| route.cost);
    found.truncate(if search == Search::Quick { MOST_QUICK_TRIES } else { usize::MAX });
    found.into_iter().find_map(|Route { door, path, .. }| {
        let path = path.iter().map(|&point| door.point(point)).collect();
        plot.add_link(Node::Room(a), Node::Room(b), path, zone)
    })
}

/// Its `path` is as seen from the middle `door` of its first socket.
struct Route {
    cost: i32,
    door: Pose,
    path: Points,
}

struct Routes<'a> {
    plot: &'a Plot,
    search: Search,
    wanders: bool,
    door: Pose,
    found: SmallVec<[Route; 8]>,
}

type Range = (i32, i32);

impl Routes<'_> {
    /// Those from a socket with that `play` to another, which is as seen from the first.
    fn add(&mut self, play: Range, to: Socket) {
        let (middle, out) = (to.middle.at, to.middle.ahead);
        let along = usize::from(out.x != 0);
        let [a, b] = [to.play.0, to.play.1].map(|right| to.door(right).at[along]);
        let range = (a.min(b), a.max(b));
        let clear = self.plot.to_a_bend();
        if out == IVec2::NEG_Y && middle.y >= self.plot.wall() {
            self.add_straight(play, range, middle);
        }
        for x in self.doors(play, 0, middle.x) {
            for other in self.doors(range, middle[along], if along == 0 { x } else { clear }) {
                let (first, mut last) = (IVec2::X * x, middle);
                last[along] = other;
                let by_level =
                    |level| smallvec![first, first.with_y(level), last.with_y(level), last];
                let path = match out {
                    IVec2::NEG_Y if x != other && last.y >= 2 * clear => {
                        by_level(clear + ((last.y / 2 - clear) & !1))
                    }
                    IVec2::Y if (x - other).abs() >= 2 * self.plot.widths.pitch() => {
                        by_level(last.y.max(0) + clear)
                    }
                    _ if along == 1 && other >= clear && (x - last.x) * out.x >= clear => {
                        smallvec![first, first.with_y(other), last]
                    }
                    _ => continue,
                };
                self.push(path, middle);
            }
        }
    }

    fn add_straight(&mut self, play: Range, range: Range, middle: IVec2) {
        let shared = (play.0.max(range.0), play.1.min(range.1));
        if shared.0 > shared.1 {
            return;
        }
        let mut doors = self.doors(shared, 0.clamp(shared.0, shared.1), middle.x);
        if doors.len() == 1 && shared.0 < shared.1 {
            doors.extend([shared.0, shared.1]);
        }
        for x in doors {
            self.push(smallvec![IVec2::X * x, middle.with_x(x)], middle);
        }
    }

    /// The places to try in a `range`: its `middle`, the one nearest to `toward`, and if the search
    /// is not quick, as many more as have space beside that.
    fn doors(&self, range: Range, middle: i32, toward: i32) -> SmallVec<[i32; 4]> {
        let nearest = range.0 + ((toward.clamp(range.0, range.1) - range.0) & !1);
        let mut doors: SmallVec<[i32; 4]> = smallvec![middle];
        doors.extend((nearest != middle).then_some(nearest));
        if self.search != Search::Quick {
            let pitch = 2 * self.plot.widths.pitch();
            let first = range.0 + (nearest - range.0) % pitch;
            let all = (first..=range.1).step_by(pitch as usize);
            doors.extend(all.filter(|&door| door != middle && door != nearest));
        }
        doors
    }

    fn push(&mut self, path: Points, middle: IVec2) {
        let length: u32 = path.windows(2).map(|ends| ends[0].manhattan_distance(ends[1])).sum();
        let astray = path[0].x.abs() + path[path.len() - 1].manhattan_distance(middle) as i32;
        let astray = if self.search == Search::Tight { 0 } else { astray * 3 / 2 };
        let bends = if self.wanders { 2 - (path.len() as i32 - 2) } else { path.len() as i32 - 2 };
        let cost = length as i32 + astray + bends * BEND * 2 * self.plot.widths.pitch();
        self.found.push(Route { cost, door: self.door, path });
    }
}
