//! One game as the library holds it: packed, beside what a search looks at.

use std::collections::HashMap;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::positions::{PositionIndex, SharedStart};
use super::{Facets, PositionQuery, Unreadable, search};
use janggi_records::{GameTree, Record};
use janggi_rules::{Move, Position};

pub struct LibraryEntry {
    /// For a game that was opened, it is its fingerprint before any change.
    pub id: u64,
    /// The values of its tags, as they are searched.
    pub(super) text: Box<str>,
    pub facets: Facets,
    pub(super) positions: PositionIndex,
    pub(super) packed: Box<[u8]>,
}

/// The starting positions that have been met.
#[derive(Default)]
pub struct SharedStarts(HashMap<Position, Arc<SharedStart>>);

impl SharedStarts {
    pub(super) fn get(&mut self, position: Position) -> Arc<SharedStart> {
        self.0.entry(position).or_insert_with(|| Arc::new(SharedStart::new(position))).clone()
    }
}

impl LibraryEntry {
    pub fn new(id: u64, record: &Record, starts: &mut SharedStarts) -> LibraryEntry {
        let values: Vec<&str> = record.tags.iter().map(|(_, value)| value.as_str()).collect();
        LibraryEntry {
            id,
            text: search::joined(&search::fold(&values.join("\n"))).into(),
            facets: Facets::of(record),
            positions: PositionIndex::new(&record.tree, starts.get(record.start())),
            packed: janggi_records::pack(record).into(),
        }
    }

    /// Of the packed game, in bytes.
    pub fn size(&self) -> usize {
        self.packed.len()
    }

    pub fn record(&self) -> Result<Record, Unreadable> {
        janggi_records::unpack(&self.packed).or(Err(Unreadable::Damaged))
    }

    /// In any of its lines.
    pub fn has(&self, target: &PositionQuery) -> bool {
        self.positions.has(target)
    }
}

/// The same for the same game, whichever format has carried it: it passes over the order of the
/// tags, and over the spaces and brackets that a format may have to change. It is stored.
pub fn fingerprint(record: &Record) -> u64 {
    fn text(bytes: &mut Vec<u8>, text: &str) {
        let is_kept = |byte: &u8| !byte.is_ascii_whitespace() && !b"(){}[]\"'".contains(byte);
        bytes.extend(text.bytes().filter(is_kept).chain([0]));
    }
    let points = |Move { from, to }| [from.index() as u8, to.index() as u8];
    let (tree, mut bytes) = (&record.tree, Vec::with_capacity(1024));
    text(&mut bytes, record.rules.name());
    text(&mut bytes, record.result.map_or("", |result| result.name()));
    text(&mut bytes, &record.start().to_string());
    // PGN has these in place of a value that is not known.
    let is_known = |(_, value): &&(String, String)| value.contains(|c| !"?.".contains(c));
    let mut tags: Vec<_> = record.tags.iter().filter(is_known).collect();
    tags.sort();
    tags.into_iter().flat_map(|(name, value)| [name, value]).for_each(|it| text(&mut bytes, it));
    bytes.push(0xff);
    bytes.extend(record.moves().iter().flat_map(|&mv| points(mv)));
    if !tree.is_plain() {
        for node in tree.subtree(GameTree::ROOT) {
            let annotation = tree.annotation(node);
            bytes.push(0xff);
            bytes.extend((tree.ply(node) as u16).to_le_bytes());
            bytes.extend(tree.link(node).into_iter().flat_map(|(_, mv)| points(mv)));
            text(&mut bytes, &annotation.note());
            text(&mut bytes, &annotation.commands.concat());
            bytes.extend(annotation.nags.iter().map(|nag| nag.0).chain([0]));
            for shape in &annotation.shapes {
                bytes.extend([shape.from.index(), shape.to.index()].map(|index| index as u8));
                bytes.push(shape.colour as u8);
            }
        }
    }
    Sha256::digest(bytes).iter().take(8).fold(0, |id, &byte| id << 8 | u64::from(byte))
}
