use crate::{Bounds, Buckets};

/// Finds the boxes that meet a box, in time that depends on what is near and not on the total.
///
/// It is a uniform grid. Boxes are numbered from 0 in the order of insertion. One that lies outside
/// the area is still found.
#[derive(Clone, Debug)]
pub struct SpatialIndex {
    buckets: Buckets<Bounds>,
    count: usize,
}

impl SpatialIndex {
    /// An empty index over `area`, cut into about `buckets` squares. One for each room works well.
    pub fn new(area: Bounds, buckets: usize) -> SpatialIndex {
        SpatialIndex { buckets: Buckets::new(area, buckets), count: 0 }
    }

    /// Adds a box and returns its number.
    #[inline]
    pub fn insert(&mut self, bounds: Bounds) -> usize {
        let item = self.count;
        self.count += 1;
        self.buckets.insert(item, bounds, bounds);
        item
    }

    /// Offers each box that meets `area` to `accept`, once, and stops at the first that it accepts.
    #[inline]
    pub fn find(&self, area: Bounds, mut accept: impl FnMut(usize) -> bool) -> Option<usize> {
        self.buckets.find(area, |item, bounds| bounds.meets(area) && accept(item))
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
        let mut steps = 0;
        self.buckets.find_counting(
            area,
            #[inline(always)]
            |item, bounds| {
                if bounds.meets(area) {
                    visit(item);
                }
                false
            },
            |taken| steps += taken,
        );
        steps
    }
}
