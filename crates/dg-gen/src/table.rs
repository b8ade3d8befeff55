//! Lists that only their own kind of id can index.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, Index, IndexMut};

use dg_graph::{EdgeId, VertexId};

/// Two rooms.
pub(crate) type Pair = (VertexId, VertexId);

/// A position in one kind of list. No list is longer than a graph may be, so it fits in 32 bits.
pub(crate) trait Id: Copy {
    fn at(position: usize) -> Self;
    fn index(self) -> usize;
}

/// Makes `Id`s of types that hold a `u32`.
macro_rules! impl_id {
    ($($name:ident),*) => {$(
        impl $crate::table::Id for $name {
            #[inline]
            fn at(position: usize) -> Self {
                $name(position as u32)
            }

            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

/// Declares ids that stay inside the crate.
macro_rules! ids {
    ($($(#[$doc:meta])* $visibility:vis struct $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        $visibility struct $name($visibility u32);

        $crate::table::impl_id!($name);
    )*};
}

pub(crate) use {ids, impl_id};

impl_id!(VertexId, EdgeId);

/// A `T` for each `I`. It is a slice for all but indexing.
#[derive(Clone, Debug)]
pub(crate) struct Table<I, T> {
    values: Vec<T>,
    id: PhantomData<I>,
}

impl<I: Id, T> Table<I, T> {
    pub(crate) fn with_capacity(capacity: usize) -> Self {
        Vec::with_capacity(capacity).into()
    }

    pub(crate) fn filled(length: usize, value: T) -> Self
    where
        T: Clone,
    {
        vec![value; length].into()
    }

    pub(crate) fn get(&self, id: I) -> Option<&T> {
        self.values.get(id.index())
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = I> + Clone + use<I, T> {
        self.ids_from(0)
    }

    /// All ids but the first `skipped`.
    pub(crate) fn ids_from(&self, skipped: usize) -> impl Iterator<Item = I> + Clone + use<I, T> {
        (skipped..self.values.len()).map(I::at)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (I, &T)> + Clone {
        self.values.iter().enumerate().map(|(position, value)| (I::at(position), value))
    }

    pub(crate) fn next_id(&self) -> I {
        I::at(self.values.len())
    }

    #[inline]
    pub(crate) fn push(&mut self, value: T) -> I {
        let id = self.next_id();
        self.values.push(value);
        id
    }

    pub(crate) fn pop(&mut self) -> Option<T> {
        self.values.pop()
    }

    pub(crate) fn grow_to_hold(&mut self, id: I, value: T)
    where
        T: Clone,
    {
        self.values.resize(self.values.len().max(id.index() + 1), value);
    }

    pub(crate) fn reserve(&mut self, more: usize) {
        self.values.reserve(more);
    }

    pub(crate) fn truncate(&mut self, length: usize) {
        self.values.truncate(length);
    }

    /// The kept values get new ids.
    pub(crate) fn retain(&mut self, keep: impl FnMut(&T) -> bool) {
        self.values.retain(keep);
    }
}

impl<I: Id, T, Key: Into<I>> Index<Key> for Table<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Key) -> &T {
        &self.values[id.into().index()]
    }
}

impl<I: Id, T, Key: Into<I>> IndexMut<Key> for Table<I, T> {
    #[inline]
    fn index_mut(&mut self, id: Key) -> &mut T {
        &mut self.values[id.into().index()]
    }
}

impl<I, T> Deref for Table<I, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.values
    }
}

impl<I, T> DerefMut for Table<I, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.values
    }
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<I, T> From<Vec<T>> for Table<I, T> {
    fn from(values: Vec<T>) -> Self {
        Table { values, id: PhantomData }
    }
}

impl<I, T> From<Table<I, T>> for Vec<T> {
    fn from(table: Table<I, T>) -> Self {
        table.values
    }
}

impl<I, T> FromIterator<T> for Table<I, T> {
    fn from_iter<Values: IntoIterator<Item = T>>(values: Values) -> Self {
        Vec::from_iter(values).into()
    }
}

impl<I, T> Extend<T> for Table<I, T> {
    fn extend<Values: IntoIterator<Item = T>>(&mut self, values: Values) {
        self.values.extend(values);
    }
}

impl<I, T> IntoIterator for Table<I, T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.values.into_iter()
    }
}
