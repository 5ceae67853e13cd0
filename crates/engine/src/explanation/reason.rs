//! Choosing the simplest reason that holds.

use std::cmp::Reverse;

use super::flaws::flaw;
use super::purpose::neglected;
use super::sequel::Sequel;
use super::{Comparison, Explanation, Gain, Prover, Reason};
use crate::score::{Score, is_proved};
use crate::tactics::{A_PIECE, captured, winning_captures};
use janggi_rules::bitboard::bit;
use janggi_rules::{Move, Point, Role, Side};

/// What a point of material scores.
const POINT: Score = 50;
/// A move that scores within this of the other is no worse.
const NO_WORSE: Score = 20;
/// A capture may stand in for the best move if it scores within this.
const NEARLY_BEST: Score = 60;
/// In the winner's moves. A hanging piece is easier to see than a longer win.
const PLAIN_WIN: u32 = 3;
/// In the winner's moves. No piece is named that falls later.
const LATEST_CAPTURE: usize = 3;
const CAPTURES_TRIED: usize = 2;

/// That a side wins the piece which a line captures at `index`.
struct Claim {
    line: Sequel,
    index: usize,
    /// Where that piece starts.
    target: Point,
    /// Beyond what the other move's line brings that side.
    points: i32,
}

impl Claim {
    /// `None` if the other line wins as much, or that piece too.
    fn new(line: &Sequel, index: usize, other: &Sequel) -> Option<Claim> {
        let winner = line.position(index).turn();
        let target = line.origin(line.steps[index].mv.to, index, 0);
        let surplus = line.outcome(winner) - other.outcome(winner);
        let points = surplus.min(line.exchange_at(index));
        let holds = points > 0 && line.surely_loses(target) && !other.may_lose(target);
        holds.then(|| Claim { line: line.clone(), index, target, points })
    }

    fn winner(&self) -> Side {
        self.line.position(self.index).turn()
    }

    /// The sooner and the greater, the more it tells. A loss tells more than a missed gain.
    fn weight(&self) -> i32 {
        self.points * [12, 6, 4][self.index / 2] + self.index as i32 % 2
    }
}

/// `played` begins with the move in question, and `first_opinion` with the one that it is compared with.
/// If that `is_given`, no other is put in its place.
pub(crate) fn explain(
    prover: &mut Prover,
    played: &Sequel,
    first_opinion: &Sequel,
    is_given: bool,
) -> Comparison {
    let better = &prover.second_opinion(first_opinion, played.score);
    let (own, opponent) = (played.chooser(), played.chooser().opponent());
    let drop = better.score - played.score;
    let told = |reason, refutation: &Sequel, instead: &Sequel, thrown_away| {
        let (refutation, instead) = (refutation.shown(1), instead.shown(0));
        let explanation = Explanation { reason, refutation, better: instead, thrown_away };
        Comparison::new(better.score, played.score, explanation)
    };

    let mut claims = captures_at_once(prover, played, better, opponent, Some(drop / 2));
    let hung = claims.iter().map(|claim| claim.points).max().unwrap_or(0);
    let allowed = played.win(opponent).map(Reason::Allows);
    let win = allowed.or(better.win(own).map(Reason::Misses)).filter(|_| drop > 0);
    if let Some(reason @ (Reason::Allows(gain) | Reason::Misses(gain))) = win
        && (hung < A_PIECE || matches!(gain, Gain::Win { moves: ..=PLAIN_WIN, .. }))
    {
        return told(reason, played, better, hung);
    } else if drop <= NO_WORSE && hung < A_PIECE {
        return told(Reason::Playable, played, better, 0);
    }

    let slack = (!is_given).then_some(NEARLY_BEST.min(drop / 4));
    claims.extend(captures_at_once(prover, better, played, own, slack));
    for (line, other, winner) in [(played, better, opponent), (better, played, own)] {
        let prizes = line.prizes(winner).into_iter();
        let later = prizes.filter(|index| (2..2 * LATEST_CAPTURE).contains(index));
        // A line that mates takes no notice of material.
        let later = later.filter(|_| !is_proved(line.score));
        claims.extend(later.filter_map(|index| Claim::new(line, index, other)));
    }
    claims.retain(|claim| claim.winner() == own || !first_opinion.may_lose(claim.target));
    claims.sort_by_key(|claim| -claim.weight());
    for claim in &claims {
        let other = if claim.winner() == own { played } else { better };
        let gain = prover.capture(&claim.line, claim.index);
        let gain = gain.filter(|_| !prover.falls_anyway(&claim.line, claim.index, other));
        let Some(gain) = gain else { continue };
        return if claim.winner() == own {
            let overlooked = if claim.index == 0 { claim.points } else { 0 };
            told(Reason::Misses(gain), played, &claim.line, hung.max(overlooked))
        } else {
            told(Reason::Allows(gain), &claim.line, better, hung.max(claim.points))
        };
    }
    if let Some(reason) = win {
        return told(reason, played, better, hung);
    }

    let reason = flaw(played, better).map(Reason::Flaw);
    let reason = reason.or_else(|| neglected(played, better).map(Reason::Neglects));
    told(reason.unwrap_or(Reason::Weakens), played, better, 0)
}

/// What the winner can take with its first move in `line`: that move, and any other capture that
/// wins an exchange and scores within `slack` of it.
fn captures_at_once(
    prover: &mut Prover,
    line: &Sequel,
    other: &Sequel,
    winner: Side,
    slack: Option<Score>,
) -> Vec<Claim> {
    let index = line.first(winner);
    let Some(step) = line.steps.get(index) else { return Vec::new() };
    let (own, mut claims) = (step.victim.and_then(|_| Claim::new(line, index, other)), Vec::new());
    let Some(slack) = slack.filter(|&slack| slack >= 0) else { return Vec::from_iter(own) };
    let (start, position) = (line.moves(index), line.position(index));
    let given = start.first().map_or(0, |&mv| captured(line.position(0), mv));
    // Of captures that win alike, one without a jump or a long crooked move is easiest to see.
    let merit = |&(gain, mv): &(i32, Move)| {
        (gain, !matches!(position.role_at(mv.from), Some(Role::Cannon | Role::Elephant)))
    };
    let least = own.as_ref().map_or((given, true), |claim| merit(&(claim.points + given, step.mv)));
    let mut captures = winning_captures(position);
    captures.retain(|capture| merit(capture) > least && capture.1 != step.mv);
    captures.sort_by_key(|capture| Reverse(merit(capture)));
    for (gain, mv) in captures.into_iter().take(CAPTURES_TRIED) {
        let Some(taking) = prover.search(&start, &[mv]) else { continue };
        let score = taking.score_for(winner);
        // Against a mistake it need not be the best reply, if it brings what it seems to.
        let pays = index == 1 && score - other.score_for(winner) >= POINT * (gain - given) * 3 / 4;
        if pays || score >= line.score_for(winner) - slack {
            claims.extend(Claim::new(&taking, index, other));
        }
    }
    claims.extend(own);
    // Of the ways to take one piece, the first is the plainest.
    let mut targets = 0;
    claims.retain(|claim| {
        let is_new = targets & bit(claim.target) == 0;
        targets |= bit(claim.target);
        is_new
    });
    claims
}
