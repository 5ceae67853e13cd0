//! Tries to refute an explanation. It shares the rules and the plain search with the explainer, and
//! nothing else.

use super::board::{can_take, has_flaw, serves};
use super::play::{HORIZON, Play};
use janggi_engine::explanation::{Explanation, Gain, Reason};
use janggi_engine::score::{Score, WIN, is_proved};
use janggi_engine::{Engine, SearchOptions};
use janggi_rules::{Game, Move, Piece, Point, Side};

/// A defence within half a soldier of the best is as good.
const AS_GOOD: Score = 50;
/// Beyond this lead, a piece more or less need not show in the score.
const DECIDED: Score = 1000;
/// Each defence gets a first look with this share of the nodes.
const FIRST_LOOK: u64 = 100;
const DEFENCES_SEARCHED: usize = 3;

/// Why a claim is false.
pub type Verdict = Result<(), String>;

macro_rules! require {
    ($holds:expr, $($why:tt)*) => {
        if !$holds {
            return Err(format!($($why)*));
        }
    };
}

pub struct Referee {
    pub nodes: u64,
}

impl Referee {
    /// Best play after `start`, by a fresh engine.
    fn search(&self, game: &Game, start: &[Move], among: &[Move], nodes: u64) -> Play {
        let from = Play::new(game, start);
        let options = SearchOptions { nodes, among: among.to_vec(), ..SearchOptions::default() };
        let line = Engine::new(8 * nodes as usize).best(from.end(), &options);
        let (winner, score, moves) = match line {
            Some(line) => (Some(from.end().position().turn()), line.score, line.moves),
            None => (from.end().outcome().and_then(|it| it.winner), WIN, Vec::new()),
        };
        let score =
            score - if is_proved(score) { score.signum() * start.len() as Score } else { 0 };
        let score = winner.map_or(0, |side| if side == Side::Cho { score } else { -score });
        let mut play = Play::new(game, &[start, &moves].concat());
        // A search that runs out of nodes may stop its line in the middle of an exchange.
        while play.moves.len() < HORIZON && play.end().outcome().is_none() {
            let options = SearchOptions { nodes: nodes / 10, ..SearchOptions::default() };
            let rest = Engine::new(nodes as usize).best(play.end(), &options).unwrap().moves;
            play = Play::new(game, &[play.moves, rest].concat());
        }
        Play { score, ..play }
    }

    fn deep(&self, game: &Game, start: &[Move]) -> Play {
        self.search(game, start, &[], self.nodes)
    }

    /// `game` is before the move.
    pub fn check(&self, game: &Game, played: Move, explanation: &Explanation) -> Verdict {
        let Explanation { reason, refutation, better, .. } = explanation;
        let (side, best) = (game.position().turn(), better[0]);
        let lines = [[&[played], &refutation[..]].concat(), better.clone()];
        let [bad, good] = lines.each_ref().map(|line| Play::new(game, line));
        require!([&bad.moves, &good.moves] == lines.each_ref(), "a line breaks the rules");
        let holds = match *reason {
            Reason::Allows(gain) => return self.check_gain(gain, &bad, side.opponent(), best),
            Reason::Misses(gain) => return self.check_gain(gain, &good, side, played),
            Reason::Flaw(flaw) => {
                let reply = refutation.first().copied();
                has_flaw(game, played, reply, flaw) && !has_flaw(game, best, reply, flaw)
            }
            Reason::Neglects(purpose) => {
                serves(game, best, purpose) && !serves(game, played, purpose)
            }
            Reason::Weakens | Reason::Playable => true,
        };
        require!(holds, "the board does not show it");
        let [bad, good] = [played, best].map(|mv| self.deep(game, &[mv]).score(side));
        require!(bad < good, "it is no worse: {bad} against {good}");
        Ok(())
    }

    /// That the winner gets this in the line that is shown, and would not after the `other` move.
    fn check_gain(&self, gain: Gain, shown: &Play, winner: Side, other: Move) -> Verdict {
        let game = &shown.games[0];
        let first = usize::from(winner != game.position().turn());
        let (line, other) = (
            self.deep(game, &shown.moves[..shown.moves.len().min(first + 1)]),
            self.deep(game, &[other]),
        );
        let [score, rival] = [&line, &other].map(|it| it.score(winner));
        if let Gain::Win { winner: named, ending, moves } = gain {
            let outcome = shown.end().outcome().map(|it| (it.winner, it.reason));
            let count = (first..shown.moves.len()).step_by(2).count() as u32;
            require!(
                (named, outcome, count) == (winner, Some((Some(winner), ending)), moves),
                "the line does not show it"
            );
            let claimed = WIN - shown.moves.len() as Score;
            require!(score >= claimed, "it is not forced: {score} {:?}", line.moves);
            require!(rival < score, "the other move comes to the same: {rival} {:?}", other.moves);
            return Ok(());
        }

        let (index, pieces) =
            named_pieces(gain, shown, first).ok_or("the line does not show it")?;
        let is_decided = score.min(rival) > DECIDED || score.max(rival) < -DECIDED;
        require!(score > rival || is_decided, "it is no worse: {score} against {rival}");
        let falls =
            |play: &Play| play.wins(winner, &pieces[..1]) && !play.trades(winner, pieces[0]);
        // There too, a piece that is given up by choice is not lost.
        let turns = (first + 1..HORIZON).step_by(2);
        let mut turns = turns.take_while(|&turn| other.follow(pieces[0], turn).is_some());
        let falls_too =
            falls(&other) && turns.all(|turn| self.defence(&other, turn, -rival, &falls).is_none());
        require!(!falls_too, "the other move comes to the same: {:?}", other.moves);
        let is_lost = |play: &Play| play.wins(winner, &pieces) || play.is_won(winner);
        // The winner may have something better still, but the line that is shown must work.
        let follows = index > first && line.moves.get(first + 1) == shown.moves.get(first + 1);
        let works = || {
            let play = self.deep(game, &shown.moves[..=index]);
            is_lost(&play) && (play.score(winner) > rival || is_decided)
        };
        require!(
            is_lost(&line) || follows && works(),
            "the best defence keeps it: {:?}",
            line.moves
        );
        for turn in (first + 1..index).step_by(2) {
            if let Some(defence) =
                self.defence(shown, turn, line.score(winner.opponent()), &is_lost)
            {
                return Err(format!(
                    "a defence keeps it: {} against {score} {:?}",
                    defence.score(winner),
                    defence.moves
                ));
            }
        }
        Ok(())
    }

