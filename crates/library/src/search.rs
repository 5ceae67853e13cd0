//! What is typed into a search field. Every word or phrase must be in one of a game's tags, or
//! name something that is true of it.

use std::collections::HashMap;

use memchr::memmem::Finder;

use super::{Facet, Facets, LibraryEntry};
use janggi_records::composed;

/// In words.
const LONGEST_PHRASE: usize = 4;
/// So that a pasted page is searched as quickly as a name. No game has this many different ones.
const MAX_WORDS: usize = 100;
/// What is typed between the names of two players.
const VERSUS: [&str; 7] = ["vs", "v", "versus", "대", "對", "対", "对"];

/// In lower case, and with one form for what is written in several ways. Games store text so.
pub(super) fn fold(text: &str) -> String {
    let fold_one = |character: char| match character {
        '.' | '/' | '_' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ff0d}' => '-',
        '\u{a0}' | '\u{3000}' => ' ',
        _ => character,
    };
    // NFC also merges the codes that Korean has for each reading of one hanja.
    let composed = composed(text);
    composed.as_deref().unwrap_or(text).chars().flat_map(char::to_lowercase).map(fold_one).collect()
}

/// Splits a folded text at its spaces and hyphens, but for those within a date or a score.
fn pieces(folded: &str) -> impl Iterator<Item = &str> {
    let (bytes, mut start) = (folded.as_bytes(), 0);
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let gaps = memchr::memchr2_iter(b' ', b'-', bytes)
        .filter(move |&at| !(is_digit(at.wrapping_sub(1)) && is_digit(at + 1)));
    gaps.chain([bytes.len()]).map(move |end| &folded[std::mem::replace(&mut start, end + 1)..end])
}

/// A name is typed both with and without its spaces, so it is searched without them.
pub(super) fn joined(folded: &str) -> String {
    let mut joined = String::with_capacity(folded.len());
    joined.extend(pieces(folded));
    joined
}

/// The names of results, arrangements and formations, in every language.
#[derive(Default)]
pub struct Vocabulary(HashMap<String, Facets>);

impl Vocabulary {
    /// A phrase that is given again finds the games that have any of its facets.
    pub fn add(&mut self, phrase: &str, facet: Facet) {
        let facets = self.0.entry(squeezed(&fold(phrase))).or_default();
        *facets = *facets | Facets::from_iter([facet]);
    }
}

fn squeezed(phrase: &str) -> String {
    joined(phrase).chars().filter(|&it| it.is_alphanumeric() || it == '-').collect()
}

struct Term {
    /// Absent for a score such as `1-0`, which many dates hold too.
    text: Option<Finder<'static>>,
    facets: Facets,
}

impl Term {
    fn is_in(&self, text: &str) -> bool {
        self.text.as_ref().is_some_and(|finder| finder.find(text.as_bytes()).is_some())
    }
}

#[derive(Default)]
pub struct Query(Vec<Term>);

impl Query {
    pub fn new(typed: &str, vocabulary: &Vocabulary) -> Query {
        let folded = fold(typed);
        let words = folded.split(|it: char| it.is_whitespace() || it == ',').flat_map(pieces);
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(MAX_WORDS).collect();
        let (mut rest, mut terms) = (&words[..], Vec::new());
        while !rest.is_empty() {
            let phrase = (1..=rest.len().min(LONGEST_PHRASE)).rev().find_map(|length| {
                Some((length, *vocabulary.0.get(&squeezed(&rest[..length].concat()))?))
            });
            let (length, facets) = phrase.unwrap_or((1, Facets::default()));
            let text = rest[..length].concat();
            let is_score = phrase.is_some() && !text.contains(char::is_alphabetic);
            if terms.is_empty() || !VERSUS.contains(&text.as_str()) {
                let text = (!is_score).then(|| Finder::new(&text).into_owned());
                terms.push(Term { text, facets });
            }
            rest = &rest[length..];
        }
        Query(terms)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn finds(&self, entry: &LibraryEntry) -> bool {
        self.finds_beside(entry, 0)
    }

    /// The same, where the terms with these bits have been found elsewhere.
    pub(super) fn finds_beside(&self, entry: &LibraryEntry, found: u128) -> bool {
        self.0.iter().enumerate().all(|(index, term)| {
            found >> index & 1 == 1 || entry.facets.has_any(term.facets) || term.is_in(&entry.text)
        })
    }

    pub fn finds_name(&self, name: &str) -> bool {
        self.is_met_by(self.terms_in(name))
    }

    /// A bit for each term that a file's name holds.
    pub(super) fn terms_in(&self, name: &str) -> u128 {
        let name = joined(&fold(name));
        self.0.iter().rev().fold(0, |found, term| found << 1 | u128::from(term.is_in(&name)))
    }

    pub(super) fn is_met_by(&self, found: u128) -> bool {
        found.count_ones() as usize == self.0.len()
    }
}
