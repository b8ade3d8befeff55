//! Which objects of a placed room are stamped, and with what of their own.

use std::collections::BTreeMap;

use dg_geom::DVec2;
use dg_geom::glam::IVec2;
use serde_json::Value;

use super::object::{Purpose, TiledObject};
use super::placed::Placed;
use super::room::TiledLayer;

/// In tiles. A shape that ends on the edge of a tile does not reach into it.
const SLACK: f64 = 1e-3;

impl Placed<'_> {
    /// Each with the layer that it goes to.
    pub(super) fn shown_objects(&self) -> Vec<(&TiledObject, usize)> {
        let opened = self.opened_sockets();
        let is_in_place = |object: &TiledObject| match object.purpose {
            Purpose::Socket => object.squares.iter().any(|square| opened.contains(square)),
            Purpose::Wall => !self.blocks_a_way(object),
            Purpose::Floor => true,
            Purpose::Art => !self.lies_in_another_room(object),
        };
        let mut shown = Vec::new();
        for (layer, slot) in self.layers() {
            let may_be_known = |object: &&TiledObject| {
                !self.floor.stamps.are_for_players || may_players_know(object, layer)
            };
            let objects = layer.objects().iter().filter(may_be_known);
            shown.extend(objects.filter(|object| is_in_place(object)).map(|object| (object, slot)));
        }
        shown
    }

    /// The fields of those objects on the floor, with new ids.
    pub(super) fn stamped_objects(
        &self,
        objects: &[(&TiledObject, usize)],
        first_gids: &[u32],
        next_id: &mut u64,
    ) -> Vec<(Value, usize)> {
        let pixels = self.art.tile.as_dvec2();
        let mut pose = self.stamp.pose;
        pose.at *= pixels;
        let (mut stamped, mut ids) = (Vec::new(), BTreeMap::new());
        for &(object, slot) in objects {
            let gid = self.renumbered(object.gid(), first_gids);
            let mut fields = object.posed(pose, self.art.size.as_dvec2() * pixels, gid);
            if self.floor.stamps.are_for_players {
                blank(&mut fields, object);
            }
            fields["id"] = (*next_id).into();
            ids.insert(object.id(), *next_id);
            *next_id += 1;
            stamped.push((fields, slot));
        }
        let lists =
            stamped.iter_mut().filter_map(|(it, _)| it.get_mut("properties")?.as_array_mut());
        for reference in lists.flatten().filter(|property| property["type"] == "object") {
            reference["value"] = ids.get(&reference["value"].as_u64()).copied().unwrap_or(0).into();
        }
        stamped
    }

    /// Whether its box reaches into a door, a corridor or another room.
    fn blocks_a_way(&self, shape: &TiledObject) -> bool {
        let Some(bounds) = self.box_round(shape) else { return false };
        let size = DVec2::new(self.floor.grid.width() as f64, self.floor.grid.height() as f64);
        // A line along the edge of a tile closes both tiles that share that edge.
        let (low, high) = (bounds.min + SLACK, bounds.max - SLACK);
        let [first, last] =
            [low.min(high), high.max(low)].map(|end| end.clamp(DVec2::ZERO, size).as_ivec2());
        let row = |y| (first.x..=last.x).map(move |x| IVec2::new(x, y));
        (first.y..=last.y).flat_map(row).any(|at| self.floor.is_open(at) && !self.owns(at))
    }

    fn lies_in_another_room(&self, object: &TiledObject) -> bool {
        let middle = self.box_round(object).map(|it| ((it.min + it.max) / 2.0).floor().as_ivec2());
        middle.is_some_and(|at| self.floor.is_in_a_room(at) && !self.owns(at))
    }
}

fn may_players_know(object: &TiledObject, layer: &TiledLayer) -> bool {
    let is_seen = layer.is_visible() && !object.is_note_or_hidden();
    match object.purpose {
        Purpose::Wall | Purpose::Floor => true,
        Purpose::Socket => is_seen,
        Purpose::Art => is_seen && object.name().is_empty() && object.class().is_empty(),
    }
}

/// Takes out all that the makers wrote on it, but for the one word that says what it is.
fn blank(fields: &mut Value, object: &TiledObject) {
    if object.purpose != Purpose::Socket || !object.class().is_empty() {
        fields["name"] = "".into();
    }
    if let Some(fields) = fields.as_object_mut() {
        fields.retain(|name, _| name != "properties" && name != "text");
    }
}
