//! What is odd about a set of rules, and how they read when expanded.

use std::fmt;

use dg_core::text::printable;

use super::Rules;
use crate::spec::Side;

/// A tile that the rules leave without a neighbour on one side.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// Its name.
    pub tile: String,
    /// The side that rules it out.
    pub side: Side,
    /// Whether some tiles may lie there, but each of those is ruled out in turn.
    pub indirect: bool,
    /// Whether it can still stand at an edge of the map, where a side has no neighbour.
    pub fits_at_edge: bool,
    /// The label that a neighbour would need, where that is not the same as the socket itself.
    pub wanted_socket: Option<String>,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Warning { tile, side, .. } = self;
        let fate = if self.fits_at_edge {
            "can at most be placed near the map's edge"
        } else {
            "can never be placed"
        };
        let reason =
            if self.indirect { "only tiles that are ruled out themselves" } else { "no tile" };
        write!(f, "tile {tile:?} {fate}: {reason} may lie to its {side}")?;
        match &self.wanted_socket {
            Some(label) => {
                write!(f, "; sockets fit when read in reverse, so that one needs {label:?}")
            }
            None => Ok(()),
        }
    }
}

impl Rules {
    /// The tiles that cannot be surrounded, each with a side that rules it out. A sample has none.
    pub fn warnings(&self) -> Vec<Warning> {
        let (spec, patterns) = (&self.spec, &self.patterns);
        let length = |side: Side| {
            if matches!(side, Side::East | Side::West) { spec.width } else { spec.height }
        };
        let sides = Side::ALL.iter().copied().filter(|&side| spec.wrap || length(side) > 1);
        let mut alive = vec![u64::MAX; patterns.words()];
        let (mut warnings, mut left) =
            (Vec::new(), (0..patterns.count()).filter(|_| patterns.n == 1).collect::<Vec<_>>());
        loop {
            let before = left.len();
            left.retain(|&tile| {
                let lacks = |side: Side, among: &[u64]| {
                    patterns.beside(tile, side).iter().zip(among).all(|(a, b)| a & b == 0)
                };
                let is_bare = |side: Side| lacks(side, patterns.beside(tile, side));
                let direct = sides.clone().find(|&side| is_bare(side));
                let Some(side) = direct.or_else(|| sides.clone().find(|&side| lacks(side, &alive)))
                else {
                    return true;
                };
                let fits_at_edge = !spec.wrap
                    && !sides.clone().any(|side| is_bare(side) && is_bare(side.opposite()));
                let socket = self.tiles[tile].sockets.as_ref().map(|labels| &labels[side as usize]);
                let reversed = socket.map(|label| label.chars().rev().collect::<String>());
                warnings.push(Warning {
                    wanted_socket: reversed
                        .filter(|label| direct.is_some() && Some(label) != socket),
                    tile: self.tiles[tile].name.clone(),
                    side,
                    indirect: direct.is_none(),
                    fits_at_edge,
                });
                alive[tile / 64] &= !(1 << (tile % 64));
                false
            });
            if left.len() == before {
                return warnings;
            }
        }
    }
}

/// The rules as expanded: each tile with what may lie on its sides, or each window of the sample.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let patterns = &self.patterns;
        let shown: Vec<String> = self.tiles.iter().map(|tile| printable(&tile.name)).collect();
        let name = |tile: &u16| shown[usize::from(*tile)].as_str();
        for (pattern, weight) in patterns.weights.iter().enumerate() {
            let tiles = patterns.tiles_of(pattern);
            if patterns.n > 1 {
                writeln!(f, "window {pattern}, weight {weight}")?;
                for row in tiles.chunks(patterns.n) {
                    writeln!(f, "    {}", row.iter().map(name).collect::<Vec<_>>().join(" "))?;
                }
                continue;
            }
            let walkable = if self.tiles[pattern].walkable { ", walkable" } else { "" };
            writeln!(f, "{}, weight {weight}{walkable}", name(&tiles[0]))?;
            for &side in Side::ALL {
                let fitting =
                    (0..patterns.count()).filter(|&other| patterns.allows(pattern, side, other));
                let names: Vec<&str> = fitting.map(|other| name(&(other as u16))).collect();
                writeln!(
                    f,
                    "    {side:5}  {}",
                    if names.is_empty() { "(nothing)".to_owned() } else { names.join(", ") }
                )?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules").field("spec", &self.spec).finish_non_exhaustive()
    }
}
