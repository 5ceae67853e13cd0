//! What the engine says in a study: verdicts on the main line, its best lines, and forced mates.

use super::Study;
use crate::Event;
use janggi_engine::mate::{self, Stipulation};
use janggi_engine::review::Analysis;
use janggi_engine::{Answer, Job, Task};
use janggi_records::{Record, tag};
use janggi_rules::{Game, Move};

/// Each report of a review repeats the positions before, so a very long game is judged in parts.
const JUDGED_AT_ONCE: usize = 128;

/// A search for the quickest mate from the position that is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Solving {
    pub checks_only: bool,
    pub is_running: bool,
    /// There is no mate in this many moves or fewer.
    pub ruled_out: u32,
    /// How many have been tried.
    pub positions: u64,
    pub solution: Option<Vec<Move>>,
}

impl Solving {
    pub(super) fn new(checks_only: bool) -> Solving {
        Solving { checks_only, is_running: true, ruled_out: 0, positions: 0, solution: None }
    }

    /// What the solution achieves.
    pub fn stipulation(&self) -> Option<Stipulation> {
        let moves = self.solution.as_ref()?.len().div_ceil(2) as u32;
        Some(Stipulation { moves, checks_only: self.checks_only })
    }
}

impl Study {
    /// False while advice is hidden or the moves are guessed, and for an online game that is not
    /// over.
    pub fn may_analyse(&self) -> bool {
        let is_live = self.own.as_ref().is_some_and(|own| {
            own.state.table.game().outcome().is_none() && !own.state.players.are_on_this_device()
        });
        self.is_help_allowed && !is_live && !self.hides_advice && self.guessing.is_none()
    }

    pub fn hides_advice(&self) -> bool {
        self.hides_advice
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.may_analyse().then_some(&self.analysis)
    }

    pub fn is_engine_on(&self) -> bool {
        self.is_engine_on && self.may_analyse()
    }

    /// The engine's best lines so far.
    pub fn lines(&self) -> Option<&Answer> {
        self.lines.as_ref().filter(|_| self.is_engine_on())
    }

    pub fn solving(&self) -> Option<&Solving> {
        self.solving.as_ref().filter(|_| self.may_analyse())
    }

    /// The solved position as a problem for someone else, without its solution.
    pub fn problem(&self) -> Option<Record> {
        let stipulation = self.solving()?.stipulation()?;
        let tags = vec![(tag::STIPULATION.to_owned(), stipulation.to_string())];
        Some(Record { rules: self.record.rules, tags, ..Record::new(*self.shown.position()) })
    }

    /// What the player has asked for comes before the verdicts.
    fn task(&self) -> Option<Task> {
        if let Some(&Solving { checks_only, is_running: true, .. }) = self.solving() {
            Some(Task::Solve(Stipulation { moves: mate::LONGEST, checks_only }))
        } else if self.is_engine_on() && self.lines.as_ref().is_none_or(|lines| lines.is_partial) {
            Some(Task::Analyse)
        } else {
            let is_due = self.analysis().is_some_and(|analysis| !analysis.is_complete(&self.main));
            is_due.then_some(Task::Review { from: self.judging_from, every: 1 })
        }
    }

    pub(crate) fn has_task(&self) -> bool {
        self.task().is_some()
    }

    pub(crate) fn job(&self) -> Option<Job> {
        Some(match self.task()? {
            task @ Task::Review { from, .. } => {
                Job::new(&self.main, self.main.moves().len().min(from + JUDGED_AT_ONCE - 1), task)
            }
            // As a problem has it, with no history.
            task @ Task::Solve(_) => {
                Job::new(&Game::new(self.record.rules, *self.shown.position()), 0, task)
            }
            task => Job::new(&self.shown, self.place().len(), task),
        })
    }

    pub(crate) fn take_answer(&mut self, answer: Answer) {
        match (self.task(), &mut self.solving) {
            (Some(Task::Solve(_)), Some(solving)) => {
                solving.is_running = answer.is_partial;
                (solving.ruled_out, solving.positions) = (answer.depth, answer.nodes);
                solving.solution = answer.lines().next().map(|(_, moves)| moves);
            }
            (Some(Task::Analyse), _) => self.lines = Some(answer),
            (Some(Task::Review { from, .. }), _) => {
                for judged in answer.judged.into_iter().skip(self.analysis.answers().len() - from) {
                    self.analysis.push(&self.main, judged);
                }
                if answer.is_partial {
                    return;
                }
            }
            _ => {}
        }
        self.judging_from = self.analysis.answers().len();
    }

    pub(super) fn stop_solving(&mut self) {
        if let Some(solving) = &mut self.solving {
            solving.is_running = false;
        }
    }

    /// Adds it to the tree, and plays its first move.
    pub(super) fn show_solution(&mut self) -> Vec<Event> {
        let solution = self.solving().and_then(|solving| solving.solution.as_deref());
        let Some(solution @ [_, ..]) = solution else { return Vec::new() };
        let line = [self.place(), solution].concat();
        let first = line[..=self.place().len()].to_vec();
        let events = self.add(line.clone(), &first);
        // Where the tree already goes on in another way, stepping should follow the solution.
        if self.branch().is_some() && self.record.tree.find(&line).is_some() {
            self.line = self.replay(&line);
        }
        events
    }
}
