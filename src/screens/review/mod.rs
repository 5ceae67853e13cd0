//! Going over a record, or one of this device's games.

mod autoplay;
mod board_only;
mod engine;
mod guess;
pub mod note;
mod teaching;
pub mod tools;

use super::editor::EditPosition;
use super::parts::explorer::{self, Explorer};
use super::parts::graph::graph;
use super::parts::move_list::{move_list, strip};
use super::parts::participants::Participants;
use super::parts::players::{self, Bar};
use super::parts::{actions, banner, stepping};
use crate::dialog_queue::SetDialog;
use crate::saved_games::{Saved, date_tag};
use crate::screens::prelude::*;
use crate::sets::{SetAction, Sets};
use crate::wording::name_in_study;
use janggi_activity::{Notice, Rematch};
use janggi_library::StudySet;
use janggi_records::tag;
use tools::{ChosenPane, OpenPane, Pane};

#[derive(Event, Clone)]
enum Press {
    PlayFromHere,
    TryAgain,
}

pub fn plugin(app: &mut App) {
    app.add_plugins((
        tools::plugin,
        teaching::plugin,
        note::plugin,
        autoplay::plugin,
        board_only::plugin,
    ))
    .add_observer(press);
    add_screen(app, Screen::Review, describe);
}

fn press(press: On<Press>, rules: Res<Rules>, settings: Res<UserSettings>, mut commands: Commands) {
    let game = rules.as_study().and_then(|study| match *press {
        Press::PlayFromHere => study.play_from_here(rules.bottom()),
        Press::TryAgain => study.try_again(settings.level),
    });
    if let Some(game) = game {
        commands.trigger(Go::board(game));
    }
}

/// To the next study of a set, and to the one before.
fn set_buttons(shown: Option<(&StudySet, usize)>, words: &Words) -> [Option<Button>; 2] {
    [("next-study", 1), ("previous-study", -1)].map(|(id, step)| {
        let (set, index) = shown?;
        let key = set.items().get(index.checked_add_signed(step)?)?.key;
        Some(words.button(id, SetAction::Open(key)))
    })
}

/// For the tool row, and for More.
fn buttons(
    rules: &Rules,
    study: &Study,
    room: Option<&CurrentRoom>,
    participants: &Participants,
    [next, previous]: [Option<Button>; 2],
    ui: &Ui,
) -> [Vec<Button>; 2] {
    let rematch =
        room.and_then(|room| room.game.as_ref()?.rematch).filter(|_| !participants.is_shared());
    let play = match study.game_to_continue() {
        Some(id) => ui.button("continue", Saved::Continue(id)).primary(),
        None if study.side_to_try_again().is_some() => {
            ui.button("try-again", Press::TryAgain).primary()
        }
        None => ui.button("play-from-here", Press::PlayFromHere).enabled(rules.mover().is_some()),
    };
    let is_aside = study.branch().is_some() || study.lesson().is_some();
    let pressing = [
        is_aside.then(|| ui.button("back-to-record", Command::Return).primary().arrows_step()),
        (rematch == Some(Rematch::Asked))
            .then(|| ui.button("rematch-question", Go::Back).primary()),
        participants.first_button(ui),
    ];
    let pressing: Vec<Button> = pressing.into_iter().flatten().collect();
    let mut lesser = Vec::from_iter(previous);
    // These come first, so that they stay under the finger.
    let mut main = Vec::from_iter(next.into_iter().chain(teaching::next_mistake(study, ui)));
    if pressing.is_empty() {
        main.push(play)
    } else {
        lesser.push(play.look(Look::Plain))
    }
    main.extend(pressing);
    let [note, pen] = [tools::note_button, tools::pen_button].map(|button| button(study, ui));
    let annotate = ui.button("annotate", Dialog::Annotate);
    let analyse = ui.button("analyse", Dialog::Analyse);
    main.extend(match ui.layout.aside {
        _ if !study.may_edit() => vec![tools::side_line_button(study, ui)],
        Some(_) => vec![pen, annotate],
        None if ui.layout.is_tall() => vec![note, annotate],
        None => vec![annotate],
    });
    // Tabs lead to the rest of what Analyse has.
    main.push(if ui.layout.is_tall() { tools::solve_button(study, ui) } else { analyse });
    let [flip, pass] = actions::offers(rules, ui);
    main.push(ui.button("export", Dialog::Export));
    lesser.extend(flip);
    lesser.extend(study.can_undo().then(|| tools::undo_button(study, ui)));
    lesser.extend(tools::restore_button(study, ui));
    lesser.extend(participants.other_buttons(study, ui));
    lesser.extend(teaching::lesser_buttons(study, ui));
    lesser.extend(guess::switch(study, participants.is_shared(), ui));
    lesser.push(board_only::button(ui));
    lesser.push(ui.button("hand-out", Dialog::Set(SetDialog::HandOut)));
    lesser.push(ui.button("details", Dialog::Details));
    lesser.push(ui.button("edit-position", EditPosition).enabled(study.may_analyse()));
    lesser.extend((room.is_none() && study.may_analyse()).then(|| explorer::games_button(ui)));
    // The room would only save its game again.
    let id = rules.id().filter(|_| room.is_none());
    lesser.extend(id.map(|id| ui.button("delete", Dialog::Delete(id))));
    lesser.extend(pass.into_iter().chain(actions::last_buttons(rules, ui)));
    [main, lesser]
}