    /// Looks at every defence in place of the line's at `turn`, and searches deeply among those
    /// that seem to keep the piece.
    fn defence(
        &self,
        line: &Play,
        turn: usize,
        best: Score,
        is_lost: &dyn Fn(&Play) -> bool,
    ) -> Option<Play> {
        let (game, start, here) = (&line.games[0], line.moves.get(..turn)?, &line.games[turn]);
        let mut hopes = here.legal_moves().to_vec();
        hopes.retain(|mv| line.moves.get(turn) != Some(mv));
        hopes.retain(|&mv| !is_lost(&self.search(game, start, &[mv], self.nodes / FIRST_LOOK)));
        for _ in 0..DEFENCES_SEARCHED.min(hopes.len()) {
            let play = self.search(game, start, &hopes, self.nodes);
            if play.score(here.position().turn()) < best - AS_GOOD {
                return None;
            } else if !is_lost(&play) {
                return Some(play);
            }
            hopes.retain(|&mv| mv != play.moves[start.len()]);
        }
        None
    }
}

/// If the line shows what is claimed: the index of the capture, and where the pieces of which one
/// is to fall start. The one that is named as taken comes first.
fn named_pieces(gain: Gain, shown: &Play, first: usize) -> Option<(usize, Vec<Point>)> {
    let (by, taken, index) = match gain {
        Gain::Win { .. } => return None,
        Gain::Capture { by, taken, moves, .. } => (by, taken, first + 2 * moves as usize - 2),
        Gain::Fork { by, taken, .. }
        | Gain::DoubleAttack { by, taken, .. }
        | Gain::Pin { by, taken, .. }
        | Gain::Skewer { by, taken, .. }
        | Gain::Trap { by, taken, .. } => (by, taken, first + 2),
    };
    let capture = *shown.moves.get(index)?;
    let (target, board) = (shown.start_of(capture.to, index)?, shown.games[first + 1].position());
    let stands = shown.follow(target, first + 1);
    let attackers =
        |at: Point| Vec::from_iter(Point::all().filter(|&from| can_take(board, from, at)));
    let find = |piece: Piece, holds: &dyn Fn(Point) -> bool| {
        let mut found =
            board.pieces().filter(|&(at, it)| it == piece && Some(at) != stands && holds(at));
        found.next().and_then(|(at, _)| shown.start_of(at, first + 1))
    };
    let uncovers = |front: Point, behind: Point| {
        attackers(behind).is_empty()
            && Point::all().any(|from| can_take(&board.without(front), from, behind))
    };
    let mover = shown.moves[first].to;
    let mut pieces = vec![target];
    let holds = match gain {
        Gain::Capture { at, is_trade, .. } => {
            let gives_up = (1 - first..shown.moves.len()).step_by(2).any(|it| shown.is_capture(it));
            at == capture.to && (gives_up || !is_trade)
        }
        Gain::Fork { other, .. } => {
            pieces.push(find(other, &|at| can_take(board, mover, at))?);
            can_take(board, mover, stands?)
        }
        Gain::DoubleAttack { other, .. } => {
            let before = shown.games[first].position();
            let is_new = |at| attackers(at).iter().any(|&from| !can_take(before, from, at));
            pieces.push(find(other, &|at| !attackers(at).is_empty())?);
            !attackers(stands?).is_empty()
                && board.pieces().any(|(at, it)| it.side == taken.side && is_new(at))
        }
        Gain::Pin { at, behind, .. } => {
            stands == Some(at) && find(behind, &|it| uncovers(at, it)).is_some()
        }
        Gain::Skewer { front, .. } => {
            let stands = stands?;
            pieces.push(find(front, &|at| {
                can_take(board, capture.from, at)
                    && can_take(&board.without(at), capture.from, stands)
            })?);
            true
        }
        Gain::Trap { at, .. } => {
            let is_taken = |mv: &Move| {
                let after = board.after(*mv);
                Point::all().any(|from| can_take(&after, from, mv.to))
            };
            stands == Some(at)
                && board.legal_moves().iter().filter(|mv| mv.from == at).all(is_taken)
        }
        _ => false,
    };
    let pair = [capture.from, capture.to].map(|point| shown.piece(index, point));
    (holds && pair == [Some(by), Some(taken)]).then_some((index, pieces))
}
