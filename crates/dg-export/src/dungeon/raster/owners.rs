//! Which room or corridor each tile belongs to.

use crate::dungeon::ShownFloor;
use crate::dungeon::scan::Lattice;
use crate::rings::Ring;

const WALL: u32 = 0;

/// A position among the floor's rooms, or among its corridors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Owner {
    Room(usize),
    Corridor(usize),
}

/// The outermost tiles are wall, so every floor tile has all eight neighbours.
pub(super) struct Owners {
    pub(super) lattice: Lattice,
    rooms: usize,
    /// Row by row: wall, or the rooms and then the corridors, counted from 1.
    cells: Vec<u32>,
}

impl Owners {
    pub(super) fn sample(floor: &ShownFloor, lattice: Lattice) -> Owners {
        let Lattice { width, height, step, .. } = lattice;
        let rooms = floor.rooms.len();
        let mut cells = vec![WALL; width * height];
        let mut paint = |rings: &[Ring], owner: usize| {
            lattice.runs_inside(rings).for_each(|run| cells[run].fill(owner as u32 + 1));
        };
        // Narrower than a tile, a corridor could slip between the middles.
        let corridor_width = floor.corridor_width.max(step.min(floor.bounds.size().max_element()));
        for (position, (_, link)) in floor.corridors.iter().enumerate() {
            floor
                .corridor_rings(link, corridor_width)
                .for_each(|ring| paint(&[ring], rooms + position));
        }
        for (position, room) in floor.rooms.iter().enumerate() {
            paint(&floor.room_rings(room.outline()), position);
        }
        for (y, row) in cells.chunks_mut(width).enumerate() {
            (row[0], row[width - 1]) = (WALL, WALL);
            if y == 0 || y == height - 1 {
                row.fill(WALL);
            }
        }
        let mut owners = Owners { lattice, rooms, cells };
        owners.mend(floor);
        owners
    }

    pub(super) fn get(&self, cell: usize) -> Option<Owner> {
        let position = (self.cells[cell] as usize).checked_sub(1)?;
        Some(position.checked_sub(self.rooms).map_or(Owner::Room(position), Owner::Corridor))
    }

    pub(super) fn is_floor(&self, cell: usize) -> bool {
        self.cells[cell] != WALL
    }

    pub(super) fn floor(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.is_floor(cell))
    }

    pub(super) fn beside(&self, cell: usize) -> [usize; 4] {
        [cell - 1, cell + 1, cell - self.lattice.width, cell + self.lattice.width]
    }

    /// The floor tiles that touch this one by a corner alone, each with the two walls between.
    pub(super) fn corner_contacts(&self, cell: usize) -> impl Iterator<Item = (usize, [usize; 2])> {
        let [left, right, up, down] = self.beside(cell);
        [[left, up], [right, up], [left, down], [right, down]]
            .into_iter()
            .map(move |walls| (walls[0] + walls[1] - cell, walls))
            .filter(|&(far, [a, b])| !self.is_floor(a) && !self.is_floor(b) && self.is_floor(far))
    }

    /// Opens a wall at each contact by a corner, as along a thin diagonal corridor, and the single
    /// walls that are cut off in a sharp notch of a room.
    fn mend(&mut self, floor: &ShownFloor) {
        let mut opened = Vec::new();
        for cell in 0..self.cells.len() {
            if !self.is_floor(cell) {
                continue;
            }
            opened.push(cell);
            while let Some(cell) = opened.pop() {
                let Some((wall, owner)) = self.flaw_beside(floor, cell) else { continue };
                self.cells[wall] = owner;
                opened.extend([cell, wall]);
            }
        }
    }

    fn flaw_beside(&self, floor: &ShownFloor, cell: usize) -> Option<(usize, u32)> {
        let owner = self.cells[cell];
        if let Some((far, walls)) = self.corner_contacts(cell).next() {
            let openness = |wall| self.beside(wall).iter().filter(|&&c| self.is_floor(c)).count();
            let wall = walls[usize::from(openness(walls[1]) > openness(walls[0]))];
            // Between a room and a corridor, the corridor grows and the room keeps its shape.
            return Some((wall, owner.max(self.cells[far])));
        }
        let next = cell + 1;
        let cut_off =
            !self.is_floor(next) && self.beside(next).iter().all(|&c| self.cells[c] == owner);
        // There a single wall is meant. Such a room is made of squares, and has no sharp notch.
        let has_blocks = || {
            floor
                .rooms
                .get(owner as usize - 1)
                .is_some_and(|room| !room.outline().holes().is_empty())
        };
        (cut_off && !has_blocks()).then_some((next, owner))
    }
}
