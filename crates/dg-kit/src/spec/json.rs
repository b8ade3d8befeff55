//! A spec's JSON file, which may name its schema for an editor.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Error as _, IgnoredAny, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::Spec;

pub(super) const SCHEMA_KEY: &str = "$schema";

/// One kind with its settings, and perhaps `$schema` before or after it.
pub(super) struct JsonSpec(pub(super) Spec);

impl<'de> Deserialize<'de> for JsonSpec {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<JsonSpec, D::Error> {
        input.deserialize_map(OneKind).map(JsonSpec)
    }
}

struct OneKind;

impl<'de> Visitor<'de> for OneKind {
    type Value = Spec;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a kind of map with its settings")
    }

    fn visit_map<A: MapAccess<'de>>(self, members: A) -> Result<Spec, A::Error> {
        let mut members = WithoutSchema(members);
        let spec = Spec::deserialize(MapAccessDeserializer::new(&mut members))?;
        match members.next_key::<IgnoredAny>()? {
            Some(_) => Err(A::Error::custom("a spec has one kind of map")),
            None => Ok(spec),
        }
    }
}

struct WithoutSchema<A>(A);

impl<'de, A: MapAccess<'de>> MapAccess<'de> for WithoutSchema<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(name) = self.0.next_key::<String>()? {
            if name != SCHEMA_KEY {
                return seed.deserialize(name.into_deserializer()).map(Some);
            }
            self.0.next_value::<String>()?;
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.0.next_value_seed(seed)
    }
}
