//! A game as it was written down, and what can be wrong with one.

use std::fmt;

use crate::rules::{Ending, FenError, Game, Move, Position, Refusal, RuleSet, Side};

/// The longest real game has 432.
pub(super) const MAX_MOVES: usize = 2000;
const MAX_QUOTE: usize = 40;

/// The names that tags have in a `Record`, whichever format they came from.
pub mod tag {
    pub const EVENT: &str = "Event";
    pub const SITE: &str = "Site";
    pub const DATE: &str = "Date";
    pub const ROUND: &str = "Round";
    pub const CHO: &str = "White";
    pub const HAN: &str = "Black";
    pub const TIME_CONTROL: &str = "TimeControl";
    /// The result in the record's own words.
    pub const RESULT_TEXT: &str = "ResultText";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Side),
    Drawn,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Won(side) => side.name(),
            Verdict::Drawn => "draw",
        }
    }
}

/// Its moves obey the movement and check rules, but may go on past any ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub rules: RuleSet,
    pub result: Option<Verdict>,
    pub tags: Vec<(String, String)>,
    /// Each with the number of moves before it, in order.
    pub comments: Vec<(usize, String)>,
    start: Position,
    pub(super) moves: Vec<Move>,
    end: Position,
}

impl Record {
    pub fn new(start: Position) -> Record {
        let (tags, comments, moves) = Default::default();
        Record { rules: RuleSet::default(), result: None, tags, comments, start, moves, end: start }
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn end(&self) -> &Position {
        &self.end
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn push(&mut self, mv: Move) -> Result<(), Cause> {
        if self.moves.len() == MAX_MOVES {
            return Err(Cause::TooLong);
        }
        self.end = self.end.play(mv).map_err(Cause::Refused)?;
        self.moves.push(mv);
        Ok(())
    }

    /// Each move, with the position that it was made in.
    pub fn steps(&self) -> impl Iterator<Item = (Position, Move)> {
        self.moves.iter().scan(self.start, |position, &mv| {
            Some((std::mem::replace(position, position.after(mv)), mv))
        })
    }

    /// A problem with the move that would come next.
    pub(super) fn problem(&self, text: &str, cause: Cause) -> Problem {
        Problem::at(self.moves.len() + 1, text, cause)
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Record {
        let result =
            game.outcome().map(|outcome| outcome.winner.map_or(Verdict::Drawn, Verdict::Won));
        let words = game.outcome().and_then(|outcome| {
            let manner = match outcome.reason {
                Ending::Checkmate => "완승",
                Ending::Resignation => "기권승",
                _ => "점수승",
            };
            Some((
                tag::RESULT_TEXT.to_owned(),
                format!("{} {manner}", super::gib::side_name(outcome.winner?)),
            ))
        });
        Record {
            rules: game.rules(),
            result,
            tags: words.into_iter().collect(),
            moves: game.moves().to_vec(),
            end: *game.position(),
            ..Record::new(game.positions()[0])
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("this is not a move")]
    Unreadable,
    #[error("{0}")]
    Refused(Refusal),
    #[error("no piece can make this move")]
    Impossible,
    #[error("more than one piece can make this move")]
    Ambiguous,
    #[error("a game may have at most {MAX_MOVES} moves")]
    TooLong,
    #[error("a comment is not closed")]
    UnclosedComment,
    #[error("an arrangement is two horses and two elephants")]
    Arrangement,
    #[error("{0}")]
    Position(FenError),
    #[error("this game is not Janggi")]
    OtherGame,
    #[error("the link is cut short or damaged")]
    DamagedLink,
    #[error("the link is from a newer version")]
    NewerLink,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Counted from 1; 0 is the start.
    pub move_number: usize,
    /// The start of the text at fault.
    pub quote: String,
    pub cause: Cause,
}

impl Problem {
    pub(super) fn at(move_number: usize, text: &str, cause: Cause) -> Problem {
        let quote = text.trim().chars().filter(|c| !c.is_control()).take(MAX_QUOTE).collect();
        Problem { move_number, quote, cause }
    }

    pub(super) fn of_start(text: &str, cause: Cause) -> Problem {
        Problem::at(0, text, cause)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.move_number {
            0 => write!(formatter, "start ({}): {}", self.quote, self.cause),
            number => write!(formatter, "move {number} ({}): {}", self.quote, self.cause),
        }
    }
}
