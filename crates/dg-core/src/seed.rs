use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Stream;

/// Where a map's randomness comes from: a number, or any phrase.
///
/// Text made of digits alone is that number, so `"42"` and `42` are one seed. Files store a seed
/// as text, because JavaScript's numbers cannot hold 64 bits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Seed {
    value: u64,
    phrase: Option<Box<str>>,
}

impl Seed {
    /// The number itself, or the hash of the phrase. The hash never changes between releases.
    pub fn value(&self) -> u64 {
        self.value
    }

    /// The random stream of that name. Streams of different names are independent.
    pub fn stream(&self, name: &str) -> Stream {
        let high = self.derive(name, 0).value;
        Stream::new(high, scramble(high ^ self.value))
    }

    /// A further seed, such as the one for attempt 3 or for floor 2.
    pub fn derive(&self, name: &str, index: u64) -> Seed {
        Seed::from(scramble(scramble(scramble(self.value) ^ hash(name)) ^ index))
    }
}

/// FNV-1a over the UTF-8 bytes. Frozen: stored phrases depend on it.
fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// One step of SplitMix64, so that neighbouring seeds share nothing.
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

impl From<u64> for Seed {
    fn from(value: u64) -> Self {
        Seed { value, phrase: None }
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        match text.parse::<u64>() {
            Ok(number) if !text.starts_with('+') => number.into(),
            _ => Seed { value: hash(text), phrase: Some(text.into()) },
        }
    }
}

impl From<String> for Seed {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<&Seed> for Seed {
    fn from(seed: &Seed) -> Self {
        seed.clone()
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

impl FromStr for Seed {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text.into())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.phrase {
            Some(phrase) => phrase.fmt(f),
            None => self.value.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_a_number() {
        assert_eq!(Seed::from("42"), Seed::from(42));
        assert_eq!(Seed::from("18446744073709551615").value(), u64::MAX);
    }

    #[test]
    fn the_phrase_hash_is_frozen() {
        // Published FNV-1a test vectors.
        assert_eq!(Seed::from("a").value(), 0xaf63_dc4c_8601_ec8c);
        assert_eq!(Seed::from("foobar").value(), 0x8594_4171_f739_67e8);
    }

    #[test]
    fn a_seed_is_stored_as_it_was_typed() {
        for text in ["7", "+7", "-7", "18446744073709551616", "cripta úmida", ""] {
            let json = serde_json::to_string(&Seed::from(text)).unwrap();
            assert_eq!(json, format!("\"{text}\""));
            assert_eq!(serde_json::from_str::<Seed>(&json).unwrap(), Seed::from(text));
        }
    }

    #[test]
    fn seed_name_and_index_each_change_the_stream() {
        let (one, two) = (Seed::from(1), Seed::from(2));
        let seeds = [one.derive("try", 0), one.derive("try", 1), two.derive("try", 0), one, two];
        let firsts: std::collections::BTreeSet<u64> =
            seeds.iter().flat_map(|seed| ["a", "b"].map(|name| seed.stream(name).bits())).collect();
        assert_eq!(firsts.len(), 10);
    }
}
