//! The courses as a whole, and the answers that win, save or mate.

use std::collections::{BTreeSet, HashSet};

use janggi_engine::score::{Score, is_proved};
use janggi_engine::{Line, mate};
use janggi_rules::{Game, Move, Position, RuleSet};

use crate::lesson::{Checked, Row, check_all, is_reply, lists_all, require, rows};
use crate::miner::proof::{HORIZON, Prover, lasting_gain};

const COURSES: [&str; 4] = ["tutorial", "tactics", "openings", "endings"];
const GOALS: [&str; 7] = ["capture", "rule", "win", "save", "book", "formation", "mate"];
const NODES: u64 = 30_000;
/// For each of a position's moves, where all are searched.
const NODES_FOR_EACH: u64 = 20_000;
/// Moves whose scores differ by less are about as good.
pub const CLOSE: Score = 120;
/// A move that scores this much less is wrong, even if it wins the same piece in the end.
const FAR: Score = 500;
const SOLDIER: i32 = 2;
const LONGEST_TEXT: usize = 155;

pub fn best(position: &Position, among: impl Fn(Move) -> bool) -> Option<Line> {
    whole_line(position, NODES, among)
}

/// A search that runs out of nodes may leave its line short, so small ones fill it in.
fn whole_line(position: &Position, nodes: u64, among: impl Fn(Move) -> bool) -> Option<Line> {
    let mut line = Prover::new(RuleSet::Federation, nodes).best(position, among)?;
    while line.moves.len() < HORIZON && !is_proved(line.score) {
        let end = line.moves.iter().fold(*position, |position, &mv| position.after(mv));
        let Some(rest) = Prover::new(RuleSet::Federation, nodes / 4).best(&end, |_| true) else {
            break;
        };
        line.moves.extend(rest.moves);
    }
    Some(line)
}

/// The move must be the best, or nearly.
pub fn is_sound(position: &Position, mv: Move) -> Checked {
    let own = best(position, |it| it == mv).ok_or(format!("{mv} is not allowed"))?;
    let Some(other) = best(position, |it| it != mv) else { return Ok(()) };
    require(other.score - own.score < CLOSE, || format!("{other:?} is better than {own:?}"))
}

#[test]
fn each_course_has_ten_lessons_of_several_positions() {
    let rows = rows();
    let mut courses: Vec<&str> = rows.iter().map(|row| row.course.as_str()).collect();
    courses.dedup();
    assert_eq!(courses, COURSES);
    let lessons: Vec<&[Row]> = rows.chunk_by(|one, next| one.lesson == next.lesson).collect();
    let ids: HashSet<&String> = rows.iter().map(|row| &row.lesson).collect();
    assert_eq!(ids.len(), lessons.len(), "a lesson's rows are together");
    for course in COURSES {
        let several = lessons.iter().filter(|rows| rows[0].course == course && rows.len() >= 3);
        assert!(several.count() >= 10, "{course}");
    }
    for row in &rows {
        assert!(GOALS.contains(&row.goal.as_str()), "{}: no test checks it", row.lesson);
        assert!(row.plies.len() % 2 == 1, "{}: the player moves last", row.lesson);
        assert!(row.plies.iter().skip(1).step_by(2).all(|reply| reply.len() == 1));
        assert!(row.named.iter().all(|&at| row.position.piece_at(at).is_some()), "{}", row.lesson);
    }
}

#[test]
fn each_position_has_a_short_text_in_each_language() {
    let ids = |row: &Row| match row.number {
        1 => vec![format!("lesson-{}", row.lesson), format!("lesson-{}-text", row.lesson)],
        number => vec![format!("lesson-{}-{number}", row.lesson)],
    };
    let wanted: BTreeSet<String> = rows().iter().flat_map(ids).collect();
    for language in ["en", "ko", "ja", "zh"] {
        let file = crate::read(&format!("locales/{language}/lessons.ftl"));
        let messages = || file.lines().filter_map(|line| line.split_once(" = "));
        assert_eq!(messages().map(|(id, _)| id.into()).collect::<BTreeSet<String>>(), wanted);
        for (id, text) in messages() {
            // A Korean, Japanese or Chinese character is about as wide as two letters.
            let width: usize = text.chars().map(|it| if it < '\u{3000}' { 1 } else { 2 }).sum();
            assert!(width <= LONGEST_TEXT, "{language}: {id} is {width} wide");
        }
    }
}

#[test]
fn a_winning_answer_wins_and_no_other_move_is_about_as_good() {
    check_all("win", |row| {
        row.each_ply(|game, listed| match is_reply(game) {
            true => is_sound(game.position(), listed[0]),
            false => listed.iter().try_for_each(|&mv| wins(game, mv, listed)),
        })
    });
}

/// It wins the game sooner, or a soldier's worth more, than any move that is not listed.
fn wins(game: &Game, mv: Move, listed: &[Move]) -> Checked {
    let position = game.position();
    let own = best(position, |it| it == mv).ok_or(format!("{mv} is not allowed"))?;
    let other = best(position, |it| !listed.contains(&it)).ok_or("there is no wrong move")?;
    let gain =
        |line: &Line| lasting_gain(&game.positions()[0], &[game.moves(), &line.moves].concat());
    let is_won = |line: &Line| line.score > 0 && is_proved(line.score);
    let is_clear = if is_won(&own) {
        own.score > other.score
    } else {
        let gains_more = gain(&own) - gain(&other) >= SOLDIER || own.score - other.score >= FAR;
        gain(&own) >= SOLDIER
            && gains_more
            && own.score - other.score >= CLOSE
            && own.score > -CLOSE
    };
    require(is_clear, || format!("{own:?} gains {}, {other:?} {}", gain(&own), gain(&other)))
}

#[test]
fn every_move_that_meets_the_threat_is_listed() {
    check_all("save", |row| {
        let start = row.position;
        let holds = |&mv: &Move| {
            whole_line(&start, NODES_FOR_EACH, |it| it == mv).is_some_and(|line| {
                match is_proved(line.score) {
                    true => line.score > 0,
                    false => lasting_gain(&start, &line.moves) >= 0,
                }
            })
        };
        lists_all(&row.plies[0], start.legal_moves().into_iter().filter(holds))?;
        let is_threat = !row.plies[0].contains(&start.pass()) && row.plies.len() == 1;
        require(is_threat, || "nothing is threatened".into())?;
        is_sound(&start, row.plies[0][0])
    });
}

#[test]
fn every_quickest_mate_is_listed_and_meets_the_longest_defence() {
    check_all("mate", |row| {
        row.each_ply(|game, listed| {
            let position = game.position();
            let left = (row.plies.len() - game.moves().len()).div_ceil(2) as u32;
            if is_reply(game) {
                // The next ply's check shows that no quicker mate follows it.
                return Ok(());
            }
            let distance = mate::distance(position, left);
            require(left <= 4 && distance == Some(left), || format!("mate in {distance:?}"))?;
            let all = position.legal_moves().into_iter();
            lists_all(listed, all.filter(|&mv| mate::forces(position, mv, left)))
        })
    });
}
