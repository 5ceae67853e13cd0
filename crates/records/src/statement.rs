//! Lines that state something about a game without being a tag: a link, a FEN or EPD, an address,
//! a UCI command, or a field such as `상차림: …`.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::epd::{self, Epd};
use super::fen::{self, Fen};
use super::prose::looks_like_content;
use super::{link, tags};
use janggi_rules::{Position, Side};

const LONGEST_FIELD_NAME: usize = 30;

pub enum Statement<'a> {
    /// What follows a link's mark.
    Link(&'a str),
    Field(&'a str, &'a str),
    /// The rule set of the positions that follow.
    Variant(&'a str),
    Start(StatedStart<'a>),
}

#[derive(Default)]
pub struct StatedStart<'a> {
    pub fen: String,
    pub tags: Vec<(&'a str, Cow<'a, str>)>,
    /// The moves that an address or an EPD holds.
    pub moves: Option<String>,
    /// Whether the word `moves` follows, or it holds some.
    pub has_moves: bool,
}

/// Looks in the first `length` bytes, which are on one line. Gives where the statement starts, and
/// what follows it. `any_field` is for a heading that is known to be made of fields.
pub fn find(text: &str, length: usize, any_field: bool) -> Option<(usize, Statement<'_>, &str)> {
    let head = &text[..length];
    if let Some(at) = head.find(link::MARK) {
        let (code, after) = link::split(&text[at + link::MARK.len()..]);
        return Some((label_start(head, at), Statement::Link(code), after));
    } else if let Some((at, start, after)) = address(text, head).or_else(|| position(text, head)) {
        return Some((label_start(head, at), Statement::Start(start), after));
    } else if let Some((_, option)) = head.split_once("setoption name UCI_Variant value ") {
        return Some((0, Statement::Variant(option.trim()), &text[length..]));
    }
    let (name, _) = head.split_once([':', '：'])?;
    let is_word = |name: &str| {
        (1..LONGEST_FIELD_NAME).contains(&name.len()) && name.chars().all(char::is_alphabetic)
    };
    let value = text[name.len()..].trim_start_matches([':', '：']);
    let name = name.trim();
    (tags::is_field(name) || tags::is_korean_tag(name) || any_field && is_word(name)).then(|| {
        let (value, after) = value.split_at(value.find('\n').unwrap_or(value.len()));
        (0, Statement::Field(name, value.trim()), after)
    })
}

/// Words before a statement are its label, unless they are moves.
fn label_start(head: &str, at: usize) -> usize {
    let label = head[..at].trim_end_matches(|c: char| !c.is_whitespace());
    if label.split_whitespace().any(looks_like_content) { label.len() } else { 0 }
}

/// As in `https://www.pychess.org/analysis/janggi?fen=…`.
fn address<'a>(text: &'a str, head: &str) -> Option<(usize, StatedStart<'a>, &'a str)> {
    let at = head.find("?fen=").or_else(|| head.find("&fen="))?;
    let begin = head[..at].trim_end_matches(|c: char| !c.is_whitespace()).len();
    let ends = |c: char| c.is_whitespace() || "\"'<>)#".contains(c);
    let end = head[at..].find(ends).map_or(head.len(), |length| at + length);
    let (path, query) = head[begin..end].split_once('?')?;
    let value = |name: &str| {
        let value = query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
        Some(percent_decode_str(value).decode_utf8_lossy().replace(['_', '+', ','], " "))
    };
    let mut path = path.split('/').skip_while(|part| !["analysis", "editor"].contains(part));
    let variant = value("variant").or(path.nth(1).filter(|it| !it.is_empty()).map(str::to_owned));
    let moves = value("moves").or(value("pgn")).map(|moves| format!("moves {moves}\n"));
    let mut fen = value("fen")?;
    let mut after = &text[end..];
    // A browser may show the address with its spaces.
    if fen::find(&head[at..]) == Some("?fen=".len()) && !fen.contains(' ') && after.starts_with(' ')
    {
        let whole = &text[at + "?fen=".len()..];
        let rest = Fen::split(whole).rest;
        if rest.len() < after.len() {
            (fen, after) = (whole[..whole.len() - rest.len()].to_owned(), rest);
        }
    }
    if let Some(first) = value("first").filter(|it| !it.is_empty()) {
        fen = with_turn(fen, &first.to_lowercase());
    }
    let tags = [(tags::VARIANT, variant), (tags::RULE_SET, value("rules"))];
    let tags = tags.into_iter().filter_map(|(name, it)| Some((name, it?.into()))).collect();
    Some((at, StatedStart { fen, tags, has_moves: moves.is_some(), moves }, after))
}

/// A side that is unknown, or that the FEN contradicts, is put where it will be reported as unused.
fn with_turn(fen: String, first: &str) -> String {
    let (side, letter) = match first {
        "cho" | "초" | "w" | "white" | "blue" => (Side::Cho, 'w'),
        "han" | "한" | "b" | "black" | "red" => (Side::Han, 'b'),
        _ => return format!("{fen} (first={first})"),
    };
    let stated = Fen::split(fen.trim());
    if !stated.has_turn() {
        format!("{} {letter}", stated.board)
    } else if stated.position().is_ok_and(|position| position.turn() != side) {
        format!("{fen} (first={first})")
    } else {
        fen
    }
}

/// A FEN: alone, in an EPD or in a UCI `position` command.
fn position<'a>(text: &'a str, head: &str) -> Option<(usize, StatedStart<'a>, &'a str)> {
    let is_in_address = |at: usize| {
        let word = head[..at].rsplit(char::is_whitespace).next().unwrap_or_default();
        word.contains("://") && !word.ends_with('=')
    };
    let (at, fen, after) = if let Some(at) = fen::find(head).filter(|&at| !is_in_address(at)) {
        let after = Fen::split(&text[at..]).rest;
        (at, text[at..text.len() - after.len()].to_owned(), after)
    } else {
        let at = head.find("startpos")?;
        let after = &text[at + "startpos".len()..];
        let is_command = head[..at].trim_end().ends_with("position") || starts_moves(after);
        (at, is_command.then(|| Position::default().to_string())?, after)
    };
    if let Some((Epd { solution, tags }, after)) = epd::read(after) {
        let moves = solution.map(|moves| format!("moves {moves}\n"));
        return Some((at, StatedStart { fen, tags, has_moves: moves.is_some(), moves }, after));
    }
    Some((at, StatedStart { fen, has_moves: starts_moves(after), ..StatedStart::default() }, after))
}

fn starts_moves(text: &str) -> bool {
    text.trim_start().starts_with("moves")
}
