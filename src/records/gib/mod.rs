//! .gib, the format of Korean programs. It has no written standard; docs/records.md describes it.

mod moves;
mod start;

use super::charset::encode_korean;
use super::notation::{HANGUL, PASS, korean_with};
use super::split::RawGame;
use super::writing::{Page, Written};
use super::{Problem, Record, Verdict, tag};
use crate::rules::{RuleSet, Side};
pub use moves::{has_moves, narrowed};

const RESULT: &str = "대국결과";
const MOVE_COUNT: &str = "총수";
const RULE_SET: &str = "규칙";

/// Each tag's name here and in a `Record`.
const NAMES: [(&str, &str); 11] = [
    ("대회명", tag::EVENT),
    ("회전", tag::ROUND),
    ("대국일자", tag::DATE),
    ("대국장소", tag::SITE),
    ("초대국자", tag::CHO),
    ("한대국자", tag::HAN),
    ("제한시간", tag::TIME_CONTROL),
    ("초소비시간", "WhiteTimeUsed"),
    ("한소비시간", "BlackTimeUsed"),
    (MOVE_COUNT, "StatedPlyCount"),
    (RESULT, tag::RESULT_TEXT),
];

pub fn side_name(side: Side) -> &'static str {
    ["초", "한"][side as usize]
}

fn side_named(name: char) -> Option<Side> {
    match name {
        '초' | '楚' => Some(Side::Cho),
        '한' | '漢' => Some(Side::Han),
        _ => None,
    }
}

fn verdict(text: &str) -> Option<Verdict> {
    match text.chars().next().and_then(side_named) {
        _ if text.contains("무승부") => Some(Verdict::Drawn),
        Some(loser) if text.ends_with('패') => Some(Verdict::Won(loser.opponent())),
        Some(winner) if text.contains('승') => Some(Verdict::Won(winner)),
        _ => None,
    }
}

fn plain_result(result: Verdict) -> String {
    match result {
        Verdict::Won(side) => format!("{} 승", side_name(side)),
        Verdict::Drawn => "무승부".to_owned(),
    }
}

pub fn read(raw: &RawGame) -> Result<Record, Problem> {
    let mut attempts = start::candidates(raw)?.into_iter().map(|start| moves::replay(raw, start));
    // With no arrangement given, the first that allows every move is taken.
    let mut furthest: Option<Problem> = None;
    let mut record = loop {
        match attempts.next() {
            Some(Ok(record)) => break record,
            Some(Err(problem)) => {
                furthest = furthest
                    .filter(|best| best.move_number >= problem.move_number)
                    .or(Some(problem))
            }
            None => {
                return Err(furthest.unwrap_or(Problem::of_start("", super::Cause::Arrangement)));
            }
        }
    };
    record.result = raw.tag(&[RESULT]).and_then(verdict);
    for (name, value) in &raw.tags {
        let rules = RuleSet::ALL.iter().find(|rules| *name == RULE_SET && rules.name() == value);
        record.rules = rules.copied().unwrap_or(record.rules);
        // What writing would add again is not kept.
        let is_implied = match *name {
            MOVE_COUNT => *value == record.moves().len().to_string(),
            RESULT => record.result.is_some_and(|result| *value == plain_result(result)),
            _ => rules.is_some() || start::TAGS.contains(name) || *name == moves::COORDINATES,
        };
        if !is_implied {
            let name =
                NAMES.iter().find(|(korean, _)| korean == name).map_or(*name, |(_, common)| common);
            record.tags.push((name.to_owned(), value.clone()));
        }
    }
    Ok(record)
}

fn korean_name(name: &str) -> &str {
    NAMES.iter().find(|(_, common)| *common == name).map_or(name, |(korean, _)| korean)
}

/// Whether a tag of that name is read back as the same plain tag.
fn is_free_name(name: &str) -> bool {
    let is_reserved = start::TAGS.contains(&name) || name == moves::COORDINATES;
    let breaks_out = name.contains(|c: char| c.is_whitespace() || "[]{}\"“”".contains(c));
    // Garbled text can have the very bytes of another name in UTF-8.
    let lines = format!("{name}\n{RESULT}");
    let survives = encode_korean(&lines).is_some_and(|bytes| super::decode::text(&bytes) == lines);
    !name.is_empty() && !is_reserved && !breaks_out && survives
}

pub fn write(record: &Record) -> Written {
    let mut page = Page::default();
    let mut tags: Vec<(&str, &str)> = Vec::new();
    for (name, value) in page.fitting(record) {
        let name = korean_name(name);
        // The first tag's name, when it comes again, starts another game.
        let first = tags.iter().find(|(name, _)| *name != RESULT);
        if is_free_name(name) && first.is_none_or(|(first, _)| *first != name) {
            tags.push((name, value));
        } else {
            page.drop_tag(name);
        }
    }
    let (results, others): (Vec<_>, Vec<_>) =
        tags.into_iter().partition(|(name, _)| *name == RESULT);
    others.iter().for_each(|(name, value)| page.tag(name, value));
    start::write(&mut page, &record.start());
    if record.rules != RuleSet::default() {
        page.tag(RULE_SET, record.rules.name());
    }
    if others.iter().all(|(name, _)| *name != MOVE_COUNT) {
        page.tag(MOVE_COUNT, &record.moves().len().to_string());
    }
    let own_words = results
        .first()
        .map(|(_, text)| text.to_string())
        .filter(|text| verdict(text) == record.result);
    if let Some(text) = own_words.or(record.result.map(plain_result)) {
        page.tag(RESULT, &text);
    }
    page.body(record, |index, before, mv, _| {
        let check = if before.after(mv).in_check() { "장군" } else { "" };
        format!(
            "{}. {}{check}",
            index + 1,
            korean_with(HANGUL, before, mv).as_deref().unwrap_or(PASS)
        )
    });
    page.end_line();
    let text = std::mem::take(&mut page.text).replace('\n', "\r\n") + "\r\n";
    let bytes = encode(&text, &mut page);
    page.finish(bytes)
}

fn encode(text: &str, page: &mut Page) -> Vec<u8> {
    if let Some(bytes) = encode_korean(text) {
        return bytes;
    }
    let mut bytes = Vec::new();
    for character in text.chars() {
        bytes.extend(encode_korean(character.encode_utf8(&mut [0; 4])).unwrap_or_else(|| {
            page.lose(character);
            vec![b'?']
        }));
    }
    bytes
}
