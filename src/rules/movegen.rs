//! Check detection and the legal move generator.
//!
//! Most moves cannot affect the mover's general, and are accepted a whole set at a time. Only
//! those that leave a pinned point, land on a would-be screen or answer a check are tried out.

use super::bitboard::{Bitboard, EVERYWHERE, bit, points, without_first};
use super::reach::{TABLES, Tables};
use super::{Move, Piece, Point, Position, Role, Side};

/// The attacking side's view of a board, real or one move ahead.
#[derive(Clone, Copy)]
struct Siege {
    general: Point,
    attackers: Bitboard,
    all: Bitboard,
    cannons: Bitboard,
}

/// Which moves may change whether the general is attacked.
#[derive(Default)]
struct Hazards {
    checkers: Bitboard,
    /// Leaving one of these may open a line, or take away a checking cannon's screen.
    leaving: Bitboard,
    /// Landing on one of these may give a cannon its screen.
    landing: Bitboard,
    /// Landing on one of these may block or capture a checker.
    answers: Bitboard,
}

impl Position {
    /// Whether the side to move is in check.
    pub fn in_check(&self) -> bool {
        self.attackers_of(self.turn()) != 0
    }

    /// The pieces that give check to the side to move.
    pub fn checkers(&self) -> impl Iterator<Item = Point> + use<> {
        points(self.attackers_of(self.turn()))
    }

    /// The moves that obey the movement and check rules, the pass included.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        let may_pass = self.generate(EVERYWHERE, |_, from, targets| {
            moves.extend(points(targets).map(|to| Move { from, to }));
        });
        moves.extend(may_pass.then(|| self.pass()));
        moves
    }

    /// As `play`, but in place, and quicker for a move that is allowed, as those of a record are.
    #[inline]
    pub(crate) fn follow(&mut self, mv: Move) -> Result<(), super::Refusal> {
        let side = self.turn();
        match self.role_at(mv.from).filter(|_| self.side(side) & bit(mv.from) != 0) {
            Some(role) if self.reaches(role, mv) && self.is_safe(role, mv) => {
                if self.occupied() & bit(mv.to) != 0 {
                    *self = self.without(mv.to);
                }
                self.toggle(Piece { side, role }, bit(mv.from) | bit(mv.to));
                *self = self.with_turn(side.opponent());
            }
            _ => *self = self.play(mv)?,
        }
        Ok(())
    }

    /// Whether the mover's piece of that role could make the move, check aside.
    #[inline]
    pub(crate) fn reaches(&self, role: Role, mv: Move) -> bool {
        let (side, cannons) = (self.turn(), self.role(Role::Cannon));
        let reach = TABLES.reach(Piece { side, role }, mv.from, self.occupied(), cannons);
        reach & !self.side(side) & bit(mv.to) != 0
    }

    /// Whether a move that the piece could make leaves its general out of check.
    #[inline]
    pub(crate) fn is_safe(&self, role: Role, mv: Move) -> bool {
        !self.is_attacked(&TABLES, self.siege(self.turn()).after(role, mv.from, mv.to))
    }

    /// The pieces that attack a side's general.
    pub(super) fn attackers_of(&self, defender: Side) -> Bitboard {
        self.hazards(&TABLES, self.siege(defender)).checkers
    }

    /// Hands over each piece's legal destinations among `wanted`, and returns whether a pass is legal.
    #[inline]
    pub(crate) fn generate(
        &self,
        wanted: Bitboard,
        mut found: impl FnMut(Role, Point, Bitboard),
    ) -> bool {
        let tables: &Tables = &TABLES;
        let side = self.turn();
        let siege = self.siege(side);
        let hazards = self.hazards(tables, siege);
        let in_check = hazards.checkers != 0;
        let wanted = wanted & !self.side(side);
        for role in Role::ALL {
            let piece = Piece { side, role };
            for from in points(self.holding(piece)) {
                let mut targets = tables.reach(piece, from, siege.all, siege.cannons) & wanted;
                let doubtful = if role == Role::General || hazards.leaving & bit(from) != 0 {
                    targets
                } else if in_check {
                    targets &= hazards.answers;
                    targets
                } else {
                    targets & hazards.landing
                };
                for to in points(doubtful) {
                    if self.is_attacked(tables, siege.after(role, from, to)) {
                        targets ^= bit(to);
                    }
                }
                found(role, from, targets);
            }
        }
        !in_check
    }

    fn siege(&self, defender: Side) -> Siege {
        Siege {
            general: self.general(defender),
            attackers: self.side(defender.opponent()),
            all: self.occupied(),
            cannons: self.role(Role::Cannon),
        }
    }

    /// The attackers that aim at the general, whatever is in between: cannons, then the rest.
    #[inline(always)]
    fn aiming(&self, tables: &Tables, siege: Siege) -> (Bitboard, Bitboard) {
        let origins = &tables.approaches(siege.general).origins;
        let aiming = |role: Role| origins[role as usize] & self.role(role);
        let direct = aiming(Role::Chariot)
            | aiming(Role::Horse)
            | aiming(Role::Elephant)
            | aiming(Role::Soldier);
        (aiming(Role::Cannon) & siege.attackers, direct & siege.attackers)
    }

    fn is_attacked(&self, tables: &Tables, siege: Siege) -> bool {
        let paths = &tables.approaches(siege.general).paths;
        let (cannons, direct) = self.aiming(tables, siege);
        points(direct).any(|from| paths[from.index()] & siege.all == 0)
            || points(cannons).any(|from| siege.is_screen(paths[from.index()] & siege.all))
    }

    fn hazards(&self, tables: &Tables, siege: Siege) -> Hazards {
        let paths = &tables.approaches(siege.general).paths;
        let (cannons, direct) = self.aiming(tables, siege);
        let mut hazards = Hazards::default();
        for from in points(direct) {
            let path = paths[from.index()];
            let blockers = path & siege.all;
            if blockers == 0 {
                hazards.checkers |= bit(from);
                hazards.answers |= bit(from) | path;
            } else if without_first(blockers) == 0 {
                hazards.leaving |= blockers;
            }
        }
        for from in points(cannons) {
            let path = paths[from.index()];
            let blockers = path & siege.all;
            if siege.is_screen(blockers) {
                hazards.checkers |= bit(from);
                hazards.answers |= bit(from) | path;
            }
            if without_first(without_first(blockers)) == 0 {
                hazards.leaving |= blockers;
                hazards.landing |= path;
            }
        }
        hazards
    }
}

impl Siege {
    fn after(self, role: Role, from: Point, to: Point) -> Siege {
        let (left, landed) = (bit(from), bit(to));
        Siege {
            general: if role == Role::General { to } else { self.general },
            attackers: self.attackers & !landed,
            all: self.all ^ left | landed,
            cannons: if role == Role::Cannon {
                self.cannons ^ left | landed
            } else {
                self.cannons & !landed
            },
        }
    }

    /// Whether a cannon can jump what lies in its way.
    fn is_screen(self, blockers: Bitboard) -> bool {
        blockers & !self.cannons != 0 && without_first(blockers) == 0
    }
}
