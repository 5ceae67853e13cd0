//! Counting the points that a line wins.

use janggi_rules::{Move, Position, Role, Side};

/// An elephant or a guard. A soldier is not enough for a puzzle.
pub const PIECE: i32 = 3;
const LONGEST_EXCHANGE: u32 = 6;

pub fn lead(position: &Position, side: Side) -> i32 {
    position.material(side) as i32 - position.material(side.opponent()) as i32
}

/// The points that a move captures.
pub fn taken(position: &Position, mv: Move) -> i32 {
    position.role_at(mv.to).filter(|_| !mv.is_pass()).map_or(0, Role::points) as i32
}

/// A side's lead once both have made the captures that pay.
pub fn lead_at_rest(position: &Position, side: Side) -> i32 {
    let movers = after_captures(position, LONGEST_EXCHANGE, -100, 100);
    if position.turn() == side { movers } else { -movers }
}

fn after_captures(position: &Position, plies: u32, mut alpha: i32, beta: i32) -> i32 {
    alpha = alpha.max(lead(position, position.turn()));
    if plies == 0 || alpha >= beta {
        return alpha;
    }
    let mut captures = position.legal_moves();
    captures.retain(|&mv| taken(position, mv) > 0);
    captures.sort_by_key(|&mv| -taken(position, mv));
    for mv in captures {
        if alpha < beta {
            alpha = alpha.max(-after_captures(&position.after(mv), plies - 1, -beta, -alpha));
        }
    }
    alpha
}
