use dg_geom::{Alphabet, DVec2, Dir, Door, Extent, Figure, Gauge, Piece, Route, sweep};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::oracle::{self, CLOSE};
use crate::random::{config, dir, gauge, length, outline, point};

fn door(x: f64, y: f64, dir: Dir) -> Door {
    Door { at: DVec2::new(x, y), dir }
}

fn points(route: Option<Route>) -> Vec<(f64, f64)> {
    route.iter().flat_map(Route::points).map(|&at| at.into()).collect()
}

#[test]
fn worked_routes() {
    let (gauge, from) = (Gauge::default(), door(0.0, 0.0, Dir::EAST));
    assert_eq!(
        points(Route::straight(from, door(96.0, 0.0, Dir::WEST), &gauge)),
        [(0.0, 0.0), (96.0, 0.0)]
    );
    assert_eq!(Route::straight(from, door(95.0, 0.0, Dir::WEST), &gauge), None);
    assert_eq!(
        points(Route::one_bend(from, door(64.0, 48.0, Dir::NORTH), &gauge)),
        [(0.0, 0.0), (64.0, 0.0), (64.0, 48.0)]
    );
    assert_eq!(Route::one_bend(from, door(64.0, 47.0, Dir::NORTH), &gauge), None);

    let two_bends = |to| Route::two_bends(from, Dir::SOUTH, to, &gauge);
    assert_eq!(points(two_bends(door(192.0, 64.0, Dir::WEST)))[1..3], [(96.0, 0.0), (96.0, 64.0)]);
    assert_eq!(points(two_bends(door(0.0, 64.0, Dir::EAST)))[1..3], [(48.0, 0.0), (48.0, 64.0)]);
    assert_eq!(two_bends(door(0.0, 48.0, Dir::EAST)), None, "the arms of this U are 16 apart");
}

#[test]
fn a_detour_spends_spare_bends_on_its_corners() {
    let pillar = Extent::from(&Figure::Disc { radius: 80.0 }.place(DVec2::ZERO, Dir::EAST));
    let (from, to) = (door(-256.0, 0.0, Dir::EAST), door(256.0, 0.0, Dir::WEST));
    let detour = |most| Route::detour(from, to, &pillar, Dir::SOUTH, most, &Gauge::default());
    assert_eq!(
        [3, 4, 5, 6].map(|most| detour(most).map(|route| route.bends())),
        [None, Some(4), Some(5), Some(6)]
    );
    assert_eq!(points(detour(4))[2..4], [(-208.0, 128.0), (208.0, 128.0)]);
}

/// A door such as a port offers: on the alphabet and the lattice.
fn admissible(at: DVec2, dir: Dir, gauge: &Gauge) -> Door {
    let dir = if gauge.alphabet.contains(dir) { dir } else { dir.turned(1) };
    let snapped = (at / gauge.snap).round() * gauge.snap + gauge.width / 2.0;
    Door { at: if gauge.snap > 0.0 { snapped } else { at }, dir }
}

fn assert_promises(route: &Route, from: Door, to: Door, gauge: &Gauge) {
    let path = route.points();
    let segments: Vec<_> = path.windows(2).map(|ends| ends[1] - ends[0]).collect();
    assert_eq!((path[0], path[path.len() - 1]), (from.at, to.at));
    assert!(segments[0].normalize().distance(from.dir.unit()) < CLOSE);
    assert!(segments[route.bends()].normalize().distance(-to.dir.unit()) < CLOSE);
    assert!((route.length() - segments.iter().map(|s| s.length()).sum::<f64>()).abs() < CLOSE);
    let step = if gauge.alphabet == Alphabet::Four { 90.0 } else { 45.0 };
    let mut headings = vec![0.0];
    for (k, &segment) in segments.iter().enumerate() {
        let doors = u8::from(k == 0) + u8::from(k == route.bends());
        assert!(
            segment.length() >= gauge.min_segment.max(f64::from(doors) * gauge.exit_length) - CLOSE
        );
        assert!(
            oracle::is_multiple(oracle::degrees(segment), step),
            "{route:?} leaves the alphabet"
        );
        assert!(oracle::is_on_lattice(path[k], segment, gauge), "{route:?} leaves the lattice");
        if let Some(&next) = segments.get(k + 1) {
            let turn =
                oracle::degrees(DVec2::new(segment.dot(next), segment.perp_dot(next))).round();
            assert!([45.0, 90.0].contains(&turn.abs()));
            headings.push(headings[k] + turn);
        }
    }
    let pieces: Vec<_> = sweep(path, gauge.width).collect();
    for (first, last) in
        (0..pieces.len()).flat_map(|last| (0..last).map(move |first| (first, last)))
    {
        let between = &headings[first..=last];
        if between.iter().any(|a| between.iter().any(|b| a - b > 90.0)) {
            assert!(oracle::distance(&pieces[first], &pieces[last]) >= gauge.clearance - CLOSE);
        }
    }
}

