//! Tells what lies near a box.

use dg_geom::glam::IVec2;

use super::super::frame::Frame;
use crate::table::{Table, ids};

ids! {
    struct EntryId;
}

/// Boxes in the buckets of a grid that wraps round, so that it serves a floor of any extent.
pub(super) struct Occupancy<T> {
    /// The binary logarithms of a bucket's side, and of the buckets in a row.
    bucket_bits: u32,
    row_bits: u32,
    latest: Vec<Option<EntryId>>,
    entries: Table<EntryId, Entry<T>>,
}

struct Entry<T> {
    frame: Frame,
    owner: T,
    bucket: usize,
    earlier: Option<EntryId>,
}

impl<T: Copy> Occupancy<T> {
    /// For about that many boxes, few of which are longer than `side`.
    pub(super) fn new(boxes: usize, side: i32) -> Occupancy<T> {
        let row_bits = boxes.isqrt().ilog2() + 1;
        Occupancy {
            bucket_bits: side.ilog2() + 1,
            row_bits,
            latest: vec![None; 1 << (2 * row_bits)],
            entries: Table::with_capacity(2 * boxes),
        }
    }

    /// What [`truncate`](Self::truncate) takes to come back to now.
    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn truncate(&mut self, length: usize) {
        while self.entries.len() > length
            && let Some(entry) = self.entries.pop()
        {
            self.latest[entry.bucket] = entry.earlier;
        }
    }

    pub(super) fn insert(&mut self, frame: Frame, owner: T) {
        for bucket in self.buckets(frame) {
            let earlier = self.latest[bucket].replace(self.entries.next_id());
            self.entries.push(Entry { frame, owner, bucket, earlier });
        }
    }

    /// Whether the owner of a box that overlaps the `frame` is `wanted`. One may be asked twice.
    #[inline]
    pub(super) fn any(&self, frame: Frame, mut wanted: impl FnMut(T) -> bool) -> bool {
        self.buckets(frame).any(|bucket| {
            let entry = |id: Option<EntryId>| Some(&self.entries[id?]);
            std::iter::successors(entry(self.latest[bucket]), |it| entry(it.earlier))
                .any(|it| it.frame.overlaps(frame) && wanted(it.owner))
        })
    }

    #[inline]
    fn buckets(&self, frame: Frame) -> impl Iterator<Item = usize> + use<T> {
        let (bits, last) = (self.row_bits, (1 << self.row_bits) - 1);
        let low = frame.low >> self.bucket_bits;
        let high = (frame.high >> self.bucket_bits).min(low + IVec2::splat(last));
        (low.y..high.y + 1).flat_map(move |y| {
            (low.x..high.x + 1).map(move |x| (((y & last) << bits) + (x & last)) as usize)
        })
    }
}
