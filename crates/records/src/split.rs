//! Cuts a text into games, and a game into tags, comments and the text between. All formats
//! share this much.

use std::borrow::Cow;

use super::edit::MAX_TAGS;
use super::statement::{self, Statement};
use super::{Cause, MAX_TEXT, MAX_TREE_MOVES, tags};

const QUOTES: [char; 3] = ['"', '“', '”'];
/// With room for those that give the start, the rule set and the result.
const MAX_RAW_TAGS: usize = MAX_TAGS + 20;
/// Comments and the texts between them. Only a game with too many notes has more.
const MAX_PARTS: usize = 2 * (MAX_TEXT + MAX_TREE_MOVES);
/// In bytes.
const LONG_LINE: usize = 500;
const LONGEST_ADDRESS: usize = 16_000;

pub enum Part<'a> {
    Text(Cow<'a, str>),
    Comment(&'a str),
}

#[derive(Default)]
pub struct RawGame<'a> {
    pub tags: Vec<(&'a str, Cow<'a, str>)>,
    pub body: Vec<Part<'a>>,
    /// Whether a tag was written in brackets. The others come from statements.
    pub has_brackets: bool,
    /// Whether its moves are an engine's, as in a UCI line.
    pub is_uci: bool,
    /// The code of the link that is the whole game.
    pub link: Option<&'a str>,
    pub fault: Option<Cause>,
    /// Whether more text might have changed where it ends.
    pub met_end: bool,
}

impl RawGame<'_> {
    /// The first with that name that is not empty.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let is_it = |(known, value): &&(&str, Cow<str>)| {
            known.eq_ignore_ascii_case(name) && !value.is_empty()
        };
        self.tags.iter().find(is_it).map(|(_, value)| &**value)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.body
            .iter()
            .filter_map(|part| if let Part::Text(text) = part { Some(&**text) } else { None })
    }

    pub fn is_garbled(&self) -> bool {
        let tags = self.tags.iter().flat_map(|(name, value)| [*name, value]);
        tags.chain(self.texts()).any(|text| text.contains(char::REPLACEMENT_CHARACTER))
    }

    pub fn states_start(&self) -> bool {
        self.tags.iter().any(|(name, value)| tags::is_stated_by(name, value))
    }
}

enum Delimiter<'a> {
    Comment,
    LineComment,
    Tag(&'a str, Cow<'a, str>),
    Statement(Statement<'a>),
    End,
}

#[derive(Default)]
struct Splitter<'a> {
    game: RawGame<'a>,
    has_words: bool,
    has_fields: bool,
    /// Whether a FEN, an address or a UCI line began it.
    is_loose: bool,
    /// Where the last blank line among the tags was: the text, and how many tags and parts precede
    /// it.
    gap: Option<(&'a str, usize, usize)>,
}

/// Takes one game, or one stretch of other text, off the front. `variant` is the last that a UCI
/// command has set. With `is_begun`, the text starts among a game's moves.
pub fn next_game<'a>(
    rest: &mut &'a str,
    variant: &mut Option<String>,
    is_begun: bool,
) -> RawGame<'a> {
    let mut splitter = Splitter { has_words: is_begun, ..Splitter::default() };
    while splitter.advance(rest, variant) {
        if splitter.game.body.len() > MAX_PARTS {
            splitter.game.body.truncate(MAX_PARTS);
            splitter.game.fault = Some(Cause::TooMuchText);
        }
    }
    splitter.game.met_end |= rest.is_empty();
    splitter.game
}

