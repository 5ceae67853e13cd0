//! Why one move is worse than another, read off the lines that the engine found after each.
//! Whatever it claims happens in the line that it hands back.

use super::exchange::gains;
use super::node::{Node, Ply};
use super::score::{Score, moves_to_win};
use janggi_rules::bitboard::{bit, points};
use janggi_rules::reach::TABLES;
use janggi_rules::{Ending, Game, MOVE_LIMIT, Move, Piece, Point, Position, Role, RuleSet, Side};

/// Captures later than this many moves of both sides are too far off to teach anything.
const HORIZON: usize = 9;
/// A line is shown for at least this many moves, where it has them.
const SHORTEST_SHOWN: usize = 4;
/// In points. Less is only a soldier.
pub(super) const A_PIECE: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// What the opponent gets.
    Allows(Gain),
    /// What the better move would have got.
    Misses(Gain),
    /// Nothing that a few moves would show.
    Weakens,
}

/// Each `moves` counts the gaining side's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// By checkmate, by bikjang, or on points at the move limit.
    Win { winner: Side, ending: Ending, moves: u32 },
    /// Its first move attacks both, and its second takes `taken`.
    Fork { by: Piece, taken: Piece, other: Piece },
    /// `is_trade` if it gives up something lesser for it.
    Capture { by: Piece, taken: Piece, at: Point, moves: u32, is_trade: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub reason: Reason,
    /// What follows the move that was played.
    pub refutation: Vec<Move>,
    /// In place of that move.
    pub better: Vec<Move>,
    /// The points that the move throws away, beyond any that the better one gives up too.
    pub thrown_away: i32,
}

/// A line from the position where the choice was made.
pub(super) struct Sequel {
    rules: RuleSet,
    /// How many moves the game had before.
    played: usize,
    /// One more than the steps.
    nodes: Vec<Node>,
    steps: Vec<Ply>,
    /// For the side that chose.
    score: Score,
}

impl Sequel {
    /// As far as the moves can be made after the game's first `played`.
    pub fn new(game: &Game, played: usize, moves: &[Move], score: Score) -> Sequel {
        let after_pass = played > 0 && game.moves()[played - 1].is_pass();
        let start = Node { after_pass, ..Node::new(game.rules(), &game.positions()[played]) };
        let mut sequel =
            Sequel { rules: game.rules(), played, nodes: vec![start], steps: Vec::new(), score };
        let is_whole = moves.iter().all(|&mv| sequel.push(mv));
        // The search stops short of the pass by which the leader takes a bikjang.
        let end = sequel.end();
        if is_whole && moves_to_win(score).is_some() && end.bikjang && end.lead() > 0 {
            sequel.push(end.position.pass());
        }
        sequel
    }

    fn end(&self) -> Node {
        self.nodes[self.steps.len()]
    }

    fn push(&mut self, mv: Move) -> bool {
        let end = self.end();
        let Some(step) = end.legal_step(mv).filter(|_| end.ending.is_none()) else { return false };
        self.steps.push(step);
        self.nodes.push(end.after(self.rules, step));
        true
    }

    fn chooser(&self) -> Side {
        self.nodes[0].position.turn()
    }

    /// The points that the chooser has won, less those lost, after so many moves.
    fn balance(&self, length: usize) -> i32 {
        let own = self.chooser() as usize;
        let surplus = |node: &Node| node.material[own] as i32 - node.material[1 - own] as i32;
        surplus(&self.nodes[length]) - surplus(&self.nodes[0])
    }

    /// Whether no exchange or check is under way after so many moves.
    fn rests_after(&self, length: usize) -> bool {
        self.steps
            .get(length)
            .is_none_or(|next| next.victim.is_none() && !self.nodes[length].in_check)
    }

    /// The shortest start of the line that ends at rest, with the balance that it has at the
    /// horizon.
    fn telling_length(&self) -> usize {
        let all = self.steps.len();
        let horizon = (HORIZON.min(all)..all).find(|&it| self.rests_after(it)).unwrap_or(all);
        let tells = |&it: &usize| self.rests_after(it) && self.balance(it) == self.balance(horizon);
        (1..horizon).find(tells).unwrap_or(horizon)
    }

    fn outcome(&self) -> i32 {
        self.balance(self.telling_length())
    }

    /// If the score proves a win for that side, and the line bears it out.
    fn win(&self, winner: Side) -> Option<Gain> {
        let own_moves = moves_to_win(self.score)?;
        let (end, length) = (self.end(), self.steps.len());
        let on_points = self.rules.verdict(&end.position);
        let (ending, victor) = match end.ending {
            Some(ending) => (ending, on_points?),
            None if end.position.legal_moves().is_empty() => {
                (Ending::Checkmate, end.position.turn().opponent())
            }
            None if self.played + length == MOVE_LIMIT => (Ending::Limit, on_points?),
            None => return None,
        };
        let is_choosers = winner == self.chooser();
        let moves = (length + usize::from(is_choosers)) as u32 / 2;
        let is_proved = victor == winner && (own_moves > 0) == is_choosers;
        is_proved.then_some(Gain::Win { winner, ending, moves })
    }

