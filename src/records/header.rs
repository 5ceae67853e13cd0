//! What a game's tags say, apart from its start. Converted files mix the names of both formats.

use super::edit::MAX_TAGS;
use super::escape::unescape;
use super::split::RawGame;
use super::start::{self, Starts};
use super::{Cause, Problem, Record, Verdict, gib, pgn, tag, variant};
use crate::rules::RuleSet;

pub const RESULT: &str = "Result";
pub const VARIANT: &str = "Variant";
pub const RULE_SET: &str = "RuleSet";
pub const SET_UP: &str = "SetUp";
pub const KOREAN_RESULT: &str = "대국결과";
pub const KOREAN_RULE_SET: &str = "규칙";
pub const MOVE_COUNT: &str = "총수";
pub const COORDINATES: &str = "기보형식";
pub const WINBOARD_TAGS: [&str; 2] = ["VariantMen", "VariantFamily"];
/// With a number, it holds the name and value of a tag that cannot be written as it is.
pub const WRAPPER: &str = "JanggiTag";

/// The tags that PGN requires, with what stands for an unknown value.
pub const ROSTER: [(&str, &str); 6] = [
    (tag::EVENT, "?"),
    (tag::SITE, "?"),
    (tag::DATE, "????.??.??"),
    (tag::ROUND, "?"),
    (tag::CHO, "?"),
    (tag::HAN, "?"),
];

/// Each tag's name in Korean and in a `Record`. The first for a tag is the one that is written.
const NAMES: [(&str, &str); 15] = [
    ("대회명", tag::EVENT),
    ("회전", tag::ROUND),
    ("대국일자", tag::DATE),
    ("대국장소", tag::SITE),
    ("초대국자", tag::CHO),
    ("한대국자", tag::HAN),
    ("제한시간", tag::TIME_CONTROL),
    ("초소비시간", "WhiteTimeUsed"),
    ("한소비시간", "BlackTimeUsed"),
    (MOVE_COUNT, STATED_COUNT),
    (KOREAN_RESULT, tag::RESULT_TEXT),
    ("초나라", tag::CHO),
    ("한나라", tag::HAN),
    ("대국정보", tag::ROUND),
    ("결과", tag::RESULT_TEXT),
];
const STATED_COUNT: &str = "StatedPlyCount";
const SUMMARY: &str = "총평";

pub fn korean_name(name: &str) -> &str {
    NAMES.iter().find(|(_, common)| *common == name).map_or(name, |(korean, _)| korean)
}

fn common_name(name: &str) -> Option<&'static str> {
    NAMES.iter().find(|(korean, _)| *korean == name).map(|&(_, common)| common)
}

/// Whether a line `name: value` is a tag wherever it stands.
pub fn is_field(name: &str) -> bool {
    common_name(name).is_some() || [SUMMARY, KOREAN_RULE_SET, VARIANT].contains(&name)
}

pub fn may_follow_moves(name: &str) -> bool {
    name == SUMMARY || common_name(name) == Some(tag::RESULT_TEXT)
}

