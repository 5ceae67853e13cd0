//! Why one move is worse than another, and what a good one is for. Lines of play suggest the
//! claims, and further searches must bear them out.

mod comparison;
mod facts;
mod flaws;
mod motifs;
pub(crate) mod packing;
mod proof;
mod purpose;
mod reason;
mod sentence;
pub(crate) mod sequel;

pub use comparison::{Comparison, Fault};
pub(crate) use comparison::{MISTAKE, deserves_a_look};
pub(crate) use proof::Prover;
pub(crate) use purpose::purpose;
pub(crate) use reason::explain;
pub use sentence::Phrases;

use janggi_rules::{Ending, Move, Piece, Point, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// What the opponent gets.
    Allows(Gain),
    /// What the better move would have got.
    Misses(Gain),
    /// What is wrong with the position after it, and not after the better move.
    Flaw(Flaw),
    /// What the better move does, and this one does not.
    Neglects(Purpose),
    /// Nothing that a few moves would show.
    Weakens,
    /// It is no worse than the solution that it was compared with.
    Playable,
}

/// Each `moves` counts the gaining side's own. `by` makes the capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// By checkmate, or on points: by bikjang, by a second pass or at the move limit.
    Win { winner: Side, ending: Ending, moves: u32 },
    /// `is_trade` if it gives up something lesser for it.
    Capture { by: Piece, taken: Piece, at: Point, moves: u32, is_trade: bool },
    /// One piece attacks both, and so wins one of them.
    Fork { by: Piece, taken: Piece, other: Piece },
    /// As a fork, but by two pieces: the move uncovers one, or gives a cannon its screen.
    DoubleAttack { by: Piece, taken: Piece, other: Piece },
    /// If `taken` left `at`, `behind` would be attacked.
    Pin { by: Piece, taken: Piece, at: Point, behind: Piece },
    /// `front` is attacked and steps aside.
    Skewer { by: Piece, taken: Piece, front: Piece },
    /// `taken` is attacked on `at`, and has no safe move.
    Trap { by: Piece, taken: Piece, at: Point },
}

/// `piece` is the mover's, and `by` the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The move stands in the way of a horse, an elephant or a chariot, which loses at least half
    /// of its moves.
    Blocks { piece: Piece, at: Point },
    /// The cannon on `at` could move, and now cannot.
    NoScreen { at: Point },
    /// The chariot goes where it has at most half of the moves that it had.
    ShutIn { at: Point },
    /// The opposing chariot on `at` gets further along its file.
    OpensFile { at: Point },
    /// The general steps up to the front of its palace.
    GeneralOut,
    /// The soldier on `at` had a neighbour to guard it, and now has none.
    LoneSoldier { piece: Piece, at: Point },
    /// A horse or an elephant goes back to the first rank.
    Retreats { piece: Piece },
    /// It passes.
    Idles,
    /// It takes `taken`, and `piece` is taken in return.
    Exchanges { piece: Piece, taken: Piece },
    /// The reply threatens checkmate.
    MateThreat { by: Piece },
    /// The reply is a check.
    Check { by: Piece },
    /// The reply threatens to win the piece on `at`.
    Attack { by: Piece, piece: Piece, at: Point },
    /// The reply brings a piece to `at`, in the mover's half of the board.
    Invasion { by: Piece, at: Point },
}

/// What a good move does. `piece` is the mover's, and `at` is where it stands before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Wins(Gain),
    /// After a pass there would be a short mate.
    StopsMate,
    AnswersCheck,
    AnswersBikjang,
    /// It could be won, and after the move it cannot.
    Saves {
        piece: Piece,
        at: Point,
    },
    /// A capture that wins nothing for certain.
    Takes {
        taken: Piece,
        at: Point,
    },
    ThreatensMate,
    Checks,
    /// It threatens to win the opposing piece on `at`.
    Attacks {
        target: Piece,
        at: Point,
    },
    /// It leaves the first rank.
    Develops {
        piece: Piece,
    },
    /// The move gets out of the way of a horse, an elephant or a chariot.
    Frees {
        piece: Piece,
        at: Point,
    },
    /// The cannon on `at` can jump the piece that moves.
    Screens {
        at: Point,
    },
    /// A soldier steps off the file of the chariot on `at`.
    OpensFile {
        at: Point,
    },
    /// A cannon goes to the front of its own palace.
    CentresCannon,
    /// A lone soldier gets a neighbour.
    JoinsSoldiers {
        piece: Piece,
    },
    /// The general steps back.
    Shelters,
    /// The piece has more moves from where it goes.
    Activates {
        piece: Piece,
    },
    /// It passes.
    Waits,
    /// Nothing that a sentence would show.
    Improves,
}

impl Purpose {
    /// Checkmate in so many of the winner's own moves.
    pub fn mate(winner: Side, moves: u32) -> Purpose {
        Purpose::Wins(Gain::Win { winner, ending: Ending::Checkmate, moves })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub reason: Reason,
    /// What follows the move that was played. Empty only if that ended the game.
    pub refutation: Vec<Move>,
    /// In place of that move.
    pub better: Vec<Move>,
    /// The points that the move throws away, beyond any that the better one gives up too.
    pub thrown_away: i32,
}
