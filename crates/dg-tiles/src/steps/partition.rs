use dg_core::Stream;

use super::join_rooms;
use crate::spec::LeafLinks;
use crate::{Grid, Rect, Tile};

struct Partition<'a> {
    grid: &'a mut Grid,
    min_leaf: usize,
    min_size: usize,
    connect: LeafLinks,
    rooms: Vec<Rect>,
    stream: &'a mut Stream,
}

/// Cuts the grid in two, across and along in turn, until no part can be cut into two of `min_leaf`.
/// Opens a room in each leaf, joins them, and returns them.
///
/// A room is at least `min_size` each way where its leaf allows, and a line of wall parts it from
/// every other and from the edge.
pub fn partition(
    grid: &mut Grid,
    min_leaf: usize,
    min_size: usize,
    connect: LeafLinks,
    stream: &mut Stream,
) -> Vec<Rect> {
    // A leaf holds the wall to the right of its room and below it.
    let whole = Rect { x: 1, y: 1, width: grid.width() - 1, height: grid.height() - 1 };
    if whole.width.min(whole.height) < 2 {
        return Vec::new();
    }
    let (min_leaf, min_size) = (min_leaf.max(2), min_size.max(1));
    let mut partition = Partition { grid, min_leaf, min_size, connect, rooms: Vec::new(), stream };
    partition.divide(whole, whole.width >= whole.height);
    partition.rooms
}

impl Partition<'_> {
    /// Cuts fall in the middle half of a part where they can, so the depth is logarithmic.
    fn divide(&mut self, part: Rect, upright: bool) {
        let can_cut =
            |upright| (if upright { part.width } else { part.height }) / 2 >= self.min_leaf;
        let Some(upright) = [upright, !upright].into_iter().find(|&upright| can_cut(upright))
        else {
            return self.add_room(part);
        };
        let length = if upright { part.width } else { part.height };
        let least = self.min_leaf.max(length / 4);
        let cut = least + self.stream.below(length - 2 * least + 1);
        let (near, far) = if upright {
            (Rect { width: cut, ..part }, Rect { x: part.x + cut, width: length - cut, ..part })
        } else {
            (Rect { height: cut, ..part }, Rect { y: part.y + cut, height: length - cut, ..part })
        };
        let first = self.rooms.len();
        self.divide(near, !upright);
        let middle = self.rooms.len();
        self.divide(far, !upright);

        let (a, b) = match self.connect {
            LeafLinks::Chain => (self.rooms[middle - 1], self.rooms[middle]),
            LeafLinks::Siblings => {
                let (dx, dy) = (self.stream.below(far.width), self.stream.below(far.height));
                let on_cut = if upright {
                    Tile::new(far.x, far.y + dy)
                } else {
                    Tile::new(far.x + dx, far.y)
                };
                let a = nearest(&self.rooms[first..middle], on_cut);
                (a, nearest(&self.rooms[middle..], a.center()))
            }
        };
        join_rooms(self.grid, a, b, self.stream);
    }

    fn add_room(&mut self, leaf: Rect) {
        let mut span = |start: usize, room: usize| {
            let least = self.min_size.max(room / 2).min(room);
            let size = least + self.stream.below(room - least + 1);
            (start + self.stream.below(room - size + 1), size)
        };
        let ((x, width), (y, height)) =
            (span(leaf.x, leaf.width - 1), span(leaf.y, leaf.height - 1));
        let room = Rect { x, y, width, height };
        self.grid.fill(room, true);
        self.rooms.push(room);
    }
}

fn nearest(rooms: &[Rect], to: Tile) -> Rect {
    *rooms.iter().min_by_key(|room| room.center().steps_to(to)).expect("a part has a room")
}
