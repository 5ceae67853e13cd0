//! Going over a record, or one of this device's games.

mod engine;
mod teaching;
pub mod tools;

use bevy::prelude::*;

use super::add_screen;
use super::editor::EditPosition;
use super::parts::explorer::{self, Explorer};
use super::parts::graph::graph;
use super::parts::move_list::{self, move_list};
use super::parts::participants::{self, Participants};
use super::parts::{actions, banner, list, stepping};
use crate::action::{IntoAction, UiAction};
use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::navigation::{Go, Screen};
use crate::palette::{MUTED, TEXT};
use crate::room::CurrentRoom;
use crate::rules::Rules;
use crate::saved_games::{Saved, date_tag};
use crate::settings::UserSettings;
use crate::ui::{
    BODY, BUTTON_HEIGHT, Button, Layout, Look, Node, SMALL, View, column, excerpt, plain, row,
    strong,
};
use crate::wording::{self, Banner, name_in_study};
use janggi_activity::{Command, Notice, Rematch, Study};
use janggi_records::tag;
use janggi_rules::Side;
use tools::{IsExploring, Pane};

const STATUS_HEIGHT: f32 = 54.0;
/// For the sentence that explains a mistake.
const TWO_MORE_LINES: f32 = 30.0;
const TITLE_HEIGHT: f32 = 52.0;
const LEAST_GRAPH: f32 = 32.0;

#[derive(Event, Clone, Debug)]
enum Press {
    PlayFromHere,
    TryAgain,
}

