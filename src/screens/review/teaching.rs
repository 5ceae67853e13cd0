//! A review's summary, and the buttons that go through its mistakes.

use super::tools::OpenPane;
use crate::palette;
use crate::screens::prelude::*;
use crate::wording::{self, review_progress};
use janggi_activity::{Command, MistakeLine, Study, StudyCommand};
use janggi_engine::review::{Fault, Performance};

#[derive(Event, Clone)]
enum Press {
    Summary,
    Learn,
}

pub fn plugin(app: &mut App) {
    app.add_observer(press);
}

fn press(press: On<Press>, rules: Res<Rules>, mut commands: Commands) {
    match *press {
        Press::Summary => {
            commands.trigger(OpenPane(None));
            commands.trigger(Change::Apply(Command::Study(StudyCommand::ShowSummary)));
        }
        Press::Learn => {
            if let Some(drill) = rules.as_study().and_then(Study::drill) {
                commands.trigger(Go::board(drill));
            }
        }
    }
}

pub fn next_mistake(study: &Study, words: &Words) -> Option<Button> {
    let next = words.button("next-mistake", StudyCommand::NextMistake).repeats();
    study.has_study().then(|| next.enabled(study.next_mistake().is_some()))
}

fn learn_button(study: &Study, words: &Words) -> Button {
    words.button("learn-from-mistakes", Press::Learn).enabled(study.has_drill())
}

/// For More.
pub fn lesser_buttons(study: &Study, words: &Words) -> Vec<Button> {
    let buttons = [words.button("summary", Press::Summary), learn_button(study, words)];
    buttons.into_iter().filter(|_| study.has_study()).collect()
}

/// For the card that tells of a mistake.
pub fn demonstrations(study: &Study, words: &Words) -> Vec<Button> {
    let lines = [("show-why", MistakeLine::Refutation), ("show-better", MistakeLine::Better)];
    let button = |(id, line)| {
        let button = words.button(id, StudyCommand::Demonstrate(line));
        button.chosen(study.lesson() == Some(line)).enabled(study.can_demonstrate(line))
    };
    let is_at_mistake = study.mistake().is_some() && !study.shows_summary() && !study.holds_pen();
    lines.map(button).into_iter().filter(|_| is_at_mistake).collect()
}

/// A tap on it shows the move where the game turned.
pub fn summary(study: &Study, words: &Words) -> Node {
    let (game, sentences) = (study.main(), wording::summary(study, words));
    let (Some(analysis), Some((turn, sides))) = (study.analysis(), sentences.split_last()) else {
        let progress = study.analysis().and_then(|it| review_progress(game, it, words));
        return caption(progress.unwrap_or_else(|| words.get("summary-coming")));
    };
    let line = |name: String, cells: [Span; 3]| {
        let name = text(Align::Min, [strong(name, BODY, Tint::Text)]).width(36.0);
        row([name].into_iter().chain(cells.map(|cell| text(Align::Center, [cell]).width(68.0))))
            .gap(0.0)
            .centred()
    };
    let headings =
        ["accuracy", "mistakes", "blunders"].map(|id| plain(words.get(id), SMALLEST, Tint::Muted));
    let mut table = vec![line(String::new(), headings)];
    for side in Side::ALL {
        let Performance { accuracy, mistakes, blunders } = analysis.performance(game, side);
        let count = |count: usize, fault| {
            plain(
                count.to_string(),
                BODY,
                if count > 0 { palette::of_fault(fault) } else { Tint::Muted },
            )
        };
        table.extend(accuracy.map(|accuracy| {
            let accuracy = strong(format!("{accuracy}%"), BODY, Tint::Text);
            let cells =
                [accuracy, count(mistakes, Fault::Mistake), count(blunders, Fault::Blunder)];
            line(words.about("side", side), cells)
        }));
    }
    // Large text has no room for columns.
    let sides = caption(sides.join("\n"));
    let table =
        adaptive(
            |_, surface| {
                if surface.layout.text_scale > 1.0 { sides } else { column(table).gap(0.0) }
            },
        );
    let turning_point = analysis.turning_point(game);
    let turn = plain(turn, SMALL, if turning_point.is_some() { Tint::Accent } else { Tint::Muted });
    let figures = column([table, text(Align::Min, [turn])]).gap(2.0).spoken(sentences.join("\n"));
    let figures = turning_point
        .into_iter()
        .fold(figures, |it, index| it.on_tap(StudyCommand::GoToMove(index)));
    let learn = study.has_drill().then(|| learn_button(study, words).node());
    card([figures].into_iter().chain(learn))
}
