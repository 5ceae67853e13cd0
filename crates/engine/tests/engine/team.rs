use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Mutex};
use std::task::Poll;

use janggi_engine::team::{EngineWorker, Sharing, Team};
use janggi_engine::{Answer, Engine, Job, REVIEW_RUN, Task};
use janggi_rules::{Game, Position, RuleSet};

use super::{game, learners_game};

/// Works at once, and then says one thing every few times that it is asked.
#[derive(Default)]
struct Member {
    kept: Option<Engine>,
    to_say: VecDeque<Answer>,
    slowness: usize,
    polls: usize,
    is_broken: bool,
    jobs: Arc<Mutex<usize>>,
}

impl EngineWorker for Member {
    fn ask(&mut self, job: Job) {
        *self.jobs.lock().unwrap() += 1;
        let reports = Mutex::new(VecDeque::new());
        let answer = job
            .run_reporting(&mut self.kept, &|| false, &|it| reports.lock().unwrap().push_back(it));
        self.to_say = reports.into_inner().unwrap();
        self.to_say.push_back(answer);
    }

    fn cancel(&mut self) {
        self.to_say.clear();
    }

    fn answer(&mut self) -> Poll<Option<Answer>> {
        self.polls += 1;
        if self.is_broken {
            return Poll::Ready(None);
        }
        let said = self.polls.is_multiple_of(self.slowness + 1).then(|| self.to_say.pop_front());
        said.flatten().map_or(Poll::Pending, |answer| Poll::Ready(Some(answer)))
    }
}

/// With how many jobs each member has had.
fn team(size: usize, broken: Option<usize>) -> (Team<Member>, Vec<Arc<Mutex<usize>>>) {
    let member =
        |index| Member { slowness: index, is_broken: broken == Some(index), ..Member::default() };
    let members = Vec::from_iter((0..size).map(member));
    let jobs = members.iter().map(|member| member.jobs.clone()).collect();
    (Team::new(members, Sharing::Lines), jobs)
}

fn answers(team: &mut Team<Member>) -> impl Iterator<Item = Option<Answer>> {
    (0..1000)
        .filter_map(|_| if let Poll::Ready(answer) = team.answer() { Some(answer) } else { None })
}

fn short_game() -> Game {
    game(RuleSet::Federation, &Position::default().to_string(), "a1a2 f10f9 a2d2 e9f10 d2d10")
}

#[test]
fn a_review_is_the_same_on_any_number_of_cores_and_comes_in_order() {
    let job = Job::new(&learners_game(), 2 * REVIEW_RUN + 2, Task::Review { from: 2, every: 1 });
    let alone = job.run(&|| false);
    assert_eq!(alone.judged.len(), 2 * REVIEW_RUN + 1);
    assert!(alone.judged[2 * REVIEW_RUN].comparison().is_some(), "a run begins with a mistake");
    for (size, broken, working) in [(2, None, 2), (8, None, 3), (3, Some(2), 3)] {
        let (mut team, jobs) = team(size, broken);
        team.ask(job.clone());
        let said = Vec::from_iter(answers(&mut team).map(Option::unwrap));
        assert_eq!(said.last(), Some(&alone));
        assert!(
            said.iter()
                .rev()
                .skip(1)
                .all(|it| it.is_partial && alone.judged.starts_with(&it.judged))
        );
        assert_eq!(jobs.iter().filter(|jobs| *jobs.lock().unwrap() > 0).count(), working);
    }
}

#[test]
fn a_team_fails_only_if_its_first_member_does_and_says_nothing_once_cancelled() {
    let job = Job::new(&short_game(), 2, Task::Review { from: 0, every: 1 });
    let (mut broken, _) = team(2, Some(0));
    broken.ask(job.clone());
    assert_eq!(Vec::from_iter(answers(&mut broken)), [None]);
    let (mut cancelled, _) = team(2, None);
    cancelled.ask(job);
    cancelled.cancel();
    assert_eq!(answers(&mut cancelled).count(), 0);
}

#[test]
fn an_analysis_without_shared_memory_deepens_three_different_lines_on_every_member() {
    for size in [2, 3] {
        let (mut team, jobs) = team(size, None);
        team.ask(Job::new(&short_game(), 4, Task::Analyse));
        let rounds = Vec::from_iter(answers(&mut team).take(3).map(Option::unwrap));
        assert_eq!(Vec::from_iter(rounds.iter().map(|round| round.depth)), [8, 9, 10]);
        for round in rounds {
            let lines = Vec::from_iter(round.lines());
            assert!(round.is_partial && lines.is_sorted_by_key(|line| -line.0));
            assert_eq!(HashSet::<_>::from_iter(lines.iter().map(|line| line.1[0])).len(), 3);
            assert_eq!(round.best().unwrap().to_string(), "d2d10");
        }
        assert!(jobs.iter().all(|jobs| *jobs.lock().unwrap() >= 3));
    }
    let (mut team, _) = team(2, None);
    team.ask(Job::new(&short_game(), 5, Task::Analyse));
    assert_eq!(Vec::from_iter(answers(&mut team)), [Some(Answer::default())]);
}
