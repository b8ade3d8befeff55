//! Chooses which rooms corridors join.

use std::collections::{BTreeMap, BTreeSet};

use dg_core::Stream;

use crate::Tile;
use crate::sets::Sets;
use crate::spec::RoomLinks;

/// Each extra corridor is drawn from this many times as many of the shortest pairs left.
const CHOICES_AN_EXTRA: usize = 3;

/// A tree over the rooms, and `extra` further pairs of near rooms if there are as many.
pub(super) fn links(
    centers: &[Tile],
    connect: RoomLinks,
    extra: usize,
    stream: &mut Stream,
) -> Vec<(usize, usize)> {
    let mut links: Vec<_> = match connect {
        RoomLinks::Nearest => {
            let (mut pairs, mut joined) = (nearest_by_octant(centers), Sets::new(centers.len()));
            pairs.sort_by_cached_key(|&(a, b)| centers[a].steps_to(centers[b]));
            pairs.into_iter().filter(|&(a, b)| joined.join(a, b)).collect()
        }
        RoomLinks::Chain => (1..centers.len()).map(|room| (room - 1, room)).collect(),
    };
    if extra > 0 {
        let mut spare = shortest_spare(centers, &links, extra);
        spare.truncate(CHOICES_AN_EXTRA * extra);
        stream.shuffle(&mut spare);
        links.extend(spare.into_iter().take(extra));
    }
    links
}

/// Each room with its nearest in each of four octants, the lower room first. These pairs hold a
/// shortest tree, and are few however unevenly the rooms lie.
fn nearest_by_octant(centers: &[Tile]) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for (is_swapped, sign) in [(false, 1), (true, 1), (false, -1), (true, -1)] {
        let turned = |room: usize| {
            let (x, y) = (centers[room].x as isize, centers[room].y as isize * sign);
            if is_swapped { (y, x) } else { (x, y) }
        };
        let mut order: Vec<usize> = (0..centers.len()).collect();
        order.sort_by_key(|&room| turned(room).0 + turned(room).1);
        // The rooms that have seen none yet in their octant, 0 <= dy <= dx, by their y.
        let mut waiting: BTreeMap<isize, usize> = BTreeMap::new();
        for room in order {
            let (x, y) = turned(room);
            while let Some((&other_y, &other)) = waiting.range(..=y).next_back()
                && y - other_y <= x - turned(other).0
            {
                pairs.push((other.min(room), other.max(room)));
                waiting.remove(&other_y);
            }
            waiting.insert(y, room);
        }
    }
    pairs
}

/// The shortest pairs outside the tree, nearest first: at least `least`, if there are as many.
fn shortest_spare(centers: &[Tile], tree: &[(usize, usize)], least: usize) -> Vec<(usize, usize)> {
    let spread = |axis: fn(&Tile) -> usize| centers.iter().map(axis).max().unwrap_or(0) + 1;
    let (width, height) = (spread(|tile| tile.x), spread(|tile| tile.y));
    let mut reach = 2 * (width * height / centers.len()).isqrt() + 1;
    let tree: BTreeSet<_> = tree.iter().collect();
    loop {
        let mut spare = pairs_within(centers, reach);
        spare.retain(|pair| !tree.contains(pair));
        if spare.len() >= least || reach > width + height {
            return spare;
        }
        reach += reach / 2 + 1;
    }
}

/// The pairs at most `reach` steps apart, nearest first, each with its lower room first.
fn pairs_within(centers: &[Tile], reach: usize) -> Vec<(usize, usize)> {
    let mut buckets: BTreeMap<(usize, usize), Vec<usize>> = BTreeMap::new();
    let mut pairs = Vec::new();
    for (room, center) in centers.iter().enumerate() {
        let (col, row) = (center.x / reach, center.y / reach);
        for row in row.saturating_sub(1)..=row + 1 {
            let near = buckets
                .range((row, col.saturating_sub(1))..=(row, col + 1))
                .flat_map(|(_, rooms)| rooms);
            pairs.extend(
                near.filter(|&&other| centers[other].steps_to(*center) <= reach)
                    .map(|&other| (other, room)),
            );
        }
        buckets.entry((row, col)).or_default().push(room);
    }
    pairs.sort_by_cached_key(|&(a, b)| centers[a].steps_to(centers[b]));
    pairs
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;

    use super::*;

    #[test]
    fn one_remote_room_adds_few_pairs() {
        let mut centers: Vec<_> = (0..900).map(|k| Tile::new(k % 30 * 2, k / 30 * 2)).collect();
        centers.push(Tile::new(5000, 5000));
        assert!(nearest_by_octant(&centers).len() <= 4 * centers.len());
        let tree = links(&centers, RoomLinks::Nearest, 0, &mut Seed::from(0).stream("test"));
        assert!(tree.len() == 900 && tree.contains(&(899, 900)));
    }

    #[test]
    fn the_tree_is_as_short_as_prims_and_extras_are_new_pairs() {
        for seed in 0..100 {
            let stream = &mut Seed::from(seed).stream("test");
            let centers: Vec<_> = (0..4 + stream.below(40))
                .map(|_| Tile::new(stream.below([12, 300][seed as usize % 2]), stream.below(40)))
                .collect();
            let (mut inside, mut outside, mut least) = (vec![centers[0]], centers[1..].to_vec(), 0);
            while !outside.is_empty() {
                let gap =
                    |k: usize| inside.iter().map(|tile| tile.steps_to(outside[k])).min().unwrap();
                let nearest = (0..outside.len()).min_by_key(|&k| gap(k)).unwrap();
                least += gap(nearest);
                inside.push(outside.swap_remove(nearest));
            }

            let mut links = links(&centers, RoomLinks::Nearest, 3, stream);
            let tree = &links[..centers.len() - 1];
            assert_eq!(
                tree.iter().map(|&(a, b)| centers[a].steps_to(centers[b])).sum::<usize>(),
                least
            );
            links.sort();
            links.dedup();
            assert_eq!(links.len(), centers.len() + 2);
        }
    }
}
