//! Going over a game or a position: a tree of moves, and a place in it.

mod advice;
mod autoplay;
mod command;
mod editing;
mod guessing;
mod playing_on;
mod rows;
mod teaching;
#[cfg(test)]
mod tests;

use super::{Event, GameState, Players, Seek};
pub use advice::Solving;
pub use command::StudyCommand;
use editing::UndoStep;
pub use guessing::{Guess, GuessStage};
use guessing::{Guessing, shared};
use janggi_engine::Answer;
use janggi_engine::review::Analysis;
use janggi_records::{Annotation, Colour, GameTree, NodeId, Record, Verdict, tag};
use janggi_rules::{Game, Move, Outcome, Side};
pub use rows::MoveRow;
use teaching::Demonstration;
pub use teaching::MistakeLine;

/// One of this device's games.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnGame {
    pub state: GameState,
    /// In seconds since 1970; absent for a game that has only just been played.
    pub saved: Option<u64>,
    /// The study that was made of it earlier.
    pub notes: Option<Record>,
}

/// A study as a room has it.
#[derive(Clone, Debug, PartialEq)]
pub struct FollowedStudy {
    pub record: Record,
    /// Where the cursor goes, unless it stays.
    pub place: Option<Vec<Move>>,
    pub may_edit: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    record: Record,
    at: NodeId,
    own: Option<OwnGame>,
    /// The game as it was played here, or as its file or link has it.
    original: Option<Record>,
    id: Option<u64>,
    revision: u64,
    undo: Vec<UndoStep>,
    redo: Vec<UndoStep>,
    /// Whether the last edit was typed in the dialog that is still open.
    is_typing: bool,
    may_edit: bool,
    /// False while this device has a part in a live online game.
    is_help_allowed: bool,
    hides_advice: bool,
    holds_pen: bool,
    colour: Colour,
    /// The engine's view of each position of the main line.
    analysis: Analysis,
    /// Where the job that adds to it began. While that runs this stays, or the job would start
    /// again.
    judging_from: usize,
    shows_summary: bool,
    demonstration: Option<Demonstration>,
    guessing: Option<Guessing>,
    is_autoplaying: bool,
    is_engine_on: bool,
    /// Its best lines from the position that is shown.
    lines: Option<Answer>,
    solving: Option<Solving>,
    /// How the main line ends, where that bears the recorded result out.
    outcome: Option<Outcome>,
    // These are too slow to replay each frame. `line` is the one stepped through, and passes `at`.
    main: Game,
    line: Game,
    shown: Game,
}

impl Study {
    pub(super) fn of_record(record: &Record) -> Study {
        let start = Game::replayed(record.rules, record.start(), &[]);
        let mut study = Study {
            record: content(record.clone()),
            at: GameTree::ROOT,
            own: None,
            original: None,
            id: None,
            revision: 0,
            undo: Vec::new(),
            redo: Vec::new(),
            is_typing: false,
            may_edit: true,
            is_help_allowed: true,
            hides_advice: false,
            holds_pen: false,
            colour: Colour::default(),
            analysis: Analysis::default(),
            judging_from: 0,
            shows_summary: false,
            demonstration: None,
            guessing: None,
            is_autoplaying: false,
            is_engine_on: false,
            lines: None,
            solving: None,
            outcome: None,
            main: start.clone(),
            line: start.clone(),
            shown: start,
        };
        study.catch_up(&record.opens_at);
        // A link to one of its moves is about that move.
        study.shows_summary = study.result().is_some() && record.opens_at.is_empty();
        if let Some(from) = record.guessed_from() {
            study.resume(&from, Some(&from));
        }
        study
    }

    pub(super) fn of_own_game(mut own: OwnGame) -> Study {
        let played = own.state.record();
        let mut study = Study::of_record(own.notes.take().as_ref().unwrap_or(&played));
        (study.own, study.original) = (Some(own), Some(played));
        let end = study.record.moves().to_vec();
        study.catch_up(&end);
        study.shows_summary = true;
        study
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The moves to the position that is shown.
    pub fn place(&self) -> &[Move] {
        self.shown.moves()
    }

    /// What brings another copy of this study to where this one is.
    pub fn resumption(&self) -> StudyCommand {
        StudyCommand::Resume { place: self.place().to_vec(), guessed_from: self.guessed_from() }
    }

    pub fn node(&self) -> NodeId {
        self.at
    }

    /// Counts the changes to the record.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn id(&self) -> Option<u64> {
        self.id
    }

    pub fn original(&self) -> Option<&Record> {
        self.original.as_ref()
    }

    /// Whether it differs from its original. Notes on an own game are no change to that game.
    pub fn is_changed(&self) -> bool {
        self.original.as_ref().is_some_and(|original| match self.own {
            // A tree that has any move has a main line.
            Some(_) => !original.moves().is_empty() && original.moves() != self.record.moves(),
            None => *original != self.record,
        })
    }

    pub fn own(&self) -> Option<&OwnGame> {
        self.own.as_ref()
    }

    pub fn players(&self) -> Players {
        self.own.as_ref().map_or(Players::ONE_DEVICE, |own| own.state.players)
    }

    pub fn may_edit(&self) -> bool {
        self.may_edit
    }

