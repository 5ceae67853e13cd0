//! Cuts a file into games, and a game into tags, comments and the text between. .gib and PGN
//! share this much.

use super::edit::MAX_TAGS;

const OPENING_QUOTES: [char; 3] = ['"', '“', '”'];

pub enum Part<'a> {
    Text(&'a str),
    Comment(&'a str),
}

#[derive(Default)]
pub struct RawGame<'a> {
    pub tags: Vec<(&'a str, String)>,
    pub body: Vec<Part<'a>>,
    pub unclosed_comment: bool,
}

impl<'a> RawGame<'a> {
    pub fn tag(&self, names: &[&str]) -> Option<&str> {
        let is_named = |name: &str| names.iter().any(|wanted| wanted.eq_ignore_ascii_case(name));
        self.tags.iter().find(|(name, _)| is_named(name)).map(|(_, value)| value.as_str())
    }

    pub fn texts(&self) -> impl Iterator<Item = &'a str> {
        self.body
            .iter()
            .filter_map(|part| if let Part::Text(text) = part { Some(*text) } else { None })
    }
}

pub fn next_game<'a>(rest: &mut &'a str) -> RawGame<'a> {
    let mut game = RawGame::default();
    let mut has_words = false;
    // Where the last blank line among the tags was: the text, and how many tags and parts precede it.
    let mut gap = None;
    loop {
        let in_pgn = game.tags.first().is_some_and(|(name, _)| name.is_ascii());
        let (text, marked) = rest.split_at(next_mark(rest, in_pgn));
        *rest = marked;
        if text.chars().any(char::is_alphanumeric) || has_words {
            has_words = true;
            game.body.push(Part::Text(text));
        } else if !game.tags.is_empty() && text.matches('\n').count() > 1 {
            gap = Some((marked, game.tags.len(), game.body.len()));
        }
        if let Some(inside) = marked.strip_prefix('{') {
            let (comment, after) = comment(inside);
            *rest = after;
            game.body.extend(comment.map(Part::Comment));
            if comment.is_none() {
                game.unclosed_comment = true;
                return game;
            }
        } else if let Some(inside) = marked.strip_prefix(';') {
            let (comment, after) = inside.split_once('\n').unwrap_or((inside, ""));
            game.body.push(Part::Comment(comment));
            *rest = after;
        } else if let Some((name, value, after)) =
            tag(marked).filter(|_| !has_words && game.tags.len() < MAX_TAGS)
        {
            // A forfeited game has no moves, so only a repeated tag shows where the next begins.
            match (game.tags.iter().position(|(known, _)| *known == name), gap) {
                (Some(first), Some((next, tags, parts)))
                    if first < tags && !next.starts_with('{') =>
                {
                    game.tags.truncate(tags);
                    game.body.truncate(parts);
                    *rest = next;
                    return game;
                }
                (Some(0), _) => return game,
                _ => game.tags.push((name, value)),
            }
            *rest = after;
        } else {
            return game;
        }
    }
}

/// Where the next comment or tag starts, or the end.
fn next_mark(text: &str, in_pgn: bool) -> usize {
    let is_mark = |&(at, byte): &(usize, u8)| match byte {
        b'[' => tag(&text[at..]).is_some(),
        _ => byte == b'{' || byte == b';' && in_pgn,
    };
    text.bytes().enumerate().find(is_mark).map_or(text.len(), |(at, _)| at)
}

/// A comment and what follows it. One that is never closed ends at the next game's tags.
fn comment(inside: &str) -> (Option<&str>, &str) {
    let mut from = 0;
    loop {
        let end = inside[from..].find(['{', '}']).map_or(inside.len(), |at| from + at);
        if inside[end..].starts_with('}') {
            return (Some(&inside[..end]), &inside[end + 1..]);
        }
        let mut lines = inside[from..end]
            .match_indices('\n')
            .map(|(at, _)| inside[from + at + 1..].trim_start_matches([' ', '\t']));
        match lines.find(|line| tag(line).is_some()) {
            None if end < inside.len() => from = end + 1,
            next_game => return (None, next_game.unwrap_or_default()),
        }
    }
}

/// The name and value of a tag at the very start, and what follows it.
fn tag(text: &str) -> Option<(&str, String, &str)> {
    let is_space = |c: char| c.is_whitespace() && c != '\n';
    let inside = text.strip_prefix('[')?.trim_start_matches(is_space);
    let ends_name =
        |c: char| c.is_whitespace() || "[]{}".contains(c) || OPENING_QUOTES.contains(&c);
    let (name, after) = inside.split_at(inside.find(ends_name).filter(|&length| length > 0)?);
    let quoted = after.trim_start_matches(is_space).strip_prefix(OPENING_QUOTES)?;
    let mut value = String::new();
    let mut characters = quoted.char_indices();
    while let Some((at, character)) = characters.next().filter(|&(_, character)| character != '\n')
    {
        let after = &quoted[at + character.len_utf8()..];
        // PGN has escapes, and .gib has none.
        if character == '\\'
            && name.is_ascii()
            && after.starts_with(['"', '\\'])
            && !after.starts_with("\"]\n")
        {
            value.extend(characters.next().map(|(_, escaped)| escaped));
        } else if OPENING_QUOTES.contains(&character)
            && let Some(after) = after.trim_start_matches(is_space).strip_prefix(']')
        {
            return Some((name, value.trim().to_owned(), after));
        } else {
            value.push(character);
        }
    }
    // Its closing quote or bracket is missing.
    let value = value.trim_end_matches([']', '"', ' ']).trim().to_owned();
    Some((name, value, &quoted[quoted.find('\n').unwrap_or(quoted.len())..]))
}
