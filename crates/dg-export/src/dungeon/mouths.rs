//! Where a corridor opens into a room or a junction. A secret door stands there, flush with the wall.

use dg_gen::{DoorId, Link, LinkId, LinkKind, NodeId, RoomId};
use dg_geom::DVec2;

use super::ShownFloor;
use crate::rings::Ring;

/// Arms whose sine is below this are in line.
const IN_LINE: f64 = 1e-6;
/// In half widths. The corner of a bend of 135° lies 2.42 of them beyond its middle.
const LONGEST_MITRE: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    From,
    To,
}

impl End {
    pub(super) const BOTH: [End; 2] = [End::From, End::To];

    /// The end of a corridor that lies at one of its nodes.
    pub(super) fn at(link: &Link, node: NodeId) -> End {
        if link.from == node { End::From } else { End::To }
    }

    pub(super) fn node(self, link: &Link) -> NodeId {
        if self == End::From { link.from } else { link.to }
    }

    pub(super) fn point(self, link: &Link) -> DVec2 {
        link.path[if self == End::From { 0 } else { link.path.len() - 1 }]
    }

    pub(super) fn door_id(self, link: LinkId) -> DoorId {
        DoorId::numbered(2 * link.index() + self as usize)
    }

    /// The end of a corridor's middle line, and the way from there to its next point.
    pub(super) fn stretch(self, link: &Link) -> (DVec2, DVec2) {
        let last = link.path.len() - 1;
        let (end, next) = if self == End::From { (0, 1) } else { (last, last - 1) };
        (link.path[end], link.path[next] - link.path[end])
    }
}

pub(super) struct Mouth<'a> {
    pub(super) id: LinkId,
    pub(super) link: &'a Link,
    pub(super) end: End,
    /// `None` at a junction.
    pub(super) room: Option<RoomId>,
    /// Where the corridor's walls begin: first the right one, as seen going toward `to`.
    pub(super) corners: [DVec2; 2],
    /// The unit vector along the corridor, toward `to`.
    pub(super) onward: DVec2,
}

impl Mouth<'_> {
    pub(super) fn middle(&self) -> DVec2 {
        self.corners[0].midpoint(self.corners[1])
    }

    /// The unit vector square to the mouth that points into its corridor.
    pub(super) fn inward(&self) -> DVec2 {
        let square = (self.corners[1] - self.corners[0]).perp().normalize_or(self.onward);
        if self.end == End::From { square } else { -square }
    }
}

impl<'a> ShownFloor<'a> {
    /// Both ends of every secret corridor that is shown.
    pub(super) fn secret_mouths(&self) -> impl Iterator<Item = Mouth<'a>> {
        let secret = self.corridors.iter().filter(|(_, link)| link.secret);
        secret.flat_map(move |&(id, link)| End::BOTH.map(|end| self.mouth(id, link, end)))
    }

    /// The same less the second end of each doorway, which has one door.
    pub(super) fn secret_doors(&self) -> impl Iterator<Item = Mouth<'a>> {
        self.secret_mouths().filter(|mouth| !mouth.link.doorway || mouth.end == End::From)
    }

    fn mouth(&self, id: LinkId, link: &'a Link, end: End) -> Mouth<'a> {
        let ((at, stretch), half) = (end.stretch(link), self.corridor_width / 2.0);
        let away = stretch.normalize_or(DVec2::X);
        let room = self.dungeon.room(end.node(link)).map(|room| room.id());
        let depths = if room.is_some() { [0.0; 2] } else { self.wall_depths(end.node(link), away) };
        let corner = |side: f64, depth: f64| {
            at + away * (depth * half).min(stretch.length()) + away.perp() * side * half
        };
        let [right, left] = [corner(1.0, depths[0]), corner(-1.0, depths[1])];
        let (corners, onward) =
            if end == End::From { ([right, left], away) } else { ([left, right], -away) };
        Mouth { id, link, end, room, corners, onward }
    }

    /// How far from a junction, in half widths, the right and left walls of an arm leave the others.
    fn wall_depths(&self, junction: NodeId, away: DVec2) -> [f64; 2] {
        let on_side = |side: f64| {
            let turns = self.arms(junction).map(|arm| (arm.dot(away), side * away.perp_dot(arm)));
            let beside = turns.filter(|&(_, sin)| sin > IN_LINE);
            beside.map(|(cos, sin)| (1.0 + cos) / sin).reduce(f64::max)
        };
        // With arms on one side only, the nearest one's wall is drawn on across this arm.
        match [on_side(1.0), on_side(-1.0)] {
            [Some(right), Some(left)] => [right, left],
            [Some(right), None] => [right, right.recip()],
            [None, Some(left)] => [left.recip(), left],
            [None, None] => [1.0; 2],
        }
    }

    /// The unit vectors along which the shown corridors leave a junction.
    pub(super) fn arms(&self, junction: NodeId) -> impl Iterator<Item = DVec2> {
        let steps = self.dungeon.graph().steps(junction.into()).iter();
        let links = steps.filter_map(|step| self.dungeon.link(step.edge.into()));
        let shown = links.filter(|link| link.kind == LinkKind::Corridor && self.shows_link(link));
        shown.map(move |link| End::at(link, junction).stretch(link).1.normalize_or_zero())
    }

    /// Where a junction's hidden arms leave it a mere bend, the outer corner of that bend: without
    /// it a notch would give them away. Of the two arms beside a corner, one has it.
    pub(super) fn outer_corner(&self, link: &Link, end: End, width: f64) -> Option<Ring> {
        let junction = Some(end.node(link)).filter(|&node| self.has_lost_arms(node))?;
        let (at, stretch) = end.stretch(link);
        let away = stretch.normalize_or_zero();
        let is_in_line = |arm: &DVec2| away.perp_dot(*arm).abs() <= IN_LINE;
        let others = || self.arms(junction).filter(|arm| !is_in_line(arm) || arm.dot(away) < 0.0);
        if others().any(|arm| away.perp_dot(arm) >= -IN_LINE) {
            return None;
        }
        let next = others().min_by(|a, b| a.dot(away).total_cmp(&b.dot(away)))?;
        let mitre = ((1.0 + next.dot(away)) / next.perp_dot(away)).min(LONGEST_MITRE);
        // It reaches a little into both arms, so that rounding leaves no seam.
        let corners = [
            (away + next) / 32.0,
            away.perp() + away / 32.0,
            away.perp() - away * mitre,
            -next.perp() + next / 32.0,
        ];
        Some(corners.map(|corner| at + corner * width / 2.0).into())
    }

    /// Whether it is a junction, and some of its corridors are not shown.
    pub(super) fn has_lost_arms(&self, node: NodeId) -> bool {
        let steps = self.dungeon.graph().steps(node.into()).iter();
        let mut links = steps.filter_map(|step| self.dungeon.link(step.edge.into()));
        self.dungeon.room(node).is_none() && links.any(|link| !self.shows_link(link))
    }
}
