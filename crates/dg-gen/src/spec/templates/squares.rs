//! A template's rows as squares, and what its floor must be like.

use dg_geom::glam::IVec2;

use crate::spec::side::Side;

/// What is wrong with a template, and the square at which it shows, if any.
pub(super) struct Mistake {
    pub(super) at: Option<IVec2>,
    pub(super) found: String,
    pub(super) allowed: String,
}

impl Mistake {
    pub(super) fn at(
        square: IVec2,
        found: impl Into<String>,
        allowed: impl Into<String>,
    ) -> Mistake {
        Mistake { at: Some(square), found: found.into(), allowed: allowed.into() }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Square {
    Solid,
    Socket,
    Entrance,
    Floor,
    Marker(char),
}

impl Square {
    pub(super) fn of(character: char) -> Square {
        match character {
            '#' | ' ' => Square::Solid,
            '+' => Square::Socket,
            '<' => Square::Entrance,
            '.' => Square::Floor,
            other => Square::Marker(other),
        }
    }

    pub(super) fn is_floor(self) -> bool {
        matches!(self, Square::Floor | Square::Marker(_))
    }
}

pub(super) struct Squares {
    pub(super) size: IVec2,
    all: Vec<Square>,
}

impl Squares {
    /// Short rows are filled with solid.
    pub(super) fn new(rows: &[String]) -> Squares {
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let filled = |row: &'_ String| -> Vec<Square> {
            row.chars()
                .map(Square::of)
                .chain(std::iter::repeat(Square::Solid))
                .take(width)
                .collect()
        };
        Squares {
            size: IVec2::new(width as i32, rows.len() as i32),
            all: rows.iter().flat_map(filled).collect(),
        }
    }

    /// All beyond the rows is solid.
    pub(super) fn get(&self, at: IVec2) -> Square {
        self.position(at).map_or(Square::Solid, |position| self.all[position])
    }

    pub(super) fn is_floor(&self, at: IVec2) -> bool {
        self.get(at).is_floor()
    }

    pub(super) fn position(&self, at: IVec2) -> Option<usize> {
        (at.min_element() >= 0 && at.cmplt(self.size).all())
            .then(|| (at.y * self.size.x + at.x) as usize)
    }

    /// Row by row.
    pub(super) fn places(&self) -> impl Iterator<Item = IVec2> + Clone + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
    }

    pub(super) fn floor(&self) -> impl Iterator<Item = IVec2> + Clone {
        self.places().filter(|&at| self.is_floor(at))
    }

    /// Refuses a floor that is not one piece, or that touches itself by a corner alone.
    pub(super) fn check_floor(&self) -> Result<(), Mistake> {
        let is_unseen = |&at: &IVec2| matches!(self.get(at), Square::Marker(it) if it.is_control() || it.is_whitespace());
        if let Some(at) = self.places().find(is_unseen) {
            let allowed = "written with characters that can be seen, and plain spaces";
            return Err(Mistake::at(at, "a tab or another blank", allowed));
        }
        let Some(first) = self.floor().next() else {
            let allowed = "a room with at least one `.` in it".into();
            return Err(Mistake { at: None, found: "no floor".into(), allowed });
        };
        for (at, across) in self.floor().flat_map(|at| [(at, IVec2::X), (at, IVec2::NEG_X)]) {
            let [beside, below, diagonal] =
                [across, IVec2::Y, across + IVec2::Y].map(|step| self.is_floor(at + step));
            if diagonal && !beside && !below {
                let allowed = "joined there by a side, or parted by more wall";
                return Err(Mistake::at(
                    at,
                    "floor that touches more floor by a corner alone",
                    allowed,
                ));
            }
        }
        let mut is_reached = vec![false; self.all.len()];
        let mut open = vec![first];
        while let Some(at) = open.pop() {
            let position = self.position(at).filter(|&position| self.all[position].is_floor());
            if position.is_some_and(|position| !std::mem::replace(&mut is_reached[position], true))
            {
                open.extend(Side::CLOCKWISE.map(|side| at + side.outward()));
            }
        }
        match self
            .floor()
            .find(|&at| self.position(at).is_some_and(|position| !is_reached[position]))
        {
            Some(at) => {
                Err(Mistake::at(at, "floor that is cut off from the rest", "one piece of floor"))
            }
            None => Ok(()),
        }
    }
}
