//! Games in the form that they are stored and searched in. No Bevy and no I/O. docs/storage.md
//! gives the formats.
//!
//! A `LibraryEntry` is a packed game beside its search index. It is stored alone, or in a `Volume`
//! with the other games of its file. A `Catalog` holds all of them in memory, and never changes.

mod catalog;
pub mod encoding;
mod entry;
mod facets;
mod positions;
mod search;
mod set;
#[cfg(test)]
mod tests;
mod volume;

pub use catalog::{Catalog, ImportedFile, SavedEntry};
pub use encoding::Unreadable;
pub use entry::{LibraryEntry, SharedStarts, fingerprint};
pub use facets::{Facet, Facets};
pub use positions::PositionQuery;
pub use search::{Query, Vocabulary};
pub use set::{SetItem, StudySet};
pub use volume::{Origin, Volume};
