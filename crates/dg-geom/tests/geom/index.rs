use dg_geom::{Bounds, Buckets, SpatialIndex};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::random::{config, point};

fn bounds() -> impl Strategy<Value = Bounds> {
    let half = prop_oneof![4 => point(60.0), 1 => point(900.0)];
    (point(700.0), half).prop_map(|(center, half)| Bounds::around(center, half.abs()))
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn it_finds_once_each_box_that_a_scan_finds(area in bounds(), buckets in 0..2000_usize, boxes in vec(bounds(), 0..60), queries in vec(bounds(), 8)) {
        let mut index = SpatialIndex::new(area, buckets);
        for (position, &bounds) in boxes.iter().enumerate() {
            prop_assert_eq!(index.insert(bounds), position);
        }
        for query in queries {
            let scanned: Vec<_> = (0..boxes.len()).filter(|&k| boxes[k].meets(query)).collect();
            let mut found = Vec::new();
            index.for_each(query, |k| found.push(k));
            found.sort();
            prop_assert_eq!(&found, &scanned);
            prop_assert!(index.for_each_counting(query, |_| ()) >= found.len());
            prop_assert_eq!(index.find(query, |k| k == 3), found.contains(&3).then_some(3));
        }
    }

    #[test]
    fn forgotten_boxes_leave_no_trace(area in bounds(), buckets in 0..2000_usize, mut boxes in vec(bounds(), 0..60), kept in 0..70_usize, later in bounds(), query in bounds()) {
        let mut buckets = Buckets::new(area, buckets);
        for (item, &bounds) in boxes.iter().enumerate() {
            buckets.insert(item, bounds, bounds);
        }
        buckets.truncate(kept);
        boxes.truncate(kept);
        buckets.insert(boxes.len(), later, later);
        boxes.push(later);
        let mut found = Vec::new();
        buckets.find(query, |item, bounds| {
            found.extend(bounds.meets(query).then_some(item));
            false
        });
        found.sort();
        prop_assert_eq!(found, (0..boxes.len()).filter(|&k| boxes[k].meets(query)).collect::<Vec<_>>());
    }
}
