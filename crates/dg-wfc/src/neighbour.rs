use crate::WfcMap;

/// A finished chunk beside the one to be solved.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Neighbour<'a> {
    /// -1 for west, 0 or 1 for east.
    pub dx: i8,
    /// -1 for north, 0 or 1 for south.
    pub dy: i8,
    /// Its map, of the same size and tiles.
    pub map: &'a WfcMap,
}

impl<'a> Neighbour<'a> {
    /// The chunk that lies `dx` to the east and `dy` to the south.
    pub fn new(dx: i8, dy: i8, map: &'a WfcMap) -> Neighbour<'a> {
        Neighbour { dx, dy, map }
    }
}
