//! PGN as pychess writes it: Cho is White.

use super::notation::{algebraic, parse_algebraic};
use super::split::{Part, RawGame};
use super::writing::{Page, Written};
use super::{Cause, Problem, Record, Verdict, tag};
use crate::rules::{Position, RuleSet, Side};

/// The tags that PGN requires, with what stands for an unknown value.
const ROSTER: [(&str, &str); 6] = [
    (tag::EVENT, "?"),
    (tag::SITE, "?"),
    (tag::DATE, "????.??.??"),
    (tag::ROUND, "?"),
    (tag::CHO, "?"),
    (tag::HAN, "?"),
];
const STRUCTURAL: [&str; 4] = ["Result", "Variant", "FEN", "SetUp"];
const RULE_SET: &str = "RuleSet";
/// With a number, it holds the name and value of a tag whose name PGN does not allow.
const WRAPPER: &str = "JanggiTag";
const RESULTS: [(&str, Option<Verdict>); 5] = [
    ("1-0", Some(Verdict::Won(Side::Cho))),
    ("0-1", Some(Verdict::Won(Side::Han))),
    ("1/2-1/2", Some(Verdict::Drawn)),
    ("½-½", Some(Verdict::Drawn)),
    ("*", None),
];

fn result_named(text: &str) -> Option<Option<Verdict>> {
    let text = || text.chars().map(|c| if c == '–' { '-' } else { c });
    RESULTS.iter().find(|(name, _)| name.chars().eq(text())).map(|&(_, result)| result)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().filter(|line| !line.starts_with('%'));
    let pieces = lines
        .flat_map(str::split_whitespace)
        .flat_map(|word| word.split_inclusive(['.', '(', '…']));
    pieces.flat_map(|piece| {
        let (word, closers) = piece.split_at(piece.find([')', '(']).unwrap_or(piece.len()));
        [word].into_iter().chain(closers.matches([')', '('])).filter(|word| !word.is_empty())
    })
}

/// For a game with no tags at all.
pub fn has_moves(raw: &RawGame) -> bool {
    let mut words = raw.texts().flat_map(words).skip_while(|word| *word != "1.");
    words
        .nth(1)
        .is_some_and(|word| parse_algebraic(&Position::default(), word) != Err(Cause::Unreadable))
}

pub fn read(raw: &RawGame) -> Result<Record, Problem> {
    if let Some(variant) =
        raw.tag(&["Variant"]).filter(|name| !name.to_lowercase().contains("janggi"))
    {
        return Err(Problem::of_start(variant, Cause::OtherGame));
    }
    let start = raw
        .tag(&["FEN"])
        .map(|fen| fen.parse().map_err(|error| Problem::of_start(fen, Cause::Position(error))));
    let mut record = Record::new(start.transpose()?.unwrap_or_default());
    let closing_result = read_moves(raw, &mut record)?;
    record.result = raw.tag(&["Result"]).and_then(result_named).flatten().or(closing_result);
    for (name, value) in &raw.tags {
        let rules = RuleSet::ALL.iter().find(|rules| *name == RULE_SET && rules.name() == value);
        record.rules = rules.copied().unwrap_or(record.rules);
        let is_structural =
            rules.is_some() || STRUCTURAL.iter().any(|known| known.eq_ignore_ascii_case(name));
        if !is_structural && !ROSTER.contains(&(name, value)) {
            let unwrapped =
                name.starts_with(WRAPPER).then(|| value.split_once(' ').unwrap_or((value, "")));
            let is_name = |(name, _): &(&str, &str)| {
                !name.is_empty()
                    && !name.contains(|c: char| c.is_whitespace() || "[]{}\"“”".contains(c))
            };
            let (name, value) = unwrapped.filter(is_name).unwrap_or((name, value));
            record.tags.push((name.to_owned(), value.to_owned()));
        }
    }
    Ok(record)
}

/// Follows the main line only, and returns the result that closes it.
fn read_moves(raw: &RawGame, record: &mut Record) -> Result<Option<Verdict>, Problem> {
    let (mut depth, mut closing) = (0usize, None);
    for part in &raw.body {
        let text = match part {
            Part::Comment(_) if depth > 0 => continue,
            Part::Comment(comment) => {
                record.push_comment(comment.trim()).map_err(|it| record.problem(comment, it))?;
                continue;
            }
            Part::Text(text) => text,
        };
        for word in words(text) {
            let is_decoration = word.starts_with('$')
                || word != "0000"
                    && word != "--"
                    && word.chars().all(|c| c.is_ascii_digit() || ".…!?+=".contains(c));
            match word {
                "(" => depth += 1,
                ")" => depth = depth.saturating_sub(1),
                _ if depth > 0 || is_decoration => {}
                // What follows the result is the next game's title, unless it is more moves.
                _ if closing.is_some()
                    && parse_algebraic(record.end(), word) == Err(Cause::Unreadable) => {}
                _ if closing.is_some() => return Err(record.problem(word, Cause::Unreadable)),
                _ if result_named(word).is_some() => closing = result_named(word),
                _ => {
                    let mv = parse_algebraic(record.end(), word);
                    mv.and_then(|mv| record.push(mv))
                        .map_err(|cause| record.problem(word, cause))?;
                }
            }
        }
    }
    if depth > 0 && closing.is_none() {
        return Err(record.problem("(", Cause::Unreadable));
    }
    Ok(closing.flatten())
}

pub fn write(record: &Record) -> Written {
    let mut page = Page::default();
    let result =
        RESULTS.iter().find(|(_, result)| *result == record.result).map_or("*", |(name, _)| name);
    for (name, unknown) in ROSTER {
        page.tag(name, record.tag(name).unwrap_or(unknown));
    }
    let fen = format!("{} - - 0 1", record.start());
    for (name, value) in STRUCTURAL.into_iter().zip([result, "Janggi", &fen, "1"]) {
        page.tag(name, value);
    }
    if record.rules != RuleSet::default() {
        page.tag(RULE_SET, record.rules.name());
    }
    for (index, (name, value)) in page.fitting(record).iter().enumerate() {
        let is_repeat = record.tags[..index].iter().any(|(earlier, _)| earlier == name);
        let is_reserved = name == RULE_SET
            || name.starts_with(WRAPPER)
            || STRUCTURAL.iter().any(|known| known.eq_ignore_ascii_case(name));
        if is_repeat
            || is_reserved
            || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        {
            page.tag(&format!("{WRAPPER}{}", index + 1), &format!("{name} {value}"));
        } else if ROSTER.iter().all(|(known, _)| known != name) {
            page.tag(name, value);
        }
    }
    let offset = usize::from(record.start().turn() == Side::Han);
    page.body(record, |index, before, mv, interrupted| {
        let (number, san) = ((index + offset) / 2 + 1, algebraic(before, mv));
        match before.turn() {
            Side::Cho => format!("{number}. {san}"),
            Side::Han if index == 0 || interrupted => format!("{number}... {san}"),
            Side::Han => san,
        }
    });
    page.word(result);
    let bytes = (std::mem::take(&mut page.text) + "\n\n").into_bytes();
    page.finish(bytes)
}
