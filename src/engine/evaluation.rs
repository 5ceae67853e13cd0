//! Judging a position without searching: a weighted sum of terms, which `weights.rs` lists.

use super::node::Node;
use super::score::{LARGEST_ESTIMATE, Score};
use super::weights::*;
use crate::rules::bitboard::{Bitboard, bit, points};
use crate::rules::reach::{TABLES, Tables};
use crate::rules::{Piece, Point, Position, Role, RuleSet, Side};

/// Both sides' points at the start. The weights slide from early to late as these go.
pub const FULL_PHASE: i32 = 144;
const CHO_PALACE: Bitboard = 0b111 << 3 | 0b111 << 12 | 0b111 << 21;
const PALACES: [Bitboard; 2] = [CHO_PALACE, CHO_PALACE << 63];
const FIGHTERS: [Role; 5] =
    [Role::Chariot, Role::Cannon, Role::Horse, Role::Elephant, Role::Soldier];

/// The points that one side reaches.
#[derive(Clone, Copy, Default)]
struct Cover {
    by_role: [Bitboard; 7],
    /// By all but the general.
    by_army: Bitboard,
    besiegers: usize,
}

impl Cover {
    fn all(&self) -> Bitboard {
        self.by_army | self.by_role[Role::General as usize]
    }
}

pub(super) fn evaluate(node: &Node, rules: RuleSet, weights: &Weights) -> Score {
    let (mut early, mut late) = (0, 0);
    find_terms(node, rules, |term, times| {
        let [first, last] = weights.0[term];
        early += Score::from(first) * times;
        late += Score::from(last) * times;
    });
    let phase = phase(node);
    ((early * phase + late * (FULL_PHASE - phase)) / FULL_PHASE)
        .clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
}

/// For the tuner: hands over each term with how often it counts for the mover. Returns the phase.
pub fn terms(position: &Position, found: impl FnMut(usize, i32)) -> i32 {
    let node = Node::new(RuleSet::Federation, position);
    find_terms(&node, RuleSet::Federation, found);
    phase(&node)
}

fn phase(node: &Node) -> i32 {
    (node.material[0] + node.material[1]) as i32
}

#[inline(always)]
fn find_terms(node: &Node, rules: RuleSet, mut found: impl FnMut(usize, i32)) {
    let (tables, position): (&Tables, _) = (&TABLES, &node.position);
    let (mover, waiter) = (position.turn(), position.turn().opponent());
    let ours = army(tables, position, mover, &mut found);
    let theirs = army(tables, position, waiter, &mut |term, times| found(term, -times));
    attack(tables, position, mover, &ours, &theirs, &mut |term| found(term, 1));
    attack(tables, position, waiter, &theirs, &ours, &mut |term| found(term, -1));
    found(TEMPO, 1);
    if rules != RuleSet::Traditional {
        let lead = node.lead();
        let trailer = if lead > 0 { waiter } else { mover };
        found(LEAD + (lead.unsigned_abs() as usize / 2).min(15), lead.signum());
        found(LEAD_OVER + node.material[trailer as usize] as usize / 5, lead.signum());
    }
}

/// Where a side's pieces stand and how freely they move.
#[inline(always)]
fn army(
    tables: &Tables,
    position: &Position,
    side: Side,
    found: &mut impl FnMut(usize, i32),
) -> Cover {
    let seen = |point: Point| {
        let rank = if side == Side::Cho { point.rank() } else { 9 - point.rank() };
        (isize::from(point.file()), isize::from(rank))
    };
    let (own_general, their_general) =
        (seen(position.general(side)), seen(position.general(side.opponent())));
    let guards = position.count(Piece::new(side.opponent(), Role::Guard)) as usize;
    let (all, cannons) = (position.occupied(), position.role(Role::Cannon));
    let mut cover = Cover::default();
    let mut place = |role: Role| {
        let (piece, kind) = (Piece { side, role }, role as usize);
        for (earlier, from) in points(position.holding(piece)).enumerate() {
            let (file, rank) = seen(from);
            let reach = tables.reach(piece, from, all, cannons);
            cover.by_role[kind] |= reach;
            found(PLACE + kind * 50 + (rank * 5 + file.min(8 - file)) as usize, 1);
            found(AGAINST_GUARDS + kind * 3 + guards, 1);
            if role == Role::General {
                continue;
            }
            cover.by_army |= reach;
            found(MATERIAL + kind, 1);
            if earlier == 1 {
                found(PAIR + kind, 1);
            }
            let (across, ahead) = ((file - own_general.0).abs(), rank - own_general.1);
            if across <= 2 && ahead <= 2 {
                found(ESCORT + kind * 15 + ((ahead + 2) * 3 + across) as usize, 1);
            }
            if role == Role::Guard {
                continue;
            }
            let (across, short) = ((file - their_general.0).abs(), their_general.1 - rank);
            found(APPROACH + kind * 72 + ((short + 2) * 6 + across) as usize, 1);
            cover.besiegers += usize::from(reach & PALACES[side.opponent() as usize] != 0);
            if role != Role::Soldier {
                let room = (reach & !position.side(side)).count_ones();
                found(REACH + kind, room as i32);
                found(FREEDOM + kind * 16 + room.min(15) as usize, 1);
            }
        }
    };
    Role::ALL.into_iter().for_each(&mut place);
    cover
}

/// What a side threatens, and how hard it presses the opposing general.
#[inline(always)]
fn attack(
    tables: &Tables,
    position: &Position,
    side: Side,
    ours: &Cover,
    theirs: &Cover,
    found: &mut impl FnMut(usize),
) {
    let enemy = side.opponent();
    let waiting = usize::from(position.turn() != side);
    let (all, cannons) = (position.occupied(), position.role(Role::Cannon));
    let general = position.general(enemy);
    let approaches = tables.approaches(general);
    for role in Role::ALL {
        let (piece, kind) = (Piece { side, role }, role as usize);
        points(position.holding(piece) & ours.all()).for_each(|_| found(PROTECTED + kind));
        for target in points(ours.by_role[kind] & position.side(enemy)) {
            let victim = position.role_at(target).unwrap_or(Role::General) as usize;
            let protected = usize::from(theirs.all() & bit(target) != 0);
            found(THREAT + ((waiting * 7 + kind) * 7 + victim) * 2 + protected);
        }
    }
    for role in FIGHTERS {
        let (piece, kind) = (Piece { side, role }, role as usize);
        let between = |from: Point| approaches.paths[from.index()] & all;
        for from in points(position.holding(piece) & approaches.origins[kind]) {
            found(AIM + kind * 4 + between(from).count_ones().min(3) as usize);
        }
        let posts = ours.by_role[kind] & approaches.origins[kind] & !position.side(side);
        let checks = match role {
            _ if posts == 0 => 0,
            Role::Chariot | Role::Cannon => posts & tables.reach(piece, general, all, cannons),
            _ => points(posts).filter(|&post| between(post) == 0).fold(0, |set, at| set | bit(at)),
        };
        if checks != 0 {
            found(CHECK + (waiting * 7 + kind) * 2 + usize::from(checks & !theirs.all() == 0));
        }
    }
    let guards = position.count(Piece::new(enemy, Role::Guard)) as usize;
    found(BESIEGERS + ours.besiegers.min(5) * 3 + guards);
    let weak = PALACES[enemy as usize] & ours.by_army & !theirs.by_army;
    found(WEAK_POINTS + points(weak).take(5).count());
    let escapes = theirs.by_role[Role::General as usize] & !position.side(enemy) & !ours.by_army;
    found(ESCAPES + points(escapes).take(3).count() * 4 + ours.besiegers.min(3));
}