pub fn plugin(app: &mut App) {
    app.add_plugins((tools::plugin, teaching::plugin)).add_observer(press);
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

fn buttons(
    rules: &Rules,
    study: &Study,
    room: Option<&CurrentRoom>,
    participants: &Participants,
    mut later: Vec<Button>,
    words: &Words,
) -> Vec<Button> {
    let primary =
        |label, action: UiAction| Button::new(words.get(label), action).look(Look::Primary);
    let rematch =
        room.and_then(|room| room.game.as_ref()?.rematch).filter(|_| !participants.is_shared());
    let back = if study.branch().is_some() || study.lesson().is_some() {
        primary("back-to-record", Command::Return.into_action()).arrows_step()
    } else if rematch == Some(Rematch::Asked) {
        primary("rematch-question", Go::Back.into())
    } else {
        Button::new(words.get("back"), Go::Back)
    };
    let onward = match study.game_to_continue() {
        Some(id) => primary("continue", Saved::Continue(id).into()),
        None if study.side_to_try_again().is_some() => {
            let look = if study.lesson().is_some() { Look::Plain } else { Look::Primary };
            Button::new(words.get("try-again"), Press::TryAgain).look(look)
        }
        None => Button::new(words.get("play-from-here"), Press::PlayFromHere)
            .enabled(rules.mover().is_some()),
    };
    later.splice(..0, participants.other_buttons(study, words));
    later.splice(..0, tools::restore_button(study, words));
    let onward = match participants.first_button(words) {
        Some(first) => {
            later.push(onward);
            first
        }
        None => onward,
    };
    later.push(Button::new(words.get("details"), Dialog::Details));
    later.push(Button::new(words.get("edit-position"), EditPosition).enabled(study.may_analyse()));
    later.extend((room.is_none() && study.may_analyse()).then(|| explorer::games_button(words)));
    // The room would only save its game again.
    let id = rules.id().filter(|_| room.is_none());
    later.extend(id.map(|id| Button::new(words.get("delete"), Dialog::Delete(id))));
    let mut buttons = vec![back, onward, Button::new(words.get("export"), Dialog::Export)];
    buttons.extend(actions::with_offers(rules, later, words));
    buttons
}

/// Who played, and when.
fn title(study: &Study, words: &Words) -> Node {
    let record = study.record();
    let [title, detail] = match study.own() {
        Some(own) => {
            let [cho, han] = Side::ALL.map(|side| {
                let you = (own.state.players.own_side() == Some(side)).then(|| words.get("you"));
                name_in_study(study, side, words)
                    .or(you)
                    .unwrap_or_else(|| words.about("side", side))
            });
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
    let spans = [strong(title, BODY - 1.0, TEXT), plain(detail, SMALL, MUTED)];
    list::entry(spans, Dialog::Details).height(TITLE_HEIGHT)
}

/// The result, the move's number and the verdict on it, which nothing else may hide.
fn status(rules: &Rules, study: &Study, words: &Words, view: &mut View) -> Node {
    let mut banner = Banner::of(rules, words);
    let place = wording::place_in_game(rules.shown(), rules.line(), words);
    let is_at_end = study.branch().is_none() && rules.shown().moves() == study.main().moves();
    let unfinished = || study.own().map(|_| words.get("unfinished"));
    // It is the main line's, and would be taken for a side line's.
    let result = wording::result_of_study(study, words).or_else(unfinished);
    let result = result.filter(|_| study.branch().is_none());
    if rules.notice() == Notice::Points {
        if let Some(outcome) = study.outcome().filter(|_| is_at_end) {
            banner.detail = format!("{} {}", wording::reason(outcome, words), banner.detail);
        }
        let result = result.as_ref().filter(|_| is_at_end).map(|result| format!("{result} · "));
        view.news = format!("{}{place} · {}", result.unwrap_or_default(), banner.detail);
    } else {
        view.news = banner.lines();
    }
    let summary = if study.shows_summary() { wording::summary(study, words) } else { Vec::new() };
    for line in wording::spoken_annotation(study.annotation(), words).into_iter().chain(summary) {
        view.news += &format!("\n{line}");
    }
    let changed = study.is_changed().then(|| words.get("changed"));
    let place = changed.map_or(place.clone(), |changed| format!("{place} · {changed}"));
    let heading = match result {
        Some(result) => [result, format!(" · {place}")],
        None => [String::new(), place],
    };
    banner::card_under(heading, &banner)
}

fn comment(text: String, is_roomy: bool) -> Node {
    let button = Button::new(text.clone(), Dialog::Details).look(Look::Quiet);
    let node = button.with_face(|colour| excerpt(plain(text, SMALL + 1.0, colour)));
    node.padding(10.0, 2.0)
        .height(if is_roomy { 68.0 } else { BUTTON_HEIGHT })
        .least_height(BUTTON_HEIGHT)
}

fn describe(
    rules: Res<Rules>,
    room: Option<Res<CurrentRoom>>,
    participants: Participants,
    is_exploring: Res<IsExploring>,
    mut explorer: Explorer,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    let Some(study) = rules.as_study() else { return };
    view.status = Some(words.get("review"));
    view.show(layout.window, Node::default().takes_wheel());
    actions::use_board(&rules, &layout, &words, &mut view);
    stepping::bind_keys(&mut view);
    tools::bind_keys(study, &mut view);

    let button_rows = if layout.room() >= 480.0 { 2 } else { 1 };
    let is_roomy = layout.room() >= 600.0;
    let status_height = if button_rows == 2 { 68.0 } else { STATUS_HEIGHT };
    let pane = Pane::of(study, &is_exploring);
    let mut controls = Vec::new();
    let mut unplaced = Vec::new();
    if is_roomy {
        controls.extend([
            stepping::buttons(&words),
            tools::editing_row(study, &words),
            row(tools::analysis_buttons(study, pane, &words).map(Button::node)),
        ]);
    } else {
        let (icons, rest) = tools::icon_buttons(study, &layout, &words);
        controls.push(stepping::buttons_beside(icons, &words));
        unplaced = rest;
    }
    if study.holds_pen() {
        controls.push(tools::pen_row(study, &words));
    }
    let button_rows = button_rows - usize::from(study.holds_pen());

    // What is optional is added in order of need, for as long as there is room.
    let control_rows = (controls.len() + button_rows) as f32;
    let mut left = layout.room() - control_rows * (BUTTON_HEIGHT + layout.gap) - status_height;
    let shows_summary = pane == Pane::Moves && study.shows_summary();
    // On the smallest screens the explorer's two rows, or the summary, need the status's room too.
    let has_status = match pane {
        Pane::Explorer => left >= explorer::LEAST_HEIGHT + layout.gap,
        Pane::Moves | Pane::Engine => {
            !shows_summary || left >= teaching::SUMMARY_HEIGHT + layout.gap
        }
    };
    left += if has_status || !shows_summary { 0.0 } else { status_height + layout.gap };
    let mut take = |height: f32, is_needed: bool| {
        let fits = is_needed || left >= height + layout.gap;
        left -= if fits { height + layout.gap } else { 0.0 };
        fits
    };
    let has_pane = match pane {
        Pane::Moves => shows_summary && take(teaching::SUMMARY_HEIGHT, true),
        Pane::Engine => take(engine::HEIGHT, true),
        Pane::Explorer => take(explorer::USUAL_HEIGHT, true),
    };
    let others = participants.news(&words).filter(|_| take(participants::LINE_HEIGHT, true));
    let comment = study.comment().filter(|_| take(BUTTON_HEIGHT, !has_pane));
    let is_at_mistake = study.mistake().is_some() && !shows_summary;
    let [mut teaching, lesser] = teaching::buttons(study, shows_summary, &words);
    let wants_row =
        !teaching.is_empty() && (shows_summary || is_at_mistake || is_roomy && !has_pane);
    if wants_row && !study.holds_pen() && take(BUTTON_HEIGHT, false) {
        controls.insert(0, row(teaching.drain(..).map(Button::node)));
    }
    let has_long_status = is_at_mistake && take(TWO_MORE_LINES - layout.gap, false);
    let status_height = status_height + if has_long_status { TWO_MORE_LINES } else { 0.0 };
    if button_rows > 0 {
        let later = [teaching, unplaced, lesser].concat();
        let buttons = buttons(&rules, study, room.as_deref(), &participants, later, &words);
        controls.extend(actions::fold(buttons, button_rows, false, &layout, &words, &mut view));
    }
    let moves =
        take(move_list::LEAST_HEIGHT, false).then(|| move_list(&rules, None, &layout, &words));
    // The graph waits until the moves have three rows, and the title until they have six.
    let rows = |count: f32| count * move_list::ROW_HEIGHT;
    let has_graph = pane == Pane::Moves && !study.main().moves().is_empty();
    let analysis = study.analysis().filter(|_| has_graph && take(rows(2.0) + LEAST_GRAPH, false));
    let graph = analysis.map(|analysis| {
        let shown = study.branch().unwrap_or(rules.shown().moves().len());
        let graph = graph(study.main(), analysis, shown, &words).height(LEAST_GRAPH);
        if is_roomy { graph.grow_to(64.0) } else { graph }
    });
    let awaited = if graph.is_some() { 3.0 } else { 5.0 };
    let title = take(rows(awaited) + TITLE_HEIGHT, false).then(|| title(study, &words));
    let advice = match pane {
        Pane::Moves => shows_summary.then(|| {
            let summary = teaching::summary(study, graph.is_some(), &words);
            if moves.is_none() { summary.grow() } else { summary }
        }),
        Pane::Engine => {
            let lines = engine::pane(&rules, study.lines(), &words);
            let close = (!is_roomy).then(tools::close_pane_button(&words));
            let node = row([lines].into_iter().chain(close));
            let node = node.height(engine::HEIGHT).least_height(BUTTON_HEIGHT);
            Some(if moves.is_none() { node.grow() } else { node })
        }
        Pane::Explorer => {
            Some(explorer.node((!is_roomy).then(|| tools::close_pane_button(&words))))
        }
    };
    let mut status = status(&rules, study, &words, &mut view).height(status_height);
    if moves.is_none() && !has_pane {
        status = status.grow();
    }
    let comment = comment.map(|text| self::comment(text, is_roomy));
    let others = others.map(|(line, news)| {
        view.status = Some(format!("{} · {news}", words.get("review")));
        line
    });
    let above = [others, title, graph, advice, moves, comment, has_status.then_some(status)];
    let above = above.into_iter().flatten();
    view.show(layout.panel, column(above.chain(controls)));
}
