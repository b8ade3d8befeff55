use dg_geom::{Bounds, DVec2, Dir, Extent, Figure, Outline, Piece};
use proptest::prelude::*;

use crate::oracle::{self, CLOSE, Region};
use crate::random::{config, dir, outline, piece, point};

/// A gap is the distance where there is one, and negative wherever a point lies well inside both.
fn assert_gap<'a, A, B>(gap: f64, a: &'a A, b: &'a B, area: Bounds)
where
    Region: From<&'a A> + From<&'a B>,
{
    let distance = oracle::distance(a, b);
    assert!((gap.max(0.0) - distance).abs() < CLOSE, "{gap} for {distance}");
    if gap.abs() < CLOSE {
        let (a, b) = (Region::from(a), Region::from(b));
        assert!(oracle::samples(area, 16).all(|at| a.depth(at).min(b.depth(at)) < 0.01));
    }
}

fn square(x: f64, y: f64) -> Outline {
    Figure::Rect { size: DVec2::splat(100.0) }.place(DVec2::new(x, y), Dir::EAST)
}

#[test]
fn touching_is_no_overlap() {
    assert_eq!(square(0.0, 0.0).gap_to_outline(&square(130.0, 140.0)), 50.0);
    assert_eq!(square(0.0, 0.0).gap_to_outline(&square(100.0, 0.0)), 0.0);
    assert_eq!(square(0.0, 0.0).gap_to_outline(&square(100.0, 100.0)), 0.0);
    let strip = Piece::between(DVec2::new(50.0, 0.0), DVec2::new(90.0, 0.0), 32.0);
    assert_eq!(square(0.0, 0.0).gap_to_piece(&strip), 0.0);
}

#[test]
fn a_room_may_stand_in_the_notch_of_an_ell() {
    let ell = Figure::Ell { size: DVec2::splat(400.0), notch: DVec2::splat(200.0) }
        .place(DVec2::ZERO, Dir::EAST);
    assert_eq!(ell.gap_to_outline(&square(80.0, -100.0)), 30.0);
    assert_eq!(ell.gap_to_outline(&square(50.0, -50.0)), 0.0);
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn from_a_piece_to_a_point(piece in piece(100.0), at in point(200.0)) {
        prop_assert!((piece.gap_to_point(at) + Region::from(&piece).depth(at)).abs() < CLOSE);
    }

    #[test]
    fn between_pieces(a in piece(120.0), b in piece(120.0)) {
        assert_gap(a.gap_to_piece(&b), &a, &b, a.bounds());
        prop_assert!(Extent::from(&a).gap(&Extent::from(&b)) <= oracle::distance(&a, &b) + CLOSE);
    }

    #[test]
    fn from_a_room_to_a_piece(a in outline(150.0), b in piece(250.0)) {
        assert_gap(a.gap_to_piece(&b), &a, &b, b.bounds());
        prop_assert!(Extent::from(&a).gap(&Extent::from(&b)) <= oracle::distance(&a, &b) + CLOSE);
    }

    #[test]
    fn a_limit_changes_no_gap_below_it(room in outline(150.0), a in piece(250.0), b in piece(120.0), limit in 0.0..150.0) {
        for (limited, gap) in [
            (room.gap_to_piece_below(&a, limit), room.gap_to_piece(&a)),
            (a.gap_to_piece_below(&b, limit), a.gap_to_piece(&b)),
        ] {
            prop_assert!((limited.min(limit) - gap.min(limit)).abs() < CLOSE, "{} for {}", limited, gap);
        }
    }

    #[test]
    fn between_rooms(a in outline(300.0), b in outline(300.0)) {
        assert_gap(a.gap_to_outline(&b), &a, &b, a.bounds());
        prop_assert!(Extent::from(&a).gap(&Extent::from(&b)) <= oracle::distance(&a, &b) + CLOSE);
    }

    #[test]
    fn a_room_overlaps_its_copy(room in outline(300.0)) {
        prop_assert!(room.gap_to_outline(&room) < -0.5);
    }

    #[test]
    fn an_extent_reaches_as_far_as_the_corners(piece in piece(200.0), dir in dir()) {
        let (extent, corners) = (Extent::from(&piece), piece.corners());
        let reach = corners.map(|at| dir.along(at)).into_iter().fold(f64::MIN, f64::max);
        prop_assert!((extent.reach(dir) - reach).abs() < CLOSE);
        prop_assert!((Extent::from(&Outline::Polygon(corners.into())).reach(dir) - reach).abs() < CLOSE);
        for bounds in [extent.bounds(), piece.bounds()] {
            prop_assert!(bounds.holds(Bounds::of(corners)) && Bounds::of(corners).holds(bounds));
        }
    }
}
