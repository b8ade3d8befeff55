use crate::float::nearest_index;
use crate::{Bounds, DVec2};

const END: u32 = u32::MAX;
/// A box over more buckets than this is kept aside and always offered, which bounds the memory.
const MOST_BUCKETS_FOR_A_BOX: usize = 256;
const MOST_BUCKETS: usize = 1 << 22;

/// A uniform grid that tells which items may be near a box. Each bucket that an item lies in
/// keeps its number and a copy of its `T`, which spares the caller a look elsewhere but takes space.
#[derive(Clone, Debug)]
pub struct Buckets<T> {
    /// The middle of the first bucket.
    origin: DVec2,
    buckets_a_pixel: DVec2,
    last_bucket: DVec2,
    cols: usize,
    /// The newest entry of each bucket.
    heads: Vec<u32>,
    entries: Vec<Entry<T>>,
    oversized: Vec<(usize, T)>,
}

#[derive(Clone, Copy, Debug)]
struct Entry<T> {
    kept: T,
    /// The item, and in the two lowest bits the [`sides`] to which its box goes on.
    item_and_sides: u32,
    next: u32,
}

impl<T> Entry<T> {
    #[inline]
    fn item(&self) -> usize {
        self.item_and_sides as usize >> 2
    }
}

/// A bit for the bucket to the left and one for that above. A box that goes on to a side where the
/// search does too has been seen there.
#[inline]
fn sides(left: bool, above: bool) -> u32 {
    u32::from(left) | u32::from(above) << 1
}

impl<T: Copy> Buckets<T> {
    /// Cuts `area` into about `count` squares.
    pub fn new(area: Bounds, count: usize) -> Buckets<T> {
        let count = count.clamp(1, MOST_BUCKETS);
        let size = area.size().max(DVec2::ONE);
        let cols = ((count as f64 * size.x / size.y).sqrt().round() as usize).clamp(1, count);
        let counts = DVec2::new(cols as f64, count.div_ceil(cols) as f64);
        Buckets {
            origin: area.min + size / counts / 2.0,
            buckets_a_pixel: counts / size,
            last_bucket: counts - 1.0,
            cols,
            heads: vec![END; cols * count.div_ceil(cols)],
            entries: Vec::with_capacity(6 * count),
            oversized: Vec::new(),
        }
    }

    /// Adds an item with that box. Their numbers must rise, and stay below 2^30.
    #[inline]
    pub fn insert(&mut self, item: usize, bounds: Bounds, kept: T) {
        let ((left, top), (right, bottom)) = (self.bucket(bounds.min), self.bucket(bounds.max));
        if left > right || top > bottom {
            return;
        }
        let width = right + 1 - left;
        if width * (bottom + 1 - top) > MOST_BUCKETS_FOR_A_BOX {
            self.oversized.push((item, kept));
            return;
        }
        for row in top..bottom + 1 {
            let mut item_and_sides = (item as u32) << 2 | sides(false, row > top);
            for head in &mut self.heads[row * self.cols + left..][..width] {
                let next = std::mem::replace(head, self.entries.len() as u32);
                self.entries.push(Entry { kept, item_and_sides, next });
                item_and_sides |= sides(true, false);
            }
        }
    }

    /// Forgets all items but those below `count`.
    pub fn truncate(&mut self, count: usize) {
        let kept = self.entries.partition_point(|entry| entry.item() < count);
        for head in &mut self.heads {
            while *head != END && *head as usize >= kept {
                *head = self.entries[*head as usize].next;
            }
        }
        self.entries.truncate(kept);
        self.oversized.retain(|&(item, _)| item < count);
    }

    /// Offers each item that shares a bucket with `area` to `accept`, once, and stops at the first
    /// that it accepts.
    #[inline]
    pub fn find(&self, area: Bounds, accept: impl FnMut(usize, &T) -> bool) -> Option<usize> {
        self.find_counting(area, accept, |_| ())
    }

    /// The same, and tells `count` of the buckets and entries that it looks at.
    #[inline]
    pub(crate) fn find_counting(
        &self,
        area: Bounds,
        mut accept: impl FnMut(usize, &T) -> bool,
        mut count: impl FnMut(usize),
    ) -> Option<usize> {
        let ((left, top), (right, bottom)) = (self.bucket(area.min), self.bucket(area.max));
        let entries = self.entries.as_slice();
        for row in top..bottom + 1 {
            count(1 + right.saturating_sub(left));
            let mut searched = sides(false, row > top);
            for col in left..right + 1 {
                let mut next = self.heads[row * self.cols + col];
                while let Some(entry) = entries.get(next as usize) {
                    count(1);
                    if entry.item_and_sides & searched == 0 && accept(entry.item(), &entry.kept) {
                        return Some(entry.item());
                    }
                    next = entry.next;
                }
                searched |= sides(true, false);
            }
        }
        count(self.oversized.len());
        if self.oversized.is_empty() { None } else { self.find_oversized(accept) }
    }

    #[cold]
    fn find_oversized(&self, mut accept: impl FnMut(usize, &T) -> bool) -> Option<usize> {
        self.oversized.iter().find(|(item, kept)| accept(*item, kept)).map(|&(item, _)| item)
    }

    #[inline]
    fn bucket(&self, point: DVec2) -> (usize, usize) {
        let at =
            ((point - self.origin) * self.buckets_a_pixel).max(DVec2::ZERO).min(self.last_bucket);
        (nearest_index(at.x), nearest_index(at.y))
    }
}
