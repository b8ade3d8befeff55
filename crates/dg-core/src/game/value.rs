//! What a game's field holds.

use std::fmt;

use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::FieldError;

/// The value of one of a game's [fields](crate::GameFields): anything that JSON can hold.
///
/// It converts from text, numbers, lists and options. It also serialises as the plain value, so a
/// type of the game's own can pass through `serde_json` or `ron`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum GameValue {
    /// `null` in JSON, and `None` in RON.
    Null,
    /// True or false.
    Bool(bool),
    /// A whole number that fits an `i64` or a `u64`.
    Integer(i128),
    /// A number that is written with a fraction or an exponent, such as `2.0`.
    Float(f64),
    /// Text.
    Text(String),
    /// Values in order.
    List(Vec<GameValue>),
    /// Names with their values, in order.
    Object(Vec<(String, GameValue)>),
}

impl GameValue {
    /// An object with these members.
    pub fn object<N: Into<String>, V: Into<GameValue>>(
        members: impl IntoIterator<Item = (N, V)>,
    ) -> GameValue {
        GameValue::Object(members.into_iter().map(|(n, v)| (n.into(), v.into())).collect())
    }

    /// The member of that name, if this is an object and has one.
    pub fn get(&self, name: &str) -> Option<&GameValue> {
        let GameValue::Object(members) = self else { return None };
        members.iter().rfind(|(known, _)| known == name).map(|(_, value)| value)
    }

    /// Its truth, if it is true or false.
    pub fn as_bool(&self) -> Option<bool> {
        if let GameValue::Bool(truth) = *self { Some(truth) } else { None }
    }

    /// Its number, if it is an integer that fits.
    pub fn as_i64(&self) -> Option<i64> {
        if let GameValue::Integer(number) = *self { number.try_into().ok() } else { None }
    }

    /// Its number, if it is an integer that fits.
    pub fn as_u64(&self) -> Option<u64> {
        if let GameValue::Integer(number) = *self { number.try_into().ok() } else { None }
    }

    /// Its number, or the nearest to it, if it is a number of either kind.
    pub fn as_f64(&self) -> Option<f64> {
        match *self {
            GameValue::Integer(number) => Some(number as f64),
            GameValue::Float(number) => Some(number),
            _ => None,
        }
    }

    /// Its text, if it is text.
    pub fn as_str(&self) -> Option<&str> {
        if let GameValue::Text(text) = self { Some(text) } else { None }
    }

    /// Its entries, if it is a list.
    pub fn as_list(&self) -> Option<&[GameValue]> {
        if let GameValue::List(entries) = self { Some(entries) } else { None }
    }

    /// Whether both syntaxes can hold it, with at most `levels` of nesting.
    pub(super) fn check(&self, levels: usize) -> Result<(), FieldError> {
        let inner = |value: &GameValue| value.check(levels - 1);
        match self {
            GameValue::Integer(number) if self.as_i64().is_none() && self.as_u64().is_none() => {
                Err(FieldError::new("", number, "an integer of at most 64 bits"))
            }
            GameValue::Float(number) if !number.is_finite() => {
                Err(FieldError::new("", number, "a finite number"))
            }
            GameValue::List(_) | GameValue::Object(_) if levels == 0 => {
                Err(FieldError::new("", "nested too deep", "flatter"))
            }
            GameValue::List(entries) => entries.iter().try_for_each(inner),
            GameValue::Object(members) => {
                members.iter().map(|(_, value)| value).try_for_each(inner)
            }
            _ => Ok(()),
        }
    }

    /// RON lets any value be a key, and JSON only text.
    fn into_name(self) -> String {
        let joined = |parts: Vec<String>| format!("({})", parts.join(", "));
        match self {
            GameValue::Null => "null".to_owned(),
            GameValue::Bool(truth) => truth.to_string(),
            GameValue::Integer(number) => number.to_string(),
            GameValue::Float(number) => format!("{number:?}"),
            GameValue::Text(text) => text,
            GameValue::List(entries) => joined(entries.into_iter().map(Self::into_name).collect()),
            GameValue::Object(members) => {
                let member = |(name, value): (_, Self)| format!("{name}: {}", value.into_name());
                joined(members.into_iter().map(member).collect())
            }
        }
    }
}