fn name(study: &Study, side: Side, words: &Words) -> Option<String> {
    let is_own = study.own().is_some_and(|own| own.state.players.own_side() == Some(side));
    name_in_study(study, side, words).or(is_own.then(|| words.get("you")))
}

/// Who played, and when.
fn title(study: &Study, words: &Words) -> Node {
    let record = study.record();
    let [title, detail] = match study.own() {
        Some(own) => {
            let [cho, han] = Side::ALL
                .map(|it| name(study, it, words).unwrap_or_else(|| words.about("side", it)));
            let length = wording::length(study.main().moves().len(), words);
            let date = record.tag(tag::DATE).map_or_else(|| date_tag(own.saved).1, str::to_owned);
            let formations = wording::formations(&record.start(), record.moves(), words);
            let details =
                [Some(length), formations, Some(date), record.tag(tag::EVENT).map(str::to_owned)];
            [
                format!("{cho} – {han}"),
                details.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            ]
        }
        None => wording::describe_record(record, None, words),
    };
    let button =
        Button::new("title", format!("{title}\n{detail}"), Dialog::Details).look(Look::Card);
    let lines = [strong(title, BODY, Tint::Text), plain(detail, SMALL, Tint::Muted)].map(excerpt);
    button.with_face(column(lines).gap(0.0).padding(12.0, 8.0))
}

fn bar(rules: &Rules, study: &Study, side: Side, ui: &Ui) -> Node {
    let analysis = study.analysis().filter(|it| it.is_complete(study.main()));
    let accuracy = analysis.and_then(|it| it.performance(study.main(), side).accuracy);
    let status = accuracy.map(|it| (players::quiet(format!("{} {it}%", ui.get("accuracy"))), None));
    Bar { name: name(study, side, ui), status, phrase: None }.node(rules, side, ui)
}

/// The result and the move's number, and then the verdict on that move if there is one.
fn status(rules: &Rules, study: &Study, ui: &mut Ui) -> (Node, Option<Node>) {
    let mut banner = Banner::of(rules, ui);
    let place = wording::place_in_game(rules.shown(), rules.line(), ui);
    let is_at_end = study.branch().is_none() && rules.shown().moves() == study.main().moves();
    let unfinished = || study.own().map(|_| ui.get("unfinished"));
    // It is the main line's, and would be taken for a side line's.
    let result = wording::result_of_study(study, ui).or_else(unfinished);
    let result = result.filter(|_| study.branch().is_none());
    if rules.notice() == Notice::Points {
        if let Some(outcome) = study.outcome().filter(|_| is_at_end) {
            let reason = wording::reason(outcome, study.record().rules, ui);
            banner.detail = format!("{reason} {}", banner.detail);
        }
        let result = result.as_ref().filter(|_| is_at_end).map(|result| format!("{result} · "));
        ui.view.news = format!("{}{place} · {}", result.unwrap_or_default(), banner.detail);
    } else {
        ui.view.news = banner.lines();
    }
    let summary = if study.shows_summary() { wording::summary(study, ui) } else { Vec::new() };
    for line in wording::spoken_annotation(study.annotation(), ui).into_iter().chain(summary) {
        ui.view.news += &format!("\n{line}");
    }
    let changed = study.is_changed().then(|| ui.get("changed"));
    let place = changed.map_or(place.clone(), |changed| format!("{place} · {changed}"));
    let spans = match result {
        Some(result) => {
            [strong(result, SMALL, Tint::Text), plain(format!(" · {place}"), SMALL, Tint::Muted)]
        }
        None => [plain("", SMALL, Tint::Text), plain(place, SMALL, Tint::Muted)],
    };
    let verdict = match rules.notice() {
        Notice::Points if is_at_end => Some(caption(banner.detail)),
        Notice::Points => None,
        _ => Some(banner::card(banner, teaching::demonstrations(study, ui))),
    };
    (text(Align::Min, spans), verdict)
}

/// Whole, however long. A tap on it edits it.
fn comment(study: &Study) -> Option<Node> {
    let comment = study.comment()?;
    let face = column([body(comment.clone())]).padding(12.0, 8.0).centred();
    let dialog =
        if study.may_edit() { Dialog::Note(study.place().to_vec()) } else { Dialog::Details };
    Some(Button::new("comment", comment, dialog).look(Look::Card).with_face(face))
}

