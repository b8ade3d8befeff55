use crate::float::nearest_index;
use crate::{Bounds, DVec2};

const END: u32 = u32::MAX;
/// A box over more buckets than this is kept aside and always looked at, which bounds the memory.
const MOST_BUCKETS_FOR_A_BOX: usize = 256;
const MOST_BUCKETS: usize = 1 << 22;

/// Finds the boxes that meet a box, in time that depends on what is near and not on the total.
///
/// It is a uniform grid. Boxes are numbered from 0 in the order of insertion. One that lies outside
/// the area is still found.
#[derive(Clone, Debug)]
pub struct SpatialIndex {
    /// The middle of the first bucket.
    origin: DVec2,
    buckets_a_pixel: DVec2,
    last_bucket: DVec2,
    cols: usize,
    /// The newest entry of each bucket.
    heads: Vec<u32>,
    entries: Vec<Entry>,
    oversized: Vec<Entry>,
    count: u32,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    bounds: Bounds,
    item: u32,
    next: u32,
    /// The sides to which the box goes on, as [`sides`] gives them.
    continued: u8,
}

/// A bit for the bucket to the left and one for that above. A box that goes on to a side where the
/// search does too has been seen there.
#[inline]
fn sides(left: bool, above: bool) -> u8 {
    u8::from(left) | u8::from(above) << 1
}

impl SpatialIndex {
    /// An empty index over `area`, cut into about `buckets` squares. One for each room works well.
    pub fn new(area: Bounds, buckets: usize) -> SpatialIndex {
        let buckets = buckets.clamp(1, MOST_BUCKETS);
        let size = area.size().max(DVec2::ONE);
        let cols = ((buckets as f64 * size.x / size.y).sqrt().round() as usize).clamp(1, buckets);
        let counts = DVec2::new(cols as f64, buckets.div_ceil(cols) as f64);
        SpatialIndex {
            origin: area.min + size / counts / 2.0,
            buckets_a_pixel: counts / size,
            last_bucket: counts - 1.0,
            cols,
            heads: vec![END; cols * buckets.div_ceil(cols)],
            entries: Vec::with_capacity(6 * buckets),
            oversized: Vec::new(),
            count: 0,
        }
    }

    /// Adds a box and returns its number.
    #[inline]
    pub fn insert(&mut self, bounds: Bounds) -> usize {
        let item = self.count;
        self.count += 1;
        let ((left, top), (right, bottom)) = (self.bucket(bounds.min), self.bucket(bounds.max));
        if left > right || top > bottom {
            return item as usize;
        }
        let width = right + 1 - left;
        if width * (bottom + 1 - top) > MOST_BUCKETS_FOR_A_BOX {
            self.oversized.push(Entry { bounds, item, next: END, continued: 0 });
            return item as usize;
        }
        for row in top..bottom + 1 {
            let mut continued = sides(false, row > top);
            for head in &mut self.heads[row * self.cols + left..][..width] {
                let next = std::mem::replace(head, self.entries.len() as u32);
                self.entries.push(Entry { bounds, item, next, continued });
                continued |= sides(true, false);
            }
        }
        item as usize
    }

    /// Forgets all boxes but the first `count`.
    #[doc(hidden)]
    pub fn truncate(&mut self, count: usize) {
        let is_kept = |entry: &Entry| (entry.item as usize) < count;
        let kept = self.entries.partition_point(is_kept);
        for head in &mut self.heads {
            while *head != END && *head as usize >= kept {
                *head = self.entries[*head as usize].next;
            }
        }
        self.entries.truncate(kept);
        self.oversized.retain(is_kept);
        self.count = count.min(self.count as usize) as u32;
    }

    /// Offers each box that meets `area` to `accept`, once, and stops at the first that it accepts.
    #[inline]
    pub fn find(&self, area: Bounds, accept: impl FnMut(usize) -> bool) -> Option<usize> {
        self.search(area, accept, |_| ())
    }

    /// Calls `visit` once for each box that meets `area`.
    #[inline]
    pub fn for_each(&self, area: Bounds, visit: impl FnMut(usize)) {
        self.for_each_counting(area, visit);
    }

    /// Like [`for_each`](Self::for_each), and returns how many buckets and boxes it looked at, so
    /// that a caller can bound its work where the boxes may all lie in one place.
    #[inline]
    #[doc(hidden)]
    pub fn for_each_counting(&self, area: Bounds, mut visit: impl FnMut(usize)) -> usize {
        let mut steps = self.oversized.len();
        self.search(
            area,
            #[inline(always)]
            |item| {
                visit(item);
                false
            },
            |taken| steps += taken,
        );
        steps
    }

    #[inline]
    fn search(
        &self,
        area: Bounds,
        mut accept: impl FnMut(usize) -> bool,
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
                    if entry.continued & searched == 0
                        && entry.bounds.meets(area)
                        && accept(entry.item as usize)
                    {
                        return Some(entry.item as usize);
                    }
                    next = entry.next;
                }
                searched |= sides(true, false);
            }
        }
        if self.oversized.is_empty() { None } else { self.search_oversized(area, accept) }
    }

    #[cold]
    fn search_oversized(
        &self,
        area: Bounds,
        mut accept: impl FnMut(usize) -> bool,
    ) -> Option<usize> {
        let meeting = self.oversized.iter().filter(|entry| entry.bounds.meets(area));
        meeting.map(|entry| entry.item as usize).find(|&item| accept(item))
    }

    #[inline]
    fn bucket(&self, point: DVec2) -> (usize, usize) {
        let at =
            ((point - self.origin) * self.buckets_a_pixel).max(DVec2::ZERO).min(self.last_bucket);
        (nearest_index(at.x), nearest_index(at.y))
    }
}
