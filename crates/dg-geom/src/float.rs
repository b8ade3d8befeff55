//! Arithmetic for finite lengths. The standard library's also minds NaN and overflow, which takes
//! several times the instructions.

#[inline]
pub(crate) fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline]
pub(crate) fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline]
pub(crate) fn halfway(a: f64, b: f64) -> f64 {
    (a + b) / 2.0
}

/// Adding this pushes the fraction out of an f64.
const SHIFT: f64 = 1.5 * (1u64 << 52) as f64;

/// The nearest whole number, ties to even. `round` is a library call on plain x86-64.
#[doc(hidden)]
#[inline]
pub fn rounded(value: f64) -> f64 {
    (value + SHIFT) - SHIFT
}

/// The same, for a number from 0 to 2^32. The shift leaves it in the lowest bits.
#[inline]
pub(crate) fn nearest_index(value: f64) -> usize {
    (value + SHIFT).to_bits() as u32 as usize
}

#[inline]
pub(crate) fn nearest_multiple(value: f64, step: f64) -> f64 {
    rounded(value / step) * step
}
