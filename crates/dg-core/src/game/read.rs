//! Sets a game's fields aside while serde's derived code reads dg's.
//!
//! `#[serde(flatten)]` would do so too, but takes away RON's `(name: value)` and the place of errors.

use std::borrow::Cow;
use std::fmt;

use serde::de::{DeserializeSeed, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::GameFields;
use super::fields::Extra;

/// Reads a part of a map: dg's fields into the struct `T`, and the game's beside it.
pub fn read_part<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    input: D,
) -> Result<(T, GameFields), D::Error> {
    let mut aside = Extra::default();
    let record = T::deserialize(Sieve { inner: input, known: &[], aside: &mut aside })?;
    Ok((record, GameFields::from_file(aside)))
}

/// Wraps in turn the deserializer, the struct's visitor, and the members that this is given.
struct Sieve<'a, T> {
    inner: T,
    /// The struct's fields.
    known: &'static [&'static str],
    aside: &'a mut Extra,
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Sieve<'_, D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.inner.deserialize_any(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        let visitor = Sieve { inner: visitor, known: fields, aside: self.aside };
        // In RON a part may also be a map: see `write_part`.
        if self.inner.is_human_readable() {
            return self.inner.deserialize_any(visitor);
        }
        self.inner.deserialize_struct(name, fields, visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Sieve<'_, V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a group of named fields")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, entries: A) -> Result<V::Value, A::Error> {
        self.inner.visit_seq(entries)
    }

    fn visit_map<A: MapAccess<'de>>(self, members: A) -> Result<V::Value, A::Error> {
        self.inner.visit_map(Sieve { inner: members, known: self.known, aside: self.aside })
    }
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Sieve<'_, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(Name(name)) = self.inner.next_key()? {
            if GameFields::takes(&name) {
                self.aside.entries.push((name.into_owned(), self.inner.next_value()?));
                continue;
            }
            if !self.known.contains(&&*name) {
                self.aside.unknown.get_or_insert_with(|| name.to_string());
            }
            return seed.deserialize(name.into_deserializer()).map(Some);
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.inner.next_value_seed(seed)
    }
}
