//! A game as it was written down, and what can be wrong with one.

use std::fmt;

use super::GameTree;
use super::annotation::{MAX_NOTE, MAX_SHAPES};
use super::edit::{MAX_TAG, MAX_TAGS};
use super::reader::MAX_GAME_BYTES;
use super::tree::{MAX_MOVES, MAX_TEXT, MAX_TREE_MOVES};
use janggi_rules::{Ending, FenError, Game, Move, Position, Refusal, RuleSet, Side};

const MAX_QUOTE: usize = 40;
/// More tell a reader nothing new.
const MAX_WARNINGS: usize = 20;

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
    /// Makes a record a problem to solve: `#3` is mate in three, and `#3 checks` by checks only.
    pub const STIPULATION: &str = "Stipulation";
    /// Makes a record's moves ones to guess, from the position with this number.
    pub const GUESS: &str = "Guess";
    /// The name of the set that a record travels in, and the number of the position that it opens at.
    pub const SET: &str = "Set";
    pub const SET_PLACE: &str = "SetPlace";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Side),
    Drawn,
}

impl Verdict {
    pub fn winner(self) -> Option<Side> {
        if let Verdict::Won(side) = self { Some(side) } else { None }
    }

    pub fn name(self) -> &'static str {
        match self {
            Verdict::Won(side) => side.name(),
            Verdict::Drawn => "draw",
        }
    }
}

/// A game or a study. Its `moves` are those of the tree's main line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub rules: RuleSet,
    pub result: Option<Verdict>,
    pub tags: Vec<(String, String)>,
    pub tree: GameTree,
    /// The moves to the position that it opens at. Links carry them.
    pub opens_at: Vec<Move>,
    /// What its reader was unsure of, or did not use.
    pub warnings: Vec<Problem>,
}

impl Record {
    pub fn new(start: Position) -> Record {
        Record {
            rules: RuleSet::default(),
            result: None,
            tags: Vec::new(),
            tree: GameTree::new(start),
            opens_at: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub fn start(&self) -> Position {
        self.tree.start()
    }

    pub fn moves(&self) -> &[Move] {
        self.tree.main_line()
    }

    pub fn end(&self) -> &Position {
        self.tree.end()
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn push(&mut self, mv: Move) -> Result<(), Cause> {
        self.tree.push(mv)
    }

    /// Adds a comment after the main line's last move.
    pub fn push_comment(&mut self, comment: &str) -> Result<(), Cause> {
        self.tree.annotate(self.tree.main_end(), |it| it.comments.push(comment.to_owned()))
    }

    /// The main line's comments in order, each with the number of moves before it.
    pub fn comments(&self) -> Vec<(usize, String)> {
        if self.tree.is_plain() {
            return Vec::new();
        }
        let path = self.tree.path(self.tree.main_end()).into_iter().enumerate();
        path.flat_map(|(ply, node)| {
            self.tree.annotation(node).comments.iter().map(move |text| (ply, text.clone()))
        })
        .collect()
    }

    /// Each move, with the position that it was made in.
    pub fn steps(&self) -> impl Iterator<Item = (Position, Move)> {
        self.moves().iter().scan(self.start(), |position, &mv| {
            Some((std::mem::replace(position, position.after(mv)), mv))
        })
    }

    pub(super) fn warn(&mut self, problem: Problem) {
        if self.warnings.len() < MAX_WARNINGS && !self.warnings.contains(&problem) {
            self.warnings.push(problem);
        }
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
                format!("{} {manner}", super::notation::side_name(outcome.winner?)),
            ))
        });
        let mut record = Record::new(game.positions()[0]);
        // No game that is played comes near the limit on a line's length.
        game.moves().iter().try_for_each(|&mv| record.push(mv)).ok();
        Record { rules: game.rules(), result, tags: words.into_iter().collect(), ..record }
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
    #[error("a game and its side lines may have at most {MAX_TREE_MOVES} moves")]
    TooManyMoves,
    #[error("a note may have at most {MAX_NOTE} characters")]
    NoteTooLong,
    #[error("a game's notes may have at most {MAX_TEXT} characters")]
    TooMuchText,
    #[error("a move may have at most {MAX_SHAPES} arrows and circles, and as many marks")]
    TooManyShapes,
    #[error("a name or a detail may have at most {MAX_TAG} characters")]
    TagTooLong,
    #[error("a game may have at most {MAX_TAGS} tags")]
    TooManyTags,
    #[error("a game may take at most {} MB", MAX_GAME_BYTES / 1_000_000)]
    LargeGame,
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
    #[error("the stored game is damaged")]
    DamagedRecord,
    #[error("the stored game is from a newer version")]
    NewerRecord,
    #[error("the link holds more than a link may")]
    LargeLink,

    // With these, the game still opens.
    #[error("this was not used")]
    Unused,
    #[error("the side line was left out from here, since this move cannot be made")]
    BrokenSideLine,
    #[error("these moves were kept as a note, and not as a side line")]
    MovesInNote,
    #[error("it is not clear whether ranks count from 0 or from 1; they were read as 1 to 10")]
    RanksFromOne,
    #[error("it is not clear whether ranks count from 0 or from 1; they were read as 0 to 9")]
    RanksFromZero,
    #[error("this closing pass in check accepts bikjang; the game was read without it")]
    ClosingPass,
    #[error("the arrangements are not given, and more than one fits the moves")]
    GuessedArrangement,
    #[error("this is not an arrangement, so it was taken for a name")]
    NotArrangement,
    #[error("the side to move is not given, so Cho moves first")]
    GuessedTurn,
    #[error("these rules are not known")]
    UnknownRules,
    #[error("the piece that moves is not the one that is named")]
    OtherPiece,
    #[error("some characters could not be read; save the file as UTF-8")]
    Garbled,

    // These are about a record that is written.
    #[error("pychess will refuse this move, since it ends a game at two passes in a row")]
    AfterPasses,
    #[error("pychess will refuse this move, since it does not play on through facing generals")]
    ThroughBikjang,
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
            0 if self.quote.is_empty() => write!(formatter, "start: {}", self.cause),
            0 => write!(formatter, "start ({}): {}", self.quote, self.cause),
            number => write!(formatter, "move {number} ({}): {}", self.quote, self.cause),
        }
    }
}
