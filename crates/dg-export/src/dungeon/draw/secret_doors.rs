//! Secret doors, and what they hide, as the makers of a map see them.

use dg_geom::DVec2;

use super::ground::Ground;
use super::symbols::INK;
use super::view::View;
use super::{locks, tokens};
use crate::dungeon::mouths::{End, Mouth};
use crate::dungeon::puzzle::Station;
use crate::picture::legend::Key;
use crate::picture::mark::{Color, Mark, Pen};
use crate::picture::path::Path;
use crate::themes::ink::WALL;
use crate::themes::walls::{path_of, without};

const HIDDEN_FLOOR: Color = Color(0xe9e1f2);
/// From a mouth to the middle of its S, where a lock stands in the way.
const PAST_A_LOCK: f64 = 29.0;

/// The floor that the players' picture lacks.
pub(super) fn tint(view: &View) -> Vec<Mark> {
    let Some(known) = view.floor.without_hidden_parts() else { return Vec::new() };
    let known = view.walls_of(&Ground::of(&known), &known);
    vec![path_of(&without(view.walls(), &known)).fill(HIDDEN_FLOOR)]
}

/// The wall goes on across each secret door.
pub(super) fn walls(view: &View) -> Vec<Mark> {
    let line = |mouth: Mouth| {
        let ends = mouth.corners.map(|corner| view.at(corner) + mouth.inward() * WALL / 2.0);
        let overlap = (ends[1] - ends[0]).normalize_or_zero();
        Path::new().line([ends[0] - overlap, ends[1] + overlap]).stroke(Pen::sharp(INK, WALL))
    };
    view.floor.secret_mouths().map(line).collect()
}

/// An S in the wall at each secret door, or just before it if a lock stands there. At a junction it
/// stands back by `clearance`, for a theme that marks junctions.
pub(super) fn letters(view: &View, clearance: f64) -> Vec<Mark> {
    let floor = &view.floor;
    let letters = floor.secret_doors().map(|mouth| {
        let link = mouth.link;
        if link.doorway {
            let at = match link.is_locked() {
                true => locks::beside_doorway(view, link, End::From),
                false => view.at(Station::along(link, link.length() / 2.0).at),
            };
            return Mark::group(at, 1.0, tokens::secret());
        }
        let lock = floor.lock_distance(mouth.link).map(|at| Station::along(mouth.link, at).at);
        let is_locked = lock.is_some_and(|at| floor.is_at_door(at.distance(mouth.middle())));
        let shift = match mouth.room {
            None => WALL / 2.0 + clearance,
            Some(_) if is_locked => -PAST_A_LOCK,
            Some(_) => WALL / 2.0,
        };
        Mark::group(view.at(mouth.middle()) + mouth.inward() * shift, 1.15, tokens::secret())
    });
    letters.collect()
}

pub(super) fn door_key(views: &[View]) -> Option<Key> {
    views.iter().flat_map(|view| view.floor.passages()).find(|link| link.secret)?;
    let wall = Path::new().line([[-28.0, 0.0], [28.0, 0.0]]).stroke(Pen::sharp(INK, WALL));
    Some(Key::new(vec![wall, Mark::group(DVec2::ZERO, 1.0, tokens::secret())], "Secret door"))
}

pub(super) fn tint_key(views: &[View]) -> Option<Key> {
    views.iter().find_map(|view| view.floor.without_hidden_parts())?;
    let swatch = Path::new().rect([-18.0, -18.0], [18.0, 18.0]);
    Some(Key::new(vec![swatch.paint(HIDDEN_FLOOR, Pen::sharp(INK, 2.0))], "Hidden from players"))
}
