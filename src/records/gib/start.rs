//! The starting position: two arrangements, or a whole board.

use super::{side_name, side_named};
use crate::records::notation::{HANGUL, HANJA, role_named, symbol};
use crate::records::split::RawGame;
use crate::records::writing::Page;
use crate::records::{Cause, Problem};
use crate::rules::{Arrangement, FenError, Point, Position, Role, Side};

const BOARD: &str = "판";
pub const TAGS: [&str; 5] = ["초차림", "초포진", "한차림", "한포진", BOARD];

/// Files b, c, g and h for both sides, so Han's is the reverse of how Han sees it.
fn listed(side: Side, arrangement: Arrangement) -> [Role; 4] {
    let mut roles = arrangement.roles();
    if side == Side::Han {
        roles.reverse();
    }
    roles
}

/// One position, unless an arrangement is not given.
pub fn candidates(raw: &RawGame) -> Result<Vec<Position>, Problem> {
    if let Some(text) = raw.tag(&[BOARD]).filter(|text| !text.is_empty()) {
        return board(text)
            .map(|position| vec![position])
            .map_err(|error| Problem::of_start(text, Cause::Position(error)));
    }
    let [cho, han] = Side::ALL.map(|side| {
        let text = raw.tag(&TAGS[2 * side as usize..][..2]).unwrap_or_default();
        let roles: Vec<Role> = text.chars().filter_map(role_named).collect();
        let fits = |&arrangement: &Arrangement| {
            matches!(text, "" | "미상") || roles == listed(side, arrangement)
        };
        let fitting: Vec<Arrangement> = Arrangement::ALL.into_iter().filter(fits).collect();
        if fitting.is_empty() {
            Err(Problem::of_start(text, Cause::Arrangement))
        } else {
            Ok(fitting)
        }
    });
    let han = han?;
    Ok(cho?
        .into_iter()
        .flat_map(|cho| han.iter().map(move |&han| Position::start(cho, han)))
        .collect())
}

fn board(text: &str) -> Result<Position, FenError> {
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

pub fn write(page: &mut Page, start: &Position) {
    let Some(arrangements) = start.arrangements() else {
        let rows: Vec<String> = (0..10).map(|rank| row(start, rank)).collect();
        return page.tag(BOARD, &format!("{} {} 접장기", rows.join("/"), side_name(start.turn())));
    };
    for (side, arrangement) in Side::ALL.into_iter().zip(arrangements) {
        let text = String::from_iter(listed(side, arrangement).map(|role| HANGUL[role as usize]));
        page.tag(TAGS[2 * side as usize], &text);
    }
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