fn is_one_of(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether a tag of that name would be read back as something else.
pub fn is_reserved(name: &str) -> bool {
    is_one_of(&[RESULT, VARIANT, RULE_SET, SET_UP, start::FEN, KOREAN_RULE_SET, COORDINATES], name)
        || is_one_of(&WINBOARD_TAGS, name)
        || is_one_of(&start::BY_SEAT, name)
        || start::is_korean_tag(name)
        || common_name(name).is_some()
        || name.starts_with(WRAPPER)
}

/// Refuses another game's record before its moves are tried.
pub fn check_variant(raw: &RawGame) -> Result<(), Problem> {
    let is_janggi = |name| raw.tag(name).is_some_and(variant::is_janggi);
    match raw.tag(VARIANT) {
        Some(name)
            if !is_janggi(VARIANT)
                && !is_janggi(WINBOARD_TAGS[1])
                && variant::rules_named(name).is_none() =>
        {
            Err(Problem::of_start(name, Cause::OtherGame))
        }
        _ => Ok(()),
    }
}

/// Fills in a record that has its moves. Its result, if it has one, is what closed them.
pub fn read(raw: &RawGame, starts: Starts, record: &mut Record) -> Result<(), Problem> {
    let of_moves = std::mem::take(&mut record.warnings);
    let (closing, mut rules) = (record.result.take(), None);
    record.tags.reserve(raw.tags.len());
    for (name, value) in &raw.tags {
        if value.contains(char::REPLACEMENT_CHARACTER) {
            record.warn(Problem::of_start(name, Cause::Garbled));
        }
        let kept = if is_one_of(&[RULE_SET, KOREAN_RULE_SET, VARIANT], name) {
            read_rules(name, value, &mut rules, record).then_some(*name)
        } else if name.eq_ignore_ascii_case(RESULT) || common_name(name) == Some(tag::RESULT_TEXT) {
            read_result(name, value, record).then_some(tag::RESULT_TEXT)
        } else if name.starts_with(WRAPPER) {
            let (name, value) = value.split_once(' ').unwrap_or((value, ""));
            record.tags.push((unescape(name).into(), unescape(value).into()));
            None
        } else {
            plain_name(raw, name, value, &starts, record)
        };
        record.tags.extend(kept.map(|name| (name.to_owned(), unescape(value).into())));
    }
    record.rules = rules.unwrap_or_default();
    if let Some(closing) =
        closing.filter(|&closing| closing != *record.result.get_or_insert(closing))
    {
        record.warn(Problem::at(
            record.moves().len(),
            pgn::result_name(Some(closing)),
            Cause::Unused,
        ));
    }
    starts.warnings.into_iter().chain(of_moves).for_each(|problem| record.warn(problem));
    if record.tags.len() > MAX_TAGS {
        Err(Problem::of_start("", Cause::TooManyTags))
    } else {
        Ok(())
    }
}

/// Returns whether the tag is to be kept as text.
fn read_rules(name: &str, value: &str, rules: &mut Option<RuleSet>, record: &mut Record) -> bool {
    match variant::rules_named(value) {
        None if value.is_empty() => {}
        None => {
            record.warn(Problem::of_start(value, Cause::UnknownRules));
            return true;
        }
        // Plain Janggi has long stood beside a tag that names the rule set.
        Some(RuleSet::Federation) if name.eq_ignore_ascii_case(VARIANT) => {}
        Some(stated) if stated != *rules.get_or_insert(stated) => {
            record.warn(Problem::of_start(value, Cause::Unused));
        }
        Some(_) => {}
    }
    false
}

/// Returns whether the words say more than the result does.
fn read_result(name: &str, value: &str, record: &mut Record) -> bool {
    let plain = pgn::result_named(value).filter(|_| name.is_ascii());
    let stated: Option<Verdict> = plain.unwrap_or_else(|| gib::verdict(&unescape(value)));
    let is_unknown = name.is_ascii() && matches!(value, "" | "?");
    let is_used = match stated {
        Some(stated) => stated == *record.result.get_or_insert(stated),
        None => plain.is_some() || is_unknown || !name.is_ascii(),
    };
    if !is_used {
        record.warn(Problem::of_start(value, Cause::Unused));
    }
    plain.is_none() && !is_unknown && stated.is_none_or(|stated| value != gib::plain_result(stated))
}

/// The name to keep a tag under, unless it has been used or writing would add it again.
fn plain_name<'a>(
    raw: &RawGame,
    name: &'a str,
    value: &str,
    starts: &Starts,
    record: &mut Record,
) -> Option<&'a str> {
    if let Some(common) = common_name(name) {
        let is_implied = common == STATED_COUNT && value == record.moves().len().to_string();
        return (!is_implied).then_some(common);
    } else if let Some(side) = start::BY_SEAT.iter().position(|it| it.eq_ignore_ascii_case(name))
        && !start::is_stated_by(name, value)
    {
        if !starts.is_stated() {
            // It may be an arrangement in words that we do not know.
            record.warn(Problem::of_start(value, Cause::NotArrangement));
        }
        let player = [tag::CHO, tag::HAN][side];
        return Some(if raw.tag(player).is_none_or(|it| it == "?") { player } else { name });
    }
    (!is_reserved(name) && !ROSTER.contains(&(name, value))).then_some(name)
}
