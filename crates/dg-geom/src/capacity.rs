//! How many doors a wall or a room can hold.

use crate::gauge::SLACK;
use crate::{Gauge, Outline, Piece, Port, TOLERANCE};

/// No wall is counted as holding more, which keeps sums finite for absurd gauges.
const MOST_DOORS_ON_A_WALL: usize = 1 << 16;
/// Packing can take quadratic time, so it is not tried on more doors than this.
const MOST_DOORS_TO_PACK: usize = 256;

impl Port {
    /// The most doors that fit side by side: `floor(length / (width + clearance)) + 1`, where the
    /// lattice does not push them further apart.
    pub fn capacity(&self, gauge: &Gauge) -> usize {
        let (low, high) = self.span();
        (((high - low + SLACK) / self.spacing(gauge)) as usize).min(MOST_DOORS_ON_A_WALL - 1) + 1
    }

    fn spacing(&self, gauge: &Gauge) -> f64 {
        if gauge.is_snapped(self.dir()) {
            ((gauge.pitch() - SLACK) / gauge.snap).ceil() * gauge.snap
        } else {
            gauge.pitch()
        }
    }

    /// The exit strips of its doors when they are packed against either end, in clockwise order.
    fn packed_strips(&self, gauge: &Gauge) -> Vec<Piece> {
        let ((low, high), spacing) = (self.span(), self.spacing(gauge));
        let count = self.capacity(gauge);
        let spare = high - low - (count - 1) as f64 * spacing;
        let positions =
            (0..count).flat_map(|k| [0.0, spare].map(|by| low + k as f64 * spacing + by));
        positions.map(|across| self.door_at(across).exit_strip(gauge)).collect()
    }
}

impl Outline {
    /// The most doors whose exit strips keep their clearance. That can be fewer than the sum over
    /// the ports, since strips meet across an ell's notch and round a small disc.
    ///
    /// It is exact when strips meet only between neighbouring ports, as on every [`Figure`](crate::Figure).
    /// Where the sum is above 256, that upper bound is the answer.
    pub fn capacity(&self, gauge: &Gauge) -> usize {
        let sum = self.ports(gauge).map(|port| port.capacity(gauge)).sum();
        if sum > MOST_DOORS_TO_PACK {
            return sum;
        }
        let mut ports: Vec<_> = self.ports(gauge).map(|port| port.packed_strips(gauge)).collect();
        if !self.is_clockwise() {
            ports.reverse();
        }
        let from_each_port = (0..ports.len()).map(|_| {
            ports.rotate_left(1);
            longest_round(&ports.concat(), gauge.clearance)
        });
        from_each_port.max().unwrap_or(0)
    }
}

/// The most strips, the first among them, of which each is clear of the next and the last of the first.
fn longest_round(strips: &[Piece], clearance: f64) -> usize {
    let clear = |a: usize, b: usize| strips[a].gap_to_piece(&strips[b]) >= clearance - TOLERANCE;
    // For each strip: the longest chain that ends on it, and the longest that ends no later.
    let mut chains = vec![(1, 1)];
    for last in 1..strips.len() {
        let mut longest = 0;
        for (before, &(chain, best_so_far)) in chains.iter().enumerate().rev() {
            if best_so_far < longest {
                break;
            }
            if chain > 0 && clear(before, last) {
                longest = longest.max(chain + 1);
            }
        }
        chains.push((longest, longest.max(chains[last - 1].1)));
    }
    (1..strips.len()).filter(|&last| clear(last, 0)).map(|last| chains[last].0).fold(1, usize::max)
}
