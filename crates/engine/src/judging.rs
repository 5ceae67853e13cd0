//! The jobs that judge moves: a review, a verdict on one move, and a hint.

use super::explanation::packing::Packed;
use super::explanation::sequel::Sequel;
use super::explanation::{Prover, deserves_a_look, explain, purpose};
use super::score::{WIN, is_proved, seen_from_earlier};
use super::{Answer, Engine, Line, SearchOptions};
use janggi_rules::{Game, Move};

/// No deeper search is begun after this. It tells a blunder from a good move, and a whole game
/// takes seconds.
const JUDGING_NODES: u64 = 75_000;
const TABLE_BYTES_PER_NODE: u64 = 4;
/// A review is shared out in runs of this many positions, since a verdict needs the position
/// before it judged too.
pub const REVIEW_RUN: usize = 8;

/// It finishes the depth that it is at where it can, since a line that is cut short explains less.
pub(super) fn judge(
    game: &Game,
    only: Option<Move>,
    time_is_up: &dyn Fn() -> bool,
) -> (Answer, Engine) {
    let among = Vec::from_iter(only);
    let options = SearchOptions { nodes: 4 * JUDGING_NODES, among, ..SearchOptions::default() };
    search(game, &options, time_is_up, &mut |line| line.nodes < JUDGING_NODES)
}

/// With the engine, whose table has what the search learned.
pub(super) fn search(
    game: &Game,
    options: &SearchOptions,
    time_is_up: &dyn Fn() -> bool,
    go_on: &mut dyn FnMut(&Line) -> bool,
) -> (Answer, Engine) {
    let mut engine = Engine::new((options.nodes * TABLE_BYTES_PER_NODE) as usize);
    let Some(line) = engine.think(game, options, time_is_up, go_on) else {
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let won = |side| if side == game.position().turn() { WIN } else { -WIN };
        return (Answer { score: winner.map_or(0, won), ..Answer::default() }, engine);
    };
    (Answer::of_lines(&[line]), engine)
}

fn first_moves(game: &Game, count: usize) -> Game {
    Game::followed(game.rules(), game.positions()[0], &game.moves()[..count])
}

pub(super) fn review(
    game: &Game,
    from: usize,
    every: usize,
    time_is_up: &dyn Fn() -> bool,
    report: &dyn Fn(Answer),
) -> Answer {
    let (mut answer, mut last) = (Answer::default(), None);
    let is_own = |played: &usize| ((played - from) / REVIEW_RUN).is_multiple_of(every.max(1));
    for played in (from..=game.moves().len()).filter(is_own) {
        if !answer.judged.is_empty() {
            if time_is_up() {
                break;
            }
            report(answer.clone());
        }
        let so_far = first_moves(game, played);
        let (mut judged, engine) = judge(&so_far, None, time_is_up);
        if let Some(index) = played.checked_sub(1) {
            let known = last.take().filter(|(game, _): &(Game, _)| game.moves().len() == index);
            let (before, best) = known.unwrap_or_else(|| {
                let before = first_moves(game, index);
                let best = judge(&before, None, time_is_up).0;
                (before, best)
            });
            let mv = game.moves()[index];
            if best.best().is_some_and(|best| best != mv) {
                let better = Sequel::new(&before, &best.best_line(), best.score);
                let played = played_line(&before, mv, &judged);
                if deserves_a_look(&played, &better) {
                    let mut prover = Prover { game: &before, engine, time_is_up };
                    judged.finding = explain(&mut prover, &played, &better, false).packed();
                }
            }
        }
        last = Some((so_far, judged.clone()));
        answer.judged.push(judged);
    }
    answer
}

/// The answer for the position after the game's last move, with what is wrong with that move.
pub(super) fn verdict(game: &Game, given: Option<Move>, time_is_up: &dyn Fn() -> bool) -> Answer {
    let (mut answer, engine) = judge(game, None, time_is_up);
    let Some(&mv) = game.moves().last() else { return answer };
    let before = first_moves(game, game.moves().len() - 1);
    let given = given.filter(|&it| it != mv && before.legal_moves().contains(&it));
    let best = judge(&before, given, time_is_up).0;
    if best.best().is_some_and(|best| best != mv) {
        let mut prover = Prover { game: &before, engine, time_is_up };
        let (played, better) =
            (played_line(&before, mv, &answer), best_line(&prover, &best, given));
        answer.finding = explain(&mut prover, &played, &better, given.is_some()).packed();
    }
    answer
}

pub(super) fn hint(game: &Game, given: Option<Move>, time_is_up: &dyn Fn() -> bool) -> Answer {
    let (mut answer, engine) = judge(game, given, time_is_up);
    if answer.best().is_some() {
        let mut prover = Prover { game, engine, time_is_up };
        let line = best_line(&prover, &answer, given);
        answer.purpose = purpose(&mut prover, &line).packed();
    }
    answer
}

/// A move that was given may be a puzzle's, whose mate must be found, and at its shortest.
fn best_line(prover: &Prover, answer: &Answer, given: Option<Move>) -> Sequel {
    let line = Sequel::new(prover.game, &answer.best_line(), answer.score);
    let is_lost = line.score < 0 && is_proved(line.score);
    let mate = answer.best().filter(|_| given.is_some() && !is_lost);
    mate.and_then(|mv| prover.mate_by(mv)).filter(|it| it.score >= line.score).unwrap_or(line)
}

/// `after` is for the position after `mv`.
fn played_line(game: &Game, mv: Move, after: &Answer) -> Sequel {
    Sequel::new(game, &[vec![mv], after.best_line()].concat(), seen_from_earlier(after.score, 1))
}
