//! What a teacher hands out: a record whose moves are to be guessed, and a named set of records.
//! Tags say both, so every format carries them.

use super::edit::{MAX_TAG, MAX_TAGS};
use super::{Format, GameTree, Problem, Record, Written, link, pack, tag};
use janggi_rules::Move;

pub const MAX_SET_RECORDS: usize = 100;
/// Of a set's packed records together.
const MAX_SET_BYTES: usize = 2_000_000;
/// In characters. Some browsers refuse an address that is much longer.
const MAX_SET_LINK: usize = 60_000;

impl Record {
    /// The moves to its first question, if its moves are to be guessed.
    pub fn guessed_from(&self) -> Option<Vec<Move>> {
        self.place_in_tag(tag::GUESS)
    }

    /// The same record, with its moves to be guessed from where it opens.
    pub fn into_guess(mut self) -> Record {
        self.tag_opening(tag::GUESS);
        self
    }

    pub fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|(other, _)| other != name);
    }

    /// Whether the tags that hand it out would leave it within the limit.
    pub fn can_be_handed_out(&self) -> bool {
        self.tags.len() + 3 <= MAX_TAGS
    }

    /// A tag names a position by its number: the start is 0, and a line comes before its side lines.
    fn place_in_tag(&self, name: &str) -> Option<Vec<Move>> {
        let node = self.tree.subtree(GameTree::ROOT).nth(self.tag(name)?.parse().unwrap_or(0));
        Some(self.tree.moves(node.unwrap_or(GameTree::ROOT)))
    }

    fn tag_opening(&mut self, name: &str) {
        let opening = self.tree.nearest(&self.opens_at);
        let number = self.tree.subtree(GameTree::ROOT).take_while(|&it| it != opening).count();
        self.remove_tag(name);
        self.tags.push((name.to_owned(), number.to_string()));
    }
}

/// Records in order, each with the position that it opens at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordSet {
    pub name: String,
    pub records: Vec<Record>,
}

impl RecordSet {
    /// `None` unless all the games are sound, name the same set, and are within its limits. It reads
    /// no further than the first that is not.
    pub fn read(games: impl Iterator<Item = Result<Record, Problem>>) -> Option<RecordSet> {
        let mut set = RecordSet { name: String::new(), records: Vec::new() };
        for game in games.take(MAX_SET_RECORDS + 1) {
            let mut record = game.ok()?;
            let name = record.tag(tag::SET).filter(|it| set.records.is_empty() || *it == set.name);
            set.name = name?.to_owned();
            let place = record.guessed_from().or(record.place_in_tag(tag::SET_PLACE));
            record.opens_at = place.unwrap_or_default();
            record.remove_tag(tag::SET);
            record.remove_tag(tag::SET_PLACE);
            set.records.push(record);
        }
        Some(set).filter(|set| !set.records.is_empty() && set.is_within_limits())
    }

    pub fn is_within_limits(&self) -> bool {
        self.name.chars().count() <= MAX_TAG
            && self.records.len() <= MAX_SET_RECORDS
            && self.records.iter().all(Record::can_be_handed_out)
            && self.records.iter().map(|it| pack(it).len()).sum::<usize>() <= MAX_SET_BYTES
    }

    fn tagged(&self) -> Vec<Record> {
        let tag = |record: &Record| {
            let mut record = record.clone();
            record.remove_tag(tag::SET);
            record.tags.push((tag::SET.to_owned(), self.name.clone()));
            record.tag_opening(tag::SET_PLACE);
            record
        };
        self.records.iter().map(tag).collect()
    }

    pub fn pgn(&self) -> Written {
        let mut file = Written { bytes: Vec::new(), lost: Vec::new() };
        for record in self.tagged() {
            let written = Format::Pgn.write(&record);
            file.bytes.extend(written.bytes);
            file.lost.extend(written.lost);
        }
        file
    }

    /// `#game=…`, unless that would be too long.
    pub fn link_fragment(&self) -> Option<String> {
        link::write_several(&self.tagged()).filter(|link| link.len() <= MAX_SET_LINK)
    }
}
