//! Writes a game's fields after those that serde's derived code writes for dg.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use serde::ser::{Error as _, Impossible, SerializeMap, SerializeStruct};
use serde::{Serialize, Serializer};

use super::{GameFields, GameValue};

/// These two bound the memory that `lasting` holds on to.
const MOST_NAMES: usize = 16_384;
const LONGEST_NAME: usize = 128;

/// Writes a part of a map: the fields of the struct `record`, and then the game's.
///
/// It is a struct if every name can be a struct's field, and else a map. JSON shows no difference;
/// in RON they are `(name: value)` and `{"any name": value}`.
pub fn write_part<S: Serializer>(
    record: &impl Serialize,
    fields: &GameFields,
    output: S,
) -> Result<S::Ok, S::Error> {
    if fields.is_empty() {
        return record.serialize(output);
    }
    record.serialize(Appender { output, fields })
}

/// The name as serde wants a struct's field: for the life of the program. Each is kept once.
fn lasting(name: &str) -> Option<&'static str> {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    if name.len() > LONGEST_NAME || !name.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_') {
        return None;
    }
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    if !names.contains(name) && names.len() < MOST_NAMES {
        names.insert(Box::leak(name.into()));
    }
    names.get(name).copied()
}

struct Appender<'a, S> {
    output: S,
    fields: &'a GameFields,
}

enum Open<'a, S: Serializer> {
    Struct(S::SerializeStruct, Vec<(&'static str, &'a GameValue)>),
    Map(S::SerializeMap, &'a GameFields),
}

impl<S: Serializer> SerializeStruct for Open<'_, S> {
    type Ok = S::Ok;
    type Error = S::Error;

    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        name: &'static str,
        value: &T,
    ) -> Result<(), S::Error> {
        match self {
            Open::Struct(output, _) => output.serialize_field(name, value),
            Open::Map(output, _) => output.serialize_entry(name, value),
        }
    }

    fn end(self) -> Result<S::Ok, S::Error> {
        match self {
            Open::Struct(mut output, fields) => {
                fields.iter().try_for_each(|(name, value)| output.serialize_field(name, value))?;
                output.end()
            }
            Open::Map(mut output, fields) => {
                fields.iter().try_for_each(|(name, value)| output.serialize_entry(name, value))?;
                output.end()
            }
        }
    }
}

macro_rules! not_a_struct {
    ($($method:ident $(<$value:ident>)? ($($argument:ty),*) -> $result:ident;)*) => {$(
        fn $method $(<$value: Serialize + ?Sized>)? (
            self, $(_: $argument),*
        ) -> Result<Self::$result, S::Error> {
            Err(S::Error::custom("only a struct can have a game's fields"))
        }
    )*};
}

impl<'a, S: Serializer> Serializer for Appender<'a, S> {
    type Ok = S::Ok;
    type Error = S::Error;
    type SerializeStruct = Open<'a, S>;
    type SerializeSeq = Impossible<S::Ok, S::Error>;
    type SerializeTuple = Self::SerializeSeq;
    type SerializeTupleStruct = Self::SerializeSeq;
    type SerializeTupleVariant = Self::SerializeSeq;
    type SerializeMap = Self::SerializeSeq;
    type SerializeStructVariant = Self::SerializeSeq;

    fn serialize_struct(self, name: &'static str, count: usize) -> Result<Open<'a, S>, S::Error> {
        let count = count + self.fields.iter().len();
        let named = self.fields.iter().map(|(name, value)| Some((lasting(name)?, value)));
        Ok(match named.collect() {
            Some(named) => Open::Struct(self.output.serialize_struct(name, count)?, named),
            None => Open::Map(self.output.serialize_map(Some(count))?, self.fields),
        })
    }

    not_a_struct! {
        serialize_bool(bool) -> Ok;
        serialize_i8(i8) -> Ok;
        serialize_i16(i16) -> Ok;
        serialize_i32(i32) -> Ok;
        serialize_i64(i64) -> Ok;
        serialize_u8(u8) -> Ok;
        serialize_u16(u16) -> Ok;
        serialize_u32(u32) -> Ok;
        serialize_u64(u64) -> Ok;
        serialize_f32(f32) -> Ok;
        serialize_f64(f64) -> Ok;
        serialize_char(char) -> Ok;
        serialize_str(&str) -> Ok;
        serialize_bytes(&[u8]) -> Ok;
        serialize_none() -> Ok;
        serialize_some<T>(&T) -> Ok;
        serialize_unit() -> Ok;
        serialize_unit_struct(&'static str) -> Ok;
        serialize_unit_variant(&'static str, u32, &'static str) -> Ok;
        serialize_newtype_struct<T>(&'static str, &T) -> Ok;
        serialize_newtype_variant<T>(&'static str, u32, &'static str, &T) -> Ok;
        serialize_seq(Option<usize>) -> SerializeSeq;
        serialize_tuple(usize) -> SerializeTuple;
        serialize_tuple_struct(&'static str, usize) -> SerializeTupleStruct;
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> SerializeTupleVariant;
        serialize_map(Option<usize>) -> SerializeMap;
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> SerializeStructVariant;
    }
}