fn describe(
    rules: Res<Rules>,
    room: Option<Res<CurrentRoom>>,
    participants: Participants,
    chosen: Res<ChosenPane>,
    (sets, history, saves): (Res<Sets>, Res<History>, Res<Saves>),
    mut explorer: Explorer,
    mut ui: Ui,
) {
    let Some(study) = rules.as_study() else { return };
    let (others, news) = participants.news(&ui).unzip();
    let is_guessing = study.guess_stage().is_some();
    let in_set = sets.shown(&rules, &history);
    ui.view.title = match in_set {
        Some((set, index)) => format!("{}/{} · {}", index + 1, set.items().len(), set.name()),
        None => ui.get(if is_guessing { "guess" } else { "review" }),
    };
    let in_set = set_buttons(in_set, &ui);
    ui.view.status =
        Some(news.map_or(ui.view.title.clone(), |news| format!("{} · {news}", ui.view.title)));
    ui.view.show(ui.layout.window, Node::default().takes_wheel());
    actions::use_board(&rules, &mut ui);
    stepping::bind_keys(&mut ui.view);
    tools::bind_keys(study, &mut ui.view);
    autoplay::bind_key(study, &mut ui.view);
    if ui.layout.is_board_only {
        // A screen reader is still told of each move. A guess has its own words.
        status(&rules, study, &mut ui);
        let (is_shared, is_unsaved) = (participants.is_shared(), saves.is_failing());
        return board_only::describe(&rules, study, in_set, is_shared, is_unsaved, &mut ui);
    } else if is_guessing {
        return guess::describe(&rules, study, in_set, &mut ui);
    }

    let is_roomy = ui.layout.is_tall();
    let pane = chosen.of(study).or(is_roomy.then_some(Pane::Moves));
    let (heading, verdict) = status(&rules, study, &mut ui);
    let summary = study.shows_summary().then(|| teaching::summary(study, &ui));
    let shown = study.branch().unwrap_or(rules.shown().moves().len());
    let graph =
        study.analysis().filter(|_| study.has_study()).map(|it| graph(study.main(), it, shown));
    let said = |rows: Vec<Option<Node>>| {
        let rows = column(rows).gap(6.0);
        scroll("review", (study.place(), study.shows_summary()), rows)
    };
    let (title, comment) = (Some(title(study, &ui)), comment(study));
    let mut rows = Vec::new();
    if let Some(aside) = ui.layout.aside {
        let [far, near] =
            [rules.bottom().opponent(), rules.bottom()].map(|it| Some(bar(&rules, study, it, &ui)));
        // In a room the dialog paces what is typed, since each change travels to the friend.
        let note = if study.may_edit() && room.is_none() {
            Some(note::field(study, &ui))
        } else {
            comment
        };
        let all =
            said(vec![others, far, near, title, graph, Some(heading), verdict, summary, note]);
        ui.view.show(aside, column([all.grow()]));
    } else if is_roomy {
        let top = vec![others, Some(heading), verdict, comment, summary, graph, title];
        rows.push(said(top).height(0.36 * ui.layout.panel.height()));
    } else if pane.is_none() {
        let moves = strip(&rules, OpenPane(Some(Pane::Moves)), &ui);
        rows.push(
            said(vec![others, Some(heading), verdict, comment, summary, moves, graph, title])
                .grow(),
        );
    }
    if let Some(pane) = pane {
        let close = (!is_roomy).then(|| ui.button("close", OpenPane(None)).icon_only().natural());
        let tabs = tabs(tools::pane_buttons(study, Some(pane), &ui));
        // Where even the tabs would leave no room, Analyse has them.
        let has_tabs = ui.layout.panel.height() >= 260.0 * ui.layout.text_scale;
        let lines = (pane == Pane::Engine).then(|| engine::pane(&rules, study.lines(), &ui));
        let content = match (pane, lines) {
            (Pane::Explorer, _) => vec![explorer.node()],
            (_, Some(lines)) if !is_roomy => vec![scroll("engine", (), lines).grow()],
            (_, lines) => {
                let lines = lines.map(|lines| scroll("engine", (), lines));
                lines.into_iter().chain([move_list(&rules, &ui)]).collect()
            }
        };
        if has_tabs || is_roomy {
            rows.push(row([tabs].into_iter().chain(close)));
            rows.extend(content);
        } else {
            let close = close.map(|close| column([close]).natural());
            rows.push(row([column(content)].into_iter().chain(close)).grow().least_height(44.0));
        }
    }
    rows.push(stepping::buttons_with(Some(autoplay::button(study, &ui)), &ui));
    rows.push(if study.holds_pen() {
        tools::pen_row(study, &ui)
    } else {
        let [main, lesser] = buttons(&rules, study, room.as_deref(), &participants, in_set, &ui);
        tool_row(main, lesser, &mut ui)
    });
    show_panel(rows, &mut ui);
}

fn show_panel(rows: Vec<Node>, ui: &mut Ui) {
    let gap = if ui.layout.is_tall() { GAP } else { GAP / 2.0 };
    let panel = ui
        .layout
        .panel
        .with_min_y(ui.layout.panel.top() + if ui.layout.upright { 6.0 } else { 0.0 });
    ui.view.show(panel, column(rows).gap(gap));
}
