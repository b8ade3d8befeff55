//! Scatters rocks and crystals.

use dg_core::Stream;
use dg_geom::DVec2;

use super::free_floor::free_floor;
use crate::generate::tidy::tidy;
use crate::model::Parts;
use crate::table::Table;
use crate::{DungeonSpec, NodeId, Prop, PropKind, RoomId};

/// Gives each room a random number of each kind, up to its floor's most and as many as fit.
pub(crate) fn scatter_props(parts: &mut Parts, floor_specs: &[DungeonSpec], stream: &mut Stream) {
    let has_props = |spec: &DungeonSpec| spec.content.props.rocks + spec.content.props.crystals > 0;
    if !floor_specs.iter().any(has_props) {
        return;
    }
    let graph = parts.graph();
    let mut item_places: Table<NodeId, Vec<DVec2>> = Table::filled(parts.nodes.len(), Vec::new());
    for item in parts.items.iter() {
        item_places[item.node].extend(item.at);
    }
    for room in parts.rooms().collect::<Vec<RoomId>>() {
        let floor = &floor_specs[parts.nodes[room].floor];
        let spec = &floor.content.props;
        let mut kinds = vec![PropKind::Rock; stream.below(spec.rocks as usize + 1)];
        kinds.resize(kinds.len() + stream.below(spec.crystals as usize + 1), PropKind::Crystal);
        stream.shuffle(&mut kinds);

        let taken = std::mem::take(&mut item_places[room]);
        let places = free_floor(room, taken, parts, &graph, &floor.measures()).scatter(
            kinds.len(),
            spec.radius,
            spec.spacing,
            stream,
        );
        let prop = |(kind, at)| Prop {
            kind,
            at: tidy(at),
            radius: spec.radius,
            game_fields: Default::default(),
        };
        parts.room_mut(room).props.extend(kinds.into_iter().zip(places).map(prop));
    }
}