    /// Whether the pointer draws, in place of moving pieces.
    pub fn holds_pen(&self) -> bool {
        self.holds_pen && self.may_edit
    }

    pub fn colour(&self) -> Colour {
        self.colour
    }

    /// The main line.
    pub fn main(&self) -> &Game {
        &self.main
    }

    pub(super) fn line(&self) -> &Game {
        &self.line
    }

    pub(super) fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn result(&self) -> Option<Verdict> {
        self.record.result.or(self.outcome.map(verdict))
    }

    /// The result with its reason, where that is known.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// After how many of the main line's moves the side line that is shown begins.
    pub fn branch(&self) -> Option<usize> {
        self.record.tree.branch(self.at)
    }

    /// What is said about the move that is shown.
    pub fn annotation(&self) -> &Annotation {
        self.guessing.as_ref().map_or(self.record.tree.annotation(self.at), |it| &it.annotation)
    }

    pub fn comment(&self) -> Option<String> {
        Some(self.annotation().note()).filter(|text| !text.is_empty())
    }

    pub fn has_side_lines(&self) -> bool {
        self.record.tree.move_count() > self.record.moves().len()
    }

    pub(super) fn mover(&self) -> Option<Side> {
        let is_open = self.guess_stage().is_none_or(|stage| stage == GuessStage::Asking);
        (is_open && self.shown.outcome().is_none()).then(|| self.shown.position().turn())
    }

    pub(super) fn saved_as(&mut self, id: u64) {
        self.id = Some(id);
    }

    pub(super) fn set_original(&mut self, original: Option<Record>) {
        self.original = self.original.take().or(original.map(content));
    }

    pub(super) fn allow_help(&mut self, is_allowed: bool) {
        self.is_help_allowed = is_allowed;
    }

    pub(super) fn follow(&mut self, shared: FollowedStudy) {
        let record = Record { opens_at: Vec::new(), warnings: Vec::new(), ..shared.record };
        self.revision += u64::from(record != self.record);
        if (record.rules, record.start()) != (self.record.rules, self.record.start()) {
            (self.undo, self.redo, self.analysis) = Default::default();
        }
        (self.record, self.may_edit, self.guessing) = (record, shared.may_edit, None);
        self.catch_up(&shared.place.unwrap_or_else(|| self.place().to_vec()));
    }

    pub(super) fn seek(&mut self, seek: Seek) -> Vec<Event> {
        let line = self.line.moves().to_vec();
        self.go_to(&line[..seek.target(self.place().len(), line.len())])
    }

    pub(super) fn return_to_main_line(&mut self) -> Vec<Event> {
        if self.guessing.is_some() {
            return self.seek(Seek::Last);
        }
        let to_branch = |study: &mut Study| Some(study.seek(Seek::To(study.branch()?)));
        self.leave_demonstration().or_else(|| to_branch(self)).unwrap_or_default()
    }

    fn replay(&self, moves: &[Move]) -> Game {
        Game::replayed(self.record.rules, self.record.start(), moves)
    }

    /// As near to a place as the tree allows.
    fn go_to(&mut self, place: &[Move]) -> Vec<Event> {
        self.is_autoplaying = false;
        if self.guessing.is_some() {
            return self.go_to_seen(place);
        }
        let tree = &self.record.tree;
        self.at = tree.nearest(place);
        let place = &place[..tree.ply(self.at)];
        self.demonstration.take_if(|demonstration| !demonstration.passes(place));
        // Stepping back in a side line keeps it as the line to step through.
        let is_aside = self.branch().is_some() || self.demonstration.is_some();
        let stays = is_aside && self.line.moves().starts_with(place);
        let passed = if stays { tree.nearest(self.line.moves()) } else { self.at };
        self.line = self.replay(&tree.moves(tree.line_end(passed)));
        let shown = self.replay(place);
        if shown == self.shown {
            return Vec::new();
        }
        (self.shown, self.lines, self.solving) = (shown, None, None);
        self.shows_summary = false;
        if let Some(demonstration) = &mut self.demonstration {
            demonstration.is_running = false;
        }
        vec![Event::Looked]
    }

    /// Brings all that is worked out from the record up to date, and goes to a place.
    fn catch_up(&mut self, place: &[Move]) -> Vec<Event> {
        let Record { rules, result, .. } = self.record;
        let moves = self.record.moves();
        if moves != self.main.moves() {
            self.analysis.keep(shared(moves, self.main.moves()));
            self.demonstration = None;
        }
        self.judging_from = self.analysis.answers().len();
        self.main = self.replay(moves);
        let played = self.own.as_ref().map(|own| own.state.table.game());
        let outcome = match played.filter(|game| game.moves() == moves) {
            Some(game) => game.outcome(),
            None => Game::followed(rules, self.record.start(), moves).outcome(),
        };
        self.outcome = outcome.filter(|&it| result.is_none_or(|result| result == verdict(it)));
        self.go_to(place)
    }
}

/// Without what is only about how it opens.
fn content(mut record: Record) -> Record {
    record.remove_tag(tag::GUESS);
    Record { opens_at: Vec::new(), warnings: Vec::new(), ..record }
}

fn verdict(outcome: Outcome) -> Verdict {
    outcome.winner.map_or(Verdict::Drawn, Verdict::Won)
}
