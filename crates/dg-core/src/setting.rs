//! Settings that describe and check themselves.
//!
//! A generator declares each field once, with [`settings!`](crate::settings): description, default
//! and limits. The checks, the commented presets and the reference pages all come from that.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use serde::de::{Error as _, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::FieldError;

/// The values that a number may take, or the lengths that a text may have. The limits of a list or
/// an option hold for what is inside it.
pub type Limits = RangeInclusive<f64>;

/// The limits of a field that declares none.
pub const UNLIMITED: Limits = f64::MIN..=f64::MAX;

const NAME: Limits = 1.0..=200.0;

/// A value that can stand in a spec.
pub trait Setting {
    /// Whether it is a [`Form::Group`].
    const IS_GROUP: bool = false;
    /// The most that a list may hold of it. `{}` in a file can stand for hundreds of bytes.
    const MOST_IN_A_LIST: usize = 1_000_000;

    /// Deserialises it, and gives up on a list as soon as that is too long.
    fn read<'de, D: Deserializer<'de>>(input: D) -> Result<Self, D::Error>
    where
        Self: Deserialize<'de>,
    {
        Self::deserialize(input)
    }

    /// What the value looks like.
    fn form(limits: &Limits) -> Form;

    /// Checks the value, and all that it holds, against the declared limits.
    fn check_limits(&self, limits: &Limits) -> Result<(), FieldError>;
}

/// A value that deserialises by [`Setting::read`].
pub struct Read<T>(pub T);

impl<'de, T: Setting + Deserialize<'de>> Deserialize<'de> for Read<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        T::read(input).map(Read)
    }
}

/// The shape of a setting, for tools that print, document or edit specs.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Form {
    /// True or false.
    Flag,
    /// A whole number.
    Whole(Limits),
    /// A finite number.
    Number(Limits),
    /// Text, with limits on its count of characters.
    Text(Limits),
    /// One of these names.
    Choice(&'static [&'static str]),
    /// A value, or none.
    Optional(Box<Form>),
    /// Any number of values.
    List(Box<Form>),
    /// Any number of values, each under a name of the user's choice.
    Map(Box<Form>),
    /// A flag, a number or a text, whichever is written.
    Scalar,
    /// A fixed sequence of values.
    Tuple(Vec<Form>),
    /// Named fields, each of which may be left out.
    Group(Vec<Field>),
}

/// A named member of a [`Form::Group`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Field {
    /// The name in spec files.
    pub name: &'static str,
    /// What it means, as one line of Markdown.
    pub description: String,
    /// What it holds.
    pub form: Form,
}

impl Field {
    #[doc(hidden)]
    pub fn new(name: &'static str, doc_lines: &[&str], form: Form) -> Self {
        Field { name, description: doc_lines.concat().trim().to_owned(), form }
    }
}

/// The limits that a field declares, if it declares any.
#[doc(hidden)]
pub fn declared(limits: &[Limits]) -> &Limits {
    limits.first().unwrap_or(&UNLIMITED)
}

fn check_number(value: f64, limits: &Limits, noun: &str) -> Result<(), FieldError> {
    match limits {
        _ if limits.contains(&value) => Ok(()),
        _ if *limits == UNLIMITED => Err(FieldError::new("", value, "a finite number")),
        _ => {
            let (low, high) = (limits.start(), limits.end());
            Err(FieldError::new("", value, format_args!("{noun} from {low} to {high}")))
        }
    }
}

impl Setting for bool {
    fn form(_: &Limits) -> Form {
        Form::Flag
    }

    fn check_limits(&self, _: &Limits) -> Result<(), FieldError> {
        Ok(())
    }
}

impl Setting for u32 {
    fn form(limits: &Limits) -> Form {
        Form::Whole(limits.start().max(0.0)..=limits.end().min(u32::MAX.into()))
    }

    fn check_limits(&self, limits: &Limits) -> Result<(), FieldError> {
        check_number((*self).into(), limits, "a whole number")
    }
}

impl Setting for f64 {
    fn form(limits: &Limits) -> Form {
        Form::Number(limits.clone())
    }

    fn check_limits(&self, limits: &Limits) -> Result<(), FieldError> {
        check_number(*self, limits, "a number")
    }
}

impl Setting for String {
    fn form(limits: &Limits) -> Form {
        Form::Text(limits.clone())
    }

    fn check_limits(&self, limits: &Limits) -> Result<(), FieldError> {
        let length = self.chars().count();
        check_number(length as f64, limits, "of a length")
            .map_err(|error| FieldError { found: format!("{length} characters long"), ..error })
    }
}

impl<T: Setting> Setting for Option<T> {
    fn form(limits: &Limits) -> Form {
        Form::Optional(Box::new(T::form(limits)))
    }

    fn check_limits(&self, limits: &Limits) -> Result<(), FieldError> {
        self.as_ref().map_or(Ok(()), |value| value.check_limits(limits))
    }
}

/// It does not offer `most` as allowed, since the field's own limit may be lower.
fn too_long(most: usize) -> FieldError {
    FieldError::new("", format_args!("more than {most} long"), "shorter")
}

struct List<T>(PhantomData<T>);

impl<'de, T: Setting + Deserialize<'de>> Visitor<'de> for List<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<Vec<T>, A::Error> {
        let mut list = Vec::new();
        while let Some(entry) = entries.next_element()? {
            if list.len() == T::MOST_IN_A_LIST {
                return Err(A::Error::custom(too_long(list.len()).within("this list")));
            }
            list.push(entry);
        }
        Ok(list)
    }
}

impl<T: Setting + serde::de::DeserializeOwned> Setting for Vec<T> {
    fn read<'de, D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_seq(List(PhantomData))
    }

    fn form(limits: &Limits) -> Form {
        Form::List(Box::new(T::form(limits)))
    }

    fn check_limits(&self, limits: &Limits) -> Result<(), FieldError> {
        if self.len() > T::MOST_IN_A_LIST {
            return Err(too_long(T::MOST_IN_A_LIST));
        }
        self.iter().enumerate().try_for_each(|(position, value)| {
            value.check_limits(limits).map_err(|error| error.within(&format!("[{position}]")))
        })
    }
}

/// The limits hold for the values. A name may be as long as a name anywhere.
impl<T: Setting> Setting for BTreeMap<String, T> {
    fn form(limits: &Limits) -> Form {
        Form::Map(Box::new(T::form(limits)))
    }

    fn check_limits(&self, limits: &Limits) -> Result<(), FieldError> {
        self.iter().try_for_each(|(name, value)| {
            let checked = name.check_limits(&NAME).and_then(|()| value.check_limits(limits));
            checked.map_err(|error| error.within(&format!("[{name:?}]")))
        })
    }
}

macro_rules! tuples {
    ($(($($type:ident $position:tt),*))*) => {$(
        impl<$($type: Setting),*> Setting for ($($type),*) {
            fn form(limits: &Limits) -> Form {
                Form::Tuple(vec![$($type::form(limits)),*])
            }

            fn check_limits(&self, limits: &Limits) -> Result<(), FieldError> {
                $(self.$position.check_limits(limits).map_err(|error| error.within(concat!("[", $position, "]")))?;)*
                Ok(())
            }
        }
    )*};
}

tuples! { (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) }
