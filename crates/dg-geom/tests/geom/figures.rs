use dg_geom::{Bounds, DVec2, Dir, Figure};
use proptest::prelude::*;

use crate::oracle::{self, CLOSE, Region};
use crate::random::{config, dir, figure, length, outline, point};

#[test]
fn an_ell_is_a_box_less_its_upper_right_corner() {
    let ell = Figure::Ell { size: DVec2::new(200.0, 100.0), notch: DVec2::new(50.0, 40.0) };
    let placed = ell.place(DVec2::new(100.0, 50.0), Dir::EAST);
    let corners =
        [(0.0, 0.0), (150.0, 0.0), (150.0, 40.0), (200.0, 40.0), (200.0, 100.0), (0.0, 100.0)];
    assert_eq!(placed.corners(), corners.map(DVec2::from));
    assert_eq!(ell.area(), 18_000.0);
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn area_is_what_counting_points_finds(figure in figure(), at in point(500.0), facing in dir()) {
        let placed = figure.place(at, facing);
        // An uneven margin keeps the samples off the walls.
        let frame = Bounds::around(at, placed.bounds().size() * DVec2::new(0.83, 0.91));
        let region = Region::from(&placed);
        let inside = oracle::samples(frame, 96).filter(|&at| region.depth(at) > 0.0).count();
        let counted = inside as f64 / (96.0 * 96.0) * frame.size().element_product();
        prop_assert!((figure.area() / counted - 1.0).abs() < 0.08, "{} for {counted}", figure.area());
    }
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn placing_keeps_the_area_and_the_heart_inside(figure in figure(), at in point(500.0), facing in dir()) {
        let placed = figure.place(at, facing);
        prop_assert!((placed.area() - figure.area()).abs() < CLOSE && placed.is_clockwise());
        prop_assert!(Region::from(&placed).depth(at + facing.unit().rotate(figure.heart())) > 5.0);
    }

    #[test]
    fn the_span_holds_the_figure(figure in figure(), facing in dir()) {
        let (bounds, span) = (figure.place(DVec2::ZERO, facing).bounds(), figure.span(facing));
        prop_assert!(Bounds::around(DVec2::ZERO, span / 2.0).holds(bounds));
        if matches!(figure, Figure::Rect { .. } | Figure::Disc { .. } | Figure::Octagon { .. }) {
            prop_assert!(bounds.size().distance(span) < CLOSE);
        }
    }

    #[test]
    fn fitting_shrinks_no_more_than_it_must(figure in figure(), facing in dir(), room in (length(50.0, 600.0), length(50.0, 600.0))) {
        let room = DVec2::from(room);
        let fitted = figure.fitted(room, facing);
        prop_assert!(Bounds::around(DVec2::ZERO, room / 2.0).holds(fitted.place(DVec2::ZERO, facing).bounds()));
        prop_assert!(fitted == figure || (room - fitted.span(facing)).min_element().abs() < CLOSE);
        let scale = fitted.span(facing).x / figure.span(facing).x;
        prop_assert!(scale <= 1.0 && (fitted.area() - figure.area() * scale * scale).abs() < CLOSE);
    }

    #[test]
    fn depth_and_contains_agree_with_the_winding_number(outline in outline(100.0), at in point(250.0)) {
        let depth = Region::from(&outline).depth(at);
        prop_assert!((outline.depth(at) - depth).abs() < CLOSE);
        prop_assert!(depth.abs() < CLOSE || outline.contains(at) == (depth > 0.0));
    }

    #[test]
    fn the_nearest_direction_is_within_half_a_step(vector in point(100.0), other in dir()) {
        let nearest = Dir::nearest(vector);
        prop_assert!(nearest.along(vector) >= other.along(vector) - CLOSE);
        prop_assert_eq!(nearest.turned(nearest.steps_to(other)), other);
        prop_assert!(other.point(other.along(vector), other.across(vector)).distance(vector) < CLOSE);
    }
}
