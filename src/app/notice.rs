//! The one thing that the players most need to know now, in words.

use super::announce::describe;
use super::locale::Words;
use super::play::{Mode, Remark, Remote, Rules};
use super::reasons::{explain, explain_cause};
use crate::engine::Level;
use crate::engine::review::Fault;
use crate::learn::{Course, Exercise};
use crate::online::Status;
use crate::rules::{Ending, Game, Move, Outcome, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Caution,
    Alarm,
    Result,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    /// Drawn in bold; may be empty.
    pub lead: String,
    pub detail: String,
}

impl Notice {
    fn new(tone: Tone, lead: String, detail: String) -> Notice {
        Notice { tone, lead, detail }
    }

    pub fn of_status(status: Status, words: &Words) -> Notice {
        let id = status_id(status);
        let is_usual = matches!(status, Status::Connecting | Status::Waiting | Status::Connected);
        let tone = if is_usual { Tone::Plain } else { Tone::Caution };
        Notice::new(tone, words.get(id), words.get(&format!("{id}-detail")))
    }

    /// A broken connection comes first, unless the game is over and nothing waits on it.
    pub fn current(rules: &Rules, remark: &Remark, words: &Words) -> Notice {
        let caution = |detail| Notice::new(Tone::Caution, String::new(), detail);
        match (remark, rules.mode()) {
            (&Remark::Refused(refusal, _), _) if rules.mover().is_some() => {
                return caution(explain(refusal, rules.shown().position().turn(), words));
            }
            (&Remark::Untyped(cause), _) => return caution(explain_cause(cause, words)),
            (Remark::Missed, _) => return caution(words.get("missed")),
            _ if rules.is_looking() => return Notice::of_past(rules, words),
            (_, Mode::Exercise(exercise)) => {
                return Notice::of_exercise(exercise, rules, remark, words);
            }
            _ => {}
        }
        let mut notice = Notice::of_game(rules, remark, words);
        match rules.remote() {
            Some(remote) if notice.tone == Tone::Result => {
                let rematch = match remote.rematch_proposer {
                    Some(side) if side == remote.side => "rematch-proposed",
                    Some(_) => "rematch-asked",
                    None if remote.rematch_declined => "rematch-declined",
                    None => return notice,
                };
                notice.detail = words.get(rematch);
                if remote.rematch_proposer == Some(remote.side.opponent()) {
                    notice.lead = words.get("rematch-question");
                }
            }
            Some(Remote { status: Status::Connected, .. }) | None => {}
            Some(Remote { status: Status::Away, may_act: true, .. })
                if notice.tone != Tone::Plain => {}
            Some(remote) => notice = Notice::of_status(remote.status, words),
        }
        notice
    }

    /// The verdict on the reviewed move that has just been shown.
    pub fn of_fault(rules: &Rules, (fault, better): (Fault, Move), words: &Words) -> Notice {
        let before = &rules.shown().positions()[rules.shown().moves().len() - 1];
        let lead = words.get(if fault == Fault::Blunder { "blunder" } else { "mistake" });
        let detail = words.with("better-was", &[("move", &describe(before, better, words))]);
        Notice::new(Tone::Caution, lead, detail)
    }

    fn of_hint(rules: &Rules, remark: &Remark, words: &Words) -> Option<Notice> {
        let detail = match *remark {
            Remark::WantsHint => words.get("thinking"),
            Remark::Hint(mv) => describe(rules.game().position(), mv, words),
            _ => return None,
        };
        Some(Notice::new(Tone::Plain, words.get("hint"), detail))
    }

    /// What a lesson or a puzzle asks for.
    pub fn of_task(exercise: Exercise, words: &Words) -> Notice {
        let (title, text) = match exercise.course() {
            Course::Tutorial => {
                let id = format!("lesson-{}", exercise.id());
                (words.get(&id), words.get(&format!("{id}-text")))
            }
            course @ Course::MateIn(length) => {
                let (side, count) = (exercise.game().position().turn().name(), length.to_string());
                (
                    course_name(course, words),
                    words.with("puzzle-text", &[("side", side), ("count", &count)]),
                )
            }
        };
        let all = exercise.course().exercises();
        let number = all.iter().take_while(|&&other| other != exercise).count() + 1;
        Notice::new(Tone::Plain, format!("{title} · {number} / {}", all.len()), text)
    }

    fn of_exercise(exercise: Exercise, rules: &Rules, remark: &Remark, words: &Words) -> Notice {
        let plain = |id| Notice::new(Tone::Plain, String::new(), words.get(id));
        match Notice::of_hint(rules, remark, words) {
            _ if exercise.is_solved(rules.game()) => {
                Notice::new(Tone::Result, words.get("well-done"), String::new())
            }
            Some(hint) => hint,
            None => plain(if rules.game().moves().is_empty() { "your-move" } else { "good-move" }),
        }
    }

