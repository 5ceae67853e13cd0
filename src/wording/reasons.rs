//! Why a move was refused or a record could not be read, in words.

use crate::locale::Words;
use janggi_records::{Cause, Problem};
use janggi_rules::{Refusal, Side};

/// Where a record goes wrong, and how.
pub fn explain_problem(problem: &Problem, words: &Words) -> String {
    let cause = explain_cause(problem.cause, words);
    let needs_quote = matches!(
        problem.cause,
        Cause::Unused | Cause::MovesInNote | Cause::NotArrangement | Cause::UnknownRules
    );
    match problem.move_number {
        0 if needs_quote => {
            words.with("problem-in", &[("quote", &problem.quote), ("cause", &cause)])
        }
        0 => cause,
        number => words.with(
            "problem-at-move",
            &[("number", &number.to_string()), ("quote", &problem.quote), ("cause", &cause)],
        ),
    }
}

pub fn explain_cause(cause: Cause, words: &Words) -> String {
    match cause {
        Cause::Refused(Refusal::NoPiece | Refusal::OpponentsPiece) | Cause::Impossible => {
            words.get("cause-impossible")
        }
        Cause::Refused(refusal) => explain(refusal, Side::Cho, words),
        Cause::Unreadable => words.get("cause-unreadable"),
        Cause::Ambiguous => words.get("cause-ambiguous"),
        Cause::TooLong => words.get("cause-too-long"),
        Cause::TooManyMoves => words.get("cause-too-many-moves"),
        Cause::NoteTooLong => words.get("cause-note-too-long"),
        Cause::TooMuchText => words.get("cause-too-much-text"),
        Cause::TooManyShapes => words.get("cause-too-many-shapes"),
        Cause::TagTooLong => words.get("cause-tag-too-long"),
        Cause::TooManyTags => words.get("cause-too-many-tags"),
        Cause::LargeGame => words.get("cause-large-game"),
        Cause::UnclosedComment => words.get("cause-unclosed-comment"),
        Cause::Arrangement | Cause::Position(_) => words.get("cause-position"),
        Cause::OtherGame => words.get("cause-other-game"),
        Cause::DamagedLink => words.get("cause-damaged-link"),
        Cause::NewerLink => words.get("cause-newer-link"),
        Cause::DamagedRecord => words.get("cause-damaged-record"),
        Cause::NewerRecord => words.get("cause-newer-record"),
        Cause::LargeLink => words.get("cause-large-link"),
        Cause::Unused => words.get("cause-unused"),
        Cause::BrokenSideLine => words.get("cause-broken-side-line"),
        Cause::MovesInNote => words.get("cause-moves-in-note"),
        Cause::RanksFromOne => words.get("cause-ranks-from-one"),
        Cause::RanksFromZero => words.get("cause-ranks-from-zero"),
        Cause::ClosingPass => words.get("cause-closing-pass"),
        Cause::GuessedArrangement => words.get("cause-guessed-arrangement"),
        Cause::NotArrangement => words.get("cause-not-arrangement"),
        Cause::GuessedTurn => words.get("cause-guessed-turn"),
        Cause::UnknownRules => words.get("cause-unknown-rules"),
        Cause::OtherPiece => words.get("cause-other-piece"),
        Cause::Garbled => words.get("cause-garbled"),
        Cause::AfterPasses => words.get("cause-after-passes"),
        Cause::ThroughBikjang => words.get("cause-through-bikjang"),
    }
}

pub fn explain(refusal: Refusal, turn: Side, words: &Words) -> String {
    let id = match refusal {
        Refusal::WrongShape(role) => {
            return words
                .with("refused-wrong-shape", &[("role", role.name()), ("side", turn.name())]);
        }
        Refusal::GameOver => "refused-game-over",
        Refusal::NoPiece => "refused-no-piece",
        Refusal::OpponentsPiece => "refused-opponents-piece",
        Refusal::OwnPiece => "refused-own-piece",
        Refusal::LeavesPalace => "refused-leaves-palace",
        Refusal::Backward => "refused-backward",
        Refusal::BlockedLeg(_) => "refused-blocked-leg",
        Refusal::BlockedLine(_) => "refused-blocked-line",
        Refusal::NoScreen => "refused-no-screen",
        Refusal::TooManyScreens => "refused-too-many-screens",
        Refusal::CannonOverCannon(_) => "refused-cannon-over-cannon",
        Refusal::CannonTakesCannon => "refused-cannon-takes-cannon",
        Refusal::LeavesCheck(_) => "refused-leaves-check",
        Refusal::PassInCheck => "refused-pass-in-check",
        Refusal::Repetition => "refused-repetition",
        Refusal::FourthRepetition => "refused-fourth-repetition",
        Refusal::ToAndFro => "refused-to-and-fro",
        _ => "cause-impossible",
    };
    words.about(id, turn)
}
