//! Stands in for the `inventory` crate, and collects nothing.
//!
//! Bevy's own crates turn on a feature of bevy_reflect that lists every reflected type through
//! `inventory`, in code that runs before `main`. The game never reads that list, but the linker
//! must then keep all that it names: a sixth of the download, and most of Bevy inside the two
//! programs that do not use it.

#![no_std]

use core::marker::PhantomData;

#[macro_export]
macro_rules! submit {
    ($($item:tt)*) => {};
}

#[macro_export]
macro_rules! collect {
    ($kind:ty) => {};
}

/// Callers write `iter::<T>` as a value, which a variant can be.
pub enum Registry<T> {
    Empty,
    Unused(PhantomData<T>),
}

pub use Registry::Empty as iter;

impl<T: 'static> IntoIterator for Registry<T> {
    type Item = &'static T;
    type IntoIter = core::iter::Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        core::iter::empty()
    }
}
