//! EPD: a FEN, and then fields such as `;variant janggi;pv a3a10,d10d9`, as puzzles are written.

use std::borrow::Cow;

use super::edit::MAX_TAGS;
use super::tags::VARIANT;

/// Without one of these, what follows a FEN is only a remark.
const KNOWN: [&str; 6] = ["variant", "pv", "bm", "id", "dm", "eval"];
/// In bytes. An endless line must not be searched to its end for each FEN on it.
const LONGEST: usize = 100_000;

pub struct Epd<'a> {
    pub solution: Option<&'a str>,
    /// The other fields.
    pub tags: Vec<(&'a str, Cow<'a, str>)>,
}

/// Reads the rest of a FEN's line, and gives what follows it.
pub fn read<'a>(text: &'a str) -> Option<(Epd<'a>, &'a str)> {
    let first = text.trim_start_matches([' ', '\t', ';']);
    let is_named = |name: &&str| first.strip_prefix(name).is_some_and(|it| it.starts_with(' '));
    if !text.trim_start_matches([' ', '\t']).starts_with(';') && !KNOWN.iter().any(is_named) {
        return None;
    }
    let head = &text[..text.floor_char_boundary(LONGEST)];
    let (line, after) = text.split_at(head.find('\n').unwrap_or(head.len()));
    let mut is_quoted = false;
    let ends_field = |character| {
        is_quoted ^= character == '"';
        character == ';' && !is_quoted
    };
    let fields = line.split(ends_field).map(str::trim).filter(|field| !field.is_empty());
    let fields = fields.map(|field| field.split_once(char::is_whitespace).unwrap_or((field, "")));
    let fields = Vec::from_iter(fields.take(2 * MAX_TAGS).map(|(name, it)| (name, it.trim())));
    let value = |wanted| fields.iter().find(|&&(name, _)| name == wanted).map(|&(_, it)| it);
    KNOWN.into_iter().find_map(value)?;

    let first_of = |moves: &'a str| moves.split([' ', ',']).next();
    // Several best moves are alternatives, and no line.
    let solution = value("pv").or(value("bm").and_then(first_of));
    let tags = fields.iter().filter_map(|&(name, value)| match name {
        "pv" => None,
        "bm" if Some(value) == solution.and_then(first_of) => None,
        "variant" => Some((VARIANT, value.into())),
        _ => Some((name, value.trim_matches('"').into())),
    });
    Some((Epd { solution, tags: tags.collect() }, after))
}
