//! Makes the floor one region. None of these opens a closed border.

use super::corridor;
use crate::analysis::corner_contacts;
use crate::grid::{WORD, ones};
use crate::sets::Sets;
use crate::{Grid, Rect, Regions, Tile};

/// Opens a wall wherever two floor tiles touch by a corner alone, so that 4-way and 8-way movement
/// reach the same places.
pub fn open_corners(grid: &mut Grid) {
    let (mut y, mut contacts) = (0, Vec::new());
    while y + 1 < grid.height() {
        contacts.extend(corner_contacts(grid, y));
        let is_clean = contacts.is_empty();
        // Only the lower row changes, so the rows above stay as they were mended.
        for Tile { x, .. } in contacts.drain(..) {
            grid.fill(Rect { x, y: y + 1, width: 2, height: 1 }, true);
        }
        y += usize::from(is_clean);
    }
}

/// Turns every region but the largest into wall.
pub fn fill_pockets(grid: &mut Grid) {
    let pockets = pockets_of(grid, &grid.regions());
    for y in 0..grid.height() {
        grid.change_row(y, |row| {
            row.iter_mut().zip(pockets.row(y)).for_each(|(word, pocket)| *word &= !pocket);
        });
    }
}

/// A straight way through wall between floor of two regions.
struct Tunnel {
    regions: [u32; 2],
    from: [u16; 2],
    to: [u16; 2],
}

impl Tunnel {
    fn new(regions: [usize; 2], from: [usize; 2], to: [usize; 2]) -> Tunnel {
        Tunnel {
            regions: regions.map(|n| n as u32),
            from: from.map(|n| n as u16),
            to: to.map(|n| n as u16),
        }
    }

    fn ends(&self) -> [Tile; 2] {
        [self.from, self.to].map(|[x, y]| Tile::new(x.into(), y.into()))
    }
}

/// Joins all regions by the shortest straight tunnels that do so, and by L-shaped ones where
/// regions share no row or column.
pub fn join_pockets(grid: &mut Grid) {
    let regions = grid.regions();
    if regions.count() < 2 {
        return;
    }
    let mut tunnels = straight_tunnels(grid, &regions);
    tunnels.sort_by_key(|tunnel| tunnel.to[0] - tunnel.from[0] + tunnel.to[1] - tunnel.from[1]);
    let (mut joined, mut parts) = (Sets::new(regions.count()), regions.count());
    for tunnel in tunnels {
        if joined.join(tunnel.regions[0] as usize, tunnel.regions[1] as usize) {
            let [from, to] = tunnel.ends();
            corridor(grid, from, to);
            parts -= 1;
        }
    }

    let mut previous = None;
    for y in (0..grid.height()).take_while(|_| parts > 1) {
        for (columns, region) in regions.runs(y) {
            let here = Tile::new(columns.start, y);
            if let Some((before, _)) =
                previous.replace((here, region)).filter(|&(_, other)| joined.join(other, region))
            {
                corridor(grid, before, here);
            }
        }
    }
}

fn straight_tunnels(grid: &Grid, regions: &Regions) -> Vec<Tunnel> {
    // Nearly all walls have the largest region on both sides, so only the pockets are looked at.
    let largest = regions.largest().unwrap_or(0);
    let pockets = pockets_of(grid, regions);
    let mut tunnels = Vec::new();
    // For each column, whether it has had floor, and whether the last of that was in a pocket.
    let mut columns_so_far = vec![[0u64; 2]; grid.row(0).len()];
    // For each column the pocket in this row, and the last one above it.
    let (mut pocket_at, mut pocket_above) = (vec![0; grid.width()], vec![0; grid.width()]);
    for y in 0..grid.height() {
        let mut previous = None;
        for (columns, region) in regions.runs(y) {
            if let Some((x, other)) =
                previous.replace((columns.end - 1, region)).filter(|&(_, other)| other != region)
            {
                tunnels.push(Tunnel::new([other, region], [x, y], [columns.start, y]));
            }
            if region != largest {
                pocket_at[columns].fill(region);
            }
        }
        for (position, [had_floor, was_pocket]) in columns_so_far.iter_mut().enumerate() {
            let (here, above) = (grid.row(y)[position], grid.row(y.wrapping_sub(1))[position]);
            let is_pocket = pockets.row(y)[position];
            for bit in ones(here & !above & *had_floor & (is_pocket | *was_pocket)) {
                let x = position * WORD + bit;
                let region = if is_pocket >> bit & 1 == 1 { pocket_at[x] } else { largest };
                let other = if *was_pocket >> bit & 1 == 1 { pocket_above[x] } else { largest };
                if other != region
                    && let Some(top) = (0..y).rfind(|&top| grid.is_floor(x, top))
                {
                    tunnels.push(Tunnel::new([other, region], [x, top], [x, y]));
                }
            }
            for x in ones(is_pocket).map(|bit| position * WORD + bit) {
                pocket_above[x] = pocket_at[x];
            }
            (*had_floor, *was_pocket) = (*had_floor | here, *was_pocket & !here | is_pocket);
        }
    }
    tunnels
}

/// The floor of every region but the largest.
fn pockets_of(grid: &Grid, regions: &Regions) -> Grid {
    let (mut pockets, largest) = (grid.blank(), regions.largest());
    for y in 0..grid.height() {
        for (columns, _) in regions.runs(y).filter(|&(_, region)| Some(region) != largest) {
            pockets.fill(Rect { x: columns.start, y, width: columns.len(), height: 1 }, true);
        }
    }
    pockets
}
