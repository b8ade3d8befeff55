use dg_geom::{Alphabet, DVec2, Dir, Door, Figure, Gauge, Outline, Piece, TOLERANCE};
use proptest::prelude::*;

use crate::oracle::{self, CLOSE, Region};
use crate::random::{config, gauge, outline, point};

fn off_lattice() -> Gauge {
    let mut gauge = Gauge::default();
    gauge.snap = 0.0;
    gauge
}

fn placed(figure: Figure) -> Outline {
    figure.place(DVec2::ZERO, Dir::EAST)
}

fn sum_over_ports(room: &Outline, gauge: &Gauge) -> usize {
    room.ports(gauge).map(|port| port.capacity(gauge)).sum()
}

#[test]
fn a_wall_holds_a_door_for_each_pitch_and_one_more() {
    // Doors keep 40 from the corners and 56 from each other.
    for (wall, doors) in [(79.0, 0), (80.0, 1), (135.0, 1), (136.0, 2), (192.0, 3), (400.0, 6)] {
        let room = placed(Figure::Rect { size: DVec2::new(wall, 60.0) });
        assert_eq!(room.capacity(&off_lattice()), 2 * doors, "{wall}");
    }
}

#[test]
fn the_lattice_pushes_doors_further_apart() {
    let room = placed(Figure::Rect { size: DVec2::new(192.0, 64.0) });
    assert_eq!(room.capacity(&Gauge::default()), 2 * 2);
}

#[test]
fn a_disc_holds_its_eight_doors_only_if_their_strips_are_clear() {
    // Eight doors need a chord of 56, so a radius of 73.2 is enough.
    for (radius, doors) in [(15.0, 0), (16.0, 2), (48.0, 4), (73.2, 8), (200.0, 8)] {
        assert_eq!(placed(Figure::Disc { radius }).capacity(&off_lattice()), doors, "{radius}");
    }
}

#[test]
fn strips_meet_across_the_notch_of_an_ell() {
    // With a clearance of 24, the doors on the notch's two walls of 80 stand 40 from its corner.
    let room = placed(Figure::Ell { size: DVec2::splat(160.0), notch: DVec2::splat(80.0) });
    assert_eq!((sum_over_ports(&room, &off_lattice()), room.capacity(&off_lattice())), (8, 7));
}

fn is_admissible(room: &Outline, door: Door, gauge: &Gauge) -> bool {
    let (out, region) = (door.dir.unit(), Region::from(room));
    let is_on_wall = |at: DVec2| region.depth(at).abs() < CLOSE;
    let fits = match *room {
        Outline::Disc { center, radius } => {
            (center + out * radius).distance(door.at) < CLOSE
                && radius >= gauge.width / 2.0
                && oracle::is_multiple(oracle::degrees(out), 360.0 / f64::from(gauge.disc_ports))
        }
        _ => [-1.0, 0.0, 1.0]
            .iter()
            .all(|&side| is_on_wall(door.at + out.perp() * side * gauge.inset())),
    };
    let ray = Piece::between(door.at + out * gauge.clearance, door.at + out * 2000.0, gauge.width);
    fits && gauge.alphabet.contains(door.dir)
        && oracle::is_on_lattice(door.at, out, gauge)
        && oracle::distance(room, &ray) >= gauge.clearance - CLOSE
}

/// The most strips that are all clear of each other, by trying every choice.
fn most_clear(strips: &[Piece], clearance: f64) -> usize {
    let [first, rest @ ..] = strips else { return 0 };
    let is_clear = |other: &&Piece| first.gap_to_piece(other) >= clearance - TOLERANCE;
    let clear: Vec<_> = rest.iter().filter(is_clear).copied().collect();
    let with_first = 1 + most_clear(&clear, clearance);
    if clear.len() == rest.len() { with_first } else { with_first.max(most_clear(rest, clearance)) }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn every_door_of_a_port_is_admissible(room in outline(200.0), gauge in gauge(), wish in point(400.0)) {
        for port in room.ports(&gauge) {
            let (low, high) = port.span();
            for door in [port.door_at(low), port.door_at(high), port.door_near(wish, &gauge)] {
                prop_assert!(is_admissible(&room, door, &gauge), "{door:?}");
            }
            let miss = port.dir().across(port.door_near(wish, &gauge).at) - port.dir().across(wish).max(low).min(high);
            prop_assert!(miss.abs() <= gauge.snap.max(gauge.port_step));
        }
    }

    #[test]
    fn a_convex_room_has_no_door_outside_its_ports(room in outline(200.0), mut gauge in gauge(), share in 0.0..1.0) {
        (gauge.snap, gauge.alphabet) = (0.0, Alphabet::Eight);
        let is_convex = matches!(room.corners().len(), 4 | 8);
        for (a, b) in room.walls().filter(|_| is_convex) {
            for door in [-2, 2].map(|turn| Door { at: a.lerp(b, share), dir: Dir::nearest(b - a).turned(turn) }) {
                let across = door.dir.across(door.at);
                let is_offered = room.ports(&gauge).any(|port| {
                    (port.span().0..=port.span().1).contains(&across) && port.dir() == door.dir
                        && port.door_at(across).at.distance(door.at) < CLOSE
                });
                prop_assert_eq!(is_offered, is_admissible(&room, door, &gauge));
            }
        }
    }

    #[test]
    fn a_shared_span_lines_two_doors_up(a in outline(100.0), b in outline(100.0), gauge in gauge()) {
        for (p, q) in a.ports(&gauge).flat_map(|p| b.ports(&gauge).map(move |q| (p, q))) {
            let holds = |(low, high): (f64, f64), across: f64| low - CLOSE <= across && across <= high + CLOSE;
            let is_shared = |across: f64| holds(p.span(), across) && holds(q.span(), q.dir().across(p.door_at(across).at));
            match p.shared_span(&q) {
                Some((low, high)) => prop_assert!(p.dir() == q.dir().opposite() && is_shared(low) && is_shared(high)),
                None => prop_assert!(p.dir() != q.dir().opposite() || ![p.span().0, p.span().1, -q.span().0].into_iter().any(is_shared)),
            }
        }
    }

    #[test]
    fn capacity_is_the_most_clear_strips_on_the_lattice(room in outline(100.0), mut gauge in gauge()) {
        // On the axes and a coarse lattice, all doors can be listed.
        (gauge.snap, gauge.alphabet) = (32.0, Alphabet::Four);
        let mut strips = Vec::new();
        for port in room.ports(&gauge) {
            let (low, high) = port.span();
            let places = (0..).map(|k| low + f64::from(k) * 32.0).take_while(|&across| across < high + CLOSE);
            strips.extend(places.map(|across| port.door_at(across).exit_strip(&gauge)));
        }
        if strips.len() <= 24 {
            prop_assert_eq!(room.capacity(&gauge), most_clear(&strips, gauge.clearance));
        }
    }

    #[test]
    fn capacity_lies_between_any_packing_and_the_sum_over_ports(room in outline(100.0), gauge in gauge()) {
        let mut packed: Vec<Piece> = Vec::new();
        for port in room.ports(&gauge) {
            for wish in (0..60).map(|k| port.door_at(port.span().0 + f64::from(k) * 7.0).at) {
                let strip = port.door_near(wish, &gauge).exit_strip(&gauge);
                if packed.iter().all(|other| other.gap_to_piece(&strip) >= gauge.clearance) {
                    packed.push(strip);
                }
            }
        }
        let capacity = room.capacity(&gauge);
        prop_assert!((packed.len()..=sum_over_ports(&room, &gauge)).contains(&capacity), "{capacity}, {}", packed.len());
    }
}