impl<'a> Splitter<'a> {
    /// Takes the text up to the next mark, and the mark if it is this game's. Returns whether the
    /// game goes on.
    fn advance(&mut self, rest: &mut &'a str, variant: &mut Option<String>) -> bool {
        let (at, mark, mut after) = self.next_mark(rest);
        let (text, marked) = rest.split_at(at);
        *rest = marked;
        let game = &mut self.game;
        if self.has_words || has_words(text) {
            self.has_words = true;
            game.body.push(Part::Text(text.into()));
        } else if !game.tags.is_empty() && text.bytes().filter(|&byte| byte == b'\n').count() > 1 {
            self.gap = Some((marked, game.tags.len(), game.body.len()));
        }
        let is_blank = !self.has_words && game.tags.is_empty();
        match mark {
            Delimiter::Comment => {
                let text;
                (text, after, game.met_end) = comment(after);
                game.body.extend(text.map(Part::Comment));
                if text.is_none() {
                    game.fault.get_or_insert(Cause::UnclosedComment);
                    *rest = after;
                    return false;
                }
            }
            Delimiter::LineComment => {
                let text;
                (text, after) = after.split_at(after.find('\n').unwrap_or(after.len()));
                game.body.push(Part::Comment(text));
            }
            Delimiter::Tag(name, value) if !self.has_words && !self.is_loose => {
                if !std::mem::replace(&mut game.has_brackets, true) && !game.states_start() {
                    // Such fields were a title.
                    (game.tags, self.gap, self.has_fields) = (Vec::new(), None, false);
                }
                if !self.add_tag(name, value, rest) {
                    return false;
                }
            }
            Delimiter::Statement(Statement::Field(name, value))
                if !self.has_words || tags::may_follow_moves(name) =>
            {
                self.has_fields = true;
                if !self.add_tag(name, value.into(), rest) {
                    return false;
                }
            }
            Delimiter::Statement(Statement::Link(code)) if is_blank => {
                game.link = Some(code);
                *rest = after;
                return false;
            }
            Delimiter::Statement(Statement::Variant(name)) if is_blank => {
                *variant = Some(name.to_owned())
            }
            Delimiter::Statement(Statement::Start(start))
                if !self.has_words && game.tag(tags::FEN).is_none() =>
            {
                (self.is_loose, game.is_uci) = (!game.has_brackets, start.has_moves);
                game.tags.push((tags::FEN, start.fen.into()));
                let names_rules =
                    |(name, _): &(&str, _)| [tags::VARIANT, tags::RULE_SET].contains(name);
                let variant = variant.clone().filter(|_| !start.tags.iter().any(names_rules));
                game.tags.extend(variant.map(|name| (tags::VARIANT, name.into())));
                game.tags.extend(start.tags);
                self.has_words = start.moves.is_some();
                game.body.extend(start.moves.map(|moves| Part::Text(moves.into())));
            }
            Delimiter::Tag(..) | Delimiter::Statement(_) | Delimiter::End => return false,
        }
        *rest = after;
        true
    }

    /// Returns whether the tag is this game's. If not, `rest` may be put back to where the next
    /// began.
    fn add_tag(&mut self, name: &'a str, value: Cow<'a, str>, rest: &mut &'a str) -> bool {
        let game = &mut self.game;
        // A forfeited game has no moves, so only a repeated tag shows where the next begins.
        match (game.tags.iter().position(|(known, _)| *known == name), self.gap) {
            (Some(first), Some((next, tags, parts)))
                if first < tags && !self.has_words && !next.starts_with('{') =>
            {
                game.tags.truncate(tags);
                game.body.truncate(parts);
                *rest = next;
                return false;
            }
            (Some(0), _) => return false,
            _ if game.tags.len() >= MAX_RAW_TAGS => game.fault = Some(Cause::TooManyTags),
            _ => game.tags.push((name, value)),
        }
        true
    }

    /// Where the next mark starts, and what follows it; for a comment, what follows its opening.
    fn next_mark(&self, text: &'a str) -> (usize, Delimiter<'a>, &'a str) {
        let in_pgn = self.game.has_brackets
            && self.game.tags.first().is_some_and(|(name, _)| name.is_ascii());
        let (mut from, mut seen_words) = (0, self.has_words);
        loop {
            let (length, may_state) = stretch(&text.as_bytes()[from..]);
            let any_field = self.has_fields && !seen_words;
            match may_state.then(|| statement::find(&text[from..], length, any_field)).flatten() {
                // A bare FEN among a game's moves starts nothing.
                Some((at, Statement::Start(start), _))
                    if !start.has_moves && self.game.has_brackets && (at > 0 || seen_words) => {}
                Some((at, statement, after)) => {
                    return (from + at, Delimiter::Statement(statement), after);
                }
                None => {}
            }
            let at = from + length;
            match text.as_bytes().get(at) {
                None => return (at, Delimiter::End, ""),
                Some(b'{') => return (at, Delimiter::Comment, &text[at + 1..]),
                Some(b';') if in_pgn => return (at, Delimiter::LineComment, &text[at + 1..]),
                Some(b'[') => {
                    if let Some((name, value, after)) = tag(&text[at..]) {
                        return (at, Delimiter::Tag(name, value), after);
                    }
                }
                Some(_) => {}
            }
            seen_words = seen_words || has_words(&text[from..at]);
            from = at + 1;
        }
    }
}

fn has_words(text: &str) -> bool {
    text.contains(|c: char| c.is_alphanumeric() || c == '(')
}

