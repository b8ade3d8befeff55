//! Scatters rocks and crystals.

use dg_core::Stream;
use dg_geom::DVec2;

use super::assemble::tidy;
use crate::{Dungeon, NodeId, Prop, PropKind};

/// Gives each room a random number of each kind, up to its floor's most and as many as fit. They
/// leave the room's centre, its items, stairs and lifts free.
pub(super) fn scatter(dungeon: &mut Dungeon, stream: &mut Stream) {
    if dungeon
        .floor_specs()
        .iter()
        .all(|spec| spec.content.props.rocks + spec.content.props.crystals == 0)
    {
        return;
    }
    let mut lying: Vec<Vec<DVec2>> = vec![Vec::new(); dungeon.nodes.len()];
    dungeon.items.iter().for_each(|item| lying[item.node.index()].extend(item.at));
    for (node, mut landmarks) in lying.into_iter().enumerate() {
        let Some(room) = dungeon.room(NodeId(node as u32)) else { continue };
        let spec = &room.spec().content.props;
        let mut kinds = vec![PropKind::Rock; stream.below(spec.rocks as usize + 1)];
        kinds.resize(kinds.len() + stream.below(spec.crystals as usize + 1), PropKind::Crystal);
        stream.shuffle(&mut kinds);

        landmarks.extend(room.shafts().chain([room.center()]));
        let places = room.scatter(kinds.len(), spec.radius, spec.spacing, &landmarks, stream);
        let prop = |(kind, at)| Prop {
            kind,
            at: tidy(at),
            radius: spec.radius,
            game_fields: Default::default(),
        };
        let props: Vec<Prop> = kinds.into_iter().zip(places).map(prop).collect();
        if let Some(room) = &mut dungeon.nodes[node].room {
            room.props = props;
        }
    }
}
