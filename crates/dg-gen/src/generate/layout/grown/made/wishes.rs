//! What each room of the main path is to be.

use dg_core::Stream;

use super::super::manner::zones_along;
use super::super::sizes::Stature;
use super::itinerary::Itinerary;
use super::socket::{AHEAD, LEFT, RIGHT};
use super::style::Style;
use super::wish::{Entry, Wish};
use crate::{Role, Shape};

/// How often a room is small, medium and roomy: the start, and one along the way.
const SIZES_OF_A_START: [f64; 3] = [2.0, 3.0, 0.0];
const SIZES_ALONG: [f64; 3] = [1.0, 4.0, 2.5];
/// A floor of this many rooms mostly has a great hall, unless it has a hub.
const ROOMS_FOR_A_HALL: usize = 14;
const CHANCE_OF_A_HALL: f64 = 0.65;
/// The squares of a hub's wall for each spoke, beyond the least room.
const SPACE_FOR_A_SPOKE: i32 = 3;

pub(super) fn along(
    itinerary: &Itinerary,
    style: &Style<'_>,
    hub_degree: usize,
    stream: &mut Stream,
) -> Vec<Wish> {
    let (hops, widths) = (itinerary.hops, style.sizes.widths);
    let sealed = 1 + usize::from(itinerary.has_boss);
    let has_a_hall = style.rooms >= ROOMS_FOR_A_HALL && stream.chance(CHANCE_OF_A_HALL);
    let hall =
        itinerary.hub.or(has_a_hall.then(|| 1 + stream.below(hops.saturating_sub(sealed).max(1))));
    let wish = |(position, zone)| {
        let circuits = itinerary.circuits_at(position);
        let is_on_a_circuit =
            circuits.clone().next().is_some() || itinerary.circuit_after(position).is_some();
        let stature = match hops - position {
            0 => Stature::Small,
            1 if itinerary.has_boss => Stature::Large,
            _ if hall == Some(position) && (!is_on_a_circuit || itinerary.hub.is_some()) => {
                Stature::Hall
            }
            _ => Stature::draw(if position == 0 { SIZES_OF_A_START } else { SIZES_ALONG }, stream),
        };
        let is_grand = matches!(stature, Stature::Large | Stature::Hall);
        let is_centred = is_on_a_circuit || is_grand || style.manners[zone].is_orderly(stream);
        let side_doors: usize = circuits.map(|circuit| circuit.lanes.len() / 2).sum();
        let mut wish = Wish {
            doors: itinerary.doors(position),
            side_wall: if side_doors > 1 { widths.of_doors(side_doors as i32) } else { 0 },
            ..Wish::new(stature, zone, is_centred)
        };
        wish.part.role = match position {
            0 => Some(Role::Start),
            _ if position == hops => Some(Role::Exit),
            _ => (stature == Stature::Large).then_some(Role::Boss),
        };
        wish.entry = if position == 0 { Entry::Nowhere } else { wish.entry };
        wish.liked_doors =
            wish.doors + usize::from(style.wants_sockets && position + sealed <= hops);
        for side in [LEFT, RIGHT] {
            wish.sides[side.index()] = side_doors > 0;
        }
        wish.sides[AHEAD.index()] = position == 0 || (side_doors > 0 && position < hops);
        if itinerary.hub == Some(position) {
            let spokes_a_side = (hub_degree - wish.doors).div_ceil(2) + side_doors;
            let spoke = style.sizes.least(Shape::Rect)
                + if style.is_cramped() { 0 } else { SPACE_FOR_A_SPOKE };
            wish.side_wall += (spokes_a_side as i32 - 1) * (spoke + widths.wall) + widths.passage;
            wish.doors = hub_degree;
        }
        wish
    };
    zones_along(&style.manners, hops + 1, sealed).into_iter().enumerate().map(wish).collect()
}
