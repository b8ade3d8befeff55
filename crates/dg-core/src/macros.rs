/// Declares groups of settings: for each field its description, type, default and limits.
///
/// The struct gets `Default`, [`Setting`](crate::setting::Setting), and serde impls under which an
/// omitted field keeps its default and an unknown one is an error. The calling crate needs `serde`.
///
/// ```
/// use dg_core::setting::{Setting, UNLIMITED};
///
/// dg_core::settings! {
///     /// A pond.
///     pub struct Pond {
///         /// How many fish swim in it.
///         fish: u32 = 3, in 0..=10;
///         /// Whether it can be walked on.
///         frozen: bool = false;
///     }
/// }
///
/// let pond = Pond { fish: 11, ..Pond::default() };
/// let error = pond.check_limits(&UNLIMITED).unwrap_err();
/// assert_eq!(error.to_string(), "fish is 11, but must be a whole number from 0 to 10");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! settings {
    ($(
        $(#[$meta:meta])*
        pub struct $name:ident {$(
            $(#[doc = $doc:literal])+
            $field:ident: $type:ty = $default:expr $(, in $low:literal..=$high:literal)?;
        )*}
    )*) => {$(
        #[derive(Clone, Debug, PartialEq, ::serde::Serialize)]
        $(#[$meta])*
        #[non_exhaustive]
        pub struct $name {$(
            $(#[doc = $doc])+
            #[doc = ""]
            #[doc = concat!("Default: `", stringify!($default), "`.")]
            $(#[doc = concat!("Limits: ", stringify!($low), " to ", stringify!($high), ".")])?
            pub $field: $type,
        )*}

        impl Default for $name {
            fn default() -> Self {
                $name { $($field: $default,)* }
            }
        }

        // `deserialize_with` would say the same, but compiles each parser's code once for every
        // field, where `Read` does so once for every type.
        impl<'de> ::serde::Deserialize<'de> for $name where $name: Default {
            fn deserialize<D: ::serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                #[derive(::serde::Deserialize)]
                #[serde(default, deny_unknown_fields)]
                struct $name {$($field: $crate::setting::Read<$type>,)*}

                impl Default for $name {
                    fn default() -> Self {
                        $name { $($field: $crate::setting::Read($default),)* }
                    }
                }

                let read: $name = ::serde::Deserialize::deserialize(input)?;
                Ok(Self { $($field: read.$field.0,)* })
            }
        }

        #[doc(hidden)]
        impl $crate::setting::Setting for $name {
            const IS_GROUP: bool = true;
            const MOST_IN_A_LIST: usize =
                if false $(|| <$type as $crate::setting::Setting>::IS_GROUP)* { 1000 } else { 1_000_000 };

            fn form(_: &$crate::setting::Limits) -> $crate::setting::Form {
                use $crate::setting::{Field, Form, Setting, declared};
                Form::Group(vec![$(Field::new(
                    stringify!($field),
                    &[$($doc),+],
                    <$type as Setting>::form(declared(&[$($low as f64..=$high as f64)?])),
                )),*])
            }

            fn check_limits(&self, _: &$crate::setting::Limits) -> Result<(), $crate::FieldError> {
                use $crate::setting::{Setting, declared};
                $(
                    Setting::check_limits(&self.$field, declared(&[$($low as f64..=$high as f64)?]))
                        .map_err(|error| error.within(stringify!($field)))?;
                )*
                Ok(())
            }
        }
    )*};
}

/// Declares enums whose variants have a name in files.
///
/// Each gets `ALL`, `name`, `Display`, [`Setting`](crate::setting::Setting) and serde impls.
///
/// ```
/// dg_core::choices! {
///     /// What fills a pond.
///     pub enum Liquid {
///         /// Safe to swim in.
///         FreshWater = "fresh_water",
///         /// Not safe.
///         Lava = "lava",
///     }
/// }
///
/// assert_eq!(Liquid::ALL[0].name(), "fresh_water");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! choices {
    ($(
        $(#[$meta:meta])*
        pub enum $name:ident {$($(#[$variant_meta:meta])* $variant:ident = $text:literal,)*}
    )*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(::serde::Serialize, ::serde::Deserialize)]
        #[non_exhaustive]
        pub enum $name {$($(#[$variant_meta])* #[serde(rename = $text)] $variant,)*}

        impl $name {
            /// Every variant.
            pub const ALL: &[$name] = &[$($name::$variant),*];

            /// The name in files and messages.
            pub fn name(self) -> &'static str {
                match self { $($name::$variant => $text,)* }
            }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(self.name())
            }
        }

        #[doc(hidden)]
        impl $crate::setting::Setting for $name {
            fn form(_: &$crate::setting::Limits) -> $crate::setting::Form {
                $crate::setting::Form::Choice(&[$($text),*])
            }

            fn check_limits(&self, _: &$crate::setting::Limits) -> Result<(), $crate::FieldError> {
                Ok(())
            }
        }
    )*};
}

/// Declares a generator's metrics: a [`choices!`] enum that also has `description`.
#[doc(hidden)]
#[macro_export]
macro_rules! metrics {
    ($(#[$meta:meta])* pub enum $name:ident {$($variant:ident = $text:literal: $description:literal,)*}) => {
        $crate::choices! {
            $(#[$meta])*
            pub enum $name {$(#[doc = $description] $variant = $text,)*}
        }

        impl $name {
            /// What it measures, in a sentence.
            pub fn description(self) -> &'static str {
                match self {$($name::$variant => $description,)*}
            }
        }
    };
}

/// Declares the ways of breaking a validator's rules, each with its fields and its message. The
/// enum gets `rule`, and `write_message` for its `Display`.
#[doc(hidden)]
#[macro_export]
macro_rules! faults {
    ($(#[$meta:meta])* pub enum $name:ident: $rules:ident {
        $($rule:ident {$($variant:ident {$($field:ident: $type:ty),*} $message:literal,)*})*
    }) => {
        $(#[$meta])*
        #[non_exhaustive]
        #[allow(missing_docs, reason = "the message shows what each field means")]
        pub enum $name {$($(
            #[doc = concat!(stringify!($rule), ": `", $message, "`")]
            #[non_exhaustive]
            $variant {$($field: $type),*},
        )*)*}

        impl $name {
            /// The rule that it breaks.
            pub fn rule(&self) -> $rules {
                match self {$($($name::$variant { .. } => $rules::$rule,)*)*}
            }

            fn write_message(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                match self {$($(
                    $name::$variant {$($field),*} => write!(f, $message, $($field = $field),*),
                )*)*}
            }
        }
    };
}

/// Declares plain records of a stored map. Each gets `game_fields`, and serde impls that store
/// those after its own fields. The calling crate needs `serde`.
#[doc(hidden)]
#[macro_export]
macro_rules! parts {
    ($(
        $(#[$meta:meta])*
        pub struct $name:ident {$(
            $(#[doc = $doc:literal])+
            $(#[serde $stored:tt])?
            pub $field:ident: $type:ty,
        )*}
    )*) => {$(
        $(#[$meta])*
        #[non_exhaustive]
        pub struct $name {
            $($(#[doc = $doc])+ pub $field: $type,)*
            /// The game's own fields on it.
            pub game_fields: $crate::GameFields,
        }

        impl ::serde::Serialize for $name {
            fn serialize<S: ::serde::Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
                #[derive(::serde::Serialize)]
                struct $name<'a> {$($(#[serde $stored])? $field: &'a $type,)*}

                $crate::file::write_part(&$name {$($field: &self.$field,)*}, &self.game_fields, output)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $name {
            fn deserialize<D: ::serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                #[derive(::serde::Deserialize)]
                struct $name {$($(#[serde $stored])? $field: $type,)*}

                let ($name {$($field,)*}, game_fields) = $crate::file::read_part(input)?;
                Ok(Self {$($field,)* game_fields})
            }
        }
    )*};
}
