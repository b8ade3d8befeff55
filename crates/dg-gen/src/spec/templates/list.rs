use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};

use dg_core::FieldError;
use dg_core::setting::{Form, Limits, Setting};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::Template;
use super::library::Library;

/// A floor's templates. Use it as the `Vec` that it dereferences to.
///
/// Its clones share the list and all that is worked out from it, until one is changed. So a library
/// of hundreds of rooms is checked once, and costs each further seed nothing.
#[derive(Clone, Default)]
pub struct Templates(Arc<Shared>);

type Understood = Result<Arc<Library>, FieldError>;

#[derive(Clone, Default)]
struct Shared {
    list: Vec<Template>,
    within_limits: OnceLock<Result<(), FieldError>>,
    /// With the `passage` and the `wall` that it was first asked for.
    library: OnceLock<([u32; 2], Understood)>,
}

impl Templates {
    /// The paths of its errors begin inside the list.
    pub(crate) fn library(&self, passage: u32, wall: u32) -> Understood {
        let new = || Library::new(&self.0.list, passage as i32, wall as i32).map(Arc::new);
        match self.0.library.get_or_init(|| ([passage, wall], new())) {
            (widths, library) if *widths == [passage, wall] => library.clone(),
            _ => new(),
        }
    }
}

impl Deref for Templates {
    type Target = Vec<Template>;

    fn deref(&self) -> &Vec<Template> {
        &self.0.list
    }
}

impl DerefMut for Templates {
    fn deref_mut(&mut self) -> &mut Vec<Template> {
        let shared = Arc::make_mut(&mut self.0);
        shared.within_limits.take();
        shared.library.take();
        &mut shared.list
    }
}

impl From<Vec<Template>> for Templates {
    fn from(list: Vec<Template>) -> Templates {
        Templates(Arc::new(Shared { list, ..Shared::default() }))
    }
}

impl FromIterator<Template> for Templates {
    fn from_iter<List: IntoIterator<Item = Template>>(list: List) -> Templates {
        Vec::from_iter(list).into()
    }
}

impl PartialEq for Templates {
    fn eq(&self, other: &Templates) -> bool {
        self.0.list == other.0.list
    }
}

impl fmt::Debug for Templates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.list.fmt(f)
    }
}

impl Serialize for Templates {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        self.0.list.serialize(output)
    }
}

impl<'de> Deserialize<'de> for Templates {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Templates, D::Error> {
        Vec::read(input).map(Templates::from)
    }
}

#[doc(hidden)]
impl Setting for Templates {
    fn form(limits: &Limits) -> Form {
        Vec::<Template>::form(limits)
    }

    fn check_limits(&self, limits: &Limits) -> Result<(), FieldError> {
        self.0.within_limits.get_or_init(|| self.0.list.check_limits(limits)).clone()
    }
}
