//! What can be done only in a study.

use super::{MistakeLine, Solving, Study};
use crate::Event;
use janggi_records::{Colour, Edit, Nag, Verdict};
use janggi_rules::{Move, Point};

/// Those without a place are about the move that is shown.
#[derive(Clone, Debug, PartialEq)]
pub enum StudyCommand {
    GoTo(Vec<Move>),
    /// To the next one in the list, and from the last round to the first.
    NextSideLine,
    /// What is typed from now on is undone apart from what was typed before.
    BeginTyping,
    Note(Vec<Move>, String),
    /// Sets a mark, or takes it off again.
    Mark(Nag),
    /// Draws an arrow or a circle, or rubs it out again.
    Draw(Point, Point),
    ClearShapes,
    Pen(bool),
    NextColour,
    /// Puts this side line before the one that it leaves.
    Promote,
    MakeMainLine,
    DeleteFromHere,
    RestoreOriginal,
    Tag(&'static str, String),
    Result(Option<Verdict>),
    Undo,
    Redo,
    Engine(bool),
    Solve {
        checks_only: bool,
    },
    StopSolving,
    ShowSolution,
    ShowSummary,
    NextMistake,
    /// To the position after the main line's move with this index.
    GoToMove(usize),
    Demonstrate(MistakeLine),
    /// Begins to guess the moves, or begins again, or stops.
    Guess(bool),
    ShowAnswer,
    /// Goes to a place, and guesses from `guessed_from` if there is one, with all up to that place
    /// found.
    Resume {
        place: Vec<Move>,
        guessed_from: Option<Vec<Move>>,
    },
    Autoplay(bool),
    /// For a view with no room to say what the engine's arrows mean.
    HideAdvice(bool),
    /// The study's `pause` is over.
    GoOn,
}

impl Study {
    pub(crate) fn apply(&mut self, command: StudyCommand) -> Vec<Event> {
        let here = self.place().to_vec();
        match command {
            StudyCommand::GoTo(place) => return self.go_to(&place),
            StudyCommand::Guess(is_on) => {
                let from = self.guessed_from().or(self.first_question()).filter(|_| is_on);
                return self.resume(from.as_ref().unwrap_or(&here), from.as_deref());
            }
            StudyCommand::Resume { place, guessed_from } => {
                return self.resume(&place, guessed_from.as_deref());
            }
            StudyCommand::ShowAnswer => return self.show_answer(),
            StudyCommand::GoOn => return self.go_on(),
            StudyCommand::Draw(from, to) => return self.draw(from, to),
            StudyCommand::ClearShapes => return self.set_shapes(Vec::new()),
            StudyCommand::Pen(it) => (self.holds_pen, self.is_autoplaying) = (it, false),
            StudyCommand::NextColour => self.colour = Colour::ALL[(self.colour as usize + 1) % 4],
            StudyCommand::HideAdvice(it) => self.hides_advice = it,
            // The rest would change the record, or tell what is coming.
            _ if self.guessing.is_some() => {}
            StudyCommand::Autoplay(true) => return self.autoplay(),
            StudyCommand::Autoplay(false) => self.is_autoplaying = false,
            StudyCommand::NextSideLine => {
                let place = self.next_side_line().map(|node| self.record.tree.moves(node));
                return self.go_to(&place.unwrap_or(here));
            }
            StudyCommand::Note(place, mut note) => {
                note.retain(|it| it == '\n' || it == '\t' || !it.is_control());
                return self.edit(vec![Edit::Note(place, note)], &here);
            }
            StudyCommand::Mark(nag) => return self.mark(nag),
            StudyCommand::Promote => return self.promote(),
            StudyCommand::MakeMainLine => return self.make_main_line(),
            StudyCommand::DeleteFromHere => return self.reshape(Edit::Delete(here)),
            StudyCommand::RestoreOriginal => return self.restore_original(),
            StudyCommand::Tag(name, value) => {
                let value = value.replace(char::is_control, " ");
                return self.edit(vec![Edit::Tag(name.to_owned(), value)], &here);
            }
            StudyCommand::Result(result) => return self.set_result(result),
            StudyCommand::Undo => return self.undo(),
            StudyCommand::Redo => return self.redo(),
            StudyCommand::ShowSolution => return self.show_solution(),
            StudyCommand::NextMistake => {
                return self.next_mistake().map_or_else(Vec::new, |index| self.go_to_move(index));
            }
            StudyCommand::GoToMove(index) => return self.go_to_move(index),
            StudyCommand::Demonstrate(lesson) => return self.demonstrate(lesson),
            StudyCommand::ShowSummary => (self.shows_summary, self.is_engine_on) = (true, false),
            StudyCommand::BeginTyping => self.is_typing = false,
            StudyCommand::Engine(is_on) => (self.is_engine_on, self.lines) = (is_on, None),
            StudyCommand::Solve { checks_only } => self.solving = Some(Solving::new(checks_only)),
            StudyCommand::StopSolving => self.stop_solving(),
        }
        Vec::new()
    }
}