/// Two values are equal if they are stored alike, so `2` is not `2.0`.
impl PartialEq for GameValue {
    fn eq(&self, other: &GameValue) -> bool {
        use GameValue::{Bool, Float, Integer, List, Null, Object, Text};
        match (self, other) {
            (Null, Null) => true,
            (Bool(a), Bool(b)) => a == b,
            (Integer(a), Integer(b)) => a == b,
            (Float(a), Float(b)) => a.to_bits() == b.to_bits(),
            (Text(a), Text(b)) => a == b,
            (List(a), List(b)) => a == b,
            (Object(a), Object(b)) => a == b,
            _ => false,
        }
    }
}

impl Eq for GameValue {}

macro_rules! conversions {
    ($($variant:ident: $($type:ty),*;)*) => {$($(
        impl From<$type> for GameValue {
            fn from(value: $type) -> GameValue {
                GameValue::$variant(value.into())
            }
        }
    )*)*};
}

conversions! {
    Bool: bool;
    Integer: i8, i16, i32, i64, u8, u16, u32, u64;
    Float: f32, f64;
    Text: &str, String;
}

impl From<usize> for GameValue {
    fn from(number: usize) -> GameValue {
        GameValue::Integer(number as i128)
    }
}

impl<T: Into<GameValue>> From<Option<T>> for GameValue {
    fn from(value: Option<T>) -> GameValue {
        value.map_or(GameValue::Null, Into::into)
    }
}

impl<T: Into<GameValue>> From<Vec<T>> for GameValue {
    fn from(entries: Vec<T>) -> GameValue {
        GameValue::List(entries.into_iter().map(Into::into).collect())
    }
}

impl<T: Into<GameValue>, const N: usize> From<[T; N]> for GameValue {
    fn from(entries: [T; N]) -> GameValue {
        Vec::from(entries).into()
    }
}

impl Serialize for GameValue {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match self {
            GameValue::Null => output.serialize_none(),
            GameValue::Bool(truth) => output.serialize_bool(*truth),
            GameValue::Integer(number) => match (self.as_u64(), self.as_i64()) {
                (Some(number), _) => output.serialize_u64(number),
                (_, Some(number)) => output.serialize_i64(number),
                _ => output.serialize_i128(*number),
            },
            GameValue::Float(number) => output.serialize_f64(*number),
            GameValue::Text(text) => output.serialize_str(text),
            GameValue::List(entries) => output.collect_seq(entries),
            GameValue::Object(members) => {
                output.collect_map(members.iter().map(|(name, value)| (name, value)))
            }
        }
    }
}

impl<'de> Deserialize<'de> for GameValue {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<GameValue, D::Error> {
        /// ron tells a variant's name only to an untagged enum: to others `Orc` is an empty value.
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Named {
            Value(Plain),
        }
        let Named::Value(Plain(value)) = Named::deserialize(input)?;
        Ok(value)
    }
}

struct Plain(GameValue);

impl<'de> Deserialize<'de> for Plain {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Plain, D::Error> {
        input.deserialize_any(AnyValue).map(Plain)
    }
}

struct AnyValue;

macro_rules! scalars {
    ($($method:ident($type:ty),)*) => {$(
        fn $method<E: de::Error>(self, value: $type) -> Result<GameValue, E> {
            Ok(value.into())
        }
    )*};
}

impl<'de> Visitor<'de> for AnyValue {
    type Value = GameValue;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    scalars! { visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str), }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<GameValue, E> {
        Ok(bytes.to_vec().into())
    }

    fn visit_unit<E: de::Error>(self) -> Result<GameValue, E> {
        Ok(GameValue::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<GameValue, E> {
        Ok(GameValue::Null)
    }

    fn visit_some<D: Deserializer<'de>>(self, input: D) -> Result<GameValue, D::Error> {
        input.deserialize_any(self)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, input: D) -> Result<GameValue, D::Error> {
        input.deserialize_any(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<GameValue, A::Error> {
        let mut entries = Vec::new();
        while let Some(Plain(entry)) = input.next_element()? {
            entries.push(entry);
        }
        Ok(GameValue::List(entries))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<GameValue, A::Error> {
        let mut members = Vec::new();
        while let Some((Plain(key), Plain(value))) = input.next_entry()? {
            members.push((key.into_name(), value));
        }
        Ok(GameValue::Object(members))
    }
}
