//! Sharing one job among several engine workers, so that reviews and analysis use every core.

use std::task::Poll;

use super::answer::spelt;
use super::deepening::{DEEPEST, is_settled};
use super::job::ANALYSIS_LINES;
use super::{Answer, Job, REVIEW_RUN, Task};

/// The depth to which one engine worker finds the lines that are then shared out.
const FIRST_ROUND: u32 = 8;

/// Runs one of the engine's jobs at a time, apart from the frames.
pub trait EngineWorker: Send + Sync {
    fn ask(&mut self, job: Job);
    fn cancel(&mut self);
    /// `None` if the engine could not run. A partial answer is given once, and the job goes on.
    fn answer(&mut self) -> Poll<Option<Answer>>;
}

/// How an analysis is spread over the cores.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sharing {
    /// One engine worker starts threads, which share a table.
    Threads,
    /// Web Workers share no memory, so each deepens its own line, one depth at a time. The last
    /// takes all the other moves, and whatever it finds may overtake the rest.
    Lines,
}

pub struct Team<T> {
    members: Vec<T>,
    sharing: Sharing,
    job: Option<Job>,
    /// For each member at work, the latest that it has said.
    parts: Vec<Answer>,
}

impl<T: EngineWorker> Team<T> {
    pub fn new(members: Vec<T>, sharing: Sharing) -> Team<T> {
        assert!(!members.is_empty());
        Team { members, sharing, job: None, parts: Vec::new() }
    }

    fn deal(&mut self, jobs: Vec<Job>) {
        self.parts = vec![Answer { is_partial: true, ..Answer::default() }; jobs.len()];
        for (member, job) in self.members.iter_mut().zip(jobs) {
            member.ask(job);
        }
    }

    fn deepens_lines(&self, job: &Job) -> bool {
        job.task == Task::Analyse && self.sharing == Sharing::Lines && self.members.len() > 1
    }

    /// Puts the members' lines together, and sets them to the next depth.
    fn finish_round(&mut self, job: &Job) -> Answer {
        let mut lines = Vec::from_iter(self.parts.iter().flat_map(|part| part.lines.clone()));
        lines.sort_by_key(|&(score, _)| -score);
        let Some((score, best)) = lines.first().cloned() else { return Answer::default() };
        let depth = self.parts.iter().map(|part| part.depth).max().unwrap_or(0);
        let nodes = self.parts.iter().map(|part| part.nodes).sum();
        let is_partial =
            depth < DEEPEST && !lines.iter().all(|&(score, _)| is_settled(score, depth));
        if is_partial {
            let alone = self.members.len().min(lines.len()) - 1;
            let taken =
                Vec::from_iter(lines[..alone].iter().flat_map(|line| line.1.first().cloned()));
            let mut rest = job.game(true).map_or_else(Vec::new, |game| spelt(game.legal_moves()));
            rest.retain(|mv| !taken.contains(mv));
            let shares =
                taken.into_iter().map(|mv| (vec![mv], 1)).chain([(rest, lines.len() - alone)]);
            let deepen = |(among, lines)| Job {
                task: Task::Deepen { depth: depth + 1, lines },
                among,
                ..job.clone()
            };
            self.deal(shares.map(deepen).collect());
        }
        let best = best.first().cloned();
        Answer { best, score, nodes, depth, lines, is_partial, ..Answer::default() }
    }

    /// The positions in their order, as far as none is missing.
    fn review_so_far(&self) -> Answer {
        let count = self.parts.len();
        let position = |index: usize| {
            let (run, place) = (index / REVIEW_RUN, index % REVIEW_RUN);
            self.parts[run % count].judged.get(run / count * REVIEW_RUN + place).cloned()
        };
        let is_partial = self.parts.iter().any(|part| part.is_partial);
        Answer { judged: (0..).map_while(position).collect(), is_partial, ..Answer::default() }
    }
}

impl<T: EngineWorker> EngineWorker for Team<T> {
    fn ask(&mut self, job: Job) {
        let size = self.members.len();
        let jobs = match job.task {
            Task::Review { from, .. } => {
                let count = size.min((job.moves.len() + 1 - from).div_ceil(REVIEW_RUN));
                let share = |first| Job {
                    task: Task::Review { from: from + first * REVIEW_RUN, every: count },
                    ..job.clone()
                };
                (0..count).map(share).collect()
            }
            _ if self.deepens_lines(&job) => {
                vec![Job {
                    task: Task::Deepen { depth: FIRST_ROUND, lines: ANALYSIS_LINES },
                    ..job.clone()
                }]
            }
            Task::Analyse => vec![Job { helpers: size - 1, ..job.clone() }],
            _ => vec![job.clone()],
        };
        self.deal(jobs);
        self.job = Some(job);
    }

    fn cancel(&mut self) {
        self.job = None;
        for member in &mut self.members {
            member.cancel();
        }
    }

    fn answer(&mut self) -> Poll<Option<Answer>> {
        let mut has_news = false;
        for index in 0..self.parts.len() {
            if self.job.is_none() || !self.parts[index].is_partial {
                continue;
            }
            match self.members[index].answer() {
                Poll::Pending => {}
                Poll::Ready(Some(part)) => (self.parts[index], has_news) = (part, true),
                Poll::Ready(None) => {
                    let job = self.job.clone();
                    self.cancel();
                    // A device that cannot start so many goes on with fewer.
                    let Some(job) = job.filter(|_| index > 0) else { return Poll::Ready(None) };
                    self.members.truncate(index);
                    self.ask(job);
                    return Poll::Pending;
                }
            }
        }
        let Some(job) = self.job.as_ref().filter(|_| has_news).cloned() else {
            return Poll::Pending;
        };
        Poll::Ready(Some(if matches!(job.task, Task::Review { .. }) {
            self.review_so_far()
        } else if !self.deepens_lines(&job) {
            self.parts[0].clone()
        } else if self.parts.iter().any(|part| part.is_partial) {
            return Poll::Pending;
        } else {
            self.finish_round(&job)
        }))
    }
}
