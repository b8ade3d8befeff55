//! A Tiled room where it lies on a floor, and the tiles that it shows there.

use std::collections::BTreeSet;

use dg_geom::glam::IVec2;
use dg_geom::{Bounds, DVec2};

use super::canvas::Slots;
use super::gids;
use super::object::{Purpose, TiledObject};
use super::room::{LayerContent, TiledLayer, TiledRoom, find_tile};
use crate::tile_grid::{Stamp, TileGrid};

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

pub(super) struct Placed<'a> {
    pub(super) floor: &'a TileGrid,
    pub(super) stamp: &'a Stamp,
    pub(super) art: &'a TiledRoom,
    pub(super) slots: &'a Slots,
}

impl TileGrid {
    pub(super) fn cell_at(&self, at: IVec2) -> Option<usize> {
        let (x, y) = (usize::try_from(at.x).ok()?, usize::try_from(at.y).ok()?);
        (x < self.grid.width() && y < self.grid.height()).then(|| y * self.grid.width() + x)
    }

    pub(super) fn is_open(&self, at: IVec2) -> bool {
        self.cell_at(at).is_some() && self.grid.is_floor(at.x as usize, at.y as usize)
    }

    pub(super) fn is_in_a_room(&self, at: IVec2) -> bool {
        self.cell_at(at).is_some_and(|cell| self.rooms[cell] >= 0)
    }
}

impl Placed<'_> {
    /// The floor's tile under one of the room's squares.
    pub(super) fn tile_under(&self, square: usize) -> IVec2 {
        self.on_the_floor(self.art.place(square).as_dvec2() + 0.5).floor().as_ivec2()
    }

    fn on_the_floor(&self, point: DVec2) -> DVec2 {
        self.stamp.pose.place(point, self.art.size.as_dvec2())
    }

    /// In the floor's tiles.
    pub(super) fn box_round(&self, object: &TiledObject) -> Option<Bounds> {
        let corners = object.corners();
        let placed = corners.iter().map(|&at| self.on_the_floor(at / self.art.tile.as_dvec2()));
        (!corners.is_empty()).then(|| Bounds::of(placed))
    }

    /// Whether that tile of the floor is part of this room's own floor.
    pub(super) fn owns(&self, at: IVec2) -> bool {
        self.floor.cell_at(at).is_some_and(|cell| self.floor.rooms[cell] == self.stamp.room)
    }

    /// Those that are not left out, each with the layer that it goes to.
    pub(super) fn layers(&self) -> impl Iterator<Item = (&TiledLayer, usize)> {
        let layers = self.art.layers.iter().zip(&self.slots.layers);
        layers.filter_map(|(layer, &slot)| Some((layer, slot?)))
    }

    /// The squares of its sockets through which a door leads.
    pub(super) fn opened_sockets(&self) -> BTreeSet<usize> {
        let is_passage = |&square: &usize| {
            let at = self.tile_under(square);
            self.art.squares[square] == Purpose::Socket
                && self.floor.is_open(at)
                && !self.floor.is_in_a_room(at)
        };
        let is_beside_floor =
            |&square: &usize| SIDES.iter().any(|&side| self.owns(self.tile_under(square) + side));
        let mut open: Vec<usize> =
            (0..self.art.squares.len()).filter(is_passage).filter(is_beside_floor).collect();
        let mut opened = BTreeSet::new();
        while let Some(square) = open.pop() {
            if opened.insert(square) {
                let beside = SIDES.map(|side| self.art.position(self.art.place(square) + side));
                open.extend(beside.into_iter().flatten().filter(is_passage));
            }
        }
        opened
    }

    /// What it shows on a square that no door opens: gids, each with the layer that it goes to.
    ///
    /// An unused socket shows no door. If it was left as a gap, it looks like the wall beside it, or
    /// has no tiles and so gets dg's own wall.
    pub(super) fn tiles_shown(&self, square: usize) -> Vec<(u32, usize)> {
        let is_gap =
            self.art.squares[square] == Purpose::Socket && !self.art.is_painted_solid[square];
        let source = if is_gap { self.wall_beside(square) } else { Some(square) };
        let Some(source) = source else { return Vec::new() };
        let tiles = self.layers().filter_map(|(layer, slot)| match &layer.content {
            LayerContent::Tiles(gids) if gids[source] != 0 => Some((layer, gids[source], slot)),
            _ => None,
        });
        let mut tiles: Vec<_> = tiles.collect();
        if self.art.squares[square] == Purpose::Socket {
            tiles.retain(|(layer, ..)| layer.purpose != Purpose::Socket);
        }
        // A torch on the wall beside a gap is not wanted twice.
        if is_gap && tiles.iter().any(|(it, ..)| it.purpose == Purpose::Wall && it.is_visible()) {
            tiles.retain(|(layer, ..)| layer.purpose != Purpose::Art);
        }
        tiles.into_iter().map(|(_, gid, slot)| (gid, slot)).collect()
    }

    /// The nearest in a straight line through the socket.
    fn wall_beside(&self, square: usize) -> Option<usize> {
        let beyond = |side: IVec2| {
            let line = (1..).map_while(|n| self.art.position(self.art.place(square) + side * n));
            line.enumerate().find(|&(_, it)| self.art.squares[it] != Purpose::Socket)
        };
        let ends = SIDES.into_iter().filter_map(beyond);
        ends.filter(|&(_, it)| self.art.squares[it] == Purpose::Wall).min().map(|(_, wall)| wall)
    }

    pub(super) fn renumbered(&self, gid: u32, first_gids: &[u32]) -> u32 {
        let found = find_tile(&self.art.sets, gid);
        found.map_or(0, |(set, id)| gids::with_flips_of(gid, first_gids[self.slots.sets[set]] + id))
    }
}
