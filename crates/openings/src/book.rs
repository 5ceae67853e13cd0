//! assets/openings.tsv: the moves of a large collection of games, by position.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Counts, Tally, key};
use janggi_rules::{Move, Position};

/// A position and its mirror are listed under one of the two.
pub struct Book(HashMap<u64, Vec<(Move, Counts)>>);

impl Book {
    /// For the engine. The page itself fetches the file when the explorer is opened.
    pub fn built_in() -> &'static Book {
        static BOOK: LazyLock<Book> = LazyLock::new(|| {
            Book::parse(include_bytes!("../../../assets/openings.tsv"))
                .expect("openings.tsv is whole")
        });
        &BOOK
    }

    /// `None` if any row is damaged.
    pub fn parse(bytes: &[u8]) -> Option<Book> {
        let mut positions: HashMap<u64, Vec<_>> = HashMap::new();
        for row in str::from_utf8(bytes).ok()?.lines().skip(1) {
            let cells: Vec<&str> = row.split('\t').collect();
            let [fen, mv, games, cho, han] = cells[..] else { return None };
            let (games, won) = (games.parse().ok()?, [cho.parse::<u32>().ok()?, han.parse().ok()?]);
            won[0].checked_add(won[1]).filter(|&decided| decided <= games)?;
            let moves = positions.entry(key::of(&fen.parse().ok()?)).or_default();
            moves.push((mv.parse().ok()?, Counts { games, won }));
        }
        (!positions.is_empty()).then_some(Book(positions))
    }

    pub fn tally(&self, position: &Position) -> Tally {
        let mut tally = Tally::new(position);
        if let Some(moves) = self.0.get(&key::of(position)) {
            moves.iter().for_each(|&(mv, counts)| tally.add(mv, counts));
        } else if let Some(moves) = self.0.get(&key::of_mirror(position)) {
            moves.iter().for_each(|&(mv, counts)| tally.add(key::mirror_move(mv), counts));
        }
        tally
    }
}
