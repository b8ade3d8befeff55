//! The colours by which zones are told apart.

use std::collections::BTreeMap;

use super::ground::Part;
use super::symbols::{FLOOR, INK};
use super::view::View;
use crate::picture::font;
use crate::picture::legend::Key;
use crate::picture::mark::{Color, Mark, Pen};
use crate::picture::path::Path;
use crate::themes::ink::STAIN;
use crate::themes::walls::path_of;

const MOST_NAMED: usize = 24;

#[derive(Clone, Copy)]
pub(super) struct Shades {
    pub(super) floor: Color,
    pub(super) stain: Color,
    /// For a sketch, whose floor is dark.
    pub(super) dark: Color,
}

/// Ivory, ash, clay, moss, ochre, slate, rose and sea: stone first, since blue floor reads as water.
/// Violet is left to hidden floor.
const SHADES: [[u32; 3]; 8] = [
    [0xfff8e1, 0xf6edd0, 0x8a7340],
    [0xe6e7e4, 0xdadbd7, 0x565c60],
    [0xecdcc4, 0xe1cfb4, 0x8f5536],
    [0xe3e9cf, 0xd7debf, 0x55703f],
    [0xf7e8ad, 0xeddc9a, 0x94801f],
    [0xd9e3ea, 0xcbd7e0, 0x486a85],
    [0xf7dcdc, 0xeecdcd, 0x94495a],
    [0xd2e9e0, 0xc2ded3, 0x35776b],
];

pub(super) fn shades(zone: Option<usize>) -> Shades {
    let plain = [FLOOR, STAIN, INK];
    let [floor, stain, dark] = zone.map_or(plain, |zone| SHADES[zone % SHADES.len()].map(Color));
    Shades { floor, stain, dark }
}

/// Tints the floor of each zone.
pub(super) fn tint(view: &View) -> Vec<Mark> {
    washes(view, FLOOR)
}

/// Rooms lie over corridors, which reach into them. `plain` is the floor of no zone.
pub(super) fn washes(view: &View, plain: Color) -> Vec<Mark> {
    let ground = view.ground();
    if ground.rooms.values().all(|room| room.zone.is_none()) {
        return Vec::new();
    }
    let layer = |parts: Vec<&Part>| {
        let mut by_zone = BTreeMap::<_, Vec<_>>::new();
        for part in parts {
            let rings = part.rings.iter().map(|ring| view.ring(ring.clone()));
            by_zone.entry(part.zone).or_default().extend(rings);
        }
        by_zone.into_iter().map(move |(zone, rings)| {
            path_of(&rings).fill(if zone.is_some() { shades(zone).floor } else { plain })
        })
    };
    layer(ground.corridors.iter().collect()).chain(layer(ground.rooms.values().collect())).collect()
}

/// The zones of the rooms on the page, by name. Players get none.
pub(super) fn legend(views: &[View], color: fn(Shades) -> Color) -> Vec<Key> {
    let Some(first) = views.first() else { return Vec::new() };
    let numbers = first.floor.zone_numbers();
    let names = views.iter().flat_map(|View { floor, .. }| {
        floor.rooms.iter().filter_map(move |&room| floor.zone(room))
    });
    let shown: BTreeMap<_, _> =
        names.filter_map(|name| Some((*numbers.get(name)?, name))).collect();
    let key = |(zone, name)| {
        let swatch = Path::new().rect([-18.0, -18.0], [18.0, 18.0]);
        let icon = vec![swatch.paint(color(shades(Some(zone))), Pen::sharp(INK, 2.0))];
        Key::new(icon, font::shortened(name, 1.0, 12.0))
    };
    shown.into_iter().take(MOST_NAMED).map(key).collect()
}
