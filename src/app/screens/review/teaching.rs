//! A review's summary, and the buttons that go through its mistakes.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::tools::Pane;
use crate::activity::{Command, Lesson, Study, StudyCommand};
use crate::app::locale::Words;
use crate::app::navigation::Go;
use crate::app::palette::{ACCENT, CARD, MUTED, TEXT};
use crate::app::rules::{Change, Rules};
use crate::app::ui::{Button, Look, Node, SMALL, column, plain, text};
use crate::app::wording::{self, review_progress};

const LINE_HEIGHT: f32 = 23.0;
pub const SUMMARY_HEIGHT: f32 = 3.0 * LINE_HEIGHT + 8.0;

#[derive(Event, Clone, Debug)]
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
            commands.trigger(Pane::Moves);
            commands.trigger(Change::Apply(Command::Study(StudyCommand::ShowSummary)));
        }
        Press::Learn => {
            if let Some(drill) = rules.as_study().and_then(Study::drill) {
                commands.trigger(Go::board(drill));
            }
        }
    }
}

/// Those that suit the moment, for a row of their own, and then the others. Next mistake ends the
/// row, so that it stays under the finger.
pub fn buttons(study: &Study, shows_summary: bool, words: &Words) -> [Vec<Button>; 2] {
    if !study.has_review() {
        return Default::default();
    }
    let demonstrate = |label, lesson| {
        let look = Look::Choice(study.lesson() == Some(lesson));
        let button = Button::new(words.get(label), StudyCommand::Demonstrate(lesson));
        button.look(look).enabled(study.can_demonstrate(lesson))
    };
    let summary =
        Button::new(words.get("summary"), Press::Summary).look(Look::Choice(shows_summary));
    let learn =
        Button::new(words.get("learn-from-mistakes"), Press::Learn).enabled(study.has_drill());
    let next = Button::new(words.get("next-mistake"), StudyCommand::NextMistake);
    let next = next.repeats().enabled(study.next_mistake().is_some());
    if study.mistake().is_some() && !shows_summary {
        let [why, better] = [
            demonstrate("show-why", Lesson::Refutation),
            demonstrate("show-better", Lesson::Better),
        ];
        [vec![why, better, next], vec![summary, learn]]
    } else if shows_summary {
        [vec![learn, next], Vec::new()]
    } else {
        [vec![summary, next], vec![learn]]
    }
}

/// A tap on it shows the move where the game turned. `has_graph` if that tells of the progress.
pub fn summary(study: &Study, has_graph: bool, words: &Words) -> Node {
    let (game, lines) = (study.main(), wording::summary(study, words));
    let analysis = study.analysis();
    let turning_point =
        analysis.filter(|_| !lines.is_empty()).and_then(|it| it.turning_point(game));
    let count = lines.len();
    let line = |(index, line): (usize, String)| {
        let colour = if index + 1 == count && turning_point.is_some() { ACCENT } else { TEXT };
        text(Align::Min, [plain(line, SMALL + 1.0, colour)]).height(LINE_HEIGHT).least_height(0.0)
    };
    let mut rows = Vec::from_iter(lines.into_iter().enumerate().map(line));
    if rows.is_empty() {
        let progress =
            analysis.filter(|_| !has_graph).and_then(|it| review_progress(game, it, words));
        let waiting = progress.unwrap_or_else(|| words.get("summary-coming"));
        rows.push(text(Align::Center, [plain(waiting, SMALL + 1.0, MUTED)]).grow());
    }
    let card = column(rows).gap(0.0).padding(10.0, 4.0).justify(Align::Center).fill(CARD);
    let card = card.height(SUMMARY_HEIGHT).least_height(0.0);
    turning_point.into_iter().fold(card, |card, index| card.on_tap(StudyCommand::GoToMove(index)))
}
