//! An activity's notice, in words.

use super::reasons::{explain, explain_cause};
use super::room::{delivery_detail_id, delivery_id, score, status_id};
use super::study::not_a_position;
use super::{
    describe_move, explain_move, explain_purpose, fault_name, piece_name, place_in_game, points,
    reason, recap, whose_turn, winner_name,
};
use crate::locale::Words;
use janggi_activity::learn::Course;
use janggi_activity::{Activity, MistakeLine, Notice, Play, Refutation, Rematch, RoomGame, Tool};
use janggi_online::{Delivery, Status};
use janggi_rules::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Caution,
    Alarm,
    Won,
    Lost,
    Drawn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    pub tone: Tone,
    /// Drawn in bold; may be empty.
    pub lead: String,
    pub detail: String,
}

impl Banner {
    pub(super) fn new(tone: Tone, lead: String, detail: String) -> Banner {
        Banner { tone, lead, detail }
    }

    /// For a screen reader.
    pub fn lines(&self) -> String {
        format!("{}\n{}", self.lead, self.detail).trim().to_owned()
    }

    pub fn of_status(status: Status, words: &Words) -> Banner {
        let id = status_id(status);
        let is_usual = matches!(
            status,
            Status::Connecting
                | Status::Waiting
                | Status::OnTheirWay
                | Status::Connected
                | Status::Invited
                | Status::Asking
                | Status::Away
                | Status::Left
        );
        let tone = if is_usual { Tone::Plain } else { Tone::Caution };
        Banner::new(tone, words.get(id), words.get(&format!("{id}-detail")))
    }

    /// The status, with what it means for this player's next or last action where that is more
    /// useful.
    pub fn of_room(game: &RoomGame, words: &Words) -> Banner {
        use Status::*;
        let banner = Banner::of_status(game.status, words);
        let is_absent = matches!(game.status, Away | Left | Reconnecting);
        match game.delivery {
            _ if !game.may_act || matches!(game.status, Diverged | Full | Asking | Declined) => {
                banner
            }
            Some(unsent @ Delivery::NotSent(_))
                if is_absent || game.status == Unreachable || game.is_unsaved() =>
            {
                let detail = words.get(delivery_detail_id(unsent));
                Banner::new(Tone::Caution, words.get(delivery_id(unsent)), detail)
            }
            _ if game.is_own_turn() && (is_absent || game.status == Unreachable) => {
                let last = recap(game.table.game(), words).filter(|_| is_absent);
                Banner { detail: last.unwrap_or_else(|| words.get("may-move")), ..banner }
            }
            Some(delivery) if is_absent => {
                Banner { detail: words.get(delivery_detail_id(delivery)), ..banner }
            }
            _ => banner,
        }
    }

