//! The tiled model: each tile is a pattern, and rules or sockets say which fit.

use std::collections::BTreeMap;

use dg_core::FieldError;

use super::palette::{Palette, color};
use super::patterns::Patterns;
use crate::spec::{Side, TileSpec};
use crate::{TileKind, WfcSpec};

pub(super) fn read(spec: &WfcSpec) -> Result<(Palette, Patterns), FieldError> {
    let (mut palette, mut weights) = (Palette::default(), Vec::new());
    for (position, tile) in spec.tiles.iter().enumerate() {
        expand(tile, &mut palette).map_err(|error| error.within(&format!("tiles[{position}]")))?;
        weights.resize(palette.tiles.len(), tile.weight);
    }
    let mut patterns = Patterns::new(1, (0..weights.len() as u16).collect(), weights);

    for (position, rule) in spec.adjacent.iter().enumerate() {
        let within = |error: FieldError| error.within(&format!("adjacent[{position}]"));
        let (a, b) = (
            palette.find("a", &rule.a).map_err(within)?,
            palette.find("b", &rule.b).map_err(within)?,
        );
        if rule.sides.is_empty() {
            return Err(within(FieldError::new(
                "sides",
                "empty",
                "at least one side, or left out for all four",
            )));
        }
        rule.sides.iter().for_each(|&side| patterns.allow(a.into(), side, b.into()));
    }
    for side in [Side::East, Side::South] {
        let label = |tile: &TileKind, side: Side| {
            tile.sockets.as_ref().map(|sockets| sockets[side as usize].clone())
        };
        let mut by_label: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (b, tile) in palette.tiles.iter().enumerate() {
            let reversed = label(tile, side.opposite()).map(|label| label.chars().rev().collect());
            if let Some(label) = reversed {
                by_label.entry(label).or_default().push(b);
            }
        }
        for (a, tile) in palette.tiles.iter().enumerate() {
            let partners = label(tile, side).and_then(|label| by_label.get(&label));
            partners.into_iter().flatten().for_each(|&b| patterns.allow(a, side, b));
        }
    }
    Ok((palette, patterns))
}

/// Adds a tile and its distinct rotations.
fn expand(spec: &TileSpec, palette: &mut Palette) -> Result<(), FieldError> {
    let color = spec.color.as_ref().map(|text| color("color", text)).transpose()?;
    let four = |labels: &Vec<String>| {
        let found = format!("{} long", labels.len());
        <[String; 4]>::try_from(labels.clone())
            .map_err(|_| FieldError::new("sockets", found, "four labels, north first"))
    };
    let upright = spec.sockets.as_ref().map(four).transpose()?;
    if spec.rotate && upright.is_none() {
        return Err(FieldError::new("rotate", true, "false for a tile without sockets"));
    }
    let (mut sockets, mut name) = (upright.clone(), spec.name.clone());
    for degrees in [90, 180, 270, 360] {
        palette.add(
            "name",
            TileKind { name, color, walkable: spec.walkable, sockets: sockets.clone() },
        )?;
        if let Some(labels) = &mut sockets {
            labels.rotate_right(1);
        }
        if !spec.rotate || sockets == upright {
            break;
        }
        name = format!("{}@{degrees}", spec.name);
    }
    Ok(())
}
