//! A whole board, as the 판 tag has it.

use crate::notation::{HANGUL, HANJA, role_named, side_name, side_named, symbol};
use janggi_rules::{FenError, Point, Position, Side};

pub fn read(text: &str) -> Result<Position, FenError> {
    let mut words = text.split_whitespace();
    let mut ranks = Vec::new();
    for row in words.next().unwrap_or_default().split('/') {
        let (mut rank, mut width) = (String::new(), 0);
        for character in row.chars() {
            width += character.to_digit(10).unwrap_or(1);
            let letter = role_named(character).map(|role| char::from(b"KRCNBAP"[role as usize]));
            rank.push(match letter {
                Some(letter) if ('가'..='힣').contains(&character) => letter,
                Some(letter) => letter.to_ascii_lowercase(),
                None if character.is_ascii_digit() => character,
                None => return Err(FenError::Character(character)),
            });
        }
        // The trailing gap is usually left out, and may be cut short.
        let trailing = rank.chars().next_back().and_then(|last| last.to_digit(10));
        rank.truncate(rank.len() - usize::from(trailing.is_some()));
        let gap = 9u32.saturating_sub(width) + trailing.unwrap_or(0);
        ranks.push(if gap > 0 { format!("{rank}{gap}") } else { rank });
    }
    ranks.resize(ranks.len().max(10), "9".to_owned());
    ranks.reverse();
    let turn = words.find_map(|word| word.chars().next().and_then(side_named));
    format!("{} {}", ranks.join("/"), if turn == Some(Side::Han) { 'b' } else { 'w' }).parse()
}

pub fn write(position: &Position) -> String {
    let rows: Vec<String> = (0..10).map(|rank| row(position, rank)).collect();
    format!("{} {} 접장기", rows.join("/"), side_name(position.turn()))
}

fn row(position: &Position, rank: i8) -> String {
    let (mut text, mut gap) = (String::new(), 0);
    for piece in
        (0..9).filter_map(|file| Point::new(file, rank)).map(|point| position.piece_at(point))
    {
        let Some(piece) = piece else {
            gap += 1;
            continue;
        };
        text.extend(char::from_digit(std::mem::take(&mut gap), 10).filter(|&digit| digit != '0'));
        text.push(symbol(if piece.side == Side::Cho { HANGUL } else { HANJA }, piece));
    }
    text
}