    pub fn of(activity: &Activity, words: &Words) -> Banner {
        let game = activity.shown();
        let turn = game.position().turn();
        let plain = |detail| Banner::new(Tone::Plain, String::new(), detail);
        let caution = |detail| Banner::new(Tone::Caution, String::new(), detail);
        let verdict = [("winner", winner_name(game.rules().verdict(game.position())))];
        let room = activity.as_play().and_then(Play::room);
        let threat = |check: bool, bikjang: bool, answers_check: bool| {
            let call = if answers_check { "meonggun-janggun" } else { "janggun" };
            let calls = [check.then_some(call), bikjang.then_some("bikjang")];
            let calls: Vec<String> = calls.into_iter().flatten().map(|id| words.get(id)).collect();
            let detail = if bikjang {
                words.with("bikjang-detail", &verdict)
            } else {
                words.about("janggun-detail", turn)
            };
            Banner::new(Tone::Alarm, calls.join(" "), detail)
        };
        // A question never hides check or bikjang.
        let under_threat = |question: Banner| match (game.position().in_check(), game.bikjang()) {
            (false, false) => question,
            (check, bikjang) => {
                let threat = threat(check, bikjang, false);
                let lead = format!("{} {}", threat.lead, question.lead);
                Banner::new(Tone::Alarm, lead, format!("{} {}", question.detail, threat.detail))
            }
        };
        match activity.notice() {
            Notice::Refused(refusal) => caution(explain(refusal, turn, words)),
            Notice::NotAMove(cause) => caution(explain_cause(cause, words)),
            Notice::Hint(hint, purpose) => {
                let mv = hint.map(|mv| describe_move(game.position(), mv, words));
                let mv = mv.unwrap_or_else(|| words.get("thinking"));
                let why = purpose.map(|it| format!(" · {}", explain_purpose(it, words)));
                Banner::new(Tone::Plain, words.get("hint"), mv + &why.unwrap_or_default())
            }
            Notice::Warning(hanging) => {
                let [by, taken] = [hanging.by, hanging.taken].map(|it| piece_name(it, words));
                let point = words.notation.point(hanging.capture.to);
                let detail = [("by", &*by), ("taken", &*taken), ("point", &*point)];
                Banner::new(
                    Tone::Caution,
                    words.get("look-out"),
                    words.with("left-hanging", &detail),
                )
            }
            Notice::EngineDown => caution(words.get("engine-down")),
            Notice::Connection(status) => room
                .map_or_else(|| Banner::of_status(status, words), |it| Banner::of_room(it, words)),
            Notice::LookingBack => {
                let place = place_in_game(game, activity.line(), words);
                Banner::new(Tone::Caution, words.get("looking-back"), place)
            }
            Notice::Over(outcome, rematch) => {
                Banner::of_result(activity, outcome, rematch, room, words)
            }
            Notice::Proposal(side) => {
                let lead = words
                    .with("proposed", &[("side", side.name()), ("rules", game.rules().name())]);
                under_threat(Banner::new(
                    Tone::Caution,
                    lead,
                    words.with("proposed-detail", &verdict),
                ))
            }
            Notice::OffersResignation => under_threat(Banner::new(
                Tone::Caution,
                words.get("offers-resignation"),
                words.get("offers-resignation-detail"),
            )),
            Notice::Declined => plain(words.get("declined")),
            Notice::Threat { check, bikjang, answers_check } => {
                threat(check, bikjang, answers_check)
            }
            Notice::CheckAnswered => {
                Banner::new(Tone::Plain, words.get("meonggun"), words.get("meonggun-detail"))
            }
            Notice::BothPassed => plain(words.get("both-passed")),
            Notice::Passed(side) if game.rules().ends_at_two_passes() => {
                let ending = words.with("two-passes", &verdict);
                Banner::new(Tone::Caution, words.about("passed", side), ending)
            }
            Notice::Passed(side) => plain(words.about("passed", side)),
            Notice::GaveUp(formation) => {
                let name = super::formation_name(formation, words);
                plain(words.with("gave-up-formation", &[("name", &name)]))
            }
            Notice::Turn(side, player) => {
                plain(whose_turn(side, player, activity.own_side().is_none(), words))
            }
            Notice::SideLine => {
                Banner::new(Tone::Caution, words.get("trying-moves"), points(game, words))
            }
            Notice::Fault(fault, reason, better) => {
                let before = &game.positions()[game.moves().len() - 1];
                let better =
                    words.with("better-was", &[("move", &describe_move(before, better, words))]);
                let detail = format!("{} {better}", explain_move(reason, words));
                Banner::new(Tone::Caution, fault_name(fault, words), detail)
            }
            Notice::Demonstration(MistakeLine::Refutation, reason) => {
                Banner::new(Tone::Caution, words.get("refutation"), explain_move(reason, words))
            }
            Notice::Demonstration(MistakeLine::Better, _) => {
                Banner::new(Tone::Plain, words.get("better-line"), points(game, words))
            }
            Notice::Refuted(refutation) => {
                let detail = match refutation {
                    Refutation::Because(reason) => explain_move(reason, words),
                    Refutation::Escape => words.get("no-mate-in-time"),
                    Refutation::Reply => words.get("has-a-reply"),
                };
                Banner::new(Tone::Caution, words.get("not-that-one"), detail)
            }
            Notice::Points => plain(points(game, words)),
            Notice::Task => plain(words.get("your-move")),
            Notice::Missed => caution(words.get("missed")),
            Notice::GoOn => plain(words.get("good-move")),
            Notice::Solved { is_best } => {
                let course = activity.as_attempt().map(|it| it.exercise().course());
                let detail = (course == Some(Course::Mistakes))
                    .then(|| words.get(if is_best { "best-move" } else { "as-good" }));
                Banner::new(Tone::Won, words.get("well-done"), detail.unwrap_or_default())
            }
            Notice::EditRefused(cause) => {
                Banner::new(Tone::Caution, words.get("not-kept"), explain_cause(cause, words))
            }
            Notice::Drawing => plain(words.get("how-to-draw")),
            Notice::MustCheck => caution(words.get("must-check")),
            Notice::Thinking => plain(words.get("thinking")),
            Notice::Escaped => caution(words.get("escaped")),
            Notice::NoMate => caution(words.get("no-solution")),
            Notice::NotAPosition(error) => {
                caution(not_a_position(error, activity.board().position.turn(), words))
            }
            Notice::AlreadyMate => caution(words.about("already-mate", turn)),
            Notice::Editing(Tool::Move) => plain(words.get("how-to-shift")),
            Notice::Editing(Tool::Remove) => plain(words.get("how-to-remove")),
            Notice::Editing(Tool::Place(piece)) => {
                plain(words.with("how-to-place", &[("piece", &piece_name(piece, words))]))
            }
        }
    }

    fn of_result(
        activity: &Activity,
        outcome: Outcome,
        rematch: Option<Rematch>,
        room: Option<&RoomGame>,
        words: &Words,
    ) -> Banner {
        let has_won = activity.own_side().zip(outcome.winner).map(|(own, winner)| own == winner);
        let tone = match has_won {
            _ if outcome.winner.is_none() => Tone::Drawn,
            Some(false) => Tone::Lost,
            Some(true) | None => Tone::Won,
        };
        let result = super::outcome(outcome, words);
        let result = match has_won.map(|_| super::headline(outcome, activity.own_side(), words)) {
            Some(own) if rematch == Some(Rematch::Asked) => own,
            Some(own) => words.with("own-result", &[("own", &own), ("result", &result)]),
            None => result,
        };
        let tally = room.map_or_else(|| points(activity.shown(), words), |room| score(room, words));
        let rules = activity.shown().rules();
        let (lead, detail) = match rematch {
            None => (result, format!("{} {tally}", reason(outcome, rules, words))),
            Some(Rematch::Proposed) => (result, words.get("rematch-proposed")),
            Some(Rematch::Declined) => (result, words.get("rematch-declined")),
            Some(Rematch::Asked) => (
                format!("{result} · {}", words.get("rematch-question")),
                words.get("rematch-asked"),
            ),
        };
        Banner::new(tone, lead, detail)
    }
}
