//! What a review teaches: its summary, each mistake with its reason and its lines, and the drill.

use std::cmp::Reverse;

use super::Study;
use crate::learn::{Course, Exercise};
use crate::{Activity, Event, Player};
use janggi_engine::explanation::Explanation;
use janggi_engine::review::Fault;
use janggi_records::Edit;
use janggi_rules::Move;

/// A beginner's every mistake would be too many to come back to.
const REPEATED_OF_A_GAME: usize = 3;

/// One of the two lines that belong to a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeLine {
    /// From the position after it.
    Refutation,
    /// From the position before it.
    Better,
}

/// Such a line on the board. It lasts until the board leaves it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Demonstration {
    /// Of the mistake, in the main line.
    index: usize,
    lesson: MistakeLine,
    /// From the start of the game.
    pub line: Vec<Move>,
    /// Whether it goes on by itself. Any step of the player's stops that.
    pub is_running: bool,
}

impl Demonstration {
    /// How many moves lead to its first position.
    fn start(&self) -> usize {
        self.index + usize::from(self.lesson == MistakeLine::Refutation)
    }

    pub fn passes(&self, place: &[Move]) -> bool {
        place.len() >= self.start() && self.line.starts_with(place)
    }
}

impl Study {
    /// A game opens on it, and the first step closes it.
    pub fn shows_summary(&self) -> bool {
        self.shows_summary && self.has_study()
    }

    /// Whether there are moves to judge, and leave to do so.
    pub fn has_study(&self) -> bool {
        self.may_analyse() && !self.main.moves().is_empty()
    }

    /// The main line's move that was just made, or whose line is on the board, if it was a mistake.
    fn index_of_mistake(&self) -> Option<usize> {
        let last = || self.place().len().checked_sub(1).filter(|_| self.branch().is_none());
        let index = self.demonstration.as_ref().map(|it| it.index).or_else(last)?;
        self.analysis()?.mistake(index).map(|_| index)
    }

    /// That move's index, how bad it was, and why.
    pub fn mistake(&self) -> Option<(usize, Fault, &Explanation)> {
        let index = self.index_of_mistake()?;
        let (fault, explanation) = self.analysis.mistake(index)?;
        Some((index, fault, explanation))
    }

    pub fn lesson(&self) -> Option<MistakeLine> {
        self.index_of_mistake().and(self.demonstration.as_ref()).map(|it| it.lesson)
    }

    /// The next move of the line that is being shown, or else the first of the refutation.
    pub(crate) fn coming_move(&self) -> Option<Move> {
        let (_, _, explanation) = self.mistake()?;
        match &self.demonstration {
            Some(demonstration) => demonstration.line.get(self.place().len()).copied(),
            None => explanation.refutation.first().copied(),
        }
    }

    /// After the last comes the first.
    pub fn next_mistake(&self) -> Option<usize> {
        let analysis = self.analysis()?;
        let passed = self.index_of_mistake().map(|index| index + 1);
        let passed = passed.unwrap_or(self.branch().unwrap_or(self.place().len()));
        analysis.mistakes().find(|&index| index >= passed).or(analysis.mistakes().next())
    }

    /// Shows the main line's position after the move at `index`.
    pub(super) fn go_to_move(&mut self, index: usize) -> Vec<Event> {
        (self.demonstration, self.shows_summary) = (None, false);
        let place = self.main.moves().get(..=index).map(<[Move]>::to_vec);
        place.map_or_else(Vec::new, |place| self.go_to(&place))
    }

    pub(super) fn leave_demonstration(&mut self) -> Option<Vec<Event>> {
        let index = self.demonstration.as_ref()?.index;
        Some(self.go_to_move(index))
    }

    /// The line is added to the tree, which a watcher may not do. A move that ended the game has
    /// no refutation.
    pub fn can_demonstrate(&self, lesson: MistakeLine) -> bool {
        self.may_edit && self.demonstration_of(lesson).is_some()
    }

    fn demonstration_of(&self, lesson: MistakeLine) -> Option<Demonstration> {
        let (index, _, Explanation { refutation, better, .. }) = self.mistake()?;
        let mut demonstration = Demonstration { index, lesson, line: Vec::new(), is_running: true };
        let moves = if lesson == MistakeLine::Refutation { refutation } else { better };
        demonstration.line = [&self.main.moves()[..demonstration.start()], moves].concat();
        (!moves.is_empty()).then_some(demonstration)
    }

    pub(super) fn demonstrate(&mut self, lesson: MistakeLine) -> Vec<Event> {
        let Some(demonstration) = self.demonstration_of(lesson).filter(|_| self.may_edit) else {
            return Vec::new();
        };
        let start = demonstration.line[..demonstration.start()].to_vec();
        let events = self.edit(vec![Edit::Add(demonstration.line.clone())], &start);
        if self.record.tree.find(&demonstration.line).is_some() {
            self.line = self.replay(&demonstration.line);
            (self.demonstration, self.shows_summary) = (Some(demonstration), false);
        }
        events
    }

    pub(crate) fn is_demonstrating(&self) -> bool {
        self.demonstration.as_ref().is_some_and(|it| it.is_running) && self.coming_move().is_some()
    }

    pub(crate) fn demonstrate_next_move(&mut self) -> Vec<Event> {
        let Some(mv) = self.coming_move() else { return Vec::new() };
        let events = self.go_to(&[self.place(), &[mv]].concat());
        if let Some(demonstration) = &mut self.demonstration {
            // It stops if the rest of its line has been deleted.
            demonstration.is_running = !events.is_empty();
        }
        events
    }

    /// The indices of the mistakes by whoever played at this device, or by both in another's
    /// record.
    fn own_mistakes(&self) -> impl Iterator<Item = usize> {
        let is_own =
            |&index: &usize| self.players()[self.main.positions()[index].turn()] == Player::Local;
        self.analysis().into_iter().flat_map(|analysis| analysis.mistakes()).filter(is_own)
    }

    /// It waits for the whole game to be judged.
    pub fn has_drill(&self) -> bool {
        self.analysis.is_complete(&self.main) && self.own_mistakes().next().is_some()
    }

    fn exercise(&self, index: usize) -> Option<Exercise> {
        let (moves, best) = (self.main.moves(), *self.analysis.mistake(index)?.1.better.first()?);
        Some(Exercise::mistake(self.replay(&moves[..index]), moves[index], best))
    }

    pub fn drill(&self) -> Option<Activity> {
        let exercises = self.own_mistakes().filter_map(|index| self.exercise(index));
        Activity::attempt(Course::Mistakes, exercises.collect(), 0)
    }

    /// For one of this device's games, once it is judged: its id, its length, and the player's worst
    /// mistakes in it. Of those that are equally bad, the earlier teach more.
    pub fn mistakes_to_repeat(&self) -> Option<(u64, usize, impl Iterator<Item = Exercise>)> {
        let moves = self.own.as_ref()?.state.table.game().moves();
        let is_judged = self.analysis()?.is_complete(&self.main) && self.main.moves() == moves;
        let id = self.id.filter(|_| is_judged)?;
        let mut indices = Vec::from_iter(self.own_mistakes());
        indices.sort_by_key(|&index| Reverse(self.analysis.mistake(index).map(|it| it.0)));
        let worst = indices.into_iter().take(REPEATED_OF_A_GAME);
        Some((id, moves.len(), worst.filter_map(|index| self.exercise(index))))
    }
}
