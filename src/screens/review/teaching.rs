//! A review's summary, and the buttons that go through its mistakes.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::tools::Pane;
use crate::locale::Words;
use crate::navigation::Go;
use crate::palette::{self, ACCENT, CARD, MUTED, TEXT};
use crate::rules::{Change, Rules};
use crate::ui::{BODY, Button, Look, Node, SMALL, Span, column, plain, row, strong, text};
use crate::wording::{self, review_progress};
use janggi_activity::{Command, MistakeLine, Study, StudyCommand};
use janggi_engine::review::{Fault, Performance};
use janggi_rules::Side;

const LINE_HEIGHT: f32 = 21.0;
pub const SUMMARY_HEIGHT: f32 = 4.0 * LINE_HEIGHT + 8.0;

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
    if !study.has_study() {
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
            demonstrate("show-why", MistakeLine::Refutation),
            demonstrate("show-better", MistakeLine::Better),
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
    let card = |rows: Vec<Node>| {
        let card = column(rows).gap(0.0).padding(10.0, 4.0).justify(Align::Center).fill(CARD);
        card.height(SUMMARY_HEIGHT).least_height(0.0)
    };
    let (game, sentences) = (study.main(), wording::summary(study, words));
    let (Some(analysis), Some(last_sentence)) = (study.analysis(), sentences.last()) else {
        let progress =
            study.analysis().filter(|_| !has_graph).and_then(|it| review_progress(game, it, words));
        let waiting = progress.unwrap_or_else(|| words.get("summary-coming"));
        return card(vec![text(Align::Center, [plain(waiting, SMALL + 1.0, MUTED)]).grow()]);
    };
    let line = |name: Span, cells: [Span; 3]| {
        let cells = cells.map(|cell| text(Align::Center, [cell]));
        let line = row([text(Align::Min, [name]).width(34.0)].into_iter().chain(cells));
        line.gap(2.0).height(LINE_HEIGHT).least_height(0.0)
    };
    let headings =
        ["accuracy", "mistakes", "blunders"].map(|id| plain(words.get(id), SMALL - 1.0, MUTED));
    let mut rows = vec![line(plain("", SMALL, MUTED), headings)];
    for side in Side::ALL {
        let Performance { accuracy, mistakes, blunders } = analysis.performance(game, side);
        let count = |count: usize, fault| {
            plain(
                count.to_string(),
                BODY - 1.0,
                if count > 0 { palette::of_fault(fault) } else { MUTED },
            )
        };
        rows.extend(accuracy.map(|accuracy| {
            let accuracy = strong(format!("{accuracy}%"), BODY - 1.0, TEXT);
            let cells =
                [accuracy, count(mistakes, Fault::Mistake), count(blunders, Fault::Blunder)];
            line(plain(words.about("side", side), BODY - 1.0, TEXT), cells)
        }));
    }
    let turning_point = analysis.turning_point(game);
    let turn =
        plain(last_sentence, SMALL + 1.0, if turning_point.is_some() { ACCENT } else { MUTED });
    rows.push(text(Align::Min, [turn]).height(LINE_HEIGHT).least_height(0.0));
    let card = card(rows).spoken(sentences.join("\n"));
    turning_point.into_iter().fold(card, |card, index| card.on_tap(StudyCommand::GoToMove(index)))
}
