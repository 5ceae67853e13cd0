//! What may be done now, the most needed first. Each offer is drawn as a button.

use super::{Activity, Attempt, Challenge, Command, Kind, Play, Rematch, Stage};
use crate::learn::Course;
use janggi_rules::{RuleSet, Side};
use janggi_table::Action;

/// Its texts are the ids of messages in `locales/`, which are given `side`.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub command: Command,
    pub label: &'static str,
    pub side: Side,
    pub availability: Availability,
    /// What the button says after a first tap, if it takes two.
    pub confirmation: Option<&'static str>,
    /// Whether it belongs under More.
    pub is_minor: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Availability {
    Suggested,
    Open,
    /// Not allowed, for this reason; trying it explains more.
    Barred(&'static str),
    Closed,
}

impl Offer {
    fn new(label: &'static str, command: Command) -> Offer {
        let availability = Availability::Open;
        Offer { command, label, side: Side::Cho, availability, confirmation: None, is_minor: false }
    }

    fn act(label: &'static str, side: Side, action: Action) -> Offer {
        Offer { side, ..Offer::new(label, Command::Act(side, action)) }
    }

    fn suggested_if(self, condition: bool) -> Offer {
        if condition { Offer { availability: Availability::Suggested, ..self } } else { self }
    }

    fn only_if(self, condition: bool) -> Offer {
        if condition { self } else { Offer { availability: Availability::Closed, ..self } }
    }
}

impl Activity {
    pub fn offers(&self) -> Vec<Offer> {
        match &self.kind {
            Kind::Play(play) if play.is_watched() => {
                let review = Offer::new("review", Command::Review);
                play.table().game().outcome().map(|_| review).into_iter().chain([flip()]).collect()
            }
            Kind::Play(play) => match play.table().mover() {
                Some(mover) => self.offers_in_play(play, mover),
                None if play.table().arranging().is_some() => Vec::new(),
                None => offers_after_play(play),
            },
            Kind::Study(_) => {
                let pass = self.mover().map(|_| Offer { is_minor: true, ..self.pass() });
                [flip()].into_iter().chain(pass).collect()
            }
            Kind::Editor(_) => vec![flip()],
            Kind::Challenge(challenge) => self.offers_in_challenge(challenge),
            Kind::Attempt(attempt) => self.offers_in_attempt(attempt),
        }
    }

    fn pass(&self) -> Offer {
        let position = self.playable().position();
        let mut pass = Offer::new("pass", Command::Move(position.pass()));
        if position.in_check() {
            pass.availability = Availability::Barred("pass-unavailable");
        }
        pass.only_if(self.acts_for(position.turn()))
    }

    fn offers_in_play(&self, play: &Play, mover: Side) -> Vec<Offer> {
        let (table, players) = (play.table(), play.players());
        let own = players.own_side().unwrap_or(mover);
        let may_act = play.acts_for(own);
        let resign = |label, side| Offer {
            confirmation: Some("resign-as"),
            ..Offer::act(label, side, Action::Resign).only_if(may_act)
        };
        let asked = table.proposer().map(Side::opponent);
        let mut offers = Vec::new();
        if let Some(side) = asked.filter(|side| players.own_side().is_none_or(|own| own == *side)) {
            // A friend's proposal can arrive under a finger. So Decline takes the place of Pass,
            // Accept that of proposing, and Resign keeps its own.
            offers.extend([
                Offer::act("decline", side, Action::Decline).only_if(may_act),
                Offer::act("accept", side, Action::Accept).suggested_if(true).only_if(may_act),
                resign("resign", own),
                Offer { is_minor: play.room().is_some(), ..self.pass() },
            ]);
        } else if let Some((mv, _)) = play.warning() {
            return vec![
                Offer::new("take-back", Command::Return).suggested_if(true),
                Offer::act("move-anyway", own, Action::Play(mv)),
                flip(),
            ];
        } else if play.is_resignation_offered() {
            // In the places of a proposal's answers.
            let answer = |label, accepts| Offer::new(label, Command::AnswerResignation { accepts });
            offers.extend([
                answer("play-on", false),
                answer("accept", true).suggested_if(true),
                self.pass(),
            ]);
            offers.extend(take_back(play));
        } else {
            offers.push(self.pass());
            offers.extend(take_back(play));
            if players.allow_hints() {
                offers.push(Offer::new("hint", Command::Hint).only_if(mover == own));
            }
            let is_draw = table.game().rules() == RuleSet::Traditional;
            let propose =
                Offer::act(if is_draw { "propose-draw" } else { "propose" }, own, Action::Propose);
            let propose = propose.suggested_if(table.game().both_passed());
            offers.extend([propose.only_if(may_act && asked.is_none()), resign("resign", own)]);
        }
        offers.push(flip());
        if players.are_on_this_device() {
            offers.push(Offer::new("new-game", Command::NewGame { is_confirmed: false }));
        }
        if players.own_side().is_none() {
            offers.push(Offer { is_minor: true, ..resign("resign-for", mover.opponent()) });
        }
        offers
    }

    fn offers_in_challenge(&self, challenge: &Challenge) -> Vec<Offer> {
        let side = challenge.side();
        let is_own_turn = challenge.mover() == Some(side);
        let take_back = Offer::act("take-back", side, Action::TakeBack);
        let take_back = take_back.suggested_if(challenge.has_failed());
        vec![
            take_back.only_if(!challenge.game().moves().is_empty()),
            Offer::new("hint", Command::Hint).only_if(is_own_turn),
            Offer { is_minor: true, ..flip() },
            Offer { is_minor: true, ..self.pass().only_if(is_own_turn) },
        ]
    }

    /// The first is what leads on, if it is suggested.
    fn offers_in_attempt(&self, attempt: &Attempt) -> Vec<Offer> {
        let (exercise, game) = (attempt.exercise(), attempt.game());
        let onward = |label| (!attempt.is_last()).then(|| Offer::new(label, Command::NextExercise));
        if attempt.is_solved() {
            let next = onward("next").map(|it| it.suggested_if(true));
            return next
                .into_iter()
                .chain([Offer::new("again", Command::RestartExercise)])
                .collect();
        }
        let may_move = attempt.mover() == Some(attempt.side());
        let retry = matches!(attempt.stage(), Stage::Refuted(_))
            .then(|| Offer::act("retry", attempt.side(), Action::TakeBack).suggested_if(true));
        let pass = self.pass().only_if(may_move);
        let (pass, minor) = if exercise.course() == Course::Tutorial {
            (
                (may_move && exercise.accepts(game, game.position().pass())).then_some(pass),
                Vec::new(),
            )
        } else {
            (None, vec![pass, flip()])
        };
        let hint = Offer::new("hint", Command::Hint).only_if(may_move);
        let minor = minor.into_iter().map(|it| Offer { is_minor: true, ..it });
        [retry, pass, Some(hint), onward("skip")].into_iter().flatten().chain(minor).collect()
    }
}

fn offers_after_play(play: &Play) -> Vec<Offer> {
    let mut offers = match play.room() {
        None => {
            vec![
                Offer::new("new-game", Command::NewGame { is_confirmed: false }).suggested_if(true),
            ]
        }
        Some(room) if room.rematch == Some(Rematch::Asked) => vec![
            Offer::new("accept", Command::Rematch).suggested_if(true).only_if(room.may_act),
            Offer::new("decline", Command::DeclineRematch).only_if(room.may_act),
        ],
        Some(room) => {
            let rematch = Offer::new("rematch", Command::Rematch).suggested_if(true);
            vec![rematch.only_if(room.may_act && room.rematch != Some(Rematch::Proposed))]
        }
    };
    offers.push(Offer::new("review", Command::Review));
    offers.extend(take_back(play));
    offers.push(flip());
    offers
}

fn take_back(play: &Play) -> Option<Offer> {
    let side = play.players().own_side().unwrap_or(Side::Cho);
    let offer = Offer::act("take-back", side, Action::TakeBack).only_if(play.can_take_back());
    play.players().are_on_this_device().then_some(offer)
}

fn flip() -> Offer {
    Offer::new("flip", Command::Flip)
}