/// How far it is to the line's end or to what may be a mark, and whether a statement could be on
/// the way. Every statement has one of a few bytes that a line of moves lacks.
fn stretch(bytes: &[u8]) -> (usize, bool) {
    const STOP: u8 = 1;
    const HINT: u8 = 2;
    const KINDS: [u8; 256] = {
        let mut kinds = [0; 256];
        let mut byte = 0;
        while byte < kinds.len() {
            kinds[byte] = match byte as u8 {
                b'\n' | b'[' | b'{' | b';' => STOP,
                // The last is the start of a full-width colon.
                b':' | b'/' | b'=' | b's' | 0xef => HINT,
                _ => 0,
            };
            byte += 1;
        }
        kinds
    };
    let mut seen = 0;
    let mut stops = |byte: u8| {
        seen |= KINDS[usize::from(byte)];
        seen & STOP != 0
    };
    // An endless line of statements must not be searched to its end for each of them.
    let (head, tail) = bytes.split_at(bytes.len().min(LONG_LINE));
    let stop = head.iter().position(|&byte| stops(byte)).or_else(|| {
        let is_gap = |at, byte: u8| byte == b' ' || at > LONGEST_ADDRESS && byte.is_ascii();
        let stop = tail.iter().enumerate().position(|(at, &byte)| stops(byte) || is_gap(at, byte));
        stop.map(|at| LONG_LINE + at)
    });
    (stop.unwrap_or(bytes.len()), seen & HINT != 0)
}

/// A comment, what follows it, and whether the search met the text's end. One that is never closed
/// ends at the next game's tags.
fn comment(inside: &str) -> (Option<&str>, &str, bool) {
    let mut from = 0;
    loop {
        let brace = memchr::memchr2(b'{', b'}', &inside.as_bytes()[from..]);
        let end = brace.map_or(inside.len(), |at| from + at);
        if inside[end..].starts_with('}') {
            return (Some(&inside[..end]), &inside[end + 1..], false);
        }
        let mut lines = inside[from..end]
            .match_indices('\n')
            .map(|(at, _)| inside[from + at + 1..].trim_start_matches([' ', '\t']));
        match lines.find(|line| tag(line).is_some()) {
            None if brace.is_some() => from = end + 1,
            next_game => return (None, next_game.unwrap_or_default(), brace.is_none()),
        }
    }
}

/// The name and value of a tag at the very start, and what follows it.
fn tag(text: &str) -> Option<(&str, Cow<'_, str>, &str)> {
    let is_space = |c: char| c.is_whitespace() && c != '\n';
    let inside = text.strip_prefix('[')?.trim_start_matches(is_space);
    let ends_name =
        |c: char| c.is_whitespace() || matches!(c, '[' | ']' | '{' | '}') || QUOTES.contains(&c);
    let (name, after) = inside.split_at(inside.find(ends_name).filter(|&length| length > 0)?);
    let quoted = after.trim_start_matches(is_space).strip_prefix(QUOTES)?;
    let value = |end: usize| {
        // PGN has escapes, and .gib has none.
        let value = quoted[..end].trim();
        if name.is_ascii() && value.contains('\\') {
            without_backslashes(value).into()
        } else {
            value.into()
        }
    };
    // The usual case, without a look at each character.
    if let Some(end) = memchr::memchr3(b']', b'\\', b'\n', quoted.as_bytes())
        && quoted.as_bytes()[..=end].ends_with(b"\"]")
    {
        return Some((name, value(end - 1), &quoted[end + 1..]));
    }
    let mut characters = quoted.char_indices();
    while let Some((at, character)) = characters.next().filter(|&(_, character)| character != '\n')
    {
        let after = || &quoted[at + character.len_utf8()..];
        if character == '\\'
            && name.is_ascii()
            && after().starts_with(['"', '\\'])
            && !after().starts_with("\"]\n")
        {
            characters.next();
        } else if QUOTES.contains(&character)
            && let Some(after) = after().trim_start_matches(is_space).strip_prefix(']')
        {
            return Some((name, value(at), after));
        }
    }
    // Its closing quote or bracket is missing.
    let (line, after) = quoted.split_at(quoted.find('\n').unwrap_or(quoted.len()));
    Some((name, value(line.trim_end_matches([']', '"', ' ']).len()), after))
}

fn without_backslashes(value: &str) -> String {
    let mut characters = value.chars().peekable();
    std::iter::from_fn(|| match characters.next()? {
        '\\' => characters.next_if(|next| matches!(next, '"' | '\\')).or(Some('\\')),
        other => Some(other),
    })
    .collect()
}