    fn of_past(rules: &Rules, words: &Words) -> Notice {
        let shown = rules.shown();
        let [ply, count] = [shown, rules.line()].map(|game| game.moves().len().to_string());
        let place = words.with("place-in-game", &[("ply", &ply), ("count", &count)]);
        let detail = || format!("{place} · {}", points(shown, words));
        match rules.mode() {
            Mode::Review if rules.branch().is_some() => {
                Notice::new(Tone::Caution, words.get("trying-moves"), points(shown, words))
            }
            Mode::Review => Notice::new(Tone::Plain, String::new(), detail()),
            _ => Notice::new(Tone::Caution, words.get("looking-back"), place),
        }
    }

    fn of_game(rules: &Rules, remark: &Remark, words: &Words) -> Notice {
        let game = rules.game();
        let turn = game.position().turn();
        if let Some(outcome) = game.outcome() {
            return result(rules, outcome, words);
        }
        if let Some(notice) = Notice::of_hint(rules, remark, words) {
            return notice;
        }
        let verdict = [("winner", winner_name(game.rules().verdict(game.position())))];
        if let Some(proposer) = rules.table().proposer() {
            let lead = words
                .with("proposed", &[("side", proposer.name()), ("rules", game.rules().name())]);
            return Notice::new(Tone::Caution, lead, words.with("proposed-detail", &verdict));
        }
        let answered_check = matches!(game.positions(), [.., before, _] if before.in_check());
        let check = game
            .position()
            .in_check()
            .then(|| words.get(if answered_check { "meonggun-janggun" } else { "janggun" }));
        if game.bikjang() {
            let lead: Vec<String> = check.into_iter().chain([words.get("bikjang")]).collect();
            return Notice::new(
                Tone::Alarm,
                lead.join(" "),
                words.with("bikjang-detail", &verdict),
            );
        }
        if let Some(lead) = check {
            return Notice::new(Tone::Alarm, lead, words.about("janggun-detail", turn));
        }
        let plain = |detail| Notice::new(Tone::Plain, String::new(), detail);
        if *remark == Remark::Declined {
            plain(words.get("declined"))
        } else if answered_check {
            Notice::new(Tone::Plain, words.get("meonggun"), words.get("meonggun-detail"))
        } else if game.both_passed() {
            plain(words.get("both-passed"))
        } else if game.moves().last().is_some_and(|mv| mv.is_pass()) {
            plain(words.about("passed", turn.opponent()))
        } else {
            plain(whose_turn(rules, turn, words))
        }
    }
}

pub fn whose_turn(rules: &Rules, turn: Side, words: &Words) -> String {
    match rules.own_side() {
        Some(own) if own == turn => words.get("your-move"),
        Some(_) => words.get(if rules.remote().is_some() { "friends-move" } else { "thinking" }),
        None => words.about("turn", turn),
    }
}

pub fn course_name(course: Course, words: &Words) -> String {
    match course {
        Course::Tutorial => words.get("tutorial"),
        Course::MateIn(length) => words.with("mate-in", &[("count", &length.to_string())]),
    }
}

pub fn computer_name(level: Level, words: &Words) -> String {
    words.with("computer-level", &[("level", &u8::from(level).to_string())])
}

/// What to do, or whom to wait for, while `side` arranges.
pub fn set_up_prompt(rules: &Rules, side: Side, words: &Words) -> String {
    let is_own = rules.own_side().is_none_or(|own| own == side);
    words.about(if is_own { "choose-arrangement" } else { "friend-arranging" }, side)
}

/// The message that names a state of the connection. With `-detail`, it says what to do.
pub fn status_id(status: Status) -> &'static str {
    match status {
        Status::Connecting => "status-connecting",
        Status::Waiting => "status-waiting",
        Status::CheckCode => "status-check-code",
        Status::Connected => "status-connected",
        Status::Away => "status-away",
        Status::Reconnecting => "status-reconnecting",
        Status::Left => "status-left",
        Status::Full => "status-full",
        Status::Unreachable => "status-unreachable",
        Status::NoServer => "status-no-server",
        Status::Busy => "status-busy",
        Status::NoRoute => "status-no-route",
        Status::NoWebRtc => "status-no-webrtc",
        Status::UpdateHere => "status-update-here",
        Status::UpdateThere => "status-update-there",
        Status::Diverged => "status-diverged",
        Status::Elsewhere => "status-elsewhere",
    }
}

/// The value of `$winner` in the locales.
pub fn winner_name(winner: Option<Side>) -> &'static str {
    winner.map_or("draw", Side::name)
}

fn result(rules: &Rules, outcome: Outcome, words: &Words) -> Notice {
    let loser =
        outcome.winner.filter(|_| outcome.reason == Ending::Resignation).map(Side::opponent);
    let reason = words
        .with("result-reason", &[("reason", outcome.reason.name()), ("side", winner_name(loser))]);
    let points = points(rules.game(), words);
    let lead = words.with("result", &[("winner", winner_name(outcome.winner))]);
    Notice::new(Tone::Result, lead, format!("{reason} {points}"))
}

fn points(game: &Game, words: &Words) -> String {
    let [cho, han] = Side::ALL.map(|side| game.position().points(side).to_string());
    words.with("result-points", &[("cho", &cho), ("han", &han)])
}
