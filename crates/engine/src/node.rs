//! A position with what the search would otherwise work out again and again.

use janggi_rules::bitboard::bit;
use janggi_rules::{
    Ending, Game, Move, POINTS, Piece, Point, Position, Role, RuleSet, Side, ToAndFro, perft,
};

/// Spreads a number's bits evenly (SplitMix64's last step).
pub(super) const fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// The number of ways to put one piece on one point.
pub(super) const PLACINGS: usize = 2 * Role::ALL.len() * POINTS;
const HAN_TO_MOVE: u64 = scramble(PLACINGS as u64);

pub(super) const fn placing(side: Side, role: Role, point: Point) -> usize {
    (side as usize * Role::ALL.len() + role as usize) * POINTS + point.index()
}

static KEYS: [u64; PLACINGS] = {
    let (mut keys, mut placing) = ([0; PLACINGS], 0);
    while placing < PLACINGS {
        keys[placing] = scramble(placing as u64);
        placing += 1;
    }
    keys
};

#[inline(always)]
fn key(side: Side, role: Role, point: Point) -> u64 {
    KEYS[placing(side, role, point)]
}

/// A move with the pieces that it involves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Ply {
    pub mv: Move,
    pub role: Role,
    pub victim: Option<Role>,
}

impl Ply {
    pub fn pass(position: &Position) -> Ply {
        Ply { mv: position.pass(), role: Role::General, victim: None }
    }

    #[inline]
    pub fn of(position: &Position, mv: Move) -> Ply {
        let role = position.role_at(mv.from).unwrap_or(Role::General);
        Ply { mv, role, victim: position.role_at(mv.to).filter(|_| !mv.is_pass()) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub position: Position,
    pub hash: u64,
    /// Each side's points, without Han's 1.5.
    pub material: [u32; 2],
    pub in_check: bool,
    pub bikjang: bool,
    pub after_pass: bool,
    /// An ending that the move to here brought about, whatever could follow.
    pub ending: Option<Ending>,
    to_and_fro: Option<ToAndFro>,
}

impl Node {
    pub fn new(rules: RuleSet, position: &Position) -> Node {
        let mut hash = if position.turn() == Side::Han { HAN_TO_MOVE } else { 0 };
        for (point, Piece { side, role }) in position.pieces() {
            hash ^= key(side, role, point);
        }
        Node {
            position: *position,
            hash,
            material: Side::ALL.map(|side| position.material(side)),
            in_check: position.in_check(),
            bikjang: rules.bikjang(position),
            after_pass: false,
            ending: None,
            to_and_fro: None,
        }
    }

    pub fn of_game(game: &Game) -> Node {
        let after_pass = game.moves().last().is_some_and(|mv| mv.is_pass());
        Node {
            after_pass,
            to_and_fro: game.to_and_fro(),
            ..Node::new(game.rules(), game.position())
        }
    }

    #[inline]
    pub fn hash_after(&self, Ply { mv, role, victim }: Ply) -> u64 {
        let side = self.position.turn();
        let taken = victim.map_or(0, |victim| key(side.opponent(), victim, mv.to));
        self.hash ^ HAN_TO_MOVE ^ key(side, role, mv.from) ^ key(side, role, mv.to) ^ taken
    }

    #[inline(always)]
    pub fn after(&self, rules: RuleSet, step: Ply) -> Node {
        let (Ply { mv, role, victim }, side) = (step, self.position.turn());
        // Finished in place, since WebAssembly calls out of the module to copy a position.
        let mut child = Node {
            position: self.position.after_moving(role, mv),
            hash: self.hash_after(step),
            material: self.material,
            in_check: false,
            bikjang: false,
            after_pass: mv.is_pass(),
            ending: None,
            to_and_fro: self.to_and_fro.map(|runs| runs.after(&self.position, mv)),
        };
        if let Some(victim) = victim {
            child.material[side.opponent() as usize] -= victim.points();
        }
        child.in_check = child.position.in_check();
        child.bikjang = rules.bikjang(&child.position);
        if self.bikjang && child.bikjang {
            child.ending = Some(Ending::Bikjang);
        } else if rules.ends_at_two_passes() && self.after_pass && child.after_pass {
            child.ending = Some(Ending::Passes);
        }
        child
    }

    /// Whether the move to here went to and fro once too often.
    #[inline]
    pub fn is_refused(&self) -> bool {
        self.to_and_fro.is_some_and(|runs| runs.refuses(self.position.turn().opponent()))
    }

    /// The hash, with all of the history that can matter within so many moves of each side.
    pub fn key_within(&self, moves: u32) -> u64 {
        let runs = self.to_and_fro.map_or(0, |runs| runs.key_within(moves));
        self.hash ^ scramble(runs << 1 | u64::from(self.after_pass))
    }

    /// Whether a pass by the mover would end the game.
    #[inline]
    pub fn may_end_by_passing(&self, rules: RuleSet) -> bool {
        !self.in_check && (self.bikjang || self.after_pass && rules.ends_at_two_passes())
    }

    /// A move from another position, if it can be made in this one.
    #[inline]
    pub fn legal_step(&self, mv: Move) -> Option<Ply> {
        let position = &self.position;
        if position.side(position.turn()) & bit(mv.from) == 0 {
            return None;
        }
        let step = Ply::of(position, mv);
        let is_legal = if mv.is_pass() {
            step.role == Role::General && !self.in_check
        } else {
            position.reaches(step.role, mv) && position.is_safe(step.role, mv)
        };
        is_legal.then_some(step)
    }

    /// The moves that obey the movement and check rules, the pass included.
    pub fn steps(&self) -> Vec<Ply> {
        let step = |mv| Ply::of(&self.position, mv);
        self.position.legal_moves().into_iter().map(step).collect()
    }

    /// How many there are.
    pub fn replies(&self) -> usize {
        perft(&self.position, 1) as usize
    }

    /// Whether the mover cannot just wait.
    pub fn is_forced(&self) -> bool {
        self.in_check || self.bikjang
    }

    /// The mover's lead in points, without Han's 1.5.
    pub fn surplus(&self) -> i32 {
        let mover = self.position.turn() as usize;
        self.material[mover] as i32 - self.material[1 - mover] as i32
    }

    /// The mover's lead in half points, which is never zero.
    pub fn lead(&self) -> i32 {
        let cho_lead = 2 * (self.material[0] as i32 - self.material[1] as i32) - 3;
        if self.position.turn() == Side::Cho { cho_lead } else { -cho_lead }
    }
}
