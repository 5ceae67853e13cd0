//! What games are called in lists, and the words that they are searched by.

use super::{formations, length, result, roles_seen_from, winner_name};
use crate::locale::Words;
use janggi_library::{Facet, StudySet, Vocabulary};
use janggi_openings::{Formation, Pairing};
use janggi_records::{Record, Verdict, tag};
use janggi_rules::{Arrangement, Role, Side};
use janggi_store::Language;

/// A title and a line of details. `verdict` is left out where something else shows it.
pub fn describe_record(record: &Record, verdict: Option<Verdict>, words: &Words) -> [String; 2] {
    let value = |name| record.tag(name).map(str::to_owned);
    let [cho, han] = [(tag::CHO, Side::Cho), (tag::HAN, Side::Han)]
        .map(|(name, side)| value(name).unwrap_or_else(|| words.about("side", side)));
    let details = [
        verdict.map(|verdict| result(verdict, words)),
        Some(length(record.moves().len(), words)),
        formations(&record.start(), record.moves(), words),
        value(tag::DATE),
        value(tag::EVENT),
    ];
    [format!("{cho} – {han}"), details.into_iter().flatten().collect::<Vec<_>>().join(" · ")]
}

pub fn size_of_set(set: &StudySet, words: &Words) -> String {
    words.with("size-of-set", &[("count", &set.items().len().to_string())])
}

pub fn file_title(name: &str, words: &Words) -> String {
    if name.is_empty() { words.get("pasted-games") } else { name.to_owned() }
}

/// In all four languages, whichever is on screen.
pub fn vocabulary(words: &Words) -> Vocabulary {
    let mut vocabulary = Vocabulary::default();
    for language in Language::ALL {
        let say = |id: &str, arguments: &[(&str, &str)]| words.in_language(language, id, arguments);
        let mut add =
            |phrases: String, facet| phrases.split('|').for_each(|it| vocabulary.add(it, facet));
        add(say("you-won", &[]), Facet::PlayerWon);
        add(say("you-lost", &[]), Facet::PlayerLost);
        add(say("unfinished", &[]), Facet::Unfinished);
        add(say("result", &[("winner", winner_name(None))]), Facet::Result(Verdict::Drawn));
        add(say("search-drawn", &[]), Facet::Result(Verdict::Drawn));
        add("1/2-1/2".to_owned(), Facet::Result(Verdict::Drawn));
        for pairing in Pairing::ALL {
            add(say("pairing", &[("pairing", pairing.name())]), Facet::Pairing(pairing));
        }
        for side in Side::ALL {
            let won = Facet::Result(Verdict::Won(side));
            add(say("result", &[("winner", side.name())]), won);
            add(say("search-won", &[("side", side.name())]), won);
            add(say("search-lost", &[("side", side.opponent().name())]), won);
            add(["1-0", "0-1"][side as usize].to_owned(), won);
            // A name finds either side's, unless the side comes before it.
            let mut add_for_side = |name: String, facet| {
                let of_side = say("formation-of-side", &[("side", side.name()), ("name", &name)]);
                add(
                    format!("{name}|{of_side}|{} {name}", say("side", &[("side", side.name())])),
                    facet,
                );
            };
            for formation in Formation::ALL {
                let name = say("formation", &[("formation", formation.name())]);
                add_for_side(name, Facet::Formation(side, formation));
            }
            for arrangement in Arrangement::ALL {
                let role =
                    |role: Role| say("role", &[("side", side.name()), ("role", role.name())]);
                let order = roles_seen_from(Side::Cho, side, arrangement).map(role).concat();
                let [name, short] = ["arrangement", "search-arrangement"]
                    .map(|id| say(id, &[("arrangement", arrangement.name())]));
                for name in [name, short, order] {
                    add_for_side(name, Facet::Arrangement(side, arrangement));
                }
            }
        }
    }
    vocabulary
}
