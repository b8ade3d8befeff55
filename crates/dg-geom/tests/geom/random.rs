//! Random geometry. Half of all lengths are multiples of 16, so that exact contacts are common.

use dg_geom::{Alphabet, DVec2, Dir, Figure, Gauge, Outline, Piece};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

pub(crate) fn length(low: f64, high: f64) -> impl Strategy<Value = f64> {
    (low..high, any::<bool>())
        .prop_map(|(length, round)| if round { (length / 16.0).ceil() * 16.0 } else { length })
}

pub(crate) fn point(reach: f64) -> impl Strategy<Value = DVec2> {
    (length(-reach, reach), length(-reach, reach)).prop_map(DVec2::from)
}

pub(crate) fn dir() -> impl Strategy<Value = Dir> {
    (0..8).prop_map(|steps| Dir::EAST.turned(steps))
}

pub(crate) fn figure() -> impl Strategy<Value = Figure> {
    let size = |low, high| (length(low, high), length(low, high)).prop_map(DVec2::from);
    prop_oneof![
        size(40.0, 320.0).prop_map(|size| Figure::Rect { size }),
        length(10.0, 160.0).prop_map(|radius| Figure::Disc { radius }),
        length(40.0, 200.0).prop_map(|reach| Figure::Octagon { reach }),
        (size(40.0, 160.0), size(20.0, 200.0))
            .prop_map(|(arms, notch)| Figure::Ell { size: arms + notch, notch }),
        (any::<bool>(), length(120.0, 320.0), 0.3..0.6, 0.5..0.8).prop_map(
            |(eight_points, reach, tip, valley)| {
                let tip = reach * if eight_points { tip * 0.8 } else { tip };
                Figure::Star { eight_points, reach, tip, valley: reach * valley }
            }
        ),
    ]
}

/// A placed figure, whose corners run either way.
pub(crate) fn outline(reach: f64) -> impl Strategy<Value = Outline> {
    (figure(), point(reach), dir(), any::<bool>()).prop_map(|(figure, at, facing, reverse)| {
        match figure.place(at, facing) {
            Outline::Polygon(corners) if reverse => {
                Outline::Polygon(corners.into_iter().rev().collect())
            }
            outline => outline,
        }
    })
}

pub(crate) fn piece(reach: f64) -> impl Strategy<Value = Piece> {
    let on_alphabet = (dir(), length(1.0, 300.0)).prop_map(|(dir, length)| dir.unit() * length);
    (point(reach), prop_oneof![on_alphabet, point(200.0)], length(1.0, 64.0))
        .prop_map(|(from, offset, width)| Piece::between(from, from + offset, width))
}

pub(crate) fn gauge() -> impl Strategy<Value = Gauge> {
    let lengths = (length(8.0, 48.0), length(1.0, 32.0), length(16.0, 64.0), length(8.0, 48.0));
    let alphabet = select(&[Alphabet::Four, Alphabet::Eight, Alphabet::Eight]);
    let steps = (select(&[0.0, 0.0, 10.0, 16.0]), select(&[5.0, 16.0]), select(&[2, 4, 6, 8, 16]));
    (lengths, alphabet, steps).prop_map(|(lengths, alphabet, steps)| {
        let mut gauge = Gauge::default();
        (gauge.width, gauge.clearance, gauge.exit_length, gauge.min_segment) = lengths;
        (gauge.snap, gauge.port_step, gauge.disc_ports) = steps;
        gauge.alphabet = alphabet;
        gauge
    })
}
