//! The Rules, and the details of a record.

use super::sheet::{Placement, Sheet};
use crate::saved_games::date_tag;
use crate::screens::parts::diagram;
use crate::screens::prelude::*;
use crate::wording::name_in_study;
use janggi_records::tag;

const DIAGRAM: f32 = 180.0;

const BEFORE_PIECES: [&str; 2] = ["rules-goal", "rules-set-up"];
const AFTER_PIECES: [&str; 7] = [
    "rules-check",
    "rules-bikjang",
    "rules-points",
    "rules-repetition",
    "rules-modern",
    "rules-other-sets",
    "rules-controls",
];
const TAGS: [(&str, &str); 8] = [
    (tag::CHO, "tag-cho"),
    (tag::HAN, "tag-han"),
    (tag::EVENT, "tag-event"),
    (tag::ROUND, "tag-round"),
    (tag::DATE, "tag-date"),
    (tag::SITE, "tag-site"),
    (tag::TIME_CONTROL, "tag-time-control"),
    (tag::RESULT_TEXT, "tag-result-text"),
];

fn section(heading: String, words: String) -> Node {
    let heading = text(Align::Min, [strong(heading, 18.0, Tint::Accent)]);
    column([heading, body(words)]).gap(2.0).padding(0.0, 4.0)
}

pub fn rules(ui: &Ui) -> Sheet {
    let topic = |id: &str| section(ui.get(id), ui.get(&format!("{id}-text")));
    let piece = |role: Role| {
        let [heading, text] =
            ["rules-piece", "rules-piece-text"].map(|id| ui.with(id, &[("role", role.name())]));
        let (about, diagram) = (section(heading, text), diagram::moves_of(role).height(DIAGRAM));
        let is_wide = ui.layout.window.width() > 520.0 * ui.layout.text_scale;
        let parts = if is_wide {
            vec![row([diagram.width(DIAGRAM), about]).gap(16.0)]
        } else {
            vec![about, diagram]
        };
        card(parts).padding(12.0, 12.0)
    };
    let sections = BEFORE_PIECES.map(topic).into_iter().chain(Role::ALL.map(piece));
    Sheet::new(ui.get("rules"))
        .items(sections.chain(AFTER_PIECES.map(topic)))
        .placed(Placement::Page)
}

/// The result, and every tag.
pub fn details(study: &Study, words: &Words) -> Sheet {
    let mut sections = Vec::from_iter(study.comment().map(|it| section(words.get("comment"), it)));
    if let Some(result) = wording::result_of_study(study, words) {
        let rules = study.record().rules;
        let reason = study.outcome().map(|it| format!(" · {}", wording::reason(it, rules, words)));
        let text = result + &reason.unwrap_or_default();
        sections.push(section(words.get("tag-result"), text));
    }
    let formations = wording::formations(&study.record().start(), study.record().moves(), words);
    sections.extend(formations.map(|names| section(words.get("tag-formation"), names)));
    let name =
        |(tag, side): (&str, Side)| Some((tag.to_owned(), name_in_study(study, side, words)?));
    let names = [(tag::CHO, Side::Cho), (tag::HAN, Side::Han)].into_iter().filter_map(name);
    // An own game's words for its result are written for other programs, in Korean.
    let is_told = |name: &str| {
        [tag::CHO, tag::HAN].contains(&name) || name == tag::RESULT_TEXT && study.own().is_some()
    };
    let others = study.record().tags.iter().filter(|(name, _)| !is_told(name)).cloned();
    let undated = study.own().filter(|_| study.record().tag(tag::DATE).is_none());
    let tags = names.chain(others).chain(undated.map(|own| date_tag(own.saved)));
    for (name, value) in tags {
        let known = TAGS.iter().find(|(known, _)| *known == name);
        sections.push(section(known.map_or(name, |(_, id)| words.get(id)), value));
    }
    let rule_set = words.with("rule-set", &[("rules", study.record().rules.name())]);
    sections.push(section(words.get("rule-set-heading"), rule_set));
    Sheet::new(words.get("details")).items(sections).placed(Placement::Page)
}
