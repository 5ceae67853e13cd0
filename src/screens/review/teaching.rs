//! A review's summary, and the buttons that go through its mistakes.

use super::tools::OpenPane;
use crate::screens::prelude::*;
use crate::wording::review_progress;
use janggi_activity::MistakeLine;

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
    let side = |(side, sentence): (Side, &String)| {
        let general = piece(Piece::new(side, Role::General), 22.0);
        row([general, text(Align::Min, [plain(sentence, SMALL, Tint::Text)])])
    };
    let judged =
        Side::ALL.into_iter().filter(|&it| analysis.performance(game, it).accuracy.is_some());
    let table = column(judged.zip(sides).map(side)).gap(2.0);
    let turning_point = analysis.turning_point(game);
    let turn = plain(turn, SMALL, if turning_point.is_some() { Tint::Accent } else { Tint::Muted });
    let figures = column([table, text(Align::Min, [turn])]).gap(2.0).spoken(sentences.join("\n"));
    let figures = turning_point
        .into_iter()
        .fold(figures, |it, index| it.on_tap(StudyCommand::GoToMove(index)));
    let learn = study.has_drill().then(|| learn_button(study, words).node());
    card([figures].into_iter().chain(learn))
}
