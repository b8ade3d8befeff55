use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

/// A sequence of random draws, the same on every platform. [`Seed::stream`](crate::Seed::stream)
/// makes one. It is not for cryptography.
#[derive(Clone, Debug)]
pub struct Stream(Pcg64Mcg);

impl Stream {
    pub(crate) fn new(high: u64, low: u64) -> Self {
        Stream(Pcg64Mcg::new(u128::from(high) << 64 | u128::from(low)))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A whole number in `0..bound`, or 0 if that is empty. The bias is below `bound / 2^64`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// A number from `low` up to, but not including, `high`.
    #[inline]
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// True with the given probability.
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// An exponential draw of mean 1. Sorting things by `exponential() / weight` draws them by
    /// weight without replacement.
    #[inline]
    pub fn exponential(&mut self) -> f64 {
        libm::log(1.0 - self.unit()).abs()
    }

    /// A position drawn in proportion to its weight, or `None` if no weight is above 0.
    #[inline]
    pub fn weighted(&mut self, weights: impl Iterator<Item = f64> + Clone) -> Option<usize> {
        let positive = weights.enumerate().filter(|&(_, weight)| weight > 0.0);
        let mut left = self.unit() * positive.clone().map(|(_, weight)| weight).sum::<f64>();
        let mut drawn = None;
        for (position, weight) in positive {
            drawn = Some(position);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        drawn
    }

    /// One of the items, or `None` if there are none.
    #[inline]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    #[inline]
    fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }
}

#[cfg(test)]
mod tests {
    use crate::Seed;

    fn shares<const N: usize>(mut draw: impl FnMut() -> usize) -> [f64; N] {
        let mut counts = [0; N];
        (0..20_000).for_each(|_| counts[draw()] += 1);
        counts.map(|count| (f64::from(count) / 2000.0).round() / 10.0)
    }

    #[test]
    fn draws_follow_their_weights() {
        let mut stream = Seed::from(1).stream("test");
        let weights = [1.0, 0.0, 3.0, 6.0];
        assert_eq!(shares(|| stream.weighted(weights.into_iter()).unwrap()), [0.1, 0.0, 0.3, 0.6]);
        assert_eq!(shares(|| stream.below(5)), [0.2; 5]);
        let race = || usize::from(stream.exponential() / 4.0 < stream.exponential());
        assert_eq!(shares(race), [0.2, 0.8]);
    }

    #[test]
    fn a_shuffle_can_put_an_item_anywhere() {
        let mut stream = Seed::from(1).stream("test");
        let place_of_first = || {
            let mut items = [0, 1, 2, 3, 4];
            stream.shuffle(&mut items);
            items.iter().position(|&item| item == 0).unwrap()
        };
        assert_eq!(shares(place_of_first), [0.2; 5]);
    }

    #[test]
    fn nothing_is_drawn_from_nothing() {
        let mut stream = Seed::from(1).stream("test");
        assert_eq!(stream.weighted([0.0, f64::NAN].into_iter()), None);
        assert_eq!(stream.pick::<u8>(&[]), None);
        assert_eq!(stream.below(0), 0);
    }
}
