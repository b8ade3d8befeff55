//! Chooses which rooms corridors join.

use std::collections::BTreeMap;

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
    let spread = |axis: fn(&Tile) -> usize| centers.iter().map(axis).max().unwrap_or(0) + 1;
    let (width, height) = (spread(|tile| tile.x), spread(|tile| tile.y));
    let mut reach = 2 * (width * height / centers.len()).isqrt() + 1;
    // Kruskal's tree is exact as soon as the pairs within reach connect all rooms.
    loop {
        let (mut links, mut spare) = (Vec::new(), pairs_within(centers, reach));
        match connect {
            RoomLinks::Nearest => {
                let mut joined = Sets::new(centers.len());
                links.extend(spare.extract_if(.., |&mut (a, b)| joined.join(a, b)));
            }
            RoomLinks::Chain => {
                links.extend((1..centers.len()).map(|room| (room - 1, room)));
                spare.retain(|&(a, b)| a + 1 != b);
            }
        }
        if (links.len() + 1 == centers.len() && spare.len() >= extra) || reach > width + height {
            spare.truncate(CHOICES_AN_EXTRA * extra);
            stream.shuffle(&mut spare);
            links.extend(spare.into_iter().take(extra));
            return links;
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
    fn the_tree_is_as_short_as_prims_and_extras_are_new_pairs() {
        for seed in 0..100 {
            let stream = &mut Seed::from(seed).stream("test");
            let centers: Vec<_> = (0..4 + stream.below(40))
                .map(|_| Tile::new(stream.below(300), stream.below(40)))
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
