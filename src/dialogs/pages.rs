//! The Rules, and the details of a record or an exercise.

use super::page::{Page, Section};
use crate::locale::Words;
use crate::saved_games::date_tag;
use crate::screens::parts::diagram;
use crate::wording::{self, Banner, name_in_study};
use janggi_activity::{Activity, Study};
use janggi_records::tag;
use janggi_rules::{Role, Side};

const BEFORE_PIECES: [&str; 2] = ["rules-goal", "rules-set-up"];
const AFTER_PIECES: [&str; 6] = [
    "rules-check",
    "rules-bikjang",
    "rules-points",
    "rules-repetition",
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

fn section(heading: String, text: String) -> Section {
    Section { heading, text, diagram: None }
}

pub fn rules(words: &Words) -> Page {
    let topic = |id: &str| section(words.get(id), words.get(&format!("{id}-text")));
    let piece = |role: Role| {
        let [heading, text] =
            ["rules-piece", "rules-piece-text"].map(|id| words.with(id, &[("role", role.name())]));
        Section { heading, text, diagram: Some(diagram::of(role)) }
    };
    let sections = BEFORE_PIECES.map(topic).into_iter().chain(Role::ALL.map(piece));
    Page { title: words.get("rules"), sections: sections.chain(AFTER_PIECES.map(topic)).collect() }
}

pub fn details(activity: &Activity, words: &Words) -> Page {
    let task = activity.as_attempt().map(|attempt| Banner::of_task(attempt.exercise(), words));
    let task = task.or(activity.as_challenge().map(|it| Banner::of_challenge(it, words)));
    let task = task.or(activity.as_drill().map(|it| Banner::of_drill(it, words)));
    let mut sections = Vec::from_iter(task.map(|task| section(task.lead, task.detail)));
    sections.extend(activity.as_study().into_iter().flat_map(|study| of_study(study, words)));
    Page { title: words.get("details"), sections }
}

/// The whole comment, the result, and every tag.
fn of_study(study: &Study, words: &Words) -> Vec<Section> {
    let mut sections = Vec::from_iter(study.comment().map(|it| section(words.get("comment"), it)));
    // At full size, where the panel has had to shrink them.
    let summary = study.shows_summary().then(|| wording::summary(study, words).join("\n"));
    sections.extend(summary.map(|text| section(words.get("summary"), text)));
    sections.extend(study.mistake().map(|(_, fault, explanation)| {
        section(wording::fault_name(fault, words), wording::explain_move(explanation.reason, words))
    }));
    if let Some(result) = wording::result_of_study(study, words) {
        let reason =
            study.outcome().map(|outcome| format!(" · {}", wording::reason(outcome, words)));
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
    sections
}
