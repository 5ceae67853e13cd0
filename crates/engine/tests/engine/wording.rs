//! Every reason and purpose against the messages that say them.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use janggi_engine::explanation::{Flaw, Gain, Phrases, Purpose, Reason};
use janggi_rules::{Ending, Point, Role, Side};

use super::{cho, han, point};

struct Messages<'a> {
    texts: BTreeMap<&'a str, &'a str>,
    used: RefCell<BTreeSet<String>>,
}

impl Phrases for Messages<'_> {
    fn message(&self, id: &str, arguments: &[(&str, &str)]) -> String {
        if id == "role" {
            return id.to_owned();
        }
        self.used.borrow_mut().insert(id.to_owned());
        let mut text = self.texts[id].replace("{ side }", "{ $side }");
        for (name, value) in arguments.iter().filter(|(_, value)| !["", "0"].contains(value)) {
            text = text.replace(&format!("{{ ${name} }}"), value);
        }
        assert!(!text.contains('{'), "{id}: {text}");
        text
    }

    fn point(&self, point: Point) -> String {
        point.to_string()
    }
}

fn all_reasons() -> Vec<Reason> {
    let (by, piece, at) = (cho(Role::Horse), han(Role::Chariot), point("e5"));
    let taken = piece;
    let mut gains = vec![
        Gain::Pin { by, taken, at, behind: piece },
        Gain::Skewer { by, taken, front: piece },
        Gain::Trap { by, taken, at },
    ];
    for ending in [Ending::Checkmate, Ending::Bikjang, Ending::Passes, Ending::Limit] {
        gains.push(Gain::Win { winner: Side::Cho, ending, moves: 2 });
    }
    for (is_trade, other) in [(false, taken), (true, han(Role::General))] {
        gains.extend([1, 2].map(|moves| Gain::Capture { by, taken, at, moves, is_trade }));
        gains.extend([Gain::Fork { by, taken, other }, Gain::DoubleAttack { by, taken, other }]);
    }
    #[rustfmt::skip]
    let flaws = [
        Flaw::Blocks { piece, at }, Flaw::NoScreen { at }, Flaw::ShutIn { at }, Flaw::GeneralOut,
        Flaw::OpensFile { at }, Flaw::LoneSoldier { piece, at }, Flaw::Retreats { piece },
        Flaw::Idles, Flaw::Exchanges { piece, taken }, Flaw::MateThreat { by }, Flaw::Check { by },
        Flaw::Attack { by, piece, at }, Flaw::Invasion { by, at },
    ];
    #[rustfmt::skip]
    let purposes = [
        Purpose::StopsMate, Purpose::AnswersCheck, Purpose::AnswersBikjang, Purpose::Checks,
        Purpose::Saves { piece, at }, Purpose::Takes { taken, at }, Purpose::ThreatensMate,
        Purpose::Attacks { target: piece, at }, Purpose::Develops { piece }, Purpose::Waits,
        Purpose::Frees { piece, at }, Purpose::Screens { at }, Purpose::OpensFile { at },
        Purpose::CentresCannon, Purpose::JoinsSoldiers { piece }, Purpose::Shelters,
        Purpose::Activates { piece }, Purpose::Improves,
    ];
    let each =
        |gain| [Reason::Allows(gain), Reason::Misses(gain), Reason::Neglects(Purpose::Wins(gain))];
    let reasons = gains.into_iter().flat_map(each).chain([Reason::Weakens, Reason::Playable]);
    reasons.chain(flaws.map(Reason::Flaw)).chain(purposes.map(Reason::Neglects)).collect()
}

#[test]
fn every_sentence_is_whole_in_every_language_and_no_message_is_spare() {
    for language in ["en", "ko", "ja", "zh"] {
        let path = format!("{}/../../locales/{language}/reasons.ftl", env!("CARGO_MANIFEST_DIR"));
        let file = std::fs::read_to_string(path).unwrap();
        let texts = file.lines().filter_map(|line| line.split_once(" = ")).collect();
        let messages = Messages { texts, used: RefCell::default() };
        all_reasons().into_iter().for_each(|reason| drop(reason.sentence(&messages)));
        assert_eq!(
            Vec::from_iter(messages.used.take()),
            Vec::from_iter(messages.texts.into_keys())
        );
    }
}
