//! What is painted on each square of a room.

use dg_gen::geom::glam::IVec2;

use super::meanings::Meaning;
use super::sheet::Lattice;

pub(super) const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// For each square, row by row.
#[derive(Clone)]
pub(super) struct Marks {
    pub(super) lattice: Lattice,
    pub(super) is_wall: Vec<bool>,
    pub(super) is_floor: Vec<bool>,
    pub(super) sockets: Vec<Option<Meaning>>,
}

impl Marks {
    pub(super) fn new(lattice: Lattice) -> Marks {
        let none = vec![false; lattice.cells()];
        Marks {
            lattice,
            is_wall: none.clone(),
            is_floor: none,
            sockets: vec![None; lattice.cells()],
        }
    }

    pub(super) fn paint(&mut self, squares: &[usize], meaning: Meaning) {
        for &square in squares {
            match meaning {
                Meaning::Wall => self.is_wall[square] = true,
                Meaning::Floor => self.is_floor[square] = true,
                socket => self.sockets[square] = Some(socket),
            }
        }
    }

    pub(super) fn is_solid(&self, square: usize) -> bool {
        self.is_wall[square] || self.sockets[square].is_some()
    }

    pub(super) fn is_walked(&self, square: usize) -> bool {
        self.is_floor[square] && !self.is_solid(square)
    }

    pub(super) fn neighbours(&self, square: usize) -> impl Iterator<Item = usize> + use<> {
        let lattice = self.lattice;
        SIDES.into_iter().filter_map(move |side| lattice.position(lattice.place(square) + side))
    }

    /// From the next square on, up to the edge.
    pub(super) fn line(&self, square: usize, side: IVec2) -> impl Iterator<Item = usize> + use<> {
        let lattice = self.lattice;
        (1..).map_while(move |steps| lattice.position(lattice.place(square) + side * steps))
    }

    /// A door with floor on two opposite sides is in no outer wall, and so no socket. Where it lies
    /// on no wall, it can be walked through.
    pub(super) fn clear_inner_doors(&mut self) {
        let leads_to_floor = |square: usize, side: IVec2| {
            let beyond = self.line(square, side).find(|&it| self.sockets[it].is_none());
            beyond.is_some_and(|it| self.is_walked(it))
        };
        let is_inner = |&square: &usize| {
            self.sockets[square].is_some()
                && [IVec2::X, IVec2::Y]
                    .iter()
                    .any(|&side| leads_to_floor(square, side) && leads_to_floor(square, -side))
        };
        let inner: Vec<usize> = (0..self.lattice.cells()).filter(is_inner).collect();
        for square in inner {
            (self.sockets[square], self.is_floor[square]) = (None, true);
        }
    }

    /// Of a door through a thick wall, only the squares beside the floor are its socket. One that is
    /// nowhere beside the floor stays, to be refused by its row and column.
    fn buried_sockets(&self) -> Vec<bool> {
        let is_socket = |square: &usize| self.sockets[*square].is_some();
        let is_beside_floor =
            |square: &usize| self.neighbours(*square).any(|it| self.is_walked(it));
        let mut is_buried = vec![false; self.lattice.cells()];
        let mut open: Vec<usize> =
            (0..is_buried.len()).filter(is_socket).filter(is_beside_floor).collect();
        while let Some(square) = open.pop() {
            for next in self.neighbours(square).filter(is_socket).filter(|it| !is_beside_floor(it))
            {
                if !std::mem::replace(&mut is_buried[next], true) {
                    open.push(next);
                }
            }
        }
        is_buried
    }

    pub(super) fn rows(&self) -> Vec<String> {
        let is_buried = self.buried_sockets();
        let character = |square: usize| match self.sockets[square].filter(|_| !is_buried[square]) {
            Some(Meaning::Entrance) => '<',
            Some(_) => '+',
            None if self.is_walked(square) => '.',
            None => '#',
        };
        let characters: Vec<char> = (0..self.lattice.cells()).map(character).collect();
        characters.chunks(self.lattice.size.x as usize).map(String::from_iter).collect()
    }
}
