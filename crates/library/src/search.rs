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

/// In lower case, and with one form for what is written in several ways. Volumes store text so.
pub(super) fn fold(text: &str) -> String {
    let fold_one = |character: char| match character {
        '.' | '/' => '-',
        _ => character,
    };
    // NFC also merges the codes that Korean has for each reading of one hanja.
    let composed = composed(text);
    composed.as_deref().unwrap_or(text).chars().flat_map(char::to_lowercase).map(fold_one).collect()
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

/// Korean is typed both with and without its spaces.
fn squeezed(phrase: &str) -> String {
    phrase.chars().filter(|&character| character.is_alphanumeric()).collect()
}

struct Term {
    text: Finder<'static>,
    facets: Facets,
}

impl Term {
    fn is_in(&self, text: &str) -> bool {
        self.text.find(text.as_bytes()).is_some()
    }
}

#[derive(Default)]
pub struct Query(Vec<Term>);

impl Query {
    pub fn new(typed: &str, vocabulary: &Vocabulary) -> Query {
        let folded = fold(typed);
        let words = folded.split(|it: char| it.is_whitespace() || it == ',');
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(MAX_WORDS).collect();
        let (mut rest, mut terms) = (&words[..], Vec::new());
        while !rest.is_empty() {
            let phrase = (1..=rest.len().min(LONGEST_PHRASE)).rev().find_map(|length| {
                Some((length, *vocabulary.0.get(&squeezed(&rest[..length].concat()))?))
            });
            let (length, facets) = phrase.unwrap_or((1, Facets::default()));
            terms.push(Term { text: Finder::new(&rest[..length].join(" ")).into_owned(), facets });
            rest = &rest[length..];
        }
        Query(terms)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn finds(&self, entry: &LibraryEntry) -> bool {
        self.0.iter().all(|it| entry.facets.has_any(it.facets) || it.is_in(&entry.text))
    }

    /// For what has only a name.
    pub fn finds_name(&self, name: &str) -> bool {
        let name = fold(name);
        self.0.iter().all(|term| term.is_in(&name))
    }
}