    /// The main piece that a side wins, leaving even trades aside.
    fn material(&self, winner: Side) -> Option<Gain> {
        let first = usize::from(winner != self.chooser());
        let length = self.telling_length();
        let captures = |first: usize| {
            let indices = (first..length).step_by(2);
            Vec::from_iter(indices.filter_map(|index| Some((index, self.steps[index].victim?))))
        };
        let (mut won, mut given) = (captures(first), captures(1 - first));
        given.retain(|&(_, role)| {
            let even = won.iter().rposition(|&(_, other)| other == role);
            even.map(|index| won.remove(index)).is_none()
        });
        let &(index, role) =
            won.iter().min_by_key(|(index, role)| (-(role.points() as i32), *index))?;
        let step = self.steps[index];
        let (by, taken) = (Piece::new(winner, step.role), Piece::new(winner.opponent(), role));
        if index == first + 2
            && let Some(other) = self.forked_too(first)
        {
            return Some(Gain::Fork { by, taken, other });
        }
        let moves = index as u32 / 2 + 1;
        Some(Gain::Capture { by, taken, at: step.mv.to, moves, is_trade: !given.is_empty() })
    }

    /// If the piece that moves at `index` comes to attack both what it takes next and another piece
    /// that is worth taking: that other.
    fn forked_too(&self, index: usize) -> Option<Piece> {
        let (fork, capture) = (self.steps[index], self.steps[index + 2]);
        let (side, from) = (self.nodes[index].position.turn(), fork.mv.to);
        let board: Position = self.nodes[index + 1].position.with_turn(side);
        let piece = Piece::new(side, fork.role);
        let targets = TABLES.reach(piece, from, board.occupied(), board.role(Role::Cannon))
            & board.side(side.opponent());
        let has_stayed = self.steps[index + 1].mv.to != capture.mv.to;
        if capture.mv.from != from || targets & bit(capture.mv.to) == 0 || !has_stayed {
            return None;
        }
        let others =
            points(targets ^ bit(capture.mv.to)).map(|to| Ply::of(&board, Move { from, to }));
        let worthwhile =
            others.filter(|&it| it.victim == Some(Role::General) || gains(&board, it, 1));
        let role = worthwhile.filter_map(|step| step.victim).min_by_key(|&role| role as usize)?;
        Some(Piece::new(side.opponent(), role))
    }

    /// The first move alone, and then the exchange that costs the chooser most.
    fn with_worst_exchange(&self) -> Sequel {
        let nodes = self.nodes.iter().take(2).copied().collect();
        let steps = self.steps.iter().take(1).copied().collect();
        let mut sequel = Sequel { nodes, steps, score: 0, ..*self };
        for mv in best_exchange(&sequel.end().position, None).1 {
            sequel.push(mv);
        }
        sequel
    }

    /// Enough of it to show what it is about.
    fn shown(&self, from: usize) -> Vec<Move> {
        let ends_game = Side::ALL.into_iter().any(|side| self.win(side).is_some());
        let all = self.steps.len();
        let least = self.telling_length().max(from + SHORTEST_SHOWN).min(all);
        let length = (least..all).find(|&it| !ends_game && self.rests_after(it)).unwrap_or(all);
        self.steps[from.min(length)..length].iter().map(|step| step.mv).collect()
    }
}

/// The points that the mover wins by captures on one point, and those captures. Unlike the search's
/// own reckoning, it makes only legal moves.
fn best_exchange(position: &Position, on: Option<Point>) -> (i32, Vec<Move>) {
    let mut best = (0, Vec::new());
    for mv in position.legal_moves().into_iter().filter(|mv| on.is_none_or(|on| on == mv.to)) {
        let Some(victim) = Ply::of(position, mv).victim else { continue };
        let (loss, replies) = best_exchange(&position.after(mv), Some(mv.to));
        if victim.points() as i32 - loss > best.0 {
            best = (victim.points() as i32 - loss, [vec![mv], replies].concat());
        }
    }
    best
}

/// `played` begins with the move in question, and `better` with the engine's choice.
pub(super) fn explain(played: &Sequel, better: &Sequel) -> Explanation {
    let (own, opponent) = (played.chooser(), played.chooser().opponent());
    let told = |reason, played: &Sequel, thrown_away| Explanation {
        reason,
        refutation: played.shown(1),
        better: better.shown(0),
        thrown_away,
    };
    let loss =
        |played: &Sequel, better: &Sequel| (better.outcome().min(0) - played.outcome()).max(0);
    let [own_moves, better_moves] = [played, better].map(|it| moves_to_win(it.score));
    let is_lost = played.score < 0 && own_moves.is_some();
    let was_lost = better.score < 0 && better_moves.is_some();

    // A line that mates takes no notice of a piece that was left hanging.
    let exchange = played.with_worst_exchange();
    let hung = if is_lost { loss(&exchange, &better.with_worst_exchange()) } else { 0 };
    if let Some(win) = played.win(opponent).filter(|_| !was_lost) {
        return told(Reason::Allows(win), played, hung);
    } else if let Some(gain) = exchange.material(opponent).filter(|_| hung >= A_PIECE) {
        return told(Reason::Allows(gain), &exchange, hung);
    }

    let lost = loss(played, better);
    let forgone = better.outcome() - played.outcome().max(0);
    let is_delayed = own_moves.zip(better_moves).is_none_or(|(own, best)| own > best);
    let reason = match better.win(own).filter(|_| is_delayed) {
        Some(win) if lost < A_PIECE => Some(Reason::Misses(win)),
        _ if lost > 0 && (lost >= forgone || lost >= A_PIECE) => {
            played.material(opponent).map(Reason::Allows)
        }
        _ if forgone > 0 => better.material(own).map(Reason::Misses),
        _ => None,
    };
    told(reason.unwrap_or(Reason::Weakens), played, lost)
}
