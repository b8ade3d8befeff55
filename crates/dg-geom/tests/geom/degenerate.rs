//! Senseless input may give senseless numbers, but never a panic or a hang.

use std::hint::black_box;

use dg_geom::{
    Bounds, DVec2, Dir, Door, Extent, Figure, Gauge, Outline, Piece, Route, SpatialIndex, sweep,
};
use proptest::array::{uniform4, uniform7};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::random::{config, dir};

fn number() -> impl Strategy<Value = f64> + Clone {
    let odd =
        select(&[f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, 1e-300, 1e12, 0.0, -32.0]);
    prop_oneof![1 => odd, 2 => select(&[16.0, 48.0, 320.0])]
}

fn point() -> impl Strategy<Value = DVec2> + Clone {
    (number(), number()).prop_map(DVec2::from)
}

fn gauge() -> impl Strategy<Value = Gauge> {
    (uniform7(number()), select(&[0, 8, u32::MAX])).prop_map(|(numbers, disc_ports)| {
        let mut gauge = Gauge::default();
        [
            gauge.width,
            gauge.clearance,
            gauge.exit_length,
            gauge.min_segment,
            gauge.snap,
            gauge.port_step,
            _,
        ] = numbers;
        gauge.disc_ports = disc_ports;
        gauge
    })
}

#[test]
fn nothing_is_nowhere() {
    let nothing = Outline::Polygon(Vec::new());
    assert_eq!(
        (nothing.area(), nothing.bounds(), nothing.capacity(&Gauge::default())),
        (0.0, Bounds::EMPTY, 0)
    );
    assert!(!nothing.contains(DVec2::ZERO));
    assert_eq!((sweep(&[], 32.0).count(), sweep(&[DVec2::ZERO], 32.0).count()), (0, 0));
    assert_eq!((Dir::of(DVec2::ZERO), Dir::of(DVec2::NAN)), (None, None));
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn rooms([a, b, c, d] in uniform4(point()), corners in vec(point(), 0..6), facing in dir(), gauge in gauge()) {
        let figures = [
            Figure::Rect { size: a },
            Figure::Disc { radius: a.x },
            Figure::Octagon { reach: a.x },
            Figure::Ell { size: a, notch: b },
            Figure::Star { eight_points: facing.is_diagonal(), reach: a.x, tip: a.y, valley: b.x },
        ];
        let (polygon, piece) = (Outline::Polygon(corners), Piece::between(c, d, b.y));
        for room in figures.map(|figure| figure.fitted(d, facing).place(c, facing)).iter().chain([&polygon]) {
            black_box((room.area(), room.depth(d), room.gap_to_piece(&piece), room.gap_to_outline(&polygon)));
            black_box(room.ports(&gauge).map(|port| port.door_near(d, &gauge)).collect::<Vec<_>>());
            let sum: usize = room.ports(&gauge).map(|port| port.capacity(&gauge)).sum();
            prop_assert_eq!(room.capacity(&gauge) == 0, sum == 0);
        }
    }

    #[test]
    fn routes([a, b, c, d] in uniform4(point()), dirs in uniform4(dir()), gauge in gauge()) {
        let (from, to) = (Door { at: a, dir: dirs[0] }, Door { at: b, dir: dirs[1] });
        let obstacle = Extent::from(&Piece::between(c, d, gauge.width));
        for route in [
            Route::straight(from, to, &gauge),
            Route::one_bend(from, to, &gauge),
            Route::two_bends(from, dirs[2], to, &gauge),
            Route::detour(from, to, &obstacle, dirs[3], usize::MAX, &gauge),
        ].into_iter().flatten() {
            prop_assert_eq!(sweep(route.points(), gauge.width).count(), route.bends() + 1);
        }
    }

    #[test]
    fn the_index(boxes in vec((point(), point()), 1..8), buckets in select(&[0, 1, 50, 5000])) {
        let boxes: Vec<_> = boxes.into_iter().map(|(min, max)| Bounds { min, max }).collect();
        let mut index = SpatialIndex::new(boxes[0], buckets);
        for &bounds in &boxes {
            index.insert(bounds);
            prop_assert_eq!(index.find(bounds, |k| !boxes[k].meets(bounds)), None);
        }
    }
}
