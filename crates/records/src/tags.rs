//! The names of tags in both formats, and which of them state a game's start.

use super::notation::role_named;
use super::tag;
use janggi_rules::{Arrangement, Role, Side};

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
pub const STATED_COUNT: &str = "StatedPlyCount";
const SUMMARY: &str = "총평";

pub fn korean_name(name: &str) -> &str {
    NAMES.iter().find(|(_, common)| *common == name).map_or(name, |(korean, _)| korean)
}

pub fn common_name(name: &str) -> Option<&'static str> {
    NAMES.iter().find(|(korean, _)| *korean == name).map(|&(_, common)| common)
}

/// Whether a line `name: value` is a tag wherever it stands.
pub fn is_field(name: &str) -> bool {
    common_name(name).is_some() || [SUMMARY, KOREAN_RULE_SET, VARIANT].contains(&name)
}

pub fn may_follow_moves(name: &str) -> bool {
    name == SUMMARY || common_name(name) == Some(tag::RESULT_TEXT)
}

pub fn is_one_of(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether a tag of that name would be read back as something else.
pub fn is_reserved(name: &str) -> bool {
    is_one_of(&[RESULT, VARIANT, RULE_SET, SET_UP, FEN, KOREAN_RULE_SET, COORDINATES], name)
        || is_one_of(&WINBOARD_TAGS, name)
        || is_one_of(&BY_SEAT, name)
        || is_korean_tag(name)
        || common_name(name).is_some()
        || name.starts_with(WRAPPER)
}

pub const FEN: &str = "FEN";
pub const BOARD: &str = "판";
/// For each side. They list files b, c, g and h, so Han's is the reverse of how Han sees it.
pub const BY_FILES: [[&str; 2]; 2] = [["초차림", "초포진"], ["한차림", "한포진"]];
/// For each side, from its own seat.
pub const BY_SEAT: [&str; 2] = ["Cho", "Han"];
/// Both sides from left to right as the board is shown: `초하(상마상마) vs 한상(마상상마)`.
pub const BOTH: &str = "상차림";
/// In the order of `Arrangement`.
const KOREAN_NAMES: [&str; 4] = ["안상", "바깥상", "왼상", "오른상"];

pub fn is_korean_tag(name: &str) -> bool {
    name == BOARD || name == BOTH || BY_FILES.as_flattened().contains(&name)
}

/// `Cho` and `Han` may as well hold the players' names.
pub fn is_stated_by(name: &str, value: &str) -> bool {
    let is_seat = || BY_SEAT.iter().any(|seat| seat.eq_ignore_ascii_case(name));
    let has_only_pieces = || value.chars().all(|c| "마상馬象HENB -,/".contains(c));
    is_korean_tag(name)
        || name.eq_ignore_ascii_case(FEN)
        || is_seat() && (arrangement(value, false).is_some() || has_only_pieces())
}

/// The pieces on files b, c, g and h.
pub fn by_files(side: Side, arrangement: Arrangement) -> [Role; 4] {
    listed(arrangement, side == Side::Han)
}

fn listed(arrangement: Arrangement, is_reversed: bool) -> [Role; 4] {
    let mut roles = arrangement.roles();
    if is_reversed {
        roles.reverse();
    }
    roles
}

/// Four pieces, from the player's left unless reversed; or an arrangement's name.
pub fn arrangement(text: &str, is_reversed: bool) -> Option<Arrangement> {
    let is_lettered = text.is_ascii() && text.chars().filter(|c| c.is_alphabetic()).count() == 4;
    let role = |symbol: char| match symbol.to_ascii_uppercase() {
        'H' | 'N' if is_lettered => Some(Role::Horse),
        'E' | 'B' if is_lettered => Some(Role::Elephant),
        _ => role_named(symbol).filter(|role| matches!(role, Role::Horse | Role::Elephant)),
    };
    let roles: Vec<Role> = text.chars().filter_map(role).collect();
    let is_named = |it: &Arrangement| {
        text.starts_with(KOREAN_NAMES[*it as usize]) || text.eq_ignore_ascii_case(it.name())
    };
    let mut all = Arrangement::ALL.into_iter();
    all.clone().find(|&it| roles == listed(it, is_reversed)).or_else(|| all.find(is_named))
}
