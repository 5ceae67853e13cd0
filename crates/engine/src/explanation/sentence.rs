//! Which message of `locales/*/reasons.ftl` says a reason or a purpose, and with what arguments.

use super::{Flaw, Gain, Purpose, Reason};
use janggi_rules::{Ending, Piece, Point, Role};

/// One language's messages.
pub trait Phrases {
    fn message(&self, id: &str, arguments: &[(&str, &str)]) -> String;
    fn point(&self, point: Point) -> String;
}

/// What a sentence may name. `piece` is what it is about, and `$side` is that of `by`.
#[derive(Default)]
struct Names {
    by: Option<Piece>,
    piece: Option<Piece>,
    other: Option<Piece>,
    at: Option<Point>,
    moves: u32,
}

impl Names {
    fn of(piece: Piece) -> Names {
        Names { piece: Some(piece), ..Names::default() }
    }

    fn by(self, by: Piece) -> Names {
        Names { by: Some(by), ..self }
    }

    fn and(self, other: Piece) -> Names {
        Names { other: Some(other), ..self }
    }

    fn at(self, at: Point) -> Names {
        Names { at: Some(at), ..self }
    }

    fn say(&self, verb: &str, kind: &str, phrases: &dyn Phrases) -> String {
        let name = |Piece { side, role }| {
            phrases.message("role", &[("side", side.name()), ("role", role.name())])
        };
        let [by, piece, other] =
            [self.by, self.piece, self.other].map(|it| it.map(name).unwrap_or_default());
        let point = self.at.map(|at| phrases.point(at)).unwrap_or_default();
        // Japanese counts both sides' moves.
        let [count, plies] = [self.moves, 2 * self.moves.max(1) - 1].map(|it| it.to_string());
        let arguments = [
            ("side", self.by.map_or("", |by| by.side.name())),
            ("by", &by),
            ("piece", &piece),
            ("particle", object_particle(&piece)),
            ("other", &other),
            ("point", &point),
            ("count", &count),
            ("plies", &plies),
        ];
        phrases.message(&format!("{verb}-{kind}"), &arguments)
    }
}

/// In Korean it depends on whether the word ends in a consonant. Syllables come in runs of 28,
/// and the first of each has none.
fn object_particle(word: &str) -> &'static str {
    let syllable = word.chars().last().and_then(|last| u32::from(last).checked_sub('가'.into()));
    if syllable.is_some_and(|index| index % 28 != 0) { "을" } else { "를" }
}

impl Reason {
    pub fn sentence(self, phrases: &dyn Phrases) -> String {
        match self {
            Reason::Allows(gain) => gain.sentence("allows", phrases),
            Reason::Misses(gain) => gain.sentence("misses", phrases),
            Reason::Flaw(flaw) => flaw.sentence(phrases),
            Reason::Neglects(purpose) => {
                phrases.message("neglects", &[("purpose", &purpose.sentence(phrases))])
            }
            Reason::Weakens => phrases.message("weakens", &[]),
            Reason::Playable => phrases.message("playable", &[]),
        }
    }
}

impl Gain {
    fn sentence(self, verb: &str, phrases: &dyn Phrases) -> String {
        let (kind, names) = match self {
            Gain::Win { winner, ending, moves } => {
                let kind = match ending {
                    Ending::Checkmate => "checkmate",
                    Ending::Bikjang => "bikjang",
                    Ending::Passes => "passes",
                    _ => "points",
                };
                let general = Piece::new(winner, Role::General);
                (kind, Names { moves: moves.max(1), ..Names::default().by(general) })
            }
            Gain::Capture { by, taken, at, moves, is_trade } => {
                let kinds = [["capture", "capture-later"], ["trade", "trade-later"]];
                let kind = kinds[usize::from(is_trade)][usize::from(moves > 1)];
                (kind, Names { moves, ..Names::of(taken).by(by).at(at) })
            }
            Gain::Fork { by, taken, other } => (
                if taken == other { "fork-alike" } else { "fork" },
                Names::of(taken).by(by).and(other),
            ),
            Gain::DoubleAttack { by, taken, other } => {
                let kind = if taken == other { "double-alike" } else { "double" };
                (kind, Names::of(taken).by(by).and(other))
            }
            Gain::Pin { by, taken, at, behind } => {
                ("pin", Names::of(taken).by(by).and(behind).at(at))
            }
            Gain::Skewer { by, taken, front } => ("skewer", Names::of(taken).by(by).and(front)),
            Gain::Trap { by, taken, at } => ("trap", Names::of(taken).by(by).at(at)),
        };
        names.say(verb, kind, phrases)
    }
}

impl Flaw {
    fn sentence(self, phrases: &dyn Phrases) -> String {
        let none = Names::default();
        let (kind, names) = match self {
            Flaw::Blocks { piece, at } => ("blocks", Names::of(piece).at(at)),
            Flaw::NoScreen { at } => ("no-screen", none.at(at)),
            Flaw::ShutIn { at } => ("shut-in", none.at(at)),
            Flaw::OpensFile { at } => ("opens-file", none.at(at)),
            Flaw::GeneralOut => ("general-out", none),
            Flaw::LoneSoldier { piece, at } => ("lone-soldier", Names::of(piece).at(at)),
            Flaw::Retreats { piece } => ("retreats", Names::of(piece)),
            Flaw::Idles => ("idles", none),
            Flaw::Exchanges { piece, taken } => ("exchanges", Names::of(piece).and(taken)),
            Flaw::MateThreat { by } => ("mate-threat", none.by(by)),
            Flaw::Check { by } => ("check", none.by(by)),
            Flaw::Attack { by, piece, at } => ("attack", Names::of(piece).by(by).at(at)),
            Flaw::Invasion { by, at } => ("invasion", none.by(by).at(at)),
        };
        names.say("flaw", kind, phrases)
    }
}

impl Purpose {
    pub fn sentence(self, phrases: &dyn Phrases) -> String {
        let none = Names::default();
        let (kind, names) = match self {
            Purpose::Wins(gain) => return gain.sentence("wins", phrases),
            Purpose::StopsMate => ("stops-mate", none),
            Purpose::AnswersCheck => ("answers-check", none),
            Purpose::AnswersBikjang => ("answers-bikjang", none),
            Purpose::Saves { piece, at } => ("saves", Names::of(piece).at(at)),
            Purpose::Takes { taken, at } => ("takes", Names::of(taken).at(at)),
            Purpose::ThreatensMate => ("threatens-mate", none),
            Purpose::Checks => ("checks", none),
            Purpose::Attacks { target, at } => ("attacks", Names::of(target).at(at)),
            Purpose::Develops { piece } => ("develops", Names::of(piece)),
            Purpose::Frees { piece, at } => ("frees", Names::of(piece).at(at)),
            Purpose::Screens { at } => ("screens", none.at(at)),
            Purpose::OpensFile { at } => ("opens-file", none.at(at)),
            Purpose::CentresCannon => ("centres-cannon", none),
            Purpose::JoinsSoldiers { piece } => ("joins-soldiers", Names::of(piece)),
            Purpose::Shelters => ("shelters", none),
            Purpose::Activates { piece } => ("activates", Names::of(piece)),
            Purpose::Waits => ("waits", none),
            Purpose::Improves => ("improves", none),
        };
        names.say("purpose", kind, phrases)
    }
}
