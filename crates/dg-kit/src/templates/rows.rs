//! Turns a sheet into a template's rows and markers.

use dg_gen::geom::glam::IVec2;
use dg_gen::spec::TemplateMarker;

use super::meanings::{Meaning, Meanings, listed};
use super::sheet::{Area, Lattice, Sheet};

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// What a file gives a template.
pub(super) struct Drawing {
    pub(super) rows: Vec<String>,
    pub(super) markers: Vec<TemplateMarker>,
}

/// For each square, row by row.
struct Marks {
    lattice: Lattice,
    is_wall: Vec<bool>,
    is_floor: Vec<bool>,
    sockets: Vec<Option<Meaning>>,
}

/// The error is a clause about the room.
pub(super) fn draw(sheet: Sheet, meanings: &mut Meanings) -> Result<Drawing, String> {
    let areas: Vec<(&Area, Meaning)> = (sheet.areas.iter())
        .filter_map(|area| {
            Some((area, meanings.of_area(&area.label, &area.names, area.is_a_value)?))
        })
        .collect();
    let unnamed = |what: &str| {
        let found = listed(sheet.areas.iter().map(|area| &area.label));
        format!(
            "{what}; its layers are {found}, so name the solid ones in `layers.walls`, and any of floor in `layers.floor`"
        )
    };
    let first = areas.iter().find(|(_, meaning)| !meaning.is_socket());
    let (first, _) = first.ok_or_else(|| unnamed("no layer has the name of walls or of floor"))?;
    if let Some((other, _)) = areas.iter().find(|(area, _)| area.lattice != first.lattice) {
        return Err(format!("{:?} and {:?} lie on different grids", first.label, other.label));
    }
    let mut marks = Marks::new(first.lattice);
    areas.iter().for_each(|&(area, meaning)| marks.paint(&area.squares, meaning));

    let (mut markers, mut doors) = (Vec::new(), Vec::new());
    for thing in sheet.things {
        let squares = || marks.lattice.within(thing.low, thing.high);
        match meanings.of_thing(&thing.name, &thing.class) {
            Some(meaning) if meaning.is_socket() => doors.push((thing.low, thing.high, meaning)),
            Some(meaning) => marks.paint(&squares(), meaning),
            None => {
                let name = if thing.name.is_empty() { thing.class } else { thing.name };
                let square = marks.lattice.under((thing.low + thing.high) / 2.0);
                let Some(at) = square.filter(|_| !name.is_empty()) else { continue };
                let mut marker = TemplateMarker::new(name, at.x as u32, at.y as u32);
                marker.properties = thing.properties;
                markers.push(marker);
            }
        }
    }
    for (low, high, meaning) in doors {
        marks.add_socket(marks.lattice.within(low, high), meaning)?;
    }

    if !marks.is_floor.contains(&true) {
        marks.enclose()?;
    } else if !marks.is_wall.contains(&true)
        && !marks.is_floor.contains(&false)
        && !meanings.is_given(Meaning::Floor)
        && sheet.areas.len() > areas.len()
    {
        return Err(unnamed("it is all floor, as no layer has the name of walls"));
    }
    Ok(Drawing { rows: marks.rows(), markers })
}

impl Marks {
    fn new(lattice: Lattice) -> Marks {
        let none = vec![false; lattice.cells()];
        Marks {
            lattice,
            is_wall: none.clone(),
            is_floor: none,
            sockets: vec![None; lattice.cells()],
        }
    }

    fn paint(&mut self, squares: &[usize], meaning: Meaning) {
        for &square in squares {
            match meaning {
                Meaning::Wall => self.is_wall[square] = true,
                Meaning::Floor => self.is_floor[square] = true,
                socket => self.sockets[square] = Some(socket),
            }
        }
    }

    /// On the walls among the squares. Where there are none, it closes a gap that was left for it.
    fn add_socket(&mut self, mut squares: Vec<usize>, meaning: Meaning) -> Result<(), String> {
        if squares.is_empty() {
            return Err("a door lies outside it: move that onto a wall".into());
        }
        if squares.iter().any(|&square| self.is_wall[square]) {
            squares.retain(|&square| self.is_wall[square]);
        }
        self.paint(&squares, meaning);
        Ok(())
    }

    fn is_solid(&self, square: usize) -> bool {
        self.is_wall[square] || self.sockets[square].is_some()
    }

    fn neighbours(&self, square: usize) -> impl Iterator<Item = usize> + use<> {
        let lattice = self.lattice;
        SIDES.into_iter().filter_map(move |side| lattice.position(lattice.place(square) + side))
    }

    /// Makes floor of all that cannot be reached from the edge.
    fn enclose(&mut self) -> Result<(), String> {
        let squares = 0..self.lattice.cells();
        self.is_floor = squares.clone().map(|square| !self.is_solid(square)).collect();
        let mut open: Vec<usize> = squares.filter(|&it| self.neighbours(it).count() < 4).collect();
        while let Some(square) = open.pop() {
            if std::mem::take(&mut self.is_floor[square]) {
                open.extend(self.neighbours(square));
            }
        }
        self.is_floor.contains(&true).then_some(()).ok_or_else(|| {
            "its walls enclose nothing: close each gap with wall or a door, or name its floor in `layers.floor`".into()
        })
    }

    fn is_walked(&self, square: usize) -> bool {
        self.is_floor[square] && !self.is_solid(square)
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

    fn rows(&self) -> Vec<String> {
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
