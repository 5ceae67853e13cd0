//! Check detection and the legal move generator.
//!
//! Most moves cannot affect the mover's general, and are accepted a whole set at a time. Only
//! those that leave a pinned point, land on a would-be screen or answer a check are tried out.
//! It is inlined, so that it is compiled with its caller's instructions: see `cpu.rs`.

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
    /// The attackers behind all these, and the points in their way. Landing elsewhere changes
    /// nothing.
    lines: Bitboard,
    /// Those of the checkers alone.
    answers: Bitboard,
}

impl Position {
    /// Whether the side to move is in check.
    #[inline(always)]
    pub fn in_check(&self) -> bool {
        self.is_attacked(&TABLES, self.siege(self.turn()))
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

    /// Whether there is a legal move besides the pass.
    pub fn can_move_a_piece(&self) -> bool {
        let mut destinations = 0;
        self.generate(EVERYWHERE, |_, _, targets| destinations |= targets);
        destinations != 0
    }

    /// As `play`, but in place, and quicker for a move that is allowed, as those of a record are.
    #[inline]
    pub fn follow(&mut self, mv: Move) -> Result<(), super::Refusal> {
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
    #[inline(always)]
    pub fn reaches(&self, role: Role, mv: Move) -> bool {
        let (side, cannons) = (self.turn(), self.role(Role::Cannon));
        let reach = TABLES.reach(Piece { side, role }, mv.from, self.occupied(), cannons);
        reach & !self.side(side) & bit(mv.to) != 0
    }

    /// Whether a move that the piece could make leaves its general out of check.
    #[inline(always)]
    pub fn is_safe(&self, role: Role, mv: Move) -> bool {
        !self.is_attacked(&TABLES, self.siege(self.turn()).after(role, mv.from, mv.to))
    }

    /// The pieces that attack a side's general.
    #[inline]
    pub(super) fn attackers_of(&self, defender: Side) -> Bitboard {
        self.hazards(&TABLES, self.siege(defender)).checkers
    }

    /// Hands over each piece's legal destinations among `wanted`, and returns whether a pass is
    /// legal.
    #[inline(always)]
    pub fn generate(&self, wanted: Bitboard, mut found: impl FnMut(Role, Point, Bitboard)) -> bool {
        let tables: &Tables = &TABLES;
        let side = self.turn();
        let siege = self.siege(side);
        let hazards = self.hazards(tables, siege);
        let in_check = hazards.checkers != 0;
        let wanted = wanted & !self.side(side);

        let steps = tables.reach(Piece { side, role: Role::General }, siege.general, 0, 0) & wanted;
        let safe = if steps == 0 { 0 } else { steps & !self.fire_on_palace(tables, siege) };
        found(Role::General, siege.general, safe);

        let free = self.side(side) & !hazards.leaving;
        let useful = if in_check { wanted & hazards.answers } else { wanted };
        let doubtful = if in_check { hazards.answers } else { hazards.landing };
        // Written out for each role, since a loop over them would branch for every piece.
        macro_rules! generate {
            ($($role:ident),*) => {$(
                let role = Role::$role;
                for from in points(self.role(role) & free) {
                    let piece = Piece { side, role };
                    let mut targets = tables.reach(piece, from, siege.all, siege.cannons) & useful;
                    if targets & doubtful != 0 {
                        targets ^= self.unsafe_among(role, from, targets & doubtful);
                    }
                    found(role, from, targets);
                }
            )*};
        }
        generate!(Chariot, Cannon, Horse, Elephant, Guard, Soldier);

        for from in points(self.side(side) & hazards.leaving) {
            let Some(role) = self.role_at(from) else { continue };
            let targets =
                tables.reach(Piece { side, role }, from, siege.all, siege.cannons) & wanted;
            let gone =
                Siege { all: siege.all ^ bit(from), cannons: siege.cannons & !bit(from), ..siege };
            let mut safe =
                if self.is_attacked(tables, gone) { targets & hazards.lines } else { targets };
            if safe & hazards.lines != 0 {
                safe ^= self.unsafe_among(role, from, safe & hazards.lines);
            }
            found(role, from, safe);
        }
        !in_check
    }

    /// Those of a piece's destinations that would leave its general in check.
    #[inline(never)]
    fn unsafe_among(&self, role: Role, from: Point, targets: Bitboard) -> Bitboard {
        let exposing = points(targets).filter(|&to| !self.is_safe(role, Move { from, to }));
        exposing.map(bit).sum()
    }

    /// At least the palace points where the mover's general would be in check.
    #[inline(always)]
    fn fire_on_palace(&self, tables: &Tables, siege: Siege) -> Bitboard {
        let (side, all) = (self.turn().opponent(), siege.all ^ bit(siege.general));
        let origins = &tables.palace_origins[self.turn() as usize];
        let near = |role: Role| points(origins[role as usize] & self.role(role) & siege.attackers);
        let mut fire = 0;
        let in_the_way = |from| tables.way_to_palace(self.turn(), from) & all;
        for from in near(Role::Cannon) {
            if without_first(in_the_way(from)) == 0 {
                fire |= tables.cannon_fire(from, all, siege.cannons);
            }
        }
        for from in near(Role::Chariot) {
            if in_the_way(from) == 0 {
                fire |= tables.reach(Piece { side, role: Role::Chariot }, from, all, 0);
            }
        }
        macro_rules! add_fire {
            ($($role:ident),*) => {$(
                for from in near(Role::$role) {
                    fire |= tables.reach(Piece { side, role: Role::$role }, from, all, 0);
                }
            )*};
        }
        add_fire!(Horse, Elephant, Soldier);
        fire
    }

    #[inline(always)]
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

    #[inline(always)]
    fn is_attacked(&self, tables: &Tables, siege: Siege) -> bool {
        let approaches = tables.approaches(siege.general);
        let (cannons, direct) = self.aiming(tables, siege);
        let mut is_attacked = false;
        for from in points(direct) {
            is_attacked |= approaches.path(from) & siege.all == 0;
        }
        for from in points(cannons) {
            is_attacked |= siege.is_screen(approaches.path(from) & siege.all);
        }
        is_attacked
    }

    #[inline(always)]
    fn hazards(&self, tables: &Tables, siege: Siege) -> Hazards {
        let approaches = tables.approaches(siege.general);
        let (cannons, direct) = self.aiming(tables, siege);
        let mut hazards = Hazards::default();
        for from in points(direct) {
            let path = approaches.path(from);
            let blockers = path & siege.all;
            if without_first(blockers) != 0 {
                continue;
            }
            hazards.lines |= bit(from) | path;
            hazards.leaving |= blockers;
            if blockers == 0 {
                hazards.checkers |= bit(from);
                hazards.answers |= bit(from) | path;
            }
        }
        for from in points(cannons) {
            let path = approaches.path(from);
            let blockers = path & siege.all;
            if without_first(without_first(blockers)) != 0 {
                continue;
            }
            hazards.lines |= bit(from) | path;
            hazards.leaving |= blockers;
            if siege.is_screen(blockers) {
                hazards.checkers |= bit(from);
                hazards.answers |= bit(from) | path;
            } else if without_first(blockers) == 0 {
                // A cannon in the way becomes a screen if another piece takes it.
                hazards.landing |= if blockers == 0 { path } else { blockers };
            }
        }
        hazards
    }
}

impl Siege {
    #[inline(always)]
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
    #[inline(always)]
    fn is_screen(self, blockers: Bitboard) -> bool {
        blockers & !self.cannons != 0 && without_first(blockers) == 0
    }
}