fn legs(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<(i32, f64)>> {
    vec((select(&[-2, -1, 1, 2]), length(128.0, 300.0)), count)
}

fn walk(from: DVec2, mut dir: Dir, legs: &[(i32, f64)]) -> Vec<DVec2> {
    let mut path = vec![from];
    for &(turn, length) in legs {
        dir = dir.turned(turn);
        path.push(path[path.len() - 1] + dir.unit() * length);
    }
    path
}

proptest! {
    #![proptest_config(config(4000))]

    #[test]
    fn routes_of_up_to_two_bends_keep_their_promises(gauge in gauge(), a in (point(200.0), dir()), b in (point(200.0), dir())) {
        let (from, to) = (admissible(a.0, a.1, &gauge), admissible(b.0, b.1, &gauge));
        let bent = Alphabet::Eight.dirs().map(|middle| (Route::two_bends(from, middle, to, &gauge), 2));
        for (route, bends) in bent.chain([(Route::straight(from, to, &gauge), 0), (Route::one_bend(from, to, &gauge), 1)]) {
            if let Some(route) = route {
                prop_assert_eq!(route.bends(), bends);
                assert_promises(&route, from, to, &gauge);
            }
        }
    }

    #[test]
    fn a_roomy_route_is_found_again_from_its_doors(mut gauge in gauge(), at in point(200.0), dir in dir(), legs in legs(1..4)) {
        (gauge.snap, gauge.alphabet) = (0.0, Alphabet::Eight);
        let path = walk(at, dir, &legs);
        let door = |at: usize, next: usize| Door { at: path[at], dir: Dir::nearest(path[next] - path[at]) };
        let (from, to) = (door(0, 1), door(legs.len(), legs.len() - 1));
        let route = match legs.len() {
            1 => Route::straight(from, to, &gauge),
            2 => Route::one_bend(from, to, &gauge),
            _ => Route::two_bends(from, door(1, 2).dir, to, &gauge),
        };
        prop_assert!(route.is_some());
        assert_promises(&route.unwrap(), from, to, &gauge);
    }

    #[test]
    fn a_detour_keeps_its_promises_and_passes_the_obstacle(
        gauge in gauge(), a in (point(500.0), dir()), b in (point(500.0), dir()), room in outline(50.0), most in 0..7_usize,
    ) {
        let (from, to) = (admissible(a.0, a.1, &gauge), admissible(b.0, b.1, &gauge));
        for side in Alphabet::Eight.dirs() {
            let Some(route) = Route::detour(from, to, &Extent::from(&room), side, most, &gauge) else { continue };
            prop_assert!(route.bends() <= most);
            assert_promises(&route, from, to, &gauge);
            let lanes = route.points().windows(2).map(|ends| Piece::between(ends[0], ends[1], gauge.width));
            let lane = lanes.max_by(|a, b| side.along(a.center()).total_cmp(&side.along(b.center()))).unwrap();
            prop_assert!(oracle::distance(&room, &lane) >= gauge.clearance - CLOSE);
        }
    }

    #[test]
    fn a_sweep_has_flat_ends_and_mitres_that_share_their_outer_corner(at in point(200.0), dir in dir(), legs in legs(1..6), width in length(1.0, 64.0)) {
        let path = walk(at, dir, &legs);
        let corners: Vec<_> = sweep(&path, width).map(|piece| piece.corners()).collect();
        prop_assert_eq!(corners.len(), legs.len());
        let (first, last) = (corners[0], corners[legs.len() - 1]);
        prop_assert!(first[0].midpoint(first[3]).distance(at) < CLOSE);
        prop_assert!(last[1].midpoint(last[2]).distance(path[legs.len()]) < CLOSE);
        prop_assert!(corners.iter().all(|piece| (piece[0].distance(piece[3]) - width).abs() < CLOSE));
        for (pair, &(turn, _)) in corners.windows(2).zip(&legs[1..]) {
            let (end, start) = if turn > 0 { (pair[0][1], pair[1][0]) } else { (pair[0][2], pair[1][3]) };
            prop_assert!(end.distance(start) < CLOSE);
        }
    }
}
