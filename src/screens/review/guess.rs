//! Guess the move: the question, and what became of the last try. Nothing here knows a later move.

use super::{bar, board_only, tools};
use crate::screens::parts::move_list::move_list;
use crate::screens::parts::{actions, banner, stepping};
use crate::screens::prelude::*;
use crate::wording::{describe_move, last_move, spoken_annotation};
use janggi_activity::{Guess, GuessStage, Notice};

/// Begins or stops. A room would take the friend through every try, so it is not offered there.
pub fn switch(study: &Study, is_shared: bool, words: &Words) -> Option<Button> {
    let is_on = study.guess_stage().is_some();
    let button =
        words.button(if is_on { "stop-guessing" } else { "guess" }, StudyCommand::Guess(!is_on));
    (!is_shared).then(|| button.enabled(study.first_question().is_some()))
}

/// What to do next, if not to move.
pub fn next_button(study: &Study, words: &Words) -> Option<Button> {
    let answer = words.button("guess-answer", StudyCommand::ShowAnswer);
    Some(match study.guess_stage()? {
        GuessStage::Trying if study.last_guess() == Some(Guess::SideLine) => {
            words.button("guess-again", Command::Return).primary()
        }
        GuessStage::Asking | GuessStage::Trying => answer,
        GuessStage::Replying | GuessStage::LookingBack => answer.enabled(false),
        GuessStage::Finished => words.button("again", StudyCommand::Guess(true)),
    })
}

/// What is said of the last try, with the note on the answer once the board has gone on.
fn verdict(rules: &Rules, study: &Study, words: &Words) -> Option<(Banner, String)> {
    if matches!(rules.notice(), Notice::Refused(_) | Notice::NotAMove(_)) {
        return Some((Banner::of(rules, words), String::new()));
    }
    let guess =
        study.last_guess().filter(|_| study.guess_stage() != Some(GuessStage::LookingBack))?;
    let (tone, id) = match guess {
        Guess::Right => (Tone::Won, "guess-right"),
        Guess::Told => (Tone::Plain, "guess-told"),
        Guess::SideLine => (Tone::Caution, "guess-side-line"),
        Guess::Wrong => (Tone::Caution, "guess-wrong"),
    };
    let (mut detail, mut note) = Default::default();
    if let Some(answer @ [earlier @ .., mv]) = study.last_answer() {
        let tree = &study.record().tree;
        detail = describe_move(&rules.line().positions()[earlier.len()], *mv, words);
        if answer != study.place() {
            note = tree.annotation(tree.nearest(answer)).note();
        }
    }
    Some((Banner { tone, lead: words.get(id), detail }, note))
}

/// The verdict, and then the question in letters of this size. A screen reader is told the same.
pub fn said(rules: &Rules, study: &Study, size: f32, ui: &mut Ui) -> Node {
    let (mut rows, mut news) = (Vec::new(), Vec::new());
    let note = |note: String| text(Align::Min, [plain(note, size, Tint::Text)]);
    if let Some((verdict, about)) = verdict(rules, study, ui) {
        news.extend([verdict.lines(), about.clone()]);
        rows.push(banner::card(verdict, []));
        rows.extend((!about.is_empty()).then(|| note(about).padding(12.0, 0.0)));
    }
    let task = match study.guess_stage() {
        Some(GuessStage::Asking) => {
            Some(ui.about("guess-question", rules.shown().position().turn()))
        }
        Some(GuessStage::Finished) => Some(ui.get("guess-over")),
        Some(GuessStage::LookingBack) => {
            last_move(rules.shown(), ui).or(Some(ui.get("looking-back")))
        }
        _ => None,
    };
    news.extend(task.clone().into_iter().chain(spoken_annotation(study.annotation(), ui)));
    let task = task.map(|task| text(Align::Min, [strong(task, size, Tint::Accent)]));
    let question = [task, study.comment().map(note)];
    rows.extend(question.iter().any(Option::is_some).then(|| card(question)));
    news.retain(|line| !line.is_empty());
    ui.view.news = news.join("\n");
    scroll("review", study.place(), column(rows).gap(6.0)).grow()
}

/// `in_set` leads to the next study of a set, and to the one before.
pub fn describe(rules: &Rules, study: &Study, [next, previous]: [Option<Button>; 2], ui: &mut Ui) {
    let said = said(rules, study, BODY, ui);
    let mut rows = Vec::new();
    if let Some(aside) = ui.layout.aside {
        let [far, near] =
            [rules.bottom().opponent(), rules.bottom()].map(|it| bar(rules, study, it, ui));
        ui.view.show(aside, column([far, near, said]));
    } else {
        rows.push(said);
    }
    rows.extend(ui.layout.is_tall().then(|| move_list(rules, ui)));
    rows.push(stepping::buttons(ui));
    let is_over = study.guess_stage() == Some(GuessStage::Finished);
    let next = next.map(|next| if is_over { next.primary() } else { next });
    let main =
        [next_button(study, ui), next, switch(study, false, ui), Some(board_only::button(ui))];
    let [flip, pass] = actions::offers(rules, ui);
    let lesser =
        previous.into_iter().chain(flip).chain(pass).chain(actions::last_buttons(rules, ui));
    rows.push(if study.holds_pen() {
        tools::pen_row(study, ui)
    } else {
        tool_row(main.into_iter().flatten().collect(), lesser.collect(), ui)
    });
    super::show_panel(rows, ui);
}
