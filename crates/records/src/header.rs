//! What a game's tags say, apart from its start. Converted files mix the names of both formats.

use super::edit::MAX_TAGS;
use super::escape::unescape;
use super::split::RawGame;
use super::start::Starts;
use super::tags::{
    self, KOREAN_RULE_SET, RESULT, ROSTER, RULE_SET, STATED_COUNT, VARIANT, WINBOARD_TAGS, WRAPPER,
    common_name, is_one_of, is_reserved,
};
use super::{Cause, Problem, Record, Verdict, results, tag, variant};
use janggi_rules::RuleSet;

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
            results::result_name(Some(closing)),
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
        // Until there were modern rules, their name stood for these.
        Some(RuleSet::NoBikjang) if *rules == Some(RuleSet::Modern) && name == RULE_SET => {
            *rules = Some(RuleSet::NoBikjang);
        }
        Some(stated) if stated != *rules.get_or_insert(stated) => {
            record.warn(Problem::of_start(value, Cause::Unused));
        }
        Some(_) => {}
    }
    false
}

/// Returns whether the words say more than the result does.
fn read_result(name: &str, value: &str, record: &mut Record) -> bool {
    let plain = results::result_named(value).filter(|_| name.is_ascii());
    let stated: Option<Verdict> = plain.unwrap_or_else(|| results::verdict(&unescape(value)));
    let is_unknown = name.is_ascii() && matches!(value, "" | "?");
    let is_used = match stated {
        Some(stated) => stated == *record.result.get_or_insert(stated),
        None => plain.is_some() || is_unknown || !name.is_ascii(),
    };
    if !is_used {
        record.warn(Problem::of_start(value, Cause::Unused));
    }
    plain.is_none()
        && !is_unknown
        && stated.is_none_or(|stated| value != results::plain_result(stated))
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
    } else if let Some(side) = tags::BY_SEAT.iter().position(|it| it.eq_ignore_ascii_case(name))
        && !tags::is_stated_by(name, value)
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
