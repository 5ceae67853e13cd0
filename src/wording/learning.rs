//! The courses, and what their exercises ask for.

use super::{Banner, Tone, about_mate, describe_move};
use crate::locale::Words;
use janggi_activity::learn::{Course, Exercise, Source};
use janggi_activity::{Attempt, Challenge};
use janggi_rules::Side;

pub fn course_name(course: Course, words: &Words) -> String {
    match course {
        Course::MateIn(length) => about_mate("mate-in", length, Side::Cho, words),
        _ => words.get(&format!("course-{}", course.name())),
    }
}

/// For the top bar, and for a tab.
pub fn short_course_name(course: Course, words: &Words) -> String {
    let short = words.find(&format!("short-course-{}", course.name()));
    short.unwrap_or_else(|| course_name(course, words))
}

/// A lesson's has the place of the position in it, and any other's the place in the course.
pub fn exercise_title(course: Course, all: &[Exercise], index: usize, words: &Words) -> String {
    let (title, number, count) = match *all[index].source() {
        Source::Lesson(it) => (words.get(&format!("lesson-{}", it.id)), it.step, it.steps),
        Source::Puzzle(theme) => (course_name(theme, words), index + 1, all.len()),
        Source::Mistake(..) => (words.get("find-better"), index + 1, all.len()),
    };
    let has_place = count > 1 || course == Course::Mistakes;
    if has_place { format!("{title} · {number} / {count}") } else { title }
}

impl Banner {
    /// What an exercise asks for.
    pub fn of_task(attempt: &Attempt, words: &Words) -> Banner {
        let exercise = attempt.exercise();
        let detail = match exercise.source() {
            Source::Lesson(it) if it.step == 1 => words.get(&format!("lesson-{}-text", it.id)),
            Source::Lesson(it) => words.get(&format!("lesson-{}-{}", it.id, it.step)),
            &Source::Puzzle(Course::MateIn(length)) => {
                about_mate("puzzle-text", length, exercise.side(), words)
            }
            Source::Puzzle(theme) => {
                words.about(&format!("task-{}", theme.name()), exercise.side())
            }
            Source::Mistake(before, mv) => {
                let number = (before.moves().len() + 1).to_string();
                let played = describe_move(before.position(), *mv, words);
                words.with("was-played", &[("number", &number), ("move", &played)])
            }
        };
        let lead = exercise_title(attempt.course(), attempt.exercises(), attempt.index(), words);
        Banner { tone: Tone::Plain, lead, detail }
    }

    pub fn of_challenge(challenge: &Challenge, words: &Words) -> Banner {
        let stipulation = challenge.stipulation();
        let about = |id| about_mate(id, stipulation.moves, challenge.side(), words);
        let checks = stipulation.checks_only.then(|| format!(" {}", words.get("must-check")));
        Banner::new(
            Tone::Plain,
            about("mate-in"),
            about("puzzle-text") + &checks.unwrap_or_default(),
        )
    }
}
