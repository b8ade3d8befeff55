/// A fixed sequence of numbers that is unrelated to any graph's structure.
#[derive(Default)]
pub(super) struct Noise(u64);

impl Noise {
    /// The next number in `0.0..1.0`, from the high bits of Knuth's 64-bit congruential generator.
    pub(super) fn fraction(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 11) as f64 / (1u64 << 53) as f64
    }
}
